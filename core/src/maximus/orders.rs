//! Which way each army marches.

use core::fmt;

use super::{Army, Direction};
use crate::chip;
use crate::divide::div_rem;
use crate::invariant::Asserted;

/// Directions are worked out this many at a time, since sieving a block costs about as much as
/// testing one number.
const BLOCK: usize = if chip::IS_SMALL { SHORT_BLOCK } else { 2048 };
const SHORT_BLOCK: usize = 32;

/// The direction of every army. The default is the statement's.
///
/// ```
/// use ternion_core::maximus::{Army, Direction, Orders, count_limbs};
///
/// let all_backwards = |_: Army| Direction::Backwards;
/// let mut storage = [0; count_limbs(4)];
/// assert_eq!(Orders::STATEMENT.count(4, &mut storage)?.to_u64(), Some(49));
/// assert_eq!(Orders::ALL_FORWARDS.count(4, &mut storage)?.to_u64(), Some(59));
/// assert_eq!(Orders::from_fn(&all_backwards).count(4, &mut storage)?.to_u64(), Some(43));
/// # Ok::<(), ternion_core::NoRoom>(())
/// ```
#[derive(Clone, Copy, Default)]
pub struct Orders<'a> {
    /// `None` stands for the statement's rule.
    rule: Option<&'a (dyn Fn(Army) -> Direction + Sync)>,
}

impl<'a> Orders<'a> {
    /// Army 1 and the primes march forwards, and the composites backwards.
    pub const STATEMENT: Self = Self { rule: None };
    /// The classic cyclic Tower of Hanoi. No orders cost more moves.
    pub const ALL_FORWARDS: Self = Self::from_fn(&|_| Direction::Forwards);

    /// Orders of the caller's own. `rule` must give the same direction each time that it is asked
    /// about an army, or the results mean nothing.
    #[must_use]
    pub const fn from_fn(rule: &'a (dyn Fn(Army) -> Direction + Sync)) -> Self {
        Self { rule: Some(rule) }
    }

    /// The way that `army` marches.
    #[must_use]
    pub fn direction(self, army: Army) -> Direction {
        let mut direction = [Direction::Forwards];
        self.fill(army.number() - 1, &mut direction);
        direction[0]
    }

    /// Visits the armies numbered above `after` and up to `last`, in order.
    pub(super) fn for_each(self, after: u32, last: u32, visit: impl FnMut(Army, Direction)) {
        self.in_blocks::<BLOCK>(after, last, visit);
    }

    fn in_blocks<const LEN: usize>(self, mut after: u32, last: u32, mut visit: impl FnMut(Army, Direction)) {
        let mut block = [Direction::Forwards; LEN];
        while after < last {
            let len = usize::try_from(last - after).map_or(LEN, |left| left.min(LEN));
            let block = block.get_mut(..len).asserted().unwrap_or_default();
            self.fill(after, block);
            for &mut direction in block {
                visit(Army::above(after), direction);
                after += 1;
            }
        }
    }

    /// The directions of the armies that follow `after`.
    pub(super) fn fill(self, after: u32, block: &mut [Direction]) {
        let Some(rule) = self.rule else {
            return sieve(after, block);
        };
        for (direction, below) in block.iter_mut().zip(after..u32::MAX) {
            *direction = rule(Army::above(below));
        }
    }
}

/// Marks the composites among the numbers that follow `after`.
#[expect(clippy::cast_possible_truncation, reason = "blocks are short")]
fn sieve(after: u32, block: &mut [Direction]) {
    for (direction, below) in block.iter_mut().zip(after..u32::MAX) {
        let is_even_composite = below % 2 == 1 && below > 1;
        *direction = if is_even_composite { Direction::Backwards } else { Direction::Forwards };
    }
    let last = after + block.len() as u32;
    // 3, and then the numbers on either side of each multiple of 6, among which are all other primes.
    let mut divisor = 3_u32;
    let mut gap = 2;
    while divisor < 1 << 16 && divisor * divisor <= last {
        // Only odd multiples are left to mark.
        let mut offset = match (divisor * divisor - 1).checked_sub(after) {
            Some(square) => square,
            None => 2 * divisor - 1 - div_rem(after - divisor, 2 * divisor).1,
        };
        while let Some(direction) = usize::try_from(offset).ok().and_then(|offset| block.get_mut(offset)) {
            *direction = Direction::Backwards;
            offset += 2 * divisor;
        }
        divisor += gap;
        gap = if divisor == 5 { 2 } else { 6 - gap };
    }
}

impl Orders<'_> {
    const fn name(self) -> &'static str {
        if self.rule.is_none() { "Orders::STATEMENT" } else { "Orders::from_fn(..)" }
    }
}

impl fmt::Debug for Orders<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Orders<'_> {
    fn format(&self, f: defmt::Formatter<'_>) {
        self.name().format(f);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_chips_blocks_agree_with_trial_division() {
        for (after, last) in [(0, 20_000), (1, 33), (4999, 5100), (u32::MAX - 100, u32::MAX)] {
            let mut numbers = (after..last).map(|below| below + 1);
            Orders::STATEMENT.in_blocks::<SHORT_BLOCK>(after, last, |army, direction| {
                let number = numbers.next().unwrap();
                let is_composite = (2..=number.isqrt()).any(|divisor| number.is_multiple_of(divisor));
                assert_eq!((army.number(), direction == Direction::Backwards), (number, is_composite));
            });
            assert_eq!(numbers.next(), None);
        }
    }
}
