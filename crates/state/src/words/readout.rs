//! Parts of the position in words, for someone who cannot see the board.

use super::{Text, moves, names, places, say};
use crate::board::{BoardView, Design};
use noughts_rules::{Outcome, Player, Point, SmallBoard};

/// What a key asks for. The point is the keyboard's cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    LastMove,
    Row(Point),
    Column(Point),
    SmallBoard(Point),
    Position,
}

/// A line with more cells than this is read by its marks alone.
const LONGEST_READ_WHOLE: usize = 9;

pub fn of(board: &BoardView, reading: Reading) -> Text {
    let small_boards = board.game.position().small_boards();
    match reading {
        Reading::LastMove => moves::spoken(board, moves::last_move(board)),
        Reading::Row(point) => row(board, point),
        Reading::Column(point) => column(board, point),
        Reading::SmallBoard(point) => match small_boards.iter().find(|small| small.contains(point))
        {
            Some(&small) => small_board(board, small),
            None => position(board),
        },
        Reading::Position => position(board),
    }
}

fn position(board: &BoardView) -> Text {
    let (ruleset, position) = (board.game.ruleset(), board.game.position());
    let is_marked = |&point: &Point| position.mark(point).is_some();
    let points = in_reading_order(board, |_| true);
    let parts: Vec<Text> = match board.design() {
        _ if position.is_empty() => vec![moves::last_move(board)],
        Design::Rack => {
            let feet = ruleset.points().take(ruleset.width());
            feet.filter(is_marked).map(|foot| column(board, foot)).collect()
        }
        Design::SmallBoards => {
            let mut boards = position.small_boards();
            boards.retain(|small| {
                points.iter().any(|point| small.contains(*point) && is_marked(point))
            });
            let in_order = points
                .iter()
                .filter_map(|&point| boards.iter().find(|small| small.centre == point));
            in_order.map(|&small| small_board(board, small)).collect()
        }
        _ if board.has_rulers => Player::BOTH
            .into_iter()
            .filter_map(|side| {
                let own = points.iter().filter(|&&point| position.mark(point) == Some(side));
                let cells = Some(Text::listed(own.map(|&point| point.into())))
                    .filter(|cells| *cells != Text::Empty)?;
                Some(part(names::side(side, board.stones), cells))
            })
            .collect(),
        _ => points.chunks(ruleset.width()).map(|cells| row(board, cells[0])).collect(),
    };
    moves::spoken(board, Text::joined(parts))
}

fn row(board: &BoardView, through: Point) -> Text {
    let points = in_reading_order(board, |point| point.row() == through.row());
    part(say!("row-name", row = places::row(through)), line(board, &points))
}

/// A column of a rack is read as it was filled, from the bottom up.
fn column(board: &BoardView, through: Point) -> Text {
    let name = places::column(board.game.ruleset(), through);
    let mut points = in_reading_order(board, |point| point.column() == through.column());
    if board.design() != Design::Rack {
        return part(say!("column-name", column = name), line(board, &points));
    }
    points.retain(|&point| board.game.position().mark(point).is_some());
    let discs = points.iter().rev().map(|&point| content(board, point));
    part(say!("column-from-bottom", column = name), or_empty(Text::listed(discs)))
}

fn small_board(board: &BoardView, small: SmallBoard) -> Text {
    let contents = match small.outcome {
        Some(Outcome::Won(side)) => say!("won-by", side = names::side(side, false)),
        Some(Outcome::Draw) => say!("board-is-full"),
        None => marks(
            board,
            &in_reading_order(board, |point| small.contains(point)),
            places::small_square,
        ),
    };
    part(places::small_board(small.centre), contents)
}

fn line(board: &BoardView, points: &[Point]) -> Text {
    match points.len() {
        ..=LONGEST_READ_WHOLE => Text::listed(points.iter().map(|&point| content(board, point))),
        _ => marks(board, points, |point| places::cell(board.game.ruleset(), point)),
    }
}

/// Each mark among these points, with its place.
fn marks(board: &BoardView, points: &[Point], place: impl Fn(Point) -> Text) -> Text {
    let marked = points.iter().filter(|&&point| board.game.position().mark(point).is_some());
    let named =
        marked.map(|&point| say!("mark-at", side = content(board, point), place = place(point)));
    or_empty(Text::listed(named))
}

fn content(board: &BoardView, point: Point) -> Text {
    names::content(board.game.position().mark(point), board.stones)
}

fn or_empty(list: Text) -> Text {
    if list == Text::Empty { say!("cell-empty") } else { list }
}

fn part(name: Text, contents: Text) -> Text {
    say!("read-part", name = name, contents = contents)
}

/// From the top left, a row at a time.
fn in_reading_order(board: &BoardView, is_wanted: impl Fn(Point) -> bool) -> Vec<Point> {
    let ruleset = board.game.ruleset();
    let points: Vec<Point> = ruleset.points().collect();
    let rows = points.chunks(ruleset.width()).rev();
    rows.flatten().copied().filter(|&point| is_wanted(point)).collect()
}
