//! Every way that the state can change. A tap, a key, a link and the computer all end here.

use super::{Alert, Card, Dialog, Face, Id, Mode, Notice, PracticeKind, Settings, State, Who};
use noughts_protocol::{Answer, Day, Difficulty, Question};
use noughts_rules::{Level, Player, Point, Ruleset};

#[derive(Clone, Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "actions are applied one at a time, and never stored")]
pub enum Action {
    Play(Point),
    Undo,
    Redo,
    Pause(bool),
    /// In Swap2: a side, or with `None` two more stones.
    ChooseSide(Option<Player>),
    /// The worker's answer, or `None` if it failed.
    Answer(Question, Option<Answer>),

    NewGame,
    ChangeBoard(Ruleset),
    BackToGame,
    /// Opens a past game.
    Reopen(Id),
    NewMatch,
    UndoNewMatch,
    /// The wins that take the match, or `None` for no end.
    PlayTo(Option<u32>),

    /// Opens the text after a link's `#`. It may be today's puzzle.
    OpenLink(String, Day),
    EditDraft(String),
    OpenDraft(Day),
    /// The link has gone to the clipboard, or else to the share sheet or the screen.
    Shared {
        copied: bool,
    },
    PlayBothSides,

    /// The computer at this level, or with `None` a second person.
    ChooseOpponent(Option<Level>),
    Seat(Card, Who),
    /// Adds a person, and seats them.
    AddPerson(Card),
    Rename(Id, String),
    ChooseFace(Id, Face),
    RemovePerson(Id),
    BringBack(Id),

    Hint,
    Review,
    /// Shows this many moves of a review, or of the line in a study.
    Step(usize),
    Practise(PracticeKind),
    NewPuzzle(Difficulty),
    DailyPuzzle(Day),
    RestartPuzzle,
    BackToPuzzle,
    /// Leaves a review or a puzzle.
    EndLesson,

    Study,
    /// Goes back to after this many moves of a study's line, and plays these from there.
    Follow(usize, Vec<Point>),
    RemoveVariation,
    UndoRemoval,
    /// Puts a study or a set-up under other rules.
    ChangeRules(Ruleset),
    ThinkLonger(bool),
    /// Turns to another game of the same file.
    StudyGame(usize),
    /// Opens one of the studies that were left.
    ResumeStudy(Id),
    /// Against this level, or with `None` a second person.
    PlayFromHere(Option<Level>),
    /// Its name, and its text.
    OpenFile(String, String),
    SetUp,
    ChooseTool(Player),
    ChooseTurn(Player),
    ClearSetup,

    Show(Dialog),
    CloseDialog,
    /// Closes the dialog or lesson that is on top.
    Back,
    Configure(Settings),
    /// Merges the text of a backup file.
    Restore(String),
    Notify(Notice),
    Raise(Alert),
    Dismiss(Alert),
}

impl State {
    /// An action that does not apply just now changes nothing.
    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Play(point) => self.play_by_hand(point),
            Action::Undo => self.seek(self.undo_target()),
            Action::Redo => self.seek(self.redo_target()),
            Action::Pause(paused) => self.pause(paused),
            Action::ChooseSide(side) => self.choose_side_by_hand(side),
            Action::Answer(question, answer) => self.receive(&question, answer),

            Action::NewGame => self.start(self.tab.record.game.ruleset()),
            Action::ChangeBoard(ruleset) => self.start(ruleset),
            Action::BackToGame => self.resume_waiting_game(),
            Action::Reopen(id) => self.reopen(id),
            Action::NewMatch => self.start_match(),
            Action::UndoNewMatch => self.undo_new_match(),
            Action::PlayTo(wins) => self.play_to(wins),

            Action::OpenLink(text, today) => self.open_link(&text, today),
            Action::EditDraft(text) => self.edit_draft(text),
            Action::OpenDraft(today) => self.open_draft(today),
            Action::Shared { copied } => self.note_shared(copied),
            Action::PlayBothSides => self.play_both_sides(),

            Action::ChooseOpponent(level) => self.choose_opponent(level),
            Action::Seat(card, who) => self.seat(card, who),
            Action::AddPerson(card) => self.add_person(card),
            Action::Rename(id, name) => self.edit_person(id, |person| person.rename(&name)),
            Action::ChooseFace(id, face) => self.choose_face(id, face),
            Action::RemovePerson(id) => self.remove_person(id),
            Action::BringBack(id) => self.bring_back(id),

            Action::Hint => self.ask_for_hint(),
            Action::Review => self.begin_review(),
            Action::Step(step) => self.show_step(step),
            Action::Practise(kind) => self.begin_practice(kind),
            Action::NewPuzzle(difficulty) => self.order_puzzle(difficulty),
            Action::DailyPuzzle(day) => self.enter(Mode::SettingPuzzle(Question::Daily(day))),
            Action::RestartPuzzle => self.restart_puzzle(),
            Action::BackToPuzzle => self.resume_waiting_puzzle(),
            Action::EndLesson => self.end_lesson(),

            Action::Study => self.begin_study(),
            Action::Follow(from, moves) => self.follow(from, &moves),
            Action::RemoveVariation => self.remove_variation(),
            Action::UndoRemoval => self.undo_removal(),
            Action::ChangeRules(ruleset) => self.change_rules(ruleset),
            Action::ThinkLonger(on) => self.thinking.is_deepening = on,
            Action::StudyGame(index) => self.study_game(index),
            Action::ResumeStudy(id) => self.resume_study(id),
            Action::PlayFromHere(level) => self.play_from_here(level),
            Action::OpenFile(name, text) => drop(self.open_file(&name, &text)),
            Action::SetUp => self.begin_setup(),
            Action::ChooseTool(side) => self.choose_tool(side),
            Action::ChooseTurn(side) => self.choose_turn(side),
            Action::ClearSetup => self.clear_setup(),

            Action::Show(dialog) => self.show_dialog(Some(dialog)),
            Action::CloseDialog => self.show_dialog(None),
            Action::Back => self.go_back(),
            Action::Configure(settings) => self.configure(settings),
            Action::Restore(text) => self.restore(&text),
            Action::Notify(notice) => self.notice = Some(notice),
            Action::Raise(alert) => self.raise(alert),
            Action::Dismiss(alert) => self.dismiss(&alert),
        }
    }
}
