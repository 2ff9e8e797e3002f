//! Whole numbers of any size, as base-10^9 limbs in the caller's storage.
//!
//! A limb is nine decimal digits, so printing and parsing need no change of base:
//! 12,000,000,034 is `[34, 12]`, least significant limb first.

pub(crate) mod limbs;
pub(crate) mod pair;
mod parse;
mod print;
pub(crate) mod row;

use core::cmp::Ordering;

use crate::NoRoom;
pub use parse::ParseError;

/// One more than the largest limb.
pub const BASE: u32 = 1_000_000_000;
/// The decimal digits in a limb.
pub const LIMB_DIGITS: usize = 9;

/// A whole number, borrowed from the storage that it was computed or parsed in.
///
/// ```
/// use ternion_core::decimal::Decimal;
///
/// let mut storage = [0; 2];
/// let number = Decimal::parse("12000000034", &mut storage)?;
/// assert_eq!(number.limbs(), [34, 12]);
/// assert_eq!(number.digit_count(), 11);
/// assert!(number > Decimal::ZERO);
/// # Ok::<(), ternion_core::decimal::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Decimal<'a> {
    /// Each is below `BASE`, and the last is not zero.
    limbs: &'a [u32],
}

impl<'a> Decimal<'a> {
    /// The number 0.
    pub const ZERO: Self = Self { limbs: &[] };

    /// Converts a machine integer.
    #[must_use]
    pub fn from_u64(mut value: u64, storage: &'a mut [u32; 3]) -> Self {
        // Doubling bit by bit needs no 64-bit division.
        *storage = [0; 3];
        for _ in 0..u64::BITS {
            let doubled = *storage;
            storage[0] += u32::from(value >= 1 << 63);
            limbs::add(storage, &doubled);
            value <<= 1;
        }
        Self::trimmed(storage)
    }

    pub(crate) fn trimmed(mut limbs: &'a [u32]) -> Self {
        while let [lower @ .., 0] = limbs {
            limbs = lower;
        }
        Self { limbs }
    }

    /// The limbs, least significant first and with no leading zero. The number 0 has none.
    #[must_use]
    pub const fn limbs(self) -> &'a [u32] {
        self.limbs
    }

    /// The length of the number in print.
    #[must_use]
    pub fn digit_count(self) -> u64 {
        let Some((top, lower)) = self.limbs.split_last() else {
            return 1;
        };
        let top_digits = top.checked_ilog10().unwrap_or(0) + 1;
        lower.len() as u64 * LIMB_DIGITS as u64 + u64::from(top_digits)
    }

    /// The base-10 logarithm, for charts. It is minus infinity for 0.
    #[must_use]
    #[expect(clippy::cast_precision_loss, reason = "no slice has 2^52 limbs")]
    pub fn log10(self) -> f64 {
        // Three limbs hold more digits than an `f64` does.
        let top = self.limbs.iter().rev().take(3);
        let lower_limbs = self.limbs.len() - top.len();
        let leading = top.fold(0.0, |sum, &limb| sum * f64::from(BASE) + f64::from(limb));
        libm::log10(leading) + lower_limbs as f64 * LIMB_DIGITS as f64
    }

    /// The value, if it fits.
    #[must_use]
    pub fn to_u64(self) -> Option<u64> {
        self.limbs
            .iter()
            .rev()
            .try_fold(0_u64, |sum, &limb| sum.checked_mul(BASE.into())?.checked_add(limb.into()))
    }
}

impl Ord for Decimal<'_> {
    fn cmp(&self, other: &Self) -> Ordering {
        let by_length = self.limbs.len().cmp(&other.limbs.len());
        by_length.then_with(|| self.limbs.iter().rev().cmp(other.limbs.iter().rev()))
    }
}

impl PartialOrd for Decimal<'_> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// A number of up to `LIMBS` limbs that owns them, to keep while its storage is used again.
///
/// ```
/// use ternion_core::decimal::DecimalBuf;
/// use ternion_core::maximus::{Orders, count_limbs, limbs_for};
///
/// let mut storage = [0; count_limbs(30)];
/// let mut kept = DecimalBuf::<{ limbs_for(30) }>::new();
/// kept.set(Orders::STATEMENT.count(30, &mut storage)?)?;
/// assert!(kept.get() < Orders::ALL_FORWARDS.count(30, &mut storage)?);
/// # Ok::<(), ternion_core::NoRoom>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct DecimalBuf<const LIMBS: usize> {
    limbs: heapless::Vec<u32, LIMBS>,
}

impl<const LIMBS: usize> DecimalBuf<LIMBS> {
    /// The number 0.
    #[must_use]
    pub const fn new() -> Self {
        Self { limbs: heapless::Vec::new() }
    }

    /// Replaces the number.
    ///
    /// # Errors
    /// If `value` has more than `LIMBS` limbs. The old number stays.
    pub fn set(&mut self, value: Decimal<'_>) -> Result<(), NoRoom> {
        let no_room = NoRoom { needed: value.limbs.len() };
        if no_room.needed > LIMBS {
            return Err(no_room);
        }
        self.limbs.clear();
        self.limbs.extend_from_slice(value.limbs).map_err(|_| no_room)
    }

    /// The number.
    #[must_use]
    pub fn get(&self) -> Decimal<'_> {
        Decimal { limbs: &self.limbs }
    }
}
