//! Long numbers as the transform wants them: in base 10^4, as doubles, four numbers side by side.
//!
//! The four are a 2×2 matrix, column by column, so each vector instruction works on a whole matrix.
//! Digits may be negative, which halves their size and so the transform's error. None is beyond
//! ±[`LARGEST`], so a number below 0.49 × 10^4n has no digit past the first n.

use crate::vectors::{Level, Vectors, with_vectors};

pub(super) const RADIX: f64 = 1e4;
/// What [`carry`] leaves, from sums of up to 1.9 × 10^13.
pub(super) const LARGEST: f64 = 5020.0;

/// One digit of each entry of a matrix. The caller's scratch is integers, so it holds their bits.
pub(super) type Digit = [u64; 4];
pub(super) const ZERO: Digit = [0; 4];

/// Reads a digit of a matrix, or of a column.
#[inline(always)]
pub(super) fn load<V: Vectors, const LANES: usize>(vectors: V, digit: &[u64; LANES]) -> V::Quad {
    let lane = |index: usize| f64::from_bits(*digit.get(index).unwrap_or(&0));
    vectors.quad([lane(0), lane(1), lane(2), lane(3)])
}

#[inline(always)]
pub(super) fn store<const LANES: usize>(digit: &mut [u64; LANES], quad: impl Into<[f64; 4]>) {
    for (bits, number) in digit.iter_mut().zip(quad.into()) {
        *bits = number.to_bits();
    }
}

/// The product of two matrices of plain numbers.
#[expect(clippy::many_single_char_names, reason = "they are the entries")]
#[inline(always)]
pub(super) fn matrix_product<V: Vectors>(vectors: V, left: V::Quad, right: V::Quad) -> V::Quad {
    let ([a, c, b, d], [p, r, q, s]) = (left.into(), right.into());
    vectors.quad([a, c, a, c]) * vectors.quad([p, p, q, q])
        + vectors.quad([b, d, b, d]) * vectors.quad([r, r, s, s])
}

/// The nearest whole numbers to values below 2^51.
#[inline(always)]
pub(super) fn round<V: Vectors>(vectors: V, values: V::Quad) -> V::Quad {
    // A sum this large has no bits left for a fraction.
    let shift = vectors.quad([1.5 / f64::EPSILON; 4]);
    values + shift - shift
}

/// Moves all of `values` but a remainder of at most half of `radix` into `carried`, and adds what was there.
#[inline(always)]
pub(super) fn pass_on<V: Vectors>(vectors: V, values: V::Quad, radix: f64, carried: &mut V::Quad) -> V::Quad {
    let high = round(vectors, values * vectors.quad([1.0 / radix; 4]));
    values - high * vectors.quad([radix; 4]) + core::mem::replace(carried, high)
}

/// Rounds sums of products, and turns them into digits. The result must fit.
pub(super) fn carry<const LANES: usize>(level: Level, sums: &mut [[u64; LANES]]) {
    with_vectors!(level, vectors => {
        // Three carries of one place each are enough, and unlike a full carry none waits for the last digit's.
        let mut carries = [vectors.quad([0.0; 4]); 3];
        for digit in sums {
            let mut sum = round(vectors, load(vectors, digit));
            for carried in &mut carries {
                sum = pass_on(vectors, sum, RADIX, carried);
            }
            store(digit, sum);
        }
        debug_assert!(carries.iter().all(|&carried| is_zero(carried.into())), "the result fits its digits");
    });
}

fn is_zero(lanes: [f64; 4]) -> bool {
    lanes.iter().all(|&lane| lane == 0.0)
}

/// The digits that the longest of the numbers uses.
pub(super) fn used<const LANES: usize>(digits: &[[u64; LANES]]) -> usize {
    let is_used = |digit: &[u64; LANES]| digit.iter().any(|&bits| f64::from_bits(bits) != 0.0);
    digits.iter().rposition(is_used).map_or(0, |top| top + 1)
}
