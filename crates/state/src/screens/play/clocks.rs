//! Running the clocks. The time is read at each action, so nothing here ticks.

use super::Play;
use crate::{
    Card, Feedback, Id, Library, Record, library::Clocks, screens::Screen, view::ClockView,
};
use noughts_rules::EarlyEnd;
use serde::{Deserialize, Serialize};

/// Times the turn in progress. It is saved with the tab, and goes into the record with the move.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Stopwatch {
    /// The game, its number of moves and who is to act.
    turn: Option<(Id, usize, Card)>,
    thought_ms: u32,
    /// When it was last read, while it runs. After a reload it stands still until it is started again.
    #[serde(skip)]
    read_at: Option<u64>,
}

impl Play {
    /// The game's clocks, which start afresh if others have been chosen. A game by link has none.
    pub(super) fn clocks(&self, library: &Library) -> Option<Clocks> {
        let record = self.record();
        if record.outcome().is_some() {
            return record.clocks.clone();
        }
        let allowances = library
            .settings()
            .clocks
            .filter(|_| record.link.is_none())?
            .for_players(record.lineup.players());
        let own = record.clocks.clone().filter(|clocks| clocks.allowances == allowances);
        Some(own.unwrap_or_else(|| Clocks::new(allowances)))
    }

    /// The clocks as they will stand once the move in hand is made.
    pub(super) fn clocks_after_move(&self, library: &Library) -> Option<Clocks> {
        let (mut clocks, (_, moves, card)) = (self.clocks(library)?, self.turn()?);
        clocks.charge(moves, card, self.stopwatch.thought_ms);
        Some(clocks)
    }

    /// Clocks wait for a first move in this tab, so opening a game never costs time. They also stop
    /// if another tab has played on.
    pub(super) fn is_timed(&self, library: &Library) -> bool {
        let is_latest = |stored: &Record| stored.revision == self.record().revision;
        self.clocks(library).is_some()
            && self.actor().is_some()
            && self.open.has_own_moves()
            && !self.open.is_looking_back()
            && library.games().get(self.record().id).is_some_and(is_latest)
    }

    /// Counts the time since the last reading, and ends the game if that is too much.
    pub(crate) fn read_clock(&mut self, now: u64, library: &mut Library, feedback: &mut Feedback) {
        let Some(then) = self.stopwatch.read_at.take() else { return };
        let elapsed = u32::try_from(now.saturating_sub(then)).unwrap_or(u32::MAX);
        self.stopwatch.thought_ms = self.stopwatch.thought_ms.saturating_add(elapsed);
        let Some(loser) = self.actor().filter(|_| self.is_timed(library)) else { return };
        if self
            .clock_view(self.record().lineup.card(loser), library)
            .is_some_and(|clock| clock.left_ms == 0)
        {
            self.end_early(EarlyEnd::OutOfTime(loser), library, feedback);
        }
    }

    /// Lets the clock of whoever is to act run from now, if the game can be seen and is not held.
    pub(crate) fn run_clock(
        &mut self,
        now: u64,
        is_seen: bool,
        library: &Library,
        feedback: &Feedback,
    ) {
        let turn = self.turn().filter(|_| self.clocks(library).is_some());
        if self.stopwatch.turn != turn {
            self.stopwatch = Stopwatch { turn, ..Stopwatch::default() };
        }
        let is_held = self.is_paused() || (feedback.has_worker_failed() && !self.can_play());
        self.stopwatch.read_at = (is_seen && !is_held && self.is_timed(library)).then_some(now);
    }

    /// Other clocks have been chosen, and nobody has thought on those yet.
    pub(super) fn reset_stopwatch(&mut self) {
        self.stopwatch = Stopwatch::default();
    }

    pub(super) fn clock_view(&self, card: Card, library: &Library) -> Option<ClockView> {
        let (clocks, moves) = (self.clocks(library)?, self.game().moves().len());
        let is_thinking = self.turn().is_some_and(|turn| turn.2 == card);
        let has_run_out =
            self.early_end() == Some(EarlyEnd::OutOfTime(self.record().lineup.mark(card)));
        let left_ms = match clocks.left_after(moves)[card as usize] {
            _ if has_run_out => 0,
            left if is_thinking => left.saturating_sub(self.stopwatch.thought_ms),
            left => left,
        };
        Some(ClockView {
            left_ms,
            deadline: self
                .stopwatch
                .read_at
                .filter(|_| is_thinking)
                .map(|then| then + u64::from(left_ms)),
            warning_ms: clocks.allowances[card as usize].warning_ms(),
        })
    }

    /// How long the computer may think, on a clock. It keeps enough for every move that could remain.
    pub(super) fn thinking_ms(&self) -> Option<u32> {
        const SPARE_MOVES: u32 = 5;
        let (clocks, (_, moves, card)) = (self.record().clocks.as_ref()?, self.turn()?);
        let left = clocks.left_after(moves)[card as usize];
        let moves_left = self.game().position().free_cells() as u32 / 2 + SPARE_MOVES;
        Some(match clocks.allowances[card as usize].increment {
            Some(increment) => {
                (left / moves_left).saturating_add(increment.saturating_mul(500)).min(left / 3)
            }
            None => left / 4,
        })
    }

    fn turn(&self) -> Option<(Id, usize, Card)> {
        Some((
            self.record().id,
            self.game().moves().len(),
            self.record().lineup.card(self.actor()?),
        ))
    }
}
