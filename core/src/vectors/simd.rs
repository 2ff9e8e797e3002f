//! Vectors through `fearless_simd`.

use fearless_simd::prelude::*;
use fearless_simd::{f64x4, u8x16};

use super::Vectors;

impl<S: Simd> Vectors for S {
    type Quad = f64x4<S>;

    #[inline(always)]
    fn quad(self, numbers: [f64; 4]) -> f64x4<S> {
        numbers.simd_into(self)
    }

    #[inline(always)]
    fn without_zeros(self, bytes: [u8; 16]) -> ([u8; 16], usize) {
        let bytes: u8x16<S> = bytes.simd_into(self);
        let kept = bytes.simd_ne(0);
        (bytes.compress(kept).into(), kept.to_bitmask().count_ones() as usize)
    }
}

/// The best level, and the lower ones that it includes.
#[cfg(test)]
pub(super) fn levels() -> impl Iterator<Item = fearless_simd::Level> {
    let best = fearless_simd::Level::new();
    let lower = core::cfg_select! {
        any(target_arch = "x86", target_arch = "x86_64") => [
            best.as_sse2().map(Simd::level),
            best.as_sse4_2().map(Simd::level),
            best.as_avx512().and(best.as_avx2()).map(Simd::level),
        ],
        _ => [None],
    };
    lower.into_iter().flatten().chain([best])
}
