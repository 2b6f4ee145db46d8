//! What the lesson screen shows. The leading button always goes on, for a child who cannot read.

use super::{LessonAction, LessonScreen, Stage};
use crate::{
    Action, Destination, Dialog, Feedback, Library,
    screens::attempt::{self, Attempt},
    view::{Celebration, Glyph, Panel, Sound, Step, View},
    words::{Text, games, moves, places, say},
};
use noughts_rules::Game;

pub(super) fn of(screen: &LessonScreen, library: &Library, feedback: &Feedback) -> View {
    let stars = match screen.stars() {
        Some(stars) => stars,
        None => screen.earned.iter().filter(|&&earned| earned).count() as u8,
    };
    let panel = Panel::Lesson(games::lesson_title(screen.lesson), stars);
    let mut view = match &screen.stage {
        Stage::Showing(example) => showing(screen, example, panel, library),
        Stage::Solving(attempt) => solving(screen, attempt, panel, library, feedback),
    };
    view.next_steps.push(Step::new(say!("back-to-game"), Glyph::Left, Destination::Game));
    view
}

fn showing(screen: &LessonScreen, example: &Game, panel: Panel, library: &Library) -> View {
    let (mut view, position) = (View::new(example, library.settings(), panel), example.position());
    let lineup = attempt::lineup(&screen.learner, screen.side_shown(), library);
    view.seat(&lineup, position.outcome().is_none().then(|| position.to_play()), false);
    let (is_at_start, is_at_end) =
        (*example == screen.lesson.example(), example.moves() == example.history());
    if is_at_start {
        screen
            .lesson
            .about()
            .into_iter()
            .for_each(|point| view.board.change(point, |look| look.about = true));
    }
    view.board.show_threats();
    if let Some(star) = screen.star() {
        view.board.takes_moves = true;
        view.board.change(star, |look| (look.glowing, look.danger) = (true, false));
        view.status.headline = say!("play-the-star");
        view.announce(say!("spoken-hint", cell = places::cell(example.ruleset(), star)));
    } else if is_at_end {
        view.status.headline = say!("that-is-the-idea");
    } else {
        view.status.headline = say!("see-the-reply");
    }
    view.status.remark =
        moves::ending(&view.board).unwrap_or_else(|| games::lesson_idea(screen.lesson));
    let label = if is_at_end { say!("now-you-try") } else { say!("next") };
    view.next_steps = vec![Step::new(label, Glyph::Play, LessonAction::Next).leading()];
    view.available.undo = !is_at_start;
    view
}

fn solving(
    screen: &LessonScreen,
    attempt: &Attempt,
    panel: Panel,
    library: &Library,
    feedback: &Feedback,
) -> View {
    let idea = games::lesson_idea(screen.lesson);
    let mut view = attempt.view(&screen.learner, panel, Some(idea), library, feedback);
    view.celebration = attempt.is_solved().then_some(Celebration::Burst);
    if let Some(stars) = screen.stars() {
        view.status.headline = say!("lesson-done");
        view.status.remark = Text::joined(
            [say!("stars-won", count = usize::from(stars))]
                .into_iter()
                .chain((usize::from(stars) < screen.earned.len()).then(|| say!("stars-help"))),
        );
        (view.celebration, view.sound) = (Some(Celebration::Confetti), Some(Sound::MatchWon));
        view.next_steps = vec![onwards(screen).leading()];
    } else if attempt.is_solved() {
        view.next_steps = vec![Step::new(say!("next"), Glyph::Play, LessonAction::Next).leading()];
    } else if attempt.is_over() {
        view.next_steps =
            vec![Step::new(say!("try-again"), Glyph::Again, LessonAction::Restart).leading()];
    }
    view
}

/// To the next lesson of the path, or after the last, to Learn.
fn onwards(screen: &LessonScreen) -> Step {
    let path = noughts_lessons::path(screen.subject).iter();
    match path.skip_while(|lesson| lesson.key != screen.lesson.key).nth(1) {
        Some(next) => Step::new(say!("next-lesson"), Glyph::Play, Destination::Lesson(next.key)),
        None => Step::new(say!("learn"), Glyph::Star, Action::Show(Dialog::Learn)),
    }
}
