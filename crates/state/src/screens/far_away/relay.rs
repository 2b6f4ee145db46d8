//! Carrying a live room's messages through the relay.

use super::{FarAway, Post, RelayEvent, Rest, Subscription};
use crate::{
    Id, Library, Notice, Rejection, Room, Way,
    rooms::{Event, Receipt},
};

/// What the rest of the page has to know of the messages that have come.
#[derive(Default)]
pub(crate) struct Heard {
    pub notice: Option<Notice>,
    /// Of all that is refused, only this is the player's business.
    pub rejection: Option<Rejection>,
}

impl FarAway {
    /// Nothing is asked of the relay until someone here has chosen it for this room.
    fn is_live(&self, room: &Room) -> bool {
        self.can_act(room) && room.way() == Some(Way::Live)
    }

    pub(crate) fn subscription(&self, library: &Library) -> Option<Subscription> {
        let attempt = self.connection.attempt()?;
        Some(Subscription { topic: self.room(library)?.secret()?.topic(), attempt })
    }

    pub(crate) fn posting(&self) -> Option<&Post> {
        self.connection.posting()
    }

    /// Starts whatever is due: the stream, or a post.
    pub(crate) fn use_relay(&mut self, rest: &mut Rest, library: &mut Library) {
        self.connection.share_rest(rest, self.now);
        let Some(mut room) = self.room(library).filter(|room| self.is_live(room)).cloned() else {
            return self.connection.close();
        };
        self.connection.open(library.new_id(), self.now);
        // A friend who plays by link would never read the relay.
        let has_news = !room.is_by_link() && room.unsent().next().is_some();
        self.connection.post(self.now, has_news, |must_ask| {
            let request = must_ask.then(|| library.new_seed() as u32);
            post_of(&mut room, request, library.new_id())
        });
        // The invitation on the screen holds every event.
        if room.awaits_guest() {
            room.expose();
        }
        library.store_room(room);
    }

    /// The message that tells a live friend of one last event, before this side stops listening.
    pub(crate) fn last_post(&self, event: Event, library: &mut Library) -> Option<Post> {
        let mut room = self.room(library).filter(|room| self.can_tell_friend(room))?.clone();
        room.append(event);
        post_of(&mut room, None, library.new_id())
    }

    /// The relay has taken that message. The room may have a new secret by now.
    pub(crate) fn note_last_post(&self, post: &Post, library: &mut Library) {
        let is_its_room = |room: &&Room| room.secret().is_some_and(|key| key.topic() == post.topic);
        if let Some(mut room) = self.room(library).filter(is_its_room).cloned() {
            room.note_sent(post.events);
            library.store_room(room);
        }
    }

    /// Whether a friend would hear of one last event.
    pub(super) fn can_tell_friend(&self, room: &Room) -> bool {
        self.is_live(room) && self.connection.can_post(self.now)
    }

    pub(crate) fn note_visible(&mut self, is_visible: bool, now: u64) {
        self.connection.note_visible(is_visible, now);
    }

    pub(crate) fn hear(&mut self, event: RelayEvent, library: &mut Library) -> Heard {
        let mut heard = Heard::default();
        let Some(mut room) = self.room(library).filter(|room| self.is_live(room)).cloned() else {
            return heard;
        };
        match event {
            RelayEvent::Listening => self.connection.note_listening(),
            RelayEvent::Lost(trouble) => self.connection.note_lost(trouble, self.now),
            RelayEvent::Online => self.connection.start_afresh(true),
            RelayEvent::Posted(post, result) => {
                if self.connection.note_posted(&post, result, self.now) && !room.is_by_link() {
                    room.note_sent(post.events);
                }
            }
            RelayEvent::Heard(messages) => {
                for sealed in messages {
                    heard.rejection = heard.rejection.or(self.receive(&sealed, &mut room));
                }
            }
        }
        heard.notice = self.take_news(room, library);
        heard
    }

    /// Returns any refusal that the player has to be told of.
    fn receive(&mut self, sealed: &str, room: &mut Room) -> Option<Rejection> {
        let awaited_guest = room.awaits_guest();
        match room.receive(sealed) {
            Ok(Receipt { is_news, has_more, request }) => {
                let is_asked = self.connection.note_request(request);
                // A guest is always answered once, which also tells any rival who has been admitted.
                if awaited_guest || (is_asked && room.unconfirmed().next().is_some()) {
                    self.connection.answer();
                }
                if has_more && is_news {
                    self.connection.ask();
                }
                None
            }
            Err(Rejection::Latecomer(request)) => {
                if self.connection.note_request(request) {
                    self.connection.answer();
                }
                None
            }
            Err(Rejection::Rival) if room.is_unannounced() => Some(Rejection::Taken),
            Err(cause @ (Rejection::Taken | Rejection::Newer | Rejection::OutOfStep)) => {
                Some(cause)
            }
            Err(_) => None,
        }
    }
}

fn post_of(room: &mut Room, request: Option<u32>, attempt: Id) -> Option<Post> {
    let events = room.expose();
    Some(Post { topic: room.secret()?.topic(), sealed: room.message(request)?, events, attempt })
}
