//! The gravity player, against a plain minimax and the reference data.

use fastrand::Rng;
use noughts_engine::{Analysis, Budget, Searcher, gravity::Gravity};
use noughts_rules::{Game, Point, Value};
use noughts_testkit::{after, cell, endgame, game, minimax::Minimax, reference_rows};
use std::collections::HashSet;

const BYTES: usize = 1 << 22;
/// Odd and even sides, short and long lines, and boards that use every bit.
const BOARDS: [&str; 12] = [
    "3x3&win=3",
    "4x4&win=3",
    "4x4&win=4",
    "5x4&win=4",
    "5x5&win=4",
    "6x5&win=4",
    "7x6&win=4",
    "7x6&win=5",
    "8x7&win=4",
    "9x6&win=5",
    "16x3&win=4",
    "3x20&win=8",
];

fn empty(board: &str) -> Game {
    game(&format!("rule=gravity&board={board}"))
}

fn played(moves: &str) -> Game {
    game(&format!("rule=gravity&moves={moves}"))
}

fn best(player: &mut Gravity, game: &Game, excluded: &[Point], nodes: u64) -> Option<Analysis> {
    let mut budget = Budget::work(nodes);
    let analysis = player.best(game.position(), excluded, &mut Rng::with_seed(1), &mut budget);
    assert!(budget.nodes() <= nodes);
    analysis
}

/// Late positions, with the board changing from each to the next.
fn late_positions(seeds: u64) -> Vec<Game> {
    let late = |seed| {
        let free = 1 + seed as usize % 13;
        BOARDS.iter().filter_map(move |board| endgame(empty(board).ruleset(), free, seed))
    };
    let games: Vec<Game> = (0..seeds).flat_map(late).collect();
    assert!(games.len() as u64 > 6 * seeds, "only {} positions", games.len());
    games
}

#[test]
fn it_accepts_only_gravity_boards_that_fit() {
    assert!(BOARDS.iter().all(|board| Gravity::accepts(empty(board).ruleset())));
    assert!(!Gravity::accepts(empty("8x8&win=4").ruleset()));
    assert!(!Gravity::accepts(game("board=7x6&win=4").ruleset()));
}

#[test]
fn one_player_solves_every_board_as_minimax_does_whatever_its_memory() {
    let mut players = [0, 1000, BYTES].map(Gravity::new);
    for game in late_positions(39) {
        let verdict = Minimax::default().of(&game);
        for player in &mut players {
            let solution = player.solve(game.position(), &mut Budget::work(u64::MAX));
            assert_eq!(solution, Some(verdict), "{game}");
        }
    }
}

#[test]
fn whole_games_on_small_boards_are_solved_with_one_table() {
    for board in ["4x4&win=3", "4x4&win=4", "5x3&win=3", "3x5&win=3", "4x3&win=3"] {
        let (mut player, mut minimax) = (Gravity::new(BYTES), Minimax::default());
        let mut rng = Rng::with_seed(7);
        for _ in 0..100 {
            let mut game = empty(board);
            while game.position().outcome().is_none() {
                let solution = player.solve(game.position(), &mut Budget::work(u64::MAX));
                assert_eq!(solution, Some(minimax.of(&game)), "{game}");
                let moves: Vec<Point> = game.position().legal_moves().collect();
                game = after(&game, rng.choice(moves).unwrap());
            }
        }
    }
}

#[test]
fn excluding_each_choice_in_turn_ranks_the_moves_as_minimax_does() {
    let mut player = Gravity::new(BYTES);
    for game in late_positions(13) {
        let (mut minimax, mut excluded) = (Minimax::default(), Vec::new());
        let mut ranks = Vec::new();
        while let Some(analysis) = best(&mut player, &game, &excluded, u64::MAX) {
            assert!(!excluded.contains(&analysis.choice), "{game}");
            let (value, plies) = minimax.of_move(&game, analysis.choice);
            assert_eq!(
                (analysis.value, analysis.plies.unwrap_or(0)),
                (Some(value), plies),
                "{game}"
            );
            ranks.push((value, i32::from(plies) * if value == Value::Win { -1 } else { 1 }));
            excluded.push(analysis.choice);
        }
        assert!(ranks.iter().rev().is_sorted(), "{game}");
        assert_eq!(excluded.len(), game.position().legal_moves().count(), "{game}");
    }
}

#[test]
fn whatever_is_claimed_on_a_short_budget_is_true() {
    for game in late_positions(13) {
        let mut minimax = Minimax::default();
        for nodes in [0, 3, 10, 30, 100] {
            let analysis = best(&mut Gravity::new(BYTES), &game, &[], nodes).unwrap();
            let (kept, _) = minimax.of_move(&game, analysis.choice);
            let (value, plies) = minimax.of(&game);
            assert!(analysis.value.is_none_or(|claim| claim == value && claim == kept), "{game}");
            assert!(analysis.plies.is_none_or(|most| most >= plies), "{game}");
        }
    }
}

#[test]
fn the_quick_reference_sets_are_solved_exactly() {
    let Some(rows) = reference_rows("gravity-values.jsonl") else { return };
    let mut player = Gravity::new(BYTES);
    for (game, row) in rows.iter().filter(|(_, row)| row["set"] != "L1_R2" && row["set"] != "L1_R3")
    {
        let (value, plies) = player.solve(game.position(), &mut Budget::work(500_000)).unwrap();
        assert_eq!(row["value"], value.key(), "{game}");
        if value != Value::Draw {
            let winners_marks = (game.moves().len() + usize::from(plies)).div_ceil(2);
            assert_eq!(row["score"].as_i64().unwrap().abs(), 22 - winners_marks as i64, "{game}");
        }
        assert_eq!(best(&mut player, game, &[], 500_000).unwrap().value, Some(value), "{game}");
    }
}

#[test]
fn a_spent_budget_still_wins_and_blocks() {
    let mut player = Gravity::new(BYTES);
    player.close_book();
    let win = best(&mut player, &played("a1b1a2b2a3b3"), &[], 0).unwrap();
    assert_eq!((win.choice, win.value, win.plies), (cell("a4"), Some(Value::Win), Some(1)));
    let block = best(&mut player, &played("a1b1a2b2a3"), &[], 0).unwrap();
    assert_eq!((block.choice, block.value), (cell("a4"), None));
    let lost = best(&mut player, &played("c1c2d1d2e1"), &[], 0).unwrap();
    assert!([cell("b1"), cell("f1")].contains(&lost.choice));
    assert_eq!(player.solve(played("d1").position(), &mut Budget::work(0)), None);
    assert_eq!(best(&mut player, &played("a1b1a2b2a3b3a4"), &[], 0), None);
}

#[test]
fn without_its_book_it_opens_in_the_centre_and_claims_nothing() {
    let mut player = Gravity::new(BYTES);
    player.close_book();
    let analysis = best(&mut player, &empty("7x6&win=4"), &[], 300_000).unwrap();
    assert_eq!((analysis.choice, analysis.value, analysis.plies), (cell("d1"), None, None));
}

#[test]
fn equal_wins_vary_with_the_seed() {
    let (game, mut player) = (played("c1c2d1d2"), Gravity::new(BYTES));
    let choose = |seed| {
        let (mut rng, mut budget) = (Rng::with_seed(seed), Budget::work(100_000));
        player.best(game.position(), &[], &mut rng, &mut budget).unwrap().choice
    };
    assert_eq!((0..20).map(choose).collect::<HashSet<_>>(), [cell("b1"), cell("e1")].into());
}
