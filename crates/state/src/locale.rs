use crate::words::Text;

/// How the device writes words and dates, for the little that goes into a file instead of onto the screen.
#[derive(Clone, Copy, Debug)]
pub struct Locale {
    pub write: fn(&Text) -> String,
    /// The day of a time in milliseconds since 1970, as `2026-12-31`.
    pub day: fn(u64) -> String,
}

/// It writes nothing, so a file names nobody.
impl Default for Locale {
    fn default() -> Self {
        Self { write: |_| String::new(), day: |_| String::new() }
    }
}
