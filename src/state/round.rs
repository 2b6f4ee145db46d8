use crate::records::Link;
use crate::rules::{ByPlayer, Game, Outcome, Player, Ruleset, Seat};

/// Player 1 or Player 2. Names, seats and scores follow the person; marks change hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Person {
    One,
    Two,
}

impl Person {
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    #[must_use]
    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

/// One game, and who plays it.
#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub id: u64,
    pub game: Game,
    /// By person.
    pub seats: [Seat; 2],
    /// Who holds X.
    pub starter: Person,
    pub scoring: Scoring,
}

/// Whether a round's result belongs in the score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    /// Not unless another move is played here: it came from a link, the past or an earlier match.
    Idle,
    Counts,
    /// Its players changed part way through.
    Never,
}

impl Round {
    pub fn new(id: u64, ruleset: Ruleset) -> Self {
        Self {
            id,
            game: Game::new(ruleset),
            seats: [Seat::Human; 2],
            starter: Person::One,
            scoring: Scoring::Idle,
        }
    }

    /// A lone human is always Player 1, whichever mark the link gives them.
    pub fn from_link(id: u64, Link { game, seats: ByPlayer { x, o } }: Link) -> Self {
        let (seats, starter) = if x != Seat::Human && o == Seat::Human {
            ([o, x], Person::Two)
        } else {
            ([x, o], Person::One)
        };
        Self { id, game, seats, starter, scoring: Scoring::Idle }
    }

    pub fn link(&self) -> Link {
        Link { game: self.game.clone(), seats: ByPlayer::from_fn(|player| self.seat(player)) }
    }

    pub fn person(&self, player: Player) -> Person {
        if player == Player::X { self.starter } else { self.starter.other() }
    }

    pub fn mark(&self, person: Person) -> Player {
        if person == self.starter { Player::X } else { Player::O }
    }

    pub fn seat(&self, player: Player) -> Seat {
        self.seats[self.person(player) as usize]
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.game.position().outcome()
    }

    /// Whose turn it is; `None` once the game is over.
    pub fn turn(&self) -> Option<Player> {
        self.outcome().is_none().then(|| self.game.position().to_play())
    }

    pub fn is_humans_turn(&self) -> bool {
        self.turn().is_some_and(|player| self.seat(player) == Seat::Human)
    }

    pub fn has_human(&self) -> bool {
        self.seats.contains(&Seat::Human)
    }

    pub fn has_two_humans(&self) -> bool {
        self.seats == [Seat::Human; 2]
    }

    pub fn is_in_progress(&self) -> bool {
        self.outcome().is_none() && !self.game.history().is_empty()
    }

    pub fn both_have_moved(&self) -> bool {
        self.game.moves().len() >= 2
    }

    /// The move count that Undo returns to.
    pub(super) fn undo_target(&self) -> Option<usize> {
        (0..self.game.moves().len()).rev().find(|&moves| self.is_stop(moves))
    }

    /// The move count that Redo goes on to.
    pub(super) fn redo_target(&self) -> Option<usize> {
        let last = self.game.history().len();
        (self.game.moves().len() + 1..=last).find(|&moves| moves == last || self.is_stop(moves))
    }

    /// Undo and Redo pass over the computer's turns, or it would move again at once.
    fn is_stop(&self, moves: usize) -> bool {
        !self.has_human() || self.seat(Player::after(moves)) == Seat::Human
    }
}
