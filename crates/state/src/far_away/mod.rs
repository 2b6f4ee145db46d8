//! Opening and closing rooms, and handing the open one its actions.

mod arrivals;
mod membership;

use crate::{
    Dialog, Id, Notice, Room, State,
    rooms::Event,
    screens::{
        far_away::{
            FarAway, Letter, Post, RelayEvent, RoomAction, RoomPanel, Subscription, Writer,
        },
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
        self.follow_room();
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
        self.last_post.as_ref().or(self.far_away().and_then(FarAway::posting)).cloned()
    }

    /// When the page should send [`crate::Action::TimeUp`], in milliseconds since 1970.
    pub fn alarm(&self) -> Option<u64> {
        self.far_away()?.alarm(&self.library)
    }

    pub(crate) fn apply_to_room(&mut self, action: RoomAction) {
        let events = match action {
            RoomAction::Invite(way, profile) => return self.invite(way, profile),
            RoomAction::InviteAgain(way) => return self.invite_again(way),
            RoomAction::Leave(id) => return self.leave_room(id),
            RoomAction::Sending => return self.note_letter(None),
            RoomAction::Sent { copied } => return self.note_letter(Some(copied)),
            RoomAction::Relay(RelayEvent::Posted(post, result))
                if self.last_post.as_ref() == Some(&post) =>
            {
                self.last_post = None;
                if let (Some(screen), Ok(())) = (&self.tab.room, result) {
                    screen.note_last_post(&post, &mut self.library);
                }
                return;
            }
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
        let was_covered = self.tab.dialog.is_some() || !self.is_playing();
        if action.opens_a_game() {
            self.open_game();
        }
        let Some(screen) = &mut self.tab.room else { return };
        // The friend may have begun the next game behind the dialog or the lesson.
        if action == PlayAction::NewGame && was_covered && screen.record().outcome().is_none() {
            return;
        }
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
        let must_join = room.must_join();
        if !matches!(self.tab.dialog, Some(Dialog::Resign | Dialog::LeaveGame)) {
            screen.note_game_seen();
        }
        if self.has_relay {
            screen.use_relay(&mut self.tab.relay_rest, &mut self.library);
        }
        if has_moved && self.is_playing() {
            self.feedback.board_moved_on();
        }
        match self.tab.dialog {
            Some(Dialog::Invitation) if !awaits_guest => self.show_dialog(None),
            Some(Dialog::Join) if !must_join => self.show_dialog(None),
            _ => {}
        }
    }

    /// Puts a room on the board, and makes this the tab that writes to it.
    pub(crate) fn enter_room(&mut self, id: Id) {
        let Some(room) = self.library.room(id) else { return };
        let must_join = room.must_join();
        match &mut self.tab.room {
            Some(open) if open.id() == id => open.writer = Writer::Claiming,
            open => *open = Some(FarAway::new(room)),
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

    /// If this stored game is still going on in a room, opens that. Returns whether it is.
    pub(crate) fn enter_room_of(&mut self, game: Id) -> bool {
        let Some(record) = self.library.games().get(game).cloned() else { return false };
        if record.outcome().is_none() {
            self.library.give_room_to(&record);
        }
        let room = self.library.rooms().find(|room| room.is_playing(&record)).map(|room| room.id);
        let Some(room) = room else { return false };
        self.tab.play.stop_waiting_for(game);
        self.enter_room(room);
        true
    }

    pub(crate) fn enter_room_of_waiting_game(&mut self) -> bool {
        let waiting = self.tab.play.waiting_game(&self.library).map(|record| record.id);
        waiting.is_some_and(|id| self.enter_room_of(id))
    }

    fn open_room(&self) -> Option<&Room> {
        self.far_away()?.room(&self.library)
    }

    /// `copied` is set once the link has gone.
    fn note_letter(&mut self, copied: Option<bool>) {
        let Some(screen) = &self.tab.room else { return };
        screen.note_letter(copied.is_some(), &mut self.library);
        self.feedback.notice = copied.filter(|&copied| copied).map(|_| Notice::LetterCopied);
    }
}
