//! A game with its variations and notes.

use super::{ByPlayer, Game, Notes, Point, Ruleset, Setup};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "FlatTree", try_from = "FlatTree")]
pub struct GameTree {
    /// The board and its set-up, with no moves.
    pub start: Game,
    /// Its notes also say who played, when, and with what result.
    pub root: Node,
    /// How much of the main line is the game itself. Moves after that were only tried.
    pub own_moves: usize,
}

/// A position. Whoever adds a move sees that it is legal, which also bounds the tree's depth.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Node {
    pub notes: Notes,
    /// The first is the main line.
    pub next: Vec<(Point, Node)>,
}

impl Node {
    /// The node after this move, which is added as the last variation if it is new.
    pub fn branch(&mut self, point: Point) -> &mut Self {
        let index = self.place_of(point).unwrap_or_else(|| {
            self.next.push((point, Self::default()));
            self.next.len() - 1
        });
        &mut self.next[index].1
    }

    pub fn at(&self, moves: &[Point]) -> Option<&Self> {
        moves.iter().try_fold(self, |node, &point| Some(&node.next[node.place_of(point)?].1))
    }

    pub fn at_mut(&mut self, moves: &[Point]) -> Option<&mut Self> {
        moves.iter().try_fold(self, |node, &point| {
            let index = node.place_of(point)?;
            Some(&mut node.next[index].1)
        })
    }

    pub fn main_line(&self) -> impl Iterator<Item = Point> + '_ {
        std::iter::successors(self.next.first(), |(_, node)| node.next.first()).map(|next| next.0)
    }

    /// The number of moves in all of its lines.
    pub fn size(&self) -> usize {
        self.next.iter().map(|(_, node)| 1 + node.size()).sum()
    }

    fn place_of(&self, point: Point) -> Option<usize> {
        self.next.iter().position(|branch| branch.0 == point)
    }

    fn is_legal_after(&self, game: &mut Game) -> bool {
        self.next.iter().all(|(point, node)| {
            game.play(*point).is_ok() && node.is_legal_after(game) && game.undo().is_some()
        })
    }

    fn transform(&mut self, board: Ruleset, symmetry: u8) {
        self.notes = self.notes.transformed(board, symmetry);
        for (point, node) in &mut self.next {
            *point = board.image(*point, symmetry).unwrap_or(*point);
            node.transform(board, symmetry);
        }
    }
}

impl GameTree {
    /// A record whose whole main line is the game.
    pub fn new(start: Game, root: Node) -> Self {
        Self { start, own_moves: root.main_line().count(), root }
    }

    /// A tree of one line: the moves up to the cursor.
    pub fn of(game: &Game, notes: Notes) -> Self {
        let mut root = Node { notes, next: Vec::new() };
        game.moves().iter().fold(&mut root, |node, &point| node.branch(point));
        Self::new(game.start(), root)
    }

    /// How many of these moves are those of the game itself.
    pub fn own_part(&self, moves: &[Point]) -> usize {
        let own = self.root.main_line().take(self.own_moves);
        own.zip(moves).take_while(|(own, played)| own == *played).count()
    }

    /// Removes the last of these moves, and all that follows it.
    pub fn remove(&mut self, moves: &[Point]) -> Option<()> {
        let (last, earlier) = moves.split_last()?;
        self.root.at_mut(earlier).map(|parent| parent.next.retain(|branch| branch.0 != *last))
    }

    /// Makes the line through these moves the main one. The others keep their order.
    pub fn promote(&mut self, moves: &[Point]) -> Option<()> {
        moves.iter().try_fold(&mut self.root, |node, &point| {
            let index = node.place_of(point)?;
            node.next[..=index].rotate_right(1);
            Some(&mut node.next[0].1)
        })?;
        self.own_moves = self.root.main_line().count();
        Some(())
    }

    /// Turns or mirrors every line, as [`Ruleset::image`] does a cell.
    pub fn transform(&mut self, symmetry: u8) -> Option<()> {
        let (board, setup) = (self.start.ruleset(), self.start.setup());
        let images = |side| {
            setup.marks[side].iter().filter_map(|&point| board.image(point, symmetry)).collect()
        };
        self.start =
            Game::set_up(board, Setup { marks: ByPlayer::from_fn(images), ..*setup }).ok()?;
        self.root.transform(board, symmetry);
        Some(())
    }

    /// Takes other rules, unless a move is not legal there.
    pub fn change_rules(&mut self, ruleset: Ruleset) -> Option<()> {
        let start = Game::set_up(ruleset, self.start.setup().clone()).ok()?;
        self.start = self.root.is_legal_after(&mut start.clone()).then_some(start)?;
        self.root.notes.set_text("RU", ruleset.variant().key());
        Some(())
    }

    /// Replays every move through the rules, which reading a stored tree is too quick to do.
    pub fn is_legal(&self) -> bool {
        self.root.is_legal_after(&mut self.start.clone())
    }

    pub fn main_line(&self) -> Game {
        self.line_through(&[]).at(usize::MAX)
    }

    /// The main line without the moves that were only tried.
    pub fn own_game(&self) -> Game {
        self.main_line().at(self.own_moves)
    }

    /// The game after `moves`, with the main line from there on to be redone.
    pub fn line_through(&self, moves: &[Point]) -> Game {
        let mut game = self.start.clone();
        let onwards = self.root.at(moves).into_iter().flat_map(Node::main_line);
        let _ = moves.iter().copied().chain(onwards).try_for_each(|point| game.play(point));
        game.at(moves.len())
    }
}

/// The stored form, which is flat because JSON readers limit nesting.
#[derive(Serialize, Deserialize)]
pub struct FlatTree {
    pub start: Game,
    pub own_moves: usize,
    pub notes: Notes,
    /// Depth first: how many moves come before each, the move, and its notes.
    pub moves: Vec<(usize, Point, Notes)>,
}

impl From<GameTree> for FlatTree {
    fn from(GameTree { start, root, own_moves }: GameTree) -> Self {
        fn list(next: Vec<(Point, Node)>, depth: usize, moves: &mut Vec<(usize, Point, Notes)>) {
            for (point, node) in next {
                moves.push((depth, point, node.notes));
                list(node.next, depth + 1, moves);
            }
        }
        let mut moves = Vec::new();
        list(root.next, 0, &mut moves);
        Self { start, own_moves, notes: root.notes, moves }
    }
}

impl TryFrom<FlatTree> for GameTree {
    type Error = &'static str;

    fn try_from(
        FlatTree { start, own_moves, notes, moves }: FlatTree,
    ) -> Result<Self, Self::Error> {
        const LONGEST_GAME: usize = Ruleset::MAX_SIDE * Ruleset::MAX_SIDE;
        let mut root = Node { notes, next: Vec::new() };
        for (depth, point, notes) in moves {
            let parent =
                (0..depth).try_fold(&mut root, |node, _| Some(&mut node.next.last_mut()?.1));
            let parent = parent.filter(|_| depth < LONGEST_GAME).ok_or("not a tree of moves")?;
            parent.next.push((point, Node { notes, next: Vec::new() }));
        }
        Ok(Self { start: start.start(), root, own_moves })
    }
}
