//! What the page draws, as plain data. Each screen makes a [`View`], and components only draw it.

mod feedback;
mod graph;
mod joy;
mod matches;
mod steps;

pub use graph::{Bar, Graph};
pub use joy::{Celebration, Mood};
pub use matches::{MatchBar, MatchView, Opponent, Scoreline};
pub use steps::{Glyph, Step};

use crate::{
    Action, Avatar, Card, Destination, Dialog, Feedback, Lineup, Reaction, Seat, Settings, Tally,
    board::BoardView,
    screens::{play::PlayAction, study::StudyPanel},
    words::{Text, moves, names, say},
};
use noughts_rules::{EarlyEnd, Game, Level, Outcome, Player};

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub board: BoardView,
    pub status: StatusView,
    pub panel: Panel,
    /// Nobody is seated at a study or a set-up.
    pub cards: Option<[CardView; 2]>,
    pub next_steps: Vec<Step>,
    pub tools: Tools,
    /// A review's story, which takes the place of Undo and Hint.
    pub moments: Vec<Moment>,
    pub available: Available,
    /// Two people sit face to face, each with a card of their own.
    pub is_at_table: bool,
    /// In table mode, the person whom the messages turn to.
    pub facing: Option<Card>,
    /// How the game has ended, on the board or early.
    pub outcome: Option<Outcome>,
    pub celebration: Option<Celebration>,
    /// The game is over, though the board does not show it.
    pub has_ended_early: bool,
    /// What to play if a move has just brought this position about.
    pub sound: Option<Sound>,
}

/// What is happening.
#[derive(Clone, Debug, PartialEq)]
pub struct StatusView {
    /// The value of `data-state`, once the page is playable.
    pub phase: Option<&'static str>,
    pub headline: Text,
    pub remark: Text,
    /// What a key has asked to have read out. It is also in `spoken`.
    pub reading: Option<Text>,
    /// For screen readers, who cannot see a mark appear or where the coach points.
    pub spoken: Text,
    /// The mark beside the headline.
    pub mark: Option<Player>,
    /// Whose turn it is, or who has won.
    pub portrait: Option<Avatar>,
    pub mood: Mood,
    pub has_trophy: bool,
    pub is_thinking: bool,
}

impl StatusView {
    /// What the device's voice says. The computer thinks too briefly for that to be heard out.
    pub fn to_read_aloud(&self) -> Option<Text> {
        // A headline has no full stop, so a new line makes the pause.
        let status = || Text::joined([self.headline.clone(), "\n".into(), self.remark.clone()]);
        self.reading.clone().or_else(|| (!self.is_thinking).then(status))
    }
}

/// What each screen has of its own beside the board.
#[derive(Clone, Debug, PartialEq)]
pub enum Panel {
    Match(MatchBar),
    Title(Text),
    /// Its title, and the stars won so far.
    Lesson(Text, u8),
    /// A review is this many percent ready.
    Reviewing(usize),
    Review(Graph),
    Study(Box<StudyPanel>),
    /// `tool` is the mark that a tap places.
    Setup {
        tool: Player,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct CardView {
    pub seat: Seat,
    pub name: Text,
    pub mark: Player,
    pub mood: Mood,
    /// It is their turn, or they have won.
    pub is_lit: bool,
    /// The game belongs to a match, so the card has a score.
    pub in_match: bool,
    /// What pressing it opens.
    pub opens: Option<Dialog>,
    pub reaction: Option<Reaction>,
    pub wins: u32,
    pub wins_needed: Option<u32>,
    pub is_champion: bool,
    /// In table mode, what faces this person.
    pub signal: Text,
    pub clock: Option<ClockView>,
}

/// A clock counts down by itself between actions, so a tick changes no state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ClockView {
    /// What it showed at the latest action.
    pub left_ms: u32,
    /// When it runs out, while it runs.
    pub deadline: Option<u64>,
    pub warning_ms: u32,
}

impl ClockView {
    /// The whole seconds to show at this time. Zero is shown only once it has run out.
    pub fn seconds_at(self, now: u64) -> u64 {
        self.deadline
            .map_or(self.left_ms.into(), |deadline| {
                deadline.saturating_sub(now).min(self.left_ms.into())
            })
            .div_ceil(1000)
    }

    pub fn warns_at(self, seconds: u64) -> bool {
        seconds * 1000 <= self.warning_ms.into()
    }
}

/// The row of tools under the board. Share is always there too.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tools {
    Game,
    /// `is_usable` is false while nothing can be done in the room from this tab.
    Room {
        has_undo: bool,
        is_usable: bool,
    },
    Review,
    Study,
    Setup,
}

/// A move that a review singles out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    /// Its number in the game, from 1.
    pub number: usize,
    /// It was well played. Otherwise it is a turning point.
    pub is_praise: bool,
    pub is_shown: bool,
}

/// Which of the game's tools can be used just now.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Available {
    pub undo: bool,
    pub hint: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    Mark(Player),
    Win,
    /// A robot or a friend far away has won.
    Lost,
    Draw,
    MatchWon,
    /// A second has gone from a clock that is nearly out.
    Tick,
}

