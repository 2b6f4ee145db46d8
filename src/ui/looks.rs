//! The one place that decides how each cell looks.

use super::drawing::Design;
use noughts_protocol::{Candidate, Values};
use noughts_rules::{Foul, Line, Outcome, Player, Point, Ruleset, Value};
use noughts_state::{Notice, State};

/// All that a cell draws.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct CellLook {
    pub mark: Option<Player>,
    /// The move that placed the mark, from 1, where that is shown.
    pub number: Option<usize>,
    pub last: bool,
    /// On the line that ended the game, which may be the loser's.
    pub ending: Option<Ending>,
    /// Its mark is the next to go.
    pub fading: bool,
    /// It may be played, where not every free cell may.
    pub open: bool,
    pub forbidden: Option<Foul>,
    /// How its small board was closed.
    pub closed: Option<Outcome>,
    pub refused: bool,
    pub aimed: bool,
    pub hint: bool,
    /// One of the cells that the hint's reason is about.
    pub about: bool,
    pub mistake: bool,
    /// What the review would have played instead.
    pub better: bool,
    pub label: Option<Label>,
    pub tab_stop: bool,
    /// The digit key that plays here.
    pub key: Option<u8>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Winning,
    Losing,
}

/// What a free cell shows under "Show move values".
#[derive(Clone, Copy, PartialEq)]
pub enum Label {
    /// `moves` are the winner's, to the end; zero for a draw, or when they are not known.
    Proved { value: Value, moves: usize, has_room: bool },
    /// Its place among the guesses, from 1.
    Guess(usize),
    /// In a study: its place among the best moves, from 0, and its value if that is proved.
    Candidate(usize, Option<Value>),
}

/// A small board has room for words in a cell.
pub fn is_small(ruleset: Ruleset) -> bool {
    ruleset.width().max(ruleset.height()) <= 5
}

/// Other boards are small enough, or have shape enough, for the coach to point.
pub fn has_coordinates(ruleset: Ruleset) -> bool {
    !is_small(ruleset) && Design::of(ruleset, false) == Design::Squares
}

impl CellLook {
    pub fn is_suggested(&self) -> bool {
        self.hint || self.better
    }

    pub fn classes(&self) -> String {
        let classes = [
            ("cell", true),
            (" last", self.last),
            (" closed", self.closed.is_some()),
            (" open", self.open),
            (" refused", self.refused),
            (" aimed", self.aimed),
            (" about", self.about),
            (" suggested", self.is_suggested()),
            (" labelled", self.label.is_some() || self.number.is_some()),
        ];
        classes.into_iter().filter_map(|(class, on)| on.then_some(class)).collect()
    }
}

impl Label {
    pub fn classes(self) -> String {
        match self {
            Self::Proved { value, .. } => format!("value {}", value.key()),
            Self::Guess(_) => "value guess".into(),
            Self::Candidate(_, None) => "value candidate guess".into(),
            Self::Candidate(_, Some(_)) => "value candidate proved".into(),
        }
    }
}

/// In the order of `Ruleset::points`. `cursor` is the cell that the keyboard last visited.
pub fn cell_looks(state: &State, cursor: Point) -> Vec<CellLook> {
    let (game, ruleset) = (state.game(), state.game().ruleset());
    let (position, boards) = (game.position(), game.position().small_boards());
    let is_limited = Design::of(ruleset, false) != Design::Squares;
    let plain = |point: Point| CellLook {
        mark: position.mark(point),
        open: is_limited && position.allows(point),
        closed: boards.iter().find(|board| board.contains(point)).and_then(|board| board.outcome),
        ..CellLook::default()
    };
    let mut looks: Vec<CellLook> = ruleset.points().map(plain).collect();
    let mut change = |point: Option<Point>, edit: &dyn Fn(&mut CellLook)| {
        if let Some(index) = point.and_then(|point| ruleset.index(point)) {
            edit(&mut looks[index]);
        }
    };
    change(Some(cursor), &|look| look.tab_stop = true);
    change(game.moves().last().copied(), &|look| look.last = true);
    if state.study().is_some() || (state.settings.numbers && state.shows_stones()) {
        for (&point, number) in game.moves().iter().zip(1..) {
            change(Some(point), &|look| look.number = look.mark.and(Some(number)));
        }
    }
    for (point, foul) in position.forbidden() {
        change(Some(point), &|look| look.forbidden = Some(foul));
    }
    change(position.next_to_go(), &|look| look.fading = true);
    if let Some(order) = state.digit_keys().filter(|_| state.can_play()) {
        for (digit, point) in position.digits(order) {
            change(Some(point).filter(|&at| position.allows(at)), &|look| look.key = Some(digit));
        }
    }
    let ending = if game.is_lost_by_line() { Ending::Losing } else { Ending::Winning };
    for point in game.winning_lines().into_iter().flat_map(Line::points) {
        change(Some(point), &|look| look.ending = Some(ending));
    }
    match state.notice {
        Some(Notice::Refused(point, _)) => change(Some(point), &|look| look.refused = true),
        Some(Notice::Aimed(point)) => change(Some(point), &|look| look.aimed = true),
        _ => {}
    }
    if let Some(hint) = state.hint() {
        change(Some(hint.cell), &|look| look.hint = true);
        hint.about.iter().for_each(|&point| change(Some(point), &|look| look.about = true));
    }
    if let Some(reviewing) = state.reviewing() {
        change(reviewing.mistake(), &|look| look.mistake = true);
        change(reviewing.better(), &|look| look.better = true);
    }
    for (point, label) in labels(state) {
        change(Some(point), &|look| look.label = Some(label));
    }
    looks
}

fn labels(state: &State) -> Vec<(Point, Label)> {
    if state.study().is_some() {
        let candidates = state.thinking.candidates.iter().enumerate();
        let label = |(rank, found): (usize, &Candidate)| {
            Some((*found.line.first()?, Label::Candidate(rank, found.judgement.value)))
        };
        return candidates.filter_map(label).collect();
    }
    let has_room = is_small(state.game().ruleset());
    match state.values.as_ref().filter(|_| state.shows_values()) {
        Some(Values::Solved(cells)) => cells
            .iter()
            .map(|&(point, (value, moves))| (point, Label::Proved { value, moves, has_room }))
            .collect(),
        Some(Values::Estimated(cells)) => {
            let proved = |value| Label::Proved { value, moves: 0, has_room: false };
            let ranked = cells.iter().zip(1..);
            ranked
                .map(|(&(point, value), rank)| (point, value.map_or(Label::Guess(rank), proved)))
                .collect()
        }
        None => Vec::new(),
    }
}
