//! Seeded chance.

use rand_xoshiro::Xoshiro128StarStar;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// Random choices that a seed fixes, on every platform and in every release. Not for secrets.
///
/// ```
/// let (mut one, mut other) = (ternion_core::Dice::new(7), ternion_core::Dice::new(7));
/// assert_eq!(one.below(100), other.below(100));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice(Xoshiro128StarStar);

impl Dice {
    /// Any seed will do.
    #[must_use]
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro128StarStar::seed_from_u64(seed))
    }

    /// A number below `bound`, each as likely as another. It is 0 if `bound` is.
    pub fn below(&mut self, bound: u32) -> u32 {
        let mask = u32::MAX.checked_shr(bound.saturating_sub(1).leading_zeros()).unwrap_or(0);
        loop {
            let number = self.0.next_u32() & mask;
            if number < bound.max(1) {
                return number;
            }
        }
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, mut items: &mut [T]) {
        while let Some((first, rest)) = items.split_first_mut() {
            let choices = u32::try_from(rest.len()).map_or(u32::MAX, |others| others.saturating_add(1));
            if let Some(other) =
                usize::try_from(self.below(choices)).ok().and_then(|index| rest.get_mut(index))
            {
                core::mem::swap(first, other);
            }
            items = rest;
        }
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Dice {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "Dice");
    }
}
