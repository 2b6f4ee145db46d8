//! Merging a backup's settings. A choice that was made on this device stands.

use crate::{Library, Settings};

/// Takes each setting that has not been changed here. Returns how many were taken, and how many not.
pub(super) fn merge(theirs: Settings, library: &mut Library) -> (usize, usize) {
    let ours = library.settings();
    let mut merger = Merger { ours, theirs, taken: 0, kept: 0 };
    let (keep_x, x_card) = merger.choose(|settings| (settings.keep_x, settings.x_card));
    let merged = Settings {
        theme: merger.choose(|settings| settings.theme),
        language: merger.choose(|settings| settings.language),
        sound: merger.choose(|settings| settings.sound),
        read_aloud: merger.choose(|settings| settings.read_aloud),
        animals: merger.choose(|settings| settings.animals),
        table: merger.choose(|settings| settings.table),
        help: merger.choose(|settings| settings.help),
        clocks: merger.choose(|settings| settings.clocks),
        values: merger.choose(|settings| settings.values),
        keep_x,
        x_card,
        keys: merger.choose(|settings| settings.keys),
        level: merger.choose(|settings| settings.level),
        stones: merger.choose(|settings| settings.stones),
        numbers: merger.choose(|settings| settings.numbers),
        gomoku: merger.choose(|settings| settings.gomoku),
        swap2: merger.choose(|settings| settings.swap2),
        // This is nothing that the player has set, so it is not counted.
        offered_another_game: ours.offered_another_game || theirs.offered_another_game,
    };
    library.configure(|settings| *settings = merged);
    (merger.taken, merger.kept)
}

struct Merger {
    ours: Settings,
    theirs: Settings,
    taken: usize,
    kept: usize,
}

impl Merger {
    fn choose<T: PartialEq>(&mut self, field: fn(Settings) -> T) -> T {
        let (ours, theirs) = (field(self.ours), field(self.theirs));
        let default = field(Settings::default());
        if theirs == ours || theirs == default {
            ours
        } else if ours == default {
            self.taken += 1;
            theirs
        } else {
            self.kept += 1;
            ours
        }
    }
}
