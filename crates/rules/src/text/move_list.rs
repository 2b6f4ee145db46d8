//! Plays a list of moves, and holds it to its own numbers and labels.

use super::{
    characters::is_separator,
    tokens::{Token, tokens},
};
use crate::{Game, MoveFault, Outcome, Player, Point, Refusal, TextError, Variant};

/// `list` has no closing result.
pub fn play(mut game: Game, list: &str) -> Result<Game, TextError> {
    if is_by_columns(&game, list) {
        return drop_in_columns(game, list);
    }
    let numbers = tokens(list).filter(|token| matches!(token, Token::Number { .. }));
    let mut numbering = Numbering { several: numbers.count() > 1, ..Numbering::default() };
    let mut side = None;
    let (mut in_brackets, mut began_in_brackets) = (false, None);
    for token in tokens(list) {
        let played = game.moves().len();
        match token {
            Token::Number { digits, punctuation } => {
                numbering.read(digits, punctuation, played)?;
                side = None;
            }
            Token::Side(player) => side = Some(player),
            Token::OpeningBracket => in_brackets = true,
            Token::ClosingBracket => in_brackets = false,
            // Among plain moves, one in brackets is a remark or a move that was not played.
            Token::Word(word) if !*began_in_brackets.get_or_insert(in_brackets) && in_brackets => {
                return Err(numbering.refuse(played, &format!("({word})"), MoveFault::NotACell));
            }
            Token::Word(word) => play_word(&mut game, word, side)
                .map_err(|fault| numbering.refuse(played, word, fault))?,
        }
    }
    numbering.finish(game.moves().len())?;
    Ok(game)
}

fn play_word(game: &mut Game, word: &str, side: Option<Player>) -> Result<(), MoveFault> {
    let point = word.parse().map_err(|_| MoveFault::NotACell)?;
    match side {
        Some(side) if side != game.position().to_play() => Err(MoveFault::OutOfTurn(side)),
        _ => game.play(point).map_err(MoveFault::Illegal),
    }
}

/// Gravity's players write a game as the numbers of its columns: `4453`.
fn is_by_columns(game: &Game, list: &str) -> bool {
    game.ruleset().variant() == Variant::Gravity
        && game.ruleset().width() <= 9
        && list
            .trim_start_matches(is_separator)
            .chars()
            .all(|c| c.is_ascii_digit() || " ,".contains(c))
}

fn drop_in_columns(mut game: Game, list: &str) -> Result<Game, TextError> {
    for (played, digit) in list.bytes().filter(u8::is_ascii_digit).enumerate() {
        let foot = digit.checked_sub(b'1').map(|column| Point::new(column, 0));
        let foot = foot.filter(|&foot| game.ruleset().index(foot).is_some());
        let dropped = foot
            .ok_or(MoveFault::NotACell)
            .and_then(|foot| game.play(game.position().target(foot)).map_err(MoveFault::Illegal));
        let word = char::from(digit).to_string();
        dropped.map_err(|fault| Numbering::default().refuse(played, &word, fault))?;
    }
    Ok(game)
}

/// Parts the moves from a closing `1-0`, `0:1` or `½-½`, which may follow any of them.
pub fn split_result(list: &str) -> (&str, Option<Outcome>) {
    const LONGEST: usize = "1/2 - 1/2".len();
    let half_points = |score: &str| match score.trim() {
        "0" => Some(0),
        "½" | "1/2" | "0.5" | "0,5" => Some(1),
        "1" => Some(2),
        _ => None,
    };
    let trimmed = list.trim_end_matches(is_separator);
    let split_at = |start: usize| {
        let (moves, end) = trimmed.split_at_checked(start)?;
        let (x, o) = end
            .split_once(['-', ':'])
            .filter(|_| moves.is_empty() || moves.ends_with(is_separator))?;
        let outcome = match (half_points(x)?, half_points(o)?) {
            (2, 0) => Some(Outcome::Won(Player::X)),
            (0, 2) => Some(Outcome::Won(Player::O)),
            (1, 1) => Some(Outcome::Draw),
            _ => None,
        };
        Some((moves, outcome))
    };
    (trimmed.len().saturating_sub(LONGEST)..trimmed.len())
        .find_map(split_at)
        .unwrap_or((list, None))
}

/// Lists are numbered by pairs (`1. b2 a1 2. c3`) or by single moves (`1. b2 2. a1 3. c3`).
/// One of the two must fit throughout, or a move is missing and the sides would be swapped.
#[derive(Default)]
struct Numbering {
    /// The latest number, and how many moves came before it.
    latest: Option<(usize, usize)>,
    /// A lone number does not show how the list counts, so messages leave it aside.
    several: bool,
    not_by_pairs: bool,
    not_by_singles: bool,
}

impl Numbering {
    fn read(&mut self, digits: &str, punctuation: &str, played: usize) -> Result<(), TextError> {
        // With no numbers so far, a bare one is more likely a cell that has lost its letter.
        if self.latest.is_none() && played > 0 && !punctuation.starts_with(['.', ')', ':']) {
            return Err(self.refuse(played, digits, MoveFault::NotACell));
        }
        let number = digits.parse().unwrap_or(usize::MAX);
        let (last_number, last_played) = self.latest.unwrap_or((0, 0));
        // `1... a1` is the second move of its pair.
        let has_ellipsis = punctuation.matches('.').count() > 1;
        let second_of_pair = has_ellipsis || (number == last_number && played > last_played);
        self.not_by_pairs |= number != played / 2 + 1 || second_of_pair != (played % 2 == 1);
        self.not_by_singles |=
            number != played + 1 || number != last_number + 1 || (has_ellipsis && played == 0);
        if self.not_by_pairs && self.not_by_singles {
            return Err(Refusal::WrongNumber(digits.into()).into());
        }
        self.latest = Some((number, played));
        Ok(())
    }

    /// `1. b2 2. a1 c3` turns out to be in pairs after all, with one move missing.
    fn finish(&self, played: usize) -> Result<(), TextError> {
        match self.latest {
            Some((number, before)) if self.not_by_pairs && played > before + 1 => {
                Err(Refusal::WrongNumber(number.to_string().as_str().into()).into())
            }
            _ => Ok(()),
        }
    }

    /// Refuses the word that follows `played` moves, under the number that the list gives it.
    fn refuse(&self, played: usize, word: &str, fault: MoveFault) -> TextError {
        let written = self.latest.filter(|_| self.several);
        Refusal::Move {
            number: written.map_or(played + 1, |(number, _)| number),
            numbered: written.is_some(),
            word: word.into(),
            fault,
        }
        .into()
    }
}
