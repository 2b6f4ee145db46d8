//! Writes SGF that reads back as the same trees, with every property that they were read with.

use super::{LENGTH, SET_UP};
use crate::record::{USUAL_SIDE, usual_length};
use noughts_protocol::is_too_large;
use noughts_rules::{
    Game, GameTree, Node, Notes, Player, Variant,
    notes::{COLOURS, Property, write_point},
};

const MOVES_A_LINE: usize = 10;

pub fn write_sgf(games: &[GameTree]) -> String {
    let write = |is_terse: bool| {
        let mut writer = Writer { text: String::new(), is_terse };
        games.iter().for_each(|tree| writer.game(tree));
        writer.text
    };
    Some(write(false)).filter(|text| !is_too_large(text)).unwrap_or_else(|| write(true))
}

struct Writer {
    text: String,
    /// When the file would be too large to open again, line ends and optional properties are left out.
    is_terse: bool,
}

impl Writer {
    fn game(&mut self, GameTree { start, root, own_moves }: &GameTree) {
        self.text += "(;";
        self.heading(start, &root.notes);
        let mut notes = root.notes.clone();
        notes.set_text("CA", "");
        self.node(start, &notes, root, 0, Some(*own_moves));
        self.text.push(')');
        self.end_line();
    }

    /// What the game's own notes leave unsaid. The encoding comes before any text that needs it.
    fn heading(&mut self, start: &Game, notes: &Notes) {
        let (board, setup) = (start.ruleset(), start.setup());
        let (width, height, variant) = (board.width(), board.height(), board.variant());
        let sides = if width == height { width.to_string() } else { format!("{width}:{height}") };
        let is_full = !self.is_terse;
        // An SGF file that named no rule is not made to name the one that was assumed.
        let is_not_from_sgf = !["FF", "GM", "SZ"].iter().any(|name| notes.has(name));
        let is_usual = width == USUAL_SIDE && height == USUAL_SIDE;
        if is_full || notes.has("CA") {
            self.text += "CA[UTF-8]";
        }
        for (name, value, is_wanted) in [
            ("FF", "4", is_full),
            ("GM", "4", is_full || (!is_usual && !notes.has("SZ"))),
            ("SZ", &sides, is_full || !is_usual),
            ("RU", variant.key(), variant != Variant::Free || (is_full && is_not_from_sgf)),
            (
                LENGTH,
                &board.length().to_string(),
                board.length() != usual_length(Some(variant), width, height),
            ),
        ] {
            if is_wanted && !notes.has(name) {
                self.text += &format!("{name}[{value}]");
            }
        }
        if setup.is_default() || SET_UP.iter().any(|name| notes.has(name)) {
            return;
        }
        for side in Player::BOTH.into_iter().filter(|&side| !setup.marks[side].is_empty()) {
            self.text += &format!("A{}", COLOURS[side]);
            self.text.extend(
                setup.marks[side].iter().map(|&point| format!("[{}]", write_point(point, board))),
            );
        }
        self.text += &format!("PL[{}]", COLOURS[setup.turn]);
    }

    /// `own_moves` is given on the main line. Where they end, a pass or a forbidden move is the game's last.
    fn node(
        &mut self,
        start: &Game,
        notes: &Notes,
        node: &Node,
        played: usize,
        own_moves: Option<usize>,
    ) {
        let colour = COLOURS[start.side_after(played)];
        let (own, unplayed) = split_unplayed(notes, colour);
        self.text += own.as_sgf();
        let branches = node.next.len() + unplayed.len() > 1;
        let (ending, others) =
            unplayed.split_at(usize::from(own_moves == Some(played)).min(unplayed.len()));
        for line in ending {
            self.line(branches, |writer| writer.text += line.as_sgf());
        }
        for (place, (point, next)) in node.next.iter().enumerate() {
            if branches || played.is_multiple_of(MOVES_A_LINE) {
                self.end_line();
            }
            self.line(branches, |writer| {
                writer.text += &format!(";{colour}[{}]", write_point(*point, start.ruleset()));
                writer.node(start, &next.notes, next, played + 1, own_moves.filter(|_| place == 0));
            });
        }
        for line in others {
            self.line(branches, |writer| writer.text += line.as_sgf());
        }
    }

    fn line(&mut self, is_variation: bool, write: impl FnOnce(&mut Self)) {
        self.text.extend(is_variation.then_some('('));
        write(self);
        self.text.extend(is_variation.then_some(')'));
    }

    fn end_line(&mut self) {
        self.text.extend((!self.is_terse).then_some('\n'));
    }
}

/// Parts a position's own notes from its passes and forbidden moves. Each of those that `colour`
/// makes begins a line, which no move that can be played may follow.
fn split_unplayed(notes: &Notes, colour: &str) -> (Notes, Vec<Notes>) {
    let properties: Vec<Property> = notes.properties().collect();
    let (mut own, mut lines) = (Vec::new(), Vec::<Vec<Property>>::new());
    for node in properties.chunk_by(|one, next| one.node == next.node) {
        let has =
            |name: &str| node[0].node > 0 && node.iter().any(|property| property.name == name);
        if has(colour) || (lines.is_empty() && (has("B") || has("W"))) {
            lines.push(Vec::new());
        }
        lines.last_mut().unwrap_or(&mut own).extend_from_slice(node);
    }
    (Notes::of(&own), lines.iter().map(|line| Notes::of(line)).collect())
}
