use crate::{browser::sound, ui::store::Store};
use leptos::{ev, prelude::*};
use noughts_rules::Player;
use noughts_state::view::Sound;

pub fn follow(store: Store) {
    let is_touched = StoredValue::new(false);
    window_event_listener(ev::pointerdown, move |_| is_touched.set_value(true));
    window_event_listener(ev::keydown, move |_| is_touched.set_value(true));

    let (moves, sound) =
        (store.shown(|view| view.board.game.moves().len()), store.shown(|view| view.sound));
    let on_change = move |&now: &usize, before: Option<&usize>, _| {
        let is_wanted =
            store.peek(|state| state.library().settings().sound) && is_touched.get_value();
        let has_moved = before.map(|before| before + 1) == Some(now);
        if let Some(sound) = sound.get_untracked().filter(|_| is_wanted && has_moved) {
            sound::play(tune(sound));
        }
    };
    Effect::watch(move || moves.get(), on_change, false);
}

/// In hertz.
fn tune(sound: Sound) -> &'static [f32] {
    match sound {
        Sound::MatchWon => &[523.0, 659.0, 784.0, 1047.0, 784.0, 1047.0, 1319.0, 1568.0],
        Sound::Win => &[523.0, 659.0, 784.0, 1047.0],
        Sound::Draw => &[440.0, 392.0],
        Sound::Mark(Player::X) => &[587.0],
        Sound::Mark(Player::O) => &[440.0],
    }
}
