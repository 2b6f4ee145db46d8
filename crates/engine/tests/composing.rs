//! New puzzles and the daily ones, checked on the rules alone.

use crate::puzzle_proofs::{
    claim, compose, move_loses_within, move_wins_within, open, wins_by_fours, wins_within,
};
use noughts_engine::{Engine, coach};
use noughts_protocol::{
    Answer, Daily, DailySize, Day, Goal, Puzzle, PuzzleKind, Question, puzzle_home,
};
use noughts_rules::{Game, Ruleset, Variant};
use noughts_testkit::{classic_positions, game};
use std::{cell::Cell, collections::HashSet};

const GOMOKUS: [&str; 3] = ["board=15x15", "board=15x15&rule=exact", "rule=renju"];
const SMALL_GAMES: [&str; 6] = [
    "board=5x5&win=4",
    "board=5x5&win=4&rule=exact",
    "rule=gravity",
    "rule=ultimate",
    "rule=vanishing",
    "rule=misere",
];

/// Every release must give these on these days: players compare them.
const DAILIES: [(Day, DailySize, &str); 4] = [
    (20810, DailySize::Small, "board=3x3&win=3&moves=b2b3a1c3c2b1&puzzle=1"),
    (20811, DailySize::Small, "board=3x3&win=3&moves=b3a3a2a1c3&puzzle=2"),
    (20812, DailySize::Big, "board=9x9&win=5&moves=f5d5e4g6f4d4d6f7e6e8h5b5&puzzle=3"),
    (
        20915,
        DailySize::Big,
        "board=15x15&win=5&moves=h8h9g8g10f8e8i8j8f9e10f10f11i7g12i6g9h7j5f7f6j9e12d13g6g11g5h13g7h12&puzzle=4",
    ),
];

/// The answer, and how often the clock was read. Each reading finds it a minute later.
fn ask(question: &Question) -> (Answer, u32) {
    let readings = Cell::new(0);
    let clock = || f64::from(readings.replace(readings.get() + 1)) * 60_000.0;
    (coach::answer(&mut Engine::new(1 << 20), question, &clock).unwrap(), readings.get())
}

fn daily(day: Day, size: DailySize) -> Puzzle {
    let asked = Daily { day, size };
    let (Answer::Puzzle(Ok((puzzle, named))), _) = ask(&Question::Daily(asked)) else { panic!() };
    assert_eq!(named, Some(asked));
    puzzle
}

#[test]
fn every_offered_kind_is_composed_in_the_game_and_its_link_opens_it() {
    for board in GOMOKUS.into_iter().chain(SMALL_GAMES) {
        let home = game(board).ruleset();
        for kind in PuzzleKind::offered(home) {
            let puzzle = compose(board, kind, 1, &[]);
            assert_eq!(puzzle.kind(), kind);
            assert_eq!(puzzle.game.history(), puzzle.game.moves(), "{puzzle} can be redone");
            assert_eq!(puzzle.game.ruleset().variant(), home.variant());
            assert!(puzzle.game.ruleset() == home || home.variant() == Variant::Misere);
            assert_eq!(open(&puzzle.to_string()), Ok(puzzle));
        }
    }
}

#[test]
fn a_win_has_its_length_and_at_most_two_solutions() {
    let small = SMALL_GAMES.into_iter().flat_map(|board| (1..=3).map(move |moves| (board, moves)));
    for (board, moves) in small.chain(GOMOKUS.map(|board| (board, 2))) {
        let puzzle = compose(board, PuzzleKind::Win(moves), 2, &[]);
        let position = puzzle.game.position();
        let solves = |&point: &_| move_wins_within(position, point, moves);
        assert!((1..=2).contains(&position.legal_moves().filter(solves).count()), "{puzzle}");
        assert!(!wins_within(position, moves - 1), "{puzzle}");
    }
}

