//! The one value in the page's one signal. It hands each action to whatever that belongs to.

use crate::{
    Action, Alert, Dialog, Feedback, Library, List, Locale, Notice, Query, Tally,
    past_games::{PastGames, PastGamesAction},
    screens::{
        far_away::{Post, Writer},
        play::{GroupAction, Play, PlayAction},
    },
    tab::{InView, Tab},
    view::{MatchView, Step, View},
};
use noughts_rules::{Game, Player};

#[derive(Clone, Debug)]
pub struct State {
    /// What the device keeps, which all tabs share.
    pub(crate) library: Library,
    /// The screens and the dialog that this tab has open.
    pub(crate) tab: Tab,
    pub(crate) past_games: PastGames,
    pub(crate) feedback: Feedback,
    /// An action is waiting for something to be read from the database.
    pub(crate) is_loading: bool,
    /// The database holds games and studies, but does not answer just now.
    pub(crate) is_unreadable: bool,
    pub(crate) locale: Locale,
    pub(crate) has_relay: bool,
    /// What tells a live friend that this side has left the room or the relay.
    pub(crate) last_post: Option<Post>,
    pub(crate) link_for_new_release: Option<String>,
    is_visible: bool,
    /// The device's own time. The library's may run ahead of it, to keep changes in order.
    pub(crate) now: u64,
}

impl State {
    /// An empty classic board for two. Every tab needs a different `seed`.
    pub fn new(seed: u64) -> Self {
        let mut library = Library::new(seed, 0);
        Self {
            tab: Tab::new(&mut library),
            past_games: PastGames::default(),
            feedback: Feedback::new(library.new_seed()),
            library,
            is_loading: false,
            is_unreadable: false,
            locale: Locale::default(),
            has_relay: false,
            last_post: None,
            link_for_new_release: None,
            is_visible: false,
            now: 0,
        }
    }

    /// An action that does not apply just now changes nothing.
    pub fn apply(&mut self, action: impl Into<Action>) {
        let action = action.into();
        self.tab.play.read_clock(self.now, &mut self.library, &mut self.feedback);
        self.tab.play.follow_group(&self.library);
        self.follow_room();
        if matches!(&action, Action::Study(action) if action.closes_the_dialog()) {
            self.show_dialog(None);
        }
        let Self { library, tab, feedback, .. } = self;
        match (action, &mut tab.in_view) {
            (Action::Move(point), _) => tab.screen_mut().play(point, library, feedback),
            (Action::Undo, _) => tab.screen_mut().undo(library, feedback),
            (Action::Redo, _) => tab.screen_mut().redo(library, feedback),
            (Action::Step(moves), _) => tab.screen_mut().step(moves, feedback),
            (Action::Hint, _) => self.ask_for_hint(),
            (Action::Answer(answered), _) => self.receive(&answered.0, answered.1),

            (Action::Play(action), _) => self.apply_to_play(action),
            (Action::Group(action), _) => self.apply_to_group(action),
            (Action::Room(action), _) => self.apply_to_room(action),
            (Action::Puzzle(action), InView::Puzzle(puzzle)) => puzzle.apply(action, feedback),
            (Action::Lesson(action), InView::Lesson(lesson)) => lesson.apply(action, feedback),
            (Action::Review(action), InView::Review(review)) => review.apply(action, feedback),
            (Action::Study(action), InView::Study(study)) => study.apply(action, library, feedback),
            (Action::Setup(action), InView::Setup(setup)) => setup.apply(action, library, feedback),
            (
                Action::Puzzle(_)
                | Action::Lesson(_)
                | Action::Review(_)
                | Action::Study(_)
                | Action::Setup(_),
                _,
            ) => {}
            (Action::PastGames(action), _) => self.apply_to_past_games(action),

            (Action::Open(destination), _) => self.open(destination),
            (Action::Show(dialog), _) => self.show_dialog(Some(dialog)),
            (Action::CloseDialog, _) => self.show_dialog(None),
            (Action::Back, _) => self.go_back(),

            (Action::Visible(is_visible), _) => self.note_visible(is_visible),
            (Action::TimeUp, _) => {}
            (Action::Configure(settings), _) => tab.play.configure(settings, library),
            (Action::Rename(id, name), _) => library.rename(id, &name),
            (Action::ChooseFace(id, face), _) => library.choose_face(id, face),
            (Action::SetHelper(id, is_on), _) => {
                library.edit_person(id, |member| member.has_helper = is_on)
            }
            (Action::ChooseLearner(id), _) => self.choose_learner(id),
            (Action::EditDraft(text), _) => self.edit_draft(text),
            (Action::Shared { copied }, _) => tab.screen_mut().shared(copied, feedback),
            (Action::Notify(notice), _) => self.notify(notice),
            (Action::Raise(alert), _) => feedback.raise(alert),
            (Action::Dismiss(alert), _) => feedback.dismiss(&alert),
        }
        self.follow_room();
        self.tab.play.follow_group(&self.library);
        self.drop_forbidden_advice();
        self.run_clock();
    }

