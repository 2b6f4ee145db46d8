//! Opening and closing rooms, and handing the open one its actions and its messages.

use crate::{
    Alert, Card, Dialog, Id, Notice, OldLink, Profile, Rejection, Room, State, Way,
    rooms::{Event, ReleasedLink, RoomLink},
    screens::{
        far_away::{FarAway, Heard, Letter, Post, RoomAction, RoomPanel, Subscription, Writer},
        play::PlayAction,
    },
    tab::InView,
};

impl State {
    /// The room that is open, whichever screen is in view.
    pub fn far_away(&self) -> Option<&FarAway> {
        self.tab.room.as_ref()
    }

    pub fn room_panel(&self) -> Option<RoomPanel> {
        self.far_away()?.panel(&self.library)
    }

    /// The link for the friend, with its words.
    pub fn letter(&self) -> Option<Letter> {
        self.far_away()?.letter(&self.library)
    }

    /// A build may have no relay, and then every room goes by link.
    pub fn set_has_relay(&mut self, has_relay: bool) {
        self.has_relay = has_relay;
    }

    pub fn has_relay(&self) -> bool {
        self.has_relay
    }

    /// The stream that the page should have open.
    pub fn subscription(&self) -> Option<Subscription> {
        self.far_away()?.subscription(&self.library)
    }

    /// The message that the page should be posting.
    pub fn post(&self) -> Option<Post> {
        self.far_away().and_then(FarAway::posting).or(self.last_post.as_ref()).cloned()
    }

    /// When the page should send [`crate::Action::TimeUp`], in milliseconds since 1970.
    pub fn alarm(&self) -> Option<u64> {
        self.far_away()?.alarm(&self.library)
    }

    /// Set when the page should fetch the latest release, and reopen with this after the `#`.
    pub fn link_for_new_release(&self) -> Option<&str> {
        self.link_for_new_release.as_deref()
    }

    /// What the name and face start as: for a new friend, or else for the open room.
    pub fn suggested_profile(&self, is_for_new_room: bool) -> Profile {
        let seated = self.tab.play.learner(&self.library);
        let room = self.open_room().filter(|_| !is_for_new_room).map(Room::replay);
        let elsewhere = self.library.rooms().map(|room| &room.replay().people[0]);
        let mut known = room.iter().map(|room| &room.people[0]).chain([&seated]).chain(elsewhere);
        let named = known.find(|person| person.name().is_some());
        let mut profile =
            Profile::of(named.or(room.map(|room| &room.people[0])).unwrap_or(&seated));
        if let Some([own, _]) =
            room.map(|room| &room.people).filter(|all| all[1].face == profile.face)
        {
            profile.face = own.face;
        }
        profile
    }

    pub(crate) fn apply_to_room(&mut self, action: RoomAction) {
        let events = match action {
            RoomAction::Invite(way, profile) => return self.invite(way, profile),
            RoomAction::InviteAgain(way) => return self.invite_again(way),
            RoomAction::Leave(id) => return self.leave_room(id),
            RoomAction::Sending => return self.note_letter(None),
            RoomAction::Sent { copied } => return self.note_letter(Some(copied)),
            RoomAction::Relay(event) => {
                let Some(screen) = &mut self.tab.room else { return };
                let heard = screen.hear(event, &mut self.library);
                return self.take_heard(heard);
            }
            RoomAction::Join(..) if self.open_room().and_then(Room::way).is_some() => return,
            RoomAction::Join(way, profile) => vec![Event::Introduce(profile), Event::Choose(way)],
            RoomAction::Choose(way) if self.open_room().and_then(Room::way) == Some(way) => return,
            RoomAction::Choose(way) => {
                self.tell_friend_last(Event::Choose(way));
                vec![Event::Choose(way)]
            }
            RoomAction::Introduce(profile) => vec![Event::Introduce(profile)],
            RoomAction::React(reaction) => vec![Event::React(reaction)],
        };
        self.show_dialog(None);
        if let Some(screen) = &mut self.tab.room {
            screen.append(events, &mut self.library);
        }
    }

    /// The play screen's actions go to the room while that is open.
    pub(crate) fn play_in_room(&mut self, action: PlayAction) {
        if action.opens_a_game() {
            self.open_game();
        }
        let Some(screen) = &mut self.tab.room else { return };
        if screen.must_ask_before(action, &self.library) {
            return self.show_dialog(Some(Dialog::LeaveGame));
        }
        screen.apply(action, &mut self.library);
    }

