//! The board as one player's network sees it. It catches up with the search only when it is
//! asked, since many positions are never evaluated.

use super::{
    Network, Viewpoint,
    features::{Features, Total},
    grid::{AROUND, LINES, MIDDLE, PLACES, REACH, around, around_mut, place_of},
    windows::{self, Content, Kind, Sight, Window, content_of},
};
use crate::lines::{board::Board, cells::Cell};
use noughts_rules::Player;
use wide::i16x8;

/// What a move changed, so that it can be taken back.
#[derive(Default)]
struct Step {
    cell: Cell,
    total: Total,
    /// These are the places of the move's four lines, as they were.
    sights: [[Sight; 2 * REACH + 1]; 4],
    lent: [[i16x8; 2 * REACH + 1]; 4],
}

pub struct Accumulator {
    pub(super) network: &'static Network,
    pub(super) sights: Box<[Sight; PLACES]>,
    /// What each place lends to its spans.
    pub(super) lent: Box<[i16x8; PLACES]>,
    pub(super) summary: Features,
    total: Total,
    /// The first move's mark, and the reply's.
    marks: [Content; 2],
    /// The first `played` steps are the moves. Later ones are kept, to be written over in place.
    steps: Vec<Step>,
    played: usize,
}

impl Accumulator {
    pub fn new(board: &Board, viewer: Player) -> Self {
        let network = Network::trained(Viewpoint::of(board.variant(), viewer));
        let mut sights = Box::new([Sight::BORDER; PLACES]);
        let border = network.lend(Features::default(), Content::Border as Kind);
        let (mut lent, mut total) = (Box::new([border; PLACES]), Total::default());
        for (place, sight) in windows::sights(board, viewer) {
            let features = network.signal(sight.kinds).activated();
            sights[place] = sight;
            lent[place] = network.lend(features, content_of(sight.kinds[0]));
            total.add(features);
        }
        let mut marks = [Content::Own, Content::Other];
        if board.to_play() != viewer {
            marks.reverse();
        }
        let summary = network.summary(&total);
        Self { network, sights, lent, summary, total, marks, steps: Vec::new(), played: 0 }
    }

    /// Goes to the position that these moves make of the one that `new` saw.
    pub fn follow(&mut self, moves: &[Cell]) {
        let steps = self.steps[..self.played].iter();
        let shared = steps.zip(moves).take_while(|(step, cell)| step.cell == **cell).count();
        if shared == self.played && shared == moves.len() {
            return;
        }
        (shared..self.played).for_each(|_| self.undo());
        moves[shared..].iter().for_each(|&cell| self.play(cell));
        self.summary = self.network.summary(&self.total);
    }

    fn undo(&mut self) {
        self.played -= 1;
        let step = &self.steps[self.played];
        let place = place_of(step.cell);
        restore(&step.sights, around_mut(&mut *self.sights, place));
        restore(&step.lent, around_mut(&mut *self.lent, place));
        self.total = step.total;
    }

    /// Updates the windows first and then the features. Kept apart, each loop's reads from memory
    /// can overlap.
    fn play(&mut self, cell: Cell) {
        let (network, place, mark) = (self.network, place_of(cell), self.marks[self.played % 2]);
        if self.played == self.steps.len() {
            self.steps.push(Step::default());
        }
        let step = &mut self.steps[self.played];
        self.played += 1;
        (step.cell, step.total) = (cell, self.total);
        save(around(&*self.sights, place), &mut step.sights);
        save(around(&*self.lent, place), &mut step.lent);

        let sights = around_mut(&mut *self.sights, place);
        let mut kinds = [[0; 2 * REACH]; 4];
        for (direction, line) in LINES.iter().enumerate() {
            for (index, along) in NEIGHBOURS.into_iter().enumerate() {
                let sight = &mut sights[line[along]];
                // From there, the move lies as far the other way.
                sight.windows[direction] |= (mark as Window) << (14 - 2 * index);
                let content = content_of(sight.kinds[direction]);
                kinds[direction][index] = network.kinds.of(sight.windows[direction], content);
                sight.kinds[direction] = kinds[direction][index];
            }
        }

        let (own, lent) = (&mut sights[MIDDLE], around_mut(&mut *self.lent, place));
        let before = network.signal(own.kinds).activated();
        own.fill(mark);
        let after = network.signal(own.kinds).activated();
        lent[MIDDLE] = network.lend(after, mark as Kind);
        let mut gain = after - before;
        for (direction, line) in LINES.iter().enumerate() {
            for (kind, along) in kinds[direction].into_iter().zip(NEIGHBOURS) {
                let old_kinds = &step.sights[direction][along].kinds;
                let [old, b, c, d] = [0, 1, 2, 3].map(|turn| old_kinds[direction ^ turn]);
                let rest = network.row(b) + network.row(c) + network.row(d);
                let after = (rest + network.row(kind)).activated();
                lent[line[along]] = network.lend(after, content_of(kind));
                gain = gain + after - (rest + network.row(old)).activated();
            }
        }
        self.total.add(gain);
    }
}

/// These are the places of a line, without its middle.
const NEIGHBOURS: [usize; 2 * REACH] = [0, 1, 2, 3, 5, 6, 7, 8];

#[inline]
fn save<T: Copy>(around: &[T; AROUND], lines: &mut [[T; 2 * REACH + 1]; 4]) {
    for (saved, &place) in lines.as_flattened_mut().iter_mut().zip(LINES.as_flattened()) {
        *saved = around[place];
    }
}

#[inline]
fn restore<T: Copy>(lines: &[[T; 2 * REACH + 1]; 4], around: &mut [T; AROUND]) {
    for (&saved, &place) in lines.as_flattened().iter().zip(LINES.as_flattened()) {
        around[place] = saved;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random;
    use noughts_rules::Game;

    #[test]
    fn following_any_walk_matches_a_fresh_look_and_no_sum_overflows() {
        let mut rng = fastrand::Rng::with_seed(1);
        for text in
            ["9x9", "20x9", "15x15&rule=exact&moves=h8", "15x15&rule=renju&moves=a1o15", "20x20"]
        {
            let game: Game = format!("board={text}").parse().unwrap();
            let (mut board, mut moves) = (Board::of(game.position()).unwrap(), Vec::new());
            let mut accumulators =
                Player::BOTH.map(|viewer| (viewer, Accumulator::new(&board, viewer)));
            for _ in 0..600 {
                let free: Vec<_> = board.free().iter().collect();
                if let Some(cell) = random::pick(&free, &mut rng).filter(|_| rng.u8(..3) > 0) {
                    board.play(cell);
                    moves.push(cell);
                } else if moves.pop().is_some() {
                    board.undo();
                }
                let (viewer, followed) = &mut accumulators[rng.usize(..2)];
                followed.follow(&moves);
                let fresh = Accumulator::new(&board, *viewer);
                for (place, sight) in windows::sights(&board, *viewer) {
                    assert_eq!(followed.sights[place], sight, "{text}");
                }
                assert_eq!(followed.lent, fresh.lent, "{text}");
                assert_eq!(
                    (followed.total, followed.summary),
                    (fresh.total, fresh.summary),
                    "{text}"
                );
            }
        }
    }
}
