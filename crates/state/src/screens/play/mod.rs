//! The play screen: a game between two people, or against the computer.

mod clocks;
mod endings;
mod group;
mod help;
mod helper;
mod links;
mod matches;
mod moves;
mod open_game;
mod remarks;
mod seats;
mod starting;
mod undo;
mod view;

pub use group::{Format, GroupAction, GroupRow, GroupView, SMALLEST_GROUP};
pub(crate) use links::Incoming;

use super::{Advice, Screen};
use crate::{
    Card, Feedback, Id, Library, Lineup, Notice, People, Query, Record, Seat, TimeControl,
    Unscored, Who, view::View,
};
use clocks::Stopwatch;
use group::Groups;
use noughts_protocol::{Answer, Question};
use noughts_rules::{Game, Level, Player, Point, Ruleset, text::Link};
use open_game::{OpenGame, WaitingGame};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Play {
    open: OpenGame,
    /// The two people last seated, who come back when the computer leaves.
    pair: [Id; 2],
    /// Unfinished games that were displaced, latest last, for "Back to your game".
    waiting: Vec<WaitingGame>,
    /// Who was playing this game before the computer was seated in the middle of it.
    before_computer: Option<[Id; 2]>,
    /// The game was opened from Past games, so its cards show the names that it had.
    is_from_past_games: bool,
    /// The side that has offered a draw, until it is answered or a move is made. Either of two
    /// people may have pressed the button, so the page names neither.
    draw_offer: Option<Player>,
    stopwatch: Stopwatch,
    /// Three or more people, who take turns at the board.
    #[serde(default)]
    groups: Groups,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlayAction {
    NewGame,
    ChangeBoard(Ruleset),
    BackToGame,
    /// Opens a game from Past games.
    Reopen(Id),
    /// Holds two computers or the clocks, or lets them go on.
    Pause(bool),
    /// In Swap2: a side, or with `None` two more stones.
    ChooseSide(Option<Player>),

    Resign(Player),
    ResignAndStartAgain(Player),
    OfferDraw,
    /// A person accepts the offer, or declines it.
    AnswerDraw(bool),

    NewMatch,
    UndoNewMatch,
    /// The wins that take the match, or `None` for no end.
    PlayTo(Option<u32>),
    SetClocks(Option<TimeControl>),

    /// The computer at this level, or with `None` a second person.
    ChooseOpponent(Option<Level>),
    Seat(Card, Who),
    /// Adds a person, and seats them.
    AddPerson(Card),
    RemovePerson(Id),
    BringBack(Id),
}

impl PlayAction {
    /// Whether it puts a game on the board or ends one, and so closes whatever covers that.
    pub(crate) fn opens_a_game(self) -> bool {
        matches!(
            self,
            Self::NewGame
                | Self::ChangeBoard(_)
                | Self::BackToGame
                | Self::Reopen(_)
                | Self::NewMatch
                | Self::Resign(_)
                | Self::ResignAndStartAgain(_)
                | Self::OfferDraw
        )
    }
}

impl Play {
    /// An empty classic board for two people.
    pub(crate) fn new(library: &mut Library) -> Self {
        let pair = library.people().pair(People::FIRST_TWO);
        let ids = pair.each_ref().map(|person| person.id);
        let lineup = Lineup::new(pair.map(Seat::Person), Player::X);
        Self::resume(Record::new(library.new_id(), Game::new(Ruleset::CLASSIC), lineup), ids, &[])
    }

    /// Goes on from where an older release's tab was.
    pub(crate) fn resume(record: Record, pair: [Id; 2], waiting: &[Id]) -> Self {
        let waiting = waiting.iter().map(|&id| WaitingGame::from_elsewhere(id)).collect();
        Self {
            open: OpenGame::new(record),
            pair,
            waiting,
            before_computer: None,
            is_from_past_games: false,
            draw_offer: None,
            stopwatch: Stopwatch::default(),
            groups: Groups::default(),
        }
    }

    pub(crate) fn apply(
        &mut self,
        action: PlayAction,
        library: &mut Library,
        feedback: &mut Feedback,
    ) {
        self.record_time_used(library);
        let before = self.open.identity();
        match action {
            PlayAction::NewGame => self.start(self.game().ruleset(), library),
            PlayAction::ChangeBoard(ruleset) => self.start(ruleset, library),
            PlayAction::BackToGame => self.resume_waiting_game(library),
            PlayAction::Reopen(id) => {
                self.reopen(id, library);
                self.is_from_past_games = self.record().outcome().is_some();
            }
            PlayAction::Pause(paused) => self.pause(paused, library),
            PlayAction::ChooseSide(side) if self.must_choose_side() => {
                self.choose_side(side, library);
                feedback.board_changed();
            }
            PlayAction::ChooseSide(_) => {}

            PlayAction::Resign(side) => _ = self.resign(side, library, feedback),
            // A resignation that ends the match stays on the board, for its result to be seen.
            PlayAction::ResignAndStartAgain(side) => {
                if self.resign(side, library, feedback) && !self.has_just_won_match(library) {
                    self.start(self.game().ruleset(), library);
                }
            }
            PlayAction::OfferDraw => self.offer_draw(),
            PlayAction::AnswerDraw(accepts) => self.answer_draw(accepts, library, feedback),

            PlayAction::NewMatch => return self.start_match(library, feedback),
            PlayAction::UndoNewMatch => self.undo_new_match(library, feedback),
            PlayAction::PlayTo(wins) => self.play_to(wins, library, feedback),
            PlayAction::SetClocks(control) => self.set_clocks(control, library),

            PlayAction::ChooseOpponent(level) => self.choose_opponent(level, library),
            PlayAction::Seat(card, who) => {
                self.seat(card, who, library);
                self.call_those_seated();
            }
            PlayAction::AddPerson(card) => self.add_person(card, library),
            PlayAction::RemovePerson(id) => self.remove_person(id, library),
            PlayAction::BringBack(id) => self.bring_back(id, library),
        }
        if self.open.identity() != before {
            self.draw_offer = None;
            feedback.board_changed();
        }
    }

    /// The game as it is stored. The board may show an earlier position of it.
    pub fn record(&self) -> &Record {
        self.open.record()
    }

    /// The stored games that may be needed at any moment, whichever screen is in view.
    pub(crate) fn games_needed(&self) -> Vec<Query> {
        let mut queries = self.record().queries();
        queries.push(moves::latest_results());
        let games = self.waiting.iter().chain(self.groups.games_in_reach());
        queries.extend(games.map(|game| Query::Game(game.id)));
        queries
    }

    /// For a tab that starts as a copy of another, whose moves it may look through but not erase.
    pub(crate) fn disown(&mut self) {
        self.open.disown();
        self.stopwatch.is_wanted = false;
        self.waiting.iter_mut().for_each(WaitingGame::disown);
        self.groups.disown();
    }

    /// Moves on to the stored form of the game on the board, if that is a later one.
    pub(crate) fn take_latest(&mut self, library: &Library) {
        let ours = self.open.record();
        let stored = library.games().latest_of(ours.id, &ours.revision);
        if let Some(later) = stored.filter(|stored| stored.revision != ours.revision) {
            self.open = OpenGame::new(later.clone());
        }
    }

    /// Follows what other tabs have stored.
    pub(crate) fn catch_up(&mut self, library: &Library) {
        self.open.catch_up(library);
    }

    /// The game on the board, if it was being played by link before there were rooms.
    pub(crate) fn game_by_link(&self) -> Option<&Record> {
        let record = self.record();
        let is_in_use = !self.is_from_past_games && record.unscored != Some(Unscored::FarAway);
        Some(record).filter(|_| record.link.is_some() && is_in_use)
    }
}

impl Screen for Play {
    fn game(&self) -> &Game {
        self.open.board()
    }

    fn view(&self, library: &Library, feedback: &Feedback) -> View {
        view::of(self, library, feedback)
    }

    fn play(&mut self, point: Point, library: &mut Library, feedback: &mut Feedback) {
        self.play_by_hand(self.game().position().target(point), library, feedback);
    }

    fn undo(&mut self, library: &mut Library, feedback: &mut Feedback) {
        self.take_back(library, feedback);
    }

    fn redo(&mut self, library: &mut Library, feedback: &mut Feedback) {
        self.seek(self.redo_target(library), library, feedback);
    }

    fn question(&self, seed: u64) -> Option<Question> {
        if self.computer_weighs_draw() {
            return Some(Question::DrawOffer(self.game().clone()));
        }
        let strength = self.record().strength(self.actor()?).filter(|_| !self.is_paused())?;
        let game = self.game().clone();
        Some(match (self.swap2_stage(), self.thinking_ms()) {
            (Some(_), _) => Question::Swap2(game, strength, seed),
            (None, Some(ms)) => Question::TimedMove(game, strength, seed, ms),
            (None, None) => Question::Move(game, strength, seed),
        })
    }

    fn receive(
        &mut self,
        _: &Question,
        answer: Answer,
        library: &mut Library,
        feedback: &mut Feedback,
    ) {
        match answer {
            Answer::Move(point) => self.make_move(point, library, feedback),
            Answer::Judgement(judgement) => self.weigh_draw(judgement, library, feedback),
            Answer::Swap2(step) => self.take_swap2_step(step, library, feedback),
            _ => {}
        }
    }

    fn advice(&self, library: &Library) -> Advice {
        // The best move is no good way to open Swap2.
        let is_ordinary_turn = self.can_play() && self.swap2_stage().is_none();
        let is_allowed = self.allows_help(self.game().position().to_play(), library);
        if is_ordinary_turn && is_allowed { Advice::HintsAndValues } else { Advice::None }
    }

    fn is_spectating(&self) -> bool {
        self.record().lineup.has_two_computers()
    }

    fn link_text(&self) -> String {
        let (game, levels) = (self.game().clone(), self.record().lineup.levels());
        Link { game, levels, early_end: self.early_end() }.to_string()
    }

    fn shared(&mut self, copied: bool, feedback: &mut Feedback) {
        feedback.note(match self.swap2_stage() {
            Some(_) => Notice::SharedWithoutSwap2,
            None => Notice::Shared { copied, is_of_game: self.record().lineup.is_hot_seat() },
        });
    }
}
