//! What is said in puzzles, reviews and practice.

use super::{coach, games, names, study, t};
use noughts_protocol::{Day, Note, Summary};
use noughts_rules::{Outcome, Player, Value};
use noughts_state::{Attempt, Mode, PracticeKind, Progress, Reviewing, State};

fn side(state: &State, side: Player) -> String {
    names::side(side, state.shows_stones())
}

pub fn title(state: &State) -> String {
    match &state.tab.mode {
        Mode::Puzzle(attempt) => {
            let (side, moves) = (side(state, attempt.solver()), attempt.puzzle.moves);
            match attempt.day {
                Some(_) => t!("title-daily", side = side, moves = moves),
                None => t!("title-puzzle", side = side, moves = moves),
            }
        }
        Mode::Practice(practice) if practice.kind == PracticeKind::TryAgain => {
            t!("title-practice", side = side(state, practice.learner), number = practice.start + 1)
        }
        Mode::Practice(_) => t!("title-show-why"),
        _ => t!("title-setting"),
    }
}

/// `None` where the ordinary headline serves.
pub fn headline(state: &State) -> Option<String> {
    let to_play = state.game().position().to_play();
    Some(match &state.tab.mode {
        Mode::SettingPuzzle(_) | Mode::Review(Reviewing { review: None, .. })
            if state.has_worker_failed() =>
        {
            t!("paused")
        }
        Mode::SettingPuzzle(_) => t!("setting-puzzle"),
        Mode::Puzzle(attempt) if attempt.is_solved() => t!("solved"),
        Mode::Puzzle(attempt) if attempt.is_failed() => t!("not-quite"),
        Mode::Puzzle(attempt) if to_play == attempt.solver() => {
            t!("win-in-moves", moves = attempt.moves_left())
        }
        Mode::Review(Reviewing { review: None, .. }) => t!("reviewing"),
        Mode::Review(reviewing) => match reviewing.game.moves().last() {
            None => t!("before-first-move"),
            Some(&last) => t!(
                "review-move",
                number = reviewing.step(),
                side = side(state, to_play.other()),
                cell = coach::cell(state, last),
            ),
        },
        Mode::Practice(practice) if practice.kind == PracticeKind::ShowWhy => {
            study::headline(state)
        }
        Mode::Study(_) => study::headline(state),
        Mode::Setup(_) => t!("set-up"),
        _ => return None,
    })
}

pub fn remark(state: &State) -> Option<String> {
    match &state.tab.mode {
        Mode::Puzzle(attempt) => on_puzzle(state, attempt),
        Mode::Study(studied) => Some(study::remark(studied)),
        Mode::Setup(_) => Some(t!("setup-help")),
        Mode::Review(reviewing) => on_flaw(state, reviewing).or_else(|| on_step(state, reviewing)),
        Mode::Practice(practice) if practice.kind == PracticeKind::TryAgain => {
            match (practice.game.moves().len() == practice.start, practice.began_lost()) {
                (true, true) => Some(t!("practice-lost")),
                (true, false) => Some(t!("practice")),
                (false, _) => coach::on_values(state),
            }
        }
        _ => None,
    }
}

fn on_puzzle(state: &State, attempt: &Attempt) -> Option<String> {
    let (solver, defender) = (side(state, attempt.solver()), side(state, attempt.solver().other()));
    Some(match attempt.game.position().outcome() {
        _ if attempt.is_solved() => t!("puzzle-solved"),
        Some(Outcome::Draw) => t!("ended-in-draw"),
        Some(Outcome::Won(_)) => t!("puzzle-lost", side = defender),
        None if attempt.refuted && attempt.puzzle.moves == 1 => t!("puzzle-missed"),
        None if attempt.refuted => {
            let cell = coach::cell(state, *attempt.game.moves().last()?);
            t!("puzzle-refuted", defender = defender, cell = cell, side = solver)
        }
        None if attempt.moves_played() == 0 && games::is_lost_by_a_line(attempt.game.ruleset()) => {
            t!("puzzle-start-no-safe-move", side = solver, defender = defender)
        }
        None if attempt.moves_played() == 0 => {
            t!("puzzle-start", side = solver, moves = attempt.puzzle.moves)
        }
        None if state.can_play() => t!("puzzle-keep-going"),
        None => return None,
    })
}

