//! Fitting a friend's link to the game that it belongs to.

use super::invitation::Invitation;
use crate::{
    records::Link,
    rules::{ByPlayer, Seat},
    state::{Alert, Entrant, Face, Mover, OldLink, Person, Record, State, Who, history::ByLink},
};

impl State {
    pub(super) fn open_invitation(&mut self, invitation: Invitation) {
        let known = self.closest_to(&invitation).cloned();
        let is_own = self.people.with_token(invitation.sender.token).is_some()
            && known.as_ref().is_none_or(|known| !known.seats[invitation.senders_side].is_friend());
        let is_for_other_side = known.as_ref().is_some_and(|known| {
            known.link.is_some() && !known.seats[invitation.senders_side].is_friend()
        });
        let remark = match known {
            _ if is_own || is_for_other_side => Some(self.open_own(known, invitation)),
            Some(known) if known.link.is_some() && known.follows(&invitation.game) => {
                self.reopen(known.id);
                Some(match known.outcome() {
                    Some(_) => OldLink::Finished,
                    None if known.game.moves() == invitation.game.moves() => OldLink::Repeated,
                    None => OldLink::Stale,
                })
            }
            Some(mut known) => {
                let (ours, theirs) = (known.game.moves(), invitation.game.moves());
                let is_reply = theirs.len() > ours.len() && theirs.starts_with(ours);
                if !is_reply {
                    (known.id, known.finished_in) = (self.new_id(), None);
                }
                self.take_reply(known, invitation);
                (!is_reply).then_some(OldLink::Diverged)
            }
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

    /// Of the games with the link's identity, the one that has most of its moves.
    fn closest_to(&self, invitation: &Invitation) -> Option<&Record> {
        let moves = invitation.game.moves();
        let candidates = self.history.newest_first().filter(|record| {
            let is_shareable = record.link.is_some() || record.is_hot_seat();
            is_shareable
                && record.link.map_or(record.id, |link| link.id) == invitation.id
                && record.game.ruleset() == invitation.game.ruleset()
        });
        candidates.min_by_key(|record| {
            let shared =
                record.game.history().iter().zip(moves).take_while(|(a, b)| a == b).count();
            (record.link.is_none(), moves.len() - shared)
        })
    }

    fn open_own(&mut self, known: Option<Record>, invitation: Invitation) -> OldLink {
        let is_in_hand = self.tab.record.link.is_some_and(|link| link.id == invitation.id);
        match known {
            Some(known) if known.game.history().starts_with(invitation.game.moves()) => {
                self.reopen(known.id);
            }
            None if is_in_hand => {}
            _ => {
                let seats = ByPlayer::from_fn(|_| Seat::Human);
                self.open_plain(&Link { game: invitation.game, seats });
            }
        }
        OldLink::Own
    }

    /// Seats the sender, which turns a hot-seat game into one by link, and adds their moves.
    fn take_reply(&mut self, mut record: Record, invitation: Invitation) {
        let Invitation { id, game, mut sender, senders_side, .. } = invitation;
        let own_face = record.seats[senders_side.other()].person().map(|person| person.face);
        if Some(sender.face) == own_face {
            sender.face = if sender.face == Face::Owl { Face::Bear } else { Face::Owl };
        }
        // A friend who changes device in the middle of a game keeps their score.
        if let Entrant::Friend(known) = &record.seats[senders_side] {
            sender.id = known.id;
        }
        record.seats[senders_side] = Entrant::Friend(sender);
        record.movers.replace(|side, mover| if side == senders_side { Mover::Link } else { mover });
        record.show_first(senders_side.other());
        record.link = Some(ByLink { id, sent: None });
        self.continue_from(record, &game);
    }

    fn record_for_guest(&mut self, invitation: &Invitation) -> Record {
        let receiver = Entrant::Person(self.receiver_of(invitation));
        let cards = [receiver, Entrant::Friend(invitation.sender.clone())];
        let mut record = Record::new(self.new_id(), invitation.game.ruleset(), cards.clone());
        record.seat(cards, invitation.senders_side.other());
        record
    }

    /// Whom the link names, else who last played this friend, else the first person seated.
    fn receiver_of(&self, invitation: &Invitation) -> Person {
        let named = invitation.receiver.and_then(|token| self.people.with_token(token));
        let friend = Who::Friend(invitation.sender.id);
        let last = self.history.newest_first().find_map(|record| match record.players() {
            [Who::Person(id), other] if other == friend => self.people.get(id),
            _ => None,
        });
        let [first, _] = self.people.pair(self.tab.pair);
        named.or(last).cloned().unwrap_or(first)
    }
}
