//! Plays a list of moves, and holds it to its own numbers and labels.

use super::{
    characters::is_separator,
    tokens::{Token, tokens},
};
use crate::{Game, MoveFault, Player, Refusal, TextError};

pub fn play(mut game: Game, list: &str) -> Result<Game, TextError> {
    let list = without_result(list);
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

/// Drops a closing `1-0`, `0:1` or `½-½`. A game may be resigned, so any result can follow any moves.
fn without_result(list: &str) -> &str {
    const LONGEST: usize = "1/2 - 1/2".len();
    let is_result = |text: &str| {
        let is_score = |score: &str| ["0", "1", "½", "1/2", "0.5", "0,5"].contains(&score.trim());
        text.split_once(['-', ':']).is_some_and(|(x, o)| is_score(x) && is_score(o))
    };
    let trimmed = list.trim_end_matches(is_separator);
    (trimmed.len().saturating_sub(LONGEST)..trimmed.len())
        .filter_map(|start| trimmed.split_at_checked(start))
        .find(|(moves, end)| (moves.is_empty() || moves.ends_with(is_separator)) && is_result(end))
        .map_or(list, |(moves, _)| moves)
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
