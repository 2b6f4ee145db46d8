use crate::{
    codec::{as_fields, as_variants, as_words},
    rules::{Point, Value},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub cell: Point,
    pub reason: Reason,
    /// The other cells that the reason is about.
    pub about: Vec<Point>,
    /// The position's value, if proved.
    pub value: Option<Value>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Wins,
    Blocks,
    /// It makes two threats at once.
    Forks,
    ForcesWin,
    StopsFork,
    /// It makes a threat, and blocking that leaves the opponent no time for a fork.
    OutrunsFork,
    /// Every other move is proved to lose.
    OnlyMove,
    /// It is the best found, with no simple reason.
    Best,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Values {
    /// For every free cell: the value of playing it, and the winner's moves to the end.
    Solved(Vec<(Point, (Value, usize))>),
    /// The likeliest moves, best first, each with its value if that is proved.
    Estimated(Vec<(Point, Option<Value>)>),
}

as_fields!(Hint { cell, reason, about, value });
as_variants!(Values { "solved" => Solved(cells), "estimated" => Estimated(cells) });
as_words!(Value { "loss" => Value::Loss, "draw" => Value::Draw, "win" => Value::Win });
as_words!(Reason {
    "wins" => Reason::Wins,
    "blocks" => Reason::Blocks,
    "forks" => Reason::Forks,
    "forces" => Reason::ForcesWin,
    "stops" => Reason::StopsFork,
    "outruns" => Reason::OutrunsFork,
    "only" => Reason::OnlyMove,
    "best" => Reason::Best,
});
