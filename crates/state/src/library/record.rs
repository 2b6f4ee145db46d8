//! One game: what was played, when, and by whom. Scores are worked out from these alone.

use super::{Card, Clocks, Credit, Lineup, Movers, Pairing, Query, Revision, Seat, Swap2, Who};
use crate::Id;
use noughts_rules::{EarlyEnd, Game, Level, MoveError, Outcome, Player, Point, Strength};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub id: Id,
    pub(crate) revision: Revision,
    /// When it was last played, in milliseconds since 1970. Version 1 kept no dates.
    pub date: Option<u64>,
    /// Orders the games of older saves that have one date, or none.
    pub(crate) order: u32,
    pub game: Game,
    pub lineup: Lineup,
    pub(crate) movers: Movers,
    pub standing: Standing,
    /// `None` for a game that scores.
    pub unscored: Option<Unscored>,
    pub link: Option<LegacyId>,
    pub(crate) swap2: Option<Swap2>,
    #[serde(default)]
    pub(crate) clocks: Option<Clocks>,
    /// Where Buddy set the dial for this game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) buddy: Option<Strength>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    Going,
    /// Two computers, or the clocks, have been told to wait.
    Paused,
    /// It ended during this match of its players: early, or else on the board.
    Ended {
        match_number: u32,
        early: Option<EarlyEnd>,
    },
}

/// Why a game does not score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Unscored {
    /// It tries out other moves in a game whose result stands, or began in a study.
    Trial,
    /// It began with marks on the board.
    SetUp,
    /// It is against the computer, and some of its moves came in a link, which may hold anything.
    FromLink,
    /// Some of its moves were made by someone who is no longer seated.
    PlayersChanged,
    /// Every move of it came in a link.
    PlayedElsewhere,
    /// It was played in a room, which keeps its own score.
    FarAway,
}

/// What both devices called a game by link, before there were rooms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LegacyId {
    pub id: Id,
}

impl Record {
    pub(crate) fn new(id: Id, game: Game, lineup: Lineup) -> Self {
        Self {
            id,
            revision: Revision::default(),
            date: None,
            order: 0,
            unscored: (!game.setup().is_default()).then_some(Unscored::SetUp),
            game,
            lineup,
            movers: Movers::default(),
            standing: Standing::Going,
            link: None,
            swap2: None,
            clocks: None,
            buddy: None,
        }
    }

    /// The game's result; `None` until it has ended.
    pub fn outcome(&self) -> Option<Outcome> {
        let on_the_board = self.match_number().and(self.game.position().outcome());
        self.early_end().map(EarlyEnd::outcome).or(on_the_board)
    }

    pub fn early_end(&self) -> Option<EarlyEnd> {
        if let Standing::Ended { early, .. } = self.standing { early } else { None }
    }

    /// The match that it ended in.
    pub(crate) fn match_number(&self) -> Option<u32> {
        match self.standing {
            Standing::Ended { match_number, .. } => Some(match_number),
            Standing::Going | Standing::Paused => None,
        }
    }

    /// Who made each move on the board, or `None` for one that came in a link.
    pub fn movers(&self) -> impl Iterator<Item = Option<Who>> {
        (0..self.game.moves().len()).map(|index| self.movers.of(index))
    }

    /// How well the computer plays this side, if it does.
    pub fn strength(&self, side: Player) -> Option<Strength> {
        let level = self.lineup[side].level()?;
        let own = self.buddy.filter(|_| level == Level::Buddy);
        Some(own.unwrap_or(Strength::of(level, self.game.ruleset())))
    }

    /// Sorts from oldest to newest.
    pub(crate) fn age(&self) -> (Option<u64>, u32) {
        (self.date, self.order)
    }

    /// Whether there is anything on the board to come back to.
    pub(crate) fn has_marks(&self) -> bool {
        !self.game.position().is_empty()
    }

    /// A single move that was taken back is no game.
    pub(crate) fn is_worth_storing(&self) -> bool {
        self.has_marks() || self.game.history().len() > 1
    }

    /// Whether the marks may still change hands: there are none, and none to redo.
    pub(crate) fn is_unplayed(&self) -> bool {
        !self.has_marks() && self.game.history().is_empty()
    }

    pub(crate) fn is_trial(&self) -> bool {
        self.unscored == Some(Unscored::Trial)
    }

