//! The rules, through the public interface.

use noughts_rules::{Game, MoveError, Outcome, Player, Point, Rule, Ruleset, RulesetError};
use noughts_testkit::*;
use proptest::prelude::*;
use std::collections::HashMap;

const X_WON: Option<Outcome> = Some(Outcome::Won(Player::X));

fn outcome(text: &str) -> Option<Outcome> {
    game(text).position().outcome()
}

fn symmetric(game: &Game, symmetry: u8) -> Game {
    let ruleset = game.ruleset();
    let (width, height, swap) = (ruleset.width(), ruleset.height(), symmetry & 4 != 0);
    let (new_width, new_height) = if swap { (height, width) } else { (width, height) };
    let mut image =
        Game::new(Ruleset::new(new_width, new_height, ruleset.length(), ruleset.rule()).unwrap());
    for point in game.moves() {
        let column =
            if symmetry & 1 != 0 { width as u8 - 1 - point.column() } else { point.column() };
        let row = if symmetry & 2 != 0 { height as u8 - 1 - point.row() } else { point.row() };
        image.play(if swap { Point::new(row, column) } else { Point::new(column, row) }).unwrap();
    }
    image
}

#[test]
fn counts_every_classic_position() {
    let games = classic_positions();
    assert_eq!(games.len(), 5_478);
    assert_eq!(games.iter().filter(|game| game.position().outcome().is_some()).count(), 958);
}

#[test]
fn counts_every_classic_game() {
    fn walk(game: &mut Game, ends: &mut HashMap<Outcome, u32>) {
        if let Some(outcome) = game.position().outcome() {
            *ends.entry(outcome).or_default() += 1;
        }
        for point in game.position().legal_moves().collect::<Vec<_>>() {
            game.play(point).unwrap();
            walk(game, ends);
            game.undo();
        }
    }
    let mut ends = HashMap::new();
    walk(&mut Game::new(Ruleset::CLASSIC), &mut ends);
    assert_eq!(ends[&Outcome::Won(Player::X)], 131_184);
    assert_eq!(ends[&Outcome::Won(Player::O)], 77_904);
    assert_eq!(ends[&Outcome::Draw], 46_080);
    assert_eq!(ends.values().sum::<u32>(), 255_168);
}

#[test]
fn agrees_with_the_reference_results() {
    let Some(rows) = reference_rows("results.jsonl") else { return };
    assert!(!rows.is_empty());
    for (game, row) in rows {
        let result = match game.position().outcome().unwrap() {
            Outcome::Won(player) => player.key(),
            Outcome::Draw => "draw",
        };
        assert_eq!(result, row["result"], "{game}");
    }
}

#[test]
fn agrees_with_the_uci_endgames() {
    let Some(text) = reference("uci-endgames.csv") else { return };
    let mut theirs: Vec<&str> = text.lines().skip(1).collect();
    let row = |game: &Game| {
        let marks = (0..9).map(|index| game.position().mark(Point::new(index % 3, 2 - index / 3)));
        let marks: Vec<_> = marks.map(|mark| mark.map_or("b", Player::key)).collect();
        Some(format!("{},{}", marks.join(","), Some(game.position().outcome()?) == X_WON))
    };
    let mut ours: Vec<String> = classic_positions().iter().filter_map(row).collect();
    theirs.sort();
    ours.sort();
    assert_eq!(ours, theirs);
}

#[test]
fn wins_on_the_last_cell_at_edges_and_on_short_diagonals() {
    for text in [
        "moves=a1b1a2c1c2b2b3c3a3",
        "board=7x7&win=4&moves=d4a1e5a2f6a3g7",
        "board=4x4&win=3&moves=b1a1c2a2d3",
    ] {
        for symmetry in 0..8 {
            assert_eq!(symmetric(&game(text), symmetry).position().outcome(), X_WON, "{text}");
        }
    }
}

#[test]
fn gaps_and_wrapped_rows_are_no_lines() {
    for text in ["board=7x7&win=4&moves=a1a7b1c7d1e7e1", "board=7x7&win=4&moves=f1a7g1c7a2e7b2"] {
        for symmetry in 0..8 {
            assert_eq!(symmetric(&game(text), symmetry).position().outcome(), None, "{text}");
        }
    }
}

