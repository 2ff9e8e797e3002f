//! Vector instructions, chosen at run time with the `simd` feature, and plain loops without it.
//!
//! A fast path is written once, generic over [`Vectors`], and entered through [`with_vectors`]. Only code
//! that is inlined there is compiled for the chosen instructions, hence the many `#[inline(always)]`.
//! Every level gives the same bits: nothing is fused or reordered.

#[cfg(any(test, not(feature = "simd")))]
mod plain;
#[cfg(feature = "simd")]
mod simd;

use core::ops::{Add, Mul, Sub};

#[cfg(any(test, not(feature = "simd")))]
pub(crate) use plain::Plain;

/// What the compiler can't be relied on to find in a plain loop.
pub(crate) trait Vectors: Copy {
    /// Four numbers that are worked on side by side.
    type Quad: Copy
        + Add<Output = Self::Quad>
        + Sub<Output = Self::Quad>
        + Mul<Output = Self::Quad>
        + Into<[f64; 4]>;

    fn quad(self, numbers: [f64; 4]) -> Self::Quad;

    /// Moves the bytes that are not zero to the front, and counts them. The rest are arbitrary.
    fn without_zeros(self, bytes: [u8; 16]) -> ([u8; 16], usize);
}

/// A set of instructions that this processor has.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Level {
    #[cfg(any(test, not(feature = "simd")))]
    Plain,
    #[cfg(feature = "simd")]
    Simd(fearless_simd::Level),
}

impl Level {
    #[inline]
    pub(crate) fn best() -> Self {
        core::cfg_select! {
            feature = "simd" => Self::Simd(fearless_simd::Level::try_detect().unwrap_or(fearless_simd::Level::baseline())),
            _ => Self::Plain,
        }
    }

    /// The plain level, and each that this processor can run.
    #[cfg(test)]
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let levels = core::iter::once(Self::Plain);
        #[cfg(feature = "simd")]
        let levels = levels.chain(simd::levels().map(Self::Simd));
        levels
    }
}

/// Evaluates an expression with the [`Vectors`] of a [`Level`].
macro_rules! with_vectors {
    ($level:expr, $vectors:pat => $work:expr) => {
        match $level {
            #[cfg(any(test, not(feature = "simd")))]
            $crate::vectors::Level::Plain => {
                let $vectors = $crate::vectors::Plain;
                $work
            }
            #[cfg(feature = "simd")]
            $crate::vectors::Level::Simd(level) => fearless_simd::dispatch!(level, $vectors => $work),
        }
    };
}
pub(crate) use with_vectors;
