//! What the properties of one SGF game say.

use super::{LENGTH, SET_UP, syntax::SgfNode};
use crate::{
    FileError,
    record::{Record, Step, USUAL_SIDE, read_number, usual_length},
};
use noughts_rules::{
    ByPlayer, Notes, Player, Point, Refusal, Ruleset, Setup, SetupError, Size, Variant, Wanted,
    notes::{Property, read_point},
};

const GO_SIDE: usize = 19;
const MOVES: [(&str, Player); 2] = [("B", Player::X), ("W", Player::O)];
/// In a first node that also has a move, these are about the move, and the rest about the game.
const ABOUT_A_MOVE: [&str; 6] = ["C", "LB", "TR", "SQ", "CR", "MA"];
const MARKS: [(&str, Option<Player>); 3] =
    [("AE", None), ("AB", Some(Player::X)), ("AW", Some(Player::O))];

pub fn record(nodes: &mut [SgfNode]) -> Result<Record, FileError> {
    begin_variations_with_moves(nodes);
    let nodes = &*nodes;
    let find = |name| nodes.iter().find_map(|node| node.values(name).next()).map(str::trim);
    let says_go = match find("GM") {
        Some("1") => true,
        Some("4" | "5") => false,
        // Go is SGF's default, but short records of five in a row leave `GM` out too.
        None => find("SZ").and_then(read_number) == Some(GO_SIDE) || find("KM").is_some(),
        Some("3") => return Err(FileError::Chess),
        Some(other) => return Err(FileError::OtherGame(format!("GM[{other}]").as_str().into())),
    };
    let mut record = Record::new(USUAL_SIDE, USUAL_SIDE);
    record.name_rule(find("RU").unwrap_or_default());
    let may_be_go = says_go && record.variant.is_none();
    let read = || -> Result<Record, FileError> {
        let side = if says_go { GO_SIDE } else { USUAL_SIDE };
        let ruleset = read_ruleset(record.variant, find("SZ"), find(LENGTH), side)?;
        let (setup, steps) = (read_setup(nodes, ruleset)?, read_steps(nodes, ruleset));
        Ok(Record { size: ruleset.size(), setup, steps, may_be_go, ..record })
    };
    read().map_err(|error| if may_be_go { FileError::LooksLikeGo } else { error })
}

fn read_ruleset(
    variant: Option<Variant>,
    sides: Option<&str>,
    length: Option<&str>,
    usual_side: usize,
) -> Result<Ruleset, Refusal> {
    let bad = |key: &str, value: &str, wanted| Refusal::BadValue {
        key: key.into(),
        value: value.into(),
        wanted,
    };
    let (width, height) = match (sides, variant.and_then(|variant| variant.boards().own())) {
        (Some(value), _) => {
            let (width, height) = value.split_once([':', 'x']).unwrap_or((value, value));
            read_number(width).zip(read_number(height)).ok_or(bad("SZ", value, Wanted::Size))?
        }
        (None, Some(own)) => (own.width, own.height),
        (None, None) => (usual_side, usual_side),
    };
    let length = match length {
        Some(value) => read_number(value).ok_or(bad(LENGTH, value, Wanted::Length))?,
        None => usual_length(variant, width, height),
    };
    let size = Size { width, height, length };
    Ruleset::of(variant.unwrap_or(Variant::Free), size).map_err(Refusal::Ruleset)
}

fn moves<'a>(node: &SgfNode<'a>) -> impl Iterator<Item = (Player, &'a str)> {
    node.properties.iter().filter_map(|(name, value)| {
        MOVES.iter().find(|known| known.0 == name).map(|known| (known.1, value.trim()))
    })
}

/// A variation is known by its first move, so any nodes before that go behind it, and stay in the variation.
fn begin_variations_with_moves(nodes: &mut [SgfNode]) {
    let (mut has_sibling, mut path) = (vec![false; nodes.len()], Vec::new());
    for (index, node) in nodes.iter().enumerate() {
        if let Some(&elder) = path.get(node.depth) {
            (has_sibling[elder], has_sibling[index]) = (true, true);
        }
        path.truncate(node.depth);
        path.push(index);
    }
    let mut start = None;
    for index in 0..nodes.len() {
        if has_sibling[index] {
            start = Some(index);
        }
        if moves(&nodes[index]).next().is_some() {
            for earlier in start.take().map_or(0..0, |start| start..index) {
                let [lead, first_move] =
                    nodes.get_disjoint_mut([earlier, index]).expect("they differ");
                std::mem::swap(&mut lead.properties, &mut first_move.properties);
            }
        }
    }
}

