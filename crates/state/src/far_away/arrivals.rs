//! What comes from a friend: a link of any release, or messages from the relay.

use crate::{
    Alert, Id, OldLink, Rejection, Room, State,
    rooms::{LegacyLink, RoomLink},
    screens::{
        far_away::{FarAway, Heard},
        play::PlayAction,
    },
};

impl State {
    /// Set when the page should fetch the latest release, and reopen with this after the `#`.
    pub fn link_for_new_release(&self) -> Option<&str> {
        self.link_for_new_release.as_deref()
    }

    /// Returns whether the link was taken in.
    pub(crate) fn open_room_link(&mut self, link: Result<RoomLink, Rejection>, text: &str) -> bool {
        let opened = link.and_then(|link| match self.room_named_by(&link) {
            Some(room) => self.take_link(room, &link),
            None => self.take_invitation(&link),
        });
        match opened {
            Err(Rejection::Newer) if self.tab.sought_release.take() != Some(Id::of(text)) => {
                self.seek_new_release(Id::of(text), text)
            }
            Err(cause) => self.feedback.raise(Alert::BadRoomLink(cause)),
            Ok(()) => {}
        }
        opened.is_ok()
    }

    /// A link from before there were rooms.
    pub(crate) fn open_legacy_link(&mut self, link: LegacyLink) {
        let remark = match link.is_spent(&self.library) {
            Some((game, remark)) => {
                self.apply_to_play(PlayAction::Reopen(game));
                Some(remark)
            }
            None => {
                let seated = self.tab.play.learner(&self.library);
                let (room, remark) = link.into_room(seated, &mut self.library);
                self.enter_new_room(room);
                remark
            }
        };
        remark.into_iter().for_each(|remark| self.feedback.raise(Alert::OldLink(remark)));
    }

    /// A tab that had a game by link on its board goes on in that game's room.
    pub(crate) fn move_into_room(&mut self) {
        let Some(record) = self.tab.play.game_by_link().cloned() else { return };
        if record.has_marks() && record.outcome().is_none() {
            self.library.give_room_to(&record);
        }
        self.tab.room = self.library.room_of(&record).map(FarAway::new);
        self.tab.play.let_go_of(record.id, &mut self.library, &mut self.feedback);
        self.tab.play.stop_waiting_for(record.id);
    }

    pub(super) fn take_heard(&mut self, Heard { notice, rejection }: Heard) {
        let Some(id) = self.far_away().map(FarAway::id) else { return };
        if rejection == Some(Rejection::Taken) {
            self.forget_room(id);
        }
        self.follow_room();
        if self.is_playing() {
            self.feedback.notice = notice.or(self.feedback.notice);
        }
        match rejection {
            Some(Rejection::Newer) if self.tab.sought_release != Some(id) => {
                self.seek_new_release(id, "")
            }
            Some(cause) => self.feedback.raise(Alert::BadRoomLink(cause)),
            None => {}
        }
    }

    fn room_named_by(&self, link: &RoomLink) -> Option<Room> {
        self.library.rooms_and_left().find(|room| room.is_named_by(link)).cloned()
    }

    /// `cause` is remembered across the reopening, so that it happens once.
    fn seek_new_release(&mut self, cause: Id, text: &str) {
        self.tab.sought_release = Some(cause);
        self.link_for_new_release = Some(text.rsplit('#').next().unwrap_or_default().into());
    }

    fn take_link(&mut self, mut room: Room, link: &RoomLink) -> Result<(), Rejection> {
        if room.has_retired(link) {
            return Err(if link.is_invitation() { Rejection::Taken } else { Rejection::NotOurs });
        }
        let (id, has_joined) = (room.id, room.way().is_some());
        let receipt = room.receive(link.sealed()).inspect_err(|cause| match cause {
            Rejection::Own => self.enter_room(id),
            Rejection::Taken => self.forget_room(id),
            _ => {}
        })?;
        let is_open = self.far_away().is_some_and(|screen| screen.id() == id);
        let mut screen = self.tab.room.take().filter(|_| is_open).unwrap_or(FarAway::new(&room));
        let notice = screen.take_news(room, &mut self.library);
        self.tab.room = Some(screen);
        self.enter_room(id);
        self.take_heard(Heard { notice, rejection: None });
        if has_joined && !receipt.is_news {
            self.feedback.raise(Alert::OldLink(OldLink::Repeated));
        }
        Ok(())
    }

    fn take_invitation(&mut self, link: &RoomLink) -> Result<(), Rejection> {
        let person = self.tab.play.learner(&self.library).id;
        let room = Room::of_invitation(link, person, &self.library)?;
        match room.instead_of_earlier(&self.library).instead_of_legacy(&self.library) {
            Ok(room) => self.enter_new_room(room),
            Err(kept) => {
                self.enter_room(kept);
                self.feedback.raise(Alert::OldLink(OldLink::Stale));
            }
        }
        Ok(())
    }
}
