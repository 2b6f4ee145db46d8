//! What is shown of a match, whether it is played here or in a room.

use super::View;
use crate::{
    Card, Dialog, Help, Lineup, Match, Seat, Tally,
    words::{Text, names, say},
};
use noughts_rules::Level;

/// The choice of opponent, and the button for the match.
#[derive(Clone, Debug, PartialEq)]
pub struct MatchBar {
    pub opponent: Opponent,
    /// The level that "Play the computer" seats.
    pub level: Level,
    pub title: Text,
    pub summary: Text,
    pub opens: Dialog,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Opponent {
    SecondPerson,
    Computer,
    FarAway,
    /// Two computers play, or a friend's game is being looked at.
    Nobody,
}

/// What the Match and Finish dialogs show.
#[derive(Clone, Debug, PartialEq)]
pub struct MatchView {
    /// By card.
    pub sides: [Scoreline; 2],
    pub draws: u32,
    pub first_to: Option<u32>,
    pub is_won: bool,
    /// Names whoever has won more.
    pub verdict: Text,
    /// Empty during their first match.
    pub all_time: Text,
    /// The two play as part of a group, which keeps the score and says who starts.
    pub is_of_group: bool,
    pub can_undo_new_match: bool,
    pub help: Help,
    /// Empty against the computer, where there is always help, and in a room, where there is none.
    pub help_options: Vec<(Help, Text)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Scoreline {
    pub seat: Seat,
    pub name: Text,
    pub wins: u32,
    pub leads: bool,
}

impl MatchBar {
    pub(crate) fn new(opponent: Opponent, level: Level, current: Match, tally: Tally) -> Self {
        let summary = match tally.draws {
            0 => names::match_length(current.first_to),
            draws => say!("draw-count", count = draws),
        };
        Self { opponent, level, title: say!("match"), summary, opens: Dialog::Match }
    }

    pub(crate) fn for_group(self, size: usize) -> Self {
        let summary = say!("group-size", count = size);
        Self { title: say!("scores"), summary, opens: Dialog::Group, ..self }
    }
}

impl MatchView {
    pub(crate) fn new(lineup: &Lineup, current: Match, tally: Tally, all_time: Tally) -> Self {
        let winner = current.winner(tally);
        Self {
            sides: Card::BOTH.map(|card| Scoreline {
                seat: lineup.on_card(card).clone(),
                name: names::seat(lineup, lineup.mark(card)),
                wins: tally.wins(card),
                leads: tally.leader() == Some(card),
            }),
            draws: tally.draws,
            first_to: current.first_to,
            is_won: winner.is_some(),
            verdict: match (winner, tally.leader()) {
                (Some(card), _) => names::wins_match(lineup, lineup.mark(card)),
                (None, Some(card)) => names::wins(lineup, lineup.mark(card)),
                (None, None) => say!("match-level"),
            },
            all_time: match all_time {
                all if all == tally => Text::Empty,
                all => say!("all-time", first = all.first, second = all.second, draws = all.draws),
            },
            is_of_group: false,
            can_undo_new_match: false,
            help: Help::Neither,
            help_options: Vec::new(),
        }
    }
}

impl View {
    /// Gives the cards a score. `champion` is set if the game on the board has just taken the match.
    pub(crate) fn show_match(&mut self, lineup: &Lineup, current: Match, champion: Option<Card>) {
        for (shown, card) in self.cards.iter_mut().flatten().zip(Card::BOTH) {
            (shown.in_match, shown.wins_needed) = (true, current.first_to);
            shown.is_champion = champion == Some(card);
        }
        if let Some(card) = champion {
            let (headline, seat) =
                (names::wins_match(lineup, lineup.mark(card)), lineup.on_card(card));
            self.crown(headline, Some(seat.avatar()), seat.person().is_some());
        }
    }
}
