//! What the play screen shows.

use super::{GroupAction, Play, PlayAction, remarks};
use crate::{
    Action, Avatar, Card, Destination, Dialog, Feedback, Library, Lineup, Notice,
    screens::{Advice, Screen},
    view::{Available, Glyph, MatchBar, Opponent, Panel, Step, View},
    words::{Text, moves, names, say},
};
use noughts_rules::{Outcome, Player};

pub(super) fn of(play: &Play, library: &Library, feedback: &Feedback) -> View {
    let (game, lineup) = (play.game(), play.lineup(library));
    let champion =
        library.match_winner(lineup.players()).filter(|_| play.has_just_won_match(library));
    let mut view = View::new(game, library.settings(), Panel::Match(match_bar(play, library)));
    play.early_end().into_iter().for_each(|end| view.end_early(end));
    let is_thinking = play.question(0).is_some() && !feedback.has_worker_failed();
    let weigher = play.draw_offer.map(Player::other);
    view.seat(
        &lineup,
        weigher.filter(|_| play.computer_weighs_draw()).or(play.actor()),
        is_thinking,
    );
    view.board.takes_moves = play.can_play();

    // A room keeps the score of its own games.
    let is_here = lineup.friend().is_none();
    if is_here && play.group_at_board().is_none() {
        view.show_match(&lineup, library.current_match(lineup.players()), champion);
    }
    if play.is_paused() && play.actor().is_some() {
        view.status.headline = say!("paused");
    }
    let remark = remarks::on_game(play, library, feedback, view.status.is_thinking);
    view.status.remark = match view.has_ended_early || weigher.is_some() {
        true => remark.unwrap_or_default(),
        false => moves::with_rules(&view.board, remark),
    };

    if let Some(group) = play.group_at_board() {
        group.show(&mut view, library);
    }
    let is_at_table = library.settings().table && lineup.is_hot_seat();
    for (shown, card) in view.cards.iter_mut().flatten().zip(Card::BOTH) {
        shown.opens = is_here.then_some(Dialog::Seat(card));
        shown.clock = play.clock_view(card, library);
        shown.signal =
            if is_at_table { signal(play, view.outcome, lineup.mark(card)) } else { Text::Empty };
    }
    view.is_at_table = is_at_table;
    view.facing = is_at_table.then(|| {
        weigher.map_or_else(|| facing(play, view.outcome, &lineup), |side| lineup.card(side))
    });

    view.next_steps = next_steps(play, library, feedback, view.board.stones);
    view.available =
        Available { undo: play.can_undo(library), hint: play.advice(library) != Advice::None };
    view
}

fn match_bar(play: &Play, library: &Library) -> MatchBar {
    let lineup = &play.record().lineup;
    let opponent = match lineup.has_computer() {
        _ if lineup.is_hot_seat() => Opponent::SecondPerson,
        true if !lineup.has_two_computers() => Opponent::Computer,
        _ => Opponent::Nobody,
    };
    let current = library.current_match(lineup.players());
    let bar = MatchBar::new(opponent, play.level(library), current, play.tally(library));
    match play.group_at_board() {
        Some(group) => bar.for_group(group.members.len()),
        None => bar,
    }
}

/// In table mode, what faces the person who has this side.
fn signal(play: &Play, outcome: Option<Outcome>, side: Player) -> Text {
    match outcome {
        None if play.actor() == Some(side) => say!("your-turn"),
        None => Text::Empty,
        Some(Outcome::Won(winner)) if winner == side => say!("you-win"),
        Some(Outcome::Won(_)) => say!("good-game"),
        Some(Outcome::Draw) => say!("draw-short"),
    }
}

/// Whom the messages concern: who is to play, or who has won, or after a draw who did not move last.
fn facing(play: &Play, outcome: Option<Outcome>, lineup: &Lineup) -> Card {
    let position = play.game().position();
    lineup.card(match outcome {
        Some(Outcome::Won(winner)) => winner,
        _ => play.actor().unwrap_or(position.to_play()),
    })
}

fn next_steps(play: &Play, library: &Library, feedback: &Feedback, stones: bool) -> Vec<Step> {
    if play.draw_offer.is_some() && !play.computer_weighs_draw() {
        return Step::draw_answers();
    }
    let redo =
        play.redo_target(library).map(|_| Step::new(say!("redo"), Glyph::Redo, Action::Redo));
    if let Some(stage) = play.swap2_stage().filter(|_| play.must_choose_side()) {
        return Step::swap2_choices(stage, stones).into_iter().chain(redo).collect();
    }
    let (mut steps, is_over) = (Vec::from_iter(redo), play.actor().is_none());
    if !is_over && (play.is_spectating() || play.is_paused() || play.is_timed(library)) {
        steps.push(Step::pause(play.is_paused(), PlayAction::Pause));
    }
    match play.group_at_board() {
        Some(group) => steps.extend(group.steps(is_over, library)),
        None if is_over => steps.extend(after_game(play, library, feedback)),
        None => {}
    }
    if play.groups.has_current() && play.group_at_board().is_none() {
        steps.push(Step::new(say!("back-to-group"), Glyph::People, Action::Show(Dialog::Group)));
    }
    if play.can_study() {
        steps.push(Step::new(say!("study"), Glyph::Branch, Destination::Study));
    }
    if play.can_bring_back_group() && play.group_at_board().is_some() && play.record().is_unplayed()
    {
        steps.push(Step::new(say!("restore-score"), Glyph::Undo, GroupAction::BringBack));
    }
    if feedback.notice == Some(Notice::NewMatch) {
        steps.push(Step::new(say!("restore-score"), Glyph::Undo, PlayAction::UndoNewMatch));
    }
    let way_back = match play.can_send_computer_away(library) {
        true => Some(PlayAction::ChooseOpponent(None)),
        // A group has its own order of games.
        false if play.groups.has_current() => None,
        false => play.waiting_game(library).map(|_| PlayAction::BackToGame),
    };
    steps.extend(way_back.map(|action| Step::new(say!("back-to-game"), Glyph::Left, action)));
    // What is left out can be reached from the bar.
    steps.truncate(Step::MOST);
    steps
}

fn after_game(play: &Play, library: &Library, feedback: &Feedback) -> Vec<Step> {
    let again = Step::new(say!("play-again"), Glyph::Again, PlayAction::NewGame).leading();
    let another_game = (feedback.notice == Some(Notice::TryAnotherGame))
        .then(|| Step::new(say!("another-game"), Glyph::Grid, Action::Show(Dialog::Games)));
    let another_level = play.level_to_offer(library).map(|(level, _)| {
        let action = PlayAction::ChooseOpponent(Some(level));
        Step::new(names::level(level), Glyph::Robot, action).with_faces(vec![Avatar::Robot(level)])
    });
    let finish = play.record().lineup.friend().is_none().then(Step::finish);
    [Some(again), another_game, another_level, Some(Step::review()), finish]
        .into_iter()
        .flatten()
        .collect()
}
