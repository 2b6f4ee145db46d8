//! Studies as they are stored: a source that never changes, and the list of edits made to it.
//!
//! A source may be megabytes long and is written once. An edit then costs a few bytes, and two
//! forms of one study are compared by their lists alone.

use crate::Id;
use noughts_rules::{ByPlayer, Game, GameTree, Point, Ruleset};
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use std::{cmp::Reverse, collections::BTreeMap, sync::Arc};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Study {
    pub id: Id,
    pub(crate) source: Id,
    /// The fingerprint of the game that it began with, by which that game's review finds it.
    pub(crate) origin: Id,
    pub(crate) edits: Vec<Edit>,
    /// When it was last stored. Of two with the same edits, the later has the position to show.
    pub(crate) stamp: u64,
    /// When it was last opened or edited. Version 2 kept no dates.
    pub date: Option<u64>,
    /// Orders the studies of older saves.
    pub(crate) order: u32,
    /// Empty unless it came from a file.
    pub file_name: String,
    /// The number of moves in all of its games.
    pub size: usize,
    /// Which of its games is in view, and that game's players.
    pub index: usize,
    pub names: ByPlayer<String>,
    /// The line in view, with its cursor at the position shown.
    pub line: Game,
}

/// Each names the game that it changes, by its index.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Edit {
    Add(usize, Vec<Point>),
    /// Removes the last of these moves, with all that follows it.
    Remove(usize, Vec<Point>),
    /// Takes back the removal just before it.
    PutBack,
    Rules(usize, Ruleset),
}

/// One game of a study, and the length of the line that was really played. That cannot be removed.
pub type StudyGame = (GameTree, usize);

/// A study's games as they were opened. They stay as JSON until someone looks at them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Source {
    /// The hash of `games`, so that the same file is stored once.
    pub(crate) id: Id,
    games: Arc<RawValue>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Studies {
    studies: BTreeMap<Id, Study>,
    sources: BTreeMap<Id, Source>,
}

impl Source {
    pub(crate) fn of(games: &[StudyGame]) -> Self {
        let games = to_raw_value(games).expect("games are plain data");
        Self { id: Id::of(games.get()), games: games.into() }
    }

    /// Replays every move through the rules. `None` means that it is damaged.
    pub(crate) fn games(&self) -> Option<Vec<StudyGame>> {
        serde_json::from_str(self.games.get()).ok().filter(|games: &Vec<_>| !games.is_empty())
    }

    /// Text that still has its hash needs no replay. An editor may have laid out other text anew.
    pub(crate) fn is_sound(&self) -> bool {
        Id::of(self.games.get()) == self.id || self.games().is_some()
    }
}

impl PartialEq for Source {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Study {
    /// An unedited study at the end of its first game. There must be at least one.
    pub(crate) fn new(source: &Source, games: &[StudyGame]) -> Self {
        let (first, own_moves) = &games[0];
        Self {
            id: source.id,
            source: source.id,
            origin: Self::origin_of(&first.main_line().at(*own_moves)),
            edits: Vec::new(),
            stamp: 0,
            date: None,
            order: 0,
            file_name: String::new(),
            size: games.iter().map(|(tree, _)| tree.root.size()).sum(),
            index: 0,
            names: first.names.clone(),
            line: first.main_line(),
        }
    }

    /// Makes this a study of its line alone, and returns its new source.
    pub(crate) fn reduce_to_line(&mut self) -> Source {
        let line = self.line.at(usize::MAX);
        let games =
            [(GameTree { names: self.names.clone(), ..GameTree::of(&line) }, line.moves().len())];
        let source = Source::of(&games);
        let file_name = std::mem::take(&mut self.file_name);
        *self =
            Self { stamp: self.stamp, date: self.date, file_name, ..Self::new(&source, &games) };
        source
    }

    pub(crate) fn origin_of(game: &Game) -> Id {
        Id::of(&game.to_string())
    }

    /// Sorts from oldest to newest.
    pub(crate) fn age(&self) -> (Option<u64>, u32) {
        (self.date, self.order)
    }

    /// Whether this is `other`, or a later form of it.
    pub(crate) fn continues(&self, other: &Self) -> bool {
        self.source == other.source && self.edits.starts_with(&other.edits)
    }
}

impl Studies {
    pub fn get(&self, id: Id) -> Option<&Study> {
        self.studies.get(&id)
    }

    pub fn newest_first(&self) -> impl Iterator<Item = &Study> {
        let mut studies: Vec<&Study> = self.studies.values().collect();
        studies.sort_by_key(|study| Reverse(study.age()));
        studies.into_iter()
    }

    pub(crate) fn source(&self, id: Id) -> Option<&Source> {
        self.sources.get(&id)
    }

    /// Whether this form of a study is stored, or a later one.
    pub(crate) fn holds(&self, study: &Study) -> bool {
        self.branches(study.id).any(|stored| stored.continues(study))
    }

    /// Stores a study without losing another's edits. Returns its id, and whether it was news.
    pub(super) fn merge(&mut self, study: Study) -> (Id, bool) {
        let is_later = |stored: &&Study| {
            stored.continues(&study) && (stored.edits != study.edits || stored.stamp >= study.stamp)
        };
        if let Some(stored) = self.branches(study.id).find(is_later) {
            return (stored.id, false);
        }
        let has_room = |id: &Id| self.get(*id).is_none_or(|stored| study.continues(stored));
        let id = study.id.branches().find(has_room).expect("the branches never run out");
        self.load(Study { id, ..study });
        (id, true)
    }

    /// Returns the id of the study that has gone, if one has.
    pub(super) fn delete(&mut self, study: &Study) -> Option<Id> {
        let is_meant = |stored: &&Study| study.continues(stored) && stored.stamp <= study.stamp;
        let id = self.branches(study.id).find(is_meant)?.id;
        self.studies.remove(&id).map(|_| id)
    }

    pub(super) fn load(&mut self, study: Study) {
        self.studies.insert(study.id, study);
    }

    pub(super) fn load_source(&mut self, source: Source) {
        self.sources.insert(source.id, source);
    }

    fn branches(&self, id: Id) -> impl Iterator<Item = &Study> {
        id.branches().map_while(|id| self.get(id))
    }
}
