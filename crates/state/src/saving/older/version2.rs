//! Version 2: JSON documents in local storage, and backups made of the same documents.

use super::{OldPuzzle, OldSave, OldScreen, OldTab, Saves};
use crate::{
    Id, LegacyId, Lineup, Match, People, Person, Record, Seat, Settings, Source, Standing, Study,
    Unscored, Who,
    library::{Carried, DevicePuzzles, Member, Movers, Pairing, Swap2},
    saving::{Storage, backup::Backup},
    screens::setup::SetupScreen,
};
use noughts_protocol::PackedGame;
use noughts_rules::{ByPlayer, FlatTree, Game, GameTree, Notes, Player, Point};
use serde::{
    Deserialize,
    de::{DeserializeOwned, IgnoredAny},
};
use std::collections::BTreeMap;

pub(super) const TAB_KEY: &str = "noughts:2:tab";
/// Version 2 rewrote its stamp after every other write. The others are for a save that lacks one.
pub(super) const SIGNS_OF_CHANGE: [&str; 3] =
    ["noughts:2:stamp", "noughts:2:people", "noughts:2:settings"];
const GAME_PREFIX: &str = "noughts:2:game:";

/// A backup file. In local storage each field has a key of its own, and so has each game.
#[derive(Default, Deserialize)]
pub(in crate::saving) struct Documents {
    settings: Settings,
    people: Option<OldPeople>,
    puzzles: DevicePuzzles,
    matches: Vec<(Pairing, Match)>,
    totals: Carried,
    games: Vec<OldRecord>,
    #[serde(default)]
    studies: Vec<OldStudy>,
}

#[derive(Deserialize)]
struct OldPeople {
    first_two: [Person; 2],
    added: Vec<Person>,
    /// Latest last.
    removed: Vec<Id>,
}

#[derive(Clone, Deserialize)]
struct OldRecord {
    id: Id,
    date: Option<u64>,
    revision: u32,
    game: Game,
    seats: ByPlayer<Seat>,
    first_card: Player,
    movers: Vec<(usize, OldMover)>,
    finished_in: Option<u32>,
    is_copy: bool,
    link: Option<LegacyId>,
    swap2: Option<Swap2>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum OldMover {
    Here(Who),
    Link,
}

#[derive(Clone, Deserialize)]
struct OldStudy {
    id: Id,
    tree: OldTree,
    own_moves: usize,
    line: Game,
    /// The file's other games, each with its own moves.
    before: Vec<(OldTree, usize)>,
    after: Vec<(OldTree, usize)>,
}

#[derive(Clone, Deserialize)]
#[serde(try_from = "OldFlatTree")]
struct OldTree(GameTree);

#[derive(Deserialize)]
struct OldFlatTree {
    start: Game,
    names: ByPlayer<String>,
    comment: String,
    moves: Vec<(usize, Point, String)>,
}

#[derive(Deserialize)]
struct SavedTab {
    record: OldRecord,
    paused: bool,
    pair: [Id; 2],
    waiting_games: Vec<Id>,
    waiting_puzzle: Option<OldPuzzle>,
    mode: Mode,
}

/// A review is soon made again, so the tab opens on its game.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Mode {
    Playing,
    Puzzle(Box<OldPuzzle>),
    Study(Box<OldStudy>),
    Setup(Box<SetupScreen>),
    #[serde(alias = "setting_puzzle", alias = "practice")]
    Review(IgnoredAny),
}

/// `is_whole` is cleared if any part is damaged. The other parts are still read.
pub(super) fn read(saves: &Saves<impl Storage>, is_whole: &mut bool) -> Option<OldSave> {
    let local = saves.local;
    let own = saves.session.and_then(|session| document::<SavedTab>(session, TAB_KEY, is_whole));
    let is_used = own.is_some() || local.keys().iter().any(|key| key.starts_with("noughts:2:"));
    if !is_used {
        return None;
    }
    let mut documents =
        Documents { people: document(local, "noughts:2:people", is_whole), ..Documents::default() };
    let mut latest = None;
    if saves.is_changed {
        documents.settings = document(local, "noughts:2:settings", is_whole).unwrap_or_default();
        documents.puzzles = document(local, "noughts:2:puzzles", is_whole).unwrap_or_default();
        documents.matches = document(local, "noughts:2:matches", is_whole).unwrap_or_default();
        documents.totals = document(local, "noughts:2:totals", is_whole).unwrap_or_default();
        documents.studies = document(local, "noughts:2:studies", is_whole).unwrap_or_default();
        let keys = local.keys().into_iter().filter(|key| key.starts_with(GAME_PREFIX));
        documents.games = keys.filter_map(|key| document(local, &key, is_whole)).collect();
        latest = document::<SavedTab>(local, TAB_KEY, is_whole);
    }
    // A tab may hold a study, or moves, that version 2 had not stored anywhere else.
    for tab in own.iter().chain(&latest) {
        documents.games.push(tab.record.clone());
        if let Mode::Study(study) = &tab.mode {
            documents.studies.push((**study).clone());
        }
    }
    let (backup, sources) = documents.into_backup();
    let tab = own.or(latest.filter(|_| saves.wants_latest)).map(SavedTab::into_tab);
    Some(OldSave { backup, sources, tab })
}

