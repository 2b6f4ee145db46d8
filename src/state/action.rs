//! Every way that the state can change. A tap, a key, a link and the computer all end here.

use super::{Alert, Branch, Day, Hinting, MAX_NAME_CHARS, Notice, Person, Settings, State};
use crate::{
    protocol::{Answer, Difficulty, Puzzle, Question},
    records::Link,
    rules::{Level, Point, Ruleset, Seat, TextError},
};
use std::mem::discriminant;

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
    /// The same, except that between two computers it sets the second one's level.
    ChooseLevel(Level),
    Seat(Person, Seat),
    Pause(bool),
    /// The worker's answer, or `None` if it failed.
    Answer(Question, Option<Answer>),

    Hint,
    Review,
    /// Shows this many moves of the game under review.
    Step(usize),
    Branch(Branch),
    NewPuzzle(Difficulty),
    DailyPuzzle(Day),
    OpenPuzzle(Puzzle),
    RestartPuzzle,
    /// Leaves a review or a puzzle.
    EndLesson,

    Rename(Person, String),
    Configure(Settings),
    Notify(Notice),
    Raise(Alert),
    Dismiss(Alert),
}

impl Action {
    /// Opens a link or pasted text. A bare move list is played on `board`.
    pub fn opening(text: &str, board: Ruleset) -> Result<Self, TextError> {
        let link = Link::read(text, board)?;
        Ok(Puzzle::from_link(text, &link.game)?.map_or(Self::Open(link), Self::OpenPuzzle))
    }
}

impl State {
    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Play(point) if self.can_play() => self.play(point),
            Action::Undo => self.seek(self.undo_target()),
            Action::Redo => self.seek(self.redo_target()),
            Action::NewGame => self.start(self.desk.round.game.ruleset()),
            Action::ChangeBoard(ruleset) => self.start(ruleset),
            Action::BackToGame => self.unshelve(),
            Action::NewMatch => self.start_match(),
            Action::Open(link) => self.open(link),
            Action::Reopen(id) => self.reopen(id),

            Action::ChooseOpponent(level) => self.choose_opponent(level),
            Action::ChooseLevel(level) => self.choose_level(level),
            Action::Seat(person, seat) => {
                let mut seats = self.desk.round.seats;
                seats[person as usize] = seat;
                self.seat(seats);
            }
            Action::Pause(paused) => self.paused = paused,
            Action::Answer(question, answer) => self.receive(&question, answer),

            Action::Hint if self.can_hint() => {
                self.notice = None;
                if self.hinting == Hinting::Off {
                    self.hinting = Hinting::Wanted;
                }
            }
            Action::Review if self.can_review() => self.begin_review(),
            Action::Step(step) => self.show_step(step),
            Action::Branch(branch) => self.branch(branch),
            Action::NewPuzzle(difficulty) => {
                self.order_puzzle(Question::Compose(difficulty, self.latest_id), None)
            }
            Action::DailyPuzzle(day) => self.order_daily(day),
            Action::OpenPuzzle(puzzle) => self.order_puzzle(Question::Verify(puzzle, 0), None),
            Action::RestartPuzzle => {
                if let Some(attempt) = self.desk.attempt.take() {
                    self.begin_puzzle(Some(attempt.puzzle), attempt.day);
                }
            }
            Action::EndLesson => self.end_lesson(),

            Action::Rename(person, name) if name.chars().count() <= MAX_NAME_CHARS => {
                self.record.names[person as usize] = name
            }
            Action::Configure(settings) => self.configure(settings),
            Action::Notify(notice) => self.notice = Some(notice),
            Action::Raise(alert) => {
                self.alerts.retain(|shown| discriminant(shown) != discriminant(&alert));
                self.alerts.push(alert);
            }
            Action::Dismiss(alert) => self.alerts.retain(|shown| *shown != alert),

            Action::Play(_) | Action::Hint | Action::Review | Action::Rename(..) => {}
        }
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
}
