//! A big 2×2 matrix times big columns.
//!
//! Numbers here are in base 10^6, one digit to a word, so that sums of products stay below the prime.
//! The matrix is transformed once for all columns, and products are added before they are transformed
//! back: multiplying two matrices takes 12 transforms, where eight separate products would take 24.

use super::transform::{self, Roots, below_twice_prime, exact, multiply, reduce};
use crate::decimal::BASE;

const WORD_BASE: u64 = 1_000_000;

/// Numbers of `width` words each, end to end: two for a column, and four for a matrix, column by column.
pub(super) struct Numbers<'a> {
    words: &'a mut [u64],
    width: usize,
}

impl<'a> Numbers<'a> {
    /// Takes room for `count` zeros of `limbs` limbs from the front of `scratch`.
    #[expect(clippy::mut_mut, reason = "the caller's slice is shortened")]
    pub(super) fn take(scratch: &mut &'a mut [u64], count: usize, limbs: usize) -> Option<Self> {
        let width = width_for(limbs);
        let words = scratch.split_off_mut(..count * width)?;
        words.fill(0);
        Some(Self { words, width })
    }

    pub(super) fn each(&mut self) -> impl Iterator<Item = &mut [u64]> {
        self.words.chunks_exact_mut(self.width.max(1))
    }

    /// The words that the longest number uses, and at least 1.
    fn used(&mut self) -> usize {
        self.each().filter_map(|number| number.iter().rposition(|&word| word != 0)).max().unwrap_or(0) + 1
    }
}

/// Two limbs are three words.
pub(super) const fn width_for(limbs: usize) -> usize {
    limbs.div_ceil(2).saturating_mul(3)
}

pub(super) fn from_limbs(words: &mut [u64], limbs: &[u32]) {
    for (three, two) in words.as_chunks_mut().0.iter_mut().zip(limbs.chunks(2)) {
        let value = two.iter().rev().fold(0, |value, &limb| value * u64::from(BASE) + u64::from(limb));
        *three = [value % WORD_BASE, value / WORD_BASE % WORD_BASE, value / (WORD_BASE * WORD_BASE)];
    }
}

#[expect(clippy::cast_possible_truncation, reason = "both parts are below the base")]
pub(super) fn to_limbs(words: &[u64]) -> impl Iterator<Item = u32> {
    words.as_chunks().0.iter().flat_map(|[low, middle, high]| {
        let value = (high * WORD_BASE + middle) * WORD_BASE + low;
        [(value % u64::from(BASE)) as u32, (value / u64::from(BASE)) as u32]
    })
}

/// The longest transform that a product of `width` words can call for.
pub(super) const fn longest_transform(width: usize) -> usize {
    match width.saturating_add(4).checked_next_power_of_two() {
        Some(len) => len,
        None => usize::MAX,
    }
}

/// The scratch that [`apply`] needs, in transforms: the matrix, a column, and the column's overflow.
pub(super) const TRANSFORMS: usize = 8;

/// Multiplies each column by `matrix`. The results must fit, and `matrix` be under two million words wide.
pub(super) fn apply(
    matrix: &mut Numbers<'_>,
    columns: &mut Numbers<'_>,
    roots: &mut Roots<'_>,
    mut scratch: &mut [u64],
) -> Option<()> {
    let (short, long) = (matrix.used(), columns.used());
    let len = cheapest_length(short, long, longest_transform(columns.width))?;
    let roots = roots.for_length(len)?;
    let mut buffer = |len| scratch.split_off_mut(..len);
    let mut entries = [buffer(len)?, buffer(len)?, buffer(len)?, buffer(len)?];
    let scale = transform::scale(len);
    for (entry, number) in entries.iter_mut().zip(matrix.each()) {
        load(entry, number.iter().take(short).map(|&word| multiply(word, scale)), roots);
        for value in entry.iter_mut() {
            *value = exact(below_twice_prime(*value));
        }
    }
    // A long column is taken in blocks. What each block's product overflows by is added to the next.
    let block = len + 1 - short;
    let (mut values, mut overflows) =
        ([buffer(len)?, buffer(len)?], [buffer(short - 1)?, buffer(short - 1)?]);
    let end = columns.width.min(long + short + 1);
    let mut numbers = columns.each();
    while let Some(mut column) = numbers.next().zip(numbers.next()).map(<[_; 2]>::from) {
        let mut carries = [0; 2];
        for overflow in &mut overflows {
            overflow.fill(0);
        }
        for start in (0..end).step_by(block.max(1)) {
            let part = start..end.min(start + block);
            if start < long {
                for (values, number) in values.iter_mut().zip(&column) {
                    load(values, number.get(part.clone())?.iter().copied(), roots);
                }
                multiply_pointwise(&entries, &mut values);
            }
            for (((values, number), overflow), carry) in
                values.iter_mut().zip(&mut column).zip(&mut overflows).zip(&mut carries)
            {
                if start < long {
                    transform::backward(values, roots);
                } else {
                    values.fill(0);
                }
                store(values, overflow, carry, number.get_mut(part.clone())?);
            }
        }
    }
    Some(())
}

