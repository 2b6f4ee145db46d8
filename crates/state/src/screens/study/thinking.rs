//! What the engine has found in a study. None of it is saved: it is soon found again.

use noughts_protocol::{Candidate, Judgement, Note, Question, round_ms};
use noughts_rules::{Game, Point, Value};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Thinking {
    /// For the position shown, best first.
    pub candidates: Vec<Candidate>,
    /// The rounds of thought that it has had.
    rounds: u32,
    pub is_deepening: bool,
    /// By the moves that lead to each position.
    judged: BTreeMap<Vec<Point>, Judgement>,
    /// The values of the positions that proved candidates lead to. A search from there may not
    /// find the proof again.
    foreseen: BTreeMap<Vec<Point>, Value>,
}

impl Thinking {
    fn judgement(&self, moves: &[Point]) -> Option<Judgement> {
        let own = *self.judged.get(moves)?;
        Some(self.foreseen.get(moves).map_or(own, |&value| own.knowing(value)))
    }

    pub fn spent_ms(&self) -> u32 {
        (0..self.rounds).map(round_ms).sum()
    }

    /// Whether more thought could change nothing.
    pub fn is_settled(&self) -> bool {
        self.rounds > 0 && self.candidates.iter().all(|found| found.judgement.value.is_some())
    }

    /// The position shown comes first. The graph is then filled from its end, where proofs are easiest.
    pub fn question(&self, line: &Game) -> Option<Question> {
        if line.position().outcome().is_none() && (self.rounds == 0 || self.is_deepening) {
            return Some(Question::Candidates(line.clone(), self.rounds));
        }
        let mut steps = (0..=line.history().len()).rev();
        let unjudged = steps.find(|&moves| self.judgement(&line.history()[..moves]).is_none())?;
        Some(Question::Judge(line.at(unjudged)))
    }

    /// A guess never replaces a proof.
    pub fn note(&mut self, moves: &[Point], judgement: Judgement) {
        if self.judged.get(moves).is_none_or(|known| known.value.is_none()) {
            self.judged.insert(moves.to_vec(), judgement);
        }
    }

    /// Takes the result of a round of thinking about the position after `moves`.
    pub fn take_candidates(&mut self, moves: &[Point], candidates: Vec<Candidate>) {
        if let Some(best) = candidates.first() {
            self.note(moves, best.judgement);
        }
        for Judgement { value, best, .. } in candidates.iter().map(|found| found.judgement) {
            if let Some((value, point)) = value.zip(best) {
                self.foreseen.insert([moves, &[point]].concat(), value.flipped());
            }
        }
        (self.candidates, self.rounds) = (candidates, self.rounds + 1);
    }

    /// Where the position shown is known to be lost, so is every move. Thought stops once all are proved.
    pub fn settle(&mut self, line: &Game) {
        let shown = self.judgements(line)[line.moves().len()];
        if shown.is_some_and(|shown| shown.value == Some(Value::Loss)) {
            for found in &mut self.candidates {
                found.judgement = found.judgement.knowing(Value::Loss);
            }
        }
        self.is_deepening &= !self.is_settled();
    }

    /// Lists what is known of each position of the line, with what follows from earlier proofs.
    pub fn judgements(&self, line: &Game) -> Vec<Option<Judgement>> {
        let mut judgements = vec![self.judgement(&[])];
        for (index, &played) in line.history().iter().enumerate() {
            let (before, own) = (judgements[index], self.judgement(&line.history()[..=index]));
            judgements
                .push(own.map(|own| before.map_or(own, |before| own.following(before, played))));
        }
        judgements
    }

    pub fn leave_position(&mut self) {
        (self.candidates, self.rounds, self.is_deepening) = (Vec::new(), 0, false);
    }
}

/// The numbers of the line's moves that a review would find fault with, given these judgements.
pub(super) fn flaws(line: &Game, judgements: &[Option<Judgement>]) -> Vec<usize> {
    let (mut game, mut flaws) = (line.start(), Vec::new());
    for (&played, number) in line.history().iter().zip(1..) {
        let note = judgements[number - 1]
            .zip(judgements[number])
            .map(|(before, after)| Note::of(game.position(), played, before, after));
        flaws.extend(note.filter(|&note| note != Note::Plain).map(|_| number));
        let _ = game.play(played);
    }
    flaws
}

#[cfg(test)]
mod tests {
    use super::*;

    fn guess(best: &str) -> Judgement {
        Judgement { value: None, chance: 60, best: best.parse().ok() }
    }

    fn win(best: &str) -> Judgement {
        Judgement::proved(Value::Win, best.parse().ok())
    }

    fn listed<const N: usize>(judgements: [Judgement; N]) -> Vec<Candidate> {
        let candidate = |judgement: Judgement| Candidate {
            line: judgement.best.into_iter().collect(),
            judgement,
            winning_moves: None,
        };
        judgements.map(candidate).into()
    }

    /// X's first and third positions are proved won, and O's between them is only guessed.
    fn flaws_where_the_proved_move_is(best: &str) -> Vec<usize> {
        let line: Game = "rule=gravity&moves=d1d2".parse().unwrap();
        let mut thinking = Thinking::default();
        thinking.note(&[], win(best));
        thinking.note(&line.history()[..1], guess("a1"));
        thinking.note(line.history(), Judgement::proved(Value::Win, None));
        flaws(&line, &thinking.judgements(&line))
    }

    #[test]
    fn neither_a_move_that_is_proved_to_win_nor_the_reply_to_it_is_a_flaw() {
        assert_eq!(flaws_where_the_proved_move_is("d1"), [0; 0]);
        assert_eq!(flaws_where_the_proved_move_is("c1"), [1, 2]);
    }

    #[test]
    fn no_candidate_that_is_proved_to_win_is_a_flaw() {
        for (played, expected) in [("d1", vec![]), ("c1", vec![]), ("e1", vec![1])] {
            let line: Game = format!("rule=gravity&moves={played}").parse().unwrap();
            let mut thinking = Thinking::default();
            thinking.take_candidates(&[], listed([win("d1"), win("c1"), guess("e1")]));
            thinking.take_candidates(line.history(), listed([guess("a1")]));
            assert_eq!(flaws(&line, &thinking.judgements(&line)), expected, "{played}");
        }
    }

    #[test]
    fn every_answer_to_a_move_that_is_proved_to_win_is_shown_to_lose() {
        let line: Game = "rule=gravity&moves=d1".parse().unwrap();
        for (proved, expected) in [("d1", Some(Value::Loss)), ("c1", None)] {
            let mut thinking = Thinking::default();
            thinking.take_candidates(line.history(), listed([guess("a1"), guess("b1")]));
            thinking.note(&[], win(proved));
            thinking.settle(&line);
            let values = thinking.candidates.iter().map(|found| found.judgement.value);
            assert_eq!(values.collect::<Vec<_>>(), [expected; 2]);
            assert_eq!(thinking.is_settled(), expected.is_some());
        }
    }
}