/// What was wrong with the last move on the board.
fn on_flaw(state: &State, reviewing: &Reviewing) -> Option<String> {
    let (note, step) = (reviewing.note()?, reviewing.step());
    let (mover, next) =
        [step + 1, step].map(|moves| side(state, reviewing.game.side_after(moves))).into();
    let Some(better) = reviewing.better().map(|better| coach::cell(state, better)) else {
        return (note == Note::MissedWin).then(|| t!("missed-some-win", side = mover));
    };
    // Unless the position before is proved, the game may have been lost earlier.
    let was_held = reviewing.judgement(step - 1)?.value.is_some();
    let handed_over = reviewing.judgement(step)?.value == Some(Value::Win);
    let weight = match (reviewing.mistake(), was_held) {
        (Some(_), true) => t!("mistake-deciding"),
        (Some(_), false) => t!("mistake-probably-deciding"),
        (None, true) => t!("mistake"),
        (None, false) => t!("mistake-probably"),
    };
    Some(match note {
        _ if reviewing.game.is_lost_by_line() => t!("line-was-avoidable", cell = better),
        Note::Mistake if was_held => {
            t!("would-have-saved", verdict = weight, cell = better, next = next)
        }
        Note::Mistake => t!("looks-better", verdict = weight, cell = better, next = next),
        Note::MissedWin if handed_over => {
            t!("threw-win", verdict = weight, side = mover, cell = better, next = next)
        }
        Note::MissedWin => t!("missed-win", side = mover, cell = better),
        Note::RiskedWin => t!("risked-win", side = mover, cell = better),
        Note::DelayedWin => t!("delayed-win", side = mover, cell = better),
        Note::Plain => return None,
    })
}

fn on_step(state: &State, reviewing: &Reviewing) -> Option<String> {
    let review = reviewing.review.as_ref()?;
    let is_over = reviewing.game.at(usize::MAX).position().outcome().is_some();
    Some(match review.summary {
        Summary::LostFromStart if reviewing.step() == 0 => {
            let is_first = reviewing.judgement(0)?.value == Some(Value::Win);
            let winner = reviewing.game.side_after(usize::from(!is_first));
            t!("lost-from-start", loser = side(state, winner.other()), winner = side(state, winner))
        }
        Summary::Perfect if is_over => t!("perfect"),
        Summary::Perfect => t!("perfect-so-far"),
        Summary::Undecided if reviewing.step() == review.opens_at => {
            t!("no-mistake-found", outlook = outlook(state)?)
        }
        _ => outlook(state)?,
    })
}

/// Who is winning in the position shown.
fn outlook(state: &State) -> Option<String> {
    let (game, next) = (state.game(), state.game().position().to_play());
    let judged = match state.reviewing() {
        Some(reviewing) => reviewing.judgement(reviewing.step())?,
        None => state.thinking.judgement(game.moves())?,
    };
    let leader = side(state, if judged.chance > 50 { next } else { next.other() });
    Some(match (judged.value, game.position().outcome()) {
        (Some(Value::Draw), Some(_)) => t!("ended-in-draw"),
        (Some(_), Some(_)) => t!("outlook-won", side = leader),
        (Some(Value::Draw), None) => t!("outlook-draw"),
        (Some(_), None) => t!("outlook-forced", side = leader),
        (None, _) if judged.chance.abs_diff(50) > 15 => t!("outlook-ahead", side = leader),
        (None, _) => t!("outlook-even"),
    })
}

/// The slider's value, for screen readers.
pub fn standing(state: &State) -> Option<String> {
    Some(t!("standing", number = state.game().moves().len(), outlook = outlook(state)?))
}

pub fn daily_standing(progress: &Progress, today: Day) -> String {
    match (progress.has_solved_daily(today), progress.streak(today)) {
        (true, days) => t!("daily-solved", days = days),
        (false, 0) => t!("daily-new"),
        (false, days) => t!("daily-waiting", days = days),
    }
}
