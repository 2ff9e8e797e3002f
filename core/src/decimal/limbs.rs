//! Arithmetic in place on limbs of a fixed width. Callers make sure that results fit.

use super::BASE;
use crate::chip;

/// `sum += addend`.
pub(crate) fn add(sum: &mut [u32], addend: &[u32]) {
    let mut addend = addend.iter();
    let mut carry = false;
    for limb in sum {
        *limb += addend.next().unwrap_or(&0) + u32::from(carry);
        carry = *limb >= BASE;
        *limb -= if carry { BASE } else { 0 };
    }
}

/// `difference -= subtrahend`.
pub(crate) fn subtract(difference: &mut [u32], subtrahend: &[u32]) {
    let mut subtrahend = subtrahend.iter();
    let mut borrow = false;
    for limb in difference {
        let taken = subtrahend.next().unwrap_or(&0) + u32::from(borrow);
        borrow = *limb < taken;
        *limb = *limb + if borrow { BASE } else { 0 } - taken;
    }
}

/// `number += 1`.
#[inline]
pub(crate) fn increment(number: &mut [u32]) {
    // Only the limbs that change are visited, except where a second loop would cost flash.
    let changed = if chip::IS_SMALL { None } else { number.iter().position(|&limb| limb < BASE - 1) };
    add(up_to(number, changed), &[1]);
}

/// `number -= 1`.
#[inline]
pub(crate) fn decrement(number: &mut [u32]) {
    let changed = if chip::IS_SMALL { None } else { number.iter().position(|&limb| limb > 0) };
    subtract(up_to(number, changed), &[1]);
}

#[inline]
fn up_to(number: &mut [u32], last: Option<usize>) -> &mut [u32] {
    let len = last.map_or(number.len(), |last| last + 1);
    number.get_mut(..len).unwrap_or_default()
}

/// `even /= 2`.
pub(crate) fn halve(even: &mut [u32]) {
    let mut carried = 0;
    for limb in even.iter_mut().rev() {
        (*limb, carried) = (*limb / 2 + carried, *limb % 2 * (BASE / 2));
    }
}

/// Copies `source` and fills the rest of `target` with zeros.
pub(crate) fn assign(target: &mut [u32], source: &[u32]) {
    let mut source = source.iter();
    for limb in target {
        *limb = *source.next().unwrap_or(&0);
    }
}

/// Splits a value below `BASE << 32` into a carry and a limb.
#[inline]
#[expect(clippy::cast_possible_truncation, reason = "both parts fit, given the bound")]
pub(crate) fn split(value: u64) -> (u32, u32) {
    if chip::DIVIDES_64_BITS {
        ((value / u64::from(BASE)) as u32, (value % u64::from(BASE)) as u32)
    } else {
        split_by_reciprocal(value)
    }
}

/// [`split`] for machines whose 64-bit division is a long library call.
#[inline]
#[expect(clippy::cast_possible_truncation, reason = "the estimate is at most 2 too low, so the rest fits")]
fn split_by_reciprocal(value: u64) -> (u32, u32) {
    const RECIPROCAL: u32 = ((1 << 61) / BASE as u64) as u32;
    let mut carry = ((u64::from((value >> 30) as u32) * u64::from(RECIPROCAL)) >> 31) as u32;
    let mut limb = (value as u32).wrapping_sub(carry.wrapping_mul(BASE));
    for _ in 0..2 {
        if limb >= BASE {
            (carry, limb) = (carry + 1, limb - BASE);
        }
    }
    (carry, limb)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn splitting_by_reciprocal_agrees_with_division() {
        let mut dice = crate::Dice::new(1);
        for carry in [0, 1, u32::MAX - 1, u32::MAX].into_iter().chain((0..u32::MAX).step_by(9973)) {
            for limb in [0, 1, BASE - 1, dice.below(BASE)] {
                assert_eq!(
                    split_by_reciprocal(u64::from(carry) * u64::from(BASE) + u64::from(limb)),
                    (carry, limb)
                );
            }
        }
    }
}
