//! What the board shows of a game.

use noughts_rules::{KeyOrder, Outcome, Player};
use noughts_state::board::{BoardView, CellLook, Design, Ending};
use noughts_testkit::{cell, game};

fn board(text: &str) -> BoardView {
    BoardView::new(&game(text), false)
}

fn look(board: &BoardView, name: &str) -> CellLook {
    board.cells[board.game.ruleset().index(cell(name)).unwrap()]
}

/// The names of the cells that pass a test, from the bottom row up.
fn cells_where(board: &BoardView, test: impl Fn(&CellLook) -> bool) -> String {
    let cells = board.game.ruleset().points().zip(&board.cells);
    let names = cells.filter(|(_, look)| test(look)).map(|(point, _)| point.to_string());
    names.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_plain_game_shows_its_marks_and_its_last_move_and_nothing_else() {
    let board = board("moves=b2a1");
    let plain = CellLook::default();
    assert_eq!(look(&board, "b2"), CellLook { mark: Some(Player::X), ..plain });
    assert_eq!(look(&board, "a1"), CellLook { mark: Some(Player::O), last: true, ..plain });
    assert_eq!(cells_where(&board, |look| *look != plain), "a1 b2");
    assert!(!board.takes_moves && board.aimed.is_none());
}

#[test]
fn the_final_line_wins_except_in_misere() {
    for (rule, ending) in [("", Ending::Winning), ("rule=misere&", Ending::Losing)] {
        let board = board(&format!("{rule}moves=a1b1a2b2a3"));
        assert_eq!(cells_where(&board, |look| look.ending == Some(ending)), "a1 a2 a3");
    }
}

#[test]
fn each_variant_shows_its_own_limits() {
    let gravity = board("rule=gravity&moves=d1");
    assert_eq!(cells_where(&gravity, |look| look.open), "a1 b1 c1 e1 f1 g1 d2");
    let vanishing = board("rule=vanishing&moves=a1b1a2b2c3c1");
    assert_eq!(cells_where(&vanishing, |look| look.fading), "a1");
    let renju = board("board=15x15&rule=renju&moves=h8a1i8a3g9a5g10a7");
    assert_eq!(cells_where(&renju, |look| look.forbidden.is_some()), "g8");
    let ultimate = board("rule=ultimate&moves=b1d1c1g1a1");
    assert_eq!(look(&ultimate, "c3").closed, Some(Outcome::Won(Player::X)));
    assert_eq!(cells_where(&ultimate, |look| look.closed.is_some()).split(' ').count(), 9);
}

#[test]
fn only_large_plain_boards_have_rulers() {
    for (text, design, has_rulers) in [
        ("board=5x5", Design::Squares, false),
        ("board=6x6", Design::Squares, true),
        ("rule=gravity", Design::Rack, false),
        ("rule=ultimate", Design::SmallBoards, false),
    ] {
        assert_eq!((board(text).design(), board(text).has_rulers), (design, has_rulers), "{text}");
    }
    assert_eq!(BoardView::new(&game("board=15x15"), true).design(), Design::Stones);
}

#[test]
fn a_mark_that_has_vanished_has_no_number() {
    let mut board = board("rule=vanishing&moves=a1b1a2b2c3c1b3");
    board.number_moves();
    assert_eq!(["a1", "b1", "b3"].map(|name| look(&board, name).number), [None, Some(2), Some(7)]);
}

#[test]
fn keys_are_shown_only_where_they_play() {
    for (order, key) in [(KeyOrder::Numpad, 1), (KeyOrder::Reading, 7)] {
        let mut board = board("moves=b2");
        board.show_keys(order, None);
        assert_eq!(look(&board, "a1").key, Some(key));
        assert_eq!(cells_where(&board, |look| look.key.is_none()), "b2");
    }
}

#[test]
fn a_change_reaches_one_cell_or_none() {
    let mut board = board("board=3x3");
    board.change(cell("d1"), |look| look.refused = true);
    assert!(!board.is_refusing());
    board.change(cell("c1"), |look| look.refused = true);
    assert!(board.is_refusing());
    assert_eq!(cells_where(&board, |look| look.refused), "c1");
}
