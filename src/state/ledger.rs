//! The scores, and the games behind them.

use super::{Round, Scoring};
use crate::rules::{Outcome, Seat};

const FINISHED_KEPT: usize = 100;
const UNFINISHED_KEPT: usize = 20;

/// Player 1's wins, Player 2's wins and the draws, for one pair of seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: [u32; 2],
    pub draws: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ledger {
    /// Seats are in ascending order, so a level has one score whichever person it replaces.
    pub(super) scores: Vec<([Seat; 2], Tally)>,
    /// Newest first.
    pub(super) rounds: Vec<Round>,
}

impl Ledger {
    pub fn tally(&self, seats: [Seat; 2]) -> Tally {
        let found = self.scores.iter().find(|score| score.0 == ascending(seats));
        let mut tally = found.map_or_else(Tally::default, |score| score.1);
        if ascending(seats) != seats {
            tally.wins.reverse();
        }
        tally
    }

    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    pub(super) fn find(&self, id: u64) -> Option<&Round> {
        self.rounds.iter().find(|round| round.id == id)
    }

    /// Stores a round in place of its earlier self, whose point, if it had one, is taken back.
    pub(super) fn file(&mut self, round: &Round) {
        if let Some(index) = self.rounds.iter().position(|filed| filed.id == round.id) {
            let earlier = self.rounds.remove(index);
            self.score(&earlier, -1);
        }
        if round.game.history().is_empty() {
            return;
        }
        self.score(round, 1);
        self.rounds.insert(0, round.clone());
        let mut room = [UNFINISHED_KEPT, FINISHED_KEPT];
        self.rounds.retain(|filed| {
            let room = &mut room[usize::from(filed.outcome().is_some())];
            let kept = *room > 0;
            *room = room.saturating_sub(1);
            kept
        });
    }

    /// Zeroes one pairing's score. Its finished games stay listed, with no point to take back.
    pub(super) fn start_match(&mut self, seats: [Seat; 2]) {
        self.scores.retain(|score| score.0 != ascending(seats));
        self.settle(|round| ascending(round.seats) == ascending(seats));
    }

    /// Makes the results of these games final: Undo, in any tab, no longer takes their points back.
    pub(super) fn settle(&mut self, chosen: impl Fn(&Round) -> bool) {
        for round in
            self.rounds.iter_mut().filter(|round| round.outcome().is_some() && chosen(round))
        {
            round.scoring = Scoring::Idle;
        }
    }

    fn score(&mut self, round: &Round, change: i32) {
        let Some(outcome) = round.outcome().filter(|_| round.scoring == Scoring::Counts) else {
            return;
        };
        let seats = ascending(round.seats);
        let index = self.scores.iter().position(|score| score.0 == seats).unwrap_or_else(|| {
            self.scores.push((seats, Tally::default()));
            self.scores.len() - 1
        });
        let tally = &mut self.scores[index].1;
        let count = match outcome {
            Outcome::Draw => &mut tally.draws,
            Outcome::Won(player) => {
                &mut tally.wins[round.person(player) as usize ^ usize::from(seats != round.seats)]
            }
        };
        *count = count.saturating_add_signed(change);
    }
}

fn ascending([one, two]: [Seat; 2]) -> [Seat; 2] {
    [one.min(two), one.max(two)]
}
