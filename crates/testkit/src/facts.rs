//! A plain, slow check of the facts that hints give. It shares no code with the coach.

use noughts_protocol::Reason;
use noughts_rules::{DIRECTIONS, Line, Player, Point, Position, Ruleset, Value, Variant};

type Step = (i32, i32);

/// The share of the plausible moves that a fact holds for.
///
/// A plausible move is legal, does not lose at once, and in a line game is within two cells of a
/// mark. A block may be the only such move, so where the fact itself decides the game at once, the
/// moves that lose at once count too.
pub fn share(position: &Position, reason: Reason) -> f64 {
    let is_decisive =
        matches!(reason, Reason::Wins | Reason::Forks | Reason::Blocks | Reason::AvoidsLoss);
    let mut moves = near_moves(position);
    moves.retain(|&point| is_decisive || !position.loses_at_once(point));
    moves.iter().filter(|&&point| holds(position, point, reason)).count() as f64
        / moves.len() as f64
}

/// Whether `reason` is a true fact about playing `cell`, in a line game, Gravity or Ultimate.
pub fn holds(position: &Position, cell: Point, reason: Reason) -> bool {
    let next = position.after(cell).expect("a legal move");
    match reason {
        Reason::Wins => position.ends_in(cell) == Some(Value::Win),
        Reason::Blocks => position.legal_moves().any(|other| {
            position.after(other).is_some_and(|next| next.ends_in(cell) == Some(Value::Win))
        }),
        Reason::Forks => {
            let wins = |threat| {
                let mut replies = next.legal_moves().filter(|&reply| reply != threat);
                replies.all(|reply| {
                    next.after(reply).is_some_and(|then| then.ends_in(threat) == Some(Value::Win))
                })
            };
            next.legal_moves().filter(|&threat| wins(threat)).count() >= 2
        }
        Reason::AvoidsLoss => !position.loses_at_once(cell),
        _ if position.ruleset().variant() == Variant::Ultimate => {
            holds_in_ultimate(position, cell, reason)
        }
        _ => holds_on_one_board(position, cell, reason),
    }
}

fn holds_on_one_board(position: &Position, cell: Point, reason: Reason) -> bool {
    let (ruleset, mover) = (position.ruleset(), position.to_play());
    let is_gravity = ruleset.variant() == Variant::Gravity;
    let next = position.after(cell).expect("a legal move");
    let threatens = || with_turn(&next, mover).winning_moves().next().is_some();
    let swapped = with_turn(position, mover.other());
    let is_started = |line: &Line| line.points().any(|point| position.mark(point).is_some());
    let lines = |player, point| position.open_lines(player).filter(move |l| l.contains(point));
    match reason {
        Reason::MakesThreat => threatens(),
        Reason::StopsThreat => {
            !threats(&swapped, cell).is_empty() || !is_gravity && makes_three(&swapped, cell)
        }
        Reason::MakesOpenThree => makes_three(position, cell),
        Reason::MakesFourThree => threatens() && makes_three(position, cell),
        Reason::StopsFourThree => {
            !threats(&swapped, cell).is_empty() && makes_three(&swapped, cell)
        }
        Reason::StopsOpenThree => DIRECTIONS.into_iter().any(|step| {
            let open_fours = |position: &Position| {
                let along = along(ruleset, cell, step);
                along.filter(|&point| open_four(position, point, step).is_some()).count()
            };
            open_fours(&next) < open_fours(&swapped)
        }),
        Reason::StopsFork => can_fork(&swapped) && !can_fork(&next),
        Reason::OutrunsFork => can_fork(&swapped) && threatens(),
        Reason::SetsTrap => ruleset.points().any(|point| {
            next.target(point).row() < point.row()
                && next.would_win(point, mover)
                && !position.would_win(point, mover)
        }),
        Reason::BuildsTwoLines => {
            let builds = |&step: &Step| {
                let is_along = |line: &Line| {
                    line.points().all(|point| along(ruleset, cell, step).any(|on| on == point))
                };
                lines(mover, cell).filter(is_started).any(|line| is_along(&line))
            };
            DIRECTIONS.into_iter().filter(builds).count() >= 2
        }
        Reason::MostLines => is_most(position, cell, |point| lines(mover, point).count()),
        Reason::BlocksMostLines => {
            is_most(position, cell, |point| lines(mover.other(), point).filter(is_started).count())
        }
        Reason::TakesCentre => {
            let is_middle = |at: u8, side: usize| [(side - 1) / 2, side / 2].contains(&at.into());
            is_middle(cell.column(), ruleset.width())
                && (is_gravity || is_middle(cell.row(), ruleset.height()))
        }
        _ => false,
    }
}

