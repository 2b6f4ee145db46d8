//! What the board shows. The components draw a [`BoardView`], and decide nothing themselves.

use crate::{Avatar, keyboard};
use noughts_protocol::{Hint, Reason};
use noughts_rules::{
    ByPlayer, Foul, Game, KeyOrder, Line, Outcome, Player, Point, Ruleset, Value, Variant,
    text::is_disruptive,
};

/// All that the board draws. A screen starts from [`BoardView::new`], and adds its own highlights.
#[derive(Clone, Debug, PartialEq)]
pub struct BoardView {
    pub game: Game,
    /// The marks are black and white stones, in place of X and O.
    pub stones: bool,
    /// The players' faces, where those take the place of X and O.
    pub faces: Option<ByPlayer<Avatar>>,
    pub has_rulers: bool,
    /// Someone at this device may move now.
    pub takes_moves: bool,
    /// A tap changes any cell, taken or not, as in a set-up.
    pub edits_cells: bool,
    /// The point that a finger has chosen, and a second tap would play.
    pub aimed: Option<Point>,
    /// The cells are in the order of `Ruleset::points`.
    pub cells: Vec<CellLook>,
}

impl BoardView {
    /// Shows all that follows from the game alone.
    pub fn new(game: &Game, stones: bool) -> Self {
        let (ruleset, position) = (game.ruleset(), game.position());
        let small_boards = position.small_boards();
        let limits_moves = Design::of(ruleset, false) != Design::Squares;
        let plain = |point: Point| CellLook {
            mark: position.mark(point),
            last: game.moves().last() == Some(&point),
            fading: position.next_to_go() == Some(point),
            open: limits_moves && position.allows(point),
            closed: small_boards
                .iter()
                .find(|board| board.contains(point))
                .and_then(|board| board.outcome),
            ..CellLook::default()
        };
        let mut board = Self {
            game: game.clone(),
            stones,
            faces: None,
            has_rulers: has_coordinates(ruleset),
            takes_moves: false,
            edits_cells: false,
            aimed: None,
            cells: ruleset.points().map(plain).collect(),
        };
        for (point, foul) in position.forbidden() {
            board.change(point, |look| look.forbidden = Some(foul));
        }
        let ending = if game.is_lost_by_line() { Ending::Losing } else { Ending::Winning };
        for point in game.winning_lines().into_iter().flat_map(Line::points) {
            board.change(point, |look| look.ending = Some(ending));
        }
        board
    }

    /// Edits one cell. A point that is off the board changes nothing.
    pub fn change(&mut self, point: Point, edit: impl FnOnce(&mut CellLook)) {
        if let Some(index) = self.game.ruleset().index(point) {
            edit(&mut self.cells[index]);
        }
    }

    /// Highlights the cells that a move's reason is about.
    pub fn show_idea(&mut self, idea: &Hint) {
        for &point in &idea.about {
            // Cells to keep away from must not look recommended.
            self.change(point, |look| match idea.reason {
                Reason::AvoidsLoss => look.danger = look.mark.is_none(),
                _ => look.about = true,
            });
        }
    }

    /// Marks where the side that has just moved threatens to win, and returns how many such cells there are.
    pub fn show_threats(&mut self) -> usize {
        let threats = self.game.position().threats();
        threats.iter().for_each(|&point| self.change(point, |look| look.danger = true));
        threats.len()
    }

    /// Writes on each mark the number of the move that placed it.
    pub fn number_moves(&mut self) {
        for (point, number) in self.game.moves().to_vec().into_iter().zip(1..) {
            self.change(point, |look| look.number = look.mark.and(Some(number)));
        }
    }

    /// Writes its digit key on each cell that one can play.
    pub fn show_keys(&mut self, order: KeyOrder, keyed_board: Option<Point>) {
        for (digit, point) in keyboard::digits(self.game.position(), order, keyed_board) {
            if self.game.position().allows(point) {
                self.change(point, |look| look.key = Some(digit));
            }
        }
    }

    pub fn design(&self) -> Design {
        Design::of(self.game.ruleset(), self.stones)
    }

    pub fn pieces(&self) -> Pieces {
        Pieces { design: self.design(), faces: self.faces }
    }

    /// Whether the helper or a lesson has starred a cell. A hasty second click must not get past it.
    pub fn shows_a_star(&self) -> bool {
        self.cells.iter().any(|look| look.glowing)
    }

    /// Whether a move has just been refused.
    pub fn is_refusing(&self) -> bool {
        self.cells.iter().any(|look| look.refused)
    }
}

