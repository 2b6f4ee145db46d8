//! Reads a version 1 save: one line of words, in the order of the fields below.

use crate::{Card, Help, Settings, Theme, saving::older::OldPuzzle};
use noughts_protocol::{Day, Puzzle};
use noughts_rules::{Game, KeyOrder, Level};
use percent_encoding::percent_decode_str;
use std::str::{FromStr, Split};

/// The computer's level, or `None` for a person.
pub type Side = Option<Level>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    /// Written by a later release.
    Newer,
}

pub struct Save {
    pub settings: Settings,
    pub names: [String; 2],
    /// Puzzles solved: wins in 2, 3 and 4.
    pub solved: [u32; 3],
    pub last_daily: Day,
    pub streak: u32,
    pub scores: Vec<Score>,
    /// Newest first.
    pub rounds: Vec<Round>,
    pub current: Round,
    pub waiting: Vec<Round>,
    pub attempt: Option<OldPuzzle>,
}

pub struct Score {
    /// In ascending order, so a person comes before a level.
    pub seats: [Side; 2],
    pub wins: [u32; 2],
    pub draws: u32,
}

#[derive(PartialEq)]
pub struct Round {
    pub id: u64,
    pub game: Game,
    /// By card.
    pub seats: [Side; 2],
    /// Who holds X.
    pub starter: Card,
    pub scoring: Scoring,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scoring {
    Counts,
    /// It came from a link, or it had been scored and left.
    Idle,
    /// Its players changed part way through.
    Never,
}

impl Save {
    pub fn read(text: &str) -> Result<Self, Unreadable> {
        let mut words = Words(text.trim_end().split(' '));
        match words.choice(&[("noughts", ())]).and_then(|()| words.number::<u64>()) {
            Some(1) => words.save().filter(|_| words.0.next().is_none()).ok_or(Unreadable::Damaged),
            Some(2..) => Err(Unreadable::Newer),
            _ => Err(Unreadable::Damaged),
        }
    }
}

struct Words<'a>(Split<'a, char>);

impl Words<'_> {
    fn save(&mut self) -> Option<Save> {
        Some(Save {
            settings: self.settings()?,
            names: [self.name()?, self.name()?],
            solved: [self.number()?, self.number()?, self.number()?],
            last_daily: self.number()?,
            streak: self.number()?,
            scores: self.list(Self::score)?,
            rounds: self.list(Self::round)?,
            current: self.round()?,
            waiting: self.list(Self::round)?,
            attempt: self.optional(Self::attempt)?,
        })
    }

    fn settings(&mut self) -> Option<Settings> {
        let themes = [
            ("theme=system", Theme::System),
            ("theme=light", Theme::Light),
            ("theme=dark", Theme::Dark),
        ];
        let orders = [("numpad", KeyOrder::Numpad), ("reading", KeyOrder::Reading)];
        Some(Settings {
            theme: self.choice(&themes)?,
            sound: self.flag()?,
            table: self.flag()?,
            help: if self.flag()? { Help::Neither } else { Help::Both },
            values: self.flag()?,
            keep_x: self.flag()?,
            keys: self.optional(|words| words.choice(&orders))?,
            level: self.0.next()?.parse().ok()?,
            ..Settings::default()
        })
    }

    fn score(&mut self) -> Option<Score> {
        Some(Score {
            seats: [self.seat()?, self.seat()?],
            wins: [self.number()?, self.number()?],
            draws: self.number()?,
        })
    }

    /// The game is written with its undone moves, and followed by the number on the board.
    fn round(&mut self) -> Option<Round> {
        let (id, game, shown) = (self.number()?, self.game()?, self.number()?);
        let scorings =
            [("counts", Scoring::Counts), ("idle", Scoring::Idle), ("never", Scoring::Never)];
        Some(Round {
            id,
            game: (shown <= game.moves().len()).then(|| game.at(shown))?,
            seats: [self.seat()?, self.seat()?],
            starter: self.choice(&[("one", Card::First), ("two", Card::Second)])?,
            scoring: self.choice(&scorings)?,
        })
    }

    fn attempt(&mut self) -> Option<OldPuzzle> {
        let puzzle = Puzzle::win(self.game()?, self.number()?);
        let (day, game, refuted) = (self.optional(Self::number)?, self.round()?.game, self.flag()?);
        let has_known_length = (2..=4).contains(&puzzle.moves);
        let is_sound = has_known_length && game.passes_through(&puzzle.game);
        is_sound.then_some(OldPuzzle { puzzle, day, game, refuted })
    }

    /// A quote mark, then percent-encoded text.
    fn name(&mut self) -> Option<String> {
        let encoded = self.0.next()?.strip_prefix('\'')?;
        Some(percent_decode_str(encoded).decode_utf8().ok()?.into_owned())
    }

    fn game(&mut self) -> Option<Game> {
        Game::from_written(self.0.next()?)
    }

    fn seat(&mut self) -> Option<Side> {
        match self.0.next()? {
            "human" => Some(None),
            level => level.parse().ok().map(Some),
        }
    }

    fn number<T: FromStr>(&mut self) -> Option<T> {
        self.0.next()?.parse().ok()
    }

    fn flag(&mut self) -> Option<bool> {
        self.choice(&[("yes", true), ("no", false)])
    }

    fn choice<T: Copy>(&mut self, choices: &[(&str, T)]) -> Option<T> {
        let word = self.0.next()?;
        choices.iter().find(|(name, _)| *name == word).map(|(_, value)| *value)
    }

    /// "yes" and the value, or "no".
    fn optional<T>(&mut self, read: impl Fn(&mut Self) -> Option<T>) -> Option<Option<T>> {
        if self.flag()? { read(self).map(Some) } else { Some(None) }
    }

    /// The count, then the items.
    fn list<T>(&mut self, read: fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        (0..self.number::<usize>()?).map(|_| read(self)).collect()
    }
}
