//! Inline SVG: icons, faces, marks and boards. The live board and its pictures share these parts.

mod face;
mod icon;
mod lines;
mod mark;
mod picture;

pub use face::{EntrantFace, LevelFace, PersonFace};
pub use icon::{Glyph, Icon};
pub use lines::{GridLines, WinningBand, view_box};
pub use mark::Mark;
pub use picture::{Loupe, Picture};
