//! Games coming in as links and pasted text.

use super::invitation::Invitation;
use crate::{Alert, Card, Entrant, Mode, Mover, OldLink, Record, State};
use noughts_formats::{FileError, MAX_FILE_BYTES, looks_like_file};
use noughts_protocol::{Day, Puzzle, Question};
use noughts_rules::{
    Game, Player, Refusal, Ruleset, TextError,
    text::{Link, MAX_TEXT_BYTES},
};

impl State {
    pub(crate) fn open_link(&mut self, text: &str, today: Day) {
        match self.open(text, Ruleset::CLASSIC, today) {
            // Other sites add their own words after the `#`.
            Err(cause) if *cause.refusal() != Refusal::NoGame => {
                self.show_dialog(None);
                self.alerts
                    .retain(|alert| !matches!(alert, Alert::OldLink(_) | Alert::BadPuzzle(_)));
                self.raise(Alert::BadLink(cause));
            }
            _ => {}
        }
    }

    pub(crate) fn edit_draft(&mut self, text: String) {
        self.alerts.retain(|alert| !alert.belongs_to_a_dialog());
        if text.len() > MAX_FILE_BYTES && looks_like_file(&text) {
            self.raise(Alert::BadFile(String::new(), FileError::TooLarge));
        } else if text.len() > MAX_TEXT_BYTES && !looks_like_file(&text) {
            self.raise(Alert::BadPaste(Refusal::TooLong.into()));
        }
        self.tab.draft = text;
    }

    pub(crate) fn open_draft(&mut self, today: Day) {
        let text = self.tab.draft.clone();
        if looks_like_file(&text) {
            if self.open_file("", &text) {
                self.tab.draft.clear();
            }
            return;
        }
        match self.open(&text, self.game().ruleset(), today) {
            Ok(()) => self.tab.draft.clear(),
            Err(cause) => self.raise(Alert::BadPaste(cause)),
        }
    }

    /// A bare list of moves is played on `board`.
    fn open(&mut self, text: &str, board: Ruleset, today: Day) -> Result<(), TextError> {
        if text.trim().is_empty() {
            return Err(Refusal::NoGame.into());
        }
        let link = Link::read(text, board)?;
        if let Some(puzzle) = Puzzle::from_link(text, &link.game)? {
            self.enter(Mode::SettingPuzzle(Question::Verify(puzzle, today)));
        } else if let Some(invitation) = Invitation::read(text, &link.game) {
            self.open_invitation(invitation);
        } else {
            self.open_plain(&link);
        }
        Ok(())
    }

    /// A plain link says nothing of who sent it, so its game is known only by its moves.
    pub(super) fn open_plain(&mut self, link: &Link) {
        let moves = link.game.moves().len();
        let alike = || {
            self.history.newest_first().filter(|record| {
                record.link.is_none()
                    && Player::BOTH
                        .iter()
                        .all(|&side| record.seats[side].level() == link.levels[side])
            })
        };
        let is_same =
            |record: &&Record| record.game.moves().len() == moves && record.follows(&link.game);
        let is_answered = |record: &&Record| {
            record.is_hot_seat()
                && moves > 0
                && record.game.moves().len() == moves - 1
                && record.follows(&link.game.at(moves - 1))
        };
        let was_answered_to_the_end = |record: &&Record| {
            record.outcome().is_some()
                && record.game.moves().len() == moves + 1
                && record.follows(&link.game)
                && matches!(
                    record.movers().collect::<Vec<_>>()[..],
                    [.., Mover::Link, Mover::Here(_)]
                )
        };
        let same = alike().find(is_same).map(|record| record.id);
        let finished = alike().find(was_answered_to_the_end).map(|record| record.id);
        let answered = alike().find(is_answered).cloned();
        if let Some(id) = same {
            self.reopen(id);
        } else if let Some(id) = finished {
            self.reopen(id);
            self.raise(Alert::OldLink(OldLink::Finished));
        } else if let Some(record) = answered {
            self.continue_from(record, &link.game);
        } else {
            let record = self.record_for(link);
            self.continue_from(record, &link.game);
        }
    }

    /// Takes `record` in hand, with the moves of `game` that it lacks.
    pub(crate) fn continue_from(&mut self, mut record: Record, game: &Game) {
        // The last move is always made afresh, which leaves nothing to redo.
        let shared = record.moves_shared_with(game).min(game.moves().len().saturating_sub(1));
        record.game = record.game.at(shared);
        for &point in &game.moves()[shared..] {
            record.play(point, Mover::Link).expect("the same moves were legal in the link");
        }
        self.bring(record);
        if !game.moves().is_empty() {
            self.store(self.tab.record.clone());
            self.tab.may_take_back = false;
        }
    }

    /// A lone person has the first card, whichever mark the link gives them. A first move that
    /// meets an empty board is made by whoever was to start there.
    pub(crate) fn record_for(&mut self, link: &Link) -> Record {
        let is_human = |side: Player| link.levels[side].is_none();
        let held = &self.tab.record;
        let opens_rematch = link.game.moves().len() == 1
            && link.levels.all(Option::is_none)
            && held.is_hot_seat()
            && held.game.history().is_empty();
        let first = match (is_human(Player::X), is_human(Player::O)) {
            _ if opens_rematch => held.mark(Card::First),
            (false, true) => Player::O,
            _ => Player::X,
        };
        let entrant = |side: Player, person| {
            link.levels[side].map_or(Entrant::Person(person), Entrant::Computer)
        };
        let [one, two] = self.people.pair(self.tab.pair);
        let cards = [entrant(first, one), entrant(first.other(), two)];
        Record::new(self.new_id(), link.game.start(), cards, first)
    }
}
