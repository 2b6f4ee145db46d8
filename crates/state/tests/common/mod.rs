mod browser;
mod page;

pub use browser::*;
pub use page::*;
