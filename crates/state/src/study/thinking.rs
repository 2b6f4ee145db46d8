//! What the engine has found in a study. None of it is saved: it is soon found again.

use crate::State;
use noughts_protocol::{Candidate, Judgement, Question, round_ms};
use noughts_rules::{Game, Point};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Thinking {
    /// For the position shown, best first.
    pub candidates: Vec<Candidate>,
    /// The rounds of thought that it has had.
    rounds: u32,
    pub is_deepening: bool,
    /// By the moves that lead to each position.
    judged: BTreeMap<Vec<Point>, Judgement>,
}

impl Thinking {
    pub fn judgement(&self, moves: &[Point]) -> Option<Judgement> {
        self.judged.get(moves).copied()
    }

    pub fn spent_ms(&self) -> u32 {
        (0..self.rounds).map(round_ms).sum()
    }

    /// Whether more thought could change nothing.
    pub fn is_settled(&self) -> bool {
        self.rounds > 0 && self.candidates.iter().all(|found| found.judgement.value.is_some())
    }

    /// The position shown comes first. The graph is then filled from its end, where proofs are easiest.
    pub(crate) fn question(&self, line: &Game) -> Option<Question> {
        if line.position().outcome().is_none() && (self.rounds == 0 || self.is_deepening) {
            return Some(Question::Candidates(line.clone(), self.rounds));
        }
        let mut steps = (0..=line.history().len()).rev();
        let unjudged = steps.find(|&moves| self.judgement(&line.history()[..moves]).is_none())?;
        Some(Question::Judge(line.at(unjudged)))
    }

    /// A guess never replaces a proof.
    pub(crate) fn note(&mut self, moves: &[Point], judgement: Judgement) {
        if self.judgement(moves).is_none_or(|known| known.value.is_none()) {
            self.judged.insert(moves.to_vec(), judgement);
        }
    }

    pub(crate) fn leave_position(&mut self) {
        (self.candidates, self.rounds, self.is_deepening) = (Vec::new(), 0, false);
    }
}

impl State {
    pub(crate) fn show_candidates(&mut self, candidates: Vec<Candidate>) {
        let (moves, thinking) = (self.game().moves().to_vec(), &mut self.thinking);
        if let Some(best) = candidates.first() {
            thinking.note(&moves, best.judgement);
        }
        (thinking.candidates, thinking.rounds) = (candidates, thinking.rounds + 1);
        thinking.is_deepening &= !thinking.is_settled();
    }
}