    /// Works out afresh whether it scores. A trial never does, nor does a room's game.
    pub(crate) fn update_scoring(&mut self) {
        if !matches!(self.unscored, Some(Unscored::Trial | Unscored::FarAway)) {
            let set_up = (!self.game.setup().is_default()).then_some(Unscored::SetUp);
            self.unscored = set_up.or_else(|| self.why_movers_do_not_score());
        }
    }

    pub(crate) fn why_movers_do_not_score(&self) -> Option<Unscored> {
        let is_seated = |(index, mover): (usize, Option<Who>)| {
            let seat = &self.lineup[self.game.side_after(index)];
            mover.is_none_or(|who| who == seat.who() && !seat.is_friend())
        };
        if self.lineup.has_computer() && self.movers().any(|mover| mover.is_none()) {
            Some(Unscored::FromLink)
        } else if !self.movers().enumerate().all(is_seated) {
            Some(Unscored::PlayersChanged)
        } else {
            (self.outcome().is_some() && !self.is_played_here())
                .then_some(Unscored::PlayedElsewhere)
        }
    }

    /// What this game adds to the score.
    pub(crate) fn credit(&self) -> Option<Credit> {
        let winner = self.winner().filter(|_| self.unscored.is_none())?;
        Some(Credit::new(self.lineup.players(), winner, self.match_number()?))
    }

    /// `None` until it has ended. A draw has no winner.
    pub(crate) fn winner(&self) -> Option<Option<Card>> {
        Some(match self.outcome()? {
            Outcome::Won(side) => Some(self.lineup.card(side)),
            Outcome::Draw => None,
        })
    }

    /// Whether it has used up someone's turn to start.
    pub(crate) fn counts_as_a_round(&self) -> bool {
        self.outcome().is_some()
            && !self.is_trial()
            && (self.is_played_here() || self.link.is_some())
    }

    pub(crate) fn is_played_here(&self) -> bool {
        self.movers().any(|mover| mover.is_some())
    }

    pub(crate) fn pairing(&self) -> Pairing {
        Pairing::of(self.lineup.players())
    }

    /// Whether both are records of one game with one friend.
    pub(crate) fn is_same_by_link(&self, other: &Self) -> bool {
        let is_same_link = self.link.zip(other.link).is_some_and(|(a, b)| a.id == b.id);
        is_same_link && self.pairing() == other.pairing()
    }

    /// How many of the moves of `other` this game begins with, undone ones included.
    pub(crate) fn moves_shared_with(&self, other: &Game) -> usize {
        let pairs = self.game.history().iter().zip(other.moves());
        pairs.take_while(|(ours, theirs)| ours == theirs).count()
    }

    /// Whether this game has all the moves of `other`, and any early end of it too.
    pub(crate) fn passes_through(&self, other: &Self) -> bool {
        let ends_alike =
            self.early_end() == other.early_end() && self.game.moves() == other.game.moves();
        self.game.passes_through(&other.game) && (other.early_end().is_none() || ends_alike)
    }

    /// The same, and by the same players.
    pub(crate) fn continues(&self, other: &Self) -> bool {
        self.passes_through(other) && self.movers().zip(other.movers()).all(|(a, b)| a == b)
    }

    /// The stored games that bear on this one.
    pub(crate) fn queries(&self) -> Vec<Query> {
        let by_link = self.link.map(|link| Query::games_by_link(link.id));
        [Query::Game(self.id)].into_iter().chain(by_link).collect()
    }

    pub(crate) fn play(&mut self, point: Point, mover: Option<Who>) -> Result<(), MoveError> {
        let index = self.game.moves().len();
        self.game.play(point)?;
        self.movers.set(index, mover);
        Ok(())
    }

    /// Goes back or forwards to after this many moves.
    pub(crate) fn seek(&mut self, moves: usize) {
        self.game = self.game.at(moves);
        if self.early_end().is_some() {
            self.standing = Standing::Going;
        }
        self.swap2 = self.swap2.map(|swap2| swap2.rewound_to(moves));
    }

    /// Makes this a game of its own, which is not stored yet.
    pub(crate) fn detach(&mut self, id: Id) {
        (self.id, self.revision, self.standing) = (id, Revision::default(), Standing::Going);
    }

    /// Gives its people the ids that they have on this device.
    pub(crate) fn translate(&mut self, here: impl Fn(Id) -> Id) {
        for side in Player::BOTH {
            if let Seat::Person(person) = &mut self.lineup[side] {
                person.id = here(person.id);
            }
        }
        self.movers.replace(|_, who| Some(who.translate(&here)));
    }
}
