//! Game text, as programs write it and as people type it.

use noughts_rules::{
    ByPlayer, EarlyEnd, Game, Level, Player, Refusal, Ruleset,
    text::{Link, MAX_TEXT_BYTES, link_name, link_value},
};
use noughts_testkit::*;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use proptest::prelude::*;

fn refusal(text: &str) -> Refusal {
    Link::read(text, Ruleset::CLASSIC).expect_err(text).refusal().clone()
}

fn link_from(name: &str) -> String {
    format!("gid=G7&side=x&by=Ab&to=cD&name={name}&board=3x3&win=3&moves=b2a1&end=1")
}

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
        (
            "rule=caro",
            &format!("rule must be one of {}, not \"caro\"", noughts_rules::Variant::keys()),
        ),
        ("board=3x3&board=4x4", "board is given twice"),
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
    assert_eq!(link.levels, ByPlayer { x: None, o: Some(Level::Hard) });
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

#[test]
fn reads_a_books_marks_and_numbers() {
    for text in [
        "1. b2 a1 2. c3 a3 =",
        "1. b2 a1= 2. c3 += a3=+",
        "b2= a1 c3 = a3",
        "moves=b2 a1 c3 a3 =",
        "board=3x3&moves=b2a1c3a3=",
        "board=3x3 1. b2 a1 = 2. c3 a3",
        "3x3 = b2 a1 c3 a3",
        "1. b2 a1 2. c3 a3 1-0",
        "1. b2 a1 2. c3 a3 0:1",
        "1. b2 a1 2. c3 a3 (1–0).",
        "1. b2 a1 2. c3 a3 ½–½",
        "1. b2 a1 2. c3 a3 1/2 - 1/2",
        "1. b2 a1 2. c3 a3 0.5:0.5",
        "1. b2 a1 2. c3 a3 *",
        "1. b2 a1 2. c3 a3# 0-1",
        "1. b2# a1 2. c3 # a3",
        "1.b2?# a1 c3 a3",
        "moves=b2 a1 c3# a3",
        "1. b2!? a1?! 2. c3 +- a3 −+",
        "1. b2‼ a1⁈ 2. c3± a3 ∞ (=)",
        "1. b2 1… a1 2. c3 2...a3",
        "1. b2 1. ... a1 2. c3 2. a3",
        "1. b2 2. a1 3. c3 4. a3 5.",
        "1. b2 a1 c3 a3",
        "b2 a1 2. c3 a3 3.",
        "(1) b2 a1 (2) c3 a3",
        "(b2, a1) (c3, a3)",
        "1. X: b2 O: a1 2. X: c3 O: a3",
        "b2 a1 c3 a3 result=1-0",
        "example.org/?a=b#b2a1c3a3",
    ] {
        assert_eq!(game(text).to_string(), "board=3x3&win=3&moves=b2a1c3a3", "{text}");
    }
}

#[test]
fn numbers_that_show_a_missing_move_are_refused() {
    for (text, number) in [
        ("15x15: 1. h8 i9 2. h9 3. h10 i7", "3"),
        ("15x15: 1. h8 i9 3. h10 i7", "3"),
        ("15x15: 1. h8 2. h9 i8", "2"),
        ("15x15: 1. h8 2. h9 i8 3. h10", "3"),
        ("15x15: 1. h8 2. i9 4. h9", "4"),
        ("15x15: 1. h8 i9 g7 2. h9", "2"),
        ("15x15: 1. h8 i9 2… i8", "2"),
        ("15x15: 1… i9 2. h9", "1"),
        ("15x15: 5. h8 i9", "5"),
        ("15x15: 1. h8 i9 19 h9", "19"),
        ("1. b2 a1\n1. c3 a3", "1"),
        ("1. b2 a1 1-0 1. c3 a3", "1"),
    ] {
        assert_eq!(refusal(text), Refusal::WrongNumber(number.into()), "{text}");
    }
}

