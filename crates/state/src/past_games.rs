//! The lists in Past games: how much of each is shown, and deleting from them.

use crate::{
    Card, Change, Id, Library, List, Query, Record, Seat, Source, Study,
    words::{Text, games, names, records, say},
};
use noughts_rules::{Game, Outcome};
use std::cmp::Reverse;

/// How many of each list are shown at first. Asking for more doubles it.
const FIRST_PAGE: usize = 50;

/// It starts afresh each time that the dialog opens.
#[derive(Clone, Debug)]
pub struct PastGames {
    /// By list.
    shown: [usize; 3],
    deleted: Vec<Deleted>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PastGamesAction {
    ShowMore(List),
    DeleteGame(Id),
    DeleteStudy(Id),
    UndoDelete(Id),
}

/// All that it takes to bring something back.
#[derive(Clone, Debug)]
enum Deleted {
    Game(Box<Record>),
    Study(Box<Study>, Option<Source>),
}

/// One game or study in a list.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub id: Id,
    /// It keeps its place, with an Undo in it, until the dialog closes.
    pub is_deleted: bool,
    pub picture: Game,
    pub title: Text,
    pub subtitle: Text,
    pub details: Text,
    pub date: Option<u64>,
    /// How it ended, if that was early.
    pub manner: Option<Text>,
    pub outcome: Option<Outcome>,
    pub winner: Option<Seat>,
    /// What to say in its place once it is deleted.
    pub deleted_message: Text,
    /// The number of moves in a game.
    pub moves: Option<usize>,
}

impl Default for PastGames {
    fn default() -> Self {
        Self { shown: [FIRST_PAGE; 3], deleted: Vec::new() }
    }
}

impl PastGames {
    pub(crate) fn apply(&mut self, action: PastGamesAction, library: &mut Library) {
        match action {
            PastGamesAction::ShowMore(list) => self.shown[list as usize] *= 2,
            PastGamesAction::DeleteGame(id) => {
                let Some(record) = library.games().get(id).cloned() else { return };
                library.merge(Change::GameDeleted(id, record.revision.clone()));
                self.deleted.push(Deleted::Game(Box::new(record)));
            }
            PastGamesAction::DeleteStudy(id) => {
                let Some(study) = library.studies().get(id).cloned().map(Box::new) else { return };
                let source = library.studies().source(study.source).cloned();
                library.merge(Change::StudyDeleted(study.clone()));
                self.deleted.push(Deleted::Study(study, source));
            }
            PastGamesAction::UndoDelete(id) => {
                let brought_back = self.deleted.extract_if(.., |deleted| deleted.id() == id);
                brought_back.for_each(|deleted| deleted.bring_back(library));
            }
        }
    }

    /// One more than is shown is read, to tell whether there are more.
    pub(crate) fn query(&self, list: List) -> Query {
        Query::newest(list, self.shown[list as usize] + 1)
    }

    /// The entries of a list, newest first, and whether it has more.
    pub fn entries(&self, list: List, library: &Library) -> (Vec<Entry>, bool) {
        let shown = self.shown[list as usize];
        let games = library.games().newest_first().filter(|record| record.list() == list);
        let studies = library.studies().newest_first().filter(|_| list == List::Studies);
        let mut entries: Vec<_> =
            games.map(of_game).chain(studies.map(of_study)).take(shown + 1).collect();
        let has_more = entries.len() > shown;
        entries.truncate(shown);
        entries.extend(self.deleted.iter().filter_map(|deleted| deleted.entry(list)));
        entries.sort_unstable_by_key(|(age, entry)| (Reverse(*age), entry.id));
        (entries.into_iter().map(|(_, entry)| entry).collect(), has_more)
    }
}

impl Deleted {
    fn id(&self) -> Id {
        match self {
            Self::Game(record) => record.id,
            Self::Study(study, _) => study.id,
        }
    }

    /// It comes back as a later revision, which the deletion cannot touch if it is merged again.
    fn bring_back(self, library: &mut Library) {
        match self {
            Self::Game(mut record) => {
                record.revision.advance(library.new_id());
                library.store_game(*record);
            }
            Self::Study(study, source) => {
                source.into_iter().for_each(|source| library.merge(Change::Source(source)));
                library.store_study(Study { stamp: study.stamp + 1, ..*study });
            }
        }
    }

    fn entry(&self, list: List) -> Option<(Age, Entry)> {
        let (age, entry) = match self {
            Self::Game(record) if record.list() == list => of_game(record),
            Self::Study(study, _) if list == List::Studies => of_study(study),
            _ => return None,
        };
        Some((age, Entry { is_deleted: true, ..entry }))
    }
}

type Age = (Option<u64>, u32);

/// People have the names that they had then.
fn of_game(record: &Record) -> (Age, Entry) {
    let (lineup, moves) = (&record.lineup, record.game.moves().len());
    let name = |side| names::seat(lineup, side);
    let title = match record.outcome() {
        None => names::turn(lineup, record.actor_after(moves)),
        Some(outcome) => names::result(lineup, outcome),
    };
    let [first, second] = Card::BOTH.map(|card| {
        lineup.on_card(card).level().map_or_else(|| name(lineup.mark(card)), names::level)
    });
    let entry = Entry {
        id: record.id,
        is_deleted: false,
        // A game that was undone to its start is known by the moves that Redo would bring back.
        picture: record.game.at(if moves == 0 { usize::MAX } else { moves }),
        title,
        subtitle: say!("past-players", first = first, second = second),
        details: say!("past-details", game = games::name(record.game.ruleset()), moves = moves),
        date: record.date,
        manner: record.early_end().map(records::manner),
        outcome: record.outcome(),
        winner: match record.outcome() {
            Some(Outcome::Won(side)) => Some(lineup[side].clone()),
            _ => None,
        },
        deleted_message: if record.credit().is_some() {
            say!("deleted-from-score")
        } else {
            say!("deleted")
        },
        moves: Some(moves),
    };
    (record.age(), entry)
}

fn of_study(study: &Study) -> (Age, Entry) {
    let entry = Entry {
        id: study.id,
        is_deleted: false,
        picture: study.line.clone(),
        title: match study.name.as_str() {
            "" => names::studied_game(&study.names, study.line.ruleset()),
            name => Text::Typed(name.into()),
        },
        subtitle: Text::Typed(study.file_name.clone()),
        details: say!("study-size", moves = study.size),
        date: study.date,
        manner: None,
        outcome: None,
        winner: None,
        deleted_message: say!("deleted"),
        moves: None,
    };
    (study.age(), entry)
}
