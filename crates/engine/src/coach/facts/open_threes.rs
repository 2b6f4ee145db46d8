//! Open threes, in games of five in a row. A three is open if one more mark, legally played, makes
//! an unbroken four that wins at either end.

use super::{
    open_lines::{Board, OpenLine, OpenLines, cells_of},
    passed,
};
use noughts_rules::{Point, Position};

/// One way to turn three marks into an open four.
struct OpenThree {
    marks: Vec<Point>,
    /// The four and both of its ends.
    cells: Vec<Point>,
}

pub fn is_five_in_a_row(position: &Position) -> bool {
    position.ruleset().length() == 5
}

/// The open threes that the side to play in `position`, whose lines these are, makes in `cell`.
pub fn made(position: &Position, lines: &OpenLines, cell: Point) -> Vec<Point> {
    // A row that the move turns into a four is not also a three.
    let is_in_four = |line: &OpenLine| {
        lines.left_short_by(cell, 1).any(|four| four.direction() == line.direction())
    };
    let threes: Vec<_> = lines.left_short_by(cell, 2).filter(|line| !is_in_four(line)).collect();
    if threes.len() < 2 || !is_five_in_a_row(position) {
        return Vec::new();
    }
    let Some(next) = position.after(cell) else { return Vec::new() };
    among(&passed(&next), &threes).into_iter().flat_map(|three| three.cells).collect()
}

/// The four and the open three that a move makes together, as for [`made`].
pub fn made_with_four(position: &Position, lines: &OpenLines, cell: Point) -> Vec<Point> {
    let four = cells_of(lines.left_short_by(cell, 1));
    let three = if four.is_empty() { Vec::new() } else { made(position, lines, cell) };
    if three.is_empty() { Vec::new() } else { [four, three].concat() }
}

/// The opponent's open threes that the move closes, with no other left in their row.
pub fn stopped(board: &Board, cell: Point) -> Vec<Point> {
    let is_in_three = board.opposing.left_short_by(cell, 1).next().is_some();
    if !is_in_three || !is_five_in_a_row(board.position) {
        return Vec::new();
    }
    let Some(next) = board.position.after(cell) else { return Vec::new() };
    let threes: Vec<_> = board.opposing.all().filter(|line| line.gaps.len() == 2).collect();
    let unblocked: Vec<_> =
        threes.iter().copied().filter(|line| !line.gaps.contains(&cell)).collect();
    let remaining = among(&next, &unblocked);
    let is_stopped = |three: &OpenThree| {
        let is_in_same_row = |other: &OpenThree| {
            other.marks.iter().filter(|mark| three.marks.contains(mark)).count() >= 2
        };
        three.cells.contains(&cell) && !remaining.iter().any(is_in_same_row)
    };
    let before = among(board.passed(), &threes);
    before.into_iter().filter(is_stopped).flat_map(|three| three.cells).collect()
}

/// The open threes of the side to play, in lines that each hold three of its marks.
fn among(position: &Position, lines: &[&OpenLine]) -> Vec<OpenThree> {
    let open_three = |first: &OpenLine, second: &OpenLine| {
        // Two lines that are one cell apart share the four, and each adds one of its ends.
        let four = &first.cells[1..];
        if four != &second.cells[..four.len()] {
            return None;
        }
        let (marks, gaps): (Vec<Point>, Vec<Point>) =
            four.iter().partition(|&&point| position.mark(point).is_some());
        let [gap] = gaps[..] else { return None };
        let next = position.after(gap).filter(|next| next.outcome().is_none())?;
        let ends = [first.cells[0], second.cells[four.len()]];
        ends.iter()
            .all(|&end| next.would_win(end, position.to_play()))
            .then(|| OpenThree { marks, cells: [four, &ends].concat() })
    };
    let pairs = lines.iter().flat_map(|first| lines.iter().map(move |second| (first, second)));
    pairs.filter_map(|(first, second)| open_three(first, second)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use noughts_rules::Game;

    #[test]
    fn a_three_is_not_open_where_its_four_is_forbidden() {
        // The three h8 i8 j8 needs k8, which would also make a four in its column.
        for (rule, is_open) in [("board=15x15", true), ("rule=renju", false)] {
            let game: Game = format!("{rule}&setx=h8i8k5k6k7&seto=f8k4&turn=x").parse().unwrap();
            let board = Board::of_lines(game.position());
            let cells = made(board.position, &board.own, "j8".parse().unwrap());
            assert_eq!(!cells.is_empty(), is_open, "{rule}");
        }
    }
}
