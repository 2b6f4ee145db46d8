//! Reviews a game one position at a time, from the end, where proofs are easiest and help the rest.

use super::{judgement, story};
use crate::{Analysis, Budget, Clock, Engine};
use noughts_protocol::{Answer, Judgement};
use noughts_rules::{Game, Point, Position, Value};

/// This time is shared evenly among the positions.
const WHOLE_GAME_MS: f64 = 5000.0;
const MOST_MS: f64 = 300.0;
/// Each of the loser's moves gets this long, while none has yet been found that could have saved
/// the game.
const CRITICAL_MS: f64 = 1900.0;
/// These shares of what is left go to finding a better move, and to trying to refute it.
const FINDING_SHARE: f64 = 0.25;
const TESTING_SHARE: f64 = 0.75;
/// Each slice of a search is a share of what the earlier ones have left.
const SLICES: [f64; 4] = [0.03, 0.1, 0.3, 1.0];
const SUMMING_UP_MS: f64 = 800.0;

/// Judges one more position, or with all of them `judged`, sums them up.
pub fn advance(
    engine: &mut Engine,
    game: &Game,
    judged: &[Judgement],
    clock: Clock,
) -> Option<Answer> {
    let Some(moves) = game.moves().len().checked_sub(judged.len()) else {
        let mut judgements: Vec<Judgement> = judged.iter().rev().copied().collect();
        carry_forward(engine, game, &mut judgements, &mut Budget::time(SUMMING_UP_MS, clock));
        return Some(Answer::Review(story::sum_up(game, judgements)));
    };
    let position = game.at(moves).position().clone();
    if let Some(finished) = judgement::of_finished(&position) {
        return Some(Answer::Judgement(finished));
    }
    let played = game.moves().get(moves).copied();
    let played_value = judged.last().and_then(|next| next.value).map(Value::flipped);
    let critical = played_value == Some(Value::Loss)
        && judged.iter().rev().step_by(2).all(|later| later.value == Some(Value::Win));
    if critical {
        let budget = &mut Budget::time(CRITICAL_MS, clock);
        return rescue(engine, &position, played?, budget).map(Answer::Judgement);
    }
    let ms = (WHOLE_GAME_MS / game.moves().len() as f64).min(MOST_MS);
    judge(engine, &position, played.zip(played_value), &mut Budget::time(ms, clock))
        .map(Answer::Judgement)
}

/// `known` is the move that was played, if its value is proved.
fn judge(
    engine: &mut Engine,
    position: &Position,
    known: Option<(Point, Value)>,
    budget: &mut Budget,
) -> Option<Judgement> {
    if let Some((played, Value::Win)) = known {
        return Some(Judgement::proved(
            Value::Win,
            position.winning_moves().next().or(Some(played)),
        ));
    }
    if let Some((played, value)) = known
        && position.legal_moves().eq([played])
    {
        return Some(Judgement::proved(value, Some(played)));
    }
    let mut found = budget.portion(0.85, u64::MAX, |part| engine.advise(position, part))?;
    if found.value.is_none() && known == Some((found.choice, Value::Loss)) {
        found = engine.best_except(position, &[found.choice], budget)?;
    }
    Some(judgement::of(found))
}

/// Finds a move that stands up to a search from the opponent's side, or else the proof that none
/// does.
fn rescue(
    engine: &mut Engine,
    position: &Position,
    played: Point,
    budget: &mut Budget,
) -> Option<Judgement> {
    let mut found = until_proved(budget, FINDING_SHARE, |part| engine.advise(position, part))?;
    let mut losing = vec![played];
    while found.value.is_none() {
        if found.choice != played {
            let next = position.after(found.choice)?;
            let value = match next.outcome() {
                Some(outcome) => Some(outcome.value_for(next.to_play())),
                None => {
                    until_proved(budget, TESTING_SHARE, |part| engine.advise(&next, part))?.value
                }
            };
            match value {
                Some(Value::Win) => losing.push(found.choice),
                Some(Value::Loss) => {
                    return Some(Judgement::proved(Value::Win, Some(found.choice)));
                }
                // A drawing move does not prove a draw, for another may win.
                Some(Value::Draw) | None => break,
            }
        }
        let search = |part: &mut Budget| engine.best_except(position, &losing, part);
        let Some(other) = until_proved(budget, FINDING_SHARE, search) else {
            return Some(Judgement::proved(Value::Loss, Some(found.choice)));
        };
        found = other;
    }
    Some(judgement::of(found))
}

/// Searches in growing slices, since a search that has its proof spends the rest on shortening it.
fn until_proved(
    budget: &mut Budget,
    share: f64,
    mut search: impl FnMut(&mut Budget) -> Option<Analysis>,
) -> Option<Analysis> {
    budget.portion(share, u64::MAX, |budget| {
        let mut found = None;
        for slice in SLICES {
            found = budget.portion(slice, u64::MAX, &mut search);
            if found?.value.is_some() {
                break;
            }
        }
        found
    })
}

/// A position is judged before the one that leads to it, whose proof may settle it after all.
fn carry_forward(
    engine: &mut Engine,
    game: &Game,
    judgements: &mut [Judgement],
    budget: &mut Budget,
) {
    for (index, &played) in game.moves().iter().enumerate() {
        let (before, after) = (judgements[index], &mut judgements[index + 1]);
        let was_guessed = after.value.is_none();
        *after = after.following(before, played);
        if was_guessed && after.value == Some(Value::Win) {
            let position = game.at(index + 1).position().clone();
            let found = budget.portion(0.5, u64::MAX, |part| engine.advise(&position, part));
            after.best =
                found.filter(|found| found.value == Some(Value::Win)).map(|found| found.choice);
        }
    }
}
