//! The engine's benchmarks. `scripts/bench` runs them, and docs/benchmarks.md has the results.

mod gravity;
mod ladder;
mod proofs;
mod speed;
mod ultimate;

use noughts_rules::{Game, Ruleset, Size, Variant};

fn main() {
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let number = |text: &str| text.parse::<usize>().expect("a whole number");
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["ladder"] => ladder::run(),
        ["forced-wins", file, ms] => proofs::forced_wins(file, number(ms) as f64),
        ["empty-boards"] => proofs::empty_boards(),
        ["variant-ladder"] => ladder::variants(),
        ["variant-proofs"] => proofs::variants(),
        ["gravity", file] => gravity::run(file),
        ["ultimate", games, ms, ref searcher @ ..] => {
            ultimate::run(number(games), number(ms) as f64, searcher.first().copied());
        }
        ["speed"] => speed::run(),
        _ => eprintln!("Run these through scripts/bench."),
    }
}

/// Lists every game that is not of plain lines, on its own board, or else 4×4 with three.
fn other_games() -> impl Iterator<Item = Game> {
    let boards = Variant::ALL.iter().filter_map(|&variant| {
        let size = variant.boards().own().unwrap_or(Size { width: 4, height: 4, length: 3 });
        Ruleset::of(variant, size).ok()
    });
    boards.filter(|ruleset| ruleset.line_rule().is_none()).map(Game::new)
}
