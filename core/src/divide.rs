//! Division that stays small on processors with no divide instruction.

use crate::chip;

/// The quotient and remainder. The divisor must not be 0.
#[inline]
pub(crate) fn div_rem(dividend: u32, divisor: u32) -> (u32, u32) {
    if chip::IS_SMALL {
        by_shifting(dividend, divisor)
    } else {
        dividend.checked_div(divisor).zip(dividend.checked_rem(divisor)).unwrap_or_default()
    }
}

/// A tenth of the size of the compiler's routine, and quick for the small quotients that we have.
#[inline(never)] // Its copies would cost flash.
fn by_shifting(mut rest: u32, mut divisor: u32) -> (u32, u32) {
    let mut quotient = 0;
    let mut bit = 1_u32;
    while divisor <= rest / 2 && bit < 1 << 31 {
        divisor *= 2;
        bit *= 2;
    }
    while bit != 0 {
        if rest >= divisor {
            rest -= divisor;
            quotient |= bit;
        }
        divisor /= 2;
        bit /= 2;
    }
    (quotient, rest)
}

#[cfg(test)]
mod tests {
    #[test]
    fn shifting_agrees_with_division() {
        let numbers = || (0..70).chain((0..u32::MAX).step_by(9_999_991)).chain([1 << 31, u32::MAX]);
        for (dividend, divisor) in numbers().flat_map(|a| numbers().filter(|&b| b > 0).map(move |b| (a, b))) {
            assert_eq!(super::by_shifting(dividend, divisor), (dividend / divisor, dividend % divisor));
        }
    }
}
