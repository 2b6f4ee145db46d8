//! How simulated people of one fixed strength score against Buddy, once it has had time to adapt.

use crate::contest::{
    Contestant::{self, Computer, RandomTaps},
    play,
};
use noughts_lab::{on_all_cores, summary};
use noughts_rules::{Game, GameFamily, Ruleset, Strength, Value, buddy::next_strength};
use rayon::prelude::*;

const GAMES_EACH: usize = 20;
/// Buddy is still finding its opponent in these games, so they are not scored.
const EARLY_GAMES: usize = 8;

pub fn run(ruleset: Ruleset) {
    let report = |person: Contestant, people: usize| {
        let results = on_all_cores(people).flat_map(|number| late_results(ruleset, person, number));
        let results: Vec<Value> = results.collect();
        println!("{}: {person} against Buddy: {}", Game::new(ruleset), summary(&results));
    };
    report(RandomTaps, affordable_people(ruleset, 0));
    for strength in (0..=Strength::BEST.get()).step_by(20) {
        match affordable_people(ruleset, strength) {
            0 => {}
            people => report(Computer(strength.into()), people),
        }
    }
}

/// On a large board a strong person brings Buddy up to Best, where one game takes many seconds.
fn affordable_people(ruleset: Ruleset, strength: u8) -> usize {
    match (GameFamily::of(ruleset), strength) {
        (GameFamily::Classic, _) => 200,
        _ if ruleset.is_three_by_three() => 20,
        (_, ..=40) => 20,
        (_, ..=60) => 8,
        (_, ..=80) => 2,
        _ => 0,
    }
}

/// Plays a newcomer's games, and returns their results after the early ones.
fn late_results(ruleset: Ruleset, person: Contestant, number: usize) -> Vec<Value> {
    let mut games = Vec::new();
    for game in 0..GAMES_EACH {
        let buddy = next_strength(ruleset, &games);
        games.push((buddy, play(ruleset, person, Computer(buddy), number * GAMES_EACH + game)));
    }
    games[EARLY_GAMES..].iter().map(|&(_, result)| result).collect()
}
