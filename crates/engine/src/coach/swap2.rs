//! The computer's part in Swap2. It has no book: it draws openings at random, and searches them.

use crate::{
    Budget, Clock, Engine,
    dial::swap2_nodes,
    random::{chance, pick},
};
use fastrand::Rng;
use noughts_protocol::Swap2Step;
use noughts_rules::{Point, Position, Strength, Value};

/// An estimate within this of 0, a chance of 45% to 55%, is no reason to prefer a side.
const EVEN: i32 = 40;
/// This lies beyond every estimate.
const DECIDED: i32 = 100_000;
/// This share of the time goes to judging three stones. The rest is kept for adding two.
const JUDGING_SHARE: f64 = 0.4;
/// How many openings each round searches. The rounds take equal time, and the most even go on.
const ROUND_SIZES: [usize; 4] = [64, 16, 6, 3];
/// Most stones fall within this many cells of an earlier one, and the others anywhere.
const REACH: u8 = 3;
const NEAR_PERCENT: u32 = 75;

/// Best thinks for `ms`. Below it the work is fixed.
pub fn budget(strength: Strength, ms: f64, clock: Clock) -> Budget {
    match swap2_nodes(strength) {
        Some(nodes) => Budget::watched(nodes, clock),
        None => Budget::time(ms, clock),
    }
}

/// Takes the next step of Swap2, or returns `None` with more than five stones.
pub fn step(
    engine: &mut Engine,
    position: &Position,
    seed: u64,
    budget: &mut Budget,
) -> Option<Swap2Step> {
    let take = |lead: i32| {
        Swap2Step::Take(if lead >= 0 { position.to_play() } else { position.to_play().other() })
    };
    let to_add = match stones(position).len() {
        stones @ 0..=2 => 3 - stones,
        3 => match budget.portion(JUDGING_SHARE, u64::MAX, |part| lead(engine, position, part))? {
            lead if lead.abs() > EVEN => return Some(take(lead)),
            _ => 2,
        },
        4 => 1,
        5 => return lead(engine, position, budget).map(take),
        _ => return None,
    };
    most_even(engine, position, to_add, &mut Rng::with_seed(seed), budget).map(Swap2Step::Place)
}

fn stones(position: &Position) -> Vec<Point> {
    position.ruleset().points().filter(|&point| position.mark(point).is_some()).collect()
}

/// How far ahead the side to move is.
fn lead(engine: &mut Engine, position: &Position, budget: &mut Budget) -> Option<i32> {
    let found = engine.advise(position, budget)?;
    Some(match found.value {
        Some(Value::Win) => DECIDED,
        Some(Value::Draw) => 0,
        Some(Value::Loss) => -DECIDED,
        None => found.estimate,
    })
}

struct Offer {
    added: Vec<Point>,
    position: Position,
    /// How far from even the searches found it. Each counts twice as much as the one before.
    imbalance: i32,
}

fn most_even(
    engine: &mut Engine,
    position: &Position,
    to_add: usize,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Option<Vec<Point>> {
    let mut offers: Vec<Offer> = Vec::new();
    for offer in (0..ROUND_SIZES[0]).filter_map(|_| random_offer(position, to_add, rng)) {
        if offers.iter().all(|other| other.position != offer.position) {
            offers.push(offer);
        }
    }
    for (round, size) in ROUND_SIZES.into_iter().enumerate() {
        offers.truncate(size);
        budget.portion(1.0 / (ROUND_SIZES.len() - round) as f64, u64::MAX, |budget| {
            for (left, offer) in (1..=offers.len()).rev().zip(&mut offers) {
                let search = |part: &mut Budget| lead(engine, &offer.position, part);
                let lead = budget.portion(1.0 / left as f64, u64::MAX, search);
                offer.imbalance = offer.imbalance / 2 + lead.map_or(DECIDED, i32::abs);
            }
        });
        offers.sort_by_key(|offer| offer.imbalance);
    }
    offers.into_iter().next().map(|offer| offer.added)
}

fn random_offer(position: &Position, to_add: usize, rng: &mut Rng) -> Option<Offer> {
    let mut offer = Offer { added: Vec::new(), position: position.clone(), imbalance: 0 };
    for _ in 0..to_add {
        let anchor = pick(&stones(&offer.position), rng).filter(|_| chance(rng, NEAR_PERCENT));
        let is_near = |point: &Point| {
            anchor.is_none_or(|anchor| {
                anchor.column().abs_diff(point.column()) <= REACH
                    && anchor.row().abs_diff(point.row()) <= REACH
            })
        };
        let point = pick(&offer.position.legal_moves().filter(is_near).collect::<Vec<_>>(), rng)?;
        offer.position = offer.position.after(point)?;
        offer.added.push(point);
    }
    Some(offer)
}
