//! The matrix of a short span of armies, by a sweep over all four entries at once.

use super::digits::{self, Digit, RADIX, ZERO, load, matrix_product, pass_on, store};
use crate::invariant::Asserted;
use crate::maximus::{Direction, steps};
use crate::vectors::{Level, Vectors, with_vectors};

/// The matrix of this many armies just fits [`DIGITS`], so spans of twice, four times and so on just fit
/// transforms whose length is a power of two.
pub(super) const ARMIES: u32 = 1168;
pub(super) const DIGITS: usize = 128;

/// The armies in one pass. Their rows add up to under 1.4 × 10^7, so in base 10^8 one carry keeps digits
/// within ±6 × 10^7, and products are exact.
const STEP: usize = 16;

/// The matrix of eight armies, by their directions. The first army is the lowest bit, and 1 is backwards.
#[expect(clippy::indexing_slicing, reason = "it is worked out by the compiler")]
static EIGHT_ARMIES: [[[u32; 2]; 2]; 256] = {
    let mut table = [steps::IDENTITY; 256];
    let mut index = 0;
    while index < 256 * 8 {
        let (pattern, army) = (index / 8, index % 8);
        let direction = if pattern >> army & 1 == 1 { Direction::Backwards } else { Direction::Forwards };
        table[pattern] = steps::followed_by(table[pattern], direction);
        index += 1;
    }
    table
};

/// Writes the matrix of at most [`ARMIES`] armies.
pub(super) fn matrix(level: Level, directions: &[Direction], digits: &mut [Digit]) {
    debug_assert!(directions.len() <= ARMIES as usize && digits.len() == DIGITS, "a leaf fits its digits");
    digits.fill(ZERO);
    // Each pair holds two digits' worth in its first, until the last carry.
    let pairs = digits.as_chunks_mut::<2>().0;
    with_vectors!(level, vectors => {
        if let Some([lowest, _]) = pairs.first_mut() {
            store(lowest, entries(vectors, steps::IDENTITY));
        }
        for (pass, directions) in directions.chunks(STEP).enumerate() {
            let (early, late) = directions.split_at(directions.len().min(STEP / 2));
            let step = matrix_product(vectors, entries(vectors, folded(late)), entries(vectors, folded(early)));
            let mut carried = vectors.quad([0.0; 4]);
            // A pass adds under seven decimal digits.
            for [pair, _] in pairs.iter_mut().take(pass * 7 / 8 + 2) {
                let product = matrix_product(vectors, step, load(vectors, pair));
                store(pair, pass_on(vectors, product, RADIX * RADIX, &mut carried));
            }
        }
    });
    digits::carry(level, digits);
}

#[inline(always)]
fn folded(directions: &[Direction]) -> [[u32; 2]; 2] {
    let Ok(eight) = <[Direction; 8]>::try_from(directions) else {
        return directions.iter().copied().fold(steps::IDENTITY, steps::followed_by);
    };
    // The product gathers the lowest bit of every byte in the top one.
    let bytes = u64::from_le_bytes(eight.map(|direction| u8::from(direction == Direction::Backwards)));
    let [.., pattern] = bytes.wrapping_mul(0x0102_0408_1020_4080).to_le_bytes();
    *EIGHT_ARMIES.get(usize::from(pattern)).asserted().unwrap_or(&steps::IDENTITY)
}

#[inline(always)]
fn entries<V: Vectors>(vectors: V, [[a, b], [c, d]]: [[u32; 2]; 2]) -> V::Quad {
    vectors.quad([a.into(), c.into(), b.into(), d.into()])
}