impl View {
    /// All that follows from the game alone. A screen adds the rest.
    pub(crate) fn new(game: &Game, settings: Settings, panel: Panel) -> Self {
        let mut board = BoardView::new(game, settings.shows_stones(game.ruleset()));
        if settings.numbers && board.stones {
            board.number_moves();
        }
        let (phase, mark, sound) = phase_of(game.position().outcome(), game.position().to_play());
        let status = StatusView {
            phase: Some(phase),
            headline: Text::Empty,
            remark: Text::Empty,
            reading: None,
            spoken: moves::spoken(&board, moves::last_move(&board)),
            mark,
            portrait: None,
            mood: Mood::Calm,
            has_trophy: false,
            is_thinking: false,
        };
        Self {
            board,
            status,
            panel,
            cards: None,
            next_steps: Vec::new(),
            tools: Tools::Game,
            moments: Vec::new(),
            available: Available::default(),
            is_at_table: false,
            facing: None,
            outcome: game.position().outcome(),
            celebration: None,
            has_ended_early: false,
            sound: Some(sound),
        }
    }

    /// Shows the result that the board does not. It comes before [`Self::seat`].
    pub(crate) fn end_early(&mut self, end: EarlyEnd) {
        let (phase, mark, sound) = phase_of(Some(end.outcome()), Player::X);
        (self.status.phase, self.status.mark, self.sound) = (Some(phase), mark, Some(sound));
        (self.outcome, self.has_ended_early) = (Some(end.outcome()), true);
    }

    /// Whether the arrow keys step through the game, in place of moving over the board.
    pub fn can_step(&self) -> bool {
        matches!(self.panel, Panel::Reviewing(_) | Panel::Review(_) | Panel::Study(_))
    }

    /// Shows the players, with a headline about whoever must act or has won.
    pub(crate) fn seat(&mut self, lineup: &Lineup, actor: Option<Player>, is_thinking: bool) {
        let subject = actor.or(self.status.mark);
        self.status.headline = match (actor, subject) {
            (Some(side), _) if is_thinking => say!("thinking", name = names::seat(lineup, side)),
            (Some(side), _) => names::turn(lineup, side),
            (None, Some(side)) => names::wins(lineup, side),
            (None, None) => say!("draw"),
        };
        (self.status.portrait, self.status.is_thinking) =
            (subject.map(|side| lineup[side].avatar()), is_thinking);
        let moods = self.moods(actor);
        self.status.mood = subject.map(|side| moods[side]).unwrap_or_default();
        self.celebrate_win(lineup);
        self.cards = Some(Card::BOTH.map(|card| CardView {
            seat: lineup.on_card(card).clone(),
            name: names::seat(lineup, lineup.mark(card)),
            mark: lineup.mark(card),
            mood: moods[lineup.mark(card)],
            is_lit: subject == Some(lineup.mark(card)),
            in_match: false,
            opens: None,
            reaction: None,
            wins: 0,
            wins_needed: None,
            is_champion: false,
            signal: Text::Empty,
            clock: None,
        }));
    }

    /// What is written on this side's card, or else the name of its mark.
    pub(crate) fn name_of(&self, side: Player) -> Text {
        let card = self.cards.iter().flatten().find(|card| card.mark == side);
        card.map_or_else(|| names::side(side, self.board.stones), |card| card.name.clone())
    }

    /// Says that the worker is busy with the whole screen, and offers to give that up.
    pub(crate) fn wait_for_worker(&mut self, headline: Text, feedback: &Feedback) {
        self.status.headline = if feedback.has_worker_failed() { say!("paused") } else { headline };
        (self.status.mark, self.status.portrait) = (None, None);
        self.next_steps = vec![Step::new(say!("cancel"), Glyph::Close, Destination::Game)];
    }

    /// Tells screen readers of this, in place of the last move.
    pub(crate) fn announce(&mut self, event: Text) {
        self.status.spoken = moves::spoken(&self.board, event);
    }

    pub(crate) fn show_score(&mut self, tally: Tally) {
        for (shown, card) in self.cards.iter_mut().flatten().zip(Card::BOTH) {
            shown.wins = tally.wins(card);
        }
    }

    /// The way back to a puzzle takes the place of that to a game.
    pub(crate) fn offer_waiting_puzzle(&mut self) {
        self.next_steps.retain(|step| step.action != Some(Action::Play(PlayAction::BackToGame)));
        self.next_steps.push(Step::new(
            say!("back-to-puzzle"),
            Glyph::Star,
            Destination::WaitingPuzzle,
        ));
        self.next_steps.truncate(Step::MOST);
    }
}

/// The value of `data-state`, the mark beside the headline, and the sound of getting there.
fn phase_of(outcome: Option<Outcome>, to_play: Player) -> (&'static str, Option<Player>, Sound) {
    match (outcome, to_play) {
        (None, Player::X) => ("x-to-play", Some(to_play), Sound::Mark(Player::O)),
        (None, Player::O) => ("o-to-play", Some(to_play), Sound::Mark(Player::X)),
        (Some(Outcome::Won(Player::X)), _) => ("x-won", Some(Player::X), Sound::Win),
        (Some(Outcome::Won(Player::O)), _) => ("o-won", Some(Player::O), Sound::Win),
        (Some(Outcome::Draw), _) => ("draw", None, Sound::Draw),
    }
}

impl CardView {
    /// What is written under a robot's name.
    pub fn detail(&self) -> Option<Text> {
        self.seat.level().map(|level| match level {
            Level::Buddy => say!("buddy-detail"),
            _ => names::level(level),
        })
    }

    /// What its mark and score say to a screen reader.
    pub fn summary(&self, stones: bool) -> Text {
        let side = names::side(self.mark, stones);
        match self.in_match {
            true => say!("card-summary", side = side, wins = self.wins),
            false => say!("card-side", side = side),
        }
    }
}
