//! Drawing in the terminal.

use noughts_rules::{Game, KeyOrder, Keypad, Line, Outcome, Player, Point, Position};
use std::io::{self, IsTerminal};

pub const TITLE: &str = r"
 _   _                   _     _
| \ | | ___  _   _  __ _| |__ | |_ ___
|  \| |/ _ \| | | |/ _` | '_ \| __/ __|
| |\  | (_) | |_| | (_| | | | | |_\__ \
|_| \_|\___/ \__,_|\__, |_| |_|\__|___/
                   |___/";

/// Whether the digits are drawn beside the board, and so name its moves.
pub fn has_key_guide(position: &Position) -> bool {
    position.ruleset().is_three_by_three() && position.keypad() != Some(Keypad::Columns)
}

pub struct Screen {
    terminal: bool,
    colour: bool,
}

impl Screen {
    pub fn detect() -> Self {
        let terminal = io::stdout().is_terminal()
            && std::env::var_os("TERM").is_none_or(|name| name != "dumb");
        Self {
            terminal,
            colour: terminal && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()),
        }
    }

    pub fn clear(&self) -> &'static str {
        if self.terminal { "\x1b[2J\x1b[H" } else { "" }
    }

    pub fn mark(&self, player: Player) -> String {
        self.paint(player, &player.to_string(), false)
    }

    fn paint(&self, player: Player, text: &str, highlighted: bool) -> String {
        if !self.colour {
            return text.into();
        }
        let colour = if player == Player::X { 31 } else { 36 };
        format!("\x1b[1;{colour}{}m{text}\x1b[0m", if highlighted { ";7" } else { "" })
    }

    /// The board, with the key guide beside it on 3×3, and with coordinates otherwise.
    pub fn board(&self, game: &Game, keys: KeyOrder) -> String {
        let (position, ruleset) = (game.position(), game.ruleset());
        let has_small_boards = !position.small_boards().is_empty();
        let starts_board = |index: usize| has_small_boards && index > 0 && index.is_multiple_of(3);
        let row = |row: usize, separator: &str, show: &dyn Fn(Point) -> String| {
            let cell = |column: usize| {
                let wall = if starts_board(column) { "| " } else { "" };
                format!("{wall}{}", show(Point::new(column as u8, row as u8)))
            };
            (0..ruleset.width()).map(cell).collect::<Vec<_>>().join(separator)
        };
        let rows = (0..ruleset.height()).rev();
        if has_key_guide(position) {
            let line = |index| {
                let guide = row(index, " | ", &|point| keys.digit(point).to_string());
                let marks = row(index, " | ", &|point| self.cell(game, point, " "));
                format!("  {marks}       {guide}\n")
            };
            return rows.map(line).collect::<Vec<_>>().join(" ---+---+---     ---+---+---\n");
        }
        let line = |index: usize| {
            let floor = if starts_board(index) { "    ------+-------+------\n" } else { "" };
            let marks = row(index, " ", &|point| self.cell(game, point, "."));
            format!(" {:>2} {marks}\n{floor}", index + 1)
        };
        let letters = row(0, " ", &|point| point.letter().into()).replace('|', " ");
        format!("{}    {letters}\n", rows.map(line).collect::<String>())
    }

    /// A mark that goes next is in small print, and a small board that is won shows only its winner.
    fn cell(&self, game: &Game, point: Point, empty: &str) -> String {
        let position = game.position();
        let is_winning =
            game.winning_lines().into_iter().flat_map(Line::points).any(|on| on == point);
        let highlighted = is_winning || game.moves().last() == Some(&point);
        let small_board = position.small_boards().into_iter().find(|board| board.contains(point));
        let owner = match small_board.and_then(|board| board.outcome) {
            Some(Outcome::Won(winner)) => Some(winner),
            _ => position.mark(point),
        };
        match owner {
            Some(side) if position.leaving(0) == Some(point) => self.paint(side, side.key(), false),
            Some(side) => self.paint(side, &side.to_string(), highlighted),
            None => empty.into(),
        }
    }
}
