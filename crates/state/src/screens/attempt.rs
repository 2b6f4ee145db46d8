//! Solving one position against the computer. The puzzle screen and the lesson screen share this.

use super::Advice;
use crate::{
    Feedback, Library, Lineup, Person, Seat,
    view::{Available, Mood, Panel, Sound, View},
    words::{Text, coach, moves, names, say},
};
use noughts_protocol::{Goal, Puzzle, Question};
use noughts_rules::{Game, Level, Outcome, Player, Point, Variant};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Attempt {
    puzzle: Puzzle,
    /// The puzzle's position, and the moves tried since.
    game: Game,
    /// The computer's last reply shows that the solver has gone wrong.
    refuted: bool,
    /// There has been no hint, and no move taken back.
    is_unaided: bool,
}

impl Attempt {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { game: puzzle.game.clone(), puzzle, refuted: false, is_unaided: true }
    }

    /// One that an older release saved, unless its moves are not those of the puzzle.
    pub fn resume(puzzle: Puzzle, game: Game, refuted: bool) -> Option<Self> {
        game.passes_through(&puzzle.game).then(|| Self { game, refuted, ..Self::new(puzzle) })
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn solver(&self) -> Player {
        self.puzzle.game.position().to_play()
    }

    pub fn is_solved(&self) -> bool {
        let is_answered = match (&self.puzzle.goal, self.tried()) {
            (Goal::Stop(answers) | Goal::Find(answers), [first, ..]) => answers.contains(first),
            _ => false,
        };
        is_answered || self.game.position().outcome() == Some(Outcome::Won(self.solver()))
    }

    pub fn is_solved_unaided(&self) -> bool {
        self.is_solved() && self.is_unaided
    }

    pub fn is_over(&self) -> bool {
        self.refuted || self.is_solved() || self.game.position().outcome().is_some()
    }

    pub fn is_untouched(&self) -> bool {
        self.tried().is_empty()
    }

    /// Plays for the solver, if it is their turn. Returns whether that has ended the attempt.
    pub fn play(&mut self, point: Point, feedback: &mut Feedback) -> bool {
        if !self.is_solvers_turn() {
            return false;
        }
        let point = self.game.position().target(point);
        feedback.tried(point, self.game.play(point));
        self.is_over()
    }

    /// Plays for the computer, and returns the same. In Misère it is this move that solves a puzzle.
    pub fn defend(&mut self, point: Point, refutes: bool, feedback: &mut Feedback) -> bool {
        feedback.tried(point, self.game.play(point));
        self.refuted = refutes;
        self.is_over()
    }

    /// Takes back the solver's latest move.
    pub fn undo(&mut self, feedback: &mut Feedback) {
        if let Some(kept) = self.undo_target() {
            self.go_back_to(kept, feedback);
        }
    }

    pub fn restart(&mut self, feedback: &mut Feedback) {
        if !self.is_untouched() {
            self.go_back_to(0, feedback);
        }
    }

    pub fn question(&self) -> Option<Question> {
        let is_computers_turn = !self.is_over() && !self.is_solvers_turn();
        is_computers_turn.then(|| Question::Defend(self.puzzle.clone(), self.game.clone()))
    }

    pub fn hint_question(&self) -> Question {
        Question::PuzzleHint(self.puzzle.clone(), self.game.clone())
    }

    pub fn note_hint(&mut self) {
        self.is_unaided = false;
    }

    /// Move values would give the answer away.
    pub fn advice(&self) -> Advice {
        if self.is_solvers_turn() { Advice::Hints } else { Advice::None }
    }

    /// All but the next steps. `instruction` takes the place of the usual one, before the first move.
    pub fn view(
        &self,
        solver: &Person,
        panel: Panel,
        instruction: Option<Text>,
        library: &Library,
        feedback: &Feedback,
    ) -> View {
        let mut view = View::new(&self.game, library.settings(), panel);
        let (position, lineup) = (self.game.position(), lineup(solver, self.solver(), library));
        let actor = match self.is_solved() {
            true => Some(self.solver()).filter(|_| position.outcome().is_none()),
            false => position.outcome().is_none().then(|| position.to_play()),
        };
        view.seat(&lineup, actor, self.question().is_some() && !feedback.has_worker_failed());
        view.board.takes_moves = self.is_solvers_turn();
        if self.is_solved() {
            (view.status.headline, view.status.mark) = (say!("solved"), Some(self.solver()));
            (view.status.mood, view.sound) = (Mood::Pleased, Some(Sound::Win));
        } else if self.is_over() {
            (view.status.headline, view.sound) = (say!("not-quite"), Some(Sound::Lost));
            view.status.mood = Mood::GoodLoser;
        } else if self.is_solvers_turn() {
            view.status.headline = match self.puzzle.goal {
                Goal::Win | Goal::WinByFours => say!("win-in-moves", moves = self.moves_left()),
                Goal::Stop(_) => say!("stop-them"),
                Goal::Find(_) => say!("find-the-move"),
            };
        }
        let remark =
            instruction.filter(|_| self.is_untouched()).or_else(|| self.remark(view.board.stones));
        view.status.remark = match remark {
            // It takes no move now, so a reminder of the rules would mislead.
            Some(remark) if self.is_over() && position.outcome().is_none() => remark,
            // The first words are long enough already.
            Some(remark) if self.is_untouched() => remark,
            remark => moves::with_rules(&view.board, remark),
        };
        view.available =
            Available { undo: self.undo_target().is_some(), hint: self.is_solvers_turn() };
        view
    }

    fn remark(&self, stones: bool) -> Option<Text> {
        let [solver, defender] =
            [self.solver(), self.solver().other()].map(|side| names::side(side, stones));
        let (game, goal) = (&self.game, &self.puzzle.goal);
        Some(match (game.position().outcome(), goal) {
            (_, Goal::Stop(_)) if self.is_solved() => say!("puzzle-stopped"),
            (_, Goal::Find(_)) if self.is_solved() => say!("puzzle-found"),
            _ if self.is_solved() => say!("puzzle-solved"),
            (Some(Outcome::Draw), _) => say!("ended-in-draw"),
            (Some(Outcome::Won(_)), _) => say!("puzzle-lost", side = defender),
            (None, Goal::Stop(_)) if self.refuted => {
                say!("puzzle-not-stopped", defender = defender)
            }
            (None, Goal::Find(_)) if self.refuted => say!("puzzle-not-found"),
            (None, Goal::WinByFours) if self.refuted => say!("puzzle-no-fours"),
            _ if self.refuted && self.puzzle.moves == 1 => say!("puzzle-missed"),
            _ if self.refuted => {
                let cell = coach::cell(game, *game.moves().last()?);
                say!("puzzle-refuted", defender = defender, cell = cell, side = solver)
            }
            _ if !self.is_solvers_turn() => return None,
            _ if !self.is_untouched() => say!("puzzle-keep-going"),
            (_, Goal::Stop(_) | Goal::Find(_)) => say!("puzzle-start-stop", side = solver),
            (_, Goal::WinByFours) => say!("puzzle-start-fours", side = solver),
            _ if game.ruleset().variant() == Variant::Misere => {
                say!("puzzle-start-no-safe-move", side = solver, defender = defender)
            }
            _ => say!("puzzle-start", side = solver, moves = self.puzzle.moves),
        })
    }

    /// The moves of both sides since the puzzle's position.
    fn tried(&self) -> &[Point] {
        self.game.moves().get(self.puzzle.game.moves().len()..).unwrap_or_default()
    }

    /// Counts the solver's own moves.
    fn moves_left(&self) -> usize {
        self.puzzle.moves.saturating_sub(self.tried().len().div_ceil(2))
    }

    fn is_solvers_turn(&self) -> bool {
        !self.is_over() && self.game.position().to_play() == self.solver()
    }

    /// How many of the moves tried Undo would leave: those before the solver's latest.
    fn undo_target(&self) -> Option<usize> {
        let earlier = self.tried().len().checked_sub(1).filter(|_| !self.is_solved())?;
        Some(earlier - earlier % 2)
    }

    fn go_back_to(&mut self, kept: usize, feedback: &mut Feedback) {
        self.game = self.game.at(self.puzzle.game.moves().len() + kept);
        (self.refuted, self.is_unaided) = (false, false);
        feedback.board_changed();
    }
}

/// The learner, with the name and face that they have now, against Best.
pub(super) fn lineup(learner: &Person, side: Player, library: &Library) -> Lineup {
    let learner = library.people().get(learner.id).unwrap_or(learner);
    Lineup::new([Seat::Person(learner.clone()), Seat::Computer(Level::Best)], side)
}
