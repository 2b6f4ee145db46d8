//! Puzzles, reviews and practice. Each has a board of its own, so none can change a game or a score.

mod practice;
mod progress;
mod puzzle;
mod review;

pub use practice::{Practice, PracticeKind};
pub use progress::Progress;
pub use puzzle::Attempt;
pub use review::Reviewing;

use super::{Mode, State};

impl State {
    /// Leaves on purpose, so no puzzle or set-up waits for a way back.
    pub(super) fn end_lesson(&mut self) {
        if self.study().is_none() {
            self.tab.mode = Mode::Playing;
        }
        self.enter(Mode::Playing);
    }
}
