//! A game as a file states it, and the replay that holds it to the rules.

use super::FileError;
use noughts_rules::{
    ByPlayer, Foul, Game, GameTree, MoveError, MoveFault, Node, Player, Point, Refusal, Ruleset,
    Setup, SetupError, Size, Variant,
};

pub const FIVE: usize = 5;
/// The side of the board where a file gives none.
pub const USUAL_SIDE: usize = 15;

/// The games of a file, read one by one so that the first at fault ends the work.
pub trait Records: ExactSizeIterator<Item = Result<Record, FileError>> {}

impl<T: ExactSizeIterator<Item = Result<Record, FileError>>> Records for T {}

pub struct Record {
    pub size: Size,
    /// `None` where the file names no rule that is known here.
    pub variant: Option<Variant>,
    pub setup: Setup,
    pub names: ByPlayer<String>,
    /// Depth first, each with the number of moves that come before it.
    pub steps: Vec<(usize, Step)>,
    /// Whether the file says Go, so that it is Go unless it replays.
    pub may_be_go: bool,
}

pub enum Step {
    /// A move, and its side if the file gives one.
    Move(Point, Option<Player>),
    /// This word stands where a move should.
    NotACell(String),
    Comment(String),
}

/// The cell at a column and a row that count from 0 at the top left. One that is off the board
/// keeps the file's own row, for the refusal to name.
pub fn from_top(column: u8, row: u8, height: usize) -> Point {
    let flipped = height.checked_sub(usize::from(row) + 1).and_then(|row| row.try_into().ok());
    Point::new(column, flipped.unwrap_or(row))
}

/// A side too long to count is left for [`Ruleset`] to refuse.
pub fn read_side(text: &str) -> Option<usize> {
    let digits = text.trim();
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(usize::MAX))
}

/// The length to win where a file gives none.
pub fn usual_length(variant: Option<Variant>, width: usize, height: usize) -> usize {
    let own = variant.and_then(|variant| variant.boards().own());
    own.map_or(width.min(height).min(FIVE), |own| own.length)
}

impl Record {
    /// Five in a row with no moves yet.
    pub fn new(width: usize, height: usize) -> Self {
        Self {
            size: Size { width, height, length: FIVE },
            variant: None,
            setup: Setup::default(),
            names: ByPlayer::default(),
            steps: Vec::new(),
            may_be_go: false,
        }
    }

    /// The tree, and the forbidden moves that ended any of its lines.
    pub fn replay(&self) -> Result<(GameTree, Vec<MoveError>), FileError> {
        let replayed = match self.replay_as(self.variant.unwrap_or(Variant::Free)) {
            // Play that goes on after a long line shows that such a line did not win.
            Err(
                Refusal::Move { fault: MoveFault::Illegal(MoveError::GameOver), .. }
                | Refusal::Setup(SetupError::Won(_)),
            ) if self.variant.is_none() => self.replay_as(Variant::Exact),
            replayed => replayed,
        };
        replayed
            .map_err(|refusal| if self.may_be_go { FileError::LooksLikeGo } else { refusal.into() })
    }

    fn replay_as(&self, variant: Variant) -> Result<(GameTree, Vec<MoveError>), Refusal> {
        let ruleset = Ruleset::of(variant, self.size).map_err(Refusal::Ruleset)?;
        let start = Game::set_up(ruleset, self.setup.clone()).map_err(Refusal::Setup)?;
        let mut replay = Replay { game: start.clone(), steps: &self.steps, forbidden: Vec::new() };
        let mut root = Node::default();
        replay.grow(&mut root)?;
        Ok((GameTree { start, root, names: self.names.clone() }, replay.forbidden))
    }
}

struct Replay<'a> {
    game: Game,
    /// Those still to come.
    steps: &'a [(usize, Step)],
    forbidden: Vec<MoveError>,
}

impl Replay<'_> {
    /// Adds all that follows the game's position. It recurses only after a legal move.
    fn grow(&mut self, node: &mut Node) -> Result<(), Refusal> {
        let played = self.game.moves().len();
        let refuse = |word: &str, fault| Refusal::Move {
            number: played + 1,
            numbered: false,
            word: word.into(),
            fault,
        };
        while let Some(((depth, step), rest)) = self.steps.split_first()
            && *depth >= played
        {
            self.steps = rest;
            match *step {
                Step::Comment(ref comment) => add_comment(node, comment),
                Step::NotACell(ref word) => return Err(refuse(word, MoveFault::NotACell)),
                Step::Move(point, Some(side)) if side != self.game.position().to_play() => {
                    return Err(refuse(&point.to_string(), MoveFault::OutOfTurn(side)));
                }
                Step::Move(point, _) => match self.game.play(point) {
                    Ok(()) => {
                        self.grow(node.branch(point))?;
                        self.game.undo();
                    }
                    // Over the board, Black may play such a move, and loses by it.
                    Err(cause @ MoveError::Forbidden(_, foul)) if self.line_ends_after(played) => {
                        add_comment(node, &format!("{point}?? ({})", sign(foul)));
                        self.forbidden.push(cause);
                    }
                    Err(cause) => {
                        return Err(refuse(&point.to_string(), MoveFault::Illegal(cause)));
                    }
                },
            }
        }
        Ok(())
    }

    fn line_ends_after(&self, played: usize) -> bool {
        let mut onwards = self.steps.iter().take_while(|(depth, _)| *depth > played);
        onwards.all(|(_, step)| matches!(step, Step::Comment(_)))
    }
}

/// As Renju books write a foul, in any language.
fn sign(foul: Foul) -> &'static str {
    match foul {
        Foul::Overline => "6+",
        Foul::DoubleFour => "4×4",
        Foul::DoubleThree => "3×3",
    }
}

fn add_comment(node: &mut Node, comment: &str) {
    if !node.comment.is_empty() && !comment.is_empty() {
        node.comment.push('\n');
    }
    node.comment.push_str(comment);
}
