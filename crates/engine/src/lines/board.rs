//! The position as the search sees it: every free cell's patterns, kept up to date move by move.

use super::{
    LinePosition,
    cells::{CELLS, Cell, CellSet, STEPS, STRIDE, cell_of, fingerprint, mark_bits, mark_key},
    patterns::{Pattern, Patterns},
    worth::{ByShape, Shape, Tables, Threat, WEIGHTS_PER_ESTIMATE, Worth, may_threaten},
};
use crate::bits::bits;
use noughts_rules::{ByPlayer, DIRECTIONS, Player, Position, Variant};

/// Totals over the free cells. Undo copies them back whole.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Totals {
    hash: u64,
    /// The evaluation, were it X's turn and were it O's, after the first `weighed` changes.
    estimates: ByPlayer<i32>,
    weighed: usize,
    threats: ByPlayer<[u16; 8]>,
    /// Where each player makes a four or better, even if that move is forbidden.
    fours: ByPlayer<CellSet>,
    free: CellSet,
    /// The cells within two steps of a mark.
    near: CellSet,
}

#[derive(Clone, Copy, Default)]
struct Change {
    cell: u32,
    old: ByPlayer<Shape>,
    new: ByPlayer<Shape>,
}

/// What `undo` needs.
struct Step {
    cell: Cell,
    totals: Totals,
    changes: usize,
}

pub struct Board {
    patterns: &'static Patterns,
    worths: ByPlayer<&'static ByShape<Worth>>,
    threats: ByPlayer<&'static ByShape<Threat>>,
    variant: Variant,
    neighbours: Vec<CellSet>,
    /// The lines are indexed by direction, and then by place. See `patterns` for the encoding.
    lines: [[u64; 64]; 4],
    /// The shapes are zero in a marked cell, as in one that is dead for both players.
    shapes: [ByPlayer<Shape>; CELLS],
    totals: Totals,
    to_play: Player,
    steps: Vec<Step>,
    /// Every change of a cell's shapes, from the start.
    changes: Vec<Change>,
}

/// For each direction: which line the cell is on, and its place along it.
#[inline]
fn places(cell: Cell) -> [(usize, usize); 4] {
    let (column, row) = (cell % STRIDE, cell / STRIDE);
    [
        (row % 64, column),
        (column, row),
        ((STRIDE + 6 + column - row) % 64, column),
        ((column + row) % 64, column),
    ]
}

impl Board {
    pub(super) fn new(position: LinePosition) -> Self {
        Self::build(&position)
    }

    /// The board of a line game or of Renju.
    pub fn of(position: &Position) -> Option<Self> {
        let ruleset = position.ruleset();
        (ruleset.line_rule().is_some() || ruleset.variant() == Variant::Renju)
            .then(|| Self::build(position))
    }

    fn build(position: &Position) -> Self {
        let ruleset = position.ruleset();
        let is_renju = ruleset.variant() == Variant::Renju;
        let tables = ByPlayer {
            x: if is_renju { Tables::renju() } else { Tables::usual() },
            o: Tables::usual(),
        };
        let mut board = Self {
            patterns: Patterns::of(ruleset.variant(), ruleset.length()),
            worths: ByPlayer::from_fn(|player| &*tables[player].worths),
            threats: ByPlayer::from_fn(|player| &*tables[player].threats),
            variant: ruleset.variant(),
            neighbours: vec![CellSet::default(); STRIDE * ruleset.height()],
            lines: [[u64::MAX; 64]; 4],
            shapes: [ByPlayer::default(); CELLS],
            totals: Totals { hash: fingerprint(position), ..Totals::default() },
            to_play: position.to_play(),
            steps: Vec::new(),
            changes: Vec::new(),
        };
        for point in ruleset.points() {
            let cell = cell_of(point);
            let around = DIRECTIONS
                .into_iter()
                .flat_map(|step| [-2, -1, 1, 2].map(|times| ruleset.step(point, step, times)));
            board.neighbours[cell] = around.flatten().map(cell_of).collect();
            board.toggle(cell, 3);
            match position.mark(point) {
                None => board.totals.free.set(cell, true),
                Some(player) => {
                    board.toggle(cell, mark_bits(player));
                    board.totals.near = board.totals.near | board.neighbours[cell];
                }
            }
        }
        for cell in board.free().iter() {
            let mut shapes = ByPlayer::default();
            for (direction, (line, place)) in board.lines_through(cell).into_iter().enumerate() {
                shapes = with_patterns(shapes, direction, board.patterns.at(line, place));
            }
            board.reshape(cell, shapes);
        }
        board.tally_threats(0);
        board
    }

