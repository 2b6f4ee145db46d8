//! Where the state meets the outside: effects that follow it, and events that become actions.

mod address;
mod computer;
mod files;
mod language;
mod relay;
mod release;
mod saving;
mod sharing;
mod sounds;
mod theme;
mod visibility;
mod voice;

pub use files::{open_draft, open_file, save_file};
pub use language::Languages;
pub use sharing::{Message, send_to_friend, share};
pub use sounds::play_sound;
pub use voice::Voice;

use super::store::Store;

pub fn start(store: Store) {
    address::follow(store);
    computer::connect(store);
    files::follow(store);
    relay::connect(store);
    release::follow(store);
    // This comes before saving, so that saving lets go of the database after a page's last action.
    visibility::follow(store);
    saving::follow(store);
    sounds::follow(store);
    theme::follow(store);
}
