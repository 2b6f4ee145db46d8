//! Version 1's games and scores, as records and carried totals.
//!
//! Its scores already include its games. So each finished game takes one result out of the scores
//! and counts as a record, and only what is left over is carried.

use super::reader::{Round, Save, Scoring};
use crate::seat::Seat;
use crate::{Card, Entrant, Id, Mover, People, Record, State, Who, history::Credit};
use noughts_rules::{Outcome, Player};
use std::{collections::BTreeMap, sync::Arc};

/// A result between two seats, as version 1 files it.
type Filed = ([Seat; 2], Option<bool>);

/// Takes in what `save` has that `earlier` had not. `source` names the save.
pub fn take_in(state: &mut State, save: &Save, earlier: Option<&Save>, source: Id) {
    let before = earlier.map(results).unwrap_or_default();
    let mut gained = results(save);
    for (filed, count) in &mut gained {
        *count = count.saturating_sub(before.get(filed).copied().unwrap_or(0));
    }

    let is_new = |round: &&Round| {
        let is_same = |known: &Round| known.id == round.id && known.game == round.game;
        !earlier.is_some_and(|earlier| earlier.rounds.iter().any(is_same))
    };
    let mut rounds: Vec<(u32, &Round)> =
        (1..).zip(save.rounds.iter().rev().filter(is_new)).collect();
    rounds.sort_by_key(|(_, round)| round.scoring);
    for (age, round) in rounds {
        let unclaimed = result(round).and_then(|filed| gained.get_mut(&filed));
        let is_scored = match unclaimed {
            Some(count @ 1..) if round.scoring != Scoring::Never => {
                *count -= 1;
                true
            }
            // A new match there has hidden the gain.
            _ => earlier.is_some() && round.scoring == Scoring::Counts,
        };
        let mut record = record(state, round, is_scored);
        (record.revision, record.date) = (age, earlier.map(|_| state.now));
        match earlier.and_then(|earlier| earlier.rounds.iter().find(|known| known.id == round.id)) {
            Some(known) => state.history.take_in_again(record, &known.game),
            None => {
                state.history.take_in(record);
            }
        }
    }

    let left = gained.into_iter().filter(|(_, count)| *count > 0);
    let carried = left.map(|(filed, count)| (credit(state, save, filed), count)).collect();
    Arc::make_mut(&mut state.history.totals).carry(source, carried);
}

/// A round that a tab had in hand, as the history knows it.
pub fn held(state: &mut State, round: &Round) -> Record {
    // Version 1 gave a past game a new id each time that it was looked at.
    let whole = round.game.at(usize::MAX);
    let is_looked_at = |kept: &&Record| kept.outcome().is_some() && kept.game == whole;
    if let Some(kept) = state.history.newest_first().find(is_looked_at) {
        let mut shown = kept.clone();
        shown.game = round.game.clone();
        return shown;
    }
    let mut record = record(state, round, false);
    record.id = state.history.take_in(record.clone());
    match state.history.get(record.id) {
        Some(kept) if kept.game == record.game => kept.clone(),
        _ => record,
    }
}

fn record(state: &State, round: &Round, is_scored: bool) -> Record {
    let people = People::FIRST_TWO.map(|id| state.people.get(id).cloned());
    let [one, two] = state.people.pair(People::FIRST_TWO);
    let ([first, second], [own_one, own_two]) = (round.seats, people);
    let entrant =
        |seat: Seat, person| seat.level().map_or(Entrant::Person(person), Entrant::Computer);
    let cards = [entrant(first, own_one.unwrap_or(one)), entrant(second, own_two.unwrap_or(two))];

    let id = Id::of(&format!("version 1 game {}", round.id));
    let first_card = if round.starter == Card::First { Player::X } else { Player::O };
    let mut record = Record::new(id, round.game.start(), cards, first_card);
    record.game = round.game.clone();
    for index in 0..round.game.history().len() {
        let who = record.seats[Player::after(index)].who();
        let is_own = is_scored || round.scoring == Scoring::Counts;
        record.movers.set(index, if is_own { Mover::Here(who) } else { Mover::Link });
    }
    let is_finished = record.outcome().is_some();
    record.is_copy = round.scoring == Scoring::Never || (is_finished && !is_scored);
    record.finished_in = is_finished.then(|| state.history.current_match(record.players()).number);
    record
}

/// The flag says whether the first of the sorted seats won. A draw has none.
fn result(round: &Round) -> Option<Filed> {
    let [first, second] = round.seats;
    let first_won = match round.game.position().outcome()? {
        Outcome::Won(side) => Some((side == Player::X) == (round.starter == Card::First)),
        Outcome::Draw => None,
    };
    Some(([first.min(second), first.max(second)], first_won.map(|won| won == (first <= second))))
}

fn results(save: &Save) -> BTreeMap<Filed, u32> {
    let counts = save.scores.iter().flat_map(|score| {
        let [former, latter] = score.wins;
        [(Some(true), former), (Some(false), latter), (None, score.draws)]
            .map(|(former_won, count)| ((score.seats, former_won), count))
    });
    counts.collect()
}

/// Version 1 kept one score for each level. It goes to the person who last played that level.
fn credit(state: &State, save: &Save, ([former, latter], former_won): Filed) -> Credit {
    let [one, two] = People::FIRST_TWO.map(Who::Person);
    let mut rounds = [&save.in_hand].into_iter().chain(&save.rounds);
    let last =
        rounds.find(|round| round.seats == [former, latter] || round.seats == [latter, former]);
    let person = if last.is_some_and(|round| round.seats != [former, latter]) { two } else { one };
    let players =
        [former.level().map_or(person, Who::Computer), latter.level().map_or(two, Who::Computer)];
    let winner = former_won.map(|won| if won { Card::First } else { Card::Second });
    Credit::new(players, winner, state.history.current_match(players).number)
}