#[test]
fn a_word_that_would_change_the_game_is_named() {
    for (text, message) in [
        ("15x15: h8 i9 19 h9 i8", "move 3: \"19\" is not a cell such as b2"),
        ("15x15: h8 i9 2 h9", "move 3: \"2\" is not a cell such as b2"),
        ("15x15 X: h8 i8 j8 O: a1", "move 2: i8 is listed for X, but it is O's turn"),
        ("O: b2 X: a1", "move 1: b2 is listed for O, but it is X's turn"),
        ("15x15: 1. h8 i9 2. h9 i8 3. h10 i7 4. h9", "move 4: h9 is already taken"),
        ("1. b2 a1 2. c3 c", "move 2: \"c\" is not a cell such as b2"),
        ("1. a1 b1 2. a2 b2 3. a3 c3", "move 3: the game is already over before c3"),
        ("1. b2 b2 2. c3", "move 1: b2 is already taken"),
        ("1. A1, <img>", "move 2: \"img\" is not a cell such as b2"),
        ("1. b2 2. a1 3. b2", "move 3: b2 is already taken"),
        ("b2 a1 (a2) c3", "move 3: \"(a2)\" is not a cell such as b2"),
        ("b2 a1 c =", "move 3: \"c\" is not a cell such as b2"),
        ("b2 a1 # oops c3", "move 3: \"oops\" is not a cell such as b2"),
        ("b2 a1 mood=good c3", "moves is given twice"),
        ("board=3x3&moves%3Db2", "\"moves\" is not a cell such as b2"),
        ("1. b2 a1 2. c3 a3 oops", "move 2: \"oops\" is not a cell such as b2"),
        ("moves=b2&a1", "moves is given twice"),
        ("game b2 a1 win=3", "\"game\" is not a cell such as b2"),
        ("Gomoku 15x15 moves=a1b1", "\"gomoku\" is not a cell such as b2"),
        ("x=b2 o=a1", "x must be human, beginner, easy, medium, hard, best or buddy, not \"b2\""),
        ("move=a1b1", "\"move\" is not a key such as board or moves"),
        ("size=15x15", "\"size\" is not a key such as board or moves"),
        ("https://e.org/#board=15x15&moves=i1\n0h9", "move 2: \"0h9\" is not a cell such as b2"),
    ] {
        assert_eq!(text.parse::<Game>().expect_err(text).to_string(), message, "{text}");
    }
}

#[test]
fn moves_typed_beside_a_setting_take_the_given_board() {
    let gomoku = game("board=15x15").ruleset();
    for (text, full) in [
        ("rule=exact h8 i9", "board=15x15&win=5&rule=exact&moves=h8i9"),
        ("h8 i9, win=4", "board=15x15&win=4&moves=h8i9"),
        ("rule=exact Moves: h8", "board=15x15&win=5&rule=exact&moves=h8"),
        ("o=hard 1. h8 i9", "board=15x15&win=5&moves=h8i9&o=hard"),
        ("b2 a1 =", "board=15x15&win=5&moves=b2a1"),
        ("rule=exact 9x9 b2", "board=9x9&win=5&rule=exact&moves=b2"),
        ("rule=exact&moves=b2", "board=3x3&win=3&rule=exact&moves=b2"),
    ] {
        assert_eq!(Link::read(text, gomoku).expect(text).to_string(), full);
    }
}

#[test]
fn text_with_no_game_or_no_end_is_refused() {
    for text in ["#utm_source=x", "https://example.org/#", "?!"] {
        assert_eq!(refusal(text), Refusal::NoGame, "{text}");
    }
    for end in
        ["&", "&am", "&m", "&mov", "&moves", "&rul", "&moves=h8&o", "&moves=h8&puz", "&moves=h8…"]
    {
        let text = format!("https://example.org/#board=15x15&win=5{end} your turn");
        assert_eq!(refusal(&text), Refusal::CutOff, "{text}");
    }
}

#[test]
fn a_link_with_an_identity_is_refused_wherever_it_is_cut() {
    let text = link_from("Ann%20B");
    for length in "gid=G7".len()..text.len() {
        assert_eq!(refusal(&text[..length]), Refusal::CutOff, "{}", &text[..length]);
        assert_eq!(link_value(&text[..length], "gid"), Ok(Some("g7".into())));
    }
}

