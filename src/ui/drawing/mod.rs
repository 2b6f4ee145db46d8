//! Inline SVG: icons, faces, marks and boards. The live board and its pictures share these parts.

mod backdrop;
mod face;
mod icon;
mod lines;
mod mark;
mod picture;
mod qr_code;
mod small_boards;

pub use backdrop::{Backdrop, Chute};
pub use face::{PersonFace, PlayerFace, ReactionPicture};
pub use icon::Icon;
pub use lines::{WinningBand, centre, view_box};
pub use mark::{Mark, Marks};
pub use picture::{CloseUp, Frame, Picture};
pub use qr_code::QrCode;
pub use small_boards::{LargeMark, NextBoard, Tile};
