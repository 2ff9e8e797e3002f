//! Limbs to digits.

use core::fmt::{self, Write};

use super::{Decimal, LIMB_DIGITS};

impl Decimal<'_> {
    /// Passes the ASCII digits to `write`, most significant first and up to nine at a time.
    ///
    /// This is the way to print without linking `core::fmt`.
    ///
    /// # Errors
    /// The first that `write` returns.
    pub fn write_digits<E>(self, mut write: impl FnMut(&[u8]) -> Result<(), E>) -> Result<(), E> {
        let (top, lower) = self.limbs.split_last().unwrap_or((&0, &[]));
        let mut digits = &nine_digits(*top)[..];
        while let [b'0', rest @ ..] = digits
            && !rest.is_empty()
        {
            digits = rest;
        }
        write(digits)?;
        lower.iter().rev().try_for_each(|&limb| write(&nine_digits(limb)))
    }
}

#[inline]
fn nine_digits(mut limb: u32) -> [u8; LIMB_DIGITS] {
    let mut digits = [0; LIMB_DIGITS];
    for digit in digits.iter_mut().rev() {
        *digit = b'0' + (limb % 10) as u8;
        limb /= 10;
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
