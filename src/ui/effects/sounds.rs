use crate::{browser::sound, ui::store::Store};
use leptos::{ev, prelude::*};
use noughts_rules::{Outcome, Player};
use noughts_state::State;

pub fn follow(store: Store) {
    let is_touched = StoredValue::new(false);
    window_event_listener(ev::pointerdown, move |_| is_touched.set_value(true));
    window_event_listener(ev::keydown, move |_| is_touched.set_value(true));

    let moves = store.memo(|state| state.game().moves().len());
    let on_change = move |&now: &usize, before: Option<&usize>, _| {
        let is_wanted = store.peek(|state| state.settings.sound && state.reviewing().is_none());
        if is_wanted && is_touched.get_value() && before.map(|before| before + 1) == Some(now) {
            sound::play(store.peek(tune));
        }
    };
    Effect::watch(move || moves.get(), on_change, false);
}

/// The sound of the last mark, or of the end that it brought, in hertz.
fn tune(state: &State) -> &'static [f32] {
    let position = state.game().position();
    match (position.outcome(), position.to_play()) {
        _ if state.has_just_won_match() => {
            &[523.0, 659.0, 784.0, 1047.0, 784.0, 1047.0, 1319.0, 1568.0]
        }
        (Some(Outcome::Won(_)), _) => &[523.0, 659.0, 784.0, 1047.0],
        (Some(Outcome::Draw), _) => &[440.0, 392.0],
        (None, Player::O) => &[587.0],
        (None, Player::X) => &[440.0],
    }
}
