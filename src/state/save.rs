//! The saved form, which docs/saves.md describes. Any change to it needs a new version and a migration.

use super::{
    Attempt, Desk, Ledger, MAX_NAME_CHARS, Person, Progress, Record, Round, Scoring, Settings,
    Tally, Theme,
};
use crate::{
    codec::{Codec, Reader, Writer, as_fields, as_words},
    protocol::Puzzle,
    rules::{Game, KeyOrder},
};

const VERSION: u64 = 1;
const HEADING: &str = "noughts";

#[derive(Clone, Debug, PartialEq)]
pub struct Save {
    pub record: Record,
    pub desk: Desk,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveError {
    Damaged,
    /// Written by a later release.
    Newer,
}

impl Save {
    pub fn read(text: &str) -> Result<Self, SaveError> {
        let mut parts = text.splitn(3, ' ');
        let version =
            parts.next().filter(|&word| word == HEADING).and(parts.next()).and_then(u64::decode);
        match version {
            Some(VERSION) => {
                parts.next().and_then(Self::decode).filter(Self::is_valid).ok_or(SaveError::Damaged)
            }
            Some(version) if version > VERSION => Err(SaveError::Newer),
            _ => Err(SaveError::Damaged),
        }
    }

    pub fn text(record: &Record, desk: &Desk) -> String {
        format!("{HEADING} {VERSION} {} {}", record.encode(), desk.encode())
    }

    fn is_valid(&self) -> bool {
        let follows_puzzle = |Attempt { puzzle, round, .. }: &Attempt| {
            (2..=4).contains(&puzzle.moves)
                && round.game.ruleset() == puzzle.game.ruleset()
                && round.game.moves().starts_with(puzzle.game.moves())
        };
        self.record.names.iter().all(|name| name.chars().count() <= MAX_NAME_CHARS)
            && self.desk.attempt.iter().all(follows_puzzle)
    }
}

as_fields!(Save { record, desk });
as_fields!(Record { settings, names, puzzles, ledger });
as_fields!(Desk { round, shelved, attempt });
as_fields!(Attempt { puzzle, day, round, refuted });
as_fields!(Progress { easy, medium, hard, last_daily, streak });
as_fields!(Settings { theme, sound, table, fair, values, keep_x, keys, level });
as_fields!(Ledger { scores, rounds });
as_fields!(Tally { wins, draws });
// assets/boot.js looks for these words, to set the theme before the first paint.
as_words!(Theme { "theme=system" => Theme::System, "theme=light" => Theme::Light, "theme=dark" => Theme::Dark });
as_words!(KeyOrder { "numpad" => KeyOrder::Numpad, "reading" => KeyOrder::Reading });
as_words!(Scoring { "idle" => Scoring::Idle, "counts" => Scoring::Counts, "never" => Scoring::Never });
as_words!(Person { "one" => Person::One, "two" => Person::Two });

/// The game is written with its undone moves, followed by the cursor.
impl Codec for Round {
    fn write(&self, to: &mut Writer) {
        to.put(&self.id).put(&self.game.at(usize::MAX)).put(&self.game.moves().len());
        to.put(&self.seats).put(&self.starter).put(&self.scoring);
    }

    fn read(from: &mut Reader) -> Option<Self> {
        let (id, game, cursor): (u64, Game, usize) = (from.take()?, from.take()?, from.take()?);
        let game = (cursor <= game.moves().len()).then(|| game.at(cursor))?;
        Some(Self { id, game, seats: from.take()?, starter: from.take()?, scoring: from.take()? })
    }
}
as_fields!(Puzzle { game, moves });
