//! Reading aloud. A voice that works through a server would be sent the players' names, so only
//! those on the device are used.

use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

/// The device's best voice for a language such as `pt`, if it has one.
pub fn voice(language: &str) -> Option<SpeechSynthesisVoice> {
    let primary = |tag: &str| tag.split(['-', '_']).next().map(str::to_lowercase);
    let voices = synthesis()?.get_voices().into_iter().map(SpeechSynthesisVoice::unchecked_from_js);
    let own_region = window().navigator().language();
    voices
        .filter(|voice| voice.local_service() && primary(&voice.lang()) == primary(language))
        .min_by_key(|voice| (Some(voice.lang()) != own_region, !voice.default()))
}

/// Says this in place of whatever is being said.
pub fn speak(text: &str, language: &str) -> Option<()> {
    stop();
    let (voice, utterance) =
        (voice(language)?, SpeechSynthesisUtterance::new_with_text(text).ok()?);
    utterance.set_lang(&voice.lang());
    utterance.set_voice(Some(&voice));
    synthesis()?.speak(&utterance);
    Some(())
}

pub fn stop() {
    synthesis().iter().for_each(SpeechSynthesis::cancel);
}

/// Browsers list their voices late, and some only once they have been asked.
pub fn on_new_voices(react: impl Fn() + 'static) {
    let listener = Closure::<dyn Fn()>::new(react).into_js_value();
    if let Some(synthesis) = synthesis() {
        let _ =
            synthesis.add_event_listener_with_callback("voiceschanged", listener.unchecked_ref());
        synthesis.get_voices();
    }
}

fn synthesis() -> Option<SpeechSynthesis> {
    window().speech_synthesis().ok().filter(|synthesis| synthesis.is_object())
}
