//! Short synthesised sounds. A browser without Web Audio stays silent.

use noughts::{Outcome, Player};
use std::cell::OnceCell;
use wasm_bindgen::JsValue;
use web_sys::AudioContext;

thread_local! {
    // Made at the first sound, which is usually inside a tap, as browsers require.
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// The sound of a mark, or of the end that it brings.
pub fn play(mover: Player, outcome: Option<Outcome>) {
    let hertz: &[f32] = match (outcome, mover) {
        (Some(Outcome::Won(_)), _) => &[523.0, 659.0, 784.0, 1047.0],
        (Some(Outcome::Draw), _) => &[440.0, 392.0],
        (None, Player::X) => &[587.0],
        (None, Player::O) => &[440.0],
    };
    CONTEXT.with(|context| {
        if let Some(context) = context.get_or_init(|| AudioContext::new().ok()) {
            let _ = context.resume();
            for (index, &pitch) in hertz.iter().enumerate() {
                let _ = note(context, pitch, context.current_time() + 0.09 * index as f64);
            }
        }
    });
}

fn note(context: &AudioContext, hertz: f32, start: f64) -> Result<(), JsValue> {
    let (tone, volume, end) = (context.create_oscillator()?, context.create_gain()?, start + 0.16);
    tone.frequency().set_value(hertz);
    volume.gain().set_value_at_time(0.12, start)?.exponential_ramp_to_value_at_time(0.001, end)?;
    tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&context.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(end)
}
