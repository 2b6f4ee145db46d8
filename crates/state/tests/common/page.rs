//! Drives the page's state without a page.

use noughts_protocol::Answer;
use noughts_rules::{GameTree, Player};
use noughts_state::{
    Action, Card, Destination, Id, Language, Match, People, Record, State, Who,
    screens::study::StudyPanel,
    view::{Panel, Step},
    words::{Catalogue, Text},
};
use noughts_testkit::{cell, worker::Worker};

pub const X_WINS: &str = "a1 b1 a2 b2 a3";
pub const DRAW: &str = "b2 a1 c1 a3 a2 c2 b1 b3 c3";
pub const ONE: Id = People::FIRST_TWO[0];
pub const TWO: Id = People::FIRST_TWO[1];

thread_local! {
    static ENGLISH: Catalogue = Catalogue::new(Language::ENGLISH, include_str!("../../../../locales/en.ftl").into());
}

pub fn english(text: &Text) -> String {
    ENGLISH.with(|catalogue| catalogue.write(text).unwrap())
}

pub fn headline(state: &State) -> String {
    english(&state.view().status.headline)
}

pub fn remark(state: &State) -> String {
    english(&state.view().status.remark)
}

/// The labels of the next steps.
pub fn steps(state: &State) -> Vec<String> {
    state.view().next_steps.iter().map(|step| english(&step.label)).collect()
}

/// What the next step with this label does.
pub fn step(state: &State, label: &str) -> Action {
    let is_wanted = |step: &Step| english(&step.label) == label;
    let step = state.view().next_steps.into_iter().find(is_wanted);
    step.unwrap_or_else(|| panic!("{label} is not among {:?}", steps(state))).action.unwrap()
}

pub fn press(state: &mut State, label: &str) {
    state.apply(step(state, label));
}

/// The names on the two cards.
pub fn cards(state: &State) -> [String; 2] {
    state.view().cards.unwrap().map(|card| english(&card.name))
}

pub fn study_panel(state: &State) -> StudyPanel {
    let Panel::Study(panel) = state.view().panel else { panic!("no study is in view") };
    *panel
}

/// The games of the study in view, as they would be saved.
pub fn studied(state: &State) -> Vec<GameTree> {
    state.studied_games().iter().map(|game| game.unpack().unwrap()).collect()
}

pub fn play(state: &mut State, cells: &str) {
    cells.split(' ').for_each(|name| state.apply(Action::Move(cell(name))));
}

/// Plays the moves in turn, answering for the computer when it asks.
pub fn play_with_computer(state: &mut State, cells: &str) {
    for point in cells.split(' ').map(cell) {
        state.apply(match state.question() {
            Some(question) => Action::answer(question, Some(Answer::Move(point))),
            None => Action::Move(point),
        });
    }
}

pub fn link(text: &str) -> Action {
    Destination::Link(text.into(), 0).into()
}

/// What the page sends once the worker has read a file.
pub fn file(name: &str, text: &str) -> Action {
    Destination::File(name.into(), noughts_formats::read_contents(name, text).unwrap().pack())
        .into()
}

pub fn open(state: &mut State, text: &str) {
    state.apply(link(text));
}

/// Presses Share, and returns the link's text.
pub fn share(state: &mut State) -> String {
    let text = state.link_text();
    state.apply(Action::Shared { copied: true });
    text
}

pub fn repeat(state: &mut State, action: impl Into<Action>, times: usize) {
    let action = action.into();
    (0..times).for_each(|_| state.apply(action.clone()));
}

/// The first card's wins, the draws and the second card's wins.
pub fn score(state: &State) -> [u32; 3] {
    let tally = state.play().tally(state.library());
    [tally.first, tally.draws, tally.second]
}

pub fn players(state: &State) -> [Who; 2] {
    state.play().record().lineup.players()
}

pub fn current_match(state: &State) -> Match {
    state.library().current_match(players(state))
}

pub fn starter(state: &State) -> Card {
    state.play().record().lineup.card(Player::X)
}

pub fn waiting_game(state: &State) -> Option<&Record> {
    state.play().waiting_game(state.library())
}

/// Those in memory, newest first.
pub fn games(state: &State) -> Vec<Record> {
    state.library().games().newest_first().cloned().collect()
}

/// The moves of each game in memory, newest first.
pub fn listed(state: &State) -> Vec<String> {
    let names =
        |record: &Record| record.game.moves().iter().map(ToString::to_string).collect::<Vec<_>>();
    games(state).iter().map(|record| names(record).join(" ")).collect()
}

pub trait Settle {
    /// Applies an action, then answers the state's questions until it has none.
    fn settle(&mut self, state: &mut State, action: impl Into<Action>);

    /// Plays each hint for as long as there is one.
    fn follow_hints(&mut self, state: &mut State) {
        while state.view().available.hint {
            self.settle(state, Action::Hint);
            let cell = state.feedback().hint().unwrap().cell;
            self.settle(state, Action::Move(cell));
        }
    }
}

impl Settle for Worker {
    fn settle(&mut self, state: &mut State, action: impl Into<Action>) {
        state.apply(action);
        while let Some(question) = state.question() {
            let answer = self.ask(&question);
            state.apply(Action::answer(question, Some(answer)));
        }
    }
}
