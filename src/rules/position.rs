use super::{DIRECTIONS, Line, Outcome, Player, Point, Rule, Ruleset};
use std::{error::Error, fmt};

/// The marks on a board, reached by legal moves.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    ruleset: Ruleset,
    cells: Vec<Option<Player>>,
    marks: usize,
    to_play: Player,
    outcome: Option<Outcome>,
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveError {
    /// The game has ended.
    GameOver,
    /// This cell is not on this board.
    OffBoard(Point, Ruleset),
    /// This cell holds a mark.
    Taken(Point),
}

impl Position {
    pub(super) fn new(ruleset: Ruleset) -> Self {
        Self {
            ruleset,
            cells: vec![None; ruleset.area()],
            marks: 0,
            to_play: Player::X,
            outcome: None,
        }
    }

    /// Any marks in distinct cells, however they came to be there, with X to play.
    pub(crate) fn arranged(ruleset: Ruleset, marks: &[(Point, Player)]) -> Self {
        let mut position = Self::new(ruleset);
        for &(point, player) in marks {
            position.cells[ruleset.index(point).expect("marks lie on the board")] = Some(player);
        }
        position.marks = marks.len();
        position.outcome =
            marks.iter().find_map(|&(point, player)| position.outcome_after(point, player));
        position
    }

    /// The board and rule.
    pub fn ruleset(&self) -> Ruleset {
        self.ruleset
    }

    /// The mark in a cell; `None` when it is free or off the board.
    pub fn mark(&self, point: Point) -> Option<Player> {
        self.cells[self.ruleset.index(point)?]
    }

    /// Whose turn it is, or would be had the game not ended.
    pub fn to_play(&self) -> Player {
        self.to_play
    }

    /// How the game ended; `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The free cells; none once the game has ended.
    pub fn legal_moves(&self) -> impl Iterator<Item = Point> + '_ {
        self.ruleset.points().filter(|&point| self.outcome.is_none() && self.mark(point).is_none())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.marks == 0
    }

    /// The lines that `player` has, or would complete, with a mark at `point`.
    pub(crate) fn wins_through(
        &self,
        point: Point,
        player: Player,
    ) -> impl Iterator<Item = Line> + '_ {
        self.runs_through(point, player).filter(|run| match self.ruleset.rule() {
            Rule::Free => usize::from(run.length) >= self.ruleset.length(),
            Rule::Exact => usize::from(run.length) == self.ruleset.length(),
        })
    }

    /// Whether a mark by `player` in this free cell would win.
    #[doc(hidden)]
    pub fn would_win(&self, point: Point, player: Player) -> bool {
        self.wins_through(point, player).next().is_some()
    }

    /// Whether the mark at `point` lies in a run longer than the winning length.
    #[doc(hidden)]
    pub fn is_in_overlong_run(&self, point: Point) -> bool {
        self.mark(point).is_some_and(|player| {
            self.runs_through(point, player)
                .any(|run| usize::from(run.length) > self.ruleset.length())
        })
    }

    /// Whether the game goes on although neither player has a line left to complete.
    #[doc(hidden)]
    pub fn is_dead(&self) -> bool {
        let free = self.cells.len() - self.marks;
        let can_win = |player: Player, turns: usize| {
            self.open_lines(player).any(|line| {
                line.points().filter(|&point| self.mark(point).is_none()).count() <= turns
            })
        };
        self.outcome.is_none()
            && !can_win(self.to_play(), free.div_ceil(2))
            && !can_win(self.to_play().other(), free / 2)
    }

    /// The lines that would win if `player` filled them.
    pub(crate) fn open_lines(&self, player: Player) -> impl Iterator<Item = Line> + '_ {
        self.ruleset.lines().filter(move |&line| {
            line.points().all(|point| self.mark(point) != Some(player.other()))
                && self.ruleset.spoilers(line).all(|point| self.mark(point) != Some(player))
        })
    }

    /// The position after a move, if it is legal.
    pub(crate) fn after(&self, point: Point) -> Option<Self> {
        let mut next = self.clone();
        next.place(point).ok().map(|()| next)
    }

    pub(super) fn place(&mut self, point: Point) -> Result<(), MoveError> {
        if self.outcome.is_some() {
            return Err(MoveError::GameOver);
        }
        let index = self.ruleset.index(point).ok_or(MoveError::OffBoard(point, self.ruleset))?;
        if self.cells[index].is_some() {
            return Err(MoveError::Taken(point));
        }
        let player = self.to_play();
        self.cells[index] = Some(player);
        self.marks += 1;
        self.to_play = player.other();
        self.outcome = self.outcome_after(point, player);
        Ok(())
    }

    fn outcome_after(&self, point: Point, player: Player) -> Option<Outcome> {
        if self.would_win(point, player) {
            return Some(Outcome::Won(player));
        }
        (self.marks == self.cells.len()).then_some(Outcome::Draw)
    }

    /// Takes back the latest move, which was at `point`.
    pub(super) fn lift(&mut self, point: Point) {
        if let Some(index) = self.ruleset.index(point) {
            self.cells[index] = None;
            self.marks -= 1;
            self.to_play = self.to_play.other();
            self.outcome = None;
        }
    }

    fn runs_through(&self, point: Point, player: Player) -> impl Iterator<Item = Line> + '_ {
        DIRECTIONS.into_iter().map(move |step| {
            let reach = |sign: i32| {
                (1..)
                    .map_while(|times| self.ruleset.step(point, step, sign * times))
                    .take_while(|&next| self.mark(next) == Some(player))
                    .fold((0, point), |(count, _), end| (count + 1, end))
            };
            let ((before, start), (after, _)) = (reach(-1), reach(1));
            Line { start, step, length: before + 1 + after }
        })
    }
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GameOver => f.write_str("the game is already over"),
            Self::OffBoard(point, ruleset) => {
                write!(f, "{point} is off the {}x{} board", ruleset.width(), ruleset.height())
            }
            Self::Taken(point) => write!(f, "{point} is already taken"),
        }
    }
}

impl Error for MoveError {}
