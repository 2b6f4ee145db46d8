//! Marks and icons, as SVG strokes on a 24×24 canvas.

use super::node::{Node, drawing};
use noughts::Player;

#[derive(Clone, Copy)]
pub enum Icon {
    Mark(Player),
    New,
    Undo,
    Redo,
    Settings,
    Close,
    Menu,
    Hint,
    Tick,
    Previous,
    Next,
    Share,
}

impl Icon {
    pub fn node(self) -> Node {
        let (class, path) = match self {
            Self::Mark(Player::X) => ("mark x", "M6 6l12 12M18 6L6 18"),
            Self::Mark(Player::O) => ("mark o", "M12 5a7 7 0 0 0 0 14 7 7 0 0 0 0-14"),
            Self::New => ("icon", "M12 5v14M5 12h14"),
            Self::Undo => ("icon", "M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3"),
            Self::Redo => ("icon", "M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3"),
            Self::Settings => (
                "icon",
                "M4 7h9m4 0h3M4 17h3m4 0h9M13 7a2 2 0 1 0 4 0 2 2 0 1 0-4 0M7 17a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
            ),
            Self::Menu => ("icon", "M5 7h14M5 12h14M5 17h14"),
            Self::Share => ("icon", "M12 15V4M8 8l4-4 4 4M5 13v6h14v-6"),
            Self::Hint => (
                "icon",
                "M9.5 17c0-3-3.5-3.5-3.5-7.5a6 6 0 0 1 12 0c0 4-3.5 4.5-3.5 7.5zM10 20.5h4",
            ),
            Self::Previous => ("icon", "M15 5l-7 7 7 7"),
            Self::Next => ("icon", "M9 5l7 7-7 7"),
            Self::Tick => ("icon", "M5 13l5 5 9-11"),
            Self::Close => ("icon", "M7 7l10 10M17 7L7 17"),
        };
        drawing(class, "0 0 24 24", path)
    }
}
