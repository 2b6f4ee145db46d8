//! Playing, undoing and redoing on the board in view.

use super::{Swap2, Swap2Stage};
use crate::{Entrant, Help, Mode, Mover, Notice, PracticeKind, State, Who};
use noughts_rules::{Level, MoveError, Player, Point};

/// Where a side's moves come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Here,
    Computer(Level),
    Link,
}

impl State {
    /// Whose turn it is; `None` once the game is over.
    pub fn turn(&self) -> Option<Player> {
        let position = self.game().position();
        position.outcome().is_none().then(|| position.to_play())
    }

    pub fn control(&self, side: Player) -> Control {
        match self.entrant(side) {
            _ if self.is_on_study_board() => Control::Here,
            Entrant::Computer(level) => Control::Computer(level),
            Entrant::Friend(_) if self.is_playing() && self.tab.record.link.is_some() => {
                Control::Link
            }
            _ => Control::Here,
        }
    }

    pub fn can_play(&self) -> bool {
        let takes_moves = match &self.tab.mode {
            Mode::Playing => !self.swap2_stage().is_some_and(Swap2Stage::is_choice),
            Mode::Practice(_) | Mode::Study(_) | Mode::Setup(_) => true,
            Mode::Puzzle(attempt) => !attempt.is_over(),
            Mode::SettingPuzzle(_) | Mode::Review(_) => false,
        };
        takes_moves && self.is_actor_here()
    }

    pub(super) fn is_actor_here(&self) -> bool {
        self.actor().is_some_and(|seat| self.control(seat) == Control::Here)
    }

    /// Whether the computer plays both sides.
    pub fn is_spectating(&self) -> bool {
        match &self.tab.mode {
            Mode::Playing => self.tab.record.seats.all(|entrant| entrant.level().is_some()),
            Mode::Practice(practice) => practice.kind == PracticeKind::ShowWhy,
            _ => false,
        }
    }

    pub fn is_paused(&self) -> bool {
        let paused = match &self.tab.mode {
            Mode::Practice(practice) => practice.paused,
            _ => self.tab.paused,
        };
        paused && self.is_spectating()
    }

    /// Hints and take-backs, which two people can agree to do without.
    pub fn allows_help(&self, side: Player) -> bool {
        match self.help_in_force() {
            Help::Both => true,
            Help::Only(id) => self.tab.record.seats[side].who() == Who::Person(id),
            Help::Neither => false,
        }
    }

    /// The setting, where it applies: between two people, and to one only if they are playing.
    pub fn help_in_force(&self) -> Help {
        let seats = &self.tab.record.seats;
        match self.settings.help {
            _ if !self.is_playing() || self.tab.record.has_computer() => Help::Both,
            Help::Only(id) if seats.all(|entrant| entrant.who() != Who::Person(id)) => Help::Both,
            help => help,
        }
    }

    /// The number of moves that Undo would leave. A lesson cannot be undone past its start.
    pub fn undo_target(&self) -> Option<usize> {
        let floor = match &self.tab.mode {
            Mode::Playing => self.tab.record.swap2.map_or(0, Swap2::fixed_moves),
            Mode::Puzzle(attempt) if !attempt.is_solved() => attempt.puzzle.game.moves().len(),
            Mode::Practice(practice) if practice.kind == PracticeKind::TryAgain => practice.start,
            _ => return None,
        };
        (floor..self.game().moves().len()).rev().find(|&moves| self.is_stop(moves))
    }

    /// The number of moves that Redo would go on to.
    pub fn redo_target(&self) -> Option<usize> {
        let (shown, last) = (self.game().moves().len(), self.game().history().len());
        let target = (shown + 1..=last).find(|&moves| moves == last || self.is_stop(moves));
        target.filter(|_| self.is_playing() && self.help_in_force() != Help::Neither)
    }

    /// Undo and Redo pass over the computer's turns, or it would move again at once, and over the
    /// turns of someone who has no take-backs.
    fn is_stop(&self, moves: usize) -> bool {
        let side = self.actor_after(moves);
        self.is_spectating()
            || (!matches!(self.control(side), Control::Computer(_)) && self.allows_help(side))
    }

    pub(crate) fn pause(&mut self, paused: bool) {
        match &mut self.tab.mode {
            Mode::Practice(practice) => practice.paused = paused,
            _ => self.tab.paused = paused,
        }
    }

    pub(crate) fn play_by_hand(&mut self, point: Point) {
        let target = self.game().position().target(point);
        if self.editor().is_some() {
            self.toggle_mark(point);
        } else if self.study().is_some() {
            self.play_in_study(target);
        } else if self.can_play() {
            self.play(target);
        } else if self.turn().is_some_and(|side| self.control(side) == Control::Link) {
            self.notice = Some(Notice::FriendsTurn);
        }
    }

    pub(crate) fn play(&mut self, point: Point) {
        let mut record = self.tab.record.clone();
        let played = match &mut self.tab.mode {
            Mode::Playing => {
                let mover = record.seats[record.game.position().to_play()].who();
                record.play(point, Mover::Here(mover))
            }
            Mode::Puzzle(attempt) => attempt.game.play(point),
            Mode::Practice(practice) => practice.game.play(point),
            Mode::SettingPuzzle(_) | Mode::Review(_) | Mode::Study(_) | Mode::Setup(_) => return,
        };
        if let Err(cause) = played {
            return self.refuse_move(point, cause);
        }
        self.board_changed();
        match &self.tab.mode {
            Mode::Playing => self.record_progress(record),
            Mode::Puzzle(attempt) if attempt.is_solved() => self.puzzles.credit(attempt),
            _ => {}
        }
    }

    /// Says why, unless the board makes it plain.
    pub(crate) fn refuse_move(&mut self, point: Point, cause: MoveError) {
        if !matches!(cause, MoveError::GameOver | MoveError::OffBoard(..)) {
            self.notice = Some(Notice::Refused(point, cause));
        }
    }

    pub(crate) fn seek(&mut self, moves: Option<usize>) {
        let Some(moves) = moves else { return };
        let game = self.game().at(moves);
        self.board_changed();
        match &mut self.tab.mode {
            Mode::Puzzle(attempt) => (attempt.game, attempt.refuted) = (game, false),
            Mode::Practice(practice) => practice.game = game,
            _ => {
                let mut record = self.tab.record.clone();
                record.game = game;
                record.rewind_swap2();
                self.record_progress(record);
                self.tab.paused = self.is_spectating();
            }
        }
    }
}
