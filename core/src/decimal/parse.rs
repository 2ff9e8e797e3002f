//! Digits to limbs.

use super::{Decimal, LIMB_DIGITS};
use crate::{NoRoom, work::claim};

/// Why text is not a [`Decimal`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ParseError {
    /// The text is empty.
    #[error("expected digits, found nothing")]
    Empty,
    /// The byte at this offset is not one of `0` to `9`.
    #[error("expected only the digits 0 to 9, found something else at character {}", .0.saturating_add(1))]
    NotADigit(usize),
    /// The storage is too short.
    #[error(transparent)]
    NoRoom(#[from] NoRoom),
}

impl<'a> Decimal<'a> {
    /// Reads ASCII digits into `storage`, which needs a limb for every nine. Leading zeros are free.
    ///
    /// # Errors
    /// If the text is empty, holds anything but digits, or doesn't fit.
    pub fn parse(text: impl AsRef<[u8]>, storage: &'a mut [u32]) -> Result<Self, ParseError> {
        let mut digits = text.as_ref();
        if digits.is_empty() {
            return Err(ParseError::Empty);
        }
        if let Some(offset) = digits.iter().position(|byte| !byte.is_ascii_digit()) {
            return Err(ParseError::NotADigit(offset));
        }
        while let [b'0', rest @ ..] = digits {
            digits = rest;
        }
        let limbs = claim(storage, digits.len().div_ceil(LIMB_DIGITS))?;
        let mut digits = digits.iter().rev();
        for limb in limbs.iter_mut() {
            let nine = digits.by_ref().take(LIMB_DIGITS);
            (*limb, _) = nine
                .fold((0, 1), |(sum, weight), digit| (sum + u32::from(digit - b'0') * weight, weight * 10));
        }
        Ok(Self { limbs })
    }
}
