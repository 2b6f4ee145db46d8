use leptos::prelude::*;
use qrcodegen::QrCodeEcc;

/// The standard asks for this many blank modules on each side.
const QUIET_ZONE: i32 = 4;

/// It is black on white in either theme, since some cameras read nothing else.
#[component]
pub fn QrCode(text: String, label: String) -> impl IntoView {
    let code = qrcodegen::QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).ok()?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let path: String = dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let side = code.size() + 2 * QUIET_ZONE;
    Some(view! {
        <svg class="qr-code" role="img" aria-label=label viewBox=format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}")>
            <path d=path />
        </svg>
    })
}
