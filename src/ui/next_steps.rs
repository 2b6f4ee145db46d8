//! The reserved row under the board, for what can be done next.

use super::{
    board::TAB_STOP,
    dialogs::Dialog,
    lesson::{Mode, mode},
    node::element,
    store::Store,
    widgets::button,
};
use crate::browser;
use leptos::prelude::*;
use noughts::state::{Action, Branch, Notice, State};

/// A label, and its action; with none, the button opens the Finish dialog.
type Step = (String, Option<Action>);

#[component]
pub fn NextSteps() -> impl IntoView {
    let store = Store::get();

    let show = move |(index, (label, action)): (usize, Step)| {
        let leads = index == 0 && !matches!(action, Some(Action::BackToGame | Action::EndLesson));
        let press = move || match action.clone() {
            Some(action) => {
                let stays_in_row = matches!(
                    action,
                    Action::Pause(_) | Action::Review | Action::Branch(Branch::Punishment)
                );
                store.send(action);
                browser::keep_focus(if stays_in_row { ".next-steps button" } else { TAB_STOP });
            }
            None => store.open(Dialog::Finish),
        };
        button(if leads { "button.primary" } else { "button" }, None, &label, Box::new(press))
    };
    element("div.next-steps")
        .child(store.show(steps, move |steps| steps.into_iter().enumerate().map(show).collect()))
        .view()
}

fn steps(state: &State) -> Vec<Step> {
    let mut steps = Vec::new();
    let mut offer = |wanted: bool, label: &str, action: Option<Action>| {
        steps.extend(wanted.then(|| (label.to_owned(), action)))
    };
    let over = state.round().outcome().is_some();
    if let Some(Notice::Aimed(point)) = state.notice {
        offer(true, &format!("Play {point}"), Some(Action::Play(point)));
        return steps;
    }
    let paused = state.is_paused();
    offer(
        !over && state.is_spectating(),
        if paused { "Resume" } else { "Pause" },
        Some(Action::Pause(!paused)),
    );
    match (mode(state), &state.reviewing, &state.desk.attempt) {
        (Mode::Review, Some(reviewing), _) => {
            let flawed = reviewing.mistake().or(reviewing.better()).is_some();
            offer(flawed && !over, "Show why", Some(Action::Branch(Branch::Punishment)));
            offer(true, "Try again from here", Some(Action::Branch(Branch::Retry)));
            offer(true, "Done", Some(Action::EndLesson));
        }
        (Mode::Branch, Some(reviewing), _) => {
            offer(true, "Back to the moves", Some(Action::Step(reviewing.step)))
        }
        (Mode::Puzzle, _, Some(attempt)) => {
            offer(attempt.is_failed(), "Try again", Some(Action::RestartPuzzle));
            let next = Some(Action::NewPuzzle(attempt.puzzle.difficulty()));
            offer(attempt.is_failed() || attempt.is_solved(), "Next puzzle", next);
            offer(true, "Back to your game", Some(Action::EndLesson));
        }
        (Mode::Game, ..) => {
            offer(over, "Play again", Some(Action::NewGame));
            offer(over, "Review", Some(Action::Review));
            offer(over, "Finish", None);
            offer(!state.desk.shelved.is_empty(), "Back to your game", Some(Action::BackToGame));
        }
        _ => offer(true, "Cancel", Some(Action::EndLesson)),
    }
    steps
}
