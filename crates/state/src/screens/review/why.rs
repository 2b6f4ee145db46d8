//! "Show why": the win that a move allowed or missed, one step at a time.

use super::{ReviewAction, ReviewScreen};
use crate::{
    Action, Feedback, Library, Lineup,
    view::{Glyph, Panel, Step, View},
    words::{Text, coach, moves, names::Subject, say},
};
use noughts_protocol::{Hint, Note, Question};
use noughts_rules::{Game, Player, Value};
use serde::{Deserialize, Serialize};

/// After this many moves, a win is followed only for as long as each move makes a threat.
const MOST_QUIET_STEPS: usize = 7;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Why {
    /// All the steps found so far, with the cursor at the one in view.
    game: Game,
    winner: Player,
    /// The number of moves before the first step.
    start: usize,
    steps: Vec<Hint>,
    /// How many steps should be in view. The last of them may be still on its way.
    wanted: usize,
    end: Option<End>,
}

/// Why there are no more steps.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum End {
    /// The game is won, or will be whatever is played next.
    Plain,
    /// The win is proved, but is too far off to follow.
    FarOff,
}

impl Why {
    /// `None` unless the last move on the board has a win to show against it.
    pub fn new(review: &ReviewScreen) -> Option<Self> {
        let (shown, better) = (review.shown(), review.better()?);
        let (start, first) = match review.note()? {
            Note::MissedWin | Note::RiskedWin | Note::DelayedWin => {
                (shown - 1, Some(better.clone()))
            }
            Note::Mistake | Note::MissedBlock => (shown, None),
            Note::Plain => return None,
        };
        let mut game = review.game.at(start);
        game.forget_undone();
        let (winner, is_over) = (game.position().to_play(), game.position().outcome().is_some());
        let mut why = Self { game, winner, start, steps: Vec::new(), wanted: 1, end: None };
        first.into_iter().for_each(|step| why.extend(step));
        (!is_over).then_some(why)
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The steps are found ahead of the player, so that most appear at once.
    pub fn question(&self) -> Option<Question> {
        self.end.is_none().then(|| Question::Why(self.game.at(usize::MAX)))
    }

    pub fn extend(&mut self, step: Hint) {
        let mut game = self.game.at(usize::MAX);
        let is_winners = game.position().to_play() == self.winner;
        let is_legal = game.play(step.cell).is_ok();
        let position = game.position();
        let is_plain = position.outcome().is_some() || (is_winners && position.is_hopeless());
        let is_quiet = || self.steps.len() >= MOST_QUIET_STEPS && position.threats().is_empty();
        // A winner's move that is not proved again in time is a guess, and no part of the proof.
        if !is_legal || (is_winners && !is_plain && (step.value != Some(Value::Win) || is_quiet()))
        {
            self.end = Some(End::FarOff);
        } else {
            self.end = is_plain.then_some(End::Plain);
            self.steps.push(step);
            self.game = game;
        }
        self.show(self.wanted);
    }

    pub fn advance(&mut self) {
        self.show(self.shown() + 1);
    }

    pub fn undo(&mut self, feedback: &mut Feedback) {
        if self.shown() > 1 {
            self.show(self.shown() - 1);
            feedback.board_changed();
        }
    }

    pub fn view(&self, lineup: &Lineup, library: &Library, feedback: &Feedback) -> View {
        let Subject { name, who } = Subject::of(lineup, self.winner);
        let title = say!("title-show-why", name = name, who = who);
        let mut view = View::new(&self.game, library.settings(), Panel::Title(title));
        let mover = self.game.position().to_play().other();
        view.seat(lineup, Some(mover), false);
        (view.status.mark, view.celebration, view.sound) = (Some(mover), None, None);
        view.status.is_thinking =
            self.shown() < self.wanted && self.end.is_none() && !feedback.has_worker_failed();
        view.status.headline = coach::last_move(&self.game, lineup);
        let threats = if mover == self.winner { view.board.show_threats() } else { 0 };
        let step = self.steps[..self.shown()].last();
        // A threat matters more to the win than any other fact, unless that fact is about it.
        let idea = step.filter(|step| threats == 0 || step.reason.is_attack());
        if let Some(idea) = idea.filter(|_| view.outcome.is_none()) {
            view.board.show_idea(idea);
        }
        let fact = idea.and_then(|idea| coach::fact(idea, &Subject::of(lineup, mover.other())));
        let on_step = match fact {
            _ if step.is_none() => None,
            None if threats > 0 => Some(say!("fact-makes-threat")),
            None if mover == self.winner => Some(say!("why-quiet")),
            None => Some(say!("why-defence")),
            fact => fact,
        };
        let remark =
            moves::ending(&view.board).or(on_step).into_iter().chain(self.conclusion(lineup));
        view.status.remark = Text::joined(remark);
        let back = Step::new(say!("back-to-moves"), Glyph::Left, Action::Back);
        view.next_steps = match self.is_at_end() {
            true => vec![back],
            false => {
                vec![Step::new(say!("next"), Glyph::Play, ReviewAction::NextStep).leading(), back]
            }
        };
        view.available.undo = self.shown() > 1;
        view
    }

    fn conclusion(&self, lineup: &Lineup) -> Option<Text> {
        let Subject { name, who } = Subject::of(lineup, self.winner);
        let is_over = self.game.position().outcome().is_some();
        match self.end.filter(|_| self.is_at_end() && !is_over)? {
            End::Plain => Some(say!("why-plain", name = name, who = who)),
            End::FarOff => Some(say!("why-far-off", name = name, who = who)),
        }
    }

    fn show(&mut self, steps: usize) {
        (self.wanted, self.game) = (steps, self.game.at(self.start + steps));
    }

    fn shown(&self) -> usize {
        self.game.moves().len() - self.start
    }

    fn is_at_end(&self) -> bool {
        self.end.is_some() && self.shown() == self.steps.len()
    }
}
