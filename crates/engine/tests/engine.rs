//! The computer's five levels. Budgets here count nodes, so no test depends on the machine's speed.

use fastrand::Rng;
use noughts_engine::{Analysis, Budget, Engine};
use noughts_rules::{Game, Level, Outcome, Player, Point, Ruleset, Strength, Value};
use noughts_testkit::{minimax::Minimax, *};
use proptest::prelude::*;
use std::{cell::Cell, collections::HashSet};

fn engine() -> Engine {
    Engine::new(16 << 20)
}

fn ask(engine: &mut Engine, game: &Game, level: Level, seed: u64) -> Analysis {
    let strength = Strength::of(level, game.ruleset());
    engine.analyse(game.position(), strength, seed, &mut Budget::work(1_000_000)).unwrap()
}

#[test]
fn best_never_loses_on_any_line_of_classic_play_even_with_no_time() {
    fn walk(engine: &mut Engine, game: &Game, best: Player) {
        assert_ne!(game.position().outcome(), Some(Outcome::Won(best.other())), "{game}");
        if game.position().to_play() != best {
            game.position().legal_moves().for_each(|point| walk(engine, &after(game, point), best));
        } else if let Some(analysis) =
            engine.analyse(game.position(), Strength::BEST, 1, &mut Budget::work(0))
        {
            walk(engine, &after(game, analysis.choice), best);
        }
    }
    for best in [Player::X, Player::O] {
        walk(&mut engine(), &Game::new(Ruleset::CLASSIC), best);
    }
}

#[test]
fn best_plays_an_only_move_without_thinking() {
    let choose = |text: &str| {
        let mut budget = Budget::work(20_000);
        let choice = engine().choose(game(text).position(), Strength::BEST, 1, &mut budget);
        (choice.map(|point| point.to_string()), budget.nodes())
    };
    let four = "board=15x15&moves=h8h7i7g9h6g5g7i6g8f8f6e5f5j10i10i11k9h10j12l10";
    assert_eq!(choose(four), (Some("e7".into()), 0));
    assert_eq!(choose("moves=a1b1a2b2").0, Some("a3".into()), "a win comes before a block");
    assert!(choose("board=15x15&moves=h8a1i8a15j8").1 > 0, "an open three has two defences");
    assert_eq!(choose("moves=a1b1a2b2a3").0, None);
}

#[test]
fn best_watches_the_clock_while_it_chooses_among_drawn_moves() {
    let readings = Cell::new(0);
    let stopped_clock = || {
        readings.set(readings.get() + 1);
        0.0
    };
    let drawn = game("board=3x20&win=8&rule=exact");
    let budget = &mut Budget::time(1.0, &stopped_clock);
    let found = engine().analyse(drawn.position(), Strength::BEST, 1, budget).unwrap();
    assert_eq!(found.value, Some(Value::Draw));
    // It weighs 60 replies to each of 60 moves.
    assert!(readings.get() > 60, "{}", readings.get());
}

fn assert_perfect(engine: &mut Engine, minimax: &mut Minimax, game: &Game, seed: u64) {
    let (analysis, (value, plies)) = (ask(engine, game, Level::Best, seed), minimax.of(game));
    assert_eq!((analysis.value, analysis.plies.unwrap_or(0)), (Some(value), plies), "{game}");
    assert_eq!(minimax.of_move(game, analysis.choice), (value, plies), "{game}");
}

#[test]
fn best_wins_soonest_and_loses_latest_in_every_classic_position() {
    let (mut engine, mut minimax) = (engine(), Minimax::default());
    for (game, seed) in
        classic_positions().iter().filter(|game| game.position().outcome().is_none()).zip(0..)
    {
        assert_perfect(&mut engine, &mut minimax, game, seed);
    }
}

#[test]
fn best_sets_traps_among_drawing_moves() {
    // Against a corner opening, seven of the eight replies lose.
    let openings: HashSet<Point> =
        (0..40).map(|seed| ask(&mut engine(), &game(""), Level::Best, seed).choice).collect();
    assert_eq!(openings, ["a1", "a3", "c1", "c3"].map(cell).into());
}

#[test]
fn best_solves_the_reference_small_boards() {
    let Some(rows) = reference_rows("small-boards.jsonl") else { return };
    let mut engine = engine();
    for (game, row) in rows {
        let analysis = ask(&mut engine, &game, Level::Best, 1);
        assert_eq!(analysis.value.map(Value::key), row["value"].as_str(), "{game}");
        assert!(
            row["best"].as_array().unwrap().contains(&analysis.choice.to_string().into()),
            "{game}"
        );
    }
}

#[test]
fn proves_the_known_empty_boards() {
    for (text, value) in [
        ("board=4x4&win=3", Value::Win),
        ("board=5x5&win=4", Value::Draw),
        ("board=6x5&win=4", Value::Win),
        ("board=6x6", Value::Draw),
    ] {
        assert_eq!(ask(&mut engine(), &game(text), Level::Best, 1).value, Some(value), "{text}");
    }
}

