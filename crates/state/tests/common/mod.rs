mod browser;
mod far_away;
mod page;

pub use browser::*;
pub use far_away::*;
pub use page::*;
