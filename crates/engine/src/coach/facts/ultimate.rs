//! The facts of Ultimate: what a move does in its small board, and where it sends the opponent.

use super::{
    Check,
    open_lines::{Board, OpenLine, OpenLines, cells_of},
    shapes,
};
use noughts_protocol::Reason;
use noughts_rules::{Player, Point, Position, Ruleset};

pub const FACTS: &[(Reason, Check)] = &[
    (Reason::TakesBoard, |board, cell| cells_of(board.own.left_short_by(cell, 0))),
    (Reason::SavesBoard, |board, cell| cells_of(board.opposing.left_short_by(cell, 0))),
    (Reason::ThreatensBoard, |board, cell| threats(&board.own, cell)),
    (Reason::SendsToNoWin, |board, cell| sends(board, cell, |sent| !sent.has_line_within(1))),
    (Reason::SendsToEmpty, |board, cell| sends(board, cell, Destination::is_empty)),
    (Reason::SendsToNoThreat, |board, cell| sends(board, cell, |sent| !sent.has_line_within(2))),
    (Reason::StopsThreat, |board, cell| threats(&board.opposing, cell)),
    (Reason::TakesCentre, takes_centre),
    (Reason::SendsToFewerMarks, |board, cell| sends(board, cell, Destination::has_fewer_marks)),
    (Reason::MostLines, shapes::is_on_most_lines),
    (Reason::TakesCorner, takes_corner),
];

/// The position with the lines of the small boards that may be played in.
pub fn board(position: &Position) -> Board<'_> {
    let centres = playable_centres(position);
    Board::new(position, |player| {
        centres.iter().flat_map(|&centre| open_lines(position, centre, player)).collect()
    })
}

/// The lines that a mark in `cell` leaves one short, unless it wins the board and so closes it.
fn threats(lines: &OpenLines, cell: Point) -> Vec<Point> {
    let wins_board = lines.left_short_by(cell, 0).next().is_some();
    if wins_board { Vec::new() } else { cells_of(lines.left_short_by(cell, 1)) }
}

/// The small board that a move sends the opponent to.
struct Destination {
    /// The position after the move, so the opponent is to play.
    position: Position,
    centre: Point,
}

impl Destination {
    /// Whether the opponent could win the board with at most this many marks.
    fn has_line_within(&self, marks: usize) -> bool {
        open_lines(&self.position, self.centre, self.position.to_play())
            .any(|line| line.gaps.len() <= marks)
    }

    fn is_empty(&self) -> bool {
        Player::BOTH.into_iter().all(|player| self.marks(player) == 0)
    }

    fn has_fewer_marks(&self) -> bool {
        let opponent = self.position.to_play();
        self.marks(opponent) < self.marks(opponent.other())
    }

    fn marks(&self, player: Player) -> usize {
        cells(self.centre).filter(|&point| self.position.mark(point) == Some(player)).count()
    }
}

/// The cells of the one board that the move leaves to the opponent, if that passes the test.
fn sends(board: &Board, cell: Point, test: fn(&Destination) -> bool) -> Vec<Point> {
    let Some(position) = board.position.after(cell) else { return Vec::new() };
    match playable_centres(&position)[..] {
        [centre] if test(&Destination { position, centre }) => cells(centre).collect(),
        _ => Vec::new(),
    }
}

fn takes_centre(_: &Board, cell: Point) -> Vec<Point> {
    if cell == centre_of(cell) { cells(cell).collect() } else { Vec::new() }
}

/// The three lines that meet in a corner.
fn takes_corner(_: &Board, cell: Point) -> Vec<Point> {
    let centre = centre_of(cell);
    let is_corner = cell.column() != centre.column() && cell.row() != centre.row();
    lines(centre).filter(|line| is_corner && line.contains(&cell)).flatten().collect()
}

/// Lists the centres of the small boards that may be played in.
fn playable_centres(position: &Position) -> Vec<Point> {
    let boards = position.small_boards().into_iter();
    boards.filter(|board| board.is_lit).map(|board| board.centre).collect()
}

fn open_lines(
    position: &Position,
    centre: Point,
    player: Player,
) -> impl Iterator<Item = OpenLine> {
    lines(centre)
        .filter(move |line| line.iter().all(|&point| position.mark(point) != Some(player.other())))
        .map(|line| OpenLine::new(position, line))
}

fn centre_of(cell: Point) -> Point {
    Point::new(cell.column() / 3 * 3 + 1, cell.row() / 3 * 3 + 1)
}

/// The cells of the small board around `centre`.
fn cells(centre: Point) -> impl Iterator<Item = Point> {
    Ruleset::CLASSIC.points().map(move |point| placed(point, centre))
}

/// The eight lines of the small board around `centre`.
fn lines(centre: Point) -> impl Iterator<Item = Vec<Point>> {
    let lines = Ruleset::CLASSIC.lines();
    lines.map(move |line| line.points().map(|point| placed(point, centre)).collect())
}

/// Moves a cell of a 3×3 board into the small board around `centre`.
fn placed(point: Point, centre: Point) -> Point {
    Point::new(centre.column() - 1 + point.column(), centre.row() - 1 + point.row())
}
