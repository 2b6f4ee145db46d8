//! Lays hints, move values and the latest notice over any screen's view.

use super::{Glyph, Step, View};
use crate::{
    Action, Feedback, Notice, Settings,
    board::{Label, is_small},
    feedback::{Hinting, Oversight},
    words::{Reading, Text, alerts, coach, moves, names, places, readout, say},
};
use noughts_protocol::Values;
use noughts_rules::{Keypad, Point};

impl View {
    pub(crate) fn show_feedback(&mut self, feedback: &Feedback, settings: Settings) {
        if let Some(order) =
            settings.keys.filter(|_| self.board.takes_moves && !self.board.edits_cells)
        {
            self.board.show_keys(order, feedback.keyed_board);
        }
        let has_room = is_small(self.board.game.ruleset());
        for (point, label) in feedback.values.iter().flat_map(|values| labels(values, has_room)) {
            self.board.change(point, |look| look.label = Some(label));
        }
        match &feedback.hinting {
            Hinting::Wanted if !feedback.has_worker_failed() => {
                self.status.remark = say!("hint-waiting")
            }
            Hinting::Shown(hint) => {
                self.board.change(hint.cell, |look| look.hint = Some(hint.reason));
                self.board.show_idea(hint);
                let opponent = self.name_of(self.board.game.position().to_play().other());
                self.status.remark = coach::on_hint(&self.board, hint, &opponent);
                self.announce(say!("spoken-hint", cell = self.place(hint.cell)));
            }
            _ => {}
        }
        if let Some(oversight) = feedback.oversight.as_ref().filter(|_| self.board.takes_moves) {
            self.show_oversight(oversight);
        }
        if let Some(centre) = feedback.keyed_board {
            self.status.remark = say!("keys-square");
            self.announce(readout::of(&self.board, Reading::SmallBoard(centre)));
        }
        if let Some(notice) = feedback.notice {
            self.point_at(notice);
            if let Some(remark) = self.remark_on(notice, settings) {
                self.status.remark = remark;
            }
            // A blank after every second notice makes a repeated one new to a screen reader.
            if !feedback.notices.is_multiple_of(2) {
                self.status.spoken = Text::joined([self.status.spoken.clone(), "\u{a0}".into()]);
            }
            self.status.reading =
                matches!(notice, Notice::Read(_)).then(|| self.status.spoken.clone());
        }
    }

    fn show_oversight(&mut self, &Oversight { tried, ref better, misses_win }: &Oversight) {
        self.board.change(tried, |look| look.aimed = true);
        better.iter().for_each(|&point| self.board.change(point, |look| look.glowing = true));
        self.status.remark = if misses_win { say!("helper-win") } else { say!("helper-loss") };
        self.next_steps = vec![Step::new(say!("play-anyway"), Glyph::Tick, Action::Move(tried))];
        self.announce(say!("spoken-hint", cell = self.place(better[0])));
    }

    fn place(&self, point: Point) -> Text {
        places::cell(self.board.game.ruleset(), point)
    }

    /// Shows on the board the cell that a notice is about.
    fn point_at(&mut self, notice: Notice) {
        match notice {
            Notice::Refused(point, _) => {
                self.board.change(point, |look| look.refused = true);
                self.announce(say!("spoken-cell", cell = self.place(point)));
            }
            Notice::Aimed(point) => {
                self.board.aimed = Some(point);
                self.board.change(point, |look| look.aimed = true);
                let label = match self.board.edits_cells {
                    true => say!("change-cell", cell = point),
                    false => say!("hint-play", cell = coach::cell(&self.board.game, point)),
                };
                self.next_steps =
                    vec![Step::new(label, Glyph::Tick, Action::Move(point)).leading()];
            }
            Notice::Read(reading) => self.status.spoken = readout::of(&self.board, reading),
            Notice::Toggled(point) => {
                let mark = self.board.game.position().mark(point);
                let content = names::content(mark, self.board.stones);
                self.announce(say!("list", list = point, item = content));
            }
            _ => {}
        }
    }

    fn remark_on(&self, notice: Notice, settings: Settings) -> Option<Text> {
        let position = self.board.game.position();
        Some(match notice {
            Notice::Refused(point, cause) => moves::refusal(&self.board, point, cause),
            Notice::Aimed(point) if self.board.edits_cells => say!("aimed-to-change", cell = point),
            Notice::Aimed(point) => moves::aimed(position, point),
            Notice::FriendsTurn => say!("friends-turn"),
            Notice::SharedWithoutSwap2 => say!("swap2-not-in-link"),
            Notice::Shared { copied: true, is_of_game: true } => {
                Text::joined([say!("copied-briefly"), say!("shared-position")])
            }
            Notice::Shared { is_of_game: true, .. } => say!("shared-position"),
            Notice::Shared { copied: true, .. } | Notice::LetterCopied => say!("copied"),
            Notice::BadSetup(cause) => alerts::bad_setup(cause, self.board.stones),
            Notice::Removed => say!("variation-removed"),
            Notice::DrawDeclined => say!("draw-declined"),
            Notice::NewMatch => say!("new-match-begun"),
            Notice::TryAnotherGame => say!("three-draws"),
            Notice::KeyReminder if position.outcome().is_some() => say!("keys-game-over"),
            Notice::KeyReminder => {
                let keys = match settings.keys.and(position.keypad()) {
                    Some(Keypad::Square(_)) => say!("keys-digits"),
                    Some(Keypad::Columns) => say!("keys-columns"),
                    None if settings.keys.is_some() && !position.small_boards().is_empty() => {
                        say!("keys-boards")
                    }
                    None => say!("keys-arrows"),
                };
                Text::joined([keys, say!("keys-more")])
            }
            Notice::Read(_) | Notice::KeyedBoard(_) => return None,
            Notice::Shared { .. } | Notice::Restored(_) | Notice::Toggled(_) => return None,
        })
    }
}

fn labels(values: &Values, has_room: bool) -> Vec<(Point, Label)> {
    match values {
        Values::Solved(cells) => cells
            .iter()
            .map(|&(point, (value, moves))| (point, Label::Proved { value, moves, has_room }))
            .collect(),
        Values::Estimated(cells) => {
            let proved = |value| Label::Proved { value, moves: 0, has_room: false };
            let ranked = cells.iter().zip(1..);
            ranked
                .map(|(&(point, value), rank)| (point, value.map_or(Label::Guess(rank), proved)))
                .collect()
        }
    }
}
