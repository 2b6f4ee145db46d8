//! The position as the search sees it: every free cell's patterns, kept up to date move by move.

use super::{
    LinePosition,
    cells::{CELLS, Cell, CellSet, STRIDE, bits, cell_of, fingerprint, mark_bits, mark_key},
    patterns::{Pattern, Patterns},
    worth::{ESTIMATE_SCALE, Shape, Threat, Worth, Worths, renju_worths, worths},
};
use crate::rules::{ByPlayer, DIRECTIONS, Player, Position, Variant};

const STEPS: [isize; 4] = [1, STRIDE as isize, STRIDE as isize + 1, 1 - STRIDE as isize];

/// Totals over the free cells. Undo copies them back whole.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Totals {
    hash: u64,
    /// The evaluation, were it X's turn and were it O's.
    estimates: ByPlayer<i32>,
    threats: ByPlayer<[u16; 8]>,
    /// Where each player makes a four or better, even if that move is forbidden.
    fours: ByPlayer<CellSet>,
    free: CellSet,
    /// Within two steps of a mark.
    near: CellSet,
}

/// What `undo` needs.
struct Step {
    cell: Cell,
    totals: Totals,
    trail_length: usize,
}

pub struct Board {
    patterns: &'static Patterns,
    worths: ByPlayer<&'static Worths>,
    is_renju: bool,
    neighbours: Vec<CellSet>,
    /// By direction, then by line. See `patterns` for the encoding.
    lines: [[u64; 64]; 4],
    /// Zero in a marked cell, as in one that is dead for both players.
    shapes: [ByPlayer<Shape>; CELLS],
    totals: Totals,
    to_play: Player,
    steps: Vec<Step>,
    /// Shapes that moves have overwritten.
    trail: Vec<(u16, ByPlayer<Shape>)>,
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
    pub fn new(position: LinePosition) -> Self {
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
        let mut board = Self {
            patterns: Patterns::of(ruleset),
            worths: ByPlayer { x: if is_renju { renju_worths() } else { worths() }, o: worths() },
            is_renju,
            neighbours: vec![CellSet::default(); STRIDE * ruleset.height()],
            lines: [[u64::MAX; 64]; 4],
            shapes: [ByPlayer::default(); CELLS],
            totals: Totals { hash: fingerprint(position), ..Totals::default() },
            to_play: position.to_play(),
            steps: Vec::new(),
            trail: Vec::new(),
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
        let mut estimates = ByPlayer::default();
        for cell in board.free().iter() {
            let mut shapes = ByPlayer::default();
            for (direction, (line, place)) in places(cell).into_iter().enumerate() {
                shapes = with_patterns(
                    shapes,
                    direction,
                    board.patterns.at(board.lines[direction][line], place),
                );
            }
            board.reshape(cell, shapes, &mut estimates);
        }
        board.totals.estimates = estimates;
        board
    }

    pub fn to_play(&self) -> Player {
        self.to_play
    }

    pub fn is_renju(&self) -> bool {
        self.is_renju
    }

    /// A cell's two bits. See `patterns`.
    pub fn bits_at(&self, column: usize, row: usize) -> u64 {
        self.lines[0][row] >> (2 * column) & 3
    }

    pub fn hash(&self) -> u64 {
        self.totals.hash
    }

    /// The static evaluation, for the side to move.
    pub fn estimate(&self) -> i32 {
        self.totals.estimates[self.to_play] / ESTIMATE_SCALE
    }

    pub fn free(&self) -> CellSet {
        self.totals.free
    }

    pub fn near(&self) -> CellSet {
        self.totals.near & self.totals.free
    }

    /// The cells within two steps of this one, along its four lines.
    pub fn neighbours(&self, cell: Cell) -> CellSet {
        self.neighbours[cell]
    }

    pub fn fours(&self, player: Player) -> CellSet {
        self.totals.fours[player]
    }

    /// How many free cells would give `player` exactly this threat, which must not be `None`.
    pub fn tally(&self, player: Player, threat: Threat) -> u16 {
        self.totals.threats[player][threat as usize]
    }

    pub fn shape(&self, cell: Cell, player: Player) -> Shape {
        self.shapes[cell % CELLS][player]
    }

    pub fn worth(&self, cell: Cell, player: Player) -> Worth {
        self.worths[player][usize::from(self.shape(cell, player))]
    }

    /// The cells that would complete a five for `player` after a mark in `cell`.
    pub fn finishers(&self, cell: Cell, player: Player) -> impl Iterator<Item = Cell> {
        places(cell).into_iter().enumerate().flat_map(move |(direction, (line, place))| {
            let distances = self.patterns.finishers(self.lines[direction][line], place, player);
            distances.map(move |distance| cell.wrapping_add_signed(distance * STEPS[direction]))
        })
    }

    /// Marks a free cell for the side to move. The caller sees a win coming, and does not play it.
    pub fn play(&mut self, cell: Cell) {
        self.steps.push(Step { cell, totals: self.totals, trail_length: self.trail.len() });
        self.toggle(cell, mark_bits(self.to_play));
        let mut estimates = self.totals.estimates;
        self.reshape(cell, ByPlayer::default(), &mut estimates);
        self.totals.free.set(cell, false);
        self.totals.near = self.totals.near | self.neighbours[cell];
        self.totals.hash ^= mark_key(cell, self.to_play);
        self.to_play = self.to_play.other();

        let reach = self.patterns.reach;
        let low_bits = 0x5555_5555_5555_5555 & ((1 << (4 * reach + 2)) - 1);
        for (direction, (line, place)) in places(cell).into_iter().enumerate() {
            let line = self.lines[direction][line];
            let start = (place + 32 - reach) % 32;
            let window = line.rotate_right(2 * start as u32);
            for bit in bits(!(window | window >> 1) & low_bits) {
                let other = cell
                    .wrapping_add_signed((bit as isize / 2 - reach as isize) * STEPS[direction])
                    % CELLS;
                let patterns = self.patterns.at(line, start + bit / 2);
                self.reshape(
                    other,
                    with_patterns(self.shapes[other], direction, patterns),
                    &mut estimates,
                );
            }
        }
        self.totals.estimates = estimates;
    }

    pub fn undo(&mut self) {
        let Some(&Step { cell, ref totals, trail_length }) = self.steps.last() else { return };
        self.totals = *totals;
        self.steps.truncate(self.steps.len() - 1);
        self.to_play = self.to_play.other();
        self.toggle(cell, mark_bits(self.to_play));
        for &(cell, shapes) in &self.trail[trail_length..] {
            self.shapes[usize::from(cell) % CELLS] = shapes;
        }
        self.trail.truncate(trail_length);
    }

    /// Hands the turn over without a mark. A second call hands it back.
    pub fn pass(&mut self) {
        self.to_play = self.to_play.other();
        self.totals.hash = !self.totals.hash;
    }

    #[inline]
    fn toggle(&mut self, cell: Cell, value: u64) {
        for (direction, (line, place)) in places(cell).into_iter().enumerate() {
            self.lines[direction][line] ^= value << (2 * place);
        }
    }

    /// Gives a cell new shapes. The estimates are passed apart so that they can stay in registers.
    #[inline(always)]
    fn reshape(&mut self, cell: Cell, new: ByPlayer<Shape>, estimates: &mut ByPlayer<i32>) {
        let old = std::mem::replace(&mut self.shapes[cell % CELLS], new);
        self.trail.push((cell as u16, old));
        for player in Player::BOTH {
            let worths = self.worths[player];
            let (was, is) = (&worths[usize::from(old[player])], &worths[usize::from(new[player])]);
            estimates[player] += i32::from(is.moving) - i32::from(was.moving);
            estimates[player.other()] -= i32::from(is.waiting) - i32::from(was.waiting);
            if was.threat != is.threat {
                let tallies = &mut self.totals.threats[player];
                tallies[was.threat as usize] = tallies[was.threat as usize].wrapping_sub(1);
                tallies[is.threat as usize] = tallies[is.threat as usize].wrapping_add(1);
                self.totals.fours[player].set(cell, is.threat >= Threat::BareFour);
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
    use crate::{Game, Rule, Ruleset, engine::lines::cells::point_of};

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
                let wins = board.worth(cell, mover).threat == Threat::Five;
                let finishers: Vec<_> = board.finishers(cell, mover).collect();
                board.play(cell);
                board.undo();
                assert_eq!(board.totals, before);
                board.play(cell);
                game.play(point).unwrap();
                assert_eq!(
                    board.totals,
                    Board::new(LinePosition::new(game.position()).unwrap()).totals,
                    "{game}"
                );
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
