//! The content security policy.

const PUBLISHED: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; \
    style-src 'self'; img-src 'self'; connect-src 'self'; worker-src 'self'; \
    manifest-src 'self'; base-uri 'none'; form-action 'none'";

/// `trunk serve` adds an inline script and a socket, to reload the page.
const LIVE_RELOAD: &str = "object-src 'none'";

pub fn for_page(page: &str) -> &'static str {
    if page.contains("__TRUNK_ADDRESS__") { LIVE_RELOAD } else { PUBLISHED }
}
