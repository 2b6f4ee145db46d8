//! How long a puzzle takes to appear, each from a new engine, and whether any comes twice.

use noughts_engine::{Budget, Engine, coach};
use noughts_lab::{clock, timed};
use noughts_protocol::{
    Answer, Compose, Daily, DailySize, Goal, Puzzle, PuzzleKind, Question, puzzle_home,
};
use noughts_rules::{Game, Level, Player, Ruleset, Strength};
use std::collections::{BTreeMap, HashSet};

const GAMES: [&str; 14] = [
    "board=3x3",
    "board=5x5&win=4",
    "board=15x15",
    "board=15x15&rule=exact",
    "rule=renju",
    "rule=gravity",
    "rule=ultimate",
    "rule=vanishing",
    "rule=misere",
    "board=4x4&win=3",
    "board=10x7&win=5",
    "board=20x20&win=6",
    "board=8x7&win=4&rule=gravity",
    "board=5x4&win=3&rule=misere",
];
/// The dailies start on 1 January 2027.
const FIRST_DAY: u32 = 20_819;

/// Composes `count` puzzles of each kind, for the games that are named. With none, it takes the
/// usual games and both dailies.
pub fn run(count: usize, named: &[&str]) {
    for text in if named.is_empty() { &GAMES } else { named } {
        let home = puzzle_home(text.parse::<Game>().expect("game text").ruleset());
        println!("{}", Game::new(home));
        for kind in PuzzleKind::offered(home) {
            report(&format!("{kind:?}"), Some(home), count, |seen| {
                let (seed, seen) = (seen.len() as u64, seen.to_vec());
                Question::Compose(Compose { home, kind, seed, seen })
            });
        }
        report_mistakes(home, count / 10);
    }
    for size in DailySize::BOTH.into_iter().filter(|_| named.is_empty()) {
        println!("Daily");
        report(&format!("{size:?}"), None, count, |seen| {
            Question::Daily(Daily { day: FIRST_DAY + seen.len() as u32, size })
        });
    }
}

/// Asks for one puzzle after another. `question` is given the fingerprints of those so far.
fn report(name: &str, home: Option<Ruleset>, count: usize, question: impl Fn(&[u64]) -> Question) {
    let (mut seen, mut times, mut puzzles) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..count {
        let question = question(&seen);
        let (answer, ms) =
            timed(|| coach::answer(&mut Engine::new(coach::TABLE_BYTES), &question, &clock));
        let Some(Answer::Puzzle(Ok((puzzle, _)))) = answer else { panic!("no puzzle") };
        seen.push(puzzle.fingerprint());
        times.push(ms);
        puzzles.push(puzzle);
    }
    times.sort_by(f64::total_cmp);
    let (median, slowest) = (times[count / 2], times[count - 1]);
    let repeats = count - seen.iter().collect::<HashSet<_>>().len();
    let is_away = |puzzle: &&Puzzle| home.is_some_and(|home| home != puzzle.game.ruleset());
    let away = puzzles.iter().filter(is_away).count();
    let mut sorts = BTreeMap::new();
    puzzles.iter().for_each(|puzzle| *sorts.entry(sort_of(puzzle)).or_insert(0) += 1);
    println!(
        "  {name}: median {median:.0} ms, slowest {slowest:.0} ms, {repeats} repeats, \
         {away} on other boards, {sorts:?}"
    );
}

/// Looks for both sides' mistakes in games between Easy and Medium.
fn report_mistakes(ruleset: Ruleset, games: usize) {
    let (mut slowest, mut found) = (0.0_f64, 0);
    for seed in 0..games {
        let (mut game, engine) = (Game::new(ruleset), &mut Engine::new(coach::TABLE_BYTES));
        for level in [Level::Easy, Level::Medium].into_iter().cycle().skip(seed % 2) {
            let (strength, budget) = (Strength::of(level, ruleset), &mut Budget::work(0));
            let Some(point) = engine.choose(game.position(), strength, seed as u64, budget) else {
                break;
            };
            game.play(point).expect("a legal move");
        }
        for side in Player::BOTH {
            let question = Question::Mistakes(game.clone(), side);
            let (answer, ms) = timed(|| coach::answer(engine, &question, &clock));
            let Some(Answer::Mistakes(puzzles)) = answer else { panic!("no answer") };
            (slowest, found) = (slowest.max(ms), found + puzzles.len());
        }
    }
    println!("  Mistakes: slowest {slowest:.0} ms, {found} found in {games} games");
}

/// Sorts wins by their length, and defences by whether the threat is to win at once.
fn sort_of(puzzle: &Puzzle) -> String {
    let position = puzzle.game.position();
    let Goal::Stop(answers) = &puzzle.goal else { return format!("in {}", puzzle.moves) };
    let mut others = position.legal_moves().filter(|point| !answers.contains(point));
    if others.all(|point| position.loses_at_once(point)) { "bare" } else { "deeper" }.into()
}
