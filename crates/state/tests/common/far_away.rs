//! Friends on devices of their own, and a relay in memory.

use super::*;
use noughts_state::{
    Action, Destination, Face, Id, Profile, State, Way,
    screens::far_away::{RelayEvent, RoomAction, RoomEntry, entries},
};
use std::collections::BTreeMap;

pub fn profile(name: &str, face: Face) -> Profile {
    Profile { name: name.into(), face }
}

/// A page on a device of its own, in a build that has a relay.
pub fn device(number: u64) -> Tab {
    Browser::device(number).tab()
}

/// Presses the button that sends the link, and returns the link.
pub fn letter(tab: &mut Tab) -> String {
    tab.send(RoomAction::Sending);
    let link = tab.state.letter().expect("a room is open").link;
    tab.send(RoomAction::Sent { copied: false });
    link
}

pub fn deliver(from: &mut Tab, to: &mut Tab) -> String {
    let text = letter(from);
    to.send(link(&text));
    text
}

/// Each move is made, sent and opened. Returns the links.
pub fn correspond(first: &mut Tab, second: &mut Tab, cells: &str) -> Vec<String> {
    let (mut mover, mut other, mut links) = (first, second, Vec::new());
    for name in cells.split(' ') {
        mover.play(name);
        links.push(deliver(mover, other));
        assert_eq!(other.state.game(), mover.state.game());
        assert_eq!(other.state.feedback().alerts, []);
        (mover, other) = (other, mover);
    }
    links
}

pub fn take_step(tab: &mut Tab, label: &str) {
    tab.send(step(&tab.state, label));
}

/// The wins here, the draws and the friend's wins, as the page shows them.
pub fn shown_score(state: &State) -> [u32; 3] {
    let shown = state.match_view();
    let on_cards = state.view().cards.unwrap().map(|card| card.wins);
    assert_eq!(on_cards, shown.sides.each_ref().map(|side| side.wins));
    [on_cards[0], shown.draws, on_cards[1]]
}

/// Each line of the list in Far away.
pub fn rooms(state: &State) -> Vec<String> {
    let line =
        |room: &RoomEntry| [&room.name, &room.standing, &room.details].map(english).join(": ");
    entries(state.library()).iter().map(line).collect()
}

pub fn room_id(tab: &Tab) -> Id {
    tab.state.far_away().expect("a room is open").id()
}

pub fn reopen_latest_room(tab: &mut Tab) {
    tab.send(Destination::Room(entries(tab.state.library())[0].id));
}

/// It keeps every message, and hands each stream all that are under its topic.
#[derive(Default)]
pub struct Relay {
    pub messages: Vec<(String, String)>,
    /// By attempt: how many of the messages a stream has been given.
    streams: BTreeMap<Id, usize>,
}

impl Relay {
    /// Serves these tabs until none has anything more to ask.
    pub fn serve<const N: usize>(&mut self, mut tabs: [&mut Tab; N]) {
        for _ in 0..100 {
            if tabs.iter_mut().filter_map(|tab| self.serve_once(tab)).count() == 0 {
                return;
            }
        }
        panic!("the messages never end");
    }

    fn serve_once(&mut self, tab: &mut Tab) -> Option<()> {
        let mut is_busy = false;
        if let Some(subscription) = tab.state.subscription() {
            let given = self.streams.insert(subscription.attempt, self.messages.len());
            let news = self.messages[given.unwrap_or(0)..].iter();
            let news = news.filter(|(topic, _)| *topic == subscription.topic);
            let news: Vec<String> = news.map(|(_, sealed)| sealed.clone()).collect();
            is_busy = !news.is_empty() || given.is_none();
            if !news.is_empty() {
                tab.send(relayed(RelayEvent::Heard(news)));
            }
            if given.is_none() {
                tab.send(relayed(RelayEvent::Listening));
            }
        }
        if let Some(post) = tab.state.post() {
            assert!(post.sealed.len() <= 4096);
            self.messages.push((post.topic.clone(), post.sealed.clone()));
            tab.send(relayed(RelayEvent::Posted(post, Ok(()))));
            is_busy = true;
        }
        is_busy.then_some(())
    }

    /// Drops all that it has kept. Open streams stay open.
    pub fn forget(&mut self) {
        self.messages.iter_mut().for_each(|(topic, _)| topic.clear());
    }

    /// Ann invites Bob, who joins.
    pub fn friends(&mut self) -> (Tab, Tab) {
        let (mut ann, mut bob) = (device(1), device(2));
        self.introduce(&mut ann, &mut bob);
        (ann, bob)
    }

    pub fn introduce(&mut self, ann: &mut Tab, bob: &mut Tab) {
        ann.send(RoomAction::Invite(Way::Live, profile("Ann", Face::Cat)));
        self.serve([ann]);
        deliver(ann, bob);
        bob.send(RoomAction::Join(Way::Live, profile("Bob", Face::Pig)));
        self.serve([bob, ann]);
    }

    /// Each move is made by whoever's turn it is.
    pub fn play(&mut self, ann: &mut Tab, bob: &mut Tab, cells: &str) {
        for name in cells.split(' ') {
            if ann.state.view().board.takes_moves {
                ann.play(name)
            } else {
                bob.play(name)
            }
            self.serve([ann, bob]);
            assert_eq!(ann.state.game(), bob.state.game());
        }
    }
}

pub fn relayed(event: RelayEvent) -> Action {
    RoomAction::Relay(event).into()
}
