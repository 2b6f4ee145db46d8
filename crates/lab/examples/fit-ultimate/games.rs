//! Seeded games of Ultimate, on a fixed number of nodes a move.

use crate::regression::Sample;
use fastrand::Rng;
use noughts_engine::{
    Analysis, Budget, Searcher,
    training::ultimate::{Evaluation, board_of},
    ultimate::Ultimate,
};
use noughts_lab::chance;
use noughts_rules::{ByPlayer, Game, Player, Position, Value};

const NODES_PER_MOVE: u64 = 3_000;
const TABLE_BYTES: usize = 1 << 20;
/// A game opens with up to this many random moves, so that no two are alike.
const MOST_RANDOM_MOVES: usize = 10;
/// This share of a position's chance comes from the moves that followed it: the λ of TD(λ).
const LAMBDA: f32 = 0.9;

/// Plays one game with the weights in use, and lists the positions that a search would evaluate.
pub fn samples(seed: usize) -> Vec<Sample> {
    let (turns, _) = play(seed, ByPlayer::from_fn(|_| Ultimate::new(TABLE_BYTES)));
    let (mut samples, mut later) = (Vec::new(), None::<f32>);
    for (position, analysis) in turns.iter().rev() {
        let mut chance = chance(*analysis);
        if let Some(later) = later.filter(|_| analysis.value.is_none()) {
            chance += LAMBDA * (1.0 - later - chance);
        }
        later = Some(chance);
        let board = board_of(position);
        samples.extend((!board.can_win()).then_some(Sample { board, chance }));
    }
    samples
}

/// Plays one opening with both colours, and returns the results for the side with `evaluation`.
pub fn against_current(evaluation: &'static Evaluation, seed: usize) -> [Value; 2] {
    Player::BOTH.map(|own| {
        let players = ByPlayer::from_fn(|side| match side == own {
            true => Ultimate::with_evaluation(TABLE_BYTES, evaluation),
            false => Ultimate::new(TABLE_BYTES),
        });
        let (_, end) = play(seed, players);
        end.outcome().expect("a finished game").value_for(own)
    })
}

/// Returns each position after the opening with what was made of it, and then the final one.
fn play(seed: usize, mut players: ByPlayer<Ultimate>) -> (Vec<(Position, Analysis)>, Position) {
    let (mut rng, mut turns) = (Rng::with_seed(seed as u64), Vec::new());
    let mut game: Game = "rule=ultimate".parse().expect("game text");
    for _ in 0..rng.usize(2..=MOST_RANDOM_MOVES) {
        let moves: Vec<_> = game.position().legal_moves().collect();
        game.play(rng.choice(moves).expect("an unfinished game")).expect("a legal move");
    }
    loop {
        let (position, budget) = (game.position().clone(), &mut Budget::work(NODES_PER_MOVE));
        let Some(found) = players[position.to_play()].best(&position, &[], &mut rng, budget) else {
            return (turns, position);
        };
        game.play(found.choice).expect("a legal move");
        turns.push((position, found));
    }
}
