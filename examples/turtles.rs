//! The judge program for Turtles: `cargo run --release --example turtles < input`.

fn main() -> std::process::ExitCode {
    judge::run(ternion_core::text::Puzzle::Turtles)
}
