//! Games going out as links.

use super::invitation::Invitation;
use crate::{Mode, Mover, Notice, State};
use noughts_rules::{ByPlayer, text::Link};

impl State {
    /// What Share puts after the `#`: always what is on screen.
    pub fn link_text(&self) -> String {
        if let Some(invitation) = self.invitation() {
            return invitation.to_string();
        }
        match &self.tab.mode {
            Mode::Puzzle(attempt) => attempt.puzzle.to_string(),
            Mode::Study(_) | Mode::Setup(_) => self.game().to_string(),
            _ => {
                let seats = ByPlayer::from_fn(|side| self.entrant(side).seat());
                Link {
                    game: self.game().clone(),
                    levels: ByPlayer::from_fn(|side| seats[side].level()),
                }
                .to_string()
            }
        }
    }

    pub fn link_holds_name(&self) -> bool {
        self.invitation().is_some_and(|invitation| invitation.sender.name().is_some())
    }

    /// Whether the next step in a game by link is to send one: the friend's turn has come, or a
    /// move made here has ended the game.
    pub fn awaits_friend(&self) -> bool {
        let record = &self.tab.record;
        let is_latest = record.game.moves().len() == record.game.history().len();
        let is_theirs = || match self.turn() {
            Some(side) => record.seats[side].is_friend(),
            None => record.movers().last() != Some(Mover::Link),
        };
        self.is_playing() && record.link.is_some() && is_latest && is_theirs()
    }

    pub fn is_sent(&self) -> bool {
        let record = &self.tab.record;
        record.link.is_some_and(|link| link.sent == Some(record.game.moves().len()))
    }

    pub(crate) fn note_shared(&mut self, copied: bool) {
        self.notice = Some(Notice::Shared { copied, holds_name: self.link_holds_name() });
        if !self.awaits_friend() {
            return;
        }
        let record = &mut self.tab.record;
        if let Some(link) = &mut record.link {
            link.sent = Some(record.game.moves().len());
        }
        let current = self.history.get(record.id).filter(|kept| kept.revision == record.revision);
        if let Some(mut kept) = current.cloned() {
            // Only the link has changed: a name corrected since the last move stays out of it.
            kept.link = record.link;
            self.history.store(&mut kept);
            record.revision = kept.revision;
        }
        // The friend will score this result, so it stands.
        self.tab.may_take_back = false;
    }

    /// In a hot-seat game the sender is whoever moved last, and the receiver moves next.
    fn invitation(&self) -> Option<Invitation> {
        let record =
            Some(&self.tab.record).filter(|_| self.is_playing() && self.swap2_stage().is_none())?;
        let (id, side) = match record.link {
            Some(link) => (link.id, record.seats.find(|entrant| !entrant.is_friend())?),
            None if record.is_hot_seat() && record.finished_in.is_none() => {
                record.game.moves().last()?;
                (record.id, record.game.position().to_play().other())
            }
            None => return None,
        };
        Some(Invitation {
            id,
            game: record.game.clone(),
            sender: record.seats[side].person()?.clone(),
            senders_side: side,
            receiver: record.seats[side.other()].friend().map(|friend| friend.token),
        })
    }
}
