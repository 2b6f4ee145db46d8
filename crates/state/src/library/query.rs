//! How games and studies are found without loading them all.
//!
//! Each database row has tags. A tag ends with the row's age, so rows come back newest first.

use super::{Change, Record, Source, Study};
use crate::Id;
use noughts_rules::Game;

/// Something that should be in memory. The facts and the scores always are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Query {
    /// A game, with any branches of it.
    Game(Id),
    /// A study, with any branches of it.
    Study(Id),
    Source(Id),
    /// The latest study that has this origin, with its source.
    StudyOf(Id),
    /// Up to this many rows that have a tag with this start.
    Tagged(String, usize),
    /// Every game and study, but no study's source.
    Everything,
}

/// The lists in Past games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum List {
    Studies,
    Unfinished,
    Finished,
}

impl List {
    pub const ALL: [Self; 3] = [Self::Studies, Self::Unfinished, Self::Finished];
}

/// Enough to hold every way that one game has gone.
const RELATED_GAMES: usize = 50;

impl Query {
    pub(crate) fn facts() -> Self {
        Self::Tagged("fact/".into(), usize::MAX)
    }

    pub(crate) fn newest(list: List, count: usize) -> Self {
        Self::Tagged(format!("list/{list}/"), count)
    }

    /// The games that have these moves, or ended with the move after them.
    pub(crate) fn games_like(game: &Game) -> Self {
        Self::Tagged(moves_tag(game), RELATED_GAMES)
    }

    pub(crate) fn games_by_link(link: Id) -> Self {
        Self::Tagged(link_tag(link), RELATED_GAMES)
    }

    /// The starts of the tags that [`Self::Everything`] stands for.
    pub(crate) const EVERYTHING: [&str; 2] = ["list/", "carried/"];
}

impl Record {
    pub(crate) fn key(id: Id) -> String {
        format!("game/{id}")
    }

    pub fn list(&self) -> List {
        if self.outcome().is_some() { List::Finished } else { List::Unfinished }
    }

    fn tags(&self) -> Vec<String> {
        let mut tags = vec![format!("list/{}/", self.list()), moves_tag(&self.game)];
        if self.outcome().is_some() {
            tags.push(moves_tag(&self.game.at(self.game.moves().len().saturating_sub(1))));
        }
        tags.extend(self.link.map(|link| link_tag(link.id)));
        with_age(tags, self.age())
    }
}

impl Study {
    pub(crate) fn key(id: Id) -> String {
        format!("study/{id}")
    }

    pub(crate) fn origin_tag(origin: Id) -> String {
        format!("origin/{origin}/")
    }

    pub(crate) fn source_tag(source: Id) -> String {
        format!("source/{source}/")
    }

    fn tags(&self) -> Vec<String> {
        let list = format!("list/{}/", List::Studies);
        with_age(
            vec![list, Self::origin_tag(self.origin), Self::source_tag(self.source)],
            self.age(),
        )
    }
}

impl Source {
    pub(crate) fn key(id: Id) -> String {
        format!("source/{id}")
    }
}

impl Change {
    pub(crate) fn tags(&self) -> Vec<String> {
        match self {
            Self::Fact(..) => vec!["fact/".into()],
            Self::Game(record) => record.tags(),
            Self::Study(study) => study.tags(),
            Self::Carried(_) => vec!["carried/".into()],
            Self::GameDeleted(..) | Self::StudyDeleted(_) | Self::Source(_) => Vec::new(),
        }
    }

    /// What must be in memory for this change to merge rightly.
    pub(crate) fn queries(&self) -> Vec<Query> {
        match self {
            Self::Fact(..) => vec![Query::facts()],
            Self::Game(record) => record.queries(),
            Self::GameDeleted(id, _) => vec![Query::Game(*id)],
            Self::Study(study) | Self::StudyDeleted(study) => vec![Query::Study(study.id)],
            Self::Source(_) => Vec::new(),
            Self::Carried(_) => vec![Query::Everything],
        }
    }
}

fn with_age(tags: Vec<String>, (date, order): (Option<u64>, u32)) -> Vec<String> {
    let age = format!("{:016x}{:08x}", u64::MAX - date.unwrap_or(0), u32::MAX - order);
    tags.into_iter().map(|tag| tag + &age).collect()
}

fn moves_tag(game: &Game) -> String {
    format!("moves/{}/", Id::of(&game.to_string()))
}

fn link_tag(link: Id) -> String {
    format!("link/{link}/")
}
