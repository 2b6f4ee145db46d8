//! The few moments that tell a game's story: its turning points, and one thing done well.

use super::ReviewScreen;
use crate::view::Moment;
use noughts_protocol::{Note, Praise, Summary};
use noughts_rules::{EarlyEnd, Outcome, Player};
use std::cmp::Reverse;

const MOST_TURNING_POINTS: usize = 3;

impl ReviewScreen {
    /// In the order of the game.
    pub(super) fn moments(&self) -> Vec<Moment> {
        let moment = |number: usize, is_praise| Moment {
            number,
            is_praise,
            is_shown: number == self.shown(),
        };
        let turning_points = self.turning_points().into_iter().map(|number| moment(number, false));
        let praise = self.praise().map(|praise| moment(praise.number, true));
        let mut moments: Vec<Moment> = turning_points.chain(praise).collect();
        moments.sort_by_key(|moment| moment.number);
        moments
    }

    /// It is for a person at this device. Of two, it goes to the one who needs it more.
    pub(super) fn praise(&self) -> Option<&Praise> {
        let (verdict, loser) = (self.verdict.as_ref()?, self.loser());
        let people =
            [loser, loser.other()].into_iter().filter(|&side| self.lineup[side].person().is_some());
        people.filter_map(|side| verdict.praise[side].as_ref()).next()
    }

    /// Without a winner, it is whoever did not move last.
    pub(super) fn loser(&self) -> Player {
        let end = self.game.at(usize::MAX);
        match self.early_end.map(EarlyEnd::outcome).or(end.position().outcome()) {
            Some(Outcome::Won(winner)) => winner.other(),
            _ => end.position().to_play(),
        }
    }

    /// The move that the review opens on comes first, and then a person's own flaws.
    /// Those that are easy to see go before graver ones, which in Gravity only a book may know.
    fn turning_points(&self) -> Vec<usize> {
        let Some(verdict) = &self.verdict else { return Vec::new() };
        let importance = |&number: &usize| {
            let is_opening = number == verdict.opens_at && verdict.summary != Summary::Undecided;
            let is_own = self.lineup[self.game.side_after(number - 1)].person().is_some();
            let (before, played) = (self.game.at(number - 1), self.game.history()[number - 1]);
            let is_easy = before.position().winning_moves().next().is_some()
                || before.position().loses_at_once(played);
            Reverse((is_opening, is_own, is_easy, severity(verdict.notes[number - 1]), number))
        };
        let mut flaws = self.flaws();
        flaws.sort_by_key(importance);
        flaws.truncate(MOST_TURNING_POINTS);
        flaws
    }

    /// The number of every move that has a fault.
    pub(super) fn flaws(&self) -> Vec<usize> {
        let notes = self.verdict.iter().flat_map(|verdict| &verdict.notes).zip(1..);
        notes.filter(|(note, _)| **note != Note::Plain).map(|(_, number)| number).collect()
    }
}

fn severity(note: Note) -> u8 {
    match note {
        Note::MissedWin => 5,
        Note::Mistake => 4,
        Note::MissedBlock => 3,
        Note::DelayedWin => 2,
        Note::RiskedWin => 1,
        Note::Plain => 0,
    }
}