#[test]
fn six_wins_only_under_the_free_rule() {
    let six = "board=15x15&moves=a8a1b8c1c8e1e8g1f8i1d8";
    assert_eq!(outcome(six), X_WON);
    assert_eq!(game(six).winning_lines()[0].ends(), (cell("a8"), cell("f8")));
    assert_eq!(outcome(&format!("{six}&rule=exact")), None);
}

#[test]
fn one_move_can_complete_two_lines() {
    let lines = game("moves=a1b1c1a2a3c2c3b3b2").winning_lines();
    let ends: Vec<_> = lines.iter().map(|line| line.ends()).collect();
    assert_eq!(ends, [(cell("a1"), cell("c3")), (cell("a3"), cell("c1"))]);
}

#[test]
fn a_position_is_dead_exactly_when_no_continuation_wins() {
    fn can_be_won(game: &Game) -> bool {
        !game.winning_lines().is_empty()
            || game.position().legal_moves().any(|point| can_be_won(&after(game, point)))
    }
    for game in classic_positions().iter().filter(|game| game.position().outcome().is_none()) {
        assert_eq!(game.position().is_dead(), !can_be_won(game), "{game}");
    }
}

#[test]
fn an_illegal_move_says_why_and_changes_nothing() {
    for (text, name, why) in [
        ("moves=b2", "b2", MoveError::Taken(cell("b2"))),
        ("moves=b2", "d1", MoveError::OffBoard(cell("d1"), Ruleset::CLASSIC)),
        ("moves=b2", "a4", MoveError::OffBoard(cell("a4"), Ruleset::CLASSIC)),
        ("moves=a1b1a2b2a3", "c3", MoveError::GameOver),
    ] {
        let mut played = game(text);
        assert_eq!(played.play(cell(name)), Err(why));
        assert_eq!(played, game(text));
    }
}

#[test]
fn rulesets_keep_to_their_limits() {
    assert_eq!(Ruleset::new(2, 3, 3, Rule::Free), Err(RulesetError::Width));
    assert_eq!(Ruleset::new(3, 21, 3, Rule::Free), Err(RulesetError::Height));
    assert_eq!(Ruleset::new(20, 20, 9, Rule::Free), Err(RulesetError::Length));
    assert_eq!(Ruleset::new(3, 4, 5, Rule::Free), Err(RulesetError::LengthDoesNotFit));
    assert!(Ruleset::new(3, 20, 8, Rule::Exact).is_ok());
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn symmetry_keeps_the_outcome(game in any_game(), symmetry in 0..8u8) {
        let image = symmetric(&game, symmetry);
        prop_assert_eq!(image.position().outcome(), game.position().outcome());
        prop_assert_eq!(image.winning_lines().len(), game.winning_lines().len());
    }

    #[test]
    fn undo_retraces_the_game_and_redo_restores_it(game in any_game()) {
        let mut replay = Game::new(game.ruleset());
        let mut positions = Vec::new();
        for &point in game.moves() {
            positions.push(replay.position().clone());
            replay.play(point).unwrap();
        }
        while replay.undo().is_some() {
            prop_assert_eq!(replay.position(), &positions.pop().unwrap());
        }
        while replay.redo().is_some() {}
        prop_assert_eq!(replay, game);
    }
}

#[test]
fn a_threat_wins_after_every_reply_elsewhere() {
    for (text, threats, is_hopeless) in [
        ("moves=a1b2", "", false),
        ("moves=a1b2a2", "a3", false),
        ("moves=a1b2c3a3c1", "b1 c2", true),
        // Three in the second row threaten nothing until the cell below the gap is filled.
        ("rule=gravity&moves=a1b1a2c1b2g1c2", "", false),
        ("rule=gravity&moves=b1b2c1c2d1", "a1 e1", true),
    ] {
        let game: noughts_rules::Game = text.parse().unwrap();
        let found: Vec<String> =
            game.position().threats().iter().map(ToString::to_string).collect();
        assert_eq!(
            (found.join(" ").as_str(), game.position().is_hopeless()),
            (threats, is_hopeless),
            "{text}"
        );
    }
}
