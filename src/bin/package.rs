//! Trunk's post-build hook.

fn main() -> anyhow::Result<()> {
    noughts_site::package()
}
