//! Drives the page's state without a page.

use super::storage::Memory;
use noughts_state::{Action, Card, Id, People, Record, Saver, State};
use noughts_testkit::cell;

pub const X_WINS: &str = "a1 b1 a2 b2 a3";
pub const DRAW: &str = "b2 a1 c1 a3 a2 c2 b1 b3 c3";
pub const ONE: Id = People::FIRST_TWO[0];
pub const TWO: Id = People::FIRST_TWO[1];

pub fn play(state: &mut State, cells: &str) {
    cells.split(' ').for_each(|name| state.apply(Action::Play(cell(name))));
}

pub fn link(text: &str) -> Action {
    Action::OpenLink(text.into(), 0)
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

pub fn repeat(state: &mut State, action: Action, times: usize) {
    (0..times).for_each(|_| state.apply(action.clone()));
}

/// The first card's wins, the draws and the second card's wins.
pub fn score(state: &State) -> [u32; 3] {
    let tally = state.tally();
    [tally.first, tally.draws, tally.second]
}

pub fn starter(state: &State) -> Card {
    state.tab.record.card(noughts_rules::Player::X)
}

/// Newest first.
pub fn games(state: &State) -> Vec<Record> {
    state.history.newest_first().cloned().collect()
}

/// The moves of each game, newest first.
pub fn listed(state: &State) -> Vec<String> {
    let names =
        |record: &Record| record.game.moves().iter().map(ToString::to_string).collect::<Vec<_>>();
    state.history.newest_first().map(|record| names(record).join(" ")).collect()
}

/// One tab of a browser whose storage is `shared`.
pub struct Tab {
    pub state: State,
    pub saver: Saver<Memory>,
    pub shared: Memory,
    pub private: Memory,
}

impl Tab {
    pub fn new(shared: &Memory) -> Self {
        Self::open(shared, &Memory::default())
    }

    pub fn open(shared: &Memory, private: &Memory) -> Self {
        let mut state = State::new(shared.next_seed());
        let saver = Saver::open(shared.clone(), private.clone(), &mut state);
        Self { state, saver, shared: shared.clone(), private: private.clone() }
    }

    pub fn reload(&mut self) {
        *self = Self::open(&self.shared, &self.private);
    }

    /// What the browser's storage event brings about.
    pub fn hear(&mut self) {
        self.saver.refresh(&mut self.state);
    }

    pub fn send(&mut self, action: Action) {
        self.saver.apply(&mut self.state, action);
    }

    pub fn play(&mut self, cells: &str) {
        cells.split(' ').for_each(|name| self.send(Action::Play(cell(name))));
    }
}

pub trait Settle {
    /// Applies an action, then answers the state's questions until it has none.
    fn settle(&mut self, state: &mut State, action: Action);
}

impl Settle for noughts_testkit::worker::Worker {
    fn settle(&mut self, state: &mut State, action: Action) {
        state.apply(action);
        while let Some(question) = state.question() {
            let answer = self.ask(&question);
            state.apply(Action::Answer(question, Some(answer)));
        }
    }
}
