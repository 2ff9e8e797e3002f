//! Limbs to digits.

use core::fmt::{self, Write};

use super::{Decimal, LIMB_DIGITS};
use crate::chip;
use crate::divide::div_rem;

impl Decimal<'_> {
    /// Passes the ASCII digits to `write`, most significant first and up to nine at a time.
    ///
    /// This is the way to print without linking `core::fmt`.
    ///
    /// # Errors
    /// The first that `write` returns.
    pub fn write_digits<E>(self, mut write: impl FnMut(&[u8]) -> Result<(), E>) -> Result<(), E> {
        let limbs = if self.limbs.is_empty() { &[0] } else { self.limbs };
        for (index, &limb) in limbs.iter().rev().enumerate() {
            if !chip::IS_SMALL && index > 0 {
                write(&nine_digits_at_once(limb))?;
                continue;
            }
            let mut digits = &nine_digits(limb)[..];
            while let (0, [b'0', _, ..]) = (index, digits) {
                digits.split_off_first();
            }
            write(digits)?;
        }
        Ok(())
    }
}

/// [`nine_digits`] for a 64-bit multiplier, which divides every field of a word at once.
#[inline]
fn nine_digits_at_once(limb: u32) -> [u8; LIMB_DIGITS] {
    let (rest, last) = (limb / 10, limb % 10);
    let fours = u64::from(rest / 10_000) | u64::from(rest % 10_000) << 32;
    let hundreds = ((fours * 10_486) >> 20) & 0x7F_0000_007F;
    let twos = hundreds | (fours - 100 * hundreds) << 16;
    let tens = ((twos * 103) >> 10) & 0x000F_000F_000F_000F;
    let ones = tens | (twos - 10 * tens) << 8;
    let mut digits = [b'0' + last.to_le_bytes()[0]; LIMB_DIGITS];
    digits[..8].copy_from_slice(&(ones | u64::from_le_bytes([b'0'; 8])).to_le_bytes());
    digits
}

#[inline]
fn nine_digits(mut limb: u32) -> [u8; LIMB_DIGITS] {
    let mut digits = [0; LIMB_DIGITS];
    for digit in digits.iter_mut().rev() {
        let (rest, last) = div_rem(limb, 10);
        (limb, *digit) = (rest, b'0' + last.to_le_bytes()[0]);
    }
    digits
}

/// Prints every digit. Width and fill apply as they do to the built-in integers.
impl fmt::Display for Decimal<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let padding = (f.width().unwrap_or(0) as u64).saturating_sub(self.digit_count());
        let (fill, before) = match f.align() {
            _ if f.sign_aware_zero_pad() => ('0', padding),
            Some(fmt::Alignment::Left) => (f.fill(), 0),
            Some(fmt::Alignment::Center) => (f.fill(), padding / 2),
            _ => (f.fill(), padding),
        };
        (0..before).try_for_each(|_| f.write_char(fill))?;
        self.write_digits(|digits| f.write_str(str::from_utf8(digits).map_err(|_| fmt::Error)?))?;
        (before..padding).try_for_each(|_| f.write_char(fill))
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Decimal<'_> {
    fn format(&self, f: defmt::Formatter<'_>) {
        let (top, lower) = self.limbs.split_last().unwrap_or((&0, &[]));
        defmt::write!(f, "{=u32}", top);
        for limb in lower.iter().rev() {
            defmt::write!(f, "{=u32:09}", limb);
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn digits_are_right_where_rounding_could_show() {
        let round_numbers =
            (1..=1_000_000_u32).flat_map(|thousands| [thousands * 1000 - 1, (thousands - 1) * 1000]);
        for limb in round_numbers.chain((0..super::super::BASE).step_by(7919)) {
            assert_eq!(
                super::nine_digits(limb).iter().fold(0, |sum, digit| sum * 10 + u32::from(digit - b'0')),
                limb
            );
            assert_eq!(super::nine_digits_at_once(limb), super::nine_digits(limb));
        }
    }
}
