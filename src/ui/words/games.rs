//! What each game is called, and how it is played.

use super::{t, text};
use crate::ui::games::GameCard;
use noughts::{Rule, Ruleset};

pub fn name(ruleset: Ruleset) -> String {
    match GameCard::of(ruleset) {
        Some(card) => text(&format!("game-{}", card.key), &[]),
        None => t!("board-size", width = ruleset.width(), height = ruleset.height()),
    }
}

pub fn tagline(ruleset: Ruleset) -> String {
    t!("in-a-row", length = ruleset.length())
}

pub fn goal(ruleset: Ruleset) -> String {
    match ruleset.rule() {
        Rule::Free => t!("goal-free", length = ruleset.length()),
        Rule::Exact => t!("goal-exact", length = ruleset.length()),
    }
}

pub fn rules(ruleset: Ruleset, stones: bool) -> String {
    let pieces = if stones { "stones" } else { "marks" };
    match ruleset.rule() {
        Rule::Free => t!("rules-free", pieces = pieces, length = ruleset.length()),
        Rule::Exact => t!("rules-exact", pieces = pieces, length = ruleset.length()),
    }
}
