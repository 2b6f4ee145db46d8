//! Fitting a friend's link to the game that it belongs to.

use super::{Play, invitation::Invitation};
use crate::{ByLink, Face, Id, Library, Lineup, OldLink, Person, Record, Seat, Who};
use noughts_rules::{ByPlayer, text::Link};

impl Play {
    /// Returns why the link did not simply add a move, if it did not.
    pub(super) fn open_invitation(
        &mut self,
        mut invitation: Invitation,
        library: &mut Library,
    ) -> Option<OldLink> {
        let known = closest_to(&invitation, library).cloned();
        if self.is_own(&invitation, known.as_ref(), library) {
            self.open_own(known, invitation, library);
            return Some(OldLink::Own);
        }
        invitation.sender.id = friend_id(&invitation, known.as_ref(), library);
        let Some(known) = known else {
            let record = self.record_for_guest(&invitation, library);
            self.take_reply(record, invitation, library);
            return None;
        };
        self.fit_reply(known, invitation, library)
    }

    /// A token alone does not tell: two devices that share a backup have the same people.
    fn is_own(&self, invitation: &Invitation, known: Option<&Record>, library: &Library) -> bool {
        let shown = Some(self.record())
            .filter(|shown| shown.link.is_some_and(|link| link.id == invitation.id));
        known.or(shown).is_some_and(|record| match record.link {
            Some(_) => !record.lineup[invitation.senders_side].is_friend(),
            None => {
                invitation.receiver.is_none()
                    && library.people().with_token(invitation.sender.token).is_some()
            }
        })
    }

    fn open_own(&mut self, known: Option<Record>, invitation: Invitation, library: &mut Library) {
        match known {
            Some(known) if known.game.history().starts_with(invitation.game.moves()) => {
                self.reopen(known.id, library)
            }
            Some(_) => {
                self.open_plain(&Link::new(invitation.game, ByPlayer::default()), library);
            }
            None => {}
        }
    }

    fn fit_reply(
        &mut self,
        mut known: Record,
        invitation: Invitation,
        library: &mut Library,
    ) -> Option<OldLink> {
        let (ours, theirs) = (known.game.moves(), invitation.game.moves());
        let (is_same, goes_on) = (ours == theirs, theirs.starts_with(ours));
        let is_their_turn = invitation.game.position().to_play() == invitation.senders_side;
        let old = match known.lineup.friend().map(|friend| friend.id == invitation.sender.id) {
            Some(true) if known.outcome().is_some() => OldLink::Finished,
            Some(true) if is_same => OldLink::Repeated,
            Some(true) if known.game.passes_through(&invitation.game) => OldLink::Stale,
            None if is_same && is_their_turn => OldLink::Repeated,
            Some(true) | None if goes_on && known.outcome().is_none() => {
                self.take_reply(known, invitation, library);
                return None;
            }
            is_known_friend => {
                known.detach(library.new_id());
                known.unscored = None;
                self.take_reply(known, invitation, library);
                return (is_known_friend != Some(false)).then_some(OldLink::Diverged);
            }
        };
        self.reopen(known.id, library);
        Some(old)
    }

    /// Seats the sender, which turns a hot-seat game into one by link, and adds their moves.
    fn take_reply(&mut self, mut record: Record, invitation: Invitation, library: &mut Library) {
        let Invitation { id, game, mut sender, senders_side, .. } = invitation;
        let own_seat = record.lineup[senders_side.other()].clone();
        if own_seat.person().is_some_and(|person| person.face == sender.face) {
            sender.face = if sender.face == Face::Owl { Face::Bear } else { Face::Owl };
        }
        record.lineup = Lineup::new([own_seat, Seat::Friend(sender)], senders_side.other());
        record.movers.replace(|index, who| (game.side_after(index) != senders_side).then_some(who));
        record.link = Some(ByLink { id, sent: None });
        self.continue_from(record, &game, library);
    }

    fn record_for_guest(&self, invitation: &Invitation, library: &mut Library) -> Record {
        let cards = [
            Seat::Person(self.receiver_of(invitation, library)),
            Seat::Friend(invitation.sender.clone()),
        ];
        let lineup = Lineup::new(cards, invitation.senders_side.other());
        Record::new(library.new_id(), invitation.game.start(), lineup)
    }

    /// Whom the link names, else who last played this friend, else the first person seated.
    fn receiver_of(&self, invitation: &Invitation, library: &Library) -> Person {
        let (people, friend) = (library.people(), Who::Friend(invitation.sender.id));
        let named = invitation.receiver.and_then(|token| people.with_token(token));
        let last =
            library.games().newest_first().find_map(|record| match record.lineup.players() {
                [Who::Person(id), other] if other == friend => people.get(id),
                _ => None,
            });
        let [first, second] = people.pair(self.pair);
        let seated = if first.token == invitation.sender.token { second } else { first };
        named.or(last).cloned().unwrap_or(seated)
    }
}

/// Of the games with the link's identity: the sender's, and the one that has most of its moves.
fn closest_to<'a>(invitation: &Invitation, library: &'a Library) -> Option<&'a Record> {
    let candidates = library.games().newest_first().filter(|record| {
        (record.link.is_some() || record.lineup.is_hot_seat())
            && record.link.map_or(record.id, |link| link.id) == invitation.id
            && record.game.starts_like(&invitation.game)
    });
    candidates.min_by_key(|record| {
        let lacking = invitation.game.moves().len() - record.moves_shared_with(&invitation.game);
        let is_senders = record.lineup.friend().is_some_and(|friend| has_token(friend, invitation));
        (!is_senders, record.link.is_none(), lacking)
    })
}

/// Whose score the sender has here. A friend on a new device has a new token, and is known by
/// answering their own game, or by their name. One link may also be answered by several people.
fn friend_id(invitation: &Invitation, known: Option<&Record>, library: &Library) -> Id {
    let sender = &invitation.sender;
    let friends = || library.games().newest_first().filter_map(|record| record.lineup.friend());
    let by_token = friends().find(|friend| has_token(friend, invitation));
    let by_game = known
        .filter(|known| known.game.moves().len() < invitation.game.moves().len())
        .filter(|known| invitation.game.moves().starts_with(known.game.moves()))
        .and_then(|known| known.lineup.friend())
        .filter(|friend| friend.name().zip(sender.name()).is_none_or(|(a, b)| a == b));
    let knows_us =
        invitation.receiver.and_then(|token| library.people().with_token(token)).is_some();
    let by_name = friends()
        .find(|friend| knows_us && friend.name().is_some() && friend.name() == sender.name());
    by_token.or(by_game).or(by_name).unwrap_or(sender).id
}

/// A friend's id is the first token that they were seen with.
fn has_token(friend: &Person, invitation: &Invitation) -> bool {
    [friend.id, friend.token].contains(&invitation.sender.token)
}