/// Longer transforms cost more a word, but waste less on the overlap between blocks.
fn cheapest_length(short: usize, long: usize, longest: usize) -> Option<usize> {
    let lengths =
        core::iter::successors(Some(4_usize), |len| len.checked_mul(2)).take_while(|&len| len <= longest);
    lengths.filter(|&len| len >= short).min_by_key(|&len| {
        let transforms = 4 + 4 * long.div_ceil(len + 1 - short) as u64;
        transforms * len as u64 * u64::from(len.ilog2() + 4)
    })
}

fn load(values: &mut [u64], words: impl ExactSizeIterator<Item = u64>, roots: &[u64]) {
    let (used, rest) = values.split_at_mut(words.len().min(values.len()));
    used.iter_mut().zip(words).for_each(|(value, word)| *value = word);
    rest.fill(0);
    transform::forward(values, roots);
}

fn multiply_pointwise(
    [top_left, bottom_left, top_right, bottom_right]: &[&mut [u64]; 4],
    [top, bottom]: &mut [&mut [u64]; 2],
) {
    let rows = top_left.iter().zip(&**top_right).zip(bottom_left.iter().zip(&**bottom_right));
    for ((top, bottom), (top_row, bottom_row)) in top.iter_mut().zip(bottom.iter_mut()).zip(rows) {
        let column = [u128::from(below_twice_prime(*top)), u128::from(below_twice_prime(*bottom))];
        let times = |(&left, &right): (&u64, &u64)| {
            reduce(u128::from(left) * column[0] + u128::from(right) * column[1])
        };
        (*top, *bottom) = (times(top_row), times(bottom_row));
    }
}

/// Adds the last block's overflow to `sums`, carries them into `words`, and keeps the new overflow.
fn store(sums: &mut [u64], overflow: &mut [u64], carry: &mut u64, words: &mut [u64]) {
    let mut earlier = overflow.iter();
    for sum in sums.iter_mut() {
        *sum = exact(*sum) + earlier.next().unwrap_or(&0);
    }
    for (word, sum) in words.iter_mut().zip(&*sums) {
        let total = sum + *carry;
        (*carry, *word) = (total / WORD_BASE, total % WORD_BASE);
    }
    for (kept, &sum) in overflow.iter_mut().rev().zip(sums.iter().rev()) {
        *kept = sum;
    }
}

#[cfg(test)]
mod tests {
    extern crate std;

    use std::vec;
    use std::vec::Vec;

    use super::*;
    use crate::Dice;

    fn schoolbook(row: [&[u64]; 2], column: [&[u64]; 2], width: usize) -> Vec<u64> {
        let mut sums = vec![0; 2 * width];
        for (factor, number) in row.into_iter().zip(column) {
            for (i, a) in factor.iter().enumerate() {
                number.iter().enumerate().for_each(|(j, b)| sums[i + j] += a * b);
            }
        }
        for index in 0..width {
            sums[index + 1] += sums[index] / WORD_BASE;
            sums[index] %= WORD_BASE;
        }
        sums[..width].to_vec()
    }

    #[test]
    fn products_match_the_schoolbook_around_every_transform_length() {
        let sizes = [1, 2, 3, 4, 5, 8, 9, 31, 32, 33, 63, 64, 65, 127, 128, 129, 700, 1025];
        let mut dice = Dice::new(1);
        for (short, long, all_nines) in
            sizes.into_iter().flat_map(|a| sizes.into_iter().flat_map(move |b| [(a, b, true), (a, b, false)]))
        {
            let width = short + long + 1;
            let mut numbers = |used: usize, width: usize| -> Vec<u64> {
                let word = |index| {
                    if index % width >= used {
                        0
                    } else if all_nines {
                        WORD_BASE - 1
                    } else {
                        dice.below(1_000_000).into()
                    }
                };
                (0..4 * width).map(word).collect()
            };
            let (mut matrix, mut columns) = (numbers(short, short), numbers(long, width));
            let (entries, before): (Vec<_>, Vec<_>) =
                (matrix.chunks(short).collect(), columns.chunks(width).collect());
            let product = |index: usize| {
                schoolbook(
                    [entries[index % 2], entries[index % 2 + 2]],
                    [before[index & 2], before[index | 1]],
                    width,
                )
            };
            let expected: Vec<u64> = (0..4).flat_map(product).collect();
            let len = longest_transform(width);
            let (mut table, mut scratch) = (vec![u64::MAX; len / 2], vec![u64::MAX; TRANSFORMS * len]);
            let (mut matrix, mut result) =
                (Numbers { words: &mut matrix, width: short }, Numbers { words: &mut columns, width });
            apply(&mut matrix, &mut result, &mut Roots::new(&mut table).unwrap(), &mut scratch).unwrap();
            assert!(columns == expected, "{short} by {long} words");
        }
    }
}
