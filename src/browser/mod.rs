//! The page's edges: everything that reads or changes the world outside the state.

pub mod address;
pub mod clock;
pub mod database;
pub mod dates;
pub mod dom;
pub mod file_worker;
pub mod files;
pub mod language;
pub mod relay;
pub mod share;
pub mod sound;
pub mod speech;
pub mod storage;
pub mod timers;
pub mod worker;

pub fn random_seed() -> u64 {
    (js_sys::Math::random() * (1u64 << 53) as f64) as u64
}
