//! The engine's benchmarks. `scripts/bench` runs them, and docs/benchmarks.md has the results.

mod buddy;
mod contest;
mod dial;
mod gravity;
mod gravity_opening;
mod hints;
mod ladder;
mod proofs;
mod puzzles;
mod speed;
mod ultimate;

use noughts_rules::{Game, Ruleset};

fn main() {
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let number = |text: &str| text.parse::<usize>().expect("a whole number");
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["dial", ref games @ ..] => rulesets(games).for_each(dial::run),
        ["ladder", ref games @ ..] => rulesets(games).for_each(ladder::run),
        ["buddy", ref games @ ..] => rulesets(games).for_each(buddy::run),
        ["forced-wins", file, ms] => proofs::forced_wins(file, number(ms) as f64),
        ["empty-boards"] => proofs::empty_boards(),
        ["variant-proofs"] => proofs::variants(),
        ["puzzles", count, ref games @ ..] => puzzles::run(number(count), games),
        ["gravity", file] => gravity::run(file),
        ["gravity-book", one_in] => gravity_opening::check_book(number(one_in)),
        ["gravity-opening", count] => gravity_opening::positions(number(count)),
        ["gravity-games", count] => gravity_opening::games(number(count)),
        ["ultimate", games, ms] => ultimate::run(number(games), number(ms) as f64),
        ["hints", games, first_seed] => hints::run(number(games), number(first_seed)),
        ["speed"] => speed::run(),
        _ => eprintln!("Run these through scripts/bench."),
    }
}

/// Reads the games that are named, as game text. With none, it lists the usual ones.
fn rulesets<'a>(named: &'a [&str]) -> impl Iterator<Item = Ruleset> + 'a {
    const USUAL: [&str; 9] = [
        "board=3x3",
        "rule=vanishing",
        "rule=misere",
        "board=4x4&win=3&rule=misere",
        "board=7x7&win=4",
        "rule=gravity",
        "rule=ultimate",
        "board=15x15",
        "rule=renju",
    ];
    let texts = if named.is_empty() { &USUAL } else { named };
    texts.iter().map(|text| text.parse::<Game>().expect("game text").ruleset())
}
