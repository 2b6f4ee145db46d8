//! The engine's findings, as the page is told them.

use crate::{
    engine::{Analysis, Budget, Engine},
    protocol::Judgement,
    rules::{Point, Position, Value},
};

/// The estimate that stands for odds of e to 1.
const ESTIMATE_SCALE: f64 = 200.0;

/// Any position, finished or not, for the side to move.
pub fn judge(engine: &mut Engine, position: &Position, budget: &mut Budget) -> Option<Judgement> {
    match position.outcome() {
        Some(outcome) => Some(proved(outcome.value_for(position.to_play()), None)),
        None => engine.advise(position, budget).map(of),
    }
}

pub fn of(found: Analysis) -> Judgement {
    let best = Some(found.choice);
    let odds_against = (f64::from(found.estimate) / -ESTIMATE_SCALE).exp();
    // Only a proof is certain.
    let chance = ((100.0 / (1.0 + odds_against)) as u32).clamp(1, 99);
    found.value.map_or(Judgement { value: None, chance, best }, |value| proved(value, best))
}

pub fn proved(value: Value, best: Option<Point>) -> Judgement {
    let chance = match value {
        Value::Loss => 0,
        Value::Draw => 50,
        Value::Win => 100,
    };
    Judgement { value: Some(value), chance, best }
}
