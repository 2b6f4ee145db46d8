//! Random openings that leave both sides a chance, so that nothing depends on one small set.

use crate::on_all_cores;
use fastrand::Rng;
use noughts_engine::{Budget, Engine};
use noughts_rules::{Game, Point, Ruleset, Strength};
use rayon::prelude::*;

/// An opening's marks all lie in a square with sides of this many cells.
const SQUARE: u8 = 7;

/// A search of `nodes` must prove nothing about an opening, and estimate it within `lead` of zero.
struct Evenness {
    nodes: u64,
    lead: i32,
}

/// In a match, each side has a chance of about 40% to 60%.
const FOR_MATCHES: Evenness = Evenness { nodes: 8_000, lead: 80 };
/// Self-play rejects only the openings whose games would be over too soon to teach much.
const FOR_SELF_PLAY: Evenness = Evenness { nodes: 1_250, lead: 250 };

/// Makes `count` openings of three to six marks, near the middle of a 15×15 board. Each `series`
/// is another set.
pub fn for_matches(ruleset: Ruleset, count: usize, series: u64) -> Vec<Game> {
    let opening = |index: usize| {
        let rng = &mut Rng::with_seed(series << 32 | index as u64);
        FOR_MATCHES.first_accepted(&mut Engine::new(1 << 20), 0, || {
            let (mut game, marks) = (Game::new(ruleset), rng.usize(3..=6));
            let corner = [(); 2].map(|()| rng.u8(2..7));
            while game.moves().len() < marks {
                try_random_move(&mut game, corner, rng);
            }
            game
        })
    };
    on_all_cores(count).map(opening).collect()
}

/// Makes an opening of up to seven marks, anywhere on the board.
pub fn for_self_play(ruleset: Ruleset, engine: &mut Engine, seed: u64, rng: &mut Rng) -> Game {
    FOR_SELF_PLAY.first_accepted(engine, seed, || {
        let mut game = Game::new(ruleset);
        let corner = [(); 2].map(|()| rng.u8(..ruleset.width() as u8 - SQUARE + 1));
        for _ in 0..rng.u32(2..8) {
            try_random_move(&mut game, corner, rng);
        }
        game
    })
}

impl Evenness {
    fn first_accepted(&self, engine: &mut Engine, seed: u64, draw: impl FnMut() -> Game) -> Game {
        let is_even = |game: &Game| {
            let budget = &mut Budget::work(self.nodes);
            let found = engine.analyse(game.position(), Strength::BEST, seed, budget);
            found.is_some_and(|found| found.value.is_none() && found.estimate.abs() <= self.lead)
        };
        std::iter::repeat_with(draw).find(is_even).expect("an endless supply")
    }
}

/// Draws a cell of the square that starts at `corner`, and plays there unless that is illegal.
fn try_random_move(game: &mut Game, corner: [u8; 2], rng: &mut Rng) {
    let [column, row] = corner.map(|start| start + rng.u8(..SQUARE));
    let _ = game.play(Point::new(column, row));
}

/// Returns the 15×15 board of matches, under the rule that game text calls `rule`.
pub fn match_board(rule: &str) -> anyhow::Result<Ruleset> {
    Ok(format!("board=15x15&rule={rule}").parse::<Game>()?.ruleset())
}
