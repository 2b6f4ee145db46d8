//! What a review shows and says.

use super::{ReviewAction, ReviewScreen};
use crate::{
    Card, Destination, Feedback, Library,
    view::{Glyph, Graph, Panel, Step, Tools, View},
    words::{
        Text, coach, moves,
        names::{self, Subject},
        places, records, say,
    },
};
use noughts_protocol::{Hint, Note, Summary};
use noughts_rules::Value;

pub(super) fn of(review: &ReviewScreen, library: &Library, feedback: &Feedback) -> View {
    let (game, position) = (&review.game, review.game.position());
    let percent = 100 * review.judged.len() / (game.history().len() + 1);
    let mut view = View::new(game, library.settings(), Panel::Reviewing(percent));
    view.seat(&review.lineup, position.outcome().is_none().then(|| position.to_play()), false);
    view.wait_for_worker(say!("reviewing"), feedback);
    (view.sound, view.celebration) = (None, None);
    let Some(verdict) = &review.verdict else { return view };

    let judgements = verdict.judgements.iter().copied().map(Some).collect();
    let subject = |side| Subject::of(&review.lineup, side);
    view.panel = Panel::Review(Graph::new(&view.board, judgements, review.flaws(), subject));
    (view.tools, view.moments) = (Tools::Review, review.moments());
    view.status.headline = coach::last_move(game, &review.lineup);

    let praised =
        review.praise().filter(|praise| praise.number == review.shown()).map(|praise| &praise.idea);
    let remark = on_flaw(review)
        .or_else(|| praised.map(|idea| on_praise(review, idea)))
        .or_else(|| on_position(review, view.board.stones));
    let early_end = review.early_end.filter(|_| review.is_at_end());
    let ending = early_end.map(|end| records::early_end(end, &review.lineup));
    view.status.remark =
        Text::joined(ending.or_else(|| moves::ending(&view.board)).into_iter().chain(remark));

    if let Some(idea) = review.better().or(praised) {
        view.board.show_idea(idea);
    }
    if let Some(mistake) = review.mistake() {
        view.board.change(mistake, |look| look.mistake = true);
    }
    if let Some((better, &last)) = review.better().zip(game.moves().last()) {
        view.board.change(better.cell, |look| look.better = true);
        let mover = names::side(position.to_play().other(), view.board.stones);
        let [last, better] = [last, better.cell].map(|point| places::cell(game.ruleset(), point));
        view.announce(say!("spoken-better", side = mover, cell = last, better = better));
    }
    view.next_steps = next_steps(review);
    view
}

/// In table mode a review turns to the loser.
pub(super) fn facing(review: &ReviewScreen) -> Option<Card> {
    review.lineup.is_hot_seat().then(|| review.lineup.card(review.loser()))
}

fn next_steps(review: &ReviewScreen) -> Vec<Step> {
    let show_why = Step::new(say!("show-why"), Glyph::Play, ReviewAction::ShowWhy).leading();
    let others = [
        Step::new(say!("try-from-here"), Glyph::Again, ReviewAction::Practise),
        Step::new(say!("study"), Glyph::Branch, Destination::Study),
        Step::new(say!("done"), Glyph::Tick, Destination::Game),
    ];
    super::Why::new(review).map(|_| show_why).into_iter().chain(others).collect()
}

/// What was wrong with the last move on the board, and the idea that it missed.
fn on_flaw(review: &ReviewScreen) -> Option<Text> {
    let (note, shown, game) = (review.note()?, review.shown(), &review.game);
    let Subject { name, who } = Subject::of(&review.lineup, game.side_after(shown - 1));
    let Some(better) = review.better() else {
        return (note == Note::MissedWin).then(|| say!("missed-some-win", name = name, who = who));
    };
    let cell = coach::cell(game, better.cell);
    // Unless the position before is proved, the game may have been lost earlier.
    let was_held = review.judgement(shown - 1)?.value.is_some();
    let weight = match (review.mistake(), was_held) {
        (Some(_), true) => say!("mistake-deciding"),
        (Some(_), false) => say!("mistake-probably-deciding"),
        (None, true) => say!("mistake"),
        (None, false) => say!("mistake-probably"),
    };
    let missed_win = || say!("missed-win", name = &name, who = who, cell = &cell);
    let verdict = match note {
        _ if game.is_lost_by_line() => return Some(say!("line-was-avoidable", cell = cell)),
        Note::Mistake if was_held => Text::joined([weight, say!("would-have-saved", cell = cell)]),
        Note::Mistake => Text::joined([weight, say!("looks-better", cell = cell)]),
        Note::MissedWin if review.mistake().is_some() => Text::joined([weight, missed_win()]),
        Note::MissedWin => missed_win(),
        Note::RiskedWin => say!("risked-win", cell = cell),
        Note::DelayedWin => return Some(say!("delayed-win", cell = cell)),
        Note::MissedBlock => say!("missed-block", cell = cell),
        Note::Plain => return None,
    };
    let idea = fact(review, better).or_else(|| what_follows(review, note));
    Some(Text::joined([verdict].into_iter().chain(idea)))
}

/// Where the better move has no simple reason, the idea is the win that it would have stopped or begun.
fn what_follows(review: &ReviewScreen, note: Note) -> Option<Text> {
    // With plain lines, a win that cannot be blocked always ends in a fork.
    let ends_in_fork = review.game.ruleset().line_rule().is_some();
    let Subject { name, who } = Subject::of(&review.lineup, review.game.position().to_play());
    match note {
        Note::Mistake if ends_in_fork => Some(say!("can-force-fork", name = name, who = who)),
        Note::Mistake => Some(say!("outlook-forced", name = name, who = who)),
        Note::MissedWin | Note::RiskedWin if ends_in_fork => Some(say!("leads-to-fork")),
        _ => None,
    }
}

fn on_praise(review: &ReviewScreen, idea: &Hint) -> Text {
    let unexplained = || match idea.value {
        Some(Value::Win) => say!("why-quiet"),
        Some(_) => say!("praise-holds"),
        None => say!("praise-guess"),
    };
    Text::joined([say!("reaction-well-played"), fact(review, idea).unwrap_or_else(unexplained)])
}

/// What this idea does, for whoever made the last move on the board.
fn fact(review: &ReviewScreen, idea: &Hint) -> Option<Text> {
    coach::fact(idea, &Subject::of(&review.lineup, review.game.position().to_play()))
}

fn on_position(review: &ReviewScreen, stones: bool) -> Option<Text> {
    let (verdict, game) = (review.verdict.as_ref()?, &review.game);
    let subject = |side| Subject::of(&review.lineup, side);
    let outlook = coach::outlook(game, review.judgement(review.shown())?, subject);
    Some(match verdict.summary {
        Summary::LostFromStart if review.shown() == 0 => {
            let first_wins = review.judgement(0)?.value == Some(Value::Win);
            let winner = game.side_after(usize::from(!first_wins));
            let (Subject { name, who }, side) =
                (subject(winner.other()), names::side(winner, stones));
            let cause = match game.setup().is_default() {
                true => say!("board-is-won", side = side),
                false => say!("set-up-is-won", side = side),
            };
            Text::joined([say!("lost-from-start", name = name, who = who), cause])
        }
        Summary::Perfect if game.at(usize::MAX).position().outcome().is_some() => say!("perfect"),
        Summary::Perfect => say!("perfect-so-far"),
        Summary::Undecided if review.shown() == verdict.opens_at => {
            say!("no-mistake-found", outlook = outlook)
        }
        _ => outlook,
    })
}
