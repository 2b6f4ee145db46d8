//! The engine for Ultimate tic-tac-toe, against the rules and a plain minimax.

use fastrand::Rng;
use noughts_engine::{Analysis, Budget, Searcher, ultimate::Ultimate};
use noughts_rules::{Game, Point, Value};
use noughts_testkit::{after, cell, game, minimax::Minimax};
use std::{cell::Cell, collections::HashSet};

const MEMORY: usize = 1 << 20;
const AMPLE: u64 = 500_000;

fn best(engine: &mut Ultimate, game: &Game, excluded: &[Point], nodes: u64) -> Option<Analysis> {
    engine.best(game.position(), excluded, &mut Rng::with_seed(1), &mut Budget::work(nodes))
}

fn legal(game: &Game) -> Vec<Point> {
    game.position().legal_moves().collect()
}

fn random_game(seed: u64) -> Game {
    let (mut game, mut rng) = (game("rule=ultimate"), Rng::with_seed(seed));
    while let Some(point) = rng.choice(legal(&game)) {
        game.play(point).unwrap();
    }
    game
}

/// Unfinished games with so many marks that a plain minimax can finish them.
fn late_games() -> impl Iterator<Item = Game> {
    let long = (0..).map(random_game).filter(|game| game.moves().len() >= 67);
    long.map(|game| game.at(game.moves().len() - 6)).take(30)
}

#[test]
fn late_positions_get_the_values_and_lengths_of_minimax() {
    let (mut engine, mut values) = (Ultimate::new(MEMORY), HashSet::new());
    for game in late_games() {
        let mut minimax = Minimax::default();
        let (value, plies) = minimax.of(&game);
        assert_eq!(engine.solve(game.position(), &mut Budget::work(AMPLE)), Some((value, plies)));
        let analysis = best(&mut engine, &game, &[], AMPLE).unwrap();
        assert_eq!((analysis.value, analysis.plies.unwrap_or(0)), (Some(value), plies));
        assert_eq!(minimax.of_move(&game, analysis.choice), (value, plies));
        values.insert(value.key());
    }
    assert_eq!(values.len(), 3);
}

#[test]
fn excluding_each_choice_in_turn_ranks_every_move() {
    let mut engine = Ultimate::new(MEMORY);
    for game in late_games() {
        let (mut minimax, mut excluded, mut previous) = (Minimax::default(), vec![], Value::Win);
        while let Some(analysis) = best(&mut engine, &game, &excluded, AMPLE) {
            let (value, _) = minimax.of_move(&game, analysis.choice);
            assert!(!excluded.contains(&analysis.choice) && value <= previous);
            assert_eq!(analysis.value, Some(value));
            excluded.push(analysis.choice);
            previous = value;
        }
        assert_eq!(excluded.len(), legal(&game).len());
    }
}

#[test]
fn what_a_small_budget_proves_is_true() {
    let (mut engine, mut judge) = (Ultimate::new(MEMORY), Ultimate::new(16 * MEMORY));
    let mut proofs = 0;
    for (seed, nodes) in (0..90).zip([10, 100, 1000].into_iter().cycle()) {
        let finished = random_game(seed);
        for marks in finished.moves().len() - 10..finished.moves().len() {
            let game = finished.at(marks);
            let analysis = best(&mut engine, &game, &[], nodes).unwrap();
            let Some(claimed) = analysis.value else { continue };
            let (value, plies) = judge.solve(game.position(), &mut Budget::work(u64::MAX)).unwrap();
            assert_eq!(claimed, value);
            assert!(plies <= analysis.plies.unwrap_or(0));
            let next = after(&game, analysis.choice);
            if next.position().outcome().is_none() {
                let reply = judge.solve(next.position(), &mut Budget::work(u64::MAX)).unwrap();
                assert_eq!(reply.0.flipped(), value);
            }
            proofs += 1;
        }
    }
    assert!(proofs > 300, "{proofs}");
}

#[test]
fn a_spent_budget_still_gives_a_legal_move_and_takes_a_win() {
    let mut engine = Ultimate::new(0);
    for finished in (0..15).map(random_game) {
        for game in (0..finished.moves().len()).map(|marks| finished.at(marks)) {
            let mover = game.position().to_play();
            let wins = |point| {
                let outcome = after(&game, point).position().outcome();
                outcome.is_some_and(|outcome| outcome.value_for(mover) == Value::Win)
            };
            let choice = best(&mut engine, &game, &[], 0).unwrap().choice;
            assert_eq!(wins(choice), legal(&game).into_iter().any(wins));
        }
        assert_eq!(best(&mut engine, &finished, &[], 0), None);
    }
}

#[test]
fn limits_of_nodes_and_of_time_hold() {
    let (mut engine, game) = (Ultimate::new(MEMORY), game("rule=ultimate&moves=e5d4"));
    let mut budget = Budget::work(5000);
    let analysis = engine.best(game.position(), &[], &mut Rng::with_seed(1), &mut budget).unwrap();
    assert_eq!((analysis.value, budget.nodes()), (None, 5000));
    assert_eq!(engine.solve(game.position(), &mut Budget::work(5000)), None);

    let now = Cell::new(0.0);
    let clock = || now.replace(now.get() + 1.0);
    engine.best(game.position(), &[], &mut Rng::with_seed(1), &mut Budget::time(20.0, &clock));
    assert!((20.0..25.0).contains(&now.get()));
}

#[test]
fn a_seed_repeats_its_game_and_seeds_differ() {
    let opening = |seed| {
        let (mut engine, mut rng) = (Ultimate::new(MEMORY), Rng::with_seed(seed));
        let mut game = game("rule=ultimate");
        for _ in 0..8 {
            let analysis = engine.best(game.position(), &[], &mut rng, &mut Budget::work(2000));
            game.play(analysis.unwrap().choice).unwrap();
        }
        game.moves().to_vec()
    };
    assert_eq!(opening(1), opening(1));
    assert!((0..20).map(opening).collect::<HashSet<_>>().len() >= 10);
}

#[test]
fn the_reference_positions_are_proved_and_their_values_kept() {
    let Some(text) = noughts_testkit::reference("variant-values.jsonl") else { return };
    let mut engine = Ultimate::new(MEMORY);
    let rows: Vec<_> = text.lines().filter(|line| line.contains("rule=ultimate")).collect();
    assert!(!rows.is_empty());
    for line in rows {
        let row: serde_json::Value = serde_json::from_str(line).unwrap();
        let analysis = best(&mut engine, &game(row["game"].as_str().unwrap()), &[], AMPLE).unwrap();
        assert_eq!(analysis.value.map(Value::key), row["value"].as_str(), "{line}");
        let mut keeping = row["best"].as_array().unwrap().iter();
        assert!(keeping.any(|name| cell(name.as_str().unwrap()) == analysis.choice), "{line}");
    }
}
