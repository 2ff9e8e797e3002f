//! Slow, literal versions of the three puzzles, and helpers for comparing the product with them.
//!
//! The oracles follow the statements word for word and share no code with `ternion-core`.

#![allow(clippy::missing_panics_doc, clippy::must_use_candidate, reason = "test support")]

pub mod oracle;
pub mod reading;

use proptest::test_runner::{Config, RngSeed};

/// Settings for a property test that tries the same `cases` on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2007), failure_persistence: None, ..Config::default() }
}