    /// Everything that the page draws, dialogs aside.
    pub fn view(&self) -> View {
        let mut view = self.tab.screen().view(&self.library, &self.feedback);
        view.show_score(self.tally());
        if self.tab.waiting_puzzle.is_some() && self.is_playing() {
            view.offer_waiting_puzzle();
        }
        if self.library.settings().animals {
            view.use_faces_as_marks();
        }
        view.show_feedback(&self.feedback, self.library.settings());
        view.status.phase.take_if(|_| self.is_loading);
        view
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    pub fn feedback(&self) -> &Feedback {
        &self.feedback
    }

    /// The game that is being played, which waits while another screen is in view.
    pub fn play(&self) -> &Play {
        &self.tab.play
    }

    /// The match of those who are playing, here or in the open room.
    pub fn match_view(&self) -> MatchView {
        match &self.tab.room {
            Some(room) => room.match_view(&self.library),
            None => self.tab.play.match_view(&self.library),
        }
    }

    /// A button for each person here who could resign.
    pub fn resignations(&self, action: fn(Player) -> PlayAction) -> Vec<Step> {
        let (lineup, sides) = match &self.tab.room {
            Some(room) => {
                (room.lineup(&self.library), Vec::from_iter(room.resigner(&self.library)))
            }
            None => (self.tab.play.lineup(&self.library), self.tab.play.resigners()),
        };
        Step::resignations(&lineup, &sides, action)
    }

    pub fn past_games(&self) -> &PastGames {
        &self.past_games
    }

    /// The game on the board.
    pub fn game(&self) -> &Game {
        self.tab.screen().game()
    }

    /// What Share puts after the `#`: always what is on screen.
    pub fn link_text(&self) -> String {
        self.tab.screen().link_text()
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.tab.in_view, InView::Play)
    }

    /// Whether the computer plays both sides.
    pub fn is_spectating(&self) -> bool {
        self.tab.screen().is_spectating()
    }

    /// Whether move values could be shown in what is on the board.
    pub fn allows_values(&self) -> bool {
        match self.tab.in_view {
            InView::Play => self.tab.room.is_none() && self.tab.play.allows_any_help(&self.library),
            InView::Review(_) => true,
            _ => false,
        }
    }

    pub fn is_loading(&self) -> bool {
        self.is_loading
    }

    pub fn is_unreadable(&self) -> bool {
        self.is_unreadable
    }

    /// Games are dated and timed by this, in milliseconds since 1970. The page sets it before each action.
    pub fn set_time(&mut self, now: u64) {
        self.now = now;
        self.library.set_time(now);
    }

    pub fn set_locale(&mut self, locale: Locale) {
        self.locale = locale;
    }

    /// What has to stay in memory for as long as the page shows what it does now.
    pub(crate) fn queries(&self) -> Vec<Query> {
        let mut queries = self.tab.play.games_needed();
        queries.extend(self.tab.room.iter().map(|room| room.game_needed()));
        queries.extend(self.tab.screen().queries());
        queries.extend(self.games_to_search());
        if self.tab.dialog == Some(Dialog::PastGames) {
            queries.extend(List::ALL.map(|list| self.past_games.query(list)));
        }
        queries
    }

