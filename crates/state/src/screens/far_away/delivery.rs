//! Saying whether a move has gone, and offering a link when the relay will not take it there.

use super::{FarAway, Trouble};
use crate::{
    Card, Library, Room, Way,
    rooms::Event,
    view::{Glyph, Step},
    words::{Text, games, say},
};

/// The public relay keeps a message for this long.
const RELAY_MEMORY_MS: u64 = 12 * 60 * 60 * 1000;

/// What the player sends to the friend by hand.
#[derive(Clone, Debug, PartialEq)]
pub struct Letter {
    pub words: Text,
    /// What goes after the `#`.
    pub link: String,
}

impl FarAway {
    pub(crate) fn letter(&self, library: &Library) -> Option<Letter> {
        let room = self.room(library)?;
        let round = room.replay().latest();
        let game = games::name(round.record.game.ruleset());
        let words = match round.actor() {
            Some(Card::Second) => say!("letter-turn", game = game),
            Some(Card::First) if room.awaits_guest() => say!("letter-invitation", game = game),
            _ => say!("letter-news", game = game),
        };
        Some(Letter { words, link: room.link()?.to_string() })
    }

    /// With `is_sent` the link has gone. Without, it is only about to be handed over.
    pub(crate) fn note_letter(&self, is_sent: bool, library: &mut Library) {
        if let Some(mut room) = self.room(library).cloned() {
            let events = room.expose();
            room.note_sent(if is_sent { events } else { 0 });
            library.store_room(room);
        }
    }

    /// The next time at which the screen changes by itself.
    pub(crate) fn alarm(&self, library: &Library) -> Option<u64> {
        let room = self.room(library)?;
        let overdue = Some(room.date + RELAY_MEMORY_MS).filter(|_| !room.is_by_link());
        let reactions = self.reactions.iter().flatten().map(|&(_, until)| until);
        let times = reactions.chain(self.connection.retry_at(self.now)).chain(overdue);
        times.filter(|&time| time > self.now).min()
    }

    /// How things stand between the two devices.
    pub(super) fn on_delivery(&self, room: &Room) -> Vec<Text> {
        match room.is_by_link() {
            _ if self.lingers_on.is_some() => Vec::new(),
            true => Vec::from_iter(self.on_links(room)),
            false => self.on_posts(room).into_iter().chain(self.on_trouble(room)).collect(),
        }
    }

    fn on_links(&self, room: &Room) -> Option<Text> {
        let has_move = room.unsent().any(Event::is_move);
        Some(match (self.must_send(room), self.round(room).actor()) {
            (true, None) if has_move => say!("link-send-result"),
            (true, _) if has_move => say!("link-send"),
            (true, _) => say!("link-send-news"),
            (false, Some(Card::First)) if self.swap2_stage().is_none() => say!("link-move"),
            (false, Some(Card::Second)) => say!("link-waiting"),
            (false, _) => return None,
        })
    }

    fn on_posts(&self, room: &Room) -> Option<Text> {
        let has_move = room.unsent().any(Event::is_move);
        Some(match self.round(room).actor() {
            _ if has_move && self.trouble(room).is_some() => say!("move-not-gone"),
            _ if has_move => say!("move-going"),
            _ if room.awaits_guest() => say!("awaiting-friend"),
            _ if self.is_overdue(room) => say!("no-answer"),
            Some(Card::Second) | None if room.unconfirmed().any(Event::is_move) => {
                say!("move-gone")
            }
            _ => return None,
        })
    }

    pub(super) fn on_trouble(&self, room: &Room) -> Option<Text> {
        Some(match self.trouble(room)? {
            Trouble::Unreachable => say!("relay-unreachable"),
            Trouble::Busy => say!("relay-busy"),
        })
    }

    /// The button that hands over the link, where one is wanted.
    pub(super) fn sending_step(&self, room: &Room) -> Option<Step> {
        let must_send = self.must_send(room);
        let is_stuck = self.trouble(room).is_some() || self.is_overdue(room);
        let label = match room.is_by_link() {
            false if is_stuck && self.awaits_friend(room) => say!("send-as-link"),
            true if must_send && room.unsent().any(Event::is_move) => say!("send-move"),
            true if must_send => say!("send-news"),
            true if self.awaits_friend(room) => say!("send-again"),
            _ => return None,
        };
        Some(Step { label, icon: Glyph::Share, faces: Vec::new(), action: None, leads: must_send })
    }

    fn trouble(&self, room: &Room) -> Option<Trouble> {
        self.connection.trouble.filter(|_| room.way() == Some(Way::Live))
    }

    /// On the player's own turn, news can wait and go with the move.
    fn can_news_wait(&self, room: &Room) -> bool {
        let latest = room.replay().latest();
        latest.actor() == Some(Card::First) && !latest.has_offered_draw(Card::First)
    }

    fn must_send(&self, room: &Room) -> bool {
        // A live friend would go on posting to a relay that nobody here reads.
        let is_friend_live = room.replay().ways[Card::Second as usize] == Some(Way::Live);
        let is_news = |event: &Event| {
            event.is_news() || (is_friend_live && *event == Event::Choose(Way::Link))
        };
        room.unsent().any(is_news) && !self.can_news_wait(room)
    }

    /// Whether the friend has something to do or to learn, and may not know it.
    fn awaits_friend(&self, room: &Room) -> bool {
        room.replay().latest().actor() == Some(Card::Second)
            || (room.unconfirmed().any(Event::is_news) && !self.can_news_wait(room))
    }

    /// A result needs no answer.
    fn is_overdue(&self, room: &Room) -> bool {
        self.now >= room.date + RELAY_MEMORY_MS
            && room.replay().latest().actor().is_some()
            && self.awaits_friend(room)
    }
}
