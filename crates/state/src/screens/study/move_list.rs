//! The line in view, with the other moves that have been tried in each one's place.

use noughts_rules::{GameTree, Node, Point};

/// Enough of a branch to know it by.
const BRANCH_MOVES: usize = 3;
/// A book may have a hundred alternatives to every move, so the rest wait until they are asked for.
const FOLDED_BRANCHES: usize = 3;

/// A move of the line in view, or the start of another line.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ListedMove {
    /// The number of moves before it.
    pub from: usize,
    pub moves: Vec<Point>,
    pub is_branch: bool,
    /// It is a move of the game that was really played.
    pub is_own: bool,
    pub has_comment: bool,
    /// On the last branch that is listed: how many more there are.
    pub folded: usize,
}

/// Every alternative is listed after `unfolded` moves.
pub(super) fn of(tree: &GameTree, line: &[Point], unfolded: Option<usize>) -> Vec<ListedMove> {
    let (own_moves, mut node, mut listed) = (tree.own_part(line), &tree.root, Vec::new());
    for (from, &played) in line.iter().enumerate() {
        let Some(next) = node.at(&[played]) else { break };
        let entry = |point: Point, next: &Node, is_branch: bool| {
            let onwards = next.main_line().take(if is_branch { BRANCH_MOVES - 1 } else { 0 });
            let rejoins = from == own_moves && from < tree.own_moves && node.next[0].0 == point;
            ListedMove {
                from,
                moves: [point].into_iter().chain(onwards).collect(),
                is_branch,
                is_own: if is_branch { rejoins } else { from < own_moves },
                has_comment: !next.notes.comment().trim().is_empty(),
                folded: 0,
            }
        };
        listed.push(entry(played, next, false));
        let room = if unfolded == Some(from) { usize::MAX } else { FOLDED_BRANCHES };
        let others = node.next.iter().filter(|branch| branch.0 != played);
        listed.extend(others.take(room).map(|(point, other)| entry(*point, other, true)));
        if let Some(last) = listed.last_mut() {
            last.folded = (node.next.len() - 1).saturating_sub(room);
        }
        node = next;
    }
    listed
}
