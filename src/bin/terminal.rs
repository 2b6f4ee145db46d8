//! The terminal program.

fn main() -> std::process::ExitCode {
    noughts_terminal::run()
}
