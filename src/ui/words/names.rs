//! What people, levels and sides are called.

use super::{t, text};
use noughts_rules::{Level, Player};
use noughts_state::{Card, Entrant, Person, Record, State};

pub fn level(level: Level) -> String {
    text(&format!("level-{}", level.key()), &[])
}

pub fn side(side: Player, stones: bool) -> String {
    match (side, stones) {
        (Player::X, false) => t!("side-x"),
        (Player::O, false) => t!("side-o"),
        (Player::X, true) => t!("side-black"),
        (Player::O, true) => t!("side-white"),
    }
}

pub fn person(person: &Person) -> String {
    person.name().map_or_else(|| t!("default-name", number = person.number), str::to_owned)
}

/// Against a friend, someone with no name is "you". Sentences about them have forms of their own.
fn is_you(entrant: &Entrant, opponent: &Entrant) -> bool {
    opponent.is_friend() && entrant.person().is_some_and(|person| person.name().is_none())
}

fn entrant(entrant: &Entrant, opponent: &Entrant) -> String {
    match entrant {
        _ if is_you(entrant, opponent) => t!("you"),
        Entrant::Person(own) => person(own),
        Entrant::Friend(friend) => friend.name().map_or_else(|| t!("your-friend"), str::to_owned),
        Entrant::Computer(own) if opponent.level().is_some() => level(*own),
        Entrant::Computer(_) => t!("computer"),
    }
}

/// Whoever plays this side on the board.
pub fn on_card(state: &State, side: Player) -> String {
    entrant(&state.entrant(side), &state.entrant(side.other()))
}

pub fn is_you_on_card(state: &State, side: Player) -> bool {
    is_you(&state.entrant(side), &state.entrant(side.other()))
}

pub fn is_you_in_record(record: &Record, side: Player) -> bool {
    is_you(&record.seats[side], &record.seats[side.other()])
}

pub fn in_record(record: &Record, side: Player) -> String {
    entrant(&record.seats[side], &record.seats[side.other()])
}

/// A name for use inside a sentence, which a right-to-left one would otherwise reorder.
pub fn isolated(name: String) -> String {
    const FIRST_RIGHT_TO_LEFT: char = '\u{590}';
    if name.chars().all(|c| c < FIRST_RIGHT_TO_LEFT) {
        name
    } else {
        format!("\u{2068}{name}\u{2069}")
    }
}

/// What a card's mark and score say to a screen reader.
pub fn card_summary(state: &State, card: Card) -> String {
    let side = side(state.mark(card), state.shows_stones());
    match state.is_playing() {
        true => t!("card-summary", side = side, wins = state.tally().wins(card)),
        false => t!("card-side", side = side),
    }
}
