//! How studies begin, and are kept.

use super::{Study, Thinking};
use crate::{Alert, Id, Mode, State};
use noughts_formats::read_file;
use noughts_rules::{Game, GameTree};

impl State {
    /// Studies the position under review, or the one that has been set up.
    pub(crate) fn begin_study(&mut self) {
        let (game, judgements) = match &self.tab.mode {
            Mode::Review(reviewing) => {
                (reviewing.game.clone(), reviewing.review.clone().map(|review| review.judgements))
            }
            Mode::Setup(editor) => (editor.game.clone(), None),
            _ => return,
        };
        let whole = game.at(usize::MAX);
        let mut study = self.study_of(&whole);
        study.line = study.tree.line_through(game.moves());
        self.enter_study(study);
        for (moves, judgement) in judgements.into_iter().flatten().enumerate() {
            self.thinking.note(whole.moves().get(..moves).unwrap_or_default(), judgement);
        }
    }

    /// Returns whether it could be read.
    pub(crate) fn open_file(&mut self, name: &str, text: &str) -> bool {
        let mut games = match read_file(name, text) {
            Ok(games) => games,
            Err(cause) => {
                self.raise(Alert::BadFile(name.into(), cause));
                return false;
            }
        };
        let kept = self.studies.newest_first().find(|kept| kept.games().eq(&games));
        let id = kept.map(|kept| (kept.id, kept.edits));
        let (id, edits) = id.unwrap_or_else(|| (self.new_id(), 0));
        self.enter_study(Study { edits, ..Study::new(id, games.remove(0), games) });
        true
    }

    pub(crate) fn resume_study(&mut self, id: Id) {
        if let Some(study) = self.studies.get(id).cloned() {
            self.enter_study(study);
        }
    }

    /// Keeps the study that is being left, unless another tab has worked on it since.
    pub(crate) fn put_study_aside(&mut self, study: Study) {
        if self.studies.get(study.id).is_none_or(|kept| kept.edits <= study.edits) {
            self.studies.keep(study);
        }
    }

    /// A set-up takes long to enter, so one that is displaced is kept as a study.
    pub(crate) fn put_setup_aside(&mut self, game: &Game) {
        if !game.setup().is_default() && self.study().is_none() {
            let study = self.study_of(game);
            self.studies.keep(study);
        }
    }

    /// Keeps a change to the open study. If another tab has changed it too, it becomes two.
    pub(super) fn keep_edit(&mut self) {
        let fresh = self.new_id();
        let Mode::Study(study) = &mut self.tab.mode else { return };
        if self.studies.get(study.id).is_some_and(|kept| kept.edits > study.edits) {
            study.id = fresh;
        }
        study.edits += 1;
        self.studies.keep(study.clone());
    }

    /// The study that this game already has, or a new one.
    fn study_of(&mut self, game: &Game) -> Study {
        let moves = game.moves().len();
        let is_its_own = |study: &&Study| {
            study.tree.start.starts_like(game)
                && study.own_moves == moves
                && study.own_part(game.moves()) == moves
        };
        let kept = self.studies.newest_first().find(is_its_own).cloned();
        kept.unwrap_or_else(|| Study::new(self.new_id(), GameTree::of(game), Vec::new()))
    }

    fn enter_study(&mut self, study: Study) {
        self.enter(Mode::Study(study));
        self.thinking = Thinking::default();
    }
}