    /// Takes in a library that has been read afresh, in which other tabs may have played.
    pub(crate) fn replace_library(&mut self, fresh: Library) {
        self.library.replace_with(fresh);
        self.tab.play.catch_up(&self.library);
        self.follow_room();
        self.drop_forbidden_advice();
        self.tab.play.read_clock(self.now, &mut self.library, &mut self.feedback);
        self.tab.play.follow_group(&self.library);
        self.run_clock();
    }

    /// Nobody's time runs while the board is hidden or covered.
    fn run_clock(&mut self) {
        let is_covered = self.tab.dialog.is_some() || self.tab.room.is_some();
        let is_seen = self.is_visible && self.is_playing() && !is_covered;
        self.tab.play.run_clock(self.now, is_seen, &self.library, &self.feedback);
    }

    /// The tab that the player is looking at is the one that writes to its room.
    fn note_visible(&mut self, is_visible: bool) {
        self.is_visible = is_visible;
        if let Some(room) = &mut self.tab.room {
            room.note_visible(is_visible, self.now);
            if is_visible && !room.may_write() {
                room.writer = Writer::Claiming;
            }
        }
    }

    fn tally(&self) -> Tally {
        match &self.tab.room {
            Some(room) => room.shown_match(&self.library).1,
            None => self.tab.play.tally(&self.library),
        }
    }

    pub(crate) fn apply_to_play(&mut self, action: PlayAction) {
        match action {
            PlayAction::Reopen(id) if self.enter_room_of(id) => return,
            PlayAction::BackToGame if self.enter_room_of_waiting_game() => return,
            PlayAction::Reopen(_) | PlayAction::ChooseOpponent(_) => self.close_room(),
            _ if self.tab.room.is_some() => return self.play_in_room(action),
            _ => {}
        }
        let is_board_covered = self.tab.dialog.is_some() || !self.is_playing();
        if action == PlayAction::NewGame && !is_board_covered && self.tab.play.is_well_under_way() {
            return self.show_dialog(Some(Dialog::LeaveGame));
        }
        if action.opens_a_game() {
            self.open_game();
        }
        self.tab.play.apply(action, &mut self.library, &mut self.feedback);
    }

    fn apply_to_group(&mut self, action: GroupAction) {
        if action.opens_a_game() {
            self.close_room();
            self.open_game();
        }
        if action == GroupAction::AddPerson {
            let Some(id) = self.library.add_person() else { return };
            self.show_dialog(Some(Dialog::Person { id, card: None, is_new: true }));
            return self.apply_to_group(GroupAction::Join(id));
        }
        self.tab.play.apply_to_group(action, &mut self.library, &mut self.feedback);
    }

    /// What is deleted leaves the board first, or the next move would store it again.
    fn apply_to_past_games(&mut self, action: PastGamesAction) {
        match (action, &self.tab.in_view) {
            // Undo could not bring back a study whose source has not been read.
            (PastGamesAction::DeleteStudy(_), _) if self.is_unreadable => {
                return self.feedback.raise(Alert::Unreadable);
            }
            (PastGamesAction::DeleteGame(id), _) => {
                self.tab.play.let_go_of(id, &mut self.library, &mut self.feedback);
            }
            (PastGamesAction::DeleteStudy(id), InView::Study(study)) if study.study().id == id => {
                self.tab.in_view = InView::Play;
                self.feedback.board_changed();
            }
            _ => {}
        }
        self.past_games.apply(action, &mut self.library);
    }

    fn notify(&mut self, notice: Notice) {
        if let Notice::Restored(restored) = notice {
            self.feedback.dialog_changed();
            self.tab.play.seat_restored(restored.seated, &mut self.library, &mut self.feedback);
        }
        self.feedback.note(notice);
    }
}