/// The version 1 saves that version 2 has taken in already.
pub(super) fn version_1_texts(local: &impl Storage) -> Vec<String> {
    let taken: Option<BTreeMap<String, String>> = document(local, "noughts:2:version-1", &mut true);
    taken.into_iter().flat_map(BTreeMap::into_values).collect()
}

fn document<T: DeserializeOwned>(
    storage: &impl Storage,
    key: &str,
    is_whole: &mut bool,
) -> Option<T> {
    let value = serde_json::from_str(&storage.get(key)?).ok();
    *is_whole &= value.is_some();
    value
}

impl Documents {
    pub(in crate::saving) fn into_backup(self) -> (Backup, Vec<Source>) {
        let games: Vec<Record> = self.games.into_iter().map(OldRecord::into_record).collect();
        let (studies, sources) =
            self.studies.into_iter().zip(0..).map(|(study, order)| study.into_study(order)).unzip();
        // Version 2 did not say who was seated, so it is whoever last played each other.
        let latest = games
            .iter()
            .filter(|record| record.lineup.is_hot_seat())
            .max_by_key(|record| record.age());
        let seated = match latest.map(|record| record.lineup.players()) {
            Some([Who::Person(first), Who::Person(second)]) => [first, second],
            _ => People::FIRST_TWO,
        };
        let with_earlier = |(pairing, current): (Pairing, Match)| {
            (pairing, Match { earlier_first_to: current.first_to, ..current })
        };
        let backup = Backup {
            settings: self.settings,
            people: self.people.map(OldPeople::into_members).unwrap_or_default(),
            seated,
            puzzles: self.puzzles,
            matches: self.matches.into_iter().map(with_earlier).collect(),
            carried: self.totals,
            progress: Default::default(),
            rooms: Vec::new(),
            games,
            studies,
        };
        (backup, sources)
    }
}

impl OldPeople {
    fn into_members(self) -> Vec<Member> {
        let member = |person: Person| {
            let removed =
                self.removed.iter().position(|&id| id == person.id).map(|place| place as u64);
            Member { removed, ..Member::new(person) }
        };
        self.first_two.into_iter().chain(self.added).map(member).collect()
    }
}

impl OldRecord {
    fn into_record(self) -> Record {
        let mover =
            |(from, mover)| (from, if let OldMover::Here(who) = mover { Some(who) } else { None });
        let ended_in = self.finished_in.filter(|_| self.game.position().outcome().is_some());
        let mut record = Record {
            date: self.date,
            order: self.revision,
            movers: Movers(self.movers.into_iter().map(mover).collect()),
            standing: ended_in.map_or(Standing::Going, |match_number| Standing::Ended {
                match_number,
                early: None,
            }),
            unscored: self.is_copy.then_some(Unscored::Trial),
            link: self.link,
            swap2: self.swap2,
            ..Record::new(
                self.id,
                self.game,
                Lineup { seats: self.seats, first_card: self.first_card },
            )
        };
        record.update_scoring();
        // Between two people a set-up used to score, and a point that was given stays.
        if record.unscored == Some(Unscored::SetUp)
            && ended_in.is_some()
            && !record.lineup.has_computer()
        {
            record.unscored = record.why_movers_do_not_score();
        }
        record
    }
}

impl TryFrom<OldFlatTree> for OldTree {
    type Error = &'static str;

    fn try_from(
        OldFlatTree { start, names, comment, moves }: OldFlatTree,
    ) -> Result<Self, Self::Error> {
        let commented = |comment: &str| {
            let mut notes = Notes::default();
            notes.set_comment(comment);
            notes
        };
        let mut notes = commented(&comment);
        Player::BOTH.into_iter().for_each(|side| notes.set_player(side, &names[side]));
        let moves = moves
            .iter()
            .map(|(depth, point, comment)| (*depth, *point, commented(comment)))
            .collect();
        let tree = GameTree::try_from(FlatTree { start, own_moves: 0, notes, moves })?;
        tree.is_legal().then_some(Self(tree)).ok_or("not a tree of legal moves")
    }
}

impl OldStudy {
    fn into_study(self, order: u32) -> (Study, Source) {
        let (index, names) = (self.before.len(), self.tree.0.root.notes.players());
        let all = self.before.into_iter().chain([(self.tree, self.own_moves)]).chain(self.after);
        let trees: Vec<_> =
            all.map(|(OldTree(tree), own_moves)| GameTree { own_moves, ..tree }).collect();
        let games: Vec<_> = trees.iter().map(PackedGame::of).collect();
        let source = Source::of(&games);
        let study = Study::new(&source, &games, &trees[0]);
        (Study { id: self.id, order, index, names, line: self.line, ..study }, source)
    }
}

impl SavedTab {
    fn into_tab(self) -> OldTab {
        let mut record = self.record.into_record();
        if self.paused && record.outcome().is_none() {
            record.standing = Standing::Paused;
        }
        let screen = match self.mode {
            Mode::Playing | Mode::Review(_) => OldScreen::Play,
            Mode::Puzzle(attempt) => OldScreen::Puzzle(attempt),
            Mode::Study(study) => OldScreen::Study(Box::new(study.into_study(0).0)),
            Mode::Setup(setup) => OldScreen::Setup(setup),
        };
        OldTab {
            record,
            pair: self.pair,
            waiting_games: self.waiting_games,
            waiting_puzzle: self.waiting_puzzle,
            screen,
        }
    }
}
