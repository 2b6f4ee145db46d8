//! The lines of an entry in Past games. People have the names that they had then.

use super::{games, names, t};
use noughts_rules::{Outcome, Player};
use noughts_state::{Card, Record};

fn name(record: &Record, side: Player) -> String {
    names::isolated(names::in_record(record, side))
}

pub fn result(record: &Record) -> String {
    let is_you = |side: Player| names::is_you_in_record(record, side);
    let to_play = record.actor_after(record.game.moves().len());
    match record.outcome() {
        None if is_you(to_play) => t!("your-turn"),
        None => t!("turn", name = name(record, to_play)),
        Some(Outcome::Won(winner)) if is_you(winner) => t!("past-you-won"),
        Some(Outcome::Won(winner)) => t!("past-won", name = name(record, winner)),
        Some(Outcome::Draw) => t!("draw-short"),
    }
}

pub fn players(record: &Record) -> String {
    let [first, second] = [Card::First, Card::Second].map(|card| {
        let side = record.mark(card);
        record.seats[side].level().map_or_else(|| name(record, side), names::level)
    });
    t!("past-players", first = first, second = second)
}

pub fn details(record: &Record) -> String {
    t!("past-details", game = games::name(record.game.ruleset()), moves = record.game.moves().len())
}
