//! Opening text that comes from outside: the address, or the paste box.

use crate::{
    Alert, State,
    rooms::RoomLink,
    screens::{play::Incoming, puzzle::PuzzleScreen},
};
use noughts_protocol::{Day, FileError, Puzzle, Question, is_too_large};
use noughts_rules::{Refusal, Ruleset, TextError};

impl State {
    /// The text in the paste box.
    pub fn draft(&self) -> &str {
        &self.tab.draft
    }

    pub(crate) fn edit_draft(&mut self, text: String) {
        self.feedback.dialog_changed();
        if is_too_large(&text) {
            self.feedback.raise(Alert::BadFile(String::new(), FileError::TooLarge));
        }
        self.tab.draft = text;
    }

    pub(crate) fn open_link(&mut self, text: &str, today: Day) {
        if let Some(link) = RoomLink::find(text) {
            self.open_room_link(link, text);
            return;
        }
        match self.open_text(text, Ruleset::CLASSIC, today) {
            // Other sites add their own words after the `#`.
            Err(cause) if *cause.refusal() != Refusal::NoGame => {
                self.show_dialog(None);
                let is_about_a_link =
                    |alert: &Alert| matches!(alert, Alert::OldLink(_) | Alert::BadPuzzle(_));
                self.feedback.alerts.retain(|alert| !is_about_a_link(alert));
                self.feedback.raise(Alert::BadLink(cause));
            }
            _ => {}
        }
    }

    pub(crate) fn open_draft(&mut self, today: Day) {
        let text = self.tab.draft.clone();
        if let Some(link) = RoomLink::find(&text) {
            if self.open_room_link(link, &text) {
                self.tab.draft.clear();
            }
            return;
        }
        match self.open_text(&text, self.game().ruleset(), today) {
            Ok(()) => self.tab.draft.clear(),
            Err(cause) => self.feedback.raise(Alert::BadPaste(cause)),
        }
    }

    /// A bare list of moves is played on `board`.
    fn open_text(&mut self, text: &str, board: Ruleset, today: Day) -> Result<(), TextError> {
        let incoming = Incoming::read(text, board)?;
        if let Some(claim) = Puzzle::from_link(text, incoming.game())? {
            let subject = PuzzleScreen::subject_of(&claim.game);
            self.open_puzzle(Question::Verify(claim, today), subject);
        } else if let Some(link) = incoming.legacy {
            self.open_legacy_link(link);
        } else {
            self.close_room();
            self.open_game();
            self.tab.play.open(&incoming, &mut self.library, &mut self.feedback);
        }
        Ok(())
    }
}