#[test]
fn no_proof_contradicts_the_reference_forced_wins() {
    let Some(rows) = reference_rows("forced-wins.jsonl") else { return };
    let mut proved = 0;
    for (game, row) in &rows {
        let analysis = engine()
            .analyse(game.position(), Strength::BEST, 1, &mut Budget::work(30_000))
            .unwrap();
        if let Some(value) = analysis.value {
            assert_eq!(value.key(), row["value"], "{game}");
            proved += 1;
        }
    }
    assert!(proved > rows.len() / 3, "only {proved} proved");
}

#[test]
fn short_reference_games_are_proved_in_no_more_plies_than_labelled() {
    let Some(rows) = reference_rows("forced-wins.jsonl") else { return };
    for (game, row) in rows.iter().filter(|(_, row)| row["plies"].as_u64() <= Some(8)) {
        let analysis =
            engine().analyse(game.position(), Strength::BEST, 1, &mut Budget::work(200_000));
        assert!(
            u64::from(analysis.unwrap().plies.unwrap()) <= row["plies"].as_u64().unwrap(),
            "{game}"
        );
    }
}

#[test]
fn every_level_takes_a_win_in_one() {
    for text in [
        "moves=a1b1a2b2",
        "board=15x15&moves=h8a1i8a2j8a3k8a4",
        "board=9x9&win=3&rule=exact&moves=a1i9b1i7d1g9d2a9",
    ] {
        for (level, seed) in Level::FIXED.into_iter().cycle().zip(0..50) {
            let choice = ask(&mut engine(), &game(text), level, seed).choice;
            assert!(!after(&game(text), choice).winning_lines().is_empty(), "{text} at {level:?}");
        }
    }
}

#[test]
fn lower_levels_repeat_by_seed_vary_between_seeds_and_stay_near_the_play() {
    let play = |level, seed, budget: u64| {
        let (mut engine, mut game) = (engine(), game("board=20x20"));
        while let Some(analysis) = engine.analyse(
            game.position(),
            Strength::of(level, game.ruleset()),
            seed,
            &mut Budget::work(budget),
        ) {
            let to = analysis.choice;
            let near = |mark: &Point| {
                mark.column().abs_diff(to.column()).max(mark.row().abs_diff(to.row())) <= 2
            };
            assert!(game.moves().iter().any(near) || near(&Point::new(10, 10)), "{game} then {to}");
            game.play(to).unwrap();
            if game.moves().len() == 24 {
                break;
            }
        }
        game
    };
    for &level in &Level::FIXED[..4] {
        assert_eq!(play(level, 1, 0), play(level, 1, u64::MAX));
        assert_ne!(play(level, 1, 0), play(level, 2, 0));
    }
}

#[test]
fn no_level_opens_at_the_edge_or_answers_from_afar() {
    for text in [
        "board=20x20&win=3&moves=j10",
        "board=20x20&win=8&moves=j10",
        "board=19x19&win=8",
        "board=20x19&win=3",
    ] {
        for (level, seed) in Level::FIXED.into_iter().cycle().zip(0..50) {
            let strength = Strength::of(level, game(text).ruleset());
            let to = engine()
                .analyse(game(text).position(), strength, seed, &mut Budget::work(5_000))
                .unwrap()
                .choice;
            assert!(
                to.column().abs_diff(9).max(to.row().abs_diff(9)) <= 2,
                "{text} at {level:?}: {to}"
            );
        }
    }
}

#[test]
fn a_child_who_only_wins_and_blocks_beats_beginner() {
    let (mut engine, mut rng) = (engine(), Rng::with_seed(1));
    let mut wins = 0;
    for seed in 0..400 {
        let mut game = Game::new(Ruleset::CLASSIC);
        while game.position().outcome().is_none() {
            let free: Vec<Point> = game.position().legal_moves().collect();
            let completes = |player| {
                free.iter().copied().find(|&point| game.position().would_win(point, player))
            };
            let point = match game.position().to_play() {
                Player::X => completes(Player::X)
                    .or(completes(Player::O))
                    .unwrap_or(free[rng.usize(..free.len())]),
                Player::O => ask(&mut engine, &game, Level::Beginner, seed).choice,
            };
            game.play(point).unwrap();
        }
        wins += u32::from(game.position().outcome() == Some(Outcome::Won(Player::X)));
    }
    assert!(wins >= 230, "{wins} of 400");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn best_and_every_proof_agree_with_minimax(ruleset in any_ruleset(6), seed in any::<u64>()) {
        let Some(game) = endgame(ruleset, 9, seed) else { return Ok(()) };
        let mut minimax = Minimax::default();
        assert_perfect(&mut engine(), &mut minimax, &game, seed);
        // Hard's proofs come from the search that plays the large boards.
        let hard = ask(&mut engine(), &game, Level::Hard, seed);
        if let (Some(value), Some(plies)) = (hard.value, hard.plies) {
            let (true_value, true_plies) = minimax.of_move(&game, hard.choice);
            prop_assert_eq!((value, value), (true_value, minimax.of(&game).0), "{}", &game);
            prop_assert!(true_plies <= plies, "{}", &game);
        }
    }

    #[test]
    fn every_strength_plays_a_legal_move_on_any_board(game in any_game(), strength in 0..=100u8) {
        let game = game.at(game.moves().len().saturating_sub(1));
        let analysis = engine().analyse(game.position(), strength.into(), 1, &mut Budget::work(2_000)).unwrap();
        prop_assert!(game.clone().play(analysis.choice).is_ok());
    }
}
