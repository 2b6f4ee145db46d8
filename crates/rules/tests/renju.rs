//! Renju's rules.

use noughts_rules::{
    ByPlayer, Foul, Game, MoveError, Outcome, Player, Ruleset, RulesetError, Setup, Size, Variant,
};
use noughts_testkit::{cell, game, reference_rows};

fn set_up(side: usize, x: &str, o: &str, turn: Player) -> Game {
    let ruleset = Ruleset::of(Variant::Renju, Size { width: side, height: side, length: 5 });
    let cells = |names: &str| names.split_whitespace().map(cell).collect();
    let marks = ByPlayer { x: cells(x), o: cells(o) };
    Game::set_up(ruleset.unwrap(), Setup { marks, turn }).unwrap()
}

#[test]
fn forbidden_points_agree_with_the_reference() {
    for (game, row) in reference_rows("renju-forbidden.jsonl").unwrap_or_default() {
        let cells = |key: &str| -> Vec<_> {
            row[key].as_array().unwrap().iter().map(|name| cell(name.as_str().unwrap())).collect()
        };
        let mut found: Vec<_> = game.position().forbidden().iter().map(|found| found.0).collect();
        let mut expected = cells("forbidden");
        found.sort();
        expected.sort();
        assert_eq!(found, expected, "{game}");
        assert!(cells("allowed").iter().all(|&point| game.position().allows(point)), "{game}");
    }
}

#[test]
fn each_foul_is_refused_with_its_reason_and_only_to_x() {
    for (x, o, foul) in [
        ("e8 f8 g8 i8 j8", "", Some(Foul::Overline)),
        ("e8 f8 g8 h5 h6 h7", "d8 h4", Some(Foul::DoubleFour)),
        ("e8 g8 i8 k8", "", Some(Foul::DoubleFour)),
        ("f8 g8 h6 h7", "", Some(Foul::DoubleThree)),
        // A four and a three, a straight four, and a five beside an overline.
        ("e8 f8 g8 h6 h7", "d8", None),
        ("e8 f8 g8", "", None),
        ("e8 f8 g8 i8 j8 h4 h5 h6 h7", "", None),
        // The row has no room for a straight four, or could reach one only by an overline.
        ("f8 g8 h6 h7", "d8 j8", None),
        ("f8 g8 h6 h7 i5 i6 i7 i9 i10", "d8", None),
    ] {
        let (mut game, point) = (set_up(15, x, o, Player::X), cell("h8"));
        let listed = game.position().forbidden().into_iter().find(|found| found.0 == point);
        assert_eq!(listed.map(|found| found.1), foul, "{x}");
        assert_eq!(game.play(point).err(), foul.map(|foul| MoveError::Forbidden(point, foul)));
        assert_eq!(set_up(15, x, o, Player::O).position().forbidden(), []);
    }
}

#[test]
fn o_wins_with_an_overline() {
    let mut game = set_up(15, "", "e8 f8 g8 i8 j8", Player::O);
    game.play(cell("h8")).unwrap();
    assert_eq!(game.position().outcome(), Some(Outcome::Won(Player::O)));
    assert_eq!(game.winning_lines()[0].points().count(), 6);
}

#[test]
fn it_is_a_draw_when_x_has_only_forbidden_points() {
    let ruleset = Ruleset::of(Variant::Renju, Size { width: 6, height: 3, length: 5 }).unwrap();
    let cells = |names: &str| names.split(' ').map(cell).collect();
    let marks =
        ByPlayer { x: cells("a1 b1 c1 e1 f1 c2 c3"), o: cells("a2 b2 d2 e2 f2 a3 b3 d3 e3") };
    let mut game = Game::set_up(ruleset, Setup { marks, turn: Player::O }).unwrap();
    game.play(cell("f3")).unwrap();
    assert_eq!(game.position().outcome(), Some(Outcome::Draw));
}

#[test]
fn any_board_is_allowed_but_only_five_in_a_row() {
    assert_eq!(game("rule=renju").ruleset().size(), Size { width: 15, height: 15, length: 5 });
    assert_eq!(game("rule=renju&board=19x19").ruleset().length(), 5);
    let four = Ruleset::of(Variant::Renju, Size { width: 15, height: 15, length: 4 });
    assert_eq!(four, Err(RulesetError::OwnLengthOnly(Variant::Renju)));
}
