//! A game with its variations and comments.

use super::{ByPlayer, Game, Point, Ruleset};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Listed", try_from = "Listed")]
pub struct GameTree {
    /// The board and its set-up, with no moves.
    pub start: Game,
    pub root: Node,
    /// Empty where they are not known.
    pub names: ByPlayer<String>,
}

/// A position. Whoever adds a move sees that it is legal, which also bounds the tree's depth.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Node {
    pub comment: String,
    /// The first is the main line.
    pub next: Vec<(Point, Node)>,
}

impl Node {
    /// The node after this move, which is added as the last variation if it is new.
    pub fn branch(&mut self, point: Point) -> &mut Self {
        let index = self.next.iter().position(|branch| branch.0 == point).unwrap_or_else(|| {
            self.next.push((point, Self::default()));
            self.next.len() - 1
        });
        &mut self.next[index].1
    }

    pub fn at(&self, moves: &[Point]) -> Option<&Self> {
        moves.iter().try_fold(self, |node, &point| {
            node.next.iter().find(|branch| branch.0 == point).map(|branch| &branch.1)
        })
    }

    pub fn main_line(&self) -> impl Iterator<Item = Point> + '_ {
        std::iter::successors(self.next.first(), |(_, node)| node.next.first()).map(|next| next.0)
    }

    /// The number of moves in all of its lines.
    pub fn size(&self) -> usize {
        self.next.iter().map(|(_, node)| 1 + node.size()).sum()
    }
}

impl GameTree {
    /// A tree of one line: the moves up to the cursor.
    pub fn of(game: &Game) -> Self {
        let mut tree =
            Self { start: game.start(), root: Node::default(), names: ByPlayer::default() };
        tree.add(game);
        tree
    }

    /// Adds the moves of a game that has the same start.
    pub fn add(&mut self, game: &Game) {
        game.moves().iter().fold(&mut self.root, |node, &point| node.branch(point));
    }

    /// Removes the last of these moves, and all that follows it.
    pub fn remove(&mut self, moves: &[Point]) {
        if let Some((last, earlier)) = moves.split_last().filter(|_| self.root.at(moves).is_some())
        {
            let parent = earlier.iter().fold(&mut self.root, |node, &point| node.branch(point));
            parent.next.retain(|branch| branch.0 != *last);
        }
    }

    /// The same moves under other rules, if they are all legal there.
    pub fn under(&self, ruleset: Ruleset) -> Option<Self> {
        let start = Game::set_up(ruleset, self.start.setup().clone()).ok()?;
        Listed { start, ..self.clone().into() }.try_into().ok()
    }

    pub fn main_line(&self) -> Game {
        self.line_through(&[]).at(usize::MAX)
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
struct Listed {
    start: Game,
    names: ByPlayer<String>,
    comment: String,
    /// Depth first: how many moves come before each, the move, and its comment.
    moves: Vec<(usize, Point, String)>,
}

impl From<GameTree> for Listed {
    fn from(GameTree { start, root, names }: GameTree) -> Self {
        fn list(next: Vec<(Point, Node)>, depth: usize, moves: &mut Vec<(usize, Point, String)>) {
            for (point, node) in next {
                moves.push((depth, point, node.comment));
                list(node.next, depth + 1, moves);
            }
        }
        let mut moves = Vec::new();
        list(root.next, 0, &mut moves);
        Self { start, names, comment: root.comment, moves }
    }
}

impl TryFrom<Listed> for GameTree {
    type Error = &'static str;

    fn try_from(Listed { start, names, comment, moves }: Listed) -> Result<Self, Self::Error> {
        let (mut game, mut root) = (start.start(), Node { comment, next: Vec::new() });
        for (depth, point, comment) in moves {
            while game.moves().len() > depth {
                game.undo();
            }
            if game.moves().len() < depth || game.play(point).is_err() {
                return Err("not a tree of legal moves");
            }
            game.moves().iter().fold(&mut root, |node, &point| node.branch(point)).comment =
                comment;
        }
        Ok(Self { start: start.start(), root, names })
    }
}
