//! The reserved row for what can be done next.

use crate::ui::{
    drawing::Glyph,
    effects::share,
    store::use_store,
    widgets::Button,
    words::{coach, names, t, width},
};
use leptos::prelude::*;
use noughts_rules::Player;
use noughts_state::{Action, Control, Dialog, Mode, Notice, PracticeKind, State, Swap2Stage};

#[derive(Clone, PartialEq)]
struct Step {
    label: String,
    icon: Glyph,
    /// `None` shares the link.
    action: Option<Action>,
    /// The obvious thing to do.
    leads: bool,
}

#[component]
pub fn NextSteps() -> impl IntoView {
    let store = use_store();
    let steps = store.memo(steps);
    let take = move |step: &Step| match step.action.clone() {
        Some(action) => store.sender(action),
        None => Callback::new(move |()| share(store)),
    };
    // With more letters than this, a narrow row has no room for icons.
    let is_crowded = move || steps.read().iter().map(|step| width(&step.label)).sum::<usize>() > 30;
    view! {
        <div class="next-steps" class:crowded=is_crowded>
            // `For` keeps a little of each item until it is itself removed, so it goes when empty.
            <Show when=move || !steps.read().is_empty()>
                <For each=move || steps.get() key=|step| (step.label.clone(), step.leads) let:step>
                    <Button
                        class=if step.leads { "primary" } else { "" }
                        icon=step.icon
                        on_press=take(&step)
                        label=step.label
                    />
                </For>
            </Show>
        </div>
    }
}

fn step(label: String, icon: Glyph, action: Action) -> Step {
    Step { label, icon, action: Some(action), leads: false }
}

fn leading(label: String, icon: Glyph, action: Action) -> Step {
    Step { leads: true, ..step(label, icon, action) }
}

fn steps(state: &State) -> Vec<Step> {
    if let Some(Notice::Aimed(point)) = state.notice {
        let label = t!("hint-play", cell = coach::cell(state, point));
        return vec![leading(label, Glyph::Tick, Action::Play(point))];
    }
    let mut steps = Vec::new();
    if state.is_spectating() && state.turn().is_some() {
        steps.push(match state.is_paused() {
            true => leading(t!("resume"), Glyph::Play, Action::Pause(false)),
            false => step(t!("pause"), Glyph::Pause, Action::Pause(true)),
        });
    }
    match &state.tab.mode {
        Mode::Playing if state.must_choose_side() => steps.extend(swap2_choices(state)),
        Mode::Playing => steps.extend(in_game(state)),
        Mode::Puzzle(attempt) => {
            let next = Action::NewPuzzle(attempt.puzzle.difficulty());
            if attempt.is_failed() {
                steps.push(leading(t!("try-again"), Glyph::Again, Action::RestartPuzzle));
                steps.push(step(t!("next-puzzle"), Glyph::Right, next));
            } else if attempt.is_solved() {
                steps.push(leading(t!("next-puzzle"), Glyph::Right, next));
            }
            steps.push(step(t!("back-to-game"), Glyph::Left, Action::EndLesson));
        }
        Mode::Review(reviewing) if reviewing.review.is_some() => {
            if reviewing.mistake().or(reviewing.better()).is_some() && state.turn().is_some() {
                steps.push(leading(
                    t!("show-why"),
                    Glyph::Play,
                    Action::Practise(PracticeKind::ShowWhy),
                ));
            }
            steps.push(step(
                t!("try-from-here"),
                Glyph::Again,
                Action::Practise(PracticeKind::TryAgain),
            ));
            steps.push(step(t!("study"), Glyph::Branch, Action::Study));
            steps.push(step(t!("done"), Glyph::Tick, Action::EndLesson));
        }
        Mode::Study(study) => {
            if state.turn().is_some() {
                let choose = Action::Show(Dialog::PlayFromHere);
                steps.push(leading(t!("play-from-here"), Glyph::Play, choose));
            }
            if state.notice == Some(Notice::Removed) {
                steps.push(step(t!("undo"), Glyph::Undo, Action::UndoRemoval));
            } else if study.is_in_variation() {
                steps.push(step(t!("remove-move"), Glyph::Close, Action::RemoveVariation));
            }
            steps.push(step(t!("done"), Glyph::Tick, Action::EndLesson));
        }
        Mode::Setup(_) => {
            steps.push(leading(t!("study"), Glyph::Branch, Action::Study));
            steps.push(step(t!("cancel"), Glyph::Close, Action::EndLesson));
        }
        Mode::Practice(_) => steps.push(step(t!("back-to-moves"), Glyph::Left, Action::Back)),
        Mode::Review(_) | Mode::SettingPuzzle(_) => {
            steps.push(step(t!("cancel"), Glyph::Close, Action::EndLesson));
        }
    }
    steps
}

fn swap2_choices(state: &State) -> impl Iterator<Item = Step> {
    let sides = Player::BOTH.map(|side| {
        let label = t!("take-side", side = names::side(side, state.shows_stones()));
        step(label, Glyph::Tick, Action::ChooseSide(Some(side)))
    });
    let add = step(t!("add-two"), Glyph::Plus, Action::ChooseSide(None));
    let may_add = state.swap2_stage() == Some(Swap2Stage::ChooseOrAdd);
    sides.into_iter().chain(may_add.then_some(add))
}

fn in_game(state: &State) -> Vec<Step> {
    let mut steps = Vec::new();
    let must_send = state.awaits_friend() && !state.is_sent();
    if must_send || (state.awaits_friend() && state.turn().is_some()) {
        let label = match (must_send, state.game().moves().is_empty()) {
            (true, true) => t!("send-invitation"),
            (true, false) => t!("send-move"),
            (false, _) => t!("send-again"),
        };
        steps.push(Step { label, icon: Glyph::Share, action: None, leads: must_send });
    }
    match state.turn() {
        Some(side) if state.control(side) == Control::Link => {
            steps.push(step(t!("play-both-sides"), Glyph::People, Action::PlayBothSides));
        }
        Some(_) => {}
        None => {
            steps.push(Step {
                leads: !must_send,
                ..step(t!("play-again"), Glyph::Again, Action::NewGame)
            });
            if state.notice == Some(Notice::TryAnotherGame) {
                steps.push(step(t!("another-game"), Glyph::Grid, Action::Show(Dialog::Games)));
            }
            steps.push(step(t!("review"), Glyph::Magnifier, Action::Review));
            steps.push(step(t!("finish"), Glyph::Flag, Action::Show(Dialog::Finish)));
        }
    }
    if state.notice == Some(Notice::NewMatch) {
        steps.push(step(t!("restore-score"), Glyph::Undo, Action::UndoNewMatch));
    }
    if state.tab.waiting_puzzle.is_some() {
        steps.push(step(t!("back-to-puzzle"), Glyph::Star, Action::BackToPuzzle));
    } else if state.waiting_game().is_some() {
        steps.push(step(t!("back-to-game"), Glyph::Left, Action::BackToGame));
    }
    // The row holds four. What is left out can be reached from the bar.
    steps.truncate(4);
    steps
}
