//! Every way that the state can change. A tap, a key and a link all end here.

use super::{Alert, MAX_NAME_CHARS, Notice, Person, Round, Scoring, Settings, State};
use crate::{
    advice::{Answer, Question},
    rules::{Game, Level, Link, MoveError, Point, Ruleset, Seat, TextError},
};
use std::mem::discriminant;

const SHELF_SIZE: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Play(Point),
    Undo,
    Redo,
    NewGame,
    ChangeBoard(Ruleset),
    BackToGame,
    NewMatch,
    Open(Link),
    /// A past game, by id.
    Reopen(u64),
    /// The computer at this level, or with `None` a second person.
    ChooseOpponent(Option<Level>),
    Seat(Person, Seat),
    Pause(bool),
    /// The worker's answer, or `None` if it failed.
    Answer(Question, Option<Answer>),
    Rename(Person, String),
    Configure(Settings),
    Notify(Notice),
    Raise(Alert),
    Dismiss(Alert),
}

impl Action {
    /// Opens a link or pasted text. A bare move list is played on `board`.
    pub fn opening(text: &str, board: Ruleset) -> Result<Self, TextError> {
        Link::read(text, board).map(Self::Open)
    }
}

impl State {
    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Play(point) if self.round().is_humans_turn() => self.play(point),
            Action::Play(_) => {}
            Action::Undo if self.can_undo() => self.seek(self.round().undo_target()),
            Action::Redo if self.can_redo() => self.seek(self.round().redo_target()),
            Action::Undo | Action::Redo => {}
            Action::NewGame => self.start(self.desk.round.game.ruleset()),
            Action::ChangeBoard(ruleset) => self.start(ruleset),
            Action::BackToGame => {
                if let Some(round) = self.desk.shelved.pop() {
                    let waiting = self.desk.shelved.len();
                    self.bring(round);
                    // The game just left goes to the back, so that pressing again reaches the older ones.
                    self.desk.shelved.rotate_left(waiting);
                }
            }
            Action::NewMatch => {
                self.record.ledger.start_match(self.desk.round.seats);
                self.start(self.desk.round.game.ruleset());
                self.desk.round.starter = Person::One;
            }
            Action::Open(link) => self.open(link),
            Action::Reopen(id) => self.reopen(id),
            Action::ChooseOpponent(level) => self.choose_opponent(level),
            Action::Seat(person, seat) => {
                let mut seats = self.desk.round.seats;
                seats[person as usize] = seat;
                self.seat(seats);
            }
            Action::Pause(paused) => self.paused = paused,
            Action::Answer(question, answer) => self.receive(&question, answer),
            Action::Rename(person, name) => {
                if name.chars().count() <= MAX_NAME_CHARS {
                    self.record.names[person as usize] = name;
                }
            }
            Action::Configure(settings) => self.configure(settings),
            Action::Notify(notice) => self.notice = Some(notice),
            Action::Raise(alert) => {
                self.alerts.retain(|shown| discriminant(shown) != discriminant(&alert));
                self.alerts.push(alert);
            }
            Action::Dismiss(alert) => self.alerts.retain(|shown| *shown != alert),
        }
    }

    pub(super) fn play(&mut self, point: Point) {
        let mut round = self.round().clone();
        match round.game.play(point) {
            Ok(()) => {
                if round.scoring == Scoring::Idle {
                    round.scoring = Scoring::Counts;
                }
                if round.outcome().is_some() {
                    self.desk.shelved.clear();
                }
                self.revise(round);
            }
            Err(MoveError::Taken(point)) => self.notice = Some(Notice::Taken(point)),
            Err(_) => {}
        }
    }

    fn seek(&mut self, moves: Option<usize>) {
        if let Some(moves) = moves {
            self.revise(Round { game: self.game().at(moves), ..self.round().clone() });
            self.paused = true;
        }
    }

    /// Replaces the round on the board with a later version of itself.
    pub(super) fn revise(&mut self, mut round: Round) {
        let moved_elsewhere =
            self.record.ledger.find(round.id).map(|filed| filed.game != self.desk.round.game);
        if moved_elsewhere == Some(true) {
            // Another tab has taken this game its own way, so from here they are two games.
            round.id = self.next_id();
        }
        // A copy that is only being looked through needs no place in the list.
        if moved_elsewhere.is_some() || round.scoring != Scoring::Idle {
            self.record.ledger.file(&round);
        }
        self.desk.round = round;
        self.board_changed();
    }

    pub(super) fn start(&mut self, ruleset: Ruleset) {
        let last = &self.desk.round;
        let starter = if self.record.settings.keep_x {
            Person::One
        } else if last.outcome().is_some() {
            last.starter.other()
        } else {
            last.starter
        };
        let seats = last.seats;
        let id = self.next_id();
        self.bring(Round { id, game: Game::new(ruleset), seats, starter, scoring: Scoring::Idle });
    }

    fn open(&mut self, link: Link) {
        let mut round = Round::from_link(self.next_id(), link);
        let current = &self.desk.round;
        if current.is_in_progress()
            && current.has_two_humans()
            && round.has_two_humans()
            && round.game.moves().starts_with(current.game.moves())
        {
            // A friend's reply: each keeps their mark.
            round.starter = current.starter;
        }
        if !self.record.ledger.rounds().iter().any(|filed| filed.game == round.game) {
            self.record.ledger.file(&round);
        }
        self.bring(round);
    }

    /// A finished game opens as a copy, so that its record and its point stay as they are.
    fn reopen(&mut self, id: u64) {
        let Some(mut round) = self.record.ledger.find(id).cloned() else { return };
        self.desk.shelved.retain(|shelved| shelved.id != id);
        if round.outcome().is_some() {
            (round.id, round.scoring) = (self.next_id(), Scoring::Idle);
        }
        self.bring(round);
    }

    /// Puts another round on the board, and shelves the one it displaces if that is unfinished.
    fn bring(&mut self, round: Round) {
        let displaced = std::mem::replace(&mut self.desk.round, round);
        if displaced.is_in_progress() {
            self.desk.shelved.push(displaced);
            if self.desk.shelved.len() > SHELF_SIZE {
                self.desk.shelved.remove(0);
            }
        }
        self.board_changed();
    }

    fn configure(&mut self, settings: Settings) {
        if settings.keep_x
            && !self.record.settings.keep_x
            && self.desk.round.game.history().is_empty()
        {
            self.desk.round.starter = Person::One;
        }
        self.record.settings = settings;
    }

    fn board_changed(&mut self) {
        self.notice = None;
        self.paused = false;
        self.next_id();
        self.alerts.retain(|alert| !matches!(alert, Alert::BadLink(_) | Alert::WorkerFailed));
    }
}
