//! What people, levels and sides are called.

use super::{Text, games, say};
use crate::{Face, Lineup, Person, Reaction, Seat};
use noughts_rules::{ByPlayer, Level, Outcome, Player, Ruleset};

pub fn level(level: Level) -> Text {
    say!(format!("level-{}", level.key()))
}

pub fn face(face: Face) -> Text {
    say!(format!("face-{}", face.key()))
}

pub fn side(side: Player, stones: bool) -> Text {
    match (side, stones) {
        (Player::X, false) => say!("side-x"),
        (Player::O, false) => say!("side-o"),
        (Player::X, true) => say!("side-black"),
        (Player::O, true) => say!("side-white"),
    }
}

/// What a cell holds.
pub(crate) fn content(mark: Option<Player>, stones: bool) -> Text {
    mark.map_or_else(|| say!("cell-empty"), |mark| side(mark, stones))
}

pub fn person(person: &Person) -> Text {
    person
        .name()
        .map_or(say!("default-name", number = person.number), |name| Text::Typed(name.into()))
}

pub fn match_length(first_to: Option<u32>) -> Text {
    first_to.map_or(say!("endless"), |wins| say!("first-to", wins = wins))
}

/// Against a friend, someone with no name is "you". Sentences about them have forms of their own.
pub(crate) fn is_you(lineup: &Lineup, side: Player) -> bool {
    lineup[side.other()].is_friend()
        && lineup[side].person().is_some_and(|person| person.name().is_none())
}

/// Whoever plays this side.
pub fn seat(lineup: &Lineup, side: Player) -> Text {
    match &lineup[side] {
        _ if is_you(lineup, side) => say!("you"),
        Seat::Person(own) => person(own),
        Seat::Friend(friend) => match friend.name() {
            Some(name) => Text::Typed(name.into()),
            None if friend.number > 1 => say!("friend-number", number = friend.number),
            None => say!("your-friend"),
        },
        Seat::Computer(own) if *own == Level::Buddy || lineup.has_two_computers() => level(*own),
        Seat::Computer(_) => say!("computer"),
    }
}

pub(crate) fn turn(lineup: &Lineup, side: Player) -> Text {
    if is_you(lineup, side) { say!("your-turn") } else { say!("turn", name = seat(lineup, side)) }
}

pub(crate) fn wins(lineup: &Lineup, side: Player) -> Text {
    if is_you(lineup, side) { say!("you-win") } else { say!("wins", name = seat(lineup, side)) }
}

pub(crate) fn result(lineup: &Lineup, outcome: Outcome) -> Text {
    match outcome {
        Outcome::Won(side) if is_you(lineup, side) => say!("past-you-won"),
        Outcome::Won(side) => say!("past-won", name = seat(lineup, side)),
        Outcome::Draw => say!("draw-short"),
    }
}

pub fn reaction(reaction: Reaction) -> Text {
    match reaction {
        Reaction::Hello => say!("reaction-hello"),
        Reaction::WellPlayed => say!("reaction-well-played"),
        Reaction::Laugh => say!("reaction-laugh"),
        Reaction::Wow => say!("reaction-wow"),
        Reaction::Thinking => say!("reaction-thinking"),
        Reaction::Oops => say!("reaction-oops"),
    }
}

pub(crate) fn wins_match(lineup: &Lineup, side: Player) -> Text {
    if is_you(lineup, side) {
        say!("you-win-match")
    } else {
        say!("wins-match", name = seat(lineup, side))
    }
}

/// The players of a game in a study, if both are named.
pub(crate) fn studied_players(names: &ByPlayer<String>) -> Option<Text> {
    const SHOWN: usize = 24;
    let name = |name: &str| Text::Typed(name.trim().chars().take(SHOWN).collect());
    let is_named = names.all(|name| !name.trim().is_empty());
    is_named.then(|| say!("past-players", first = name(&names.x), second = name(&names.o)))
}

pub(crate) fn studied_game(names: &ByPlayer<String>, ruleset: Ruleset) -> Text {
    studied_players(names).unwrap_or_else(|| games::name(ruleset))
}

/// Whom a sentence of the coach is about. It has forms of its own for "you".
pub(crate) struct Subject {
    pub name: Text,
    /// The catalogue's `$who`.
    pub who: &'static str,
}

impl Subject {
    /// Someone who plays alone at this device is "you". Two people are told apart by name.
    pub fn of(lineup: &Lineup, side: Player) -> Self {
        match lineup[side].person() {
            Some(own) => {
                Self { name: person(own), who: if lineup.is_hot_seat() { "other" } else { "you" } }
            }
            None => Self { name: seat(lineup, side), who: "other" },
        }
    }

    /// For a board at which nobody is seated.
    pub fn of_side(own: Player, stones: bool) -> Self {
        Self { name: side(own, stones), who: "other" }
    }
}
