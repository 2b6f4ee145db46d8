//! The study screen: games with variations, which never change a game that was played.

mod games;
mod thinking;
mod view;

pub use view::{Candidate, ListedMove, StudyPanel};

use super::Screen;
use crate::{
    Alert, Change, Feedback, Id, Library, Notice, Query, Source, Study,
    library::{Edit, StudyGame},
    view::View,
};
use games::Games;
use noughts_protocol::{Answer, Judgement, Question};
use noughts_rules::{Game, GameTree, MoveError, Point, Ruleset};
use serde::{Deserialize, Serialize};
use thinking::Thinking;

/// Only `study` is saved with the tab. [`Self::resume`] builds the rest again.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct StudyBoard {
    study: Study,
    #[serde(skip)]
    source: Option<Source>,
    #[serde(skip)]
    games: Games,
    #[serde(skip)]
    thinking: Thinking,
}

#[derive(Clone, Debug, PartialEq)]
pub enum StudyAction {
    /// Goes back to after this many moves of the line in view, and plays these from there.
    Follow(usize, Vec<Point>),
    /// Removes the last move on the board with all that follows, unless it is the game's own.
    RemoveVariation,
    UndoRemoval,
    /// For a file that names no rule, or the wrong one.
    ChangeRules(Ruleset),
    ThinkLonger(bool),
    /// Turns to another game of the same file.
    ShowGame(usize),
}

impl StudyBoard {
    /// `None` if there is no game.
    pub fn of_file(file_name: String, trees: Vec<GameTree>, library: &mut Library) -> Option<Self> {
        let counted = |tree: GameTree| {
            let own_moves = tree.root.main_line().count();
            (tree, own_moves)
        };
        let games: Vec<_> = trees.into_iter().map(counted).collect();
        (!games.is_empty()).then(|| Self::begin(file_name, games, library))
    }

    /// The study that this game has already, or a new one, showing its first `shown` moves.
    pub fn of_game(
        game: &Game,
        shown: usize,
        judgements: &[Judgement],
        library: &mut Library,
    ) -> Self {
        let origin = Study::origin_of(game);
        let earlier = library
            .studies()
            .newest_first()
            .find(|study| study.origin == origin)
            .map(|study| study.id);
        let earlier = earlier.and_then(|id| Self::of_stored(id, library));
        let mut board = earlier
            .filter(|board| board.games.get(0).is_some_and(|tree| tree.start.starts_like(game)))
            .unwrap_or_else(|| {
                Self::begin(String::new(), vec![(GameTree::of(game), game.moves().len())], library)
            });
        board.show(0, &game.moves()[..shown]);
        for (moves, &judgement) in judgements.iter().enumerate() {
            board.thinking.note(game.moves().get(..moves).unwrap_or_default(), judgement);
        }
        board
    }

    /// `None` if it is missing or damaged.
    pub fn of_stored(id: Id, library: &mut Library) -> Option<Self> {
        let mut board = Self::unloaded(library.studies().get(id)?.clone());
        board.resume(library)?;
        board.store(library);
        Some(board)
    }

    /// A study whose games have yet to be read from its source.
    pub fn unloaded(study: Study) -> Self {
        Self { study, source: None, games: Games::default(), thinking: Thinking::default() }
    }

    /// Reads the games from their source, which must be in memory. `None` if it is not, or is damaged.
    pub fn resume(&mut self, library: &Library) -> Option<()> {
        let source = library.studies().source(self.study.source)?;
        (self.games, self.source) = (Games::new(source.games()?), Some(source.clone()));
        self.study.edits.iter().try_for_each(|edit| self.games.apply(edit))?;
        self.games.get(self.study.index).map(drop)
    }

    pub fn apply(&mut self, action: StudyAction, library: &mut Library, feedback: &mut Feedback) {
        let (index, before) = (self.study.index, self.study.line.clone());
        match action {
            StudyAction::Follow(from, moves) => {
                self.study.line = before.at(from);
                let _ = moves.iter().try_for_each(|&point| self.add_move(point, library));
            }
            StudyAction::RemoveVariation if self.is_in_variation() => {
                let earlier = &before.moves()[..before.moves().len() - 1];
                self.edit(Edit::Remove(index, before.moves().to_vec()), earlier, library);
                self.moved_from(&before, feedback);
                feedback.notice = Some(Notice::Removed);
                return;
            }
            StudyAction::RemoveVariation => {}
            StudyAction::UndoRemoval => {
                if let Some(Edit::Remove(_, moves)) = self.study.edits.last().cloned()
                    && feedback.notice == Some(Notice::Removed)
                {
                    self.edit(Edit::PutBack, &moves, library);
                }
            }
            StudyAction::ChangeRules(ruleset) if ruleset == before.ruleset() => {}
            StudyAction::ChangeRules(ruleset) => {
                match self.edit(Edit::Rules(index, ruleset), before.moves(), library) {
                    true => self.thinking = Thinking::default(),
                    false => feedback.raise(Alert::IllegalUnderRule),
                }
            }
            StudyAction::ThinkLonger(on) => self.thinking.is_deepening = on,
            StudyAction::ShowGame(index) => {
                if let Some(tree) = self.games.get(index) {
                    self.show(index, &tree.root.main_line().collect::<Vec<_>>());
                    self.thinking = Thinking::default();
                }
            }
        }
        self.moved_from(&before, feedback);
    }

