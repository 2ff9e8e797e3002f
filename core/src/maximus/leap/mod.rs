//! Many armies in one leap, for large N. Firmware that gives no scratch links none of this.
//!
//! A sweep multiplies a long number by one short matrix after another, which takes quadratic time.
//! Here the matrices of a whole span of armies are multiplied together first, in a tree, so that
//! factors are of like size and a transform can multiply them in nearly linear time. A few such spans
//! are then applied to the column in turn, which is as quick as one tree and needs a third of the memory.

mod column;
mod digits;
mod leaf;
#[cfg(test)]
mod tests;
mod transform;

use core::ops::Range;

use super::{Direction, Orders, limbs_for};
use crate::decimal::pair::Pair;
use crate::invariant::Asserted;
use crate::vectors::Level;
use crate::work::claim;
use crate::{NoRoom, Unfinished, chip};
use column::{Column, ColumnDigit};
use digits::{Digit, ZERO};
use transform::Transform;

/// Below these a sweep is as quick, or takes under half a millisecond.
const LEAST_ARMIES: u32 = 12_000;
const LEAST_GAP: u32 = 400;

/// Directions are worked out for this many leaves at a time, since every block costs a division by each prime.
const LEAVES_SIEVED: u32 = if chip::IS_SMALL { 1 } else { 12 };
const SIEVED: usize = (LEAVES_SIEVED * leaf::ARMIES) as usize;

/// The leaves in a span whose transforms take too little memory to matter.
const SHORT_SPAN: u32 = 16;

/// Scratch is used from the start of a cache line, which is this many words long.
const LINE: usize = 8;

pub(super) const fn is_worthwhile(after: u32, last: u32) -> bool {
    chip::ROUNDS_TO_DOUBLES && last >= LEAST_ARMIES && last.saturating_sub(after) >= LEAST_GAP
}

/// The leaves in a span: a power of two, and from a tenth to a fifth of the way to `last`.
const fn span_leaves(last: u32) -> u32 {
    let Some(doublings) = (last / leaf::ARMIES / 5).checked_ilog2() else { return 1 };
    #[expect(clippy::cast_possible_truncation, reason = "a leaf is short")]
    let most = transform::LONGEST / 2 / leaf::DIGITS as u32;
    if 1 << doublings < most { 1 << doublings } else { most }
}

/// The digits in the longest transform on the way to `last`.
const fn longest_transform(last: u32) -> usize {
    (span_leaves(last) as usize).saturating_mul(2 * leaf::DIGITS)
}

/// The scratch for any leap that ends at `armies` or below.
pub(super) const fn scratch_words(armies: u32) -> usize {
    if armies < LEAST_ARMIES {
        return 0;
    }
    // Two transforms and their roots, and the column.
    let transforms = longest_transform(armies).saturating_mul(4 + 4 + 1);
    column::digits_for(limbs_for(armies)).saturating_mul(2).saturating_add(transforms).saturating_add(LINE)
}

/// Told the armies reached so far.
pub(super) type Progress<'a> = dyn FnMut(u32) -> Result<(), Unfinished> + 'a;

/// The caller's scratch, shared out once so that every leap touches the same memory.
pub(super) struct Scratch<'a> {
    matrix: &'a mut [Digit],
    spare: &'a mut [Digit],
    transform: Transform<'a>,
    column: &'a mut [ColumnDigit],
}

impl<'a> Scratch<'a> {
    /// For leaps that end at `armies` or below. It takes [`scratch_words`].
    pub(super) fn new(mut words: &'a mut [u64], armies: u32) -> Self {
        let _ = words.split_off_mut(..words.as_ptr().align_offset(8 * LINE) % LINE);
        let len = if armies < LEAST_ARMIES { 0 } else { longest_transform(armies) };
        let mut take =
            |each: usize| words.split_off_mut(..len.saturating_mul(each)).asserted().unwrap_or_default();
        let matrix = take(4).as_chunks_mut().0;
        let spare = take(4).as_chunks_mut().0;
        let transform = Transform::new(Level::best(), take(1).as_chunks_mut().0);
        Self { matrix, spare, transform, column: words.as_chunks_mut().0 }
    }
}

/// As [`steps::apply`](super::steps::apply). After an error `pair` is as it was.
pub(super) fn apply(
    pair: &mut Pair<'_>,
    orders: Orders<'_>,
    mut after: u32,
    last: u32,
    Scratch { matrix, spare, transform, column }: &mut Scratch<'_>,
    progress: &mut Progress<'_>,
) -> Result<(), Unfinished> {
    let no_room = NoRoom { needed: scratch_words(last) };
    let mut column = Column::new(transform.level, pair, claim(column, column::digits_for(limbs_for(last)))?);
    let directions = [Direction::Forwards; SIEVED];
    let mut tree = Tree { orders, directions, known: 0..0, last, transform, progress, no_room };
    // A gap between two queries is cut up too, or it would touch more memory than its numbers fill.
    let leaves = span_leaves(last).min(span_leaves(last - after).max(SHORT_SPAN));
    while after < last {
        let end = after + (leaves * leaf::ARMIES).min(last - after);
        let short = tree.matrix(after, end, matrix, spare)?;
        column.multiply(tree.transform, matrix, short, spare).ok_or(no_room)?;
        after = end;
    }
    column.finish(pair);
    Ok(())
}

struct Tree<'a, 'b, 'c> {
    orders: Orders<'a>,
    /// Those of the armies above each of `known`.
    directions: [Direction; SIEVED],
    known: Range<u32>,
    last: u32,
    transform: &'a mut Transform<'c>,
    progress: &'a mut Progress<'b>,
    no_room: NoRoom,
}

impl Tree<'_, '_, '_> {
    /// Writes the matrix of the armies above `after` and up to `last`, and returns the digits that it uses.
    /// It needs the digits of a power of two of leaves, and twice as many to spare.
    fn matrix(
        &mut self,
        after: u32,
        last: u32,
        digits: &mut [Digit],
        spare: &mut [Digit],
    ) -> Result<usize, Unfinished> {
        let leaves = (last - after).div_ceil(leaf::ARMIES).next_power_of_two();
        let digits = digits.get_mut(..leaves as usize * leaf::DIGITS).ok_or(self.no_room)?;
        if leaves == 1 {
            leaf::matrix(self.transform.level, self.directions(after, last), digits);
            (self.progress)(last)?;
        } else {
            let middle = after + leaves / 2 * leaf::ARMIES;
            self.transformed(after, middle, digits, spare)?;
            let (later, spare) = spare.split_at_mut_checked(digits.len()).ok_or(self.no_room)?;
            self.transformed(middle, last, later, spare)?;
            self.transform.multiply(later, digits);
            digits::carry(self.transform.level, digits);
        }
        Ok(digits::used(digits))
    }

    fn directions(&mut self, after: u32, last: u32) -> &[Direction] {
        if last > self.known.end {
            self.known = after..self.last.min(after.saturating_add(LEAVES_SIEVED * leaf::ARMIES));
            self.orders
                .fill(after, self.directions.get_mut(..self.known.len()).asserted().unwrap_or_default());
        }
        let start = self.known.start;
        self.directions.get((after - start) as usize..(last - start) as usize).asserted().unwrap_or_default()
    }

    fn transformed(
        &mut self,
        after: u32,
        last: u32,
        digits: &mut [Digit],
        spare: &mut [Digit],
    ) -> Result<(), Unfinished> {
        let used = self.matrix(after, last, digits, spare)?;
        digits.get_mut(used..).asserted().unwrap_or_default().fill(ZERO);
        self.transform.forwards(digits);
        Ok(())
    }
}
