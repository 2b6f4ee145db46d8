//! What the player here can do in a room's game. Each thing becomes an event.

use super::FarAway;
use crate::{
    Card, Feedback, Library, Notice, Room, Swap2Stage, Way, rooms::Event, screens::play::PlayAction,
};
use noughts_rules::{Player, Point, Ruleset};

impl FarAway {
    /// Whether the player here has to act now.
    pub(super) fn is_own_turn(&self, room: &Room) -> bool {
        self.can_act(room) && self.round(room).actor() == Some(Card::First)
    }

    pub(super) fn can_act(&self, room: &Room) -> bool {
        self.may_write() && room.is_usable()
    }

    pub(super) fn swap2_stage(&self) -> Option<Swap2Stage> {
        self.record.swap2_stage(self.record.game.moves().len())
    }

    pub(super) fn can_play(&self, room: &Room) -> bool {
        self.is_own_turn(room) && !self.swap2_stage().is_some_and(Swap2Stage::is_choice)
    }

    /// A live move goes at once, so only one by link has a time in which to be taken back.
    pub(super) fn can_undo(&self, room: &Room) -> bool {
        self.can_act(room) && room.way() == Some(Way::Link) && room.can_take_back()
    }

    pub(crate) fn note_game_seen(&mut self) {
        self.game_seen = Some(self.record.id);
    }

    /// The side that the player here could resign for.
    pub(crate) fn resigner(&self, library: &Library) -> Option<Player> {
        let is_going = self.record.outcome().is_none()
            && self.record.has_marks()
            && self.game_seen == Some(self.record.id);
        (is_going && self.can_act(self.room(library)?))
            .then(|| self.record.lineup.mark(Card::First))
    }

    pub(super) fn play_by_hand(
        &mut self,
        point: Point,
        library: &mut Library,
        feedback: &mut Feedback,
    ) {
        let Some(room) = self.room(library) else { return };
        if self.can_play(room) {
            let tried = self.record.game.clone().play(point);
            feedback.tried(point, tried);
            if tried.is_ok() {
                self.append(vec![Event::Move(point)], library);
            }
        } else if self.can_act(room) && self.round(room).actor() == Some(Card::Second) {
            feedback.note(Notice::FriendsTurn);
        }
    }

    /// Whether this action would take away a game in which both have moved, which only resigning may.
    pub(crate) fn must_ask_before(&mut self, action: PlayAction, library: &Library) -> bool {
        let Some(room) = self.room(library).filter(|room| self.can_act(room)) else { return false };
        let latest = room.replay().latest();
        let is_under_way = latest.actor().is_some() && latest.has_acted == [true; 2];
        self.wanted = match action {
            PlayAction::NewGame if self.lingers_on.is_none() => None,
            PlayAction::ChangeBoard(ruleset) => Some(ruleset),
            _ => return false,
        };
        if is_under_way {
            (self.lingers_on, self.game_seen) = (None, Some(latest.record.id));
        }
        is_under_way
    }

    /// The play screen's buttons do the same things here.
    pub(crate) fn apply(&mut self, action: PlayAction, library: &mut Library) {
        if action == PlayAction::NewGame && self.lingers_on.take().is_some() {
            return;
        }
        let Some(room) = self.room(library).filter(|room| self.can_act(room)) else { return };
        let round = room.replay().latest();
        let can_resign = self.resigner(library).is_some();
        let events = match action {
            PlayAction::NewGame => start(room, None, library),
            PlayAction::ChangeBoard(ruleset) => start(room, Some(ruleset), library),
            PlayAction::ChooseSide(side) if self.is_own_turn(room) => vec![Event::ChooseSide(side)],
            PlayAction::Resign(_) if can_resign => vec![Event::Resign],
            PlayAction::ResignAndStartAgain(_) if can_resign => {
                resign_and_start(room, self.wanted, library)
            }
            PlayAction::OfferDraw if can_resign && round.has_offered_draw(Card::Second) => {
                vec![Event::AnswerDraw(true)]
            }
            PlayAction::OfferDraw if can_resign && !round.has_offered_draw(Card::First) => {
                vec![Event::OfferDraw]
            }
            PlayAction::AnswerDraw(accepts) if round.has_offered_draw(Card::Second) => {
                vec![Event::AnswerDraw(accepts)]
            }
            PlayAction::NewMatch => new_match(room, library),
            PlayAction::PlayTo(wins) if wins != room.replay().current_match().0.first_to => {
                vec![Event::PlayTo(wins)]
            }
            _ => return,
        };
        self.lingers_on = None;
        self.append(events, library);
    }
}

/// With no `ruleset` it is the same game again. There is nothing to start if that very game is
/// waiting for its first move.
fn start(room: &Room, ruleset: Option<Ruleset>, library: &Library) -> Vec<Event> {
    let replay = room.replay();
    let other_game = |ruleset| Event::start(ruleset, replay.next_opener(), library);
    let event = ruleset.map_or_else(|| Event::rematch(replay), other_game);
    let latest = &replay.latest().record;
    if latest.outcome().is_none() && event == Event::go_on_from(latest) {
        Vec::new()
    } else {
        vec![event]
    }
}

/// A resignation that ends the match stays on the board, for its result to be seen.
fn resign_and_start(room: &Room, ruleset: Option<Ruleset>, library: &Library) -> Vec<Event> {
    let mut resigned = room.clone();
    resigned.append(Event::Resign);
    let (current, tally) = resigned.replay().current_match();
    let next = current.winner(tally).is_none().then(|| start(&resigned, ruleset, library));
    [vec![Event::Resign], next.unwrap_or_default()].concat()
}

fn new_match(room: &Room, library: &Library) -> Vec<Event> {
    let (latest, (_, tally)) = (&room.replay().latest().record, room.replay().current_match());
    let next = latest.outcome().map(|_| start(room, None, library));
    (!tally.is_empty())
        .then_some(Event::NewMatch)
        .into_iter()
        .chain(next.unwrap_or_default())
        .collect()
}
