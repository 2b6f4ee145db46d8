//! Inviting, joining and leaving.

use crate::{
    Card, Dialog, Id, Profile, Room, State, Way, rooms::Event, screens::far_away::FarAway,
};

impl State {
    /// What the name and face start as: for a new friend, or else for the open room.
    pub fn suggested_profile(&self, is_for_new_room: bool) -> Profile {
        let seated = self.tab.play.learner(&self.library);
        let elsewhere = self.library.rooms().map(|room| &room.replay().people[0]);
        let named = [&seated].into_iter().chain(elsewhere).find(|own| own.name().is_some());
        let Some(room) = self.open_room().filter(|_| !is_for_new_room) else {
            return Profile::of(named.unwrap_or(&seated));
        };
        let [own, friend] = &room.replay().people;
        let usual = Profile::of(named.filter(|_| own.name().is_none()).unwrap_or(own));
        let keeps_face = room.way().is_some() || usual.face == friend.face;
        Profile { face: if keeps_face { own.face } else { usual.face }, ..usual }
    }

    pub(super) fn invite(&mut self, way: Way, profile: Profile) {
        let person = self.tab.play.learner(&self.library).id;
        let first_to = self.match_view().first_to;
        let board = self.far_away().map_or(self.tab.play.record(), FarAway::record).game.ruleset();
        let room = Room::invite((person, profile), way, (board, first_to), &mut self.library);
        self.enter_new_room(room);
    }

    pub(super) fn invite_again(&mut self, way: Way) {
        if let Some(room) = self.open_room().map(|room| room.invite_again(way)) {
            self.tell_friend_last(Event::Withdraw);
            self.enter_new_room(room);
        }
    }

    /// Stores and opens a room whose secret may be new, so nothing of its old screen is kept.
    pub(super) fn enter_new_room(&mut self, room: Room) {
        let is_live_invitation = room.awaits_guest() && room.way() == Some(Way::Live);
        self.tab.room = Some(FarAway::new(&room));
        let id = room.id;
        self.library.store_room(room);
        self.enter_room(id);
        if is_live_invitation {
            self.show_dialog(Some(Dialog::Invitation));
        }
    }

    /// Playing live needs someone's consent. Playing by link asks nothing of anyone.
    pub(super) fn offer_to_join(&mut self) {
        let inviters_way =
            self.open_room().and_then(|room| room.replay().ways[Card::Second as usize]);
        match &mut self.tab.room {
            _ if self.has_relay && inviters_way == Some(Way::Live) => {
                self.show_dialog(Some(Dialog::Join))
            }
            Some(screen) => screen.append(vec![Event::Choose(Way::Link)], &mut self.library),
            None => {}
        }
    }

    pub(super) fn leave_room(&mut self, id: Id) {
        if self.far_away().is_some_and(|screen| screen.id() == id) {
            self.tell_friend_last(Event::Leave);
        }
        self.forget_room(id);
        self.show_dialog(Some(Dialog::FarAway));
    }

    pub(super) fn forget_room(&mut self, id: Id) {
        let left = self.library.room(id).map(Room::emptied);
        left.into_iter().for_each(|left| self.library.store_room(left));
        self.follow_room();
    }

    pub(super) fn tell_friend_last(&mut self, event: Event) {
        self.last_post =
            self.tab.room.as_ref().and_then(|screen| screen.last_post(event, &mut self.library));
    }
}
