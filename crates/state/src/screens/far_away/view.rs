//! What the screen of a room shows.

use super::FarAway;
use crate::{
    Action, Card, Destination, Dialog, Face, Library, Lineup, Match, Room, Tally, Way,
    rooms::Event,
    screens::play::PlayAction,
    view::{Glyph, MatchBar, MatchView, Opponent, Panel, Step, Tools, View},
    words::{Text, matches, moves, names, records, say, swap2},
};

/// What the dialogs about the open room show.
#[derive(Clone, Debug, PartialEq)]
pub struct RoomPanel {
    pub friend: Text,
    /// By card.
    pub faces: [Face; 2],
    /// `None` until there is an invitation that both can use.
    pub way: Option<Way>,
    /// One of the two plays by link, so both do.
    pub is_by_link: bool,
    /// The friend would learn that the room had been left.
    pub can_tell_friend: bool,
    /// Empty while the relay works.
    pub trouble: Text,
}

impl FarAway {
    pub(crate) fn panel(&self, library: &Library) -> Option<RoomPanel> {
        let (room, lineup) = (self.room(library)?, self.lineup(library));
        Some(RoomPanel {
            friend: friend(&lineup),
            faces: room.replay().people.each_ref().map(|person| person.face),
            way: room.way().filter(|_| room.is_usable()),
            is_by_link: room.is_by_link(),
            can_tell_friend: self.can_tell_friend(room),
            trouble: self.on_trouble(room).unwrap_or_default(),
        })
    }

    pub(crate) fn match_view(&self, library: &Library) -> MatchView {
        let (current, tally) = self.shown_match(library);
        let all_time = self.room(library).map_or(tally, |room| room.replay().all_time());
        MatchView::new(&self.lineup(library), current, tally, all_time)
    }

    /// The current match, or while a result lingers, the one that it belongs to.
    pub(crate) fn shown_match(&self, library: &Library) -> (Match, Tally) {
        self.room(library).map_or_else(Default::default, |room| match self.lingers_on {
            Some(_) => room.replay().match_of(self.round(room)),
            None => room.replay().current_match(),
        })
    }
}

pub(super) fn of(screen: &FarAway, library: &Library) -> View {
    let (record, lineup) = (&screen.record, screen.lineup(library));
    let (current, tally) = screen.shown_match(library);
    let bar = MatchBar::new(Opponent::FarAway, library.settings().level, current, tally);
    let mut view = View::new(&record.game, library.settings(), Panel::Match(bar));
    record.early_end().into_iter().for_each(|end| view.end_early(end));
    let actor = record.outcome().is_none().then(|| record.actor_after(record.game.moves().len()));
    view.seat(&lineup, actor, false);
    let champion = current.winner(tally).filter(|_| actor.is_none());
    view.show_match(&lineup, current, champion);
    let Some(room) = screen.room(library) else { return view };

    view.board.takes_moves = screen.can_play(room);
    view.tools =
        Tools::Room { has_undo: room.way() == Some(Way::Link), is_usable: screen.can_act(room) };
    view.available.undo = screen.can_undo(room);
    let dialogs =
        if room.must_join() { [Dialog::Join; 2] } else { [Dialog::Profile, Dialog::Room] };
    for (index, shown) in view.cards.iter_mut().flatten().enumerate() {
        shown.opens = Some(dialogs[index]).filter(|_| screen.may_write());
        shown.reaction = screen.reactions[index].map(|(reaction, _)| reaction);
    }
    if let Some((reaction, _)) = screen.reactions[Card::Second as usize] {
        view.announce(say!(
            "reacted",
            name = friend(&lineup),
            reaction = names::reaction(reaction)
        ));
    }
    match obstacle(screen, room, &lineup) {
        Some((remark, step)) => {
            (view.status.remark, view.next_steps) =
                (remark, Vec::from_iter(step.map(Step::leading)))
        }
        None => {
            view.status.remark = remark(screen, room, &lineup, &view, (current, tally));
            view.next_steps = next_steps(screen, room, view.board.stones);
        }
    }
    view
}

fn friend(lineup: &Lineup) -> Text {
    names::seat(lineup, lineup.mark(Card::Second))
}

