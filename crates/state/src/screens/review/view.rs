//! What a review shows and says.

use super::{PracticeKind, Review, ReviewAction};
use crate::{
    Card, Destination, Feedback, Library,
    view::{Glyph, Graph, Panel, Step, View},
    words::{Text, coach, moves, names, places, records, say},
};
use noughts_protocol::{Note, Summary};
use noughts_rules::{EarlyEnd, Outcome, Value};

pub(super) fn of(review: &Review, library: &Library, feedback: &Feedback) -> View {
    let (game, position) = (&review.game, review.game.position());
    let percent = 100 * review.judged.len() / (game.history().len() + 1);
    let mut view = View::new(game, library.settings(), Panel::Reviewing(percent));
    view.seat(&review.lineup, position.outcome().is_none().then(|| position.to_play()), false);
    view.wait_for_worker(say!("reviewing"), feedback);
    (view.sound, view.celebration) = (None, None);
    let Some(verdict) = &review.verdict else { return view };

    let (stones, last) = (view.board.stones, game.moves().last().copied());
    let mover = names::side(position.to_play().other(), stones);
    let flaws =
        (1..=verdict.notes.len()).filter(|moves| verdict.notes[moves - 1] != Note::Plain).collect();
    let judgements = verdict.judgements.iter().copied().map(Some).collect();
    view.panel = Panel::Review(Graph::new(&view.board, judgements, flaws));
    view.status.headline = last.map_or(say!("before-first-move"), |last| {
        say!("review-move", number = review.shown(), side = &mover, cell = coach::cell(game, last))
    });
    let remark = on_flaw(review, stones).or_else(|| on_position(review, stones));
    let early_end = review.early_end.filter(|_| review.is_at_end());
    let ending = early_end.map(|end| records::early_end(end, &review.lineup));
    view.status.remark =
        Text::joined(ending.or_else(|| moves::ending(&view.board)).into_iter().chain(remark));
    if let Some(mistake) = review.mistake() {
        view.board.change(mistake, |look| look.mistake = true);
    }
    if let Some((better, last)) = review.better().zip(last) {
        view.board.change(better, |look| look.better = true);
        let [last, better] = [last, better].map(|point| places::cell(game.ruleset(), point));
        view.announce(say!("spoken-better", side = mover, cell = last, better = better));
    }
    view.next_steps = next_steps(review);
    view
}

/// In table mode a review turns to the loser, or after a draw to whoever did not move last.
pub(super) fn facing(review: &Review) -> Option<Card> {
    let end = review.game.at(usize::MAX);
    let side = match review.early_end.map(EarlyEnd::outcome).or(end.position().outcome()) {
        Some(Outcome::Won(winner)) => winner.other(),
        _ => end.position().to_play(),
    };
    review.lineup.is_hot_seat().then(|| review.lineup.card(side))
}

fn next_steps(review: &Review) -> Vec<Step> {
    let show_why =
        Step::new(say!("show-why"), Glyph::Play, ReviewAction::Practise(PracticeKind::ShowWhy));
    let has_lesson = review.mistake().or(review.better()).is_some()
        && review.game.position().outcome().is_none();
    let others = [
        Step::new(
            say!("try-from-here"),
            Glyph::Again,
            ReviewAction::Practise(PracticeKind::TryAgain),
        ),
        Step::new(say!("study"), Glyph::Branch, Destination::Study),
        Step::new(say!("done"), Glyph::Tick, Destination::Game),
    ];
    has_lesson.then(|| show_why.leading()).into_iter().chain(others).collect()
}

/// What was wrong with the last move on the board.
fn on_flaw(review: &Review, stones: bool) -> Option<Text> {
    let (note, shown) = (review.note()?, review.shown());
    let [mover, next] =
        [shown + 1, shown].map(|moves| names::side(review.game.side_after(moves), stones));
    let Some(better) = review.better().map(|better| coach::cell(&review.game, better)) else {
        return (note == Note::MissedWin).then(|| say!("missed-some-win", side = mover));
    };
    // Unless the position before is proved, the game may have been lost earlier.
    let was_held = review.judgement(shown - 1)?.value.is_some();
    let handed_over = review.judgement(shown)?.value == Some(Value::Win);
    let weight = match (review.mistake(), was_held) {
        (Some(_), true) => say!("mistake-deciding"),
        (Some(_), false) => say!("mistake-probably-deciding"),
        (None, true) => say!("mistake"),
        (None, false) => say!("mistake-probably"),
    };
    Some(match note {
        _ if review.game.is_lost_by_line() => say!("line-was-avoidable", cell = better),
        Note::Mistake if was_held => {
            say!("would-have-saved", verdict = weight, cell = better, next = next)
        }
        Note::Mistake => say!("looks-better", verdict = weight, cell = better, next = next),
        Note::MissedWin if handed_over => {
            say!("threw-win", verdict = weight, side = mover, cell = better, next = next)
        }
        Note::MissedWin => say!("missed-win", side = mover, cell = better),
        Note::RiskedWin => say!("risked-win", side = mover, cell = better),
        Note::DelayedWin => say!("delayed-win", side = mover, cell = better),
        Note::Plain => return None,
    })
}

fn on_position(review: &Review, stones: bool) -> Option<Text> {
    let (verdict, game) = (review.verdict.as_ref()?, &review.game);
    let outlook = coach::outlook(game, review.judgement(review.shown())?, stones);
    Some(match verdict.summary {
        Summary::LostFromStart if review.shown() == 0 => {
            let first_wins = review.judgement(0)?.value == Some(Value::Win);
            let winner = game.side_after(usize::from(!first_wins));
            say!(
                "lost-from-start",
                loser = names::side(winner.other(), stones),
                winner = names::side(winner, stones)
            )
        }
        Summary::Perfect if game.at(usize::MAX).position().outcome().is_some() => say!("perfect"),
        Summary::Perfect => say!("perfect-so-far"),
        Summary::Undecided if review.shown() == verdict.opens_at => {
            say!("no-mistake-found", outlook = outlook)
        }
        _ => outlook,
    })
}
