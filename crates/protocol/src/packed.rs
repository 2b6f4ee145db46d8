use noughts_rules::{ByPlayer, GameTree};
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use std::sync::Arc;

/// One game of a file. It stays as JSON until someone looks at it, so a file of thousands costs the
/// page little more than a file of one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PackedGame {
    pub players: ByPlayer<String>,
    /// The number of moves in all of its lines.
    pub size: usize,
    tree: Arc<RawValue>,
}

impl PackedGame {
    pub fn of(tree: &GameTree) -> Self {
        let json = to_raw_value(tree).expect("a tree is plain data");
        Self { players: tree.root.notes.players(), size: tree.root.size(), tree: json.into() }
    }

    /// `None` if it is damaged.
    pub fn unpack(&self) -> Option<GameTree> {
        serde_json::from_str(self.tree.get()).ok()
    }
}

impl PartialEq for PackedGame {
    fn eq(&self, other: &Self) -> bool {
        self.tree.get() == other.tree.get()
    }
}