/// Why play cannot go on in this tab, and what can be done about it here.
fn obstacle(screen: &FarAway, room: &Room, lineup: &Lineup) -> Option<(Text, Option<Step>)> {
    let invite = Step::new(say!("new-invitation"), Glyph::Plus, Action::Show(Dialog::Room));
    Some(match room.replay().departure {
        _ if !screen.may_write() => {
            let step = Step::new(say!("play-here"), Glyph::Play, Destination::Room(room.id));
            (say!("room-elsewhere"), Some(step))
        }
        _ if room.secret().is_none() => (say!("room-needs-invitation"), Some(invite)),
        Some(Event::Withdraw) => (say!("friend-invites-again", name = friend(lineup)), None),
        Some(_) => (say!("friend-left", name = friend(lineup)), Some(invite)),
        None if room.way().is_none() => {
            let step = Step::new(say!("see-invitation"), Glyph::Signal, Action::Show(Dialog::Join));
            (say!("invites-you", name = friend(lineup)), Some(step))
        }
        None => return None,
    })
}

/// The one thing most worth saying about the game, and then how the messages stand.
fn remark(
    screen: &FarAway,
    room: &Room,
    lineup: &Lineup,
    view: &View,
    (current, tally): (Match, Tally),
) -> Text {
    let (record, round, stones) = (&screen.record, screen.round(room), view.board.stones);
    let is_over = round.actor().is_none();
    let ending = record.early_end().map(|end| records::early_end(end, lineup));
    let on_game = match round.actor() {
        None if screen.lingers_on.is_some() => Some(say!("next-game-begun", name = friend(lineup))),
        None => matches::after_game(lineup, current, tally),
        _ if round.has_offered_draw(Card::Second) => {
            Some(say!("friend-offers-draw", name = friend(lineup)))
        }
        _ if round.has_offered_draw(Card::First) => Some(say!("draw-offered")),
        Some(Card::Second) if screen.swap2_stage().is_some() => None,
        _ => swap2::remark(record, &record.game, lineup, stones, false).or_else(|| {
            let side = say!("your-side", side = names::side(lineup.mark(Card::First), stones));
            let is_worth_saying =
                record.game.moves().len() < 2 && screen.on_trouble(room).is_none();
            is_worth_saying
                .then(|| Text::joined(on_last_game(screen, room).into_iter().chain([side])))
        }),
    };
    let remark = Text::joined(ending.into_iter().chain(on_game).chain(screen.on_delivery(room)));
    match view.has_ended_early || !(is_over || view.board.takes_moves) {
        true => remark,
        false => {
            moves::with_rules(&view.board, Some(remark).filter(|remark| *remark != Text::Empty))
        }
    }
}

/// A friend who is quick to play again leaves little time to see what became of the last game.
fn on_last_game(screen: &FarAway, room: &Room) -> Option<Text> {
    let [.., last, latest] = room.replay().rounds() else { return None };
    let lineup = room.replay().lineup(last);
    match last.record.outcome() {
        _ if screen.record.has_marks() => None,
        Some(outcome) => Some(say!("last-game", result = names::result(&lineup, outcome))),
        None => (last.record.has_marks() && !latest.was_started_by(Card::First))
            .then(|| say!("next-game-begun", name = friend(&lineup))),
    }
}

fn next_steps(screen: &FarAway, room: &Room, stones: bool) -> Vec<Step> {
    let round = screen.round(room);
    if round.has_offered_draw(Card::Second) {
        return Step::draw_answers();
    }
    if let Some(stage) = screen.swap2_stage().filter(|stage| stage.is_choice())
        && screen.is_own_turn(room)
    {
        return Step::swap2_choices(stage, stones);
    }
    let sending = screen.sending_step(room).filter(|_| screen.lingers_on.is_none());
    let must_send = sending.as_ref().is_some_and(|step| step.leads);
    let mut steps = Vec::from_iter(sending);
    let has_name = room.replay().people[Card::First as usize].name().is_some();
    if round.actor().is_none() {
        let again = Step::new(say!("play-again"), Glyph::Again, PlayAction::NewGame);
        steps.extend([Step { leads: !must_send, ..again }, Step::review(), Step::finish()]);
    } else if room.awaits_guest() && !room.is_by_link() {
        steps = vec![Step::new(
            say!("see-invitation"),
            Glyph::Signal,
            Action::Show(Dialog::Invitation),
        )];
    } else if room.replay().ways == [Some(Way::Link), Some(Way::Live)] {
        steps.push(Step::new(say!("go-live"), Glyph::Signal, Action::Show(Dialog::Room)));
    } else if room.is_by_link() && room.is_unannounced() && !room.awaits_guest() && !has_name {
        steps.push(Step::new(say!("give-name"), Glyph::Pencil, Action::Show(Dialog::Profile)));
    }
    steps
}