#[test]
fn a_name_keeps_its_case_and_never_alters_the_game() {
    for name in ["Ann B", "h8 i9", "x moves=c3", "win: 4", "15x15", "#", "a#b", "Zoë’s", "http://a"]
    {
        for written in [name.to_owned(), utf8_percent_encode(name, NON_ALPHANUMERIC).to_string()] {
            for before in ["", "#", "Your move! https://example.org/?name=no#"] {
                let text = format!("{before}{}", link_from(&written));
                assert_eq!(game(&text), game("moves=b2a1"), "{text}");
                assert_eq!(link_name(&text).as_deref(), Some(name), "{text}");
            }
        }
    }
    assert_eq!(link_name("moves=b2"), None);
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_encoded_name_is_read_back(name in "(moves=|&|#|%23|h8| |\\PC){0,8}") {
        let text = link_from(&utf8_percent_encode(&name, NON_ALPHANUMERIC).to_string());
        prop_assert_eq!(game(&text), game("moves=b2a1"));
        prop_assert_eq!(link_name(&text), Some(name));
    }

    #[test]
    fn a_games_marks_never_change_it(
        played in any_game(),
        marks in prop::collection::vec("( ?(!|\\?|=|#|\\+-|±))?", 400),
        per_number in 1..=2usize,
        result in "( 1-0| 0:1| ½-½)?",
    ) {
        prop_assume!(!played.moves().is_empty());
        let mut text = Game::new(played.ruleset()).to_string().replace('&', " ");
        for (index, (cell, mark)) in played.moves().iter().zip(marks).enumerate() {
            if index % per_number == 0 {
                text += &format!(" {}.", index / per_number + 1);
            }
            text += &format!(" {cell}{mark}");
        }
        prop_assert_eq!(game(&(text + &result)), played);
    }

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

#[test]
fn reads_a_set_up() {
    for (text, full) in [
        ("setx=a1b1&seto=c3&moves=b2", "setx=a1b1&seto=c3&turn=o&moves=b2"),
        ("SetX: a1, b1 SetO: c3 Turn: X", "setx=a1b1&seto=c3&turn=x"),
        ("seto=c3&setx=", "seto=c3&turn=x"),
        ("turn=o&moves=b2", "turn=o&moves=b2"),
    ] {
        assert_eq!(game(text).to_string(), format!("board=3x3&win=3&{full}"));
    }
    for (text, cause) in [
        ("setx=a1&seto=a1", "marks a1 twice"),
        ("setx=d1", "off the 3x3 board"),
        ("setx=a1b1c1", "X has won already"),
        ("setx=a1b", "\"b\" is not a cell"),
        ("setx=a1&moves=a1", "already taken"),
        ("turn=z", "x or o"),
        ("rule=gravity&setx=a1", "cannot be set up"),
        ("setx=a1&set", "cut off"),
    ] {
        let message = text.parse::<Game>().expect_err(text).to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn opens_a_gomoku_calculator_link() {
    let expected = game("board=15x15&moves=h8h7i7");
    for text in ["https://www.gomocalc.com/#/h8h7i7", "See gomocalc.com/#/h8h7i7 and reply"] {
        assert_eq!(game(text), expected);
        assert_eq!(Link::read(text, Ruleset::CLASSIC).unwrap().game, expected);
    }
}

#[test]
fn a_line_of_a_bdt_database_is_no_game() {
    for text in [",=[,,,88,,,]", ",=[,,,8887A8,,,]", "2001,Cup=[Ann,Bob,+,8887,,,]"] {
        assert_eq!(refusal(text), Refusal::NoGame);
    }
}

#[test]
fn another_sites_link_is_called_that() {
    for end in ["", "board?mvs=77868897", "#a=b&c", "#/game/7786", "p/?g=gm12#22"] {
        assert_eq!(refusal(&format!("See https://example.org/{end}")), Refusal::OtherSite, "{end}");
    }
}

#[test]
fn moves_that_name_the_size_of_the_board_in_use_keep_its_rule() {
    let renju = game("rule=renju").ruleset();
    let refused = Link::read("15×15: h8 a1 i8 a3 g9 a5 g10 a7 g8", renju).unwrap_err();
    assert!(refused.to_string().starts_with("move 9: g8 is forbidden"), "{refused}");
    for (text, full) in
        [("9x9: e5", "board=9x9&moves=e5"), ("board=15x15&moves=h8", "board=15x15&moves=h8")]
    {
        assert_eq!(Link::read(text, renju).unwrap().game, game(full));
    }
}

#[test]
fn gravity_is_read_by_its_columns() {
    let gravity = game("rule=gravity").ruleset();
    for text in ["4453", "4 4 5 3", "4,4,5,3", "7x6: 4453", "rule=gravity&moves=4453", "４４５３"]
    {
        assert_eq!(
            Link::read(text, gravity).expect(text).game,
            game("rule=gravity&moves=d1d2e1c1")
        );
    }
    for (text, cause) in
        [("448", "move 3: \"8\""), ("40", "move 2: \"0\""), ("1111111", "move 7"), ("4-4-1-1", "")]
    {
        assert!(Link::read(text, gravity).unwrap_err().to_string().starts_with(cause), "{text}");
    }
}

#[test]
fn a_result_that_the_board_does_not_show_ends_the_game_early() {
    for (text, early_end) in [
        ("1. b2 a1 1-0", Some(EarlyEnd::Resigned(Player::O))),
        ("b2 a1 ½–½", Some(EarlyEnd::Agreed)),
        ("moves=b2&result=0-1&ending=time", Some(EarlyEnd::OutOfTime(Player::X))),
        ("a1 b1 a2 b2 a3 1-0", None),
        ("b2 *", None),
    ] {
        let link = Link::read(text, Ruleset::CLASSIC).unwrap();
        assert_eq!(link.early_end, early_end, "{text}");
        assert_eq!(Link::read(&link.to_string(), Ruleset::CLASSIC), Ok(link));
    }
}
