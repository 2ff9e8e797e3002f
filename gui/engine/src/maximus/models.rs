//! Counts as a contestant's program would work them out, for models of wrong ones to start from.

use std::sync::LazyLock;

use num_bigint::BigUint;
use ternion_core::decimal::BASE;
use ternion_core::maximus::{Orders, count_limbs};
use ternion_core::text::STATEMENT_ARMIES;

/// Two numbers, from which each count follows the last.
#[derive(Clone)]
pub(super) struct Sweep(BigUint, BigUint);

impl Sweep {
    pub fn new() -> Self {
        Self(BigUint::ZERO, BigUint::from(1_u8))
    }

    /// With one more army on top.
    pub fn with(&self, is_forwards: bool) -> Self {
        let Self(u, v) = self;
        let doubled = (u + v) << 1;
        if is_forwards { Self(v.clone(), doubled) } else { Self(doubled, u.clone()) }
    }

    pub fn count(&self) -> BigUint {
        &self.0 + &self.1 - 1_u8
    }
}

pub(super) fn least_factor(army: u32) -> u32 {
    (2..=army.isqrt()).find(|&factor| army.is_multiple_of(factor)).unwrap_or(army)
}

pub(super) fn is_forwards(army: u32) -> bool {
    least_factor(army) == army
}

/// For no armies, and up to a few more than the statement allows.
pub(super) fn right_count(armies: u32) -> &'static BigUint {
    static COUNTS: LazyLock<Vec<BigUint>> = LazyLock::new(|| {
        let end = STATEMENT_ARMIES + 10;
        let mut storage = vec![0; count_limbs(end)];
        let mut sweep = Orders::STATEMENT.sweep(&mut storage);
        let count = |armies| {
            let limbs = sweep.seek(armies).expect("storage for the last count").limbs();
            limbs.iter().rev().fold(BigUint::ZERO, |count, &limb| count * BASE + limb)
        };
        (0..end).map(count).collect()
    });
    &COUNTS[armies as usize]
}
