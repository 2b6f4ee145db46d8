//! What a review makes of its judgements: the flaws, the ideas that were missed, and what went well.

use super::hint::{best_move, explain};
use crate::{Budget, Engine};
use noughts_protocol::{Hint, Judgement, Note, Praise, Reason, Review, Summary};
use noughts_rules::{ByPlayer, Game, Player, Point, Position, Value};

/// A move is not praised if it seems to lower its player's chance by more percent than this.
const MOST_LOST_CHANCE: u32 = 10;

/// `judgements` has one for each position, from the start of the game on.
pub fn sum_up(game: &Game, mut judgements: Vec<Judgement>) -> Review {
    let moves = game.moves().len();
    let mut notes = Vec::new();
    for (index, &played) in game.moves().iter().enumerate() {
        let (earlier, before) = (game.at(index), &mut judgements[index]);
        before.best = before.best.map(|best| holding_out(earlier.position(), best));
        notes.push(Note::of(earlier.position(), played, judgements[index], judgements[index + 1]));
    }
    let losers_first_turn = match judgements[moves].value {
        Some(Value::Loss) => Some(moves % 2),
        Some(Value::Win) => Some((moves + 1) % 2),
        _ => None,
    };
    let flaw = notes.iter().position(|&note| note != Note::Plain);
    let overlooked = notes.iter().rposition(|&note| note == Note::MissedBlock);
    let (summary, opens_at) = match losers_first_turn.map(|first| {
        (first..moves).step_by(2).rfind(|&index| judgements[index].value != Some(Value::Loss))
    }) {
        Some(Some(mistake)) => (Summary::Decided, mistake + 1),
        Some(None) => (Summary::LostFromStart, overlooked.map_or(0, |index| index + 1)),
        None if judgements.iter().all(|judged| judged.value == Some(Value::Draw)) => {
            (Summary::Perfect, moves)
        }
        None => (Summary::Undecided, flaw.map_or(moves, |index| index + 1)),
    };
    let better_than = |index: usize| {
        let best = judgements[index].best.filter(|_| notes[index] != Note::Plain)?;
        let idea = explain(&game.at(index), best, judgements[index].value, || false);
        // With plain lines a win comes from threats, so no other fact is the idea that was missed.
        let is_plain_win = idea.value == Some(Value::Win) && game.ruleset().line_rule().is_some();
        Some(match is_plain_win && !idea.reason.is_attack() && idea.reason != Reason::Blocks {
            true => Hint { reason: Reason::ForcesWin, about: Vec::new(), ..idea },
            false => idea,
        })
    };
    let better = (0..moves).map(better_than).collect();
    let praise = ByPlayer::from_fn(|side| praise(game, side, &judgements, &notes));
    Review { judgements, notes, better, praise, summary, opens_at }
}

/// The next move of a forced win. The winner takes the quickest way, and the loser the slowest.
pub fn next_step(engine: &mut Engine, game: &Game, budget: &mut Budget) -> Option<Hint> {
    let (cell, value) = best_move(engine, game.position(), budget)?;
    Some(explain(game, holding_out(game.position(), cell), value, || false))
}

/// To a search every lost move may look alike, but a person should still block.
fn holding_out(position: &Position, choice: Point) -> Point {
    let mut candidates = [choice].into_iter().chain(position.legal_moves());
    candidates.find(|&point| !position.loses_at_once(point)).unwrap_or(choice)
}

/// The side's move with the most to teach, among those that nothing is known against.
fn praise(game: &Game, side: Player, judgements: &[Judgement], notes: &[Note]) -> Option<Praise> {
    let is_sound = |&index: &usize| {
        let (before, after) = (judgements[index], judgements[index + 1]);
        notes[index] == Note::Plain && 100 - after.chance + MOST_LOST_CHANCE >= before.chance
    };
    let rated = |index: usize| {
        let (earlier, played) = (game.at(index), game.moves()[index]);
        let value = judgements[index + 1].value.map(Value::flipped);
        let idea = explain(&earlier, played, value, || false);
        // In a lost position a block is still well seen, but no other move achieves anything.
        let is_in_vain = value == Some(Value::Loss) && idea.reason != Reason::Blocks;
        let merit = merit(idea.reason).filter(|_| !is_in_vain)?;
        let is_best = judgements[index].best == Some(played);
        Some(((value != Some(Value::Loss), merit, is_best), Praise { number: index + 1, idea }))
    };
    let own = (0..notes.len()).filter(|&index| game.side_after(index) == side);
    own.filter(is_sound).filter_map(rated).max_by_key(|rated| rated.0).map(|rated| rated.1)
}

/// How much a move with this reason deserves to be pointed out, if it does at all.
fn merit(reason: Reason) -> Option<u8> {
    match reason {
        Reason::Forks | Reason::MakesFourThree => Some(6),
        Reason::StopsFork | Reason::OutrunsFork | Reason::StopsFourThree | Reason::SetsTrap => {
            Some(5)
        }
        Reason::Blocks | Reason::StopsOpenThree | Reason::TakesBoard | Reason::SavesBoard => {
            Some(4)
        }
        Reason::MakesOpenThree | Reason::Wins => Some(3),
        Reason::MakesThreat | Reason::StopsThreat | Reason::ThreatensBoard => Some(2),
        Reason::NoSafeMove | Reason::NoChoice | Reason::BlockForbidden => None,
        _ => Some(reason.is_fact().into()),
    }
}
