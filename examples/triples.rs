//! The judge program for Triples: `cargo run --release --example triples < input`.

fn main() -> std::process::ExitCode {
    judge::run(ternion_core::text::Puzzle::Triples)
}
