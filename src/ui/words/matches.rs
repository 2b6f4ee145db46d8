//! How a match stands.

use super::{names, t};
use noughts_state::{Card, State};

pub fn length(first_to: Option<u32>) -> String {
    first_to.map_or_else(|| t!("endless"), |wins| t!("first-to", wins = wins))
}

/// Under the word "Match" on its button.
pub fn summary(state: &State) -> String {
    match (state.tally().draws, state.current_match().first_to) {
        (0, first_to) => length(first_to),
        (draws, _) => t!("draw-count", count = draws),
    }
}

/// Names whoever has won more.
pub fn verdict(state: &State) -> String {
    let record = &state.tab.record;
    match (state.match_winner(), state.tally().leader().map(|card| record.mark(card))) {
        (Some(card), _) => winner(state, card),
        (_, Some(side)) if names::is_you_in_record(record, side) => {
            t!("you-win")
        }
        (_, Some(side)) => t!("wins", name = names::isolated(names::in_record(record, side))),
        (_, None) => t!("match-level"),
    }
}

pub fn winner(state: &State, card: Card) -> String {
    let (record, side) = (&state.tab.record, state.tab.record.mark(card));
    match names::is_you_in_record(record, side) {
        true => t!("you-win-match"),
        false => t!("wins-match", name = names::isolated(names::in_record(record, side))),
    }
}

/// Empty during their first match.
pub fn all_time(state: &State) -> String {
    match state.history.all_time(state.tab.record.players()) {
        all if all == state.tally() => String::new(),
        all => t!("all-time", first = all.first, second = all.second, draws = all.draws),
    }
}

/// After a game, when someone is one win from the match.
pub fn match_point(state: &State) -> Option<String> {
    let (tally, needed) = (state.tally(), state.current_match().first_to?);
    match [Card::First, Card::Second].map(|card| tally.wins(card) + 1 == needed) {
        _ if state.match_winner().is_some() => None,
        [true, true] => Some(t!("next-win-decides")),
        [false, false] => None,
        [first, _] => {
            let side = state.mark(if first { Card::First } else { Card::Second });
            Some(match names::is_you_on_card(state, side) {
                true => t!("your-match-point"),
                false => t!("match-point", name = names::isolated(names::on_card(state, side))),
            })
        }
    }
}