#[test]
fn exactly_one_move_stops_them() {
    let mut deeper = 0;
    for board in SMALL_GAMES.into_iter().chain(["board=3x3", "board=7x7&rule=renju"]) {
        for seed in 0..2 {
            let puzzle = compose(board, PuzzleKind::Stop, seed, &[]);
            let position = puzzle.game.position();
            let loses = |point| (1..=3).any(|moves| move_loses_within(position, point, moves));
            let holding = position.legal_moves().filter(|&point| !loses(point)).collect();
            assert_eq!(puzzle.goal, Goal::Stop(holding), "{puzzle}");
            let safe = position.legal_moves().filter(|&point| !position.loses_at_once(point));
            deeper += usize::from(safe.count() > 1);
        }
    }
    assert!(deeper >= 4, "only {deeper} are more than a bare block");
}

#[test]
fn wins_by_fours_vary_in_length_and_have_no_quicker_way() {
    let mut lengths = HashSet::new();
    for (board, seed) in GOMOKUS.into_iter().cycle().zip(0..9) {
        let puzzle = compose(board, PuzzleKind::Fours, seed, &[]);
        let position = puzzle.game.position();
        assert!((3..=10).contains(&puzzle.moves), "{puzzle}");
        // The plain search is too slow for the longest, which the test of hints plays out.
        assert!(puzzle.moves > 6 || wins_by_fours(position, puzzle.moves), "{puzzle}");
        assert!(!wins_by_fours(position, puzzle.moves.min(5) - 1), "{puzzle}");
        lengths.insert(puzzle.moves);
    }
    assert!(lengths.len() >= 4, "{lengths:?}");
}

#[test]
fn classic_has_its_easiest_puzzles_on_three_by_three_and_its_longest_on_larger_boards() {
    let sides = |kind| -> HashSet<usize> {
        (0..12).map(|seed| compose("board=3x3", kind, seed, &[]).game.ruleset().width()).collect()
    };
    assert_eq!(sides(PuzzleKind::Win(1)), HashSet::from([3]));
    assert_eq!(sides(PuzzleKind::Stop), HashSet::from([3]));
    assert_eq!(sides(PuzzleKind::Win(4)), HashSet::from([6, 7, 9, 15]));
}

#[test]
fn the_same_seed_gives_another_puzzle_once_the_first_is_seen() {
    for board in ["board=3x3", "board=15x15", "rule=vanishing", "rule=gravity"] {
        let mut seen = Vec::new();
        for _ in 0..5 {
            let fingerprint = compose(board, PuzzleKind::Win(2), 0, &seen).fingerprint();
            assert!(!seen.contains(&fingerprint), "{board}");
            seen.push(fingerprint);
        }
    }
}

#[test]
fn the_last_new_puzzle_is_found_and_then_the_oldest_returns() {
    let kind = PuzzleKind::Win(1);
    let [last, oldest] = [1, 2].map(|seed| compose("board=3x3", kind, seed, &[]).fingerprint());
    let all = classic_positions().into_iter().map(|game| Puzzle::win(game, 1).fingerprint());
    let others = all.filter(|other| ![last, oldest].contains(other));
    let mut seen: Vec<u64> = [oldest].into_iter().chain(others).collect();
    assert_eq!(compose("board=3x3", kind, 3, &seen).fingerprint(), last);
    seen.push(last);
    assert_eq!(compose("board=3x3", kind, 4, &seen).fingerprint(), oldest);
}

#[test]
fn classic_goes_on_to_larger_boards_when_three_by_three_has_no_more() {
    let all = classic_positions().into_iter().map(|game| Puzzle::win(game, 2).fingerprint());
    let seen: Vec<u64> = all.collect();
    for seed in 0..8 {
        assert_ne!(compose("board=3x3", PuzzleKind::Win(2), seed, &seen).game.ruleset().width(), 3);
    }
}

