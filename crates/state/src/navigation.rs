//! Moving between screens and dialogs. A new screen is handed what it needs from the one before.

use crate::{
    Action, Alert, Destination, Dialog, List, Notice, Query, State,
    past_games::{PastGames, PastGamesAction},
    rooms::RoomLink,
    screens::{
        lesson::LessonScreen,
        play::Incoming,
        puzzle::PuzzleScreen,
        review::ReviewScreen,
        setup::SetupScreen,
        study::{GameToStudy, StudyScreen},
    },
    tab::InView,
    words::records,
};
use noughts_lessons::Lesson;
use noughts_protocol::{Compose, OpenedFile, PackedGame, Question, puzzle_home};
use noughts_rules::{Notes, Ruleset};

impl State {
    pub fn dialog(&self) -> Option<Dialog> {
        self.tab.dialog
    }

    /// How many times Back has something to close.
    pub fn depth(&self) -> usize {
        let screens = match &self.tab.in_view {
            InView::Play => 0,
            InView::Review(review) if review.is_on_detour() => 2,
            _ => 1,
        };
        screens + std::iter::successors(self.tab.dialog, |dialog| dialog.parent()).count()
    }

    /// The games of the study in view, for saving to a file.
    pub fn studied_games(&self) -> Vec<PackedGame> {
        let InView::Study(study) = &self.tab.in_view else { return Vec::new() };
        study.games()
    }

    /// What must be read from the database before this action is applied, if anything.
    pub(crate) fn needs(&self, action: &Action) -> Option<Vec<Query>> {
        let study = |id| {
            let source = self.library.studies().get(id).map(|study| Query::Source(study.source));
            [Query::Study(id)].into_iter().chain(source).collect()
        };
        let related = |text: &str, board| match RoomLink::find(text) {
            Some(_) => Some(Vec::new()),
            None => Some(Incoming::read(text, board).ok()?.queries()),
        };
        match action {
            Action::Open(Destination::Link(text, _)) => related(text, Ruleset::CLASSIC),
            Action::Open(Destination::Draft(_)) => related(&self.tab.draft, self.game().ruleset()),
            Action::Open(Destination::Study) => {
                Some(self.game_to_study().origins().map(Query::StudyOf).into())
            }
            Action::Open(Destination::StoredStudy(id))
            | Action::PastGames(PastGamesAction::DeleteStudy(id)) => Some(study(*id)),
            Action::Show(Dialog::PastGames) => {
                Some(List::ALL.map(|list| self.past_games.query(list)).into())
            }
            // Another tab may have added to the room, so it is read before this one does.
            Action::Open(Destination::Room(_)) => Some(Vec::new()),
            Action::Visible(true) => {
                self.far_away().filter(|room| !room.may_write()).map(|_| Vec::new())
            }
            // The restore has gone straight to the database.
            Action::Notify(Notice::Restored(_)) => Some(Vec::new()),
            _ => None,
        }
    }

    pub(crate) fn open(&mut self, destination: Destination) {
        let Self { library, tab, .. } = self;
        match destination {
            Destination::Game => {
                tab.screen_mut().cancel(library);
                // Leaving a puzzle on purpose leaves no way back to it.
                if let InView::Puzzle(_) = tab.in_view {
                    tab.in_view = InView::Play;
                }
                self.enter(InView::Play);
            }
            Destination::GameFromHere(level) => {
                let game = tab.screen().game().clone();
                if game.position().outcome().is_none() {
                    self.close_room();
                    self.open_game();
                    self.tab.play.start_from(&game, level, &mut self.library);
                }
            }
            Destination::Link(text, today) => self.open_link(&text, today),
            Destination::Draft(today) => self.open_draft(today),
            Destination::Room(id) => self.enter_room(id),
            Destination::Review => self.open_review(),
            Destination::Lesson(key) => {
                if let Some(lesson) = Lesson::find(key) {
                    let screen = LessonScreen::new(lesson, self.subject_to_learn(), self.learner());
                    self.enter(InView::Lesson(Box::new(screen)));
                }
            }
            Destination::Puzzle(kind) => {
                let (subject, seen) =
                    (self.subject_to_learn(), self.library.puzzles_seen(self.learner().id));
                let request =
                    Compose { home: puzzle_home(subject), kind, seed: self.feedback.seed, seen };
                self.open_puzzle(Question::Compose(request), subject);
            }
            Destination::DailyPuzzle(daily) => {
                self.open_puzzle(Question::Daily(daily), self.subject_to_learn())
            }
            Destination::OwnMistake { person, fingerprint } => {
                let mistake =
                    self.due_mistakes(person).find(|due| due.fingerprint() == fingerprint.0);
                if let Some((mistake, solver)) = mistake.zip(self.library.people().get(person)) {
                    self.enter_puzzle(PuzzleScreen::of_mistake(mistake.clone(), solver.clone()));
                }
            }
            Destination::WaitingPuzzle => {
                if let Some(puzzle) = tab.waiting_puzzle.take() {
                    self.enter(InView::Puzzle(puzzle));
                }
            }
            Destination::Study => self.open_study_of_board(),
            Destination::StoredStudy(id) => {
                // Leaving first stores the position shown, should this be the study in view.
                self.enter(InView::Play);
                let study = StudyScreen::of_stored(id, &mut self.library);
                self.open_study(study);
            }
            Destination::File(name, OpenedFile { games, remarks }) => {
                tab.draft.clear();
                let study = StudyScreen::of_file(name, &games, library);
                self.open_study(study);
                if !remarks.is_empty() {
                    self.feedback.raise(Alert::AboutFile(remarks));
                }
            }
            Destination::Setup => {
                let setup = SetupScreen::new(tab.screen().game());
                self.enter(InView::Setup(Box::new(setup)));
            }
        }
    }

