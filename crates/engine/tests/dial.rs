//! The dial of strength. Every game here is seeded, and `scripts/bench dial` plays many more.

use fastrand::Rng;
use noughts_engine::{Budget, Engine};
use noughts_rules::{Game, Level, Player, Point, Strength, Value, buddy::next_strength};
use noughts_testkit::{cell, game, variants::*};

/// A strength, or `None` for random taps.
type Seat = Option<u8>;

fn choose(game: &Game, strength: Strength, seed: u64) -> Point {
    Engine::new(1 << 20).choose(game.position(), strength, seed, &mut Budget::work(0)).unwrap()
}

/// Returns the result for `first`, which starts the games with even seeds.
fn play(text: &str, first: Seat, second: Seat, seed: u64) -> Value {
    let (mut game, mut rng) = (game(text), Rng::with_seed(seed));
    let side = Player::after(seed as usize);
    while game.position().outcome().is_none() {
        let point = match if game.position().to_play() == side { first } else { second } {
            Some(strength) => choose(&game, strength.into(), rng.u64(..)),
            None => rng.choice(game.position().legal_moves().collect::<Vec<_>>()).unwrap(),
        };
        game.play(point).unwrap();
    }
    game.position().outcome().unwrap().value_for(side)
}

/// Returns the score in percent, with a draw as half a win.
fn score(results: impl Iterator<Item = Value>) -> usize {
    let halves: Vec<usize> = results.map(|result| result as usize).collect();
    50 * halves.iter().sum::<usize>() / halves.len()
}

#[test]
fn random_taps_win_their_share_against_zero() {
    for text in ["board=3x3", "rule=gravity"] {
        let results = (0..2_000).map(|seed| play(text, None, Some(0), seed));
        let share = score(results.filter(|&result| result != Value::Draw));
        assert!(share >= 45, "{text}: {share}%");
    }
}

#[test]
fn each_step_is_stronger_than_the_last_and_no_wall() {
    // The higher steps of the larger games are too slow for a test.
    for (text, highest, games) in [
        ("board=3x3", 100, 400),
        ("rule=vanishing", 50, 100),
        ("rule=misere", 30, 400),
        ("rule=gravity", 50, 100),
        ("rule=ultimate", 40, 60),
        ("board=15x15", 40, 60),
    ] {
        for step in (10..=highest).step_by(10) {
            let score = score((0..games).map(|seed| play(text, Some(step), Some(step - 10), seed)));
            assert!((50..=90).contains(&score), "{text}: {step} scores {score}%");
        }
    }
}

#[test]
fn a_strength_between_two_steps_plays_between_them() {
    let start = game("moves=a1b1a2b2");
    let wins = |strength: u8| {
        (0..1_000).filter(|&seed| choose(&start, strength.into(), seed) == cell("a3")).count()
    };
    assert!([10, 15, 20].map(wins).is_sorted_by(|fewer, more| fewer + 50 < *more));
}

#[test]
fn a_diagonal_threat_is_overlooked_more_than_a_straight_one() {
    let blocks = |text: &str, block: &str| {
        let start = game(text);
        let beginner = Strength::of(Level::Beginner, start.ruleset());
        (0..500).filter(|&seed| choose(&start, beginner, seed) == cell(block)).count()
    };
    assert!(blocks("moves=b1a1b2", "b3") > blocks("moves=a1b1b2", "c3") + 50);
}

#[test]
fn medium_and_above_take_a_win_and_avoid_a_loss_in_one() {
    let mut games = vec![game("rule=gravity&moves=a1g1b1g2c1")];
    for ruleset in boards(&[[3, 3, 3], [5, 5, 4], [9, 9, 5]]) {
        let whole = long_game(ruleset, 3);
        games.extend((0..whole.moves().len()).rev().step_by(3).take(10).map(|at| whole.at(at)));
    }
    for game in games {
        let position = game.position();
        let (losing, safe): (Vec<_>, Vec<_>) =
            position.legal_moves().partition(|&point| loses_at_once(position, point));
        let right = match wins_at_once(position) {
            wins if !wins.is_empty() => wins,
            _ if losing.is_empty() || safe.is_empty() => continue,
            _ => safe,
        };
        let medium = Strength::of(Level::Medium, game.ruleset()).get();
        let strengths = [medium; 8].into_iter().chain((medium..100).step_by(7)).chain([100]);
        for (strength, seed) in strengths.zip(0..) {
            let choice = choose(&game, strength.into(), seed);
            assert!(right.contains(&choice), "{game}: {strength} plays {choice}");
        }
    }
}

#[test]
fn buddy_matches_the_weak_and_the_strong_at_classic() {
    for person in [None, Some(0), Some(30), Some(60), Some(100)] {
        let late_results = |newcomer: u64| {
            let mut games = Vec::new();
            for seed in 20 * newcomer..20 * (newcomer + 1) {
                let buddy = next_strength(game("").ruleset(), &games);
                games.push((buddy, play("", person, Some(buddy.get()), seed)));
            }
            games.into_iter().skip(8).map(|(_, result)| result)
        };
        let score = score((0..30).flat_map(late_results));
        assert!((35..=65).contains(&score), "{person:?} scores {score}%");
    }
}
