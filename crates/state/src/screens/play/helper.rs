//! The helper, which gives a small player a second chance before an oversight.

use super::Play;
use crate::{Feedback, Library, feedback::Oversight, screens::Screen};
use noughts_rules::{Point, Position, Value};

impl Play {
    /// Returns whether the helper holds this move back. The same move again goes through.
    pub(super) fn is_held_by_helper(
        &self,
        point: Point,
        library: &Library,
        feedback: &mut Feedback,
    ) -> bool {
        let position = self.game().position();
        let mover = self.record().lineup[position.to_play()].person();
        let has_helper = mover.is_some_and(|person| library.people().has_helper(person.id));
        let insists = feedback.oversight.as_ref().is_some_and(|shown| shown.tried == point);
        let applies = has_helper && !insists && self.swap2_stage().is_none();
        let Some(found) = applies.then(|| oversight(position, point)).flatten() else {
            return false;
        };
        feedback.point_out(found);
        true
    }
}

/// A win that this move passes over, or a loss in one that another move avoids.
fn oversight(position: &Position, tried: Point) -> Option<Oversight> {
    if !position.allows(tried) || position.ends_in(tried) == Some(Value::Win) {
        return None;
    }
    let mut better: Vec<Point> = position.winning_moves().collect();
    let misses_win = !better.is_empty();
    if !misses_win && position.loses_at_once(tried) {
        better.extend(position.legal_moves().filter(|&point| !position.loses_at_once(point)));
    }
    (!better.is_empty()).then_some(Oversight { tried, better, misses_win })
}
