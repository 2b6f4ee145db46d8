use super::{
    drawing::{EntrantFace, Glyph, Icon, Mark},
    store::use_store,
    words::{status, width},
};
use leptos::prelude::*;
use noughts_rules::{Outcome, Player};
use noughts_state::{Mode, State};

/// What is happening, in a headline and a remark. Screen readers hear every change.
#[component]
pub fn Status() -> impl IntoView {
    let store = use_store();
    let (headline, remark) = (store.memo(status::headline), store.memo(status::remark));
    let entrant = store.memo(|state| {
        let side = subject(state).filter(|_| !state.is_on_study_board())?;
        Some(state.entrant(state.actor().unwrap_or(side)))
    });
    let (subject, stones) = (store.memo(subject), store.memo(State::shows_stones));
    let has_won_match = store.memo(State::has_just_won_match);
    view! {
        <div
            role="status"
            class="status"
            class:thinking=store.memo(State::is_thinking)
            data-state=store.memo(phase)
        >
            <p class="spoken">{store.memo(status::spoken)}</p>
            // Where there is room, a face tells a child who cannot read whose turn it is.
            <div class="portrait">
                {move || entrant.get().map(|entrant| view! { <EntrantFace entrant /> })}
                <Show when=move || has_won_match.get()>
                    <Icon glyph=Glyph::Trophy />
                </Show>
            </div>
            // The stylesheet shrinks a long headline to fit one line, and a long remark to fit two.
            <p class="headline" style:--length=move || width(&headline.read()).to_string()>
                {move || subject.get().map(|side| view! { <Mark side stones=stones.get() /> })}
                <span>{headline}</span>
            </p>
            <p class="remark" style:--length=move || width(&remark.read()).to_string()>
                {remark}
            </p>
        </div>
    }
}

/// Whose mark stands beside the headline.
fn subject(state: &State) -> Option<Player> {
    match state.game().position().outcome() {
        _ if matches!(state.tab.mode, Mode::Review(_) | Mode::SettingPuzzle(_)) => None,
        None => state.turn(),
        Some(Outcome::Won(side)) => Some(side),
        Some(Outcome::Draw) => None,
    }
}

fn phase(state: &State) -> &'static str {
    let position = state.game().position();
    match (position.outcome(), position.to_play()) {
        (None, Player::X) => "x-to-play",
        (None, Player::O) => "o-to-play",
        (Some(Outcome::Won(Player::X)), _) => "x-won",
        (Some(Outcome::Won(Player::O)), _) => "o-won",
        (Some(Outcome::Draw), _) => "draw",
    }
}
