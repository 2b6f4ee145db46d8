use super::{Foul, MoveError, Outcome, Player, Point, Ruleset, variants::Rules};

/// The most moves that any game looks back over.
const MEMORY: usize = 6;

/// The marks on a board, reached by legal moves.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    ruleset: Ruleset,
    cells: Vec<Option<Player>>,
    marks: usize,
    moves_played: usize,
    /// The latest moves, latest first. Only those that the rules look at are kept, so two move
    /// orders can still give equal positions.
    recent: [Option<Point>; MEMORY],
    to_play: Player,
    outcome: Option<Outcome>,
}

impl Position {
    pub(super) fn new(ruleset: Ruleset) -> Self {
        Self {
            ruleset,
            cells: vec![None; ruleset.area()],
            marks: 0,
            moves_played: 0,
            recent: [None; MEMORY],
            to_play: Player::X,
            outcome: None,
        }
    }

    /// Any marks in distinct cells, however they came to be there.
    pub fn arranged(ruleset: Ruleset, marks: &[(Point, Player)], to_play: Player) -> Self {
        let mut position = Self { to_play, ..Self::new(ruleset) };
        // As if they had been played, so that one position has one value however it is reached.
        position.moves_played = marks.len();
        marks.iter().for_each(|&(point, player)| position.set(point, Some(player)));
        position.outcome = marks
            .iter()
            .find_map(|&(point, player)| position.rules().outcome(&position, point, player));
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

    /// The cells that may be played; none once the game has ended.
    pub fn legal_moves(&self) -> impl Iterator<Item = Point> + '_ {
        self.ruleset.points().filter(|&point| self.mark(point).is_none() && self.allows(point))
    }

    /// Whether this move is legal.
    pub fn allows(&self, point: Point) -> bool {
        self.check(point).is_ok()
    }

    /// The free cells that are forbidden to the side to play, each with its reason.
    pub fn forbidden(&self) -> Vec<(Point, Foul)> {
        let is_open = |&point: &Point| self.outcome.is_none() && self.mark(point).is_none();
        let open = self.ruleset.points().filter(is_open);
        open.filter_map(|point| Some((point, self.rules().foul(self, point)?))).collect()
    }

    /// The position after a move, if it is legal.
    pub fn after(&self, point: Point) -> Option<Self> {
        let mut next = self.clone();
        next.place(point).ok().map(|()| next)
    }

    /// The mark that the next move removes, or with `turns_ahead` 1, the move after it.
    pub fn leaving(&self, turns_ahead: usize) -> Option<Point> {
        self.rules().leaving(self, turns_ahead).filter(|_| self.outcome.is_none())
    }

    /// The next mark to be removed, by either side.
    pub fn next_to_go(&self) -> Option<Point> {
        self.leaving(0).or(self.leaving(1))
    }

    /// Whether the game goes on although it is plain that nobody can win.
    pub fn is_dead(&self) -> bool {
        self.outcome.is_none() && self.rules().is_dead(self)
    }

    /// The move this many before the last, if the rules look back that far.
    pub fn recent(&self, moves_ago: usize) -> Option<Point> {
        self.recent[moves_ago]
    }

    /// The latest moves that bear on the next, latest first.
    pub fn remembered(&self) -> impl Iterator<Item = Point> + '_ {
        (0..self.rules().memory()).map_while(|moves_ago| self.recent(moves_ago))
    }

    /// The mirrorings and turns that fit this board and change nothing in its rules.
    pub fn symmetries(&self) -> impl Iterator<Item = u8> {
        const SWAPS_SIDES: u8 = 4;
        let is_square = self.ruleset().width() == self.ruleset().height();
        let declared = self.rules().symmetries().iter().copied();
        declared.filter(move |symmetry| is_square || symmetry & SWAPS_SIDES == 0)
    }

    /// The number of moves so far. The marks of a set-up count as moves.
    pub fn moves_played(&self) -> usize {
        self.moves_played
    }

    /// Whether a set-up has given the turn to the other side than the number of moves would.
    pub fn is_out_of_turn(&self) -> bool {
        self.to_play != Player::after(self.moves_played)
    }

    /// Whether the board has no marks.
    pub fn is_empty(&self) -> bool {
        self.marks == 0
    }

    pub(super) fn is_full(&self) -> bool {
        self.free_cells() == 0
    }

    /// The number of cells without a mark.
    pub fn free_cells(&self) -> usize {
        self.cells.len() - self.marks
    }

    pub(super) fn rules(&self) -> &'static dyn Rules {
        self.ruleset.variant().rules()
    }

    fn check(&self, point: Point) -> Result<(), MoveError> {
        if self.outcome.is_some() {
            return Err(MoveError::GameOver);
        }
        let index = self.ruleset.index(point).ok_or(MoveError::OffBoard(point, self.ruleset))?;
        self.rules().check(self, point)?;
        if self.cells[index].is_some() {
            return Err(MoveError::Taken(point));
        }
        self.rules().foul(self, point).map_or(Ok(()), |foul| Err(MoveError::Forbidden(point, foul)))
    }

    /// Plays for the side to move. An error changes nothing.
    pub fn place(&mut self, point: Point) -> Result<(), MoveError> {
        self.check(point)?;
        let (rules, mover) = (self.rules(), self.to_play);
        self.set(point, Some(mover));
        if let Some(leaving) = rules.leaving(self, 0) {
            self.set(leaving, None);
        }
        if let Some(oldest) = rules.memory().checked_sub(1) {
            self.recent.copy_within(..oldest, 1);
            self.recent[0] = Some(point);
        }
        self.moves_played += 1;
        self.to_play = mover.other();
        self.outcome = rules.outcome(self, point, mover);
        Ok(())
    }

    /// Takes back the latest move, which was at `point` and followed the moves `earlier`.
    pub(super) fn take_back(&mut self, point: Point, earlier: &[Point]) {
        let mut remembered = earlier.iter().rev().take(self.rules().memory());
        self.recent = std::array::from_fn(|_| remembered.next().copied());
        self.moves_played -= 1;
        self.to_play = self.to_play.other();
        self.outcome = None;
        self.set(point, None);
        if let Some(left) = self.rules().leaving(self, 0) {
            self.set(left, Some(self.to_play));
        }
    }

    fn set(&mut self, point: Point, mark: Option<Player>) {
        let index = self.ruleset.index(point).expect("marks lie on the board");
        let old = std::mem::replace(&mut self.cells[index], mark);
        self.marks = self.marks + usize::from(mark.is_some()) - usize::from(old.is_some());
    }
}