    /// Turns to the play screen, where another game is about to come onto the board.
    pub(crate) fn open_game(&mut self) {
        // With a game played to its end, a puzzle from before it no longer waits.
        self.tab.waiting_puzzle.take_if(|_| self.tab.play.has_just_finished());
        self.enter(InView::Play);
    }

    /// Puts another screen in view. A puzzle that is still being solved waits for a way back.
    pub(crate) fn enter(&mut self, screen: InView) {
        match std::mem::replace(&mut self.tab.in_view, screen) {
            InView::Puzzle(puzzle) if puzzle.is_unfinished() => {
                self.tab.waiting_puzzle = Some(puzzle)
            }
            InView::Study(study) => study.leave(&mut self.library),
            _ => {}
        }
        self.show_dialog(None);
        self.feedback.board_changed();
    }

    pub(crate) fn show_dialog(&mut self, dialog: Option<Dialog>) {
        if let InView::Study(study) = &mut self.tab.in_view {
            study.finish_typing(&mut self.library);
        }
        self.tab.dialog = dialog;
        self.past_games = PastGames::default();
        self.feedback.dialog_changed();
    }

    pub(crate) fn go_back(&mut self) {
        match (self.tab.dialog, &mut self.tab.in_view) {
            (Some(dialog), _) => self.show_dialog(dialog.parent()),
            (None, InView::Play) => {}
            (None, InView::Review(review)) if review.is_on_detour() => {
                review.end_detour();
                self.feedback.board_changed();
            }
            (None, _) => self.enter(InView::Play),
        }
    }

    /// Whether the game on the board may be reviewed. In a room that is help until it has ended.
    pub fn can_review(&self) -> bool {
        self.is_playing()
            && match &self.tab.room {
                Some(room) => room.record().outcome().is_some(),
                None => self.tab.play.can_review(&self.library),
            }
    }

    fn open_review(&mut self) {
        if self.can_review() {
            let (play, library) = (&self.tab.play, &self.library);
            let (record, early_end, lineup) = match &self.tab.room {
                Some(room) => (room.record(), room.record().early_end(), room.lineup(library)),
                None => (play.record(), play.early_end(), play.lineup(library)),
            };
            let review = ReviewScreen::new(
                self.game(),
                record.clone(),
                early_end,
                lineup,
                play.learner(library),
            );
            self.enter(InView::Review(Box::new(review)));
        }
    }

    pub(crate) fn open_puzzle(&mut self, question: Question, subject: Ruleset) {
        self.enter_puzzle(PuzzleScreen::ask(question, subject, self.learner()));
    }

    /// Goes on with the waiting puzzle instead, if it is this very one.
    fn enter_puzzle(&mut self, puzzle: PuzzleScreen) {
        self.enter(InView::Play);
        let begun = self.tab.waiting_puzzle.take_if(|waiting| waiting.is_same_as(&puzzle));
        self.enter(InView::Puzzle(begun.unwrap_or(Box::new(puzzle))));
    }

    /// The whole of the game on the board. A review's later moves are only out of view.
    fn game_to_study(&self) -> GameToStudy {
        let is_review = matches!(self.tab.in_view, InView::Review(_));
        let game = if is_review { self.game().at(usize::MAX) } else { self.game().clone() };
        if !(is_review || self.is_playing()) || game.moves().is_empty() {
            return GameToStudy { game, record: None, notes: Notes::default() };
        }
        let (play, library) = (&self.tab.play, &self.library);
        let (record, lineup) = match (&self.tab.in_view, &self.tab.room) {
            (InView::Review(review), _) => review.record_and_lineup(),
            (_, Some(room)) => (room.record(), room.lineup(library)),
            (_, None) => (play.record(), play.lineup(library)),
        };
        let is_over = self.tab.room.is_some() || play.actor().is_none();
        GameToStudy {
            game,
            record: Some(record.id),
            notes: records::notes(record, &lineup, is_over, self.locale),
        }
    }

    fn open_study_of_board(&mut self) {
        let (subject, shown) = (self.game_to_study(), self.game().moves().len());
        let judgements = match &self.tab.in_view {
            InView::Review(review) if !review.is_on_detour() => review.judgements(),
            InView::Play if self.tab.room.is_none() && self.tab.play.can_study() => &[],
            InView::Setup(_) => &[],
            _ => return,
        };
        let study = StudyScreen::of_game(subject, shown, judgements, &mut self.library);
        self.open_study(study);
    }

    fn open_study(&mut self, study: Option<StudyScreen>) {
        match study {
            Some(study) => self.enter(InView::Study(Box::new(study))),
            None if self.is_unreadable => self.feedback.raise(Alert::Unreadable),
            None => self.feedback.raise(Alert::DamagedSave),
        }
    }
}