    pub fn to_play(&self) -> Player {
        self.to_play
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    pub(super) fn is_renju(&self) -> bool {
        self.variant == Variant::Renju
    }

    /// A cell's two bits. See `patterns`.
    pub(super) fn bits_at(&self, column: usize, row: usize) -> u64 {
        self.lines[0][row] >> (2 * column) & 3
    }

    /// In each direction: the line's bits, and the cell's place along it.
    #[inline]
    pub(super) fn lines_through(&self, cell: Cell) -> [(u64, usize); 4] {
        let places = places(cell);
        std::array::from_fn(|way| (self.lines[way][places[way].0], places[way].1))
    }

    pub(super) fn hash(&self) -> u64 {
        self.totals.hash
    }

    /// The patterns' evaluation, for the side to move. It is added up only when it is asked for.
    pub(super) fn estimate(&mut self) -> i32 {
        let mut estimates = self.totals.estimates;
        for Change { old, new, .. } in &self.changes[self.totals.weighed..] {
            for player in Player::BOTH {
                let [was, is] = [old, new].map(|shapes| self.worth_of(shapes[player], player));
                estimates[player] += i32::from(is.moving) - i32::from(was.moving);
                estimates[player.other()] -= i32::from(is.waiting) - i32::from(was.waiting);
            }
        }
        (self.totals.estimates, self.totals.weighed) = (estimates, self.changes.len());
        estimates[self.to_play] / WEIGHTS_PER_ESTIMATE
    }

    pub fn free(&self) -> CellSet {
        self.totals.free
    }

    pub fn near(&self) -> CellSet {
        self.totals.near & self.totals.free
    }

    /// The cells within two steps of this one, along its four lines.
    pub(super) fn neighbours(&self, cell: Cell) -> CellSet {
        self.neighbours[cell]
    }

    pub(super) fn fours(&self, player: Player) -> CellSet {
        self.totals.fours[player]
    }

    /// How many free cells would give `player` exactly this threat, which must not be `None`.
    pub(super) fn tally(&self, player: Player, threat: Threat) -> u16 {
        self.totals.threats[player][threat as usize]
    }

    pub fn shape(&self, cell: Cell, player: Player) -> Shape {
        self.shapes[cell % CELLS][player]
    }

    pub(super) fn worth(&self, cell: Cell, player: Player) -> Worth {
        self.worth_of(self.shape(cell, player), player)
    }

    /// What a mark of `player`'s in this cell would threaten.
    #[inline]
    pub(super) fn threat(&self, cell: Cell, player: Player) -> Threat {
        self.threats[player][usize::from(self.shape(cell, player))]
    }

    #[inline]
    fn worth_of(&self, shape: Shape, player: Player) -> Worth {
        self.worths[player][usize::from(shape)]
    }

    /// The cells that would complete a five for `player` after a mark in `cell`.
    pub(super) fn finishers(&self, cell: Cell, player: Player) -> impl Iterator<Item = Cell> {
        places(cell).into_iter().enumerate().flat_map(move |(direction, (line, place))| {
            let distances = self.patterns.finishers(self.lines[direction][line], place, player);
            distances.map(move |distance| cell.wrapping_add_signed(distance * STEPS[direction]))
        })
    }

    /// Marks a free cell for the side to move. The caller sees a win coming, and does not play it.
    pub fn play(&mut self, cell: Cell) {
        let start = self.changes.len();
        self.steps.push(Step { cell, totals: self.totals, changes: start });
        self.toggle(cell, mark_bits(self.to_play));
        self.reshape(cell, ByPlayer::default());
        self.totals.free.set(cell, false);
        self.totals.near = self.totals.near | self.neighbours[cell];
        self.totals.hash ^= mark_key(cell, self.to_play);
        self.to_play = self.to_play.other();
        self.reshape_around(cell);
        self.tally_threats(start);
    }

    pub(super) fn undo(&mut self) {
        let Some(&Step { cell, ref totals, changes }) = self.steps.last() else { return };
        self.totals = *totals;
        self.steps.truncate(self.steps.len() - 1);
        self.to_play = self.to_play.other();
        self.toggle(cell, mark_bits(self.to_play));
        for change in &self.changes[changes..] {
            self.shapes[change.cell as usize % CELLS] = change.old;
        }
        self.changes.truncate(changes);
    }

    #[inline]
    fn toggle(&mut self, cell: Cell, value: u64) {
        for (direction, (line, place)) in places(cell).into_iter().enumerate() {
            self.lines[direction][line] ^= value << (2 * place);
        }
    }

    #[inline]
    fn reshape(&mut self, cell: Cell, new: ByPlayer<Shape>) {
        let old = std::mem::replace(&mut self.shapes[cell % CELLS], new);
        self.changes.push(Change { cell: cell as u32, old, new });
    }

    /// Looks up the patterns of the free cells within reach of a new mark.
    #[inline]
    fn reshape_around(&mut self, cell: Cell) {
        let (patterns, reach) = (self.patterns, self.patterns.reach);
        let low_bits = 0x5555_5555_5555_5555 & ((1 << (4 * reach + 2)) - 1);
        for (direction, (line, place)) in self.lines_through(cell).into_iter().enumerate() {
            let line = line.rotate_right(2 * (place + 32 - reach) as u32);
            let first = cell.wrapping_add_signed(-(reach as isize) * STEPS[direction]);
            for bit in bits(!(line | line >> 1) & low_bits) {
                let other = first.wrapping_add_signed(bit as isize / 2 * STEPS[direction]) % CELLS;
                self.reshape(
                    other,
                    with_patterns(self.shapes[other], direction, patterns.at(line, bit / 2)),
                );
            }
        }
    }

    /// Counts the threats that the changes from `start` on make and unmake.
    #[inline]
    fn tally_threats(&mut self, start: usize) {
        for changes in self.changes[start..].chunks(64) {
            // Few matter. A mask finds them without a branch that the processor would misjudge.
            let matters =
                |Change { old, new, .. }: &Change| may_threaten(old.x | old.o | new.x | new.o);
            let mask =
                changes.iter().rfold(0, |mask, change| mask << 1 | u64::from(matters(change)));
            for Change { cell, old, new } in bits(mask).map(|index| changes[index]) {
                for player in Player::BOTH {
                    let [was, is] =
                        [old, new].map(|shapes| self.threats[player][usize::from(shapes[player])]);
                    let tallies = &mut self.totals.threats[player];
                    tallies[was as usize] = tallies[was as usize].wrapping_sub(1);
                    tallies[is as usize] = tallies[is as usize].wrapping_add(1);
                    self.totals.fours[player].set(cell as Cell, is >= Threat::BareFour);
                }
            }
        }
    }
}

#[inline]
fn with_patterns(
    shapes: ByPlayer<Shape>,
    direction: usize,
    patterns: ByPlayer<Pattern>,
) -> ByPlayer<Shape> {
    let shift = 4 * direction;
    ByPlayer::from_fn(|player| {
        shapes[player] & !(15 << shift) | (patterns[player] as Shape) << shift
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lines::cells::point_of;
    use noughts_rules::{Game, Rule, Ruleset};

    #[test]
    fn the_hash_tells_apart_the_turns_and_the_rules() {
        let mut seen = std::collections::HashSet::new();
        for rule in ["free", "exact", "renju"] {
            for turn in ["x", "o"] {
                let text = format!("board=15x15&rule={rule}&setx=a1b1c1&seto=d4&turn={turn}");
                let mut game: Game = text.parse().unwrap();
                let mut board = Board::of(game.position()).unwrap();
                assert!(seen.insert(board.hash()), "{text}");
                let centre = game.ruleset().centre();
                board.play(cell_of(centre));
                game.play(centre).unwrap();
                assert_eq!(board.hash(), fingerprint(game.position()));
            }
        }
    }

    #[test]
    fn updates_match_a_recount_and_fives_match_the_rules() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..120 {
            let rule = if rng.bool() { Rule::Free } else { Rule::Exact };
            let Ok(ruleset) =
                Ruleset::new(rng.usize(3..=20), rng.usize(3..=20), rng.usize(3..=8), rule)
            else {
                continue;
            };
            let mut game = Game::new(ruleset);
            let mut board = Board::new(LinePosition::new(game.position()).unwrap());
            while let Some(point) = rng.choice(game.position().legal_moves().collect::<Vec<_>>()) {
                let (cell, mover, before) = (cell_of(point), board.to_play(), board.totals);
                let wins = board.threat(cell, mover) == Threat::Five;
                let finishers: Vec<_> = board.finishers(cell, mover).collect();
                board.play(cell);
                board.undo();
                assert_eq!(board.totals, before);
                board.play(cell);
                game.play(point).unwrap();
                let mut recount = Board::new(LinePosition::new(game.position()).unwrap());
                let unweighed = board.totals;
                assert_eq!(board.estimate(), recount.estimate(), "{game}");
                let counts = |totals| Totals { weighed: 0, ..totals };
                assert_eq!(counts(board.totals), counts(recount.totals), "{game}");
                // So that the next estimate has several moves to catch up on.
                if rng.bool() {
                    board.totals = unweighed;
                }
                assert_eq!(wins, !game.winning_lines().is_empty(), "{game}");
                assert!(
                    finishers.iter().all(|&end| game
                        .position()
                        .wins_through(point_of(end), mover)
                        .count()
                        > 0)
                );
            }
        }
    }
}
