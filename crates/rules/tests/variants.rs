//! The rules of each game, and what holds for every game in the list.

use noughts_rules::{
    Boards, Game, KeyOrder, Line, MoveError, Outcome, Player, Point, Ruleset, RulesetError, Size,
    Variant, text::Link,
};
use noughts_testkit::{after, cell, game, random_game, seeded};
use proptest::{prelude::*, sample::select};

fn any_variant_game() -> impl Strategy<Value = Game> {
    let size = (3..=12usize, 3..=12usize, 3..=6usize).prop_map(|(width, height, length)| Size {
        width,
        height,
        length: length.min(width.max(height)),
    });
    (select(Variant::ALL), size, 0..100usize, any::<u64>()).prop_map(
        |(variant, size, moves, seed)| {
            let own = || Ruleset::of(variant, variant.boards().own().unwrap()).unwrap();
            random_game(Ruleset::of(variant, size).unwrap_or_else(|_| own()), moves, seed)
        },
    )
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn undo_restores_every_position_and_redo_returns(whole in any_variant_game()) {
        let mut replayed = vec![Game::new(whole.ruleset())];
        for &point in whole.moves() {
            replayed.push(after(replayed.last().unwrap(), point));
        }
        let mut game = whole.clone();
        for earlier in replayed.iter().rev().skip(1) {
            game.undo().unwrap();
            prop_assert_eq!(game.position(), earlier.position());
        }
        while game.redo().is_some() {}
        prop_assert_eq!(game, whole);
    }

    #[test]
    fn text_and_saves_round_trip(game in any_variant_game(), undone in 0..5usize) {
        prop_assert_eq!(&game.to_string().parse::<Game>().unwrap(), &game);
        let game = game.at(game.moves().len().saturating_sub(undone));
        let saved = serde_json::to_string(&game).unwrap();
        prop_assert_eq!(serde_json::from_str::<Game>(&saved).unwrap(), game);
    }

    #[test]
    fn exactly_the_legal_moves_are_taken_and_a_refusal_changes_nothing(game in any_variant_game()) {
        let legal: Vec<Point> = game.position().legal_moves().collect();
        prop_assert_eq!(legal.is_empty(), game.position().outcome().is_some());
        for point in game.ruleset().points() {
            let mut tried = game.clone();
            prop_assert_eq!(tried.play(point).is_ok(), legal.contains(&point));
            prop_assert_eq!(tried == game, !legal.contains(&point));
        }
    }

    #[test]
    fn a_win_shows_its_line_and_a_dead_game_is_drawn(game in any_variant_game()) {
        let is_won = matches!(game.position().outcome(), Some(Outcome::Won(_)));
        prop_assert_eq!(game.winning_lines().is_empty(), !is_won);
        let mover = game.position().to_play().other();
        for point in game.winning_lines().into_iter().flat_map(Line::points) {
            prop_assert_eq!(game.position().mark(point), Some(mover));
        }
        prop_assert!(!is_won || (0..game.moves().len()).all(|moves| !game.at(moves).position().is_dead()));
    }
}

#[test]
fn results_and_legal_moves_agree_with_the_reference() {
    for (game, row) in noughts_testkit::reference_rows("variant-games.jsonl").unwrap_or_default() {
        let result = match game.position().outcome().unwrap() {
            Outcome::Won(side) => side.key(),
            Outcome::Draw => "draw",
        };
        assert_eq!(row["result"], result, "{game}");
        let earlier = game.at(row["after"].as_u64().unwrap() as usize);
        let mut legal: Vec<_> = earlier.position().legal_moves().map(|at| at.to_string()).collect();
        let mut expected: Vec<String> = serde_json::from_value(row["legal"].clone()).unwrap();
        legal.sort();
        expected.sort();
        assert_eq!(legal, expected, "{earlier}");
    }
}

#[test]
fn ultimate_has_the_known_numbers_of_lines_of_play() {
    fn count(position: &noughts_rules::Position, depth: usize) -> usize {
        let deeper = |point| count(&position.after(point).unwrap(), depth - 1);
        if depth == 0 { 1 } else { position.legal_moves().map(deeper).sum() }
    }
    let counts = [1, 2, 3, 4, 5].map(|depth| count(game("rule=ultimate").position(), depth));
    assert_eq!(counts, [81, 720, 6_336, 55_080, 473_256]);
}

