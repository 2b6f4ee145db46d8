use super::Hint;
use noughts_rules::{ByPlayer, Point, Position, Value, Variant};
use serde::{Deserialize, Serialize};

/// The book is of a board no wider than this.
const MOST_COLUMNS_CHECKED: usize = 7;

/// One position, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    /// Only when proved.
    pub value: Option<Value>,
    /// A guess at the chance of winning, in percent.
    pub chance: u32,
    pub best: Option<Point>,
}

impl Judgement {
    pub fn proved(value: Value, best: Option<Point>) -> Self {
        let chance = match value {
            Value::Loss => 0,
            Value::Draw => 50,
            Value::Win => 100,
        };
        Self { value: Some(value), chance, best }
    }

    /// Puts a value that was proved elsewhere in place of a guess.
    pub fn knowing(self, value: Value) -> Self {
        // The move that was guessed need not be one that keeps a win or a draw.
        let best = self.best.filter(|_| value == Value::Loss);
        if self.value.is_some() { self } else { Self::proved(value, best) }
    }

    /// Adds what follows from a proof `before` the move that led here: a winning move leaves a lost
    /// position, and any move in a lost position leaves a won one.
    pub fn following(self, before: Self, played: Point) -> Self {
        match before.value {
            Some(Value::Win) if before.best == Some(played) => self.knowing(Value::Loss),
            Some(Value::Loss) => self.knowing(Value::Win),
            _ => self,
        }
    }
}

/// One move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Note {
    /// Nothing is proved against it.
    Plain,
    /// After it the opponent could force a win, and before it that was not proved.
    Mistake,
    /// It gave up a proved win.
    MissedWin,
    /// It left a proved win for a position that is not proved.
    RiskedWin,
    /// It passed over a win in one, for a slower win.
    DelayedWin,
    /// The game was lost already, but it lost at once, or in Gravity to a fork, where another move
    /// would have held out.
    MissedBlock,
}

impl Note {
    /// The one verdict on a move, for reviews and studies alike. `played` is made in `position`,
    /// and the judgements are of that position and of the next.
    pub fn of(position: &Position, played: Point, before: Judgement, after: Judgement) -> Self {
        let wins = |point| position.ends_in(point) == Some(Value::Win);
        let holds_out = |point| !position.loses_at_once(point);
        match (before.value, after.value.map(Value::flipped)) {
            (Some(Value::Win), Some(Value::Draw | Value::Loss)) => Self::MissedWin,
            (Some(Value::Win), None) if before.best.is_some() => Self::RiskedWin,
            (Some(Value::Win), _) if before.best.is_some_and(wins) && !wins(played) => {
                Self::DelayedWin
            }
            (Some(Value::Draw) | None, Some(Value::Loss)) => Self::Mistake,
            (Some(Value::Loss), _) if !holds_out(played) && before.best.is_some_and(holds_out) => {
                Self::MissedBlock
            }
            (Some(Value::Loss), _) if needlessly_allows_a_fork(position, played, before.best) => {
                Self::MissedBlock
            }
            _ => Self::Plain,
        }
    }
}

/// Gravity's book proves a game lost long before a person could win it, so there a move that allows
/// a fork is still worth pointing out. Its few moves make that quick to check.
fn needlessly_allows_a_fork(position: &Position, played: Point, best: Option<Point>) -> bool {
    let allows_a_fork = |point: Point| {
        let Some(next) = position.after(point) else { return false };
        let mut replies = next.legal_moves().filter_map(|reply| next.after(reply));
        replies.any(|end| end.outcome().is_none() && end.is_hopeless())
    };
    position.ruleset().variant() == Variant::Gravity
        && position.ruleset().width() <= MOST_COLUMNS_CHECKED
        && allows_a_fork(played)
        && best.is_some_and(|best| !position.loses_at_once(best) && !allows_a_fork(best))
}

/// A good move that was played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Praise {
    /// Its number in the game, from 1.
    pub number: usize,
    pub idea: Hint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Summary {
    /// One mistake decided the game.
    Decided,
    LostFromStart,
    /// A draw in which every move is proved right.
    Perfect,
    Undecided,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// One for each position, from the start of the game on.
    pub judgements: Vec<Judgement>,
    /// One for each move.
    pub notes: Vec<Note>,
    /// One for each move. Where it was flawed, this is the move to prefer, with its idea.
    pub better: Vec<Option<Hint>>,
    /// The best thing that each side did, if any move had a point and no fault.
    pub praise: ByPlayer<Option<Praise>>,
    pub summary: Summary,
    /// The number of moves on the board when the review opens. If `Decided`, the last is the mistake.
    pub opens_at: usize,
}
