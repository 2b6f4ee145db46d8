//! Near-even openings of our own making, so that no test depends on one small set.

use crate::on_all_cores;
use fastrand::Rng;
use noughts_engine::{Budget, Engine};
use noughts_rules::{Game, Level, Point};

/// In estimate points: a chance of about 40% to 60%.
const EVEN: i32 = 80;
const NODES: u64 = 8_000;

/// `count` openings on 15×15 under `rule`. Each `series` is another set.
pub fn make(rule: &str, count: usize, series: u64) -> Vec<Game> {
    let empty: Game = format!("board=15x15&rule={rule}").parse().expect("a rule");
    on_all_cores(count, |index| {
        let (mut rng, mut engine) =
            (Rng::with_seed(series << 32 | index as u64), Engine::new(1 << 20));
        let is_even = |game: &Game| {
            let found = engine.analyse(game.position(), Level::Best, 0, &mut Budget::work(NODES));
            found.is_some_and(|found| found.value.is_none() && found.estimate.abs() <= EVEN)
        };
        std::iter::repeat_with(|| random(&empty, &mut rng))
            .find(is_even)
            .expect("an endless supply")
    })
}

/// Three to six marks, in seven cells by seven.
fn random(empty: &Game, rng: &mut Rng) -> Game {
    let (mut game, marks, corner) = (empty.clone(), rng.usize(3..=6), [rng.u8(2..7), rng.u8(2..7)]);
    while game.moves().len() < marks {
        let _ = game.play(Point::new(corner[0] + rng.u8(..7), corner[1] + rng.u8(..7)));
    }
    game
}
