//! How studies begin, and wait once they are left.

use super::{Study, Thinking};
use crate::{
    records::files::read_file,
    rules::{Game, GameTree},
    state::{Alert, Mode, State},
};

const STUDIES_KEPT: usize = 8;
/// Past this many moves in all, older studies go, so that the tab still fits its storage.
const MOVES_KEPT: usize = 100_000;

impl State {
    /// Studies the position under review, or the one that has been set up.
    pub(in crate::state) fn begin_study(&mut self) {
        let (game, judgements) = match &self.tab.mode {
            Mode::Review(reviewing) => {
                (reviewing.game.clone(), reviewing.review.clone().map(|review| review.judgements))
            }
            Mode::Setup(editor) => (editor.game.clone(), None),
            _ => return,
        };
        let whole = game.at(usize::MAX);
        let earlier = self.tab.studies.iter().rposition(|study| is_study_of(study, &whole));
        let study = earlier.map(|index| self.tab.studies.remove(index));
        let Some(mut study) = study.or_else(|| Study::new(vec![GameTree::of(&whole)])) else {
            return;
        };
        study.line = study.tree.line_through(game.moves());
        self.enter_study(study);
        for (moves, judgement) in judgements.into_iter().flatten().enumerate() {
            self.thinking.note(whole.moves().get(..moves).unwrap_or_default(), judgement);
        }
    }

    pub(in crate::state) fn open_file(&mut self, name: &str, text: &str) -> bool {
        let games = match read_file(name, text) {
            Ok(games) => games,
            Err(cause) => {
                self.raise(Alert::BadFile(name.into(), cause));
                return false;
            }
        };
        if let Some(study) = Study::new(games) {
            self.enter_study(study);
        }
        true
    }

    pub(in crate::state) fn resume_study(&mut self, index: usize) {
        if index < self.tab.studies.len() {
            let study = self.tab.studies.remove(index);
            self.enter_study(study);
        }
    }

    fn enter_study(&mut self, study: Study) {
        self.enter(Mode::Study(study.clone()));
        self.tab.studies.retain(|kept| !kept.games().eq(study.games()));
        self.thinking = Thinking::default();
    }

    pub(in crate::state) fn put_study_aside(&mut self, study: Study) {
        let studies = &mut self.tab.studies;
        studies.push(study);
        let is_crowded = |studies: &[Study]| {
            studies.len() > STUDIES_KEPT
                || studies.iter().map(Study::size).sum::<usize>() > MOVES_KEPT
        };
        while studies.len() > 1 && is_crowded(studies) {
            studies.remove(0);
        }
    }
}

fn is_study_of(study: &Study, game: &Game) -> bool {
    let moves = game.moves().len();
    study.tree.start.starts_like(game)
        && study.own_moves == moves
        && study.own_part(game.moves()) == moves
}