fn holds_in_ultimate(position: &Position, cell: Point, reason: Reason) -> bool {
    let (mover, opponent) = (position.to_play(), position.to_play().other());
    let next = position.after(cell).expect("a legal move");
    let place = |point: Point| Point::new(point.column() % 3, point.row() % 3);
    let takes = |player| small_board(position, cell, player).would_win(place(cell), player);
    let threatens = |player| {
        !takes(player) && !threats(&small_board(position, cell, player), place(cell)).is_empty()
    };
    let lit: Vec<_> = next.small_boards().into_iter().filter(|board| board.is_lit).collect();
    let sent = (lit.len() == 1).then(|| small_board(&next, lit[0].centre, opponent));
    let marks = |board: &Position, player| {
        Ruleset::CLASSIC.points().filter(|&point| board.mark(point) == Some(player)).count()
    };
    match reason {
        Reason::TakesBoard => takes(mover),
        Reason::SavesBoard => takes(opponent),
        Reason::ThreatensBoard => threatens(mover),
        Reason::StopsThreat => threatens(opponent),
        Reason::SendsToNoWin => sent.is_some_and(|board| board.winning_moves().next().is_none()),
        Reason::SendsToNoThreat => sent.is_some_and(|board| {
            board.winning_moves().next().is_none()
                && board.legal_moves().all(|point| threats(&board, point).is_empty())
        }),
        Reason::SendsToEmpty => sent.is_some_and(|board| board.is_empty()),
        Reason::SendsToFewerMarks => {
            sent.is_some_and(|board| marks(&board, opponent) < marks(&board, mover))
        }
        Reason::TakesCentre => place(cell) == Point::new(1, 1),
        Reason::TakesCorner => place(cell).column() != 1 && place(cell).row() != 1,
        Reason::MostLines => is_most(position, cell, |point| {
            let board = small_board(position, point, mover);
            board.open_lines(mover).filter(|line| line.contains(place(point))).count()
        }),
        _ => false,
    }
}

/// The small board around `cell`, as a game of its own.
fn small_board(position: &Position, cell: Point, to_play: Player) -> Position {
    let (left, bottom) = (cell.column() / 3 * 3, cell.row() / 3 * 3);
    let mark = |point: Point| {
        Some((point, position.mark(Point::new(left + point.column(), bottom + point.row()))?))
    };
    let marks: Vec<_> = Ruleset::CLASSIC.points().filter_map(mark).collect();
    Position::arranged(Ruleset::CLASSIC, &marks, to_play)
}

fn with_turn(position: &Position, to_play: Player) -> Position {
    let points = position.ruleset().points();
    let marks: Vec<_> = points.filter_map(|point| Some((point, position.mark(point)?))).collect();
    Position::arranged(position.ruleset(), &marks, to_play)
}

fn near_moves(position: &Position) -> Vec<Point> {
    let ruleset = position.ruleset();
    let is_near = |&point: &Point| {
        let mut around = (-2..=2).flat_map(|column| (-2..=2).map(move |row| (column, row)));
        around
            .any(|step| ruleset.step(point, step, 1).is_some_and(|at| position.mark(at).is_some()))
    };
    let is_all_near =
        position.is_empty() || matches!(ruleset.variant(), Variant::Gravity | Variant::Ultimate);
    position.legal_moves().filter(|point| is_all_near || is_near(point)).collect()
}

fn is_most(position: &Position, cell: Point, count: impl Fn(Point) -> usize) -> bool {
    let own = count(cell);
    own >= 2 && position.legal_moves().all(|other| count(other) <= own)
}

/// The cells in one direction that can share a line with `cell`.
fn along(ruleset: Ruleset, cell: Point, step: Step) -> impl Iterator<Item = Point> {
    let reach = ruleset.length() as i32 - 1;
    (-reach..=reach).filter_map(move |times| ruleset.step(cell, step, times))
}

/// After a move in `cell`, each free cell that completes a line through it, with its direction.
fn threats(position: &Position, cell: Point) -> Vec<(Step, Point)> {
    let Some(next) = position.after(cell) else { return Vec::new() };
    let completes = |&(_, point): &(Step, Point)| {
        next.mark(point).is_none()
            && next.wins_through(point, position.to_play()).any(|line| line.contains(cell))
    };
    let in_line = |step| along(position.ruleset(), cell, step).map(move |point| (step, point));
    DIRECTIONS.into_iter().flat_map(in_line).filter(completes).collect()
}

/// The ends of the unbroken four that a move in `cell` makes, if it wins at both.
fn open_four(position: &Position, cell: Point, step: Step) -> Option<[Point; 2]> {
    let ends: Vec<Point> =
        threats(position, cell).into_iter().filter(|end| end.0 == step).map(|end| end.1).collect();
    let [first, last] = ends[..] else { return None };
    (position.ruleset().step(first, step, 5) == Some(last) && position.ends_in(cell).is_none())
        .then_some([first, last])
}

fn makes_three(position: &Position, cell: Point) -> bool {
    let Some(next) = position.after(cell) else { return false };
    let (ruleset, again) = (position.ruleset(), with_turn(&next, position.to_play()));
    let is_three = |step| {
        let holds_cell = |[first, _]: [Point; 2]| {
            (1..5).any(|times| ruleset.step(first, step, times) == Some(cell))
        };
        threats(position, cell).iter().all(|four| four.0 != step)
            && along(ruleset, cell, step)
                .any(|point| open_four(&again, point, step).is_some_and(holds_cell))
    };
    ruleset.length() == 5 && DIRECTIONS.into_iter().any(is_three)
}

/// Whether the side to play has a move after which it could win in two cells.
fn can_fork(position: &Position) -> bool {
    near_moves(position).into_iter().any(|point| {
        !threats(position, point).is_empty()
            && position.after(point).is_some_and(|next| {
                with_turn(&next, position.to_play()).winning_moves().count() >= 2
            })
    })
}
