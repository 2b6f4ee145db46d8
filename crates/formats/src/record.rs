//! A game as a file states it, and the replay that holds it to the rules.

use super::{FileError, rule_names::read_rule};
use noughts_rules::{
    Excerpt, Game, GameTree, MoveError, MoveFault, Node, Notes, Player, Point, Refusal, Ruleset,
    Setup, SetupError, Size, Variant,
    notes::{COLOURS, Property, write_point},
};

const FIVE: usize = 5;
/// The side of the board where a file gives none.
pub const USUAL_SIDE: usize = 15;

/// The games of a file, read one by one so that the first at fault ends the work.
pub trait Records: ExactSizeIterator<Item = Result<Record, FileError>> {}

impl<T: ExactSizeIterator<Item = Result<Record, FileError>>> Records for T {}

pub struct Record {
    pub size: Size,
    /// `None` where the file names no rule that is known here.
    pub variant: Option<Variant>,
    /// The name of a rule that is not known here.
    pub unknown_rule: Option<Excerpt>,
    pub setup: Setup,
    /// Depth first, each with the number of moves that come before it.
    pub steps: Vec<(usize, Step)>,
    /// A file that says Go is refused as Go, unless it replays as five in a row.
    pub may_be_go: bool,
}

pub enum Step {
    /// A move, its side if the file gives one, and its notes.
    Move(Point, Option<Player>, Notes),
    /// This word stands where a move should.
    NotACell(String),
    /// These notes are about the position that has been reached.
    Notes(Notes),
}

/// Reads a whole number. One that overflows becomes `usize::MAX`, for the caller to refuse.
pub fn read_number(text: &str) -> Option<usize> {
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
            unknown_rule: None,
            steps: Vec::new(),
            may_be_go: false,
        }
    }

    /// Takes the rule that the file names. A blank names none.
    pub fn name_rule(&mut self, name: &str) {
        self.variant = read_rule(name);
        self.unknown_rule =
            (self.variant.is_none() && !name.trim().is_empty()).then(|| name.trim().into());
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
        let tree = GameTree::new(start, root);
        Ok((GameTree { own_moves: tree.own_part(&self.first_line()), ..tree }, replay.forbidden))
    }

    /// The game itself. It may end on a pass or a forbidden move, where a variation goes on.
    fn first_line(&self) -> Vec<Point> {
        let mut line = Vec::new();
        for (depth, step) in &self.steps {
            match step {
                Step::Move(point, ..) if *depth == line.len() => line.push(*point),
                Step::Notes(notes) if !notes.has(COLOURS.x) && !notes.has(COLOURS.o) => {}
                _ => break,
            }
        }
        line
    }
}

struct Replay<'a> {
    game: Game,
    /// These steps have not been replayed yet.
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
                Step::Notes(ref notes) => node.notes.append(notes),
                Step::NotACell(ref word) => return Err(refuse(word, MoveFault::NotACell)),
                Step::Move(point, Some(side), _) if side != self.game.position().to_play() => {
                    return Err(refuse(&point.to_string(), MoveFault::OutOfTurn(side)));
                }
                Step::Move(point, _, ref notes) => match self.game.play(point) {
                    Ok(()) => {
                        let next = node.branch(point);
                        next.notes.append(notes);
                        self.grow(next)?;
                        self.game.undo();
                    }
                    // Over the board, Black may play such a move, and loses by it.
                    Err(cause @ MoveError::Forbidden(..)) if self.line_ends_after(played) => {
                        node.notes.append(&self.as_note(point, notes));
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
        onwards.all(|(_, step)| matches!(step, Step::Notes(_)))
    }

    /// A move that cannot be played here, as a node of its own for saving again.
    fn as_note(&self, point: Point, notes: &Notes) -> Notes {
        let (name, value) =
            (COLOURS[self.game.position().to_play()], write_point(point, self.game.ruleset()));
        let own =
            [Property { node: 0, name, value: value.into() }].into_iter().chain(notes.properties());
        Notes::of(&own.map(|property| Property { node: 1, ..property }).collect::<Vec<_>>())
    }
}
