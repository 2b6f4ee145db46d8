use noughts_rules::{Point, Value};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    pub cell: Point,
    pub reason: Reason,
    /// The other cells that the reason is about.
    pub about: Vec<Point>,
    /// The position's value, if proved.
    pub value: Option<Value>,
    /// The move is a puzzle's answer, and so is right even where the position is not proved.
    pub is_answer: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Wins,
    Blocks,
    /// It makes two threats at once.
    Forks,
    ForcesWin,
    StopsFork,
    /// It makes a threat, and blocking that leaves the opponent no time for a fork.
    OutrunsFork,
    /// It wins one of the boards within the board.
    TakesBoard,
    /// It threatens to win with the next move.
    MakesThreat,
    /// The opponent could have made a line that lacks one mark, or an open three, in this cell.
    StopsThreat,
    /// It makes three in a row that one more mark turns into a four which wins at either end.
    MakesOpenThree,
    StopsOpenThree,
    /// It makes a four and an open three at once.
    MakesFourThree,
    /// The opponent could have made a four and an open three in this cell.
    StopsFourThree,
    /// In Gravity, it makes a winning cell that cannot be played until the one below is filled.
    SetsTrap,
    /// It joins the mover's marks on open lines in two directions.
    BuildsTwoLines,
    /// No legal move is on more lines that the mover can still fill.
    MostLines,
    /// No legal move is on more of the open lines that the opponent has started.
    BlocksMostLines,
    /// It takes the centre of the board or of a small board, or in Gravity the middle column.
    TakesCentre,
    /// It takes a corner of a small board.
    TakesCorner,
    /// It takes a cell where the opponent could have won the small board.
    SavesBoard,
    /// It leaves the mover one mark short of winning the small board.
    ThreatensBoard,
    /// It sends the opponent to a board that their next move cannot win.
    SendsToNoWin,
    /// It sends the opponent to a board that their next move can neither win nor threaten.
    SendsToNoThreat,
    /// It sends the opponent to a board with no marks.
    SendsToEmpty,
    /// It sends the opponent to a board where they have fewer marks than the mover.
    SendsToFewerMarks,
    /// Some other move would lose by the opponent's reply at the latest, and this one does not.
    AvoidsLoss,
    /// Every move loses by itself.
    NoSafeMove,
    /// The opponent is about to win, and Renju forbids the cell that would block them.
    BlockForbidden,
    /// It is the one legal move.
    NoChoice,
    /// Every other move is proved to lose.
    OnlyMove,
    /// It is the best found, with no simple reason.
    Best,
}

impl Reason {
    /// Whether it says what the move does, which the rules can check and [`Hint::about`] shows.
    pub fn is_fact(self) -> bool {
        use Reason::*;
        !matches!(self, ForcesWin | NoSafeMove | BlockForbidden | NoChoice | OnlyMove | Best)
    }

    /// Whether it says how the move presses for a win, and not what it stops or where it lies.
    pub fn is_attack(self) -> bool {
        use Reason::*;
        matches!(
            self,
            Wins | Forks | OutrunsFork | MakesThreat | MakesOpenThree | MakesFourThree | SetsTrap
        )
    }

    /// The name that the page's markup gives this kind of fact.
    pub fn key(self) -> &'static str {
        match self {
            Self::Wins => "wins",
            Self::Blocks => "blocks",
            Self::Forks => "forks",
            Self::StopsFork => "stops-fork",
            Self::OutrunsFork => "outruns-fork",
            Self::TakesBoard => "takes-board",
            Self::MakesThreat => "makes-threat",
            Self::StopsThreat => "stops-threat",
            Self::MakesOpenThree => "makes-open-three",
            Self::StopsOpenThree => "stops-open-three",
            Self::MakesFourThree => "makes-four-three",
            Self::StopsFourThree => "stops-four-three",
            Self::SetsTrap => "sets-trap",
            Self::BuildsTwoLines => "builds-two-lines",
            Self::MostLines => "most-lines",
            Self::BlocksMostLines => "blocks-most-lines",
            Self::TakesCentre => "takes-centre",
            Self::TakesCorner => "takes-corner",
            Self::SavesBoard => "saves-board",
            Self::ThreatensBoard => "threatens-board",
            Self::SendsToNoWin => "sends-to-no-win",
            Self::SendsToNoThreat => "sends-to-no-threat",
            Self::SendsToEmpty => "sends-to-empty",
            Self::SendsToFewerMarks => "sends-to-fewer-marks",
            Self::AvoidsLoss => "avoids-loss",
            Self::ForcesWin
            | Self::NoSafeMove
            | Self::BlockForbidden
            | Self::NoChoice
            | Self::OnlyMove
            | Self::Best => "none",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Values {
    /// For every legal move: the value of playing it, and the winner's moves to the end, or 0
    /// if there is no winner or only the value is known.
    Solved(Vec<(Point, (Value, usize))>),
    /// The likeliest moves, best first, each with its value if that is proved.
    Estimated(Vec<(Point, Option<Value>)>),
}
