//! How a match stands.

use super::{Text, names, say};
use crate::{Card, Lineup, Match, Tally};

/// For the end of a game: that it has taken the match, or who is one win from that.
pub(crate) fn after_game(lineup: &Lineup, current: Match, tally: Tally) -> Option<Text> {
    if current.winner(tally).is_some() {
        return Some(say!("match-won"));
    }
    let needed = current.first_to?;
    let side = match Card::BOTH.map(|card| tally.wins(card) + 1 == needed) {
        [true, true] => return Some(say!("next-win-decides")),
        [false, false] => return None,
        [true, false] => lineup.mark(Card::First),
        [false, true] => lineup.mark(Card::Second),
    };
    Some(match names::is_you(lineup, side) {
        true => say!("your-match-point"),
        false => say!("match-point", name = names::seat(lineup, side)),
    })
}