#[test]
fn a_refused_move_names_its_cause() {
    type Cause = fn(Point) -> MoveError;
    let cases: [(&str, &str, Cause); 6] = [
        ("rule=gravity&moves=d1", "d3", MoveError::Floating),
        ("rule=gravity&moves=d1", "d1", MoveError::Taken),
        ("rule=gravity&moves=d1d2d3d4d5d6", "d6", MoveError::ColumnFull),
        ("rule=ultimate&moves=e5", "a1", MoveError::WrongBoard),
        ("rule=ultimate&moves=e4e2e6e8e5", "d4", MoveError::ClosedBoard),
        ("rule=vanishing&moves=a3b3b2c1a1a2", "a3", MoveError::Taken),
    ];
    for (text, name, cause) in cases {
        assert_eq!(game(text).play(cell(name)), Err(cause(cell(name))), "{text}");
    }
}

#[test]
fn a_vanishing_mark_goes_before_lines_are_checked() {
    let before = game("rule=vanishing&moves=a1a3b1b3c2a2");
    assert_eq!(before.position().next_to_go(), Some(cell("a1")));
    let next = after(&before, cell("c1"));
    assert_eq!((next.position().mark(cell("a1")), next.position().outcome()), (None, None));
}

#[test]
fn vanishing_is_drawn_after_sixty_moves() {
    let mut game = game(&format!("rule=vanishing&moves={}", "a1b1c1a2c2b3a3".repeat(8)));
    for name in ["a1", "b1", "c1", "a2"] {
        assert_eq!(game.position().outcome(), None);
        game.play(cell(name)).unwrap();
    }
    assert_eq!((game.moves().len(), game.position().outcome()), (60, Some(Outcome::Draw)));
}

#[test]
fn ultimate_is_won_by_three_boards() {
    let won = game("rule=ultimate&moves=e4e2e6e8e5d1b2f3g8a4b1c6h9f9g7c3g9a9a8b5b3");
    assert_eq!(won.position().outcome(), Some(Outcome::Won(Player::X)));
    assert_eq!(won.winning_lines().len(), 3);
    assert_eq!(won.bands()[0].ends(), (cell("b2"), cell("h8")));
}

#[test]
fn each_game_has_its_own_default_board() {
    for (text, written) in [
        ("rule=gravity", "board=7x6&win=4&rule=gravity"),
        ("rule=gravity&board=9x9", "board=9x9&win=4&rule=gravity"),
        ("rule=gravity&board=3x3", "board=3x3&win=3&rule=gravity"),
        ("rule=gravity&win=5", "board=7x6&win=5&rule=gravity"),
        ("Rule=Ultimate&board=9x9", "board=9x9&win=3&rule=ultimate"),
        ("rule=vanishing", "board=3x3&win=3&rule=vanishing"),
    ] {
        assert_eq!(game(text).to_string(), written);
    }
    let pasted = |text: &str| Link::read(text, game("rule=gravity&board=9x6").ruleset()).unwrap();
    assert_eq!(pasted("i1 i2").game.to_string(), "board=9x6&win=4&rule=gravity&moves=i1i2");
    assert_eq!(pasted("rule=ultimate e5").game, game("rule=ultimate&moves=e5"));
}

#[test]
fn a_game_with_one_board_refuses_any_other() {
    for &variant in Variant::ALL {
        let Boards::Only(own) = variant.boards() else { continue };
        let other = Ruleset::of(variant, Size { width: own.width + 1, ..own });
        assert_eq!(other, Err(RulesetError::OwnBoardOnly(variant)));
    }
    let refusal = "rule=ultimate&board=3x3".parse::<Game>().unwrap_err();
    assert_eq!(refusal.to_string(), "ultimate is played only on 9x9, with 3 to win");
}

#[test]
fn digits_stand_for_columns_or_for_the_lit_board() {
    let pressed = |text: &str, digit| game(text).position().cell_of_digit(KeyOrder::Numpad, digit);
    assert_eq!(pressed("rule=gravity&moves=d1", 4), Some(cell("d2")));
    assert_eq!(pressed("rule=gravity", 8), None);
    assert_eq!(pressed("rule=ultimate&moves=f6", 7), Some(cell("g9")));
    assert_eq!(pressed("rule=ultimate", 7), None);
}

#[test]
fn misere_is_lost_by_a_line_of_the_length_or_longer() {
    for text in ["rule=Misère&moves=a1a2b1b2c1", "board=5x5&win=3&rule=misere&moves=a1a5b1c5d1e5c1"]
    {
        assert_eq!(game(text).position().outcome(), Some(Outcome::Won(Player::O)), "{text}");
        assert!(game(text).is_lost_by_line());
    }
}
