//! Writing a room's next message, and taking in the friend's.

use super::{
    Rejection, Room, RoomLink,
    message::{Message, as_many_as_fit, digest},
    room::Keys,
};
use crate::Card;

/// What came of a message that was taken in.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Receipt {
    /// It held an event that was not here.
    pub is_news: bool,
    /// The friend has events that did not fit in it.
    pub has_more: bool,
    pub request: Option<u32>,
}

impl Room {
    /// It holds all that the friend is not known to have, so it repairs any message that was lost.
    pub(crate) fn message(&self, request: Option<u32>) -> Option<String> {
        let (keys, first) = (self.keys?, self.delivery.confirmed);
        let message = Message {
            is_from_inviter: self.inviter == Card::First,
            from: keys.device,
            to: keys.friend,
            request,
            heard: self.log.theirs().len(),
            digest: digest(self.log.theirs()),
            total: self.log.own().len(),
            first,
            entries: as_many_as_fit(self.log.own().get(first..)?),
        };
        Some(message.seal(keys.secret))
    }

    /// The same message as a link, which is an invitation until someone has answered.
    pub(crate) fn link(&self) -> Option<RoomLink> {
        let secret = self.secret().filter(|_| self.awaits_guest());
        Some(RoomLink { room: self.name, secret, sealed: self.message(None)? })
    }

    /// Takes in the whole of a message, or none of it.
    pub(crate) fn receive(&mut self, sealed: &str) -> Result<Receipt, Rejection> {
        let keys = self.keys.ok_or(Rejection::NotOurs)?;
        let message = Message::open(sealed, keys.secret)?;
        self.check_sender(&message, keys)?;
        let overlap = self.log.theirs().get(message.first..).ok_or(Rejection::OutOfStep)?;
        let is_in_step = self.log.own().get(..message.heard).map(digest) == Some(message.digest)
            && overlap.iter().zip(&message.entries).all(|(known, told)| known == told);
        if !is_in_step {
            return Err(Rejection::OutOfStep);
        }
        let news = message.entries.get(overlap.len()..).unwrap_or_default();
        if !news.is_empty() && !self.extend(Card::Second, news) {
            return Err(Rejection::Illegal);
        }
        self.keys = Some(Keys { friend: Some(message.from), ..keys });
        self.delivery.confirmed = self.delivery.confirmed.max(message.heard);
        Ok(Receipt {
            is_news: !news.is_empty(),
            has_more: message.total > self.log.theirs().len(),
            request: message.request,
        })
    }

    /// Whether nothing from this device can have reached the inviter, so a rival will come first.
    pub(crate) fn is_unannounced(&self) -> bool {
        self.delivery.exposed == 0
    }

    /// The inviter admits the first guest that it hears, and nobody after that.
    fn check_sender(&self, message: &Message, keys: Keys) -> Result<(), Rejection> {
        let is_from_our_side = message.is_from_inviter == (self.inviter == Card::First);
        match (is_from_our_side, message.to) {
            (true, _) if message.from == keys.device => Err(Rejection::Own),
            (true, _) if message.is_from_inviter => Err(Rejection::NotOurs),
            (true, _) => Err(Rejection::Rival),
            _ if keys.friend.is_some_and(|friend| friend != message.from) => {
                Err(Rejection::Latecomer(message.request))
            }
            (false, Some(to)) if to != keys.device => Err(match self.has_been_heard() {
                false if message.is_from_inviter => Rejection::Taken,
                _ => Rejection::NotOurs,
            }),
            (false, _) => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Face, Id, Library, Profile, Tally, Way,
        rooms::{Event, event::Entry},
    };
    use noughts_rules::{Player, Ruleset};

    fn play(cell: &str) -> Event {
        Event::Move(cell.parse().unwrap())
    }

    /// The inviter has played b2, and it is the guest's turn.
    fn two_ends() -> (Room, Room) {
        let (mut library, profile) = (Library::new(1, 0), Profile::nameless(Face::Fox));
        let mut inviter =
            Room::invite((Id(1), profile), Way::Link, (Ruleset::CLASSIC, None), &mut library);
        inviter.append(play("b2"));
        let mut guest = Room::of_invitation(&inviter.link().unwrap(), Id(1), &library).unwrap();
        guest.append(Event::Choose(Way::Link));
        (inviter, guest)
    }

    #[test]
    fn a_message_with_one_event_against_the_rules_changes_nothing() {
        let (inviter, guest) = two_ends();
        let mut ready_made = guest.replay().latest().record.clone();
        ready_made.game.play("a1".parse().unwrap()).unwrap();
        let seen = guest.log.theirs().len();
        for (seen, events) in [
            (seen, vec![play("b2")]),
            (seen, vec![play("d4")]),
            (seen, vec![play("a1"), play("a2")]),
            (seen, vec![Event::Resign, play("a1")]),
            (seen, vec![Event::TakeBack]),
            (seen, vec![Event::ChooseSide(Some(Player::X))]),
            (seen, vec![Event::go_on_from(&ready_made)]),
            (seen, vec![Event::CarryScore([Tally { first: 9, second: 0, draws: 0 }; 2])]),
            (seen, vec![Event::Expect(Profile::nameless(Face::Pig))]),
            (seen, vec![Event::PlayTo(Some(u32::MAX))]),
            (seen + 1, vec![play("a1")]),
        ] {
            let (mut cheat, mut receiver) = (guest.clone(), inviter.clone());
            let entries: Vec<Entry> =
                events.into_iter().map(|event| Entry { seen, event }).collect();
            cheat.log.extend(Card::First, &entries);
            let received = receiver.receive(&cheat.message(None).unwrap());
            assert_eq!(
                (received.err(), receiver),
                (Some(Rejection::Illegal), inviter.clone()),
                "{entries:?}"
            );
        }
    }

    #[test]
    fn a_draw_that_was_not_offered_cannot_be_accepted() {
        let (mut inviter, mut guest) = two_ends();
        assert!(guest.append(Event::AnswerDraw(true)));
        inviter.receive(&guest.message(None).unwrap()).unwrap();
        assert_eq!(inviter.replay().latest().actor(), Some(Card::Second));
    }

    #[test]
    fn only_a_holder_of_the_secret_can_claim_a_newer_version() {
        let (mut inviter, guest) = two_ends();
        let sealed = guest.secret().unwrap().seal(&[2, 0]);
        assert_eq!(inviter.receive(&sealed).err(), Some(Rejection::Newer));
        let foreign = two_ends().0.secret().unwrap().seal(&[2, 0]);
        assert_eq!(inviter.receive(&foreign).err(), Some(Rejection::Damaged));
    }
}
