//! Limbs to digits.

use core::fmt::{self, Write};

use super::{Decimal, LIMB_DIGITS};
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
            let mut digits = &nine_digits(limb)[..];
            while let (0, [b'0', _, ..]) = (index, digits) {
                digits.split_off_first();
            }
            write(digits)?;
        }
        Ok(())
    }
}

#[inline]
fn nine_digits(mut limb: u32) -> [u8; LIMB_DIGITS] {
    let mut digits = [0; LIMB_DIGITS];
    for digit in digits.iter_mut().rev() {
        let (higher, lowest) = div_rem(limb, 10);
        (limb, *digit) = (higher, b'0' + lowest.to_le_bytes()[0]);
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
