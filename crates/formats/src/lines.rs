//! A file of game text or links: one game, or one a line.

use super::FileError;
use noughts_rules::{
    EarlyEnd, Game, GameTree, MoveFault, Notes, Refusal, Ruleset,
    text::{Link, address::calculator_moves, characters::tidy, keys::GAME_KEYS, tokens::is_size},
};

pub fn read(text: &str) -> Result<Vec<GameTree>, FileError> {
    let is_binary = text.contains(|c: char| c.is_ascii_control() && !c.is_whitespace());
    if is_binary || !text.contains(char::is_alphabetic) {
        return Err(FileError::Unknown);
    }
    let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    if !repeats_a_key(&lines) {
        return match read_game(text) {
            Err(refusal) if is_no_game(text, &refusal) => Err(FileError::Unknown),
            read => Ok(vec![read?]),
        };
    }
    let read_line = |(index, line): (usize, &&str)| {
        read_game(line).map_err(|refusal| FileError::from(refusal).in_game(index, lines.len()))
    };
    lines.iter().enumerate().map(read_line).collect()
}

fn read_game(text: &str) -> Result<GameTree, Refusal> {
    let game = text.parse::<Game>().map_err(|cause| cause.refusal().clone())?;
    let early_end = Link::read(text, Ruleset::CLASSIC).ok().and_then(|link| link.early_end);
    let mut notes = Notes::default();
    if let Some(outcome) = early_end.map(EarlyEnd::outcome).or(game.position().outcome()) {
        notes.set_result(outcome, early_end);
    }
    Ok(GameTree::of(&game, notes))
}

/// One game may run over several lines, but then no two of them give the same key.
fn repeats_a_key(lines: &[&str]) -> bool {
    let lines: Vec<String> = lines.iter().map(|line| tidy(line)).collect();
    GAME_KEYS.iter().any(|&key| {
        let signed = format!("{key}=");
        let gives_key = |line: &&String| {
            line.contains(&signed)
                || (key == "board" && is_size(line))
                || (["board", "moves"].contains(&key) && calculator_moves(line).is_some())
        };
        lines.iter().filter(gives_key).count() > 1
    })
}

/// Whether the text fails from its first word on, as prose does.
fn is_no_game(text: &str, refusal: &Refusal) -> bool {
    match refusal {
        Refusal::NoGame => true,
        Refusal::TooLong | Refusal::Move { number: 1, fault: MoveFault::NotACell, .. } => {
            !text.contains("moves=")
        }
        _ => false,
    }
}
