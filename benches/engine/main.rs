//! The engine's benchmarks. `scripts/bench` runs them, and docs/benchmarks.md has the results.

mod duel;
mod fit;
mod gravity;
mod ladder;
mod openings;
mod proofs;
mod regression;
mod self_play;
mod speed;
mod train;
mod tune;
mod ultimate;
mod versus;

use noughts_rules::{Game, Ruleset, Size, Value, Variant};
use std::{
    sync::{
        LazyLock,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
    time::Instant,
};

fn main() {
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let number = |text: &str| text.parse::<usize>().expect("a whole number");
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["ladder"] => ladder::run(),
        ["duel", openings, count, our_ms, their_ms, ref opponent @ ..] => {
            let openings = duel::read_openings(openings, number(count));
            duel::run(&openings, [number(our_ms), number(their_ms)], opponent);
        }
        ["match", rule, count, ms, ref opponent @ ..] => {
            duel::run(&openings::make(rule, number(count), 0), [number(ms); 2], opponent);
        }
        ["versus", ref earlier @ ..] => versus::run(earlier),
        ["tune", pairs] => tune::run(number(pairs)),
        ["forced-wins", file, ms] => proofs::forced_wins(file, number(ms) as f64),
        ["empty-boards"] => proofs::empty_boards(),
        ["variant-ladder"] => ladder::variants(),
        ["variant-proofs"] => proofs::variants(),
        ["gravity", file] => gravity::run(file),
        ["ultimate", games, ms, ref searcher @ ..] => {
            ultimate::run(number(games), number(ms) as f64, searcher.first().copied());
        }
        ["self-play", games] => self_play::run(number(games)),
        ["train", passes] => train::run(number(passes)),
        ["speed"] => speed::run(),
        ["fit"] => fit::run(),
        _ => eprintln!("Run these through scripts/bench."),
    }
}

fn clock() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64() * 1000.0
}

/// Every game that is not of plain lines: on its own board, or else 4×4 with three.
fn other_games() -> impl Iterator<Item = Game> {
    let boards = Variant::ALL.iter().filter_map(|&variant| {
        let size = variant.boards().own().unwrap_or(Size { width: 4, height: 4, length: 3 });
        Ruleset::of(variant, size).ok()
    });
    boards.filter(|ruleset| ruleset.line_rule().is_none()).map(Game::new)
}

/// Runs `job` for each number below `count`, one at a time on each core. Results come in order.
fn on_all_cores<T: Send>(count: usize, job: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let next = AtomicUsize::new(0);
    let work = || {
        let indexes = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        indexes
            .take_while(|&index| index < count)
            .map(|index| (index, job(index)))
            .collect::<Vec<_>>()
    };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let mut results: Vec<(usize, T)> = thread::scope(|scope| {
        let threads: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        threads.into_iter().flat_map(|thread| thread.join().expect("a job panicked")).collect()
    });
    results.sort_by_key(|result| result.0);
    results.into_iter().map(|result| result.1).collect()
}

/// One side's results, from each game's value for that side.
fn summary(results: &[Value]) -> String {
    let [lost, drawn, won] =
        Value::ALL.map(|value| results.iter().filter(|&&result| result == value).count());
    format!(
        "+{won} ={drawn} -{lost} ({:.1}%)",
        (100 * won + 50 * drawn) as f64 / results.len() as f64
    )
}
