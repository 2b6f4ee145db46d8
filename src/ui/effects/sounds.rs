use crate::{browser::sound, ui::store::Store};
use leptos::{ev, prelude::*};
use noughts_rules::Player;
use noughts_state::view::Sound;

pub fn follow(store: Store) {
    let is_touched = StoredValue::new(false);
    window_event_listener(ev::pointerdown, move |_| is_touched.set_value(true));
    window_event_listener(ev::keydown, move |_| is_touched.set_value(true));

    // An early end is heard as one more move.
    let moves =
        store.view_memo(|view| view.board.game.moves().len() + usize::from(view.has_ended_early));
    let sound = store.view_memo(|view| view.sound);
    let on_change = move |&now: &usize, before: Option<&usize>, _| {
        let has_moved = before.map(|before| before + 1) == Some(now);
        if let Some(sound) = sound.get_untracked().filter(|_| is_touched.get_value() && has_moved) {
            play_sound(store, sound);
        }
    };
    Effect::watch(move || moves.get(), on_change, false);
}

pub fn play_sound(store: Store, sound: Sound) {
    if store.peek(|state| state.library().settings().sound) {
        sound::play(tune(sound));
    }
}

/// In hertz.
fn tune(sound: Sound) -> &'static [f32] {
    match sound {
        Sound::MatchWon => &[523.0, 659.0, 784.0, 1047.0, 784.0, 1047.0, 1319.0, 1568.0],
        Sound::Win => &[523.0, 659.0, 784.0, 1047.0],
        Sound::Lost => &[392.0, 330.0, 392.0],
        Sound::Tick => &[1319.0],
        Sound::Draw => &[440.0, 392.0],
        Sound::Mark(Player::X) => &[587.0],
        Sound::Mark(Player::O) => &[440.0],
    }
}
