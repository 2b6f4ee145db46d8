//! Ultimate tic-tac-toe against the alpha-beta searcher of the crate ai-ultimate-tictactoe, at
//! equal time a move.

use ai_ultimate_tictactoe as peer;
use fastrand::Rng;
use noughts_engine::{Budget, Searcher, coach, ultimate::Ultimate};
use noughts_lab::{clock, on_all_cores, summary};
use noughts_rules::{Game, Player, Point};
use rayon::prelude::*;

const OPENING_PLIES: usize = 4;
/// In the page's worker, `Engine` gives a searcher this much memory.
const MEMORY: usize = coach::TABLE_BYTES / 2;

/// Plays `games` games at `ms` a move. Each random opening is played with both colours.
pub fn run(games: usize, ms: f64) {
    let played: Vec<_> = on_all_cores(games).map(|index| play(index, ms)).collect();
    let results: Vec<_> = played.iter().map(|game| game.0).collect();
    let [ours, theirs] = [0, 1].map(|side| {
        let times: Vec<f64> = played.iter().flat_map(|game| &game.1[side]).copied().collect();
        times.iter().sum::<f64>() / times.len() as f64
    });
    println!("Ultimate against alpha-beta, {ms} ms a move: {}", summary(&results));
    println!("Mean time a move: ours {ours:.1} ms, theirs {theirs:.1} ms");
}

/// Returns our result, and the time of each of our moves and each of theirs.
fn play(index: usize, ms: f64) -> (noughts_rules::Value, [Vec<f64>; 2]) {
    let us = [Player::X, Player::O][index % 2];
    let mut rng = Rng::with_seed(index as u64 / 2);
    let (mut engine, mut opponent) = (Ultimate::new(MEMORY), peer::Searcher::new());
    // The peer takes whole milliseconds, and reads 0 as no limit.
    let soft_time_ms = (ms.ceil() as u32).max(1);
    let options = peer::SearchOptions { max_depth: 81, node_limit: u64::MAX, soft_time_ms };
    let mut game: Game = "rule=ultimate".parse().expect("a game");
    let mut their_position = peer::Position::start();
    let mut times = [Vec::new(), Vec::new()];
    loop {
        let position = game.position();
        if let Some(outcome) = position.outcome() {
            return (outcome.value_for(us), times);
        }
        let start = clock();
        let point = if game.moves().len() < OPENING_PLIES {
            rng.choice(position.legal_moves().collect::<Vec<_>>())
        } else if position.to_play() == us {
            let analysis = engine.best(position, &[], &mut rng, &mut Budget::time(ms, &clock));
            times[0].push(clock() - start);
            analysis.map(|analysis| analysis.choice)
        } else {
            let step = opponent.search(their_position, options).best_move;
            times[1].push(clock() - start);
            step.map(point_of)
        };
        let point = point.expect("a move");
        game.play(point).expect("a legal move");
        their_position = their_position.play(move_at(point)).expect("the same rules");
    }
}

fn move_at(point: Point) -> peer::Move {
    let (column, row) = (point.column(), point.row());
    peer::Move::new(row / 3 * 3 + column / 3, row % 3 * 3 + column % 3)
}

fn point_of(step: peer::Move) -> Point {
    let (board, cell) = (step.board(), step.cell());
    Point::new(board % 3 * 3 + cell % 3, board / 3 * 3 + cell / 3)
}
