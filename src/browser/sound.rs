//! Short synthesised sounds. A browser without Web Audio stays silent.

use std::cell::{Cell, OnceCell};
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState};

const NOTE_GAP_SECONDS: f64 = 0.09;

thread_local! {
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
    /// When the last tune began, by the context's clock, which stands still while it is suspended.
    static LAST_START: Cell<Option<f64>> = const { Cell::new(None) };
}

/// Plays notes, given in hertz. Browsers allow that only once the page has been touched.
pub fn play(tune: &[f32]) {
    CONTEXT.with(|context| {
        let Some(context) = context.get_or_init(|| AudioContext::new().ok()) else { return };
        let _ = context.resume();
        let now = context.current_time();
        // Tunes would pile up behind a suspended context, and all play at once.
        if LAST_START.replace(Some(now)) == Some(now)
            && context.state() != AudioContextState::Running
        {
            return;
        }
        for (index, &pitch) in tune.iter().enumerate() {
            let _ = note(context, pitch, now + NOTE_GAP_SECONDS * index as f64);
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
