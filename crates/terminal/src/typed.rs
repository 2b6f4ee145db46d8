//! Moves as a player types them.

use crate::screen::has_key_guide;
use noughts_rules::{KeyOrder, Keypad, Point, Position};

/// What the prompt asks for.
pub fn wanted(position: &Position) -> &'static str {
    match position.keypad() {
        Some(Keypad::Columns) => "a column's letter",
        _ if has_key_guide(position) => "a number from 1 to 9",
        _ => "a cell such as b2",
    }
}

pub fn read_move(answer: &str, position: &Position, keys: KeyOrder) -> Result<Point, &'static str> {
    let answer = answer.replace(' ', "");
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let is_number = is_digits(answer.strip_prefix('-').unwrap_or(&answer));
    let is_cell = answer.strip_prefix(|c: char| c.is_ascii_alphabetic()).is_some_and(is_digits);
    match (has_key_guide(position), is_number) {
        _ if answer.is_empty() => Err("Type a move, or quit to leave."),
        _ if is_cell => answer.parse().map_err(|_| "That is out of range: there is no such row."),
        _ if position.keypad() == Some(Keypad::Columns) => {
            read_column(&answer, position).ok_or("That is not one of the columns.")
        }
        (true, true) => answer
            .parse()
            .ok()
            .and_then(|digit| position.cell_of_digit(keys, digit))
            .ok_or("That number is out of range: the squares are 1 to 9."),
        (true, false) => {
            Err("That is not a number. The guide beside the board shows each square's.")
        }
        (false, true) => Err("A number alone names no cell here: put the column's letter first."),
        (false, false) => Err("That is not a cell: type a column's letter, then a row's number."),
    }
}

fn read_column(answer: &str, position: &Position) -> Option<Point> {
    let mut bottom_row = position.ruleset().points().take(position.ruleset().width());
    let is_named = |cell: &Point| {
        answer.parse() == Ok(cell.letter()) || answer.parse() == Ok(cell.column() + 1)
    };
    bottom_row.find(is_named).map(|cell| position.target(cell))
}