/// All that a cell draws.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CellLook {
    pub mark: Option<Player>,
    /// The move that placed the mark, from 1, where that is shown.
    pub number: Option<usize>,
    pub last: bool,
    /// It is on the line that ended the game, which may be the loser's.
    pub ending: Option<Ending>,
    /// Its mark is the next to go.
    pub fading: bool,
    /// It may be played, where not every free cell may.
    pub open: bool,
    pub forbidden: Option<Foul>,
    /// How its small board was closed.
    pub closed: Option<Outcome>,
    pub refused: bool,
    pub aimed: bool,
    /// The hint is to play here, for this reason.
    pub hint: Option<Reason>,
    /// The helper or a lesson would have it played.
    pub glowing: bool,
    /// The hint's reason is about this cell.
    pub about: bool,
    /// The game would be decided here: someone threatens to win, or a move would lose.
    pub danger: bool,
    pub mistake: bool,
    /// The review would have played here instead.
    pub better: bool,
    pub label: Option<Label>,
    /// What a study's notes write here.
    pub inscription: Option<Inscription>,
    /// The digit key that plays here.
    pub key: Option<u8>,
}

/// As much of a label as a cell has room for. It is not a `String`, so that a cell's look is `Copy`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Inscription([Option<char>; 6]);

impl Inscription {
    /// Adds text after what is there. `None` if both are blank.
    pub(crate) fn extended(earlier: Option<Self>, text: &str) -> Option<Self> {
        let earlier = earlier.unwrap_or_default().0.into_iter().flatten();
        let mut chars = earlier.chain(text.trim().chars().filter(|&c| !is_disruptive(c)));
        Some(Self(std::array::from_fn(|_| chars.next()))).filter(|made| made.0[0].is_some())
    }

    pub fn text(self) -> String {
        self.0.into_iter().flatten().collect()
    }
}

/// What the line that ended the game did for the side that made it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Winning,
    Losing,
}

/// What a free cell shows under "Show move values".
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Label {
    /// `moves` are the winner's, to the end; zero for a draw, or when they are not known.
    Proved { value: Value, moves: usize, has_room: bool },
    /// Its place among the guesses, from 1.
    Guess(usize),
    /// In a study: its place among the best moves, from 0, and its value if that is proved.
    Candidate(usize, Option<Value>),
}

/// A small board has room for words in a cell.
pub fn is_small(ruleset: Ruleset) -> bool {
    ruleset.width().max(ruleset.height()) <= 5
}

/// Large plain boards name their cells. On the others, the coach can simply point.
pub fn has_coordinates(ruleset: Ruleset) -> bool {
    !is_small(ruleset) && Design::of(ruleset, false) == Design::Squares
}

impl CellLook {
    pub fn is_suggested(&self) -> bool {
        self.hint.is_some() || self.better || self.glowing
    }

    pub fn classes(&self) -> String {
        let classes = [
            ("cell", true),
            (" last", self.last),
            (" closed", self.closed.is_some()),
            (" open", self.open),
            (" refused", self.refused),
            (" aimed", self.aimed),
            (" about", self.about),
            (" danger", self.danger),
            (" glowing", self.glowing),
            (" winning", self.ending == Some(Ending::Winning)),
            (" suggested", self.is_suggested()),
            (
                " labelled",
                self.label.is_some() || self.number.is_some() || self.inscription.is_some(),
            ),
        ];
        classes.into_iter().filter_map(|(class, on)| on.then_some(class)).collect()
    }
}

impl Label {
    pub fn classes(self) -> String {
        match self {
            Self::Proved { value, .. } => format!("value {}", value.key()),
            Self::Guess(_) => "value guess".into(),
            Self::Candidate(_, None) => "value candidate guess".into(),
            Self::Candidate(_, Some(_)) => "value candidate proved".into(),
        }
    }
}

/// What the marks look like: X and O, discs, stones, or the players' faces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pieces {
    pub design: Design,
    pub faces: Option<ByPlayer<Avatar>>,
}

impl Pieces {
    pub fn plain(ruleset: Ruleset, stones: bool) -> Self {
        Self { design: Design::of(ruleset, stones), faces: None }
    }

    pub fn are_stones(self) -> bool {
        self.design == Design::Stones
    }
}

/// What a board is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Design {
    Squares,
    Stones,
    /// It stands upright, with a hole for each cell.
    Rack,
    SmallBoards,
}

impl Design {
    pub fn of(ruleset: Ruleset, stones: bool) -> Self {
        match ruleset.variant() {
            Variant::Gravity => Self::Rack,
            Variant::Ultimate => Self::SmallBoards,
            _ if stones => Self::Stones,
            _ => Self::Squares,
        }
    }

    pub fn class(self) -> &'static str {
        match self {
            Self::Squares => "squares",
            Self::Stones => "wood",
            Self::Rack => "rack",
            Self::SmallBoards => "nested",
        }
    }
}
