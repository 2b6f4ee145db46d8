//! Drives the page's state without a page.

use super::cell;
use noughts::{
    Ruleset,
    records::Link,
    state::{Action, State},
};

pub const X_WINS: &str = "a1 b1 a2 b2 a3";
pub const DRAW: &str = "b2 a1 c1 a3 a2 c2 b1 b3 c3";

pub fn play(state: &mut State, cells: &str) {
    cells.split(' ').for_each(|name| state.apply(Action::Play(cell(name))));
}

pub fn open(state: &mut State, text: &str) {
    state.apply(Action::Open(Link::read(text, Ruleset::CLASSIC).unwrap()));
}

/// Player 1's wins, the draws and Player 2's wins.
pub fn score(state: &State) -> [u32; 3] {
    let tally = state.record.ledger.tally(state.desk.round.seats);
    [tally.wins[0], tally.draws, tally.wins[1]]
}
