//! Writes SGF that reads back as the same trees.

use super::{LENGTH, values::escape};
use crate::record::{from_top, usual_length};
use noughts_rules::{ByPlayer, Game, GameTree, Node, Player, Point};

const COLOURS: ByPlayer<char> = ByPlayer { x: 'B', o: 'W' };
const MOVES_A_LINE: usize = 10;

pub fn write_sgf(games: &[GameTree]) -> String {
    let mut text = String::new();
    for tree in games {
        text += &header(tree);
        write_node(&mut text, &tree.start, &tree.root, 0);
        text += ")\n";
    }
    text
}

fn header(GameTree { start, names, .. }: &GameTree) -> String {
    let (ruleset, setup) = (start.ruleset(), start.setup());
    let (width, height, variant) = (ruleset.width(), ruleset.height(), ruleset.variant());
    let sides = if width == height { width.to_string() } else { format!("{width}:{height}") };
    let mut text = format!("(;FF[4]GM[4]CA[UTF-8]SZ[{sides}]RU[{}]", variant.key());
    if ruleset.length() != usual_length(Some(variant), width, height) {
        text += &format!("{LENGTH}[{}]", ruleset.length());
    }
    for side in Player::BOTH.into_iter().filter(|&side| !names[side].is_empty()) {
        text += &format!("P{}[{}]", COLOURS[side], escape(&names[side]));
    }
    for side in Player::BOTH.into_iter().filter(|&side| !setup.marks[side].is_empty()) {
        text.extend(['A', COLOURS[side]]);
        text.extend(setup.marks[side].iter().map(|&point| point_value(start, point)));
    }
    if !setup.is_default() {
        text += &format!("PL[{}]", COLOURS[setup.turn]);
    }
    text
}

fn write_node(text: &mut String, start: &Game, node: &Node, played: usize) {
    if !node.comment.is_empty() {
        *text += &format!("C[{}]", escape(&node.comment));
    }
    let branches = node.next.len() > 1;
    for (point, next) in &node.next {
        if branches {
            *text += "\n(";
        } else if played.is_multiple_of(MOVES_A_LINE) {
            text.push('\n');
        }
        text.extend([';', COLOURS[start.side_after(played)]]);
        *text += &point_value(start, *point);
        write_node(text, start, next, played + 1);
        if branches {
            text.push(')');
        }
    }
}

fn point_value(start: &Game, point: Point) -> String {
    // Flipping the rows is its own inverse.
    let row = from_top(point.column(), point.row(), start.ruleset().height()).row();
    format!("[{}{}]", point.letter(), char::from(b'a' + row))
}
