//! How a study comes onto the board: from a file, from a game, or from storage.

use super::{Opened, StudyScreen, edits::edited_game};
use crate::{Change, Id, Library, Source, Study};
use noughts_protocol::{Judgement, PackedGame};
use noughts_rules::{Game, GameTree, Notes};

/// A game to be studied, and what is known about it if it was played here.
pub(crate) struct GameToStudy {
    pub game: Game,
    pub record: Option<Id>,
    pub notes: Notes,
}

impl GameToStudy {
    /// Those of the studies that it may have already: its own, and then any of the same moves.
    pub fn origins(&self) -> [Id; 2] {
        // The same moves may be resigned by either side, and a study states the result.
        let own = self.record.map(|id| Id::of(&format!("{id}{}", self.notes.text("RE"))));
        [own, None].map(|record| Study::origin_of(&self.game, record))
    }
}

impl StudyScreen {
    /// `None` if there is no game.
    pub fn of_file(file_name: String, games: &[PackedGame], library: &mut Library) -> Option<Self> {
        let (source, first) = (Source::of(games), games.first()?.unpack()?);
        let study = Study { file_name, ..Study::new(&source, games, &first) };
        library.merge(Change::Source(source.clone()));
        let mut board = Self::unloaded(study);
        board.open(Opened { source, games: games.into(), tree: first });
        board.store(library);
        Some(board)
    }

    /// The study that this game has already, or a new one, showing its first `shown` moves.
    pub fn of_game(
        subject: GameToStudy,
        shown: usize,
        judgements: &[Judgement],
        library: &mut Library,
    ) -> Option<Self> {
        let ([own, alike], moves) = (subject.origins(), subject.game.moves());
        // Version 2 knew a game's study by its moves alone. One is taken up if there is work in it.
        let has_work = |study: &Study| {
            study.origin == alike && study.file_name.is_empty() && study.size > moves.len()
        };
        let find = |test: &dyn Fn(&Study) -> bool| {
            library.studies().newest_first().find(|study| test(study))
        };
        let earlier =
            find(&|study| study.origin == own).or_else(|| find(&has_work)).map(|study| study.id);
        let mut board = match earlier.and_then(|id| Self::of_stored(id, library)) {
            Some(board) => board,
            None => {
                let (study, source) = Study::of(&GameTree::of(&subject.game, subject.notes));
                library.merge(Change::Source(source));
                let id = library.store_study(Study { origin: own, ..study });
                Self::of_stored(id, library)?
            }
        };
        // A study that has been turned, or has lost the game's line, opens where it was left.
        let is_as_played = |tree: &GameTree| {
            tree.start.starts_like(&subject.game) && tree.root.at(moves).is_some()
        };
        if board.study.index == 0 && board.tree().is_some_and(is_as_played) {
            board.show(&moves[..shown]);
            for (count, &judgement) in judgements.iter().enumerate() {
                board.thinking.note(moves.get(..count).unwrap_or_default(), judgement);
            }
        }
        Some(board)
    }

    /// `None` if it is missing or damaged.
    pub fn of_stored(id: Id, library: &mut Library) -> Option<Self> {
        let mut board = Self::unloaded(library.studies().get(id)?.clone());
        board.resume(library)?;
        board.store(library);
        Some(board)
    }

    /// Reads the games from their source, which must be in memory. `None` if it is not, or is damaged.
    pub fn resume(&mut self, library: &Library) -> Option<()> {
        let source = library.studies().source(self.study.source)?.clone();
        let games = source.games()?;
        let tree = edited_game(&self.study, &games, self.study.index)?;
        self.open(Opened { source, games: games.into(), tree });
        Some(())
    }
}
