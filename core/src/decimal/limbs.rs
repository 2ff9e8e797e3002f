//! Arithmetic in place on limbs of a fixed width. Callers make sure that results fit.

use super::BASE;
use crate::chip;
use crate::invariant::Asserted;

/// `sum += addend`.
pub(crate) fn add(sum: &mut [u32], addend: &[u32]) {
    let mut addend = addend.iter();
    let mut carry = false;
    for limb in sum {
        *limb += addend.next().unwrap_or(&0) + u32::from(carry);
        carry = *limb >= BASE;
        *limb -= if carry { BASE } else { 0 };
    }
    debug_assert!(!carry, "the sum fits");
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
    number.get_mut(..len).asserted().unwrap_or_default()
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
    debug_assert!(source.all(|&limb| limb == 0), "the target holds the whole number");
}
