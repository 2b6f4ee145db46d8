//! Ways to show, without search, that a defender can block every one of the attacker's lines.

use super::game::{Line, Mask};
use crate::bits::bits;

/// A line that is already complete weighs this much, and each mark it needs halves that.
pub const WHOLE: u32 = 1 << 8;

#[inline]
pub fn weight(line: &Line) -> u32 {
    WHOLE >> line.needs.count_ones()
}

/// Erdős and Selfridge: a defender who always takes the heaviest cell keeps the total weight from
/// rising. So a total below `WHOLE` on the defender's turn means that no line is ever completed.
#[inline]
pub fn potential(lines: &[Line]) -> u32 {
    lines.iter().map(weight).sum()
}

/// Looks for separate pairs of cells, such that every line holds a whole pair. The defender then
/// answers each mark with its partner. Returns the paired cells. Greedy, so it may miss a pairing.
pub fn pairing(lines: &[Line]) -> Option<Mask> {
    if lines.len() > 64 {
        return None;
    }
    // For each cell, the set of lines through it.
    let mut through = [0u64; 64];
    for (index, line) in lines.iter().enumerate() {
        bits(line.needs).for_each(|cell| through[cell] |= 1 << index);
    }
    let mut open = u64::MAX.checked_shr(64 - lines.len() as u32).unwrap_or(0);
    let mut paired: Mask = 0;
    while open != 0 {
        // Lines by how many unpaired cells they have: two, three, or more.
        let mut tight = [0u64; 3];
        for index in bits(open) {
            let room = (lines[index].needs & !paired).count_ones().checked_sub(2)?;
            tight[room.min(2) as usize] |= 1 << index;
        }
        let tightest = tight.into_iter().find(|&set| set != 0)?.trailing_zeros();
        let cells = lines[tightest as usize].needs & !paired;
        let mut best = (i32::MIN, 0, 0);
        for a in bits(cells) {
            for b in bits(cells & (Mask::MAX << a << 1)) {
                let (served, crowded) =
                    (through[a] & through[b] & open, (through[a] ^ through[b]) & open);
                let count = |set: u64| set.count_ones() as i32;
                let merit = 4 * count(served)
                    - count(crowded)
                    - count(crowded & tight[1])
                    - 100 * count(crowded & tight[0]);
                best = best.max((merit, a, b));
            }
        }
        let (_, a, b) = best;
        paired |= 1 << a | 1 << b;
        open &= !(through[a] & through[b]);
    }
    Some(paired)
}
