//! The `ternion` program.

fn main() -> std::process::ExitCode {
    ternion::run()
}
