//! The coach's sentences. Each is as certain as the proof behind it, and no more.

use super::count;
use noughts::{
    Outcome, Player, Point,
    protocol::{Difficulty, Hint, Note, Reason, Summary, Values},
    rules::Value,
    state::{Attempt, Branch, Hinting, Reviewing, State},
};

pub fn difficulty(difficulty: Difficulty) -> &'static str {
    ["Easy", "Medium", "Hard"][difficulty as usize]
}

pub fn lesson_title(state: &State) -> String {
    match (&state.reviewing, &state.desk.attempt) {
        _ if state.ordered.is_some() => "Puzzle".into(),
        (Some(reviewing), _) if reviewing.branch == Some(Branch::Retry) => {
            let (start, side) = reviewing.retry();
            format!("Practice as {side}, from move {}", start + 1)
        }
        (None, Some(attempt)) => {
            let kind = if attempt.day.is_some() {
                "Daily"
            } else {
                difficulty(attempt.puzzle.difficulty())
            };
            format!("{kind} puzzle: {} to win in {}", attempt.solver(), attempt.puzzle.moves)
        }
        _ => "How the win is forced".into(),
    }
}

pub fn headline(state: &State) -> Option<String> {
    let turn = state.round().turn();
    Some(match (&state.reviewing, &state.desk.attempt) {
        _ if state.ordered.is_some() => "Setting a puzzle…".into(),
        (Some(reviewing), _) => match (reviewing.branch, reviewing.round.game.moves().last()) {
            _ if reviewing.review.is_none() => "Looking over the game…".into(),
            (None, None) => "Before the first move".into(),
            (None, Some(point)) => format!(
                "Move {}: {} played {point}",
                reviewing.step,
                Player::after(reviewing.step + 1)
            ),
            (Some(Branch::Punishment), _) => turn.map_or_else(
                || format!("{} wins", state.game().position().to_play().other()),
                |player| format!("{player} to play"),
            ),
            (Some(Branch::Retry), _) => return None,
        },
        (None, Some(attempt)) if attempt.is_solved() => "Solved!".into(),
        (None, Some(attempt)) if attempt.is_failed() => "Not quite".into(),
        (None, Some(attempt)) if turn == Some(attempt.solver()) => {
            format!("Win in {}", count(attempt.moves_left(), "move"))
        }
        _ => return None,
    })
}

pub fn remark(state: &State) -> Option<String> {
    match (&state.hinting, &state.reviewing, &state.desk.attempt) {
        _ if state.ordered.is_some() => Some(String::new()),
        (Hinting::Wanted, ..) if state.can_hint() => Some("Looking for a good move…".into()),
        (Hinting::Shown(shown), ..) if state.can_hint() => {
            Some(hint(shown, state.game().position().to_play().other()))
        }
        (_, Some(reviewing), _) => {
            Some(review(reviewing).or_else(|| explain_values(state)).unwrap_or_default())
        }
        (.., Some(attempt)) => Some(puzzle(attempt)),
        _ => explain_values(state),
    }
}

fn explain_values(state: &State) -> Option<String> {
    match state.values.as_ref().filter(|_| state.shows_values())? {
        Values::Estimated(cells) => Some(candidates(cells).into()),
        Values::Solved(_) if spells_out_values(state) => None,
        Values::Solved(_) => Some("W3 is a win in 3 moves, D a draw and L3 a loss in 3.".into()),
    }
}

/// The best candidate comes first, so its value is the position's.
fn candidates(cells: &[(Point, Option<Value>)]) -> &'static str {
    match cells.first().and_then(|best| best.1) {
        Some(Value::Win) => "W forces a win. Any dashed rings are only guesses.",
        Some(Value::Draw) => "D holds the draw. Any dashed rings are only guesses.",
        Some(Value::Loss) => "Against best play every move loses, even the one marked L.",
        None => "The dashed rings are guesses at the best moves, not proofs.",
    }
}

fn hint(hint: &Hint, opponent: Player) -> String {
    let reason = match (hint.reason, hint.value) {
        (Reason::Wins, _) => "It wins!".into(),
        (Reason::Blocks, _) => format!("It blocks {opponent}’s line."),
        (Reason::Forks, _) => {
            format!("It makes two threats at once, and {opponent} can block only one.")
        }
        (Reason::ForcesWin, _) => format!("It starts a forced win, whatever {opponent} does."),
        (Reason::StopsFork, _) => {
            format!("It stops {opponent} from making a fork: two threats at once.")
        }
        (Reason::OutrunsFork, _) => {
            format!("It stops {opponent}’s fork, because {opponent} must block your line instead.")
        }
        (Reason::OnlyMove, Some(Value::Draw)) => "It is the only move that holds the draw.".into(),
        (Reason::OnlyMove, _) => "It is your only chance: every other move loses.".into(),
        (Reason::Best, Some(Value::Draw)) => "With good play, it keeps the game a draw.".into(),
        (Reason::Best, Some(_)) => "It keeps the game going.".into(),
        (Reason::Best, None) => "It looks strongest, but that is only a guess.".into(),
    };
    let warning = if hint.value == Some(Value::Loss) {
        format!(" But {opponent} can still force a win.")
    } else {
        String::new()
    };
    format!("Try {}. {reason}{warning}", hint.cell)
}

