//! A small count as a machine holds it.

use num_bigint::BigUint;
use ternion_core::decimal::BASE;
use ternion_core::maximus::{Orders, count_limbs};

pub struct CountInLimbs {
    /// In base 10^9, least significant first.
    pub limbs: Vec<u32>,
    pub bits: u64,
    /// What an unsigned 64-bit integer would hold instead, if the count doesn't fit one.
    pub wrapped: Option<u64>,
}

impl CountInLimbs {
    pub fn new(armies: u32) -> Self {
        let mut storage = vec![0; count_limbs(armies)];
        let limbs =
            Orders::STATEMENT.count(armies, &mut storage).expect("storage for the count").limbs().to_vec();
        let value = limbs.iter().rev().fold(BigUint::ZERO, |value, &limb| value * BASE + limb);
        let wrapped = value.iter_u64_digits().next().filter(|_| value.bits() > u64::BITS.into());
        Self { limbs, bits: value.bits(), wrapped }
    }

    /// The fewest armies whose count needs more than `bits`.
    pub fn first_past(bits: u64) -> u32 {
        (1..u32::MAX).find(|&armies| Self::new(armies).bits > bits).unwrap_or(u32::MAX)
    }
}
