//! The judge program for Maximus: `cargo run --release --example maximus < input`.

fn main() -> std::process::ExitCode {
    judge::run(ternion_core::text::Puzzle::Maximus)
}
