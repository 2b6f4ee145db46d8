//! The content security policy.

/// Workers start from `blob:` addresses, since assets/boot.js keeps their script in memory.
/// The packager fills in the relay's address.
const PUBLISHED: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; \
    style-src 'self'; img-src 'self'; connect-src 'self' __RELAY__; worker-src 'self' blob:; \
    manifest-src 'self'; base-uri 'none'; form-action 'none'";

/// `trunk serve` adds an inline script and a socket, to reload the page.
const LIVE_RELOAD: &str = "object-src 'none'";

pub fn for_page(page: &str) -> &'static str {
    if reloads_live(page) { LIVE_RELOAD } else { PUBLISHED }
}

/// Whether `trunk serve` built this page.
pub fn reloads_live(page: &str) -> bool {
    page.contains("__TRUNK_ADDRESS__")
}
