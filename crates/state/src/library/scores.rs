//! What a game is worth, and to whom.

use super::{Card, Form, Record, Who, Wins};
use crate::Id;
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, fmt};

/// Two players, in an order that does not depend on where they sit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Pairing([Who; 2]);

/// One game's result, in one match of one pairing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Credit {
    pub pairing: Pairing,
    pub match_number: u32,
    result: PairResult,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum PairResult {
    FormerWon,
    LatterWon,
    Draw,
}

/// The score of the two cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub first: u32,
    pub second: u32,
    pub draws: u32,
}

/// The match that a pairing is in. A new one starts from nothing, and the old one's games stay.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Match {
    pub number: u32,
    /// The wins that take it. `None` has no end.
    pub first_to: Option<u32>,
    /// The length of the match before, in case that is brought back.
    #[serde(default)]
    pub(crate) earlier_first_to: Option<u32>,
}

/// The results of every pairing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scores(Vec<(Pairing, Results)>);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Results {
    /// By match number, the games with each [`PairResult`].
    matches: BTreeMap<u32, [u32; 3]>,
    latest: Option<LatestGame>,
    #[serde(default)]
    form: Form,
    #[serde(default)]
    wins: Wins,
}

/// A pairing's latest finished game, which decides who starts the next.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct LatestGame {
    game: Id,
    age: (Option<u64>, u32),
    former_opened: bool,
}

impl Pairing {
    pub fn of([first, second]: [Who; 2]) -> Self {
        Self([first.min(second), first.max(second)])
    }

    pub fn translate(self, here: impl Fn(Id) -> Id) -> Self {
        Self::of(self.0.map(|who| who.translate(&here)))
    }

    /// The card of whoever comes first in the pairing's own order.
    fn former(players: [Who; 2]) -> Card {
        if Self::of(players).0 == players { Card::First } else { Card::Second }
    }
}

impl fmt::Display for Pairing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.0[0], self.0[1])
    }
}

impl Credit {
    /// `players` are by card. A draw has no `winner`.
    pub fn new(players: [Who; 2], winner: Option<Card>, match_number: u32) -> Self {
        let pairing = Pairing::of(players);
        let result = match winner {
            None => PairResult::Draw,
            Some(card) if card == Pairing::former(players) => PairResult::FormerWon,
            Some(_) => PairResult::LatterWon,
        };
        Self { pairing, match_number, result }
    }

    pub fn translate(self, here: impl Fn(Id) -> Id) -> Self {
        let winner = match self.result {
            PairResult::FormerWon => Some(Card::First),
            PairResult::LatterWon => Some(Card::Second),
            PairResult::Draw => None,
        };
        Self::new(self.pairing.0.map(|who| who.translate(&here)), winner, self.match_number)
    }
}

impl Tally {
    pub fn wins(self, card: Card) -> u32 {
        match card {
            Card::First => self.first,
            Card::Second => self.second,
        }
    }

    pub fn leader(self) -> Option<Card> {
        let ahead = if self.first > self.second { Card::First } else { Card::Second };
        (self.first != self.second).then_some(ahead)
    }

    /// Whether either card has the wins that take a match of this length.
    pub(crate) fn has_reached(self, first_to: Option<u32>) -> bool {
        first_to.is_some_and(|wins| self.first.max(self.second) >= wins)
    }

    /// With one more game. A draw has no `winner`.
    pub(crate) fn with(mut self, winner: Option<Card>) -> Self {
        let count = match winner {
            Some(Card::First) => &mut self.first,
            Some(Card::Second) => &mut self.second,
            None => &mut self.draws,
        };
        *count = count.saturating_add(1);
        self
    }

    /// The score that this card has given with its own wins first.
    pub(crate) fn seen_from(self, card: Card) -> Self {
        Self { first: self.wins(card), second: self.wins(card.other()), ..self }
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }
}

impl Match {
    pub fn winner(self, tally: Tally) -> Option<Card> {
        tally.leader().filter(|&card| self.first_to.is_some_and(|wins| tally.wins(card) >= wins))
    }
}

impl Scores {
    pub fn in_match(&self, players: [Who; 2], number: u32) -> Tally {
        let counts = self.of(players).and_then(|results| results.matches.get(&number));
        by_card(players, counts.copied().unwrap_or_default())
    }

    pub fn all_time(&self, players: [Who; 2]) -> Tally {
        let matches = || self.of(players).into_iter().flat_map(|results| results.matches.values());
        let total =
            |result: usize| matches().map(|counts| counts[result]).fold(0, u32::saturating_add);
        by_card(players, std::array::from_fn(total))
    }

    /// Their latest finished game, and the card of whoever opened it.
    pub fn latest_round(&self, players: [Who; 2]) -> Option<(Id, Card)> {
        let (round, former) = (self.of(players)?.latest?, Pairing::former(players));
        Some((round.game, if round.former_opened { former } else { former.other() }))
    }

    pub(super) fn add_game(&mut self, record: &Record) {
        if let Some(credit) = record.credit() {
            self.add(credit, 1);
            self.entry(credit.pairing).form.add(record);
            self.entry(credit.pairing).wins.count(record, 1);
        }
        if record.counts_as_a_round() {
            let former_opened = record.opener() == Pairing::former(record.lineup.players());
            let latest = &mut self.entry(record.pairing()).latest;
            if latest.is_none_or(|latest| latest.age <= record.age()) {
                *latest = Some(LatestGame { game: record.id, age: record.age(), former_opened });
            }
        }
    }

    pub(super) fn remove_game(&mut self, record: &Record) {
        if let Some(credit) = record.credit() {
            self.subtract(credit, 1);
            self.entry(credit.pairing).form.remove(record.id);
            self.entry(credit.pairing).wins.count(record, -1);
        }
    }

    pub(super) fn form(&self, players: [Who; 2]) -> Option<&Form> {
        self.of(players).map(|results| &results.form)
    }

    pub(super) fn wins(&self, players: [Who; 2]) -> Option<&Wins> {
        self.of(players).map(|results| &results.wins)
    }

    pub(super) fn add(&mut self, credit: Credit, games: u32) {
        let count = self.count(credit);
        *count = count.saturating_add(games);
    }

    pub(super) fn subtract(&mut self, credit: Credit, games: u32) {
        let count = self.count(credit);
        *count = count.saturating_sub(games);
    }

    fn count(&mut self, credit: Credit) -> &mut u32 {
        let counts = self.entry(credit.pairing).matches.entry(credit.match_number).or_default();
        &mut counts[credit.result as usize]
    }

    fn of(&self, players: [Who; 2]) -> Option<&Results> {
        self.0.iter().find(|entry| entry.0 == Pairing::of(players)).map(|entry| &entry.1)
    }

    fn entry(&mut self, pairing: Pairing) -> &mut Results {
        let index = self.0.iter().position(|entry| entry.0 == pairing).unwrap_or_else(|| {
            self.0.push((pairing, Results::default()));
            self.0.len() - 1
        });
        &mut self.0[index].1
    }
}

fn by_card(players: [Who; 2], [former, latter, draws]: [u32; 3]) -> Tally {
    match Pairing::former(players) {
        Card::First => Tally { first: former, second: latter, draws },
        Card::Second => Tally { first: latter, second: former, draws },
    }
}
