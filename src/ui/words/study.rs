//! What is said beside a study.

use super::{games, names, t};
use noughts_protocol::Judgement;
use noughts_rules::{GameTree, Outcome, Point};
use noughts_state::{State, Study};

pub fn headline(state: &State) -> String {
    let (position, stones) = (state.game().position(), state.shows_stones());
    match position.outcome() {
        None => t!("side-to-play", side = names::side(position.to_play(), stones)),
        Some(Outcome::Won(winner)) => t!("side-wins", side = names::side(winner, stones)),
        Some(Outcome::Draw) => t!("draw"),
    }
}

pub fn remark(study: &Study) -> String {
    match players(&study.tree) {
        _ if study.is_in_variation() && !study.can_be_kept() => t!("study-too-large"),
        _ if study.is_in_variation() => t!("study-variation"),
        Some(players) => players,
        None => t!("study-help"),
    }
}

/// One for each game of the study.
pub fn titles(study: &Study) -> Vec<String> {
    let numbered = |(tree, number): (&GameTree, usize)| {
        t!("numbered-game", number = number, game = title(tree))
    };
    study.games().zip(1..).map(numbered).collect()
}

pub fn title(tree: &GameTree) -> String {
    players(tree).unwrap_or_else(|| games::name(tree.start.ruleset()))
}

fn players(tree: &GameTree) -> Option<String> {
    const SHOWN: usize = 24;
    let name = |name: &str| names::isolated(name.trim().chars().take(SHOWN).collect());
    let is_named = tree.names.all(|name| !name.trim().is_empty());
    is_named.then(|| t!("past-players", first = name(&tree.names.x), second = name(&tree.names.o)))
}

pub fn line(moves: &[Point]) -> String {
    moves.iter().map(Point::to_string).collect::<Vec<_>>().join(" ")
}

pub fn branch(is_own: bool) -> String {
    if is_own { t!("branch-game") } else { t!("branch-variation") }
}

/// The same in every language, as the columns' letters are.
pub fn letter(rank: usize) -> char {
    ('A'..='Z').nth(rank).unwrap_or('?')
}

pub fn worth(judgement: Judgement) -> String {
    match judgement.value {
        Some(value) => t!("worth-proved", value = value.key()),
        None => t!("worth-guessed", percent = judgement.chance),
    }
}

pub fn effort(state: &State) -> String {
    let (thinking, seconds) = (&state.thinking, state.thinking.spent_ms() / 1000);
    match state.turn() {
        None => String::new(),
        _ if thinking.is_settled() => t!("effort-proved"),
        _ if thinking.is_deepening || thinking.candidates.is_empty() => {
            t!("effort-thinking", seconds = seconds)
        }
        _ => t!("effort-guessed", seconds = seconds),
    }
}
