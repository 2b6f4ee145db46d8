use super::{
    Line, MoveError, Outcome, Player, Point, Position, Ruleset, Setup, SetupError, Variant,
};

/// A list of moves and a cursor in it, so that moves can be undone and redone.
///
/// `parse` reads game text, and `to_string` writes the moves up to the cursor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    position: Position,
    history: Vec<Point>,
    cursor: usize,
}

impl Game {
    /// An empty board with X to play.
    pub fn new(ruleset: Ruleset) -> Self {
        let position = Position::new(ruleset);
        Self { setup: Setup::default(), position, history: Vec::new(), cursor: 0 }
    }

    /// A game that starts with marks on the board.
    pub fn set_up(ruleset: Ruleset, setup: Setup) -> Result<Self, SetupError> {
        Ok(Self { position: setup.position(ruleset)?, setup, history: Vec::new(), cursor: 0 })
    }

    /// The marks that were on the board before the first move.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// This game with no moves, and none to redo.
    #[must_use]
    pub fn start(&self) -> Self {
        Self { history: Vec::new(), ..self.at(0) }
    }

    /// Whether both have the same board, rule and set-up.
    pub fn starts_like(&self, other: &Self) -> bool {
        self.ruleset() == other.ruleset() && self.setup == other.setup
    }

    /// Whose turn it is after this many moves.
    pub fn side_after(&self, moves: usize) -> Player {
        if moves.is_multiple_of(2) { self.setup.turn } else { self.setup.turn.other() }
    }

    /// The board and rule.
    pub fn ruleset(&self) -> Ruleset {
        self.position.ruleset()
    }

    /// The position at the cursor.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves up to the cursor.
    pub fn moves(&self) -> &[Point] {
        &self.history[..self.cursor]
    }

    /// Plays for the side to move, and forgets what could be redone. An error changes nothing.
    pub fn play(&mut self, point: Point) -> Result<(), MoveError> {
        self.position.place(point)?;
        self.history.truncate(self.cursor);
        self.history.push(point);
        self.cursor += 1;
        Ok(())
    }

    /// Takes back one move and returns it; `None` before the first move.
    pub fn undo(&mut self) -> Option<Point> {
        let (&point, earlier) = self.history[..self.cursor].split_last()?;
        self.position.take_back(point, earlier);
        self.cursor -= 1;
        Some(point)
    }

    /// Plays the last undone move again and returns it; `None` when there is none.
    pub fn redo(&mut self) -> Option<Point> {
        let point = *self.history.get(self.cursor)?;
        self.position.place(point).ok()?;
        self.cursor += 1;
        Some(point)
    }

    /// Forgets the moves that Redo would bring back.
    pub fn forget_undone(&mut self) {
        self.history.truncate(self.cursor);
    }

    /// Whether this game passes through the position of `other`, by the same moves.
    pub fn passes_through(&self, other: &Self) -> bool {
        self.starts_like(other) && self.moves().starts_with(other.moves())
    }

    /// The lines that ended the game: one move can complete several. Empty unless it is won.
    pub fn winning_lines(&self) -> Vec<Line> {
        let lines = |(last, mover)| self.position.rules().ending_lines(&self.position, last, mover);
        self.deciding_move().map_or_else(Vec::new, lines)
    }

    /// The lines that decided a won game, at the scale of the whole board: in Ultimate they run
    /// through three small boards, and elsewhere they are [`Self::winning_lines`].
    pub fn bands(&self) -> Vec<Line> {
        match (self.ruleset().variant(), self.deciding_move()) {
            (Variant::Ultimate, Some((_, mover))) => self.position.lines_of_boards(mover),
            _ => self.winning_lines(),
        }
    }

    /// Whether the line that ended the game is the loser's.
    pub fn is_lost_by_line(&self) -> bool {
        let owner = self.winning_lines().first().and_then(|line| self.position.mark(line.ends().0));
        owner.is_some_and(|owner| self.position.outcome() == Some(Outcome::Won(owner.other())))
    }

    fn deciding_move(&self) -> Option<(Point, Player)> {
        let is_won = matches!(self.position.outcome(), Some(Outcome::Won(_)));
        is_won.then_some((*self.moves().last()?, self.position.to_play().other()))
    }

    /// Every move, undone ones included.
    pub fn history(&self) -> &[Point] {
        &self.history
    }

    /// This game with its cursor after `moves` moves, or as near as there are moves.
    #[must_use]
    pub fn at(&self, moves: usize) -> Self {
        let mut game = self.clone();
        while game.cursor > moves && game.undo().is_some() {}
        while game.cursor < moves && game.redo().is_some() {}
        game
    }
}