#[test]
fn a_board_without_puzzles_of_a_kind_borrows_the_nearest() {
    for (board, home) in [
        ("board=20x20&win=5&rule=misere", "rule=misere"),
        ("board=20x20&win=8&rule=gravity", "rule=gravity"),
        ("board=5x5&win=5&rule=renju", "board=7x7&rule=renju"),
        ("board=10x7&win=5", "board=10x7&win=5"),
    ] {
        assert_eq!(puzzle_home(game(board).ruleset()), game(home).ruleset());
        let puzzle = compose(board, PuzzleKind::Win(1), 0, &[]);
        assert_eq!(puzzle.game.ruleset(), game(home).ruleset());
    }
    assert_eq!(compose("board=9x9", PuzzleKind::Fours, 0, &[]).game.ruleset(), Ruleset::GOMOKU);
}

#[test]
fn every_home_is_its_own_home() {
    let sides = Ruleset::SIDES.flat_map(|width| Ruleset::SIDES.map(move |height| (width, height)));
    for ((width, height), length) in sides.flat_map(|at| Ruleset::LENGTHS.map(move |n| (at, n))) {
        for &variant in Variant::ALL {
            let Ok(home) = Ruleset::new(width, height, length, variant).map(puzzle_home) else {
                continue;
            };
            assert_eq!(puzzle_home(home), home, "{}", Game::new(home));
        }
    }
}

#[test]
fn a_fingerprint_is_what_devices_have_stored() {
    assert_eq!(claim("moves=a1b1a2b2&puzzle=1").fingerprint(), 0x9783_76c2_29cd_b2ef);
    assert_eq!(claim("moves=a2b2a1b1&puzzle=1").fingerprint(), 0x9783_76c2_29cd_b2ef);
}

#[test]
fn daily_puzzles_stay_as_released_whatever_the_clock_says() {
    let found = DAILIES.map(|(day, size, _)| daily(day, size).to_string());
    assert_eq!(found, DAILIES.map(|(.., text)| text));
}

#[test]
fn dailies_are_small_and_big_and_do_not_repeat_in_a_month() {
    let mut seen = HashSet::new();
    for day in 20_820..20_852 {
        let [small, big] = DailySize::BOTH.map(|size| daily(day, size));
        assert!(small.game.ruleset() == Ruleset::CLASSIC && small.moves <= 2, "{small}");
        assert!(big.game.ruleset().width() >= 9 && (3..=4).contains(&big.moves), "{big}");
        assert!(seen.insert(small.fingerprint()) && seen.insert(big.fingerprint()));
    }
}

#[test]
fn a_link_to_todays_puzzle_is_the_daily_one() {
    let which = |puzzle: &Puzzle, today| match ask(&Question::Verify(puzzle.clone(), today)).0 {
        Answer::Puzzle(Ok((_, daily))) => daily,
        other => panic!("{other:?}"),
    };
    for (day, size, text) in DAILIES {
        let puzzle = claim(text);
        assert_eq!(which(&puzzle, day), Some(Daily { day, size }));
        assert_eq!((which(&puzzle, day + 1), which(&puzzle, day + 4)), (None, None));
        let (mut moves, mut reordered) = (puzzle.game.moves().to_vec(), puzzle.game.start());
        moves.swap(0, 2);
        moves.into_iter().for_each(|point| reordered.play(point).unwrap());
        assert_eq!(which(&Puzzle { game: reordered, ..puzzle }, day), Some(Daily { day, size }));
    }
}

#[test]
fn a_link_to_another_board_is_checked_without_composing_a_daily_puzzle() {
    let other = claim("board=7x7&win=4&moves=d3d4e4e3d5c2f5g6c5e5b4c6c3&puzzle=4");
    let readings = |day| ask(&Question::Verify(other.clone(), day)).1;
    assert_eq!(readings(20_915), readings(20_916));
}

#[test]
fn long_work_keeps_reading_the_clock() {
    let opening = Puzzle::win(game("board=20x20&win=4"), 5);
    for (question, least) in [
        (Question::Daily(Daily { day: 20_915, size: DailySize::Big }), 20),
        (Question::Verify(claim("board=20x20&moves=j10a1k11a20&puzzle=4"), 0), 5),
        (Question::Defend(opening, game("board=20x20&win=4&moves=j10")), 5),
    ] {
        let readings = ask(&question).1;
        assert!(readings >= least, "{readings} readings");
    }
}
