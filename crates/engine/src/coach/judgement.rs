//! The engine's findings, as the page is told them.

use crate::{Analysis, Budget, Engine};
use noughts_protocol::Judgement;
use noughts_rules::Position;

/// Judges any position, finished or not, for the side to move.
pub fn judge(engine: &mut Engine, position: &Position, budget: &mut Budget) -> Option<Judgement> {
    of_finished(position).or_else(|| engine.advise(position, budget).map(of))
}

/// Judges a finished game, and returns `None` for one that goes on.
pub fn of_finished(position: &Position) -> Option<Judgement> {
    Some(Judgement::proved(position.outcome()?.value_for(position.to_play()), None))
}

pub fn of(found: Analysis) -> Judgement {
    let best = Some(found.choice);
    let odds_against = (f64::from(found.estimate) / -Analysis::ESTIMATE_SCALE).exp();
    // Only a proof is certain.
    let chance = ((100.0 / (1.0 + odds_against)) as u32).clamp(1, 99);
    found
        .value
        .map_or(Judgement { value: None, chance, best }, |value| Judgement::proved(value, best))
}
