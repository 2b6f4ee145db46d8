//! The facts that hints give, against a plain check that shares no code with the coach.

use noughts_engine::{Budget, Engine, coach};
use noughts_protocol::{Answer, Hint, Question, Reason};
use noughts_rules::{Game, Level, Strength};
use noughts_testkit::{worker::Worker, *};
use proptest::prelude::*;
use std::cell::Cell;

/// A hint on a clock that runs fast. Its move may be weak, but its fact must be as true.
fn hasty_hint(engine: &mut Engine, game: &Game) -> Hint {
    let now = Cell::new(0.0);
    let clock = || now.replace(now.get() + 40.0);
    match coach::answer(engine, &Question::Hint(game.clone()), &clock) {
        Some(Answer::Hint(hint)) => hint,
        other => panic!("{game}: {other:?}"),
    }
}

fn assert_true_shown_and_rare(game: &Game, hint: &Hint) {
    assert!(facts::holds(game.position(), hint.cell, hint.reason), "{game}: {hint:?}");
    assert!(!hint.about.is_empty() && !hint.about.contains(&hint.cell), "{game}: {hint:?}");
    // These are said wherever they are true, however few the other moves are.
    let is_always_said = matches!(hint.reason, Reason::Wins | Reason::Blocks | Reason::Forks)
        || game.ruleset().line_rule().is_some()
            && matches!(hint.reason, Reason::StopsFork | Reason::OutrunsFork);
    assert!(is_always_said || facts::share(game.position(), hint.reason) < 0.5, "{game}: {hint:?}");
}

/// Each row is a game, its hint's reason, and some of the cells that must show it.
fn assert_reasons(rows: &[(&str, Reason, &str)]) {
    for &(text, reason, shown) in rows {
        let (game, hint) = (game(text), Worker::new().hint(&game(text)));
        assert_eq!(hint.reason, reason, "{text}");
        assert!(shown.split(' ').all(|name| hint.about.contains(&cell(name))), "{text}: {hint:?}");
        assert_true_shown_and_rare(&game, &hint);
    }
}

#[test]
fn line_games_name_threes_and_fours() {
    assert_reasons(&[
        ("board=15x15", Reason::TakesCentre, "g8 h7"),
        ("board=15x15&moves=h8", Reason::BlocksMostLines, "h8"),
        ("board=15x15&moves=h8h9i9g7", Reason::BuildsTwoLines, "h8 i9"),
        ("board=15x15&moves=g7f7f6", Reason::StopsThreat, "f6 g7"),
        ("board=15x15&moves=i9h8i8f10", Reason::MakesOpenThree, "i8 i9"),
        ("board=15x15&moves=g7f7f6g6h8", Reason::StopsOpenThree, "f6 g7 h8"),
        ("board=15x15&setx=e8f8g8h6h7&seto=d8a1a3a5o1&turn=x", Reason::MakesFourThree, "e8 h6"),
        ("board=9x9&win=5&rule=exact&moves=d5f5e4c6f4g4d6e5c4", Reason::StopsFourThree, "c4 d5"),
    ]);
}

#[test]
fn gravity_names_traps_and_columns() {
    assert_reasons(&[
        ("rule=gravity", Reason::TakesCentre, "d2 d6"),
        ("rule=gravity&moves=d1e1e2d2e3f1e4e5d3f2f3d4g1d5", Reason::MakesThreat, "d3 e3 f3"),
        ("rule=gravity&moves=a1b1c1c2c3b2b3", Reason::SetsTrap, "b2 c2 d2"),
        ("rule=gravity&moves=c1c2d1", Reason::StopsFork, "c1 d1"),
        ("rule=gravity&moves=d1e1e2", Reason::MostLines, "c1 d2"),
        // The block loses at once all the same, as every move does.
        ("rule=gravity&moves=c1c2d1d2e1", Reason::Blocks, "c1 d1 e1"),
    ]);
}

#[test]
fn ultimate_names_small_boards_and_where_a_move_sends() {
    assert_reasons(&[
        ("rule=ultimate&moves=e5d5c5h6e9d9c9h7f2h5f4g2c4h2", Reason::TakesBoard, "e5"),
        ("rule=ultimate&moves=h1d1c1g1b1d2a5b5d5a6a7", Reason::SavesBoard, "b1 c1"),
        ("rule=ultimate&moves=e5e6e7e1e2", Reason::ThreatensBoard, "e6"),
        ("rule=ultimate&moves=h1d1c1g1", Reason::TakesCorner, "b2"),
        ("rule=ultimate&moves=e5e6e7e1e2d6c7i2i6", Reason::SendsToEmpty, "b2"),
        ("rule=ultimate&moves=d7", Reason::SendsToFewerMarks, "b2"),
        ("rule=ultimate&moves=i7g3a9c7g2b4f3i8g4", Reason::SendsToNoThreat, "b2"),
        (
            "rule=ultimate&moves=e5d5c5h6e9d9c9h7f2h5f4g2c4h2d6b9e8g6c8g5c6g7",
            Reason::SendsToNoWin,
            "e2",
        ),
    ]);
}

#[test]
fn a_forbidden_block_is_called_forbidden() {
    let hint = Worker::new().hint(&game("rule=renju&setx=e8f8g8i8j8c3&seto=d8k8d4e5f6g7&turn=x"));
    assert_eq!(hint.reason, Reason::BlockForbidden);
    assert!(hint.about.contains(&cell("h8")) && hint.about.contains(&cell("d4")), "{hint:?}");
}

proptest! {
    #![proptest_config(seeded(5))]

    #[test]
    fn every_fact_is_true_shown_and_rare(seed in any::<u64>()) {
        for text in [
            "rule=gravity",
            "rule=gravity&board=8x7&win=5",
            "rule=ultimate",
            "board=7x7&win=4",
            "board=9x9&win=5&rule=exact",
            "board=15x15",
            "rule=renju",
        ] {
            let (mut game, mut engine) = (game(text), Engine::new(4 << 20));
            let easy = Strength::of(Level::Easy, game.ruleset());
            while game.position().outcome().is_none() && game.moves().len() < 50 {
                let hint = hasty_hint(&mut engine, &game);
                if hint.reason.is_fact() {
                    assert_true_shown_and_rare(&game, &hint);
                }
                let choice = engine.choose(game.position(), easy, seed, &mut Budget::work(0));
                game.play(choice.unwrap()).unwrap();
            }
        }
    }
}