    /// Keeps the screen, the dialogs and the relay in step with the open room. It follows every action.
    pub(crate) fn follow_room(&mut self) {
        let Some(screen) = &mut self.tab.room else { return };
        let Some(room) = screen.room(&self.library) else { return self.close_room() };
        let (has_moved, awaits_guest) = (screen.follow(room, self.now), room.awaits_guest());
        let has_joined = room.way().is_some();
        if self.has_relay {
            screen.use_relay(&mut self.library);
        }
        if has_moved && self.is_playing() {
            self.feedback.board_moved_on();
        }
        match self.tab.dialog {
            Some(Dialog::Invitation) if !awaits_guest => self.show_dialog(None),
            Some(Dialog::Join) if has_joined => self.show_dialog(None),
            _ => {}
        }
    }

    /// Puts a room on the board, and makes this the tab that writes to it.
    pub(crate) fn enter_room(&mut self, id: Id) {
        let Some(room) = self.library.rooms().find(|room| room.id == id) else { return };
        let (screen, must_join) =
            (FarAway::new(room), room.secret().is_some() && room.way().is_none());
        match &mut self.tab.room {
            Some(open) if open.id() == id => open.writer = Writer::Claiming,
            open => *open = Some(screen),
        }
        self.enter(InView::Play);
        if must_join {
            self.offer_to_join();
        }
    }

    /// The game on this device comes back, and the relay is left alone.
    pub(crate) fn close_room(&mut self) {
        if self.tab.room.take().is_some() && self.is_playing() {
            self.feedback.board_changed();
        }
        if self.tab.dialog.is_some_and(Dialog::is_about_a_room) {
            self.show_dialog(None);
        }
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
    pub(crate) fn open_released_link(&mut self, link: ReleasedLink) {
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

    /// If this stored game is still going on in a room, opens that. Returns whether it is.
    pub(crate) fn enter_room_of(&mut self, game: Id) -> bool {
        let Some(record) = self.library.games().get(game).cloned() else { return false };
        if record.outcome().is_none() {
            self.library.give_room_to(&record);
        }
        let room = self.library.rooms().find(|room| room.is_playing(&record)).map(|room| room.id);
        room.map(|id| self.enter_room(id)).is_some()
    }

    /// A tab that had a game by link on its board goes on in that game's room.
    pub(crate) fn move_into_room(&mut self) {
        let Some(record) = self.tab.play.game_by_link().cloned() else { return };
        if record.has_marks() && record.outcome().is_none() {
            self.library.give_room_to(&record);
        }
        self.tab.room = self.library.room_of(&record).map(FarAway::new);
        self.tab.play.let_go_of(record.id, &mut self.library, &mut self.feedback);
    }

    fn open_room(&self) -> Option<&Room> {
        self.far_away()?.room(&self.library)
    }

    fn room_named_by(&self, link: &RoomLink) -> Option<Room> {
        self.library.rooms_and_left().find(|room| room.is_named_by(link)).cloned()
    }

    fn invite(&mut self, way: Way, profile: Profile) {
        let person = self.tab.play.learner(&self.library).id;
        let first_to = self.match_view().first_to;
        let board = self.far_away().map_or(self.tab.play.record(), FarAway::record).game.ruleset();
        let room = Room::invite((person, profile), way, (board, first_to), &mut self.library);
        self.enter_new_room(room);
    }

    fn invite_again(&mut self, way: Way) {
        if let Some(room) = self.open_room().map(|room| room.invite_again(way, &self.library)) {
            self.tell_friend_last(Event::Leave);
            self.enter_new_room(room);
        }
    }

    /// Stores and opens a room whose secret may be new, so nothing of its old screen is kept.
    fn enter_new_room(&mut self, room: Room) {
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
    fn offer_to_join(&mut self) {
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

    fn leave_room(&mut self, id: Id) {
        if self.far_away().is_some_and(|screen| screen.id() == id) {
            self.tell_friend_last(Event::Leave);
        }
        self.forget_room(id);
        self.show_dialog(Some(Dialog::FarAway));
    }

    fn forget_room(&mut self, id: Id) {
        let left = self.library.rooms().find(|room| room.id == id).map(Room::emptied);
        left.into_iter().for_each(|left| self.library.store_room(left));
    }

    fn tell_friend_last(&mut self, event: Event) {
        self.last_post = self.far_away().and_then(|screen| screen.last_post(event, &self.library));
    }

    /// `copied` is set once the link has gone.
    fn note_letter(&mut self, copied: Option<bool>) {
        let Some(screen) = &self.tab.room else { return };
        screen.note_letter(copied.is_some(), &mut self.library);
        self.feedback.notice = copied.filter(|&copied| copied).map(|_| Notice::LetterCopied);
    }

    fn take_heard(&mut self, Heard { notice, rejection }: Heard) {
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
        match Room::of_invitation(link, person, &self.library)?.instead_of_released(&self.library) {
            Ok(room) => self.enter_new_room(room),
            Err(kept) => {
                self.enter_room(kept);
                self.feedback.raise(Alert::OldLink(OldLink::Stale));
            }
        }
        Ok(())
    }
}
