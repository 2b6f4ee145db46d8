//! What each game is called, and how it is played.

use super::{t, text};
use crate::ui::games::{GameCard, finished_example};
use noughts_rules::{Ruleset, Variant};
use noughts_state::Settings;

pub fn name(ruleset: Ruleset) -> String {
    let size = t!("board-size", width = ruleset.width(), height = ruleset.height());
    match (GameCard::of(ruleset), ruleset.line_rule()) {
        (Some(card), _) => text(&format!("game-{}", card.key), &[]),
        (None, Some(_)) if ruleset.is_gomoku() => name(Ruleset::GOMOKU),
        (None, Some(_)) => size,
        (None, None) if ruleset.variant().boards().own() == Some(ruleset.size()) => {
            variant(ruleset.variant())
        }
        (None, None) => t!("variant-on-board", game = variant(ruleset.variant()), size = size),
    }
}

/// For a game that is not one of plain lines.
pub fn variant(variant: Variant) -> String {
    text(&format!("game-{}", variant.key()), &[])
}

pub fn tagline(ruleset: Ruleset) -> String {
    match ruleset.line_rule() {
        Some(_) => t!("in-a-row", length = ruleset.length()),
        None => about("tagline", ruleset, false),
    }
}

/// The rules that five in a row can be played by, each with its name.
pub fn gomoku_rules() -> Vec<(Variant, String)> {
    let rules = Variant::ALL.iter().copied().filter(|rule| rule.can_be_set_up());
    rules.map(|rule| (rule, gomoku_rule(rule))).collect()
}

fn gomoku_rule(rule: Variant) -> String {
    match rule {
        Variant::Free => t!("freestyle"),
        Variant::Exact => t!("exactly-five"),
        _ => variant(rule),
    }
}

/// It names the rule and the opening, once they have been changed.
pub fn gomoku_tagline(settings: Settings) -> String {
    match (settings.gomoku, settings.swap2) {
        (Variant::Free, false) => tagline(settings.gomoku()),
        (rule, false) => gomoku_rule(rule),
        (rule, true) => t!("with-swap2", rule = gomoku_rule(rule)),
    }
}

pub fn goal(ruleset: Ruleset) -> String {
    about("goal", ruleset, false)
}

pub fn rules(ruleset: Ruleset, stones: bool) -> String {
    about("rules", ruleset, stones)
}

pub fn is_lost_by_a_line(ruleset: Ruleset) -> bool {
    finished_example(ruleset).is_lost_by_line()
}

/// The catalogue has one sentence on each topic for each game.
fn about(topic: &str, ruleset: Ruleset, stones: bool) -> String {
    let pieces = if stones { "stones" } else { "marks" };
    let values = [("length", ruleset.length().into()), ("pieces", pieces.into())];
    text(&format!("{topic}-{}", ruleset.variant().key()), &values)
}
