//! Version 1's games and scores, as records and carried results.
//!
//! Its scores already include its games. So each finished game takes one result out of the scores
//! and counts as a record, and only what is left over is carried.

use super::reader::{Round, Save, Scoring, Side};
use crate::{
    Card, Id, Library, Lineup, Person, Record, Seat, Standing, Unscored, Who, library::Credit,
};
use noughts_rules::{Outcome, Player};
use std::collections::BTreeMap;

/// A result as version 1 files it: two sides in order, and whether the former won. A draw has none.
type Filed = ([Side; 2], Option<bool>);

pub struct Converter<'a> {
    save: &'a Save,
    people: [Person; 2],
    library: &'a Library,
    /// The results that no game has claimed yet; `None` if the scores were carried over before.
    unclaimed: Option<BTreeMap<Filed, u32>>,
}

impl<'a> Converter<'a> {
    pub fn new(
        save: &'a Save,
        people: [Person; 2],
        library: &'a Library,
        with_scores: bool,
    ) -> Self {
        let counts = save.scores.iter().flat_map(|score| {
            let [former, latter] = score.wins;
            [(Some(true), former), (Some(false), latter), (None, score.draws)]
                .map(|(former_won, count)| ((score.seats, former_won), count))
        });
        Self { save, people, library, unclaimed: with_scores.then(|| counts.collect()) }
    }

    pub fn history(&mut self) -> Vec<Record> {
        let mut rounds: Vec<(u32, &Round)> = (1..).zip(self.save.rounds.iter().rev()).collect();
        // Games that are known to have counted have the first claim on the scores.
        rounds.sort_by_key(|(_, round)| round.scoring);
        let record = |(order, round): (u32, &Round)| {
            let is_scored = self.claim(round);
            Record { order, ..self.record(round, is_scored) }
        };
        rounds.into_iter().map(record).collect()
    }

    /// A round that a tab had open. Version 1 gave a past game a new id each time it was looked at.
    pub fn in_a_tab(&self, round: &Round, history: &[Record]) -> Record {
        let whole = round.game.at(usize::MAX);
        let mut known = history.iter().chain(self.library.games().newest_first());
        let looked_at = known.find(|record| record.outcome().is_some() && record.game == whole);
        looked_at.cloned().unwrap_or_else(|| {
            let record = self.record(round, false);
            let listed = history.iter().find(|listed| listed.id == record.id);
            Record { order: listed.map_or(u32::MAX, |listed| listed.order), ..record }
        })
    }

    /// Version 1 kept one score for each level. It goes to the person who last played that level.
    pub fn results_left(&self) -> Vec<(Credit, u32)> {
        let [one, two] = self.people.each_ref().map(|person| Who::Person(person.id));
        let credit = |([former, latter], former_won): Filed| {
            let mut rounds = [&self.save.current].into_iter().chain(&self.save.rounds);
            let last = rounds
                .find(|round| round.seats == [former, latter] || round.seats == [latter, former]);
            let person =
                if last.is_some_and(|round| round.seats != [former, latter]) { two } else { one };
            let players = [former.map_or(person, Who::Computer), latter.map_or(two, Who::Computer)];
            let winner = former_won.map(|won| if won { Card::First } else { Card::Second });
            Credit::new(players, winner, self.library.current_match(players).number)
        };
        let left = self.unclaimed.iter().flatten().filter(|(_, count)| **count > 0);
        left.map(|(&filed, &count)| (credit(filed), count)).collect()
    }

    /// Takes this game's result out of the scores. Returns whether it scores.
    fn claim(&mut self, round: &Round) -> bool {
        let Some(unclaimed) = &mut self.unclaimed else { return round.scoring == Scoring::Counts };
        let count = result(round).and_then(|filed| unclaimed.get_mut(&filed));
        count
            .filter(|count| **count > 0 && round.scoring != Scoring::Never)
            .map(|count| *count -= 1)
            .is_some()
    }

    fn record(&self, round: &Round, is_scored: bool) -> Record {
        let cards = [0, 1].map(|card| {
            round.seats[card].map_or(Seat::Person(self.people[card].clone()), Seat::Computer)
        });
        let lineup =
            Lineup::new(cards, if round.starter == Card::First { Player::X } else { Player::O });
        let mut record = Record::new(
            Id::of(&format!("version 1 game {}", round.id)),
            round.game.clone(),
            lineup,
        );
        for index in 0..round.game.history().len() {
            let who = record.lineup[Player::after(index)].who();
            record
                .movers
                .set(index, (is_scored || round.scoring == Scoring::Counts).then_some(who));
        }
        let is_finished = round.game.position().outcome().is_some();
        if is_finished {
            let match_number = self.library.current_match(record.lineup.players()).number;
            record.standing = Standing::Ended { match_number, early: None };
        }
        record.unscored = (round.scoring == Scoring::Never || (is_finished && !is_scored))
            .then_some(Unscored::Trial);
        record.update_scoring();
        record
    }
}

fn result(round: &Round) -> Option<Filed> {
    let [first, second] = round.seats;
    let first_won = match round.game.position().outcome()? {
        Outcome::Won(side) => Some((side == Player::X) == (round.starter == Card::First)),
        Outcome::Draw => None,
    };
    Some(([first.min(second), first.max(second)], first_won.map(|won| won == (first <= second))))
}
