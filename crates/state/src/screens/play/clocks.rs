//! Running the clocks. The time is read at each action, so nothing here ticks.

use super::Play;
use crate::{
    Card, Feedback, Id, Library, Record, TimeControl, library::Clocks, screens::Screen,
    view::ClockView,
};
use noughts_rules::EarlyEnd;
use serde::{Deserialize, Serialize};

/// Times the turn in progress. It is saved with the tab, and goes into the record with the move.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Stopwatch {
    /// The game, its number of moves and who is to act.
    turn: Option<(Id, usize, Card)>,
    thought_ms: u32,
    /// The players have asked for the clock to run, although the last move was not made in this tab.
    pub is_wanted: bool,
    /// When it was last read, while it runs. After a reload it stands still until it is started again.
    #[serde(skip)]
    read_at: Option<u64>,
}

impl Play {
    /// The clocks that the match's options show: those of the game, while it is going.
    pub fn time_control(&self, library: &Library) -> Option<TimeControl> {
        let (chosen, players) = (library.settings().clocks, self.record().lineup.players());
        if !self.can_be_timed() {
            return chosen;
        }
        let own = self.clocks(library)?.allowances;
        let chosen = chosen.filter(|chosen| chosen.for_players(players) == own);
        Some(chosen.unwrap_or(TimeControl::giving(own, players)))
    }

    /// Chooses the clocks of later games, and starts those of this one afresh.
    pub(super) fn set_clocks(&mut self, control: Option<TimeControl>, library: &mut Library) {
        library.configure(|settings| settings.clocks = control);
        if self.can_be_timed() && !self.game().moves().is_empty() {
            let clocks = self.chosen_clocks(library);
            self.open.change(library, |record| record.clocks = clocks);
            self.stopwatch =
                Stopwatch { turn: self.turn(), is_wanted: true, ..Stopwatch::default() };
        }
    }

    /// A game keeps the clocks that it began with, whatever is chosen for another.
    pub(super) fn clocks(&self, library: &Library) -> Option<Clocks> {
        let record = self.record();
        let has_begun =
            !record.game.moves().is_empty() && (record.clocks.is_some() || record.is_played_here());
        if has_begun || !self.can_be_timed() {
            record.clocks.clone()
        } else {
            self.chosen_clocks(library)
        }
    }

    /// The clocks as they will stand once the current turn has added so many moves. A choice in Swap2 adds none.
    pub(super) fn clocks_after_turn(&self, added: usize, library: &Library) -> Option<Clocks> {
        let (mut clocks, (_, moves, card)) = (self.clocks(library)?, self.turn()?);
        clocks.end_turn(moves, card, self.stopwatch.thought_ms, moves + added);
        Some(clocks)
    }

    /// Writes the time used so far into the record, so that putting the game aside gives none back.
    pub(super) fn record_time_used(&mut self, library: &mut Library) {
        let is_used = self.stopwatch.thought_ms > 0 && self.is_timed(library);
        let Some((_, moves, card)) = self.turn().filter(|_| is_used) else { return };
        let thought_ms = std::mem::take(&mut self.stopwatch.thought_ms);
        self.open.change(library, |record| {
            record.clocks.iter_mut().for_each(|clocks| clocks.spend(moves, card, thought_ms))
        });
    }

    /// Clocks wait for a move or Resume in this tab, so opening a game never costs time. They also stop
    /// if another tab has played on.
    pub(super) fn is_timed(&self, library: &Library) -> bool {
        let is_latest = |stored: &Record| stored.revision == self.record().revision;
        self.record().clocks.is_some()
            && self.actor().is_some()
            && (self.open.has_own_moves() || self.stopwatch.is_wanted)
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
        let is_held = self.is_paused()
            || self.draw_offer.is_some()
            || (feedback.has_worker_failed() && !self.can_play());
        self.stopwatch.read_at = (is_seen && !is_held && self.is_timed(library)).then_some(now);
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

    /// A game that was set aside in a room has no clocks.
    fn can_be_timed(&self) -> bool {
        self.record().outcome().is_none() && self.record().lineup.friend().is_none()
    }

    fn chosen_clocks(&self, library: &Library) -> Option<Clocks> {
        Some(Clocks::new(library.settings().clocks?.for_players(self.record().lineup.players())))
    }

    fn turn(&self) -> Option<(Id, usize, Card)> {
        Some((
            self.record().id,
            self.game().moves().len(),
            self.record().lineup.card(self.actor()?),
        ))
    }
}
