//! The puzzles of the 3×3 games, which are few enough to be listed.

use super::quality;
use crate::{Budget, Engine, random::shuffle};
use fastrand::Rng;
use fnv::FnvHashSet;
use noughts_protocol::{Puzzle, PuzzleKind};
use noughts_rules::{Game, Player, Position, Ruleset};

/// A child can see a block or a fork coming, but not a loss that takes longer.
const SLOWEST_LOSS: usize = 2;

/// Lists one unfinished game for each way that the marks and the turn can be, always in one order.
pub fn positions(ruleset: Ruleset) -> Vec<Game> {
    let (mut games, mut known) = (vec![Game::new(ruleset)], FnvHashSet::default());
    let (mut expanded, rng) = (0, &mut Rng::with_seed(0));
    while expanded < games.len() {
        let mut layer = Vec::new();
        for game in &games[expanded..] {
            for point in game.position().legal_moves() {
                let mut next = game.clone();
                next.play(point).expect("a legal move");
                layer.push(next);
            }
        }
        // Where the order of moves matters, this keeps a fair sample of the orders.
        shuffle(&mut layer, rng);
        layer.retain(|game| {
            game.position().outcome().is_none() && known.insert(marks_and_turn(game.position()))
        });
        expanded = games.len();
        games.extend(layer);
    }
    games
}

fn marks_and_turn(position: &Position) -> ([Option<Player>; 9], Player) {
    let mut points = position.ruleset().points();
    (std::array::from_fn(|_| position.mark(points.next()?)), position.to_play())
}

/// Returns the puzzle of this kind in one of those positions, if it makes one.
pub fn puzzle(
    engine: &mut Engine,
    game: &Game,
    kind: PuzzleKind,
    budget: &mut Budget,
) -> Option<Puzzle> {
    match kind {
        PuzzleKind::Win(moves) => {
            let quickest = quality::quickest_win(engine, game.position(), moves, budget).ok()??;
            (quickest.1 == moves).then(|| quality::win(engine, game, quickest, budget).ok())??
        }
        PuzzleKind::Stop => quality::stop(engine, game, 1..=SLOWEST_LOSS, budget).ok()?,
        PuzzleKind::Fours => None,
    }
}
