//! Games going out as links, and into studies and their files.

use super::{Play, invitation::Invitation};
use crate::{ByLink, Feedback, Library, Locale, Notice, screens::Screen, words::names};
use noughts_rules::{
    Notes, Player,
    text::{Link, is_disruptive},
};

impl Play {
    pub(super) fn link(&self, library: &Library) -> String {
        let plain = || {
            Link {
                game: self.game().clone(),
                levels: self.record().lineup.levels(),
                early_end: self.early_end(),
            }
            .to_string()
        };
        self.invitation(library).map_or_else(plain, |invitation| invitation.to_string())
    }

    /// The players, the date and the result of the game on the board, as a file holds them.
    pub(crate) fn notes(&self, locale: Locale, library: &Library) -> Notes {
        let (record, lineup, mut notes) = (self.record(), self.lineup(library), Notes::default());
        for side in Player::BOTH {
            let write = |text| (locale.write)(&text).replace(is_disruptive, "");
            let name = match lineup[side].level() {
                Some(level) => format!("Noughts ({})", write(names::level(level))),
                None => write(names::seat(&lineup, side)),
            };
            notes.set_player(side, &name);
        }
        notes.set_text("DT", &record.date.map(locale.day).unwrap_or_default());
        if let Some(outcome) = record.outcome().filter(|_| self.actor().is_none()) {
            notes.set_result(outcome, record.early_end());
        }
        notes
    }

    pub fn link_holds_name(&self, library: &Library) -> bool {
        self.invitation(library).is_some_and(|invitation| invitation.sender.name().is_some())
    }

    /// Whether the next step in a game by link is to send one: the friend's turn has come, or a
    /// move made here has ended the game.
    pub fn awaits_friend(&self) -> bool {
        let record = self.record();
        let is_latest = self.game().moves().len() == self.game().history().len();
        let is_theirs = || match self.actor() {
            Some(side) => record.lineup[side].is_friend(),
            None => record.movers().last() != Some(None),
        };
        record.link.is_some() && is_latest && is_theirs()
    }

    pub(super) fn is_sent(&self) -> bool {
        self.record().link.is_some_and(|link| link.sent == Some(self.game().moves().len()))
    }

    /// A move that has been sent stands, since the friend will answer it or score it.
    pub(super) fn note_shared(
        &mut self,
        copied: bool,
        library: &mut Library,
        feedback: &mut Feedback,
    ) {
        feedback.notice = Some(match self.swap2_stage() {
            Some(_) => Notice::SharedWithoutSwap2,
            None => Notice::Shared { copied, holds_name: self.link_holds_name(library) },
        });
        if self.awaits_friend() && !self.is_sent() {
            let sent = Some(self.game().moves().len());
            self.open.change(library, |record| {
                record.link = record.link.map(|link| ByLink { sent, ..link })
            });
        }
    }

    /// In a hot-seat game the sender is whoever moved last, and the receiver moves next.
    fn invitation(&self, library: &Library) -> Option<Invitation> {
        let (record, lineup) = (self.record(), self.lineup(library));
        let (id, side) = match record.link {
            _ if self.swap2_stage().is_some() => return None,
            Some(link) => (link.id, lineup.seats.find(|seat| !seat.is_friend())?),
            None if lineup.is_hot_seat() && record.outcome().is_none() => {
                self.game().moves().last()?;
                (record.id, self.game().position().to_play().other())
            }
            None => return None,
        };
        Some(Invitation {
            id,
            game: self.game().clone(),
            sender: lineup[side].person()?.clone(),
            senders_side: side,
            receiver: lineup[side.other()].friend().map(|friend| friend.token),
        })
    }
}
