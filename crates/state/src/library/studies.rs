//! Studies as they are stored: a source that never changes, and the list of edits made to it.
//!
//! A source may be megabytes long and is written once. An edit then costs a few bytes, and two
//! forms of one study are compared by their lists alone.

use crate::Id;
use noughts_protocol::PackedGame;
use noughts_rules::{ByPlayer, Game, GameTree, Notes, Player, Point, Ruleset};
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
    /// Empty until the player gives it one.
    pub name: String,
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

/// The list only grows, so Undo is an edit too.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Edit {
    /// The game that was in view, by its index, and the moves to the position that was.
    pub game: usize,
    pub at: Vec<Point>,
    pub kind: EditKind,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EditKind {
    Add(Point),
    /// Removes the last move, with all that follows it.
    Remove,
    MakeMainLine,
    /// Replaces the comment and the labels.
    Annotate(Notes),
    Rules(Ruleset),
    /// By one of the symmetries of `Ruleset::image`.
    Transform(u8),
    Name(String),
    /// Takes back the latest edit that still stands.
    Undo,
}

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
    pub(crate) fn of(games: &[PackedGame]) -> Self {
        let games = to_raw_value(games).expect("games are plain data");
        Self { id: Id::of(games.get()), games: games.into() }
    }

    /// `None` means that it is damaged.
    pub(crate) fn games(&self) -> Option<Vec<PackedGame>> {
        serde_json::from_str(self.games.get()).ok().filter(|games: &Vec<_>| !games.is_empty())
    }

    /// Text that still has its hash needs no replay. An editor may have laid out other text anew.
    pub(crate) fn is_sound(&self) -> bool {
        let is_legal = |game: &PackedGame| game.unpack().is_some_and(|tree| tree.is_legal());
        Id::of(self.games.get()) == self.id
            || self.games().is_some_and(|games| games.iter().all(is_legal))
    }
}

impl PartialEq for Source {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Study {
    /// An unedited study at the end of `first`, which is the first of its games.
    pub(crate) fn new(source: &Source, games: &[PackedGame], first: &GameTree) -> Self {
        Self {
            id: source.id,
            source: source.id,
            origin: Self::origin_of(&first.own_game(), None),
            edits: Vec::new(),
            stamp: 0,
            date: None,
            order: 0,
            name: String::new(),
            file_name: String::new(),
            size: games.iter().map(|game| game.size).sum(),
            index: 0,
            names: first.root.notes.players(),
            line: first.main_line(),
        }
    }

    /// An unedited study of one game, with its source.
    pub(crate) fn of(tree: &GameTree) -> (Self, Source) {
        let games = [PackedGame::of(tree)];
        let source = Source::of(&games);
        (Self::new(&source, &games, tree), source)
    }

    /// Makes this a study of its line alone, and returns its new source.
    pub(crate) fn reduce_to_line(&mut self) -> Source {
        let mut notes = Notes::default();
        Player::BOTH.into_iter().for_each(|side| notes.set_player(side, &self.names[side]));
        let (reduced, source) = Self::of(&GameTree::of(&self.line.at(usize::MAX), notes));
        let file_name = std::mem::take(&mut self.file_name);
        *self = Self { stamp: self.stamp, date: self.date, file_name, ..reduced };
        source
    }

    /// Two records may have the same moves, and each has a study with its own players in it.
    pub(crate) fn origin_of(game: &Game, record: Option<Id>) -> Id {
        Id::of(&format!("{game}{}", record.map(String::from).unwrap_or_default()))
    }

    /// The edits that have not been undone, oldest first.
    pub(crate) fn standing_edits(&self) -> Vec<&Edit> {
        let mut standing = Vec::new();
        for edit in &self.edits {
            match edit.kind {
                EditKind::Undo => drop(standing.pop()),
                _ => standing.push(edit),
            }
        }
        standing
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
        studies.sort_by_cached_key(|study| Reverse(study.age()));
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