fn review(reviewing: &Reviewing) -> Option<String> {
    if reviewing.branch == Some(Branch::Retry) {
        let (start, side) = reviewing.retry();
        let losing = if Player::after(start) == side { Value::Loss } else { Value::Win };
        let lost = reviewing.review.as_ref()?.judgements[start].value == Some(losing);
        let advice = if lost {
            "This was already lost: an earlier move may do better."
        } else {
            "Try another move. Practice is not scored."
        };
        return (reviewing.round.game.moves().len() == start).then(|| advice.into());
    }
    let (review, step) = (reviewing.shown()?, reviewing.step);
    let (next, mover) = (Player::after(step), Player::after(step + 1));
    let held = review.judgements[step.saturating_sub(1)].value.is_some();
    // Unless the position before is proved, the game may have been lost earlier.
    let deciding = match (reviewing.mistake(), held) {
        (Some(_), true) => "The deciding mistake",
        (Some(_), false) => "Probably the deciding mistake",
        (None, true) => "A mistake",
        (None, false) => "Probably a mistake",
    };
    Some(match (reviewing.note(), reviewing.better(), review.summary) {
        (Some(Note::Mistake), Some(better), _) => {
            let claim = if held { "would have saved it" } else { "looks better" };
            format!("{deciding}: {better} {claim}. Now {next} can force a win.")
        }
        (Some(Note::MissedWin), Some(better), _)
            if review.judgements[step].value == Some(Value::Win) =>
        {
            format!("{deciding}: {mover} missed a win with {better}. Now {next} can force one.")
        }
        (Some(Note::MissedWin), Some(better), _) => {
            format!("{mover} missed a win: {better} would have forced it.")
        }
        (Some(Note::MissedWin), None, _) => format!("{mover} missed a win."),
        (Some(Note::RiskedWin), Some(better), _) => {
            format!("{mover} could force a win with {better}, and may have let it slip.")
        }
        (Some(Note::DelayedWin), Some(better), _) => {
            format!("{mover} missed a win on the spot at {better}, but can still force one.")
        }
        (.., Summary::LostFromStart) if step == 0 => {
            let winner =
                if review.judgements[0].value == Some(Value::Win) { Player::X } else { Player::O };
            format!(
                "{} was lost from the start: on this board {winner} can always force a win.",
                winner.other()
            )
        }
        (.., Summary::Perfect) if reviewing.game.position().outcome().is_none() => {
            "Both have played perfectly so far.".into()
        }
        (.., Summary::Perfect) => "Both played perfectly: it was a draw at every move.".into(),
        (.., Summary::Undecided) if step == review.opens_at => {
            format!("No deciding mistake was found. {}", outlook(reviewing)?)
        }
        _ => outlook(reviewing)?,
    })
}

/// Who is winning in the position shown.
fn outlook(reviewing: &Reviewing) -> Option<String> {
    let (judged, next) =
        (reviewing.shown()?.judgements[reviewing.step], Player::after(reviewing.step));
    let leader = if judged.chance > 50 { next } else { next.other() };
    Some(match (judged.value, reviewing.round.outcome()) {
        (Some(Value::Draw), Some(_)) => "It ended in a draw.".into(),
        (Some(_), Some(_)) => format!("{leader} won."),
        (Some(Value::Draw), None) => "With good play, this is a draw.".into(),
        (Some(_), None) => format!("{leader} can force a win."),
        (None, _) if judged.chance.abs_diff(50) > 15 => format!("{leader} seems to be ahead."),
        (None, _) => "It looks about even.".into(),
    })
}

/// The strip's value, for screen readers.
pub fn standing(state: &State) -> String {
    let spoken =
        |reviewing: &Reviewing| Some(format!("Move {}. {}", reviewing.step, outlook(reviewing)?));
    state.reviewing.as_ref().and_then(spoken).unwrap_or_default()
}

fn puzzle(attempt: &Attempt) -> String {
    let (solver, game) = (attempt.solver(), &attempt.round.game);
    match game.moves().last() {
        _ if attempt.is_solved() => "Well done! The computer could not stop you.".into(),
        Some(reply) if attempt.refuted && attempt.round.outcome().is_none() => {
            format!("{} answers {reply}, and now {solver} cannot win in time.", solver.other())
        }
        _ if attempt.round.outcome() == Some(Outcome::Draw) => "It ended in a draw.".into(),
        _ if attempt.is_failed() => format!("{} won first.", solver.other()),
        _ if game.moves().len() == attempt.puzzle.game.moves().len() => {
            format!("You are {solver}. The computer will defend as long as it can.")
        }
        _ if attempt.round.is_humans_turn() => "Good move. Keep going!".into(),
        _ => String::new(),
    }
}

/// Larger boards have room for a letter and a number only.
pub fn spells_out_values(state: &State) -> bool {
    state.game().ruleset().width().max(state.game().ruleset().height()) <= 5
}

/// What a free cell shows under "Show move values".
#[derive(Clone, Copy, PartialEq)]
pub enum Label {
    /// With the winner's moves to the end; zero for a draw, or when they are not known.
    Solved(Value, usize),
    /// Its place among the guesses, from 1.
    Guess(usize),
}

impl Label {
    pub fn long(self) -> String {
        match self {
            Self::Solved(value, 0) => value.key().into(),
            Self::Solved(value, moves) => format!("{} in {moves}", value.key()),
            Self::Guess(rank) => format!("guess {rank}"),
        }
    }

    pub fn short(self) -> String {
        match self {
            Self::Solved(value, moves) => {
                let letter = ["L", "D", "W"][value as usize];
                if moves == 0 { letter.into() } else { format!("{letter}{moves}") }
            }
            Self::Guess(rank) => format!("{rank}?"),
        }
    }
}
