//! The pair `(u, v)` during a leap, and a long matrix times it.

use super::digits::{self, Digit, ZERO, load, round, store};
use super::transform::Transform;
use crate::decimal::{BASE, pair::Pair};
use crate::invariant::Asserted;
use crate::vectors::{Level, with_vectors};

/// One digit each of `u` and `v`, as in a [`Digit`].
pub(super) type ColumnDigit = [u64; 2];

pub(super) struct Column<'a> {
    digits: &'a mut [ColumnDigit],
    /// The digits in use. Those past them may hold anything, and are not touched until they are needed.
    len: usize,
}

/// Enough digits for numbers of `limbs` limbs.
pub(super) const fn digits_for(limbs: usize) -> usize {
    (limbs / 4 + 1).saturating_mul(9)
}

impl<'a> Column<'a> {
    pub(super) fn new(level: Level, pair: &mut Pair<'_>, digits: &'a mut [ColumnDigit]) -> Self {
        let [u, v] = pair.parts();
        let mut column = Self { digits, len: 0 };
        let digits = column.grow(digits_for(u.len()));
        // Four limbs are nine digits. Each is put where it starts, and carrying spreads it out.
        for (nine, (u, v)) in digits.chunks_mut(9).zip(u.chunks(4).zip(v.chunks(4))) {
            let places = nine.iter_mut().step_by(2).zip([1.0, 10.0, 100.0, 1000.0]);
            for ((digit, weight), (&u, &v)) in places.zip(u.iter().zip(v)) {
                *digit = [u, v].map(|limb| (f64::from(limb) * weight).to_bits());
            }
        }
        column.carry(level);
        column
    }

    /// Writes the numbers back as limbs.
    #[expect(
        clippy::cast_possible_truncation,
        reason = "digits are whole and short, and limbs below the base"
    )]
    pub(super) fn finish(mut self, pair: &mut Pair<'_>) {
        pair.clear();
        let base = i64::from(BASE);
        let mut sums = [0_i64; 2];
        let mut weight = 1;
        // The extra digits push the last limb out.
        let len = self.len;
        for digit in self.grow(len).iter().chain(&[[0; 2]; 3]) {
            for (sum, &bits) in sums.iter_mut().zip(digit) {
                *sum += f64::from_bits(bits) as i64 * weight;
            }
            weight *= 10_000;
            if weight >= base {
                pair.push(sums.map(|sum| sum.rem_euclid(base) as u32));
                sums = sums.map(|sum| sum.div_euclid(base));
                weight /= base;
            }
        }
        pair.trim();
    }

    /// Multiplies by the matrix in the first `short` digits of `matrix`, which is overwritten. `matrix` and
    /// `blocks` are equally long, and at least twice `short`.
    pub(super) fn multiply(
        &mut self,
        transform: &mut Transform<'_>,
        matrix: &mut [Digit],
        short: usize,
        blocks: &mut [Digit],
    ) -> Option<()> {
        let long = self.len;
        // Still longer ones would gain little, and touch more memory.
        let len = cheapest_length(short, long, matrix.len().min(2 * short.next_power_of_two().max(4)))?;
        let matrix = matrix.get_mut(..len)?;
        let blocks = blocks.get_mut(..len)?;
        matrix.get_mut(short..)?.fill(ZERO);
        transform.forwards(matrix);
        // Two blocks of the column stand as the two columns of a matrix. Products only reach upwards, so
        // from the top down they can be added in place.
        let block = len + 1 - short;
        let digits = self.grow(long + short + 1);
        for start in (0..long).step_by(2 * block).rev() {
            let (low, high) =
                (start..long.min(start + block), long.min(start + block)..long.min(start + 2 * block));
            blocks.fill(ZERO);
            for (side, part) in [low, high].into_iter().enumerate() {
                for (both, digit) in blocks.iter_mut().zip(digits.get_mut(part)?) {
                    *both.as_chunks_mut().0.get_mut(side)? = core::mem::take(digit);
                }
            }
            transform.forwards(blocks);
            transform.multiply(matrix, blocks);
            add(transform.level, digits.get_mut(start..)?, blocks, 0);
            add(transform.level, digits.get_mut(start + block..).unwrap_or_default(), blocks, 1);
        }
        self.carry(transform.level);
        Some(())
    }

    /// The first `len` digits. Those that were not in use are zero.
    fn grow(&mut self, len: usize) -> &mut [ColumnDigit] {
        let digits = self.digits.get_mut(..len).asserted().unwrap_or_default();
        digits.get_mut(self.len..).asserted().unwrap_or_default().fill([0; 2]);
        self.len = digits.len();
        digits
    }

    fn carry(&mut self, level: Level) {
        let digits = self.digits.get_mut(..self.len).asserted().unwrap_or_default();
        digits::carry(level, digits);
        self.len = digits::used(digits);
    }
}

/// Adds one side of `products`. Each is rounded first, so that errors don't add up.
fn add(level: Level, sums: &mut [ColumnDigit], products: &[Digit], side: usize) {
    with_vectors!(level, vectors => {
        for (sum, both) in sums.iter_mut().zip(products) {
            let product = load(vectors, both.as_chunks::<2>().0.get(side % 2).asserted().unwrap_or(&[0; 2]));
            store(sum, load(vectors, sum) + round(vectors, product));
        }
    });
}

/// Longer transforms cost more a digit, but waste less on the overlap between blocks.
fn cheapest_length(short: usize, long: usize, longest: usize) -> Option<usize> {
    let lengths =
        core::iter::successors(Some(8_usize), |len| len.checked_mul(2)).take_while(|&len| len <= longest);
    lengths.filter(|&len| len >= short).min_by_key(|&len| {
        let transforms = 1 + 2 * long.div_ceil(2 * (len + 1 - short)) as u64;
        transforms * len as u64 * u64::from(len.ilog2() + 6)
    })
}
