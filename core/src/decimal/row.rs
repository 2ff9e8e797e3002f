//! One row of a small matrix times one limb each of two numbers: where a count spends its time.

use super::BASE;
use crate::chip;

/// The most that the two entries of a row may add up to.
pub(crate) const MOST_SUM: u32 = if chip::MULTIPLIES_TO_64_BITS { u32::MAX } else { InHalves::MOST_SUM };

pub(super) trait Row {
    fn new(entries: [u32; 2]) -> Self;

    /// The sum of the two products and `carry`, as the next carry and a limb.
    fn times(&self, limbs: [u32; 2], carry: u32) -> (u32, u32);
}

/// With 64-bit products.
pub(super) struct Whole([u32; 2]);

impl Row for Whole {
    #[inline]
    fn new(entries: [u32; 2]) -> Self {
        Self(entries)
    }

    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "both parts fit, given the bound on a row")]
    fn times(&self, [first, second]: [u32; 2], carry: u32) -> (u32, u32) {
        let [a, b] = self.0.map(u64::from);
        let sum = a * u64::from(first) + b * u64::from(second) + u64::from(carry);
        if chip::DIVIDES_64_BITS {
            ((sum / u64::from(BASE)) as u32, (sum % u64::from(BASE)) as u32)
        } else {
            split_by_reciprocal(sum)
        }
    }
}

/// For machines whose 64-bit division is a long library call. `value` must be below `BASE << 32`.
#[inline]
#[expect(clippy::cast_possible_truncation, reason = "the estimate is at most 2 too low, so the rest fits")]
fn split_by_reciprocal(value: u64) -> (u32, u32) {
    const RECIPROCAL: u32 = ((1 << 61) / BASE as u64) as u32;
    settle(value as u32, ((u64::from((value >> 30) as u32) * u64::from(RECIPROCAL)) >> 31) as u32)
}

/// The carry and the limb of a sum, from its low 32 bits and a carry that is at most 3 too low.
#[inline]
const fn settle(low_bits: u32, mut carry: u32) -> (u32, u32) {
    let mut limb = low_bits.wrapping_sub(carry.wrapping_mul(BASE));
    // Two steps, since the compiler would make a loop into a division.
    if limb >= 2 * BASE {
        (carry, limb) = (carry + 2, limb - 2 * BASE);
    }
    if limb >= BASE { (carry + 1, limb - BASE) } else { (carry, limb) }
}

/// With 32-bit products alone. The carry is estimated from the halves of each factor.
pub(super) struct InHalves {
    entries: [u32; 2],
    /// Each entry over `BASE`, as a binary fraction: the first 16 bits, and the next.
    high: [u32; 2],
    low: [u32; 2],
}

impl InHalves {
    const MOST_SUM: u32 = 1 << 29;

    #[inline(never)] // Its copies would cost flash.
    fn fraction(mut rest: u32) -> u32 {
        let mut bits = 0;
        for _ in 0..u32::BITS {
            (rest, bits) = (rest * 2, bits << 1);
            if rest >= BASE {
                (rest, bits) = (rest - BASE, bits | 1);
            }
        }
        bits
    }
}

impl Row for InHalves {
    #[inline]
    fn new(entries: [u32; 2]) -> Self {
        let (a, b) = (Self::fraction(entries[0]), Self::fraction(entries[1]));
        Self { entries, high: [a >> 16, b >> 16], low: [a & 0xFFFF, b & 0xFFFF] }
    }

    /// The estimate falls short by under 3.01: 1 for the low halves' products, 1 for rounding down, 0.47 for
    /// the fractions' lost bits, and 0.54 for the old carry.
    #[inline]
    fn times(&self, [first, second]: [u32; 2], carry: u32) -> (u32, u32) {
        let sum = |[a, b]: [u32; 2], [x, y]: [u32; 2]| a.wrapping_mul(x).wrapping_add(b.wrapping_mul(y));
        let (high, low) = ([first >> 15, second >> 15], [first & 0x7FFF, second & 0x7FFF]);
        let middle = sum(self.high, low) + sum(self.low, high) / 2;
        let estimate = (sum(self.high, high) + (middle >> 15)) >> 1;
        settle(sum(self.entries, [first, second]).wrapping_add(carry), estimate)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Dice;

    #[test]
    fn splitting_by_reciprocal_agrees_with_division() {
        let mut dice = Dice::new(1);
        for carry in [0, 1, u32::MAX - 1, u32::MAX].into_iter().chain((0..u32::MAX).step_by(9973)) {
            for limb in [0, 1, BASE - 1, dice.below(BASE)] {
                assert_eq!(
                    split_by_reciprocal(u64::from(carry) * u64::from(BASE) + u64::from(limb)),
                    (carry, limb)
                );
            }
        }
    }

    #[test]
    fn halves_agree_with_whole_products() {
        let mut dice = Dice::new(1);
        let most = InHalves::MOST_SUM;
        for _ in 0..300_000 {
            // The extremes, and the values whose low half is largest.
            let mut up_to = |most: u32| {
                let any = dice.below(most + 1);
                [0, most, any, (any | 0x7FFF).min(most)][dice.below(4) as usize]
            };
            let first = up_to(most);
            let (entries, limbs) = ([first, up_to(most - first)], [up_to(BASE - 1), up_to(BASE - 1)]);
            let carry = up_to(most);
            assert_eq!(InHalves::new(entries).times(limbs, carry), Whole(entries).times(limbs, carry));
        }
    }
}
