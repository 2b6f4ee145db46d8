//! How a person has done against one robot, which tells what opponent would suit them.

use super::{Library, Record, Who};
use crate::Id;
use noughts_rules::{Level, Ruleset, Strength, Value, buddy};
use serde::{Deserialize, Serialize};

/// This many wins or losses in a row bring the offer of another level.
const RUN: usize = 3;

/// The latest scored games of each kind, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Form(Vec<Played>);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Played {
    game: Id,
    age: (Option<u64>, u32),
    ruleset: Ruleset,
    strength: Strength,
    /// For the person.
    result: Value,
}

/// How many scored games the person has ever won, on each board.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Wins(Vec<(Ruleset, u32)>);

impl Wins {
    /// Adds `change` to the count, if the person won this game.
    pub(super) fn count(&mut self, record: &Record, change: i32) {
        let Some(won) = Played::of(record).filter(|played| played.result == Value::Win) else {
            return;
        };
        match self.0.iter_mut().find(|entry| entry.0 == won.ruleset) {
            Some((_, wins)) => *wins = wins.saturating_add_signed(change),
            None => self.0.push((won.ruleset, 0u32.saturating_add_signed(change))),
        }
        self.0.retain(|&(_, wins)| wins > 0);
    }
}

impl Played {
    fn of(record: &Record) -> Option<Self> {
        let (side, _) = record.lineup.against_computer()?;
        Some(Self {
            game: record.id,
            age: record.age(),
            ruleset: record.game.ruleset(),
            strength: record.strength(side.other())?,
            result: record.outcome()?.value_for(side),
        })
    }
}

impl Form {
    pub(super) fn add(&mut self, record: &Record) {
        let Some(new) = Played::of(record) else { return };
        self.0.insert(self.0.partition_point(|played| played.age <= new.age), new);
        let forgotten = self.at(new.ruleset).rev().nth(buddy::GAMES_REMEMBERED);
        if let Some(game) = forgotten.map(|played| played.game) {
            self.remove(game);
        }
    }

    pub(super) fn remove(&mut self, game: Id) {
        self.0.retain(|played| played.game != game);
    }

    fn at(&self, ruleset: Ruleset) -> impl DoubleEndedIterator<Item = &Played> {
        self.0.iter().filter(move |played| played.ruleset == ruleset)
    }
}

impl Library {
    pub(crate) fn has_beaten(&self, person: Id, level: Level, ruleset: Ruleset) -> bool {
        let wins = self.games().scores().wins([Who::Person(person), Who::Computer(level)]);
        wins.is_some_and(|wins| wins.0.iter().any(|entry| entry.0 == ruleset))
    }

    /// Buddy's strength in each of a person's latest games, and then in the next. Before the first
    /// game there is nothing.
    pub(crate) fn buddy_strengths(&self, person: Id, ruleset: Ruleset) -> Vec<Strength> {
        let form = self.games().scores().form([Who::Person(person), Who::Computer(Level::Buddy)]);
        let played = form.into_iter().flat_map(|form| form.at(ruleset));
        let games: Vec<_> = played.map(|played| (played.strength, played.result)).collect();
        let next = games.last().map(|_| buddy::next_strength(ruleset, &games));
        games.iter().map(|game| game.0).chain(next).collect()
    }

    /// Where Buddy sets the dial for this game, if a person plays it.
    pub(crate) fn buddy_strength(&self, record: &Record) -> Option<Strength> {
        record.lineup.against_computer().filter(|&(_, level)| level == Level::Buddy)?;
        let games: Vec<_> =
            self.latest_like(record).map(|played| (played.strength, played.result)).collect();
        Some(buddy::next_strength(record.game.ruleset(), &games))
    }

    /// The level to offer if this game has just completed a run, and what it was a run of.
    pub(crate) fn level_to_offer(&self, record: &Record) -> Option<(Level, Value)> {
        let (_, level) = record.lineup.against_computer()?;
        let place = Level::FIXED.iter().position(|&fixed| fixed == level)?;
        let last = self.latest_like(record).next_back().filter(|last| last.game == record.id)?;
        let run = self.latest_like(record).rev().take_while(|played| played.result == last.result);
        let offered = match last.result {
            Value::Win => *Level::FIXED.get(place + 1)?,
            // Only Buddy goes below Beginner.
            Value::Loss => place.checked_sub(1).map_or(Level::Buddy, |below| Level::FIXED[below]),
            Value::Draw => return None,
        };
        (run.count() == RUN).then_some((offered, last.result))
    }

    /// The latest games of the same players on the same board.
    fn latest_like(&self, record: &Record) -> impl DoubleEndedIterator<Item = &Played> {
        let (form, ruleset) =
            (self.games().scores().form(record.lineup.players()), record.game.ruleset());
        form.into_iter().flat_map(move |form| form.at(ruleset))
    }
}
