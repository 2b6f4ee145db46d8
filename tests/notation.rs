//! Game text, as programs write it and as people type it.

mod common;

use common::*;
use noughts::{
    Game, Ruleset,
    rules::{Level, Link, MAX_TEXT_BYTES, Seat},
};
use proptest::prelude::*;

#[test]
fn fills_in_defaults_and_ignores_unknown_keys() {
    for (text, full) in [
        ("", "board=3x3&win=3"),
        ("board=4x9", "board=4x9&win=4"),
        ("board=20x20&moves=t20i1", "board=20x20&win=5&moves=t20i1"),
        (
            "colour=red&moves=b2&flag&note=a%26board%3D9x9&q=win=4&x=robot",
            "board=3x3&win=3&moves=b2",
        ),
        ("moves=b2&from=https://example.org/", "board=3x3&win=3&moves=b2"),
        ("rule: exact win: 3 board: 4x4", "board=4x4&win=3&rule=exact"),
        ("moves=b2&v2", "board=3x3&win=3&moves=b2"),
        ("moves=&rule=exact", "board=3x3&win=3&rule=exact"),
    ] {
        assert_eq!(game(text).to_string(), full);
    }
}

#[test]
fn reads_text_as_people_type_it() {
    for text in [
        "BOARD=15X15&MOVES=H8I9H10",
        "board=15×15&moves=h8, i9, h10",
        "board = 15 x 15\r\nmoves = 1. h8 i9\r\n2. h10\r\n",
        "board=15x15&moves=1.h8 2.i9 3.h10",
        "board=15x15&moves=1) h8; 2) i9; 3) h10.",
        "board=15x15&moves=1 h8\n2 i9\n3 h10",
        "\u{feff}board=15x15&amp;moves=h8\u{a0}i9\u{200b}h10",
        "board=15%C3%9715&moves=h8%20i9%2Ch10",
        "board%3D15x15%26moves%3Dh8i9h10",
        "<https://example.org/repo/?a=b#board=15x15&moves=h8+i9+h10>",
        "https://example.org/repo/%23board%3D15x15%26moves%3Dh8i9h10",
        "#board=15x15&moves=h8-i9-h10",
        "“15×15: h8 i9 h10”",
        "Look! https://example.org/#board=15x15&moves=h8i9h10 your turn\nSent at 10",
        "Board: 15x15 Moves: X: h8, O: i9, X: h10",
        "15x15 win=5 moves=h8i9h10",
        "board=15x15,win=5;moves=h8i9h10",
        "Moves: h8 i9 h10, Board: 15x15, Win: 5, Rule: free",
        "board=15x15&moves:h8i9h10",
        "board=15x15&h8i9h10",
        "Board: 15 x 15 1. h8 i9 2. h10!",
        "15x15, rule: free, h8 i9 h10",
        "https://example.org/#board=15x15&moves=h8i9h10? your move =)",
        "h8 i9 h10 board=15x15",
        "example.org/repo/?board=15x15&moves=h8i9h10",
        "board=15x15&moves=h8i9h10#",
        "Game #2: https://example.org/#board=15x15&moves=h8i9h10",
        "https://example.org/#board=15x15&moves=h8i9h10 I win: look",
        "https://example.org/#board=15x15&moves=h8i9h10 10:42 PM",
        "https://example.org/#board=15x15&moves=h8 i9 h10",
        "１５ｘ１５　ｈ８，ｉ９，ｈ１０",
    ] {
        assert_eq!(game(text).to_string(), "board=15x15&win=5&moves=h8i9h10", "{text}");
    }
}

#[test]
fn bad_text_names_the_move_and_the_cause() {
    for (text, message) in [
        ("moves=b2a1b2", "move 3: b2 is already taken"),
        ("moves=b2d1", "move 2: d1 is off the 3x3 board"),
        ("moves=a1b1a2b2a3c3", "move 6: the game is already over"),
        ("moves=b2a0", "move 2: \"a0\" is not a cell such as b2"),
        ("moves=b2c", "move 2: \"c\" is not a cell such as b2"),
        ("b2 a0 board=3x3", "move 2: \"a0\" is not a cell such as b2"),
        ("h8 board=3x3", "move 1: h8 is off the 3x3 board"),
        ("moves=5", "move 1: \"5\" is not a cell such as b2"),
        ("hello there", "move 1: \"hello\" is not a cell such as b2"),
        ("board=21x3", "the width must be 3 to 20"),
        ("board=3x99999999999999999999999", "the height must be 3 to 20"),
        ("board=big", "board must be a size such as 15x15, not \"big\""),
        ("win=4", "the winning length must be at most the board's longer side"),
        ("win=-3", "win must be a number from 3 to 8, not \"-3\""),
        ("rule=renju", "rule must be free or exact, not \"renju\""),
        ("board=3x3&board=4x4", "board is given twice"),
        ("https://example.org/", "the link holds no game: it has no # part"),
    ] {
        assert_eq!(text.parse::<Game>().unwrap_err().to_string(), message);
    }
}

#[test]
fn refuses_text_over_the_limit() {
    assert!(" ".repeat(MAX_TEXT_BYTES).parse::<Game>().is_ok());
    assert!(
        " ".repeat(MAX_TEXT_BYTES + 1).parse::<Game>().unwrap_err().to_string().contains("16 kB")
    );
}

#[test]
fn links_name_seats() {
    let link = Link::read("moves=b2&o=Hard", Ruleset::CLASSIC).unwrap();
    assert_eq!(link.seats, [Seat::Human, Seat::Computer(Level::Hard)]);
    assert_eq!(link.to_string(), "board=3x3&win=3&moves=b2&o=hard");
    assert!(Link::read("x=robot", Ruleset::CLASSIC).unwrap_err().to_string().contains("robot"));
}

#[test]
fn only_a_bare_move_list_takes_the_given_board() {
    let gomoku = game("board=15x15").ruleset();
    assert_eq!(Link::read("b2 a1", gomoku).unwrap().game.ruleset(), gomoku);
    assert_eq!(Link::read("Moves: b2 a1", gomoku).unwrap().game.ruleset(), gomoku);
    assert_eq!(Link::read("moves=b2a1", gomoku).unwrap().game.ruleset(), Ruleset::CLASSIC);
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn text_round_trips(game in any_game()) {
        prop_assert_eq!(game.to_string().parse::<Game>().unwrap(), game);
    }

    #[test]
    fn any_text_is_refused_or_round_trips(text in "(board|win|moves|rule|=|&|#|%|x|[a-d][0-4]|[0-9]| |\\.|\\PC){0,14}") {
        match text.parse::<Game>() {
            Ok(read) => prop_assert_eq!(game(&read.to_string()), read),
            Err(cause) => prop_assert!(!cause.to_string().contains('\n')),
        }
    }
}