    pub fn study(&self) -> &Study {
        &self.study
    }

    pub fn source(&self) -> Option<&Source> {
        self.source.as_ref()
    }

    pub fn games(&self) -> impl Iterator<Item = &GameTree> {
        self.games.trees()
    }

    /// Stores the position shown, for the study to open at. One that was deleted stays so.
    pub fn leave(mut self, library: &mut Library) {
        if library.studies().holds(&self.study) {
            self.store(library);
        }
    }

    fn begin(file_name: String, games: Vec<StudyGame>, library: &mut Library) -> Self {
        let source = Source::of(&games);
        let study = Study { file_name, ..Study::new(&source, &games) };
        library.merge(Change::Source(source.clone()));
        let mut board =
            Self { source: Some(source), games: Games::new(games), ..Self::unloaded(study) };
        board.store(library);
        board
    }

    fn is_in_variation(&self) -> bool {
        let moves = self.study.line.moves();
        self.games.own_part(self.study.index, moves) < moves.len()
    }

    /// Shows the position after `moves` in one of the games, with its main line from there on.
    fn show(&mut self, index: usize, moves: &[Point]) {
        if let Some(tree) = self.games.get(index) {
            self.study.line = tree.line_through(moves);
            (self.study.index, self.study.names) = (index, tree.names.clone());
        }
    }

    /// Plays a move, and keeps it as a variation if it is new.
    fn add_move(&mut self, point: Point, library: &mut Library) -> Result<(), MoveError> {
        let (index, line) = (self.study.index, &mut self.study.line);
        if line.history().get(line.moves().len()) == Some(&point) {
            line.redo();
            return Ok(());
        }
        line.play(point)?;
        let moves = line.moves().to_vec();
        if self.games.get(index).is_some_and(|tree| tree.root.at(&moves).is_some()) {
            self.show(index, &moves);
        } else {
            self.edit(Edit::Add(index, moves.clone()), &moves, library);
        }
        Ok(())
    }

    /// Makes and stores an edit, then shows the position after `moves`. Returns whether it could.
    fn edit(&mut self, edit: Edit, moves: &[Point], library: &mut Library) -> bool {
        if self.games.apply(&edit).is_none() {
            return false;
        }
        // Another tab has deleted the study, so this edit starts it again.
        if let Some(source) = self.source.clone().filter(|_| !library.studies().holds(&self.study))
        {
            library.merge(Change::Source(source));
        }
        self.study.edits.push(edit);
        self.study.size = self.games().map(|tree| tree.root.size()).sum();
        self.show(self.study.index, moves);
        self.store(library);
        true
    }

    fn store(&mut self, library: &mut Library) {
        self.study.stamp = library.stamp();
        self.study.date = Some(self.study.stamp);
        self.study.id = library.store_study(self.study.clone());
    }

    /// What the engine has found is dropped only if another position is shown.
    fn moved_from(&mut self, before: &Game, feedback: &mut Feedback) {
        if self.study.line != *before {
            self.thinking.leave_position();
            feedback.board_changed();
        }
    }
}

impl Screen for StudyBoard {
    fn game(&self) -> &Game {
        &self.study.line
    }

    fn view(&self, library: &Library, feedback: &Feedback) -> View {
        view::of(self, library, feedback)
    }

    fn play(&mut self, point: Point, library: &mut Library, feedback: &mut Feedback) {
        let (before, point) = (self.game().clone(), self.game().position().target(point));
        feedback.tried(point, self.add_move(point, library));
        self.moved_from(&before, feedback);
    }

    fn step(&mut self, moves: usize, feedback: &mut Feedback) {
        let before = self.game().clone();
        self.study.line = before.at(moves);
        self.moved_from(&before, feedback);
    }

    fn queries(&self) -> Vec<Query> {
        vec![Query::Study(self.study.id)]
    }

    fn question(&self, _seed: u64) -> Option<Question> {
        self.thinking.question(self.game())
    }

    fn receive(&mut self, question: &Question, answer: Answer, _: &mut Library, _: &mut Feedback) {
        match (question, answer) {
            (Question::Judge(game), Answer::Judgement(judgement)) => {
                self.thinking.note(game.moves(), judgement)
            }
            (Question::Candidates(game, _), Answer::Candidates(found)) => {
                self.thinking.take_candidates(game.moves(), found)
            }
            _ => {}
        }
    }
}
