//! Lets one tab at a time write to a room. Web storage is synchronous, so a tab can look before each action.

use super::Storage;
use crate::{Id, State, screens::far_away::Writer};

/// Under this and a room's id is the tab that writes to it.
pub(super) const PREFIX: &str = "noughts:3:writer:";

pub(super) struct Claim<S> {
    local: S,
    tab: String,
    /// The key that this tab last wrote.
    key: Option<String>,
}

impl<S: Storage> Claim<S> {
    pub fn new(local: S, tab: Id) -> Self {
        Self { local, tab: tab.into(), key: None }
    }

    /// Claims a room that has just been opened, and notices when another tab has.
    pub fn check(&mut self, state: &mut State) {
        let key = state.tab.room.as_ref().map(|screen| format!("{PREFIX}{}", screen.id()));
        if let Some(left) = self.key.take_if(|held| Some(&*held) != key.as_ref())
            && self.holds(&left)
        {
            self.local.remove(&left);
        }
        let Some((screen, key)) = state.tab.room.as_mut().zip(key) else { return };
        match screen.writer {
            // Where storage is blocked, tabs share nothing and each goes on claiming.
            Writer::Claiming if self.local.set(&key, &self.tab) => {
                (screen.writer, self.key) = (Writer::ThisTab, Some(key));
            }
            Writer::ThisTab if !self.holds(&key) => {
                screen.writer = Writer::AnotherTab;
                state.follow_room();
            }
            _ => {}
        }
    }

    fn holds(&self, key: &str) -> bool {
        self.local.get(key).as_ref() == Some(&self.tab)
    }
}
