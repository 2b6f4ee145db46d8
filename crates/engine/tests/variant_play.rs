//! The engine in every game, against plain minimax and the reference data.

use fastrand::Rng;
use noughts_engine::{Analysis, Budget, Engine};
use noughts_rules::{Game, Level, Player, Point, Ruleset, Strength, Value, Variant};
use noughts_testkit::{variants::*, *};

const BYTES: usize = 16 << 20;
const AMPLE: u64 = 20_000_000;

fn analyse(engine: &mut Engine, game: &Game, level: Level, seed: u64, nodes: u64) -> Analysis {
    let strength = Strength::of(level, game.ruleset());
    engine.analyse(game.position(), strength, seed, &mut Budget::work(nodes)).unwrap()
}

#[test]
fn best_has_the_value_the_move_and_the_plies_of_minimax() {
    // One engine for all, so that each game follows another's tables.
    let mut engine = Engine::new(BYTES);
    for ruleset in boards(&[[3, 3, 3], [4, 3, 3], [4, 4, 3], [5, 4, 4], [9, 8, 8]]) {
        let mut checked = 0;
        for seed in 0..8 {
            let (games, mut minimax) = late_positions(ruleset, seed);
            for game in games {
                let (value, plies) = minimax.of(&game);
                let found = analyse(&mut engine, &game, Level::Best, seed, AMPLE);
                assert_eq!((found.value, found.plies.unwrap_or(0)), (Some(value), plies), "{game}");
                assert_eq!(minimax.of_move(&game, found.choice), (value, plies), "{game}");
                checked += 1;
            }
        }
        assert!(checked >= 8, "{ruleset:?}: {checked}");
    }
}

#[test]
fn whatever_is_called_proved_on_a_small_budget_is_true() {
    for ruleset in boards(&[[4, 4, 3], [5, 4, 4]]) {
        for seed in 0..6 {
            let (games, mut minimax) = late_positions(ruleset, seed);
            for (game, level) in
                games.iter().flat_map(|game| Level::FIXED.map(|level| (game, level)))
            {
                let found = analyse(&mut Engine::new(1 << 16), game, level, seed, seed * seed * 40);
                let (value, plies) = minimax.of(game);
                assert!(found.value.is_none_or(|claim| claim == value), "{game} {level:?}");
                assert!(found.plies.is_none_or(|claim| claim >= plies), "{game} {level:?}");
                if found.value.is_some() {
                    assert_eq!(minimax.of_move(game, found.choice).0, value, "{game} {level:?}");
                }
            }
        }
    }
}

#[test]
fn every_level_plays_a_legal_move_takes_a_win_and_repeats_from_its_seed() {
    let mut engine = Engine::new(BYTES);
    for ruleset in boards(&[[3, 3, 3], [7, 7, 4], [12, 9, 5], [20, 20, 5]]) {
        let whole = long_game(ruleset, 1);
        let length = whole.moves().len();
        for game in [0, 1, length / 4, length / 2, length - 1].map(|moves| whole.at(moves)) {
            let wins = wins_at_once(game.position());
            for level in Level::FIXED {
                let found = analyse(&mut engine, &game, level, 7, 0);
                assert!(game.position().allows(found.choice), "{game} {level:?}");
                assert!(wins.is_empty() || wins.contains(&found.choice), "{game} {level:?}");
                if level != Level::Best {
                    let again = analyse(&mut Engine::new(1 << 16), &game, level, 7, AMPLE);
                    assert_eq!(again, found, "{game} {level:?}");
                }
            }
        }
        assert_eq!(engine.analyse(whole.position(), Strength::BEST, 0, &mut Budget::work(0)), None);
    }
}

#[test]
fn best_agrees_with_the_reference_values() {
    let mut engine = Engine::new(BYTES);
    for line in reference("variant-values.jsonl").iter().flat_map(|text| text.lines()) {
        let row: serde_json::Value = serde_json::from_str(line).unwrap();
        let text = row["game"].as_str().unwrap();
        let found = analyse(&mut engine, &game(text), Level::Best, 0, AMPLE);
        assert_eq!(found.value.map(Value::key), row["value"].as_str(), "{text}");
        let is_listed = row["best"].as_array().unwrap().contains(&found.choice.to_string().into());
        assert!(is_listed || found.value == Some(Value::Loss), "{text}");
    }
}

#[test]
fn vanishing_is_solved_with_no_time_at_all() {
    let best = |text, seed| analyse(&mut Engine::new(BYTES), &game(text), Level::Best, seed, 0);
    for seed in 0..4 {
        let first = best("rule=vanishing", seed);
        assert_eq!((first.value, first.plies), (Some(Value::Win), Some(13)));
        assert!(["a2", "b1", "b3", "c2"].map(cell).contains(&first.choice));
    }
    assert_eq!(best("rule=vanishing&moves=b2", 0).value, Some(Value::Draw));
    assert_eq!(best("rule=vanishing&moves=a1", 0).value, Some(Value::Draw));
}

/// Wins when it can, avoids losing at once, and otherwise plays at random.
fn childs_move(game: &Game, rng: &mut Rng) -> Point {
    let position = game.position();
    let mut moves: Vec<Point> = position.legal_moves().collect();
    rng.shuffle(&mut moves);
    let safe = moves.iter().find(|&&point| !loses_at_once(position, point));
    *wins_at_once(position).first().or(safe).unwrap_or(&moves[0])
}

/// Losses, draws and wins against the child, with colours alternating.
fn against_child(ruleset: Ruleset, level: Level, nodes: u64, games: u64) -> [u64; 3] {
    let (mut results, mut engine) = ([0; 3], Engine::new(BYTES));
    for seed in 0..games {
        let (mut game, rng) = (Game::new(ruleset), &mut Rng::with_seed(seed));
        let side = Player::after(seed as usize);
        while game.position().outcome().is_none() {
            let point = if game.position().to_play() == side {
                analyse(&mut engine, &game, level, seed, nodes).choice
            } else {
                childs_move(&game, rng)
            };
            game.play(point).unwrap();
        }
        results[game.position().outcome().unwrap().value_for(side) as usize] += 1;
    }
    results
}

fn other_games(sizes: &[[usize; 3]]) -> impl Iterator<Item = Ruleset> {
    boards(sizes).into_iter().filter(|ruleset| ruleset.line_rule().is_none())
}

#[test]
fn a_child_beats_beginner_more_often_than_not() {
    // Renju's Beginner is the line engine's, which builds lines of its own.
    for ruleset in other_games(&[[4, 4, 3]]).filter(|ruleset| ruleset.variant() != Variant::Renju) {
        let [lost, drawn, won] = against_child(ruleset, Level::Beginner, 0, 200);
        assert!(lost > won + drawn / 2, "{ruleset:?}: +{won} ={drawn} -{lost}");
    }
}

#[test]
fn best_plays_sensibly_where_it_can_prove_nothing() {
    for ruleset in other_games(&[[7, 7, 3], [12, 9, 4]]).filter(|ruleset| ruleset.area() > 9) {
        let [lost, drawn, won] = against_child(ruleset, Level::Best, 60_000, 6);
        assert!(won >= 5, "{ruleset:?}: +{won} ={drawn} -{lost}");
    }
}

#[test]
fn misere_is_held_from_the_centre_only() {
    for seed in 0..8 {
        let found = analyse(&mut Engine::new(BYTES), &game("rule=misere"), Level::Best, seed, 0);
        assert_eq!((found.value, found.choice), (Some(Value::Draw), cell("b2")));
    }
}
