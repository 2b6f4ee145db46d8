//! Helpers shared by the crates' tests.

#[cfg(feature = "worker")]
pub mod facts;
pub mod minimax;
pub mod variants;
#[cfg(feature = "worker")]
pub mod worker;

use noughts_rules::{Game, Point, Rule, Ruleset};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use std::{io::Write, path::Path};

pub fn game(text: &str) -> Game {
    text.parse().unwrap_or_else(|cause| panic!("{text}: {cause}"))
}

pub fn cell(name: &str) -> Point {
    name.parse().unwrap()
}

pub fn after(game: &Game, point: Point) -> Game {
    let mut next = game.clone();
    next.play(point).unwrap();
    next
}

/// A file of reference data, which is not part of the repository. Says so when it is absent.
pub fn reference(name: &str) -> Option<String> {
    let folder = std::env::var("NOUGHTS_DATA").unwrap_or("../shared/data".into());
    // Cargo runs each test in its own crate's folder, and a relative name is from the workspace's.
    let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let text = std::fs::read_to_string(workspace.join(folder).join(name));
    if text.is_err() {
        // Written directly, since the test harness hides `eprintln!`.
        let _ = writeln!(std::io::stderr(), "skipped: no reference data in {name}");
    }
    text.ok()
}

pub fn reference_rows(name: &str) -> Option<Vec<(Game, serde_json::Value)>> {
    let row = |line: &str| {
        let row: serde_json::Value = serde_json::from_str(line).unwrap();
        (game(row["game"].as_str().unwrap()), row)
    };
    Some(reference(name)?.lines().map(row).collect())
}

/// One game for each distinct 3×3 position.
pub fn classic_positions() -> Vec<Game> {
    let mut games = vec![Game::new(Ruleset::CLASSIC)];
    let mut seen = std::collections::HashSet::new();
    let mut next = 0;
    while let Some(game) = games.get(next).cloned() {
        let children = game.position().legal_moves().map(|point| after(&game, point));
        games.extend(children.filter(|child| seen.insert(child.position().clone())));
        next += 1;
    }
    games
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

pub fn any_ruleset(max_side: usize) -> impl Strategy<Value = Ruleset> {
    (3..=max_side, 3..=max_side, 3..=8usize, any::<bool>()).prop_map(
        |(width, height, length, exact)| {
            let rule = if exact { Rule::Exact } else { Rule::Free };
            Ruleset::new(width, height, length.min(width.max(height)), rule).unwrap()
        },
    )
}

/// Up to `moves` random moves, fewer if the game ends.
pub fn random_game(ruleset: Ruleset, moves: usize, seed: u64) -> Game {
    let mut points: Vec<Point> = ruleset.points().collect();
    fastrand::Rng::with_seed(seed).shuffle(&mut points);
    let mut game = Game::new(ruleset);
    for _ in 0..moves {
        let Some(index) = points.iter().position(|&point| game.position().allows(point)) else {
            break;
        };
        game.play(points[index]).unwrap();
        points.rotate_left(index + 1);
    }
    game
}

pub fn any_game() -> impl Strategy<Value = Game> {
    (any_ruleset(20), 0..=400usize, any::<u64>())
        .prop_map(|(ruleset, moves, seed)| random_game(ruleset, moves, seed))
}

/// A random game, stopped with `free` cells left, in which nobody has completed a line.
pub fn endgame(ruleset: Ruleset, free: usize, seed: u64) -> Option<Game> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut game = Game::new(ruleset);
    let is_quiet = |game: &Game| {
        game.position().legal_moves().all(|point| after(game, point).position().outcome().is_none())
    };
    for _ in free..ruleset.area() {
        let mut next: Vec<Game> =
            game.position().legal_moves().map(|point| after(&game, point)).collect();
        next.retain(|next| next.position().outcome().is_none());
        rng.shuffle(&mut next);
        game = next.iter().find(|next| is_quiet(next)).or(next.first())?.clone();
    }
    Some(game)
}
