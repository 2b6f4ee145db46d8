//! Hints, move values, reviews, studies, openings and puzzles.
//! The coach is pure, and certain only of what the engine has proved.

mod facts;
mod hint;
mod judgement;
mod line_reasons;
mod puzzles;
mod reasons;
mod review;
mod story;
mod study;
pub mod swap2;
mod threats;
mod values;

use crate::{Budget, Clock, Engine};
use noughts_protocol::{Answer, Question, round_ms};

/// The worker's engine may take this much. WebAssembly never returns memory, so it leaves room
/// within 64 MB.
pub const TABLE_BYTES: usize = 40 << 20;
/// This leaves room within a second for the messages to and from the worker.
const MOVE_MS: f64 = 950.0;
/// Move values are worked out unasked, and must not hold up the computer's next move for long.
const VALUES_MS: f64 = 500.0;
/// A study asks this of every position in a line.
const JUDGE_MS: f64 = 80.0;

/// Answers the page, or returns `None` for nonsense, such as a move in a finished game.
///
/// Every long computation reads `clock` often, so the caller can report progress from there.
pub fn answer(engine: &mut Engine, question: &Question, clock: Clock) -> Option<Answer> {
    let budget = &mut Budget::time(MOVE_MS, clock);
    Some(match question {
        Question::Move(game, strength, seed) => {
            Answer::Move(engine.choose(game.position(), *strength, *seed, budget)?)
        }
        Question::TimedMove(game, strength, seed, ms) => {
            let budget = &mut Budget::time(MOVE_MS.min((*ms).into()), clock);
            Answer::Move(engine.choose(game.position(), *strength, *seed, budget)?)
        }
        Question::DrawOffer(game) => {
            Answer::Judgement(judgement::judge(engine, game.position(), budget)?)
        }
        Question::Hint(game) => Answer::Hint(hint::hint(engine, game, budget)?),
        Question::Values(game) => Answer::Values(values::values(
            engine,
            game.position(),
            &mut Budget::time(VALUES_MS, clock),
        )),
        Question::Review(game, judged) => review::advance(engine, game, judged, clock)?,
        Question::Why(game) => Answer::Why(story::next_step(engine, game, budget)?),
        Question::Compose(request) => {
            Answer::Puzzle(Ok((puzzles::compose(engine, request, clock)?, None)))
        }
        Question::Daily(daily) => {
            Answer::Puzzle(Ok((puzzles::daily(engine, *daily, clock)?, Some(*daily))))
        }
        Question::Verify(claim, today) => {
            Answer::Puzzle(puzzles::verify(engine, claim, clock).map(|puzzle| {
                let daily = puzzles::which_daily(engine, &puzzle, *today, clock);
                (puzzle, daily)
            }))
        }
        Question::Defend(puzzle, game) => {
            let (reply, refutes) = puzzles::defend(engine, puzzle, game, clock)?;
            Answer::Defence(reply, refutes)
        }
        Question::PuzzleHint(puzzle, game) => Answer::Hint(
            puzzles::hint(engine, puzzle, game, clock)
                .or_else(|| hint::hint(engine, game, budget))?,
        ),
        Question::Mistakes(game, side) => {
            Answer::Mistakes(puzzles::mistakes(engine, game, *side, clock))
        }
        Question::Candidates(game, round) => {
            let budget = &mut Budget::time(round_ms(*round).into(), clock);
            Answer::Candidates(study::candidates(engine, game.position(), budget))
        }
        Question::Judge(game) => {
            let budget = &mut Budget::time(JUDGE_MS, clock);
            Answer::Judgement(judgement::judge(engine, game.position(), budget)?)
        }
        Question::Swap2(game, strength, seed) => {
            let budget = &mut swap2::budget(*strength, MOVE_MS, clock);
            Answer::Swap2(swap2::step(engine, game.position(), *seed, budget)?)
        }
    })
}