fn read_steps(nodes: &[SgfNode], ruleset: Ruleset) -> Vec<(usize, Step)> {
    let is_pass = |value: &str| {
        ["", "pass"].contains(&value)
            || (value == "tt" && ruleset.width().min(ruleset.height()) <= GO_SIDE)
    };
    let mut steps = Vec::new();
    // After each node that leads here: the number of moves, and whether a side has passed.
    let mut path: Vec<(usize, bool)> = Vec::new();
    for node in nodes {
        path.truncate(node.depth);
        let (mut played, mut passed) = path.last().copied().unwrap_or_default();
        let is_move = |name: &str, value: &str| {
            MOVES.iter().any(|known| known.0 == name) && !is_pass(value.trim())
        };
        let mut left = moves(node).filter(|(_, value)| !is_pass(value)).count();
        // A set-up is about the position before the move, and so is all of a node that has none.
        let is_before = |name: &str| {
            left == 0
                || (played == 0 && SET_UP.contains(&name))
                || (node.depth == 0 && !ABOUT_A_MOVE.contains(&name))
        };
        let others = node.properties.iter().filter(|(name, value)| !is_move(name, value));
        // A pass that shares a move's node comes after that move.
        let (passes, others): (Vec<_>, Vec<_>) =
            others.partition(|(name, _)| left > 0 && MOVES.iter().any(|known| known.0 == name));
        let (before, own): (Vec<_>, Vec<_>) =
            others.into_iter().partition(|(name, _)| is_before(name));
        if !before.is_empty() {
            steps.push((played, Step::Notes(notes(&before, node.depth.min(1)))));
        }
        for (side, value) in moves(node) {
            if is_pass(value) {
                passed = true;
                continue;
            }
            left -= 1;
            let step = match read_point(value, ruleset) {
                _ if passed => Step::NotACell("pass".into()),
                Some(point) => {
                    Step::Move(point, Some(side), notes(if left == 0 { &own } else { &[] }, 0))
                }
                None => Step::NotACell(value.into()),
            };
            steps.push((played, step));
            played += 1;
        }
        if !passes.is_empty() {
            steps.push((played, Step::Notes(notes(&passes, 1))));
        }
        path.push((played, passed));
    }
    steps
}

fn notes(properties: &[&(String, &str)], node: usize) -> Notes {
    let properties =
        properties.iter().map(|(name, value)| Property { node, name, value: (*value).into() });
    Notes::of(&properties.collect::<Vec<_>>())
}

/// Marks may be placed in any node up to the first move, if every variation shares that node.
fn read_setup(nodes: &[SgfNode], ruleset: Ruleset) -> Result<Setup, FileError> {
    let first_move =
        (1..).zip(nodes).find_map(|(count, node)| Some((count, moves(node).next()?.0)));
    let branches = nodes.iter().enumerate().filter(|(index, node)| node.depth != *index);
    let ends = branches.map(|(_, node)| node.depth).chain(first_move.map(|first| first.0));
    let (opening, play) = nodes.split_at(ends.min().unwrap_or(nodes.len()));
    let changes_marks = |node: &SgfNode| {
        MARKS.iter().flat_map(|(name, _)| node.values(name)).any(|value| !value.trim().is_empty())
    };
    if play.iter().any(changes_marks) {
        return Err(FileError::MarksAmongMoves);
    }
    let marks = read_marks(opening, ruleset)?;
    let turn = match opening.iter().flat_map(|node| node.values("PL")).last().map(str::trim) {
        Some("B" | "b" | "1") => Some(Player::X),
        Some("W" | "w" | "2") => Some(Player::O),
        Some(value) => {
            return Err(Refusal::BadValue {
                key: "PL".into(),
                value: value.into(),
                wanted: Wanted::Colour,
            }
            .into());
        }
        // On an empty board, White's moving first more likely means that a move is missing.
        None if marks.all(Vec::is_empty) => None,
        None => first_move.map(|first| first.1),
    };
    Ok(Setup::new(marks, turn))
}

fn read_marks(nodes: &[SgfNode], ruleset: Ruleset) -> Result<ByPlayer<Vec<Point>>, Refusal> {
    // For each cell: the value and the node that marked it last, and for whom.
    let mut cells: Vec<Option<(usize, usize, Player)>> = vec![None; ruleset.area()];
    let mut order = 0;
    for node in nodes {
        for (name, side) in MARKS {
            for value in node.values(name).filter(|value| !value.trim().is_empty()) {
                order += 1;
                for point in read_rectangle(value, ruleset)? {
                    let cell =
                        &mut cells[ruleset.index(point).expect("its corners are on the board")];
                    if cell.is_some_and(|(_, depth, old)| depth == node.depth && Some(old) != side)
                    {
                        return Err(Refusal::Setup(SetupError::Twice(point)));
                    }
                    *cell = side.map(|side| (order, node.depth, side));
                }
            }
        }
    }
    let marked = ruleset.points().zip(cells).filter_map(|(point, cell)| Some((cell?, point)));
    let mut marked: Vec<_> = marked.collect();
    marked.sort_unstable_by_key(|&((order, ..), point)| (order, point));
    let own = |side| marked.iter().filter(|mark| mark.0.2 == side).map(|mark| mark.1).collect();
    Ok(ByPlayer::from_fn(own))
}

/// One point, or all from corner to corner: `aa:cc`.
fn read_rectangle(value: &str, ruleset: Ruleset) -> Result<impl Iterator<Item = Point>, Refusal> {
    let corner = |text| {
        let point = read_point(text, ruleset).ok_or_else(|| Refusal::NotACell(value.into()))?;
        ruleset
            .index(point)
            .map(|_| point)
            .ok_or(Refusal::Setup(SetupError::OffBoard(point, ruleset)))
    };
    let (from, to) = value.split_once(':').unwrap_or((value, value));
    let (from, to) = (corner(from)?, corner(to)?);
    let span = |from: u8, to: u8| from.min(to)..from.max(to) + 1;
    Ok(span(from.row(), to.row()).flat_map(move |row| {
        span(from.column(), to.column()).map(move |column| Point::new(column, row))
    }))
}
