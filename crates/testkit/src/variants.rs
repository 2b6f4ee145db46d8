//! Boards and positions for every game in `Variant::ALL`.

use super::minimax::Minimax;
use fastrand::Rng;
use noughts_rules::{Game, Point, Position, Ruleset, Size, Value, Variant};

/// Each game on its own board, and on those of these sizes that it allows.
pub fn boards(sizes: &[[usize; 3]]) -> Vec<Ruleset> {
    let of_variant = |&variant: &Variant| {
        let own = variant.boards().own();
        let sizes = sizes.iter().map(|&[width, height, length]| Size { width, height, length });
        let sizes = sizes.filter(move |&size| Some(size) != own).chain(own);
        sizes.filter_map(move |size| Ruleset::of(variant, size).ok())
    };
    Variant::ALL.iter().flat_map(of_variant).collect()
}

/// Tries every legal move, so that it does not rely on the shortcuts of `Position::winning_moves`.
pub fn wins_at_once(position: &Position) -> Vec<Point> {
    position.legal_moves().filter(|&point| position.ends_in(point) == Some(Value::Win)).collect()
}

/// Whether this move loses, by itself or to a reply that wins.
pub fn loses_at_once(position: &Position, point: Point) -> bool {
    position.ends_in(point) == Some(Value::Loss)
        || !wins_at_once(&position.after(point).unwrap()).is_empty()
}

/// A random game whose players put off its end for as long as they can.
pub fn long_game(ruleset: Ruleset, seed: u64) -> Game {
    let (mut game, mut rng) = (Game::new(ruleset), Rng::with_seed(seed));
    loop {
        let mut moves: Vec<Point> = game.position().legal_moves().collect();
        rng.shuffle(&mut moves);
        let quiet = moves.iter().find(|&&point| game.position().ends_in(point).is_none());
        let Some(&point) = quiet.or(moves.first()) else { return game };
        game.play(point).unwrap();
    }
}

/// The unfinished positions of a long game, back from its end as far as minimax is quick.
pub fn late_positions(ruleset: Ruleset, seed: u64) -> (Vec<Game>, Minimax) {
    const MOST_POSITIONS: usize = 6_000;
    let (game, mut minimax) = (long_game(ruleset, seed), Minimax::default());
    let backwards = (0..game.moves().len()).rev().map(|moves| game.at(moves));
    let games =
        backwards.take_while(|game| minimax.within(game.position(), MOST_POSITIONS).is_some());
    (games.collect(), minimax)
}
