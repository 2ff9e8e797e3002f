//! Arithmetic in place on limbs of a fixed width. Callers make sure that results fit.

use super::BASE;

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
    ((value / u64::from(BASE)) as u32, (value % u64::from(BASE)) as u32)
}
