//! What each game is called, and how it is played.

use super::{Text, say};
use crate::{Settings, games::GameCard};
use noughts_lessons::Lesson;
use noughts_protocol::PuzzleKind;
use noughts_rules::{Ruleset, Variant};

pub fn name(ruleset: Ruleset) -> Text {
    let size = say!("board-size", width = ruleset.width(), height = ruleset.height());
    match (GameCard::of(ruleset), ruleset.line_rule()) {
        (Some(card), _) => say!(format!("game-{}", card.key)),
        (None, Some(_)) if ruleset.is_gomoku() => name(Ruleset::GOMOKU),
        (None, Some(_)) => size,
        (None, None) if ruleset.variant().boards().own() == Some(ruleset.size()) => {
            variant(ruleset.variant())
        }
        (None, None) => say!("variant-on-board", game = variant(ruleset.variant()), size = size),
    }
}

/// For a game that is not one of plain lines.
pub fn variant(variant: Variant) -> Text {
    say!(format!("game-{}", variant.key()))
}

pub fn tagline(ruleset: Ruleset) -> Text {
    match ruleset.line_rule() {
        Some(_) => say!("in-a-row", length = ruleset.length()),
        None => about("tagline", ruleset, false),
    }
}

/// The rules that five in a row can be played by, each with its name.
pub fn gomoku_rules() -> Vec<(Variant, Text)> {
    let rules = Variant::ALL.iter().copied().filter(|rule| rule.is_gomoku_rule());
    rules.map(|rule| (rule, gomoku_rule(rule))).collect()
}

pub(super) fn gomoku_rule(rule: Variant) -> Text {
    match rule {
        Variant::Free => say!("freestyle"),
        Variant::Exact => say!("exactly-five"),
        _ => variant(rule),
    }
}

/// It names the rule and the opening, once they have been changed.
pub fn gomoku_tagline(settings: Settings) -> Text {
    match (settings.gomoku, settings.swap2) {
        (Variant::Free, false) => tagline(settings.gomoku()),
        (rule, false) => gomoku_rule(rule),
        (rule, true) => say!("with-swap2", rule = gomoku_rule(rule)),
    }
}

pub fn goal(ruleset: Ruleset) -> Text {
    about("goal", ruleset, false)
}

pub fn rules(ruleset: Ruleset, stones: bool) -> Text {
    about("rules", ruleset, stones)
}

/// The catalogue has one sentence on each topic for each game.
fn about(topic: &str, ruleset: Ruleset, stones: bool) -> Text {
    let pieces = if stones { "stones" } else { "marks" };
    say!(format!("{topic}-{}", ruleset.variant().key()), length = ruleset.length(), pieces = pieces)
}

pub fn puzzle_kind(kind: PuzzleKind) -> Text {
    match kind {
        PuzzleKind::Win(moves) => say!("win-in", moves = moves),
        PuzzleKind::Fours => say!("win-by-fours"),
        PuzzleKind::Stop => say!("stop-them"),
    }
}

pub(crate) fn lesson_title(lesson: &Lesson) -> Text {
    say!(format!("lesson-{}", lesson.key))
}

pub(crate) fn lesson_idea(lesson: &Lesson) -> Text {
    say!(format!("idea-{}", lesson.key))
}
