//! Fitting a friend's link to the game that it belongs to.

use super::invitation::Invitation;
use crate::seat::Seat;
use crate::{
    Alert, Entrant, Face, Id, Mover, OldLink, Person, Record, State, Who, history::ByLink,
};
use noughts_rules::{ByPlayer, text::Link};

impl State {
    pub(super) fn open_invitation(&mut self, mut invitation: Invitation) {
        let known = self.closest_to(&invitation).cloned();
        if self.is_own(&invitation, known.as_ref()) {
            self.open_own(known, invitation);
            return self.raise(Alert::OldLink(OldLink::Own));
        }
        invitation.sender.id = self.friend_id(&invitation, known.as_ref());
        let remark = match known {
            Some(known) => self.fit_reply(known, invitation),
            None => {
                let record = self.record_for_guest(&invitation);
                self.take_reply(record, invitation);
                None
            }
        };
        if let Some(remark) = remark {
            self.raise(Alert::OldLink(remark));
        }
    }

    /// Of the games with the link's identity: the sender's, and the one that has most of its moves.
    fn closest_to(&self, invitation: &Invitation) -> Option<&Record> {
        let moves = invitation.game.moves();
        let candidates = self.history.newest_first().filter(|record| {
            let is_shareable = record.link.is_some() || record.is_hot_seat();
            is_shareable
                && record.link.map_or(record.id, |link| link.id) == invitation.id
                && record.game.starts_like(&invitation.game)
        });
        candidates.min_by_key(|record| {
            let shared = record.moves_shared_with(&invitation.game);
            let is_senders = friend_in(record).is_some_and(|friend| has_token(friend, invitation));
            (!is_senders, record.link.is_none(), moves.len() - shared)
        })
    }

    /// A token alone does not tell: two devices that share a backup have the same people.
    fn is_own(&self, invitation: &Invitation, known: Option<&Record>) -> bool {
        let held = Some(&self.tab.record)
            .filter(|held| held.link.is_some_and(|link| link.id == invitation.id));
        known.or(held).is_some_and(|record| match record.link {
            Some(_) => !record.seats[invitation.senders_side].is_friend(),
            None => {
                invitation.receiver.is_none()
                    && self.people.with_token(invitation.sender.token).is_some()
            }
        })
    }

    fn open_own(&mut self, known: Option<Record>, invitation: Invitation) {
        match known {
            Some(known) if known.game.history().starts_with(invitation.game.moves()) => {
                self.reopen(known.id);
            }
            Some(_) => {
                let seats = ByPlayer::from_fn(|_| Seat::Human);
                self.open_plain(&Link {
                    game: invitation.game,
                    levels: ByPlayer::from_fn(|side| seats[side].level()),
                });
            }
            None => {}
        }
    }

    /// Whose score the sender has here. A friend on a new device has a new token, and is known by
    /// answering their own game, or by their name. One link may also be answered by several people.
    fn friend_id(&self, invitation: &Invitation, known: Option<&Record>) -> Id {
        let sender = &invitation.sender;
        let friends = || self.history.newest_first().filter_map(friend_in);
        let by_token = friends().find(|friend| has_token(friend, invitation));
        let by_game = known
            .filter(|known| known.game.moves().len() < invitation.game.moves().len())
            .filter(|known| invitation.game.moves().starts_with(known.game.moves()))
            .and_then(friend_in)
            .filter(|friend| friend.name().zip(sender.name()).is_none_or(|(a, b)| a == b));
        let knows_us =
            invitation.receiver.and_then(|token| self.people.with_token(token)).is_some();
        let by_name = friends()
            .find(|friend| knows_us && friend.name().is_some() && friend.name() == sender.name());
        by_token.or(by_game).or(by_name).unwrap_or(sender).id
    }

    fn fit_reply(&mut self, mut known: Record, invitation: Invitation) -> Option<OldLink> {
        let (ours, theirs) = (known.game.moves(), invitation.game.moves());
        let (is_same, goes_on) = (ours == theirs, theirs.starts_with(ours));
        let is_their_turn = invitation.game.position().to_play() == invitation.senders_side;
        let old = match friend_in(&known).map(|friend| friend.id == invitation.sender.id) {
            Some(true) if known.outcome().is_some() => OldLink::Finished,
            Some(true) if is_same => OldLink::Repeated,
            Some(true) if known.follows(&invitation.game) => OldLink::Stale,
            None if is_same && is_their_turn => OldLink::Repeated,
            Some(true) | None if goes_on && known.outcome().is_none() => {
                self.take_reply(known, invitation);
                return None;
            }
            is_known_friend => {
                (known.id, known.finished_in, known.is_copy) = (self.new_id(), None, false);
                self.take_reply(known, invitation);
                return (is_known_friend != Some(false)).then_some(OldLink::Diverged);
            }
        };
        self.reopen(known.id);
        Some(old)
    }

    /// Seats the sender, which turns a hot-seat game into one by link, and adds their moves.
    fn take_reply(&mut self, mut record: Record, invitation: Invitation) {
        let Invitation { id, game, mut sender, senders_side, .. } = invitation;
        let own_face = record.seats[senders_side.other()].person().map(|person| person.face);
        if Some(sender.face) == own_face {
            sender.face = if sender.face == Face::Owl { Face::Bear } else { Face::Owl };
        }
        record.seats[senders_side] = Entrant::Friend(sender);
        record.movers.replace(|index, mover| {
            if game.side_after(index) == senders_side { Mover::Link } else { mover }
        });
        record.show_first(senders_side.other());
        record.link = Some(ByLink { id, sent: None });
        self.continue_from(record, &game);
    }

    fn record_for_guest(&mut self, invitation: &Invitation) -> Record {
        let receiver = Entrant::Person(self.receiver_of(invitation));
        let cards = [receiver, Entrant::Friend(invitation.sender.clone())];
        Record::new(self.new_id(), invitation.game.start(), cards, invitation.senders_side.other())
    }

    /// Whom the link names, else who last played this friend, else the first person seated.
    fn receiver_of(&self, invitation: &Invitation) -> Person {
        let named = invitation.receiver.and_then(|token| self.people.with_token(token));
        let friend = Who::Friend(invitation.sender.id);
        let last = self.history.newest_first().find_map(|record| match record.players() {
            [Who::Person(id), other] if other == friend => self.people.get(id),
            _ => None,
        });
        let [first, second] = self.people.pair(self.tab.pair);
        let seated = if first.token == invitation.sender.token { second } else { first };
        named.or(last).cloned().unwrap_or(seated)
    }
}

fn friend_in(record: &Record) -> Option<&Person> {
    record.cards().into_iter().find_map(Entrant::friend)
}

/// A friend's id is the first token that they were seen with.
fn has_token(friend: &Person, invitation: &Invitation) -> bool {
    [friend.id, friend.token].contains(&invitation.sender.token)
}
