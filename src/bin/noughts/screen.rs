//! Drawing in the terminal.

use noughts::{Game, Line, Player, Point, rules::KeyOrder};
use std::io::{self, IsTerminal};

pub const TITLE: &str = r"
 _   _                   _     _
| \ | | ___  _   _  __ _| |__ | |_ ___
|  \| |/ _ \| | | |/ _` | '_ \| __/ __|
| |\  | (_) | |_| | (_| | | | | |_\__ \
|_| \_|\___/ \__,_|\__, |_| |_|\__|___/
                   |___/";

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
        self.paint(player, false)
    }

    fn paint(&self, player: Player, highlighted: bool) -> String {
        if !self.colour {
            return player.to_string();
        }
        let colour = if player == Player::X { 31 } else { 36 };
        format!("\x1b[1;{colour}{}m{player}\x1b[0m", if highlighted { ";7" } else { "" })
    }

    /// The board, with the key guide beside it on 3×3, and with coordinates otherwise.
    pub fn board(&self, game: &Game, keys: KeyOrder) -> String {
        let ruleset = game.ruleset();
        let winning: Vec<Point> = game.winning_lines().into_iter().flat_map(Line::points).collect();
        let row = |row: usize, separator: &str, show: &dyn Fn(Point) -> String| {
            (0..ruleset.width())
                .map(|column| show(Point::new(column as u8, row as u8)))
                .collect::<Vec<_>>()
                .join(separator)
        };
        let mark = |point: Point, empty: &str| {
            let highlighted = winning.contains(&point) || game.moves().last() == Some(&point);
            game.position()
                .mark(point)
                .map_or(empty.into(), |player| self.paint(player, highlighted))
        };
        let rows = (0..ruleset.height()).rev();
        if ruleset.is_three_by_three() {
            let line = |index| {
                let guide = row(index, " | ", &|point| keys.digit(point).to_string());
                format!("  {}       {guide}\n", row(index, " | ", &|point| mark(point, " ")))
            };
            return rows.map(line).collect::<Vec<_>>().join(" ---+---+---     ---+---+---\n");
        }
        let lines: String = rows
            .map(|index| {
                format!(" {:>2} {}\n", index + 1, row(index, " ", &|point| mark(point, ".")))
            })
            .collect();
        format!("{lines}    {}\n", row(0, " ", &|point| point.letter().into()))
    }
}
