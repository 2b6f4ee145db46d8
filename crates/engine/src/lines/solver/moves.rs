//! Which moves the solver must try, and in what order. No rule here drops the only good move.

use super::{
    bounds::weight,
    game::{Line, Lines, Mask, finishers},
};
use crate::bits::bits;
use noughts_rules::Rule;

/// The lines that are two marks short: their cells, and what stops every fork that they allow.
pub struct Forks {
    pub threats: Mask,
    /// `None` when no mark makes two threats at once.
    pub defences: Option<Mask>,
}

#[inline]
pub fn forks(lines: &[Line]) -> Forks {
    let short = || lines.iter().map(|line| line.needs).filter(|needs| needs.count_ones() == 2);
    let (threats, shared) =
        short().fold((0, 0), |(seen, shared), needs| (seen | needs, shared | (seen & needs)));
    // For each cell that makes a threat on several lines, these are the cells of those lines.
    let stars = bits(shared).map(|cell| {
        short().filter(|needs| needs >> cell & 1 != 0).fold(0, |all, needs| all | needs)
    });
    Forks { threats, defences: stars.filter(|star| star.count_ones() > 2).reduce(|a, b| a & b) }
}

pub struct Choices {
    pub cells: Mask,
    /// The cells that dominate a skipped one. A zone must hold them.
    pub dominating: Mask,
    /// Whether the waiter's threats narrowed the choice.
    pub forced: bool,
    merit: [u32; 64],
}

impl Choices {
    pub fn new(lines: &Lines, rule: Rule, attacking: bool) -> Self {
        let mut choices =
            Self { cells: finishers(&lines.waiter), dominating: 0, forced: true, merit: [0; 64] };
        if choices.cells != 0 {
            choices.cells &= choices.cells.wrapping_neg();
            return choices;
        }
        // For each cell, the cells that lie on every line through it.
        let mut dominators = [Mask::MAX; 64];
        let mut relevant = 0;
        // A defender's own threats hold a draw as often as blocks do; an attacker cares more to
        // build.
        for (lines, scale) in [(&lines.mover, 1 + u32::from(attacking)), (&lines.waiter, 1)] {
            for line in lines {
                relevant |= line.needs | line.spoilers;
                for cell in bits(line.needs) {
                    choices.merit[cell] += scale * weight(line);
                    dominators[cell] &= line.needs;
                }
            }
        }
        choices.cells = relevant;
        if rule == Rule::Exact {
            // A mark can harm its owner, so waiting in an idle cell is a move too.
            let idle = lines.free & !relevant;
            choices.cells |= idle & idle.wrapping_neg();
        } else {
            // A cell is no better than one that lies on all of its lines.
            for cell in bits(relevant) {
                let rivals = dominators[cell] & choices.cells & !(1 << cell);
                if rivals != 0 {
                    choices.cells &= !(1 << cell);
                    choices.dominating |= rivals & rivals.wrapping_neg();
                }
            }
        }
        match forks(&lines.waiter).defences.filter(|_| !attacking) {
            Some(defences) => choices.cells &= defences | forks(&lines.mover).threats,
            None => choices.forced = false,
        }
        choices
    }

    pub fn take_best(&mut self) -> Option<usize> {
        let cell = bits(self.cells).max_by_key(|&cell| self.merit[cell])?;
        self.cells &= !(1 << cell);
        Some(cell)
    }
}
