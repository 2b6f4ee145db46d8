//! The list of rooms in Far away.

use crate::{
    Card, Face, Id, Library, Room,
    rooms::Event,
    words::{Text, games, names, say},
};
use std::cmp::Reverse;

/// One friend, and how the game with them stood when it was last heard of.
#[derive(Clone, Debug, PartialEq)]
pub struct RoomEntry {
    pub id: Id,
    pub name: Text,
    pub face: Face,
    pub standing: Text,
    /// The game and the score.
    pub details: Text,
    pub is_own_turn: bool,
}

/// The room that was last played in comes first.
pub fn entries(library: &Library) -> Vec<RoomEntry> {
    let mut rooms: Vec<&Room> = library.rooms().collect();
    rooms.sort_by_cached_key(|room| Reverse(room.date));
    rooms.into_iter().map(entry).collect()
}

fn entry(room: &Room) -> RoomEntry {
    let (replay, (_, tally)) = (room.replay(), room.replay().current_match());
    let (round, lineup) = (replay.latest(), replay.lineup(replay.latest()));
    let name = names::seat(&lineup, lineup.mark(Card::Second));
    let standing = match round.actor() {
        _ if room.secret().is_none() || replay.departure == Some(Event::Withdraw) => {
            say!("list-needs-invitation")
        }
        _ if replay.departure == Some(Event::Leave) => say!("friend-left", name = &name),
        _ if room.way().is_none() => say!("invites-you", name = &name),
        _ if room.awaits_guest() && !room.is_by_link() => say!("awaiting-friend"),
        Some(Card::First) => say!("your-turn"),
        Some(Card::Second) => say!("their-turn"),
        None => round.record.outcome().map(|end| names::result(&lineup, end)).unwrap_or_default(),
    };
    let score = Text::Plain(format!("{}–{}", tally.first, tally.second));
    RoomEntry {
        id: room.id,
        name,
        face: replay.people[1].face,
        standing,
        details: Text::separated([games::name(round.record.game.ruleset()), score]),
        is_own_turn: room.is_usable() && round.actor() == Some(Card::First),
    }
}
