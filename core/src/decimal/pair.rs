//! Two big numbers that small matrices act on, in one pass over the limbs.

use super::BASE;
use super::row::{self, Row};
use crate::chip;
use crate::divide::div_rem;
use crate::invariant::Asserted;

/// A 2×2 matrix, row by row. The entries of each row must add up to at most [`MOST_SUM`](super::row::MOST_SUM).
pub(crate) type Matrix = [[u32; 2]; 2];

/// A column of two numbers in the two halves of the caller's storage.
#[derive(Debug)]
pub(crate) struct Pair<'a> {
    halves: [&'a mut [u32]; 2],
    /// The limbs in use, the same for both. Storage past them is never read.
    width: usize,
}

impl<'a> Pair<'a> {
    /// The pair (0, 0).
    pub(crate) fn new(storage: &'a mut [u32]) -> Self {
        let (first, second) = storage.split_at_mut(storage.len() / 2);
        Self { halves: [first, second], width: 0 }
    }

    /// The limbs that each number may grow to.
    pub(crate) fn capacity(&self) -> usize {
        self.halves[0].len()
    }

    /// Starts again from two single limbs.
    pub(crate) fn reset(&mut self, values: [u32; 2]) {
        self.clear();
        self.push(values);
    }

    /// Makes both numbers 0.
    pub(crate) const fn clear(&mut self) {
        self.width = 0;
    }

    /// Adds a most significant limb to both numbers. Zeros are left out where there is no room for them.
    pub(crate) fn push(&mut self, limbs: [u32; 2]) {
        debug_assert!(
            self.width < self.capacity() || limbs == [0, 0],
            "the storage holds any count of its armies"
        );
        let [first, second] = &mut self.halves;
        if let (Some(first), Some(second)) = (first.get_mut(self.width), second.get_mut(self.width)) {
            [*first, *second] = limbs;
            self.width += 1;
        }
    }

    /// Both numbers, at the same width.
    #[inline(never)] // Its copies would cost flash.
    pub(crate) fn parts(&mut self) -> [&mut [u32]; 2] {
        let [first, second] = &mut self.halves;
        [
            first.get_mut(..self.width).asserted().unwrap_or_default(),
            second.get_mut(..self.width).asserted().unwrap_or_default(),
        ]
    }

    /// The first number, for as long as the storage lives.
    pub(crate) fn into_first(self) -> &'a [u32] {
        let [first, _] = self.halves;
        first.get(..self.width).asserted().unwrap_or_default()
    }

    /// Exchanges the two numbers.
    pub(crate) fn swap(&mut self) {
        let [first, second] = self.parts();
        first.iter_mut().zip(second).for_each(|(a, b)| core::mem::swap(a, b));
    }

    /// Drops leading limbs that are zero in both numbers.
    pub(crate) fn trim(&mut self) {
        while let [[_, .., 0], [_, .., 0]] = self.parts() {
            self.width -= 1;
        }
    }

    /// Multiplies the column by `matrix`.
    pub(crate) fn transform(&mut self, matrix: &Matrix) {
        if chip::MULTIPLIES_TO_64_BITS {
            self.transform_by::<row::Whole>(matrix);
        } else {
            self.transform_by::<row::InHalves>(matrix);
        }
    }

    #[inline]
    fn transform_by<R: Row>(&mut self, [top, bottom]: &Matrix) {
        let (top, bottom, mut carries) = (R::new(*top), R::new(*bottom), [0, 0]);
        let [firsts, seconds] = self.parts();
        for (first, second) in firsts.iter_mut().zip(seconds) {
            let old = [*first, *second];
            (carries[0], *first) = top.times(old, carries[0]);
            (carries[1], *second) = bottom.times(old, carries[1]);
        }
        while carries != [0, 0] {
            // A carry is at most a row's sum, which in halves is less than a limb.
            let [first, second] = carries
                .map(|carry| if chip::MULTIPLIES_TO_64_BITS { div_rem(carry, BASE) } else { (0, carry) });
            carries = [first.0, second.0];
            self.push([first.1, second.1]);
        }
    }
}
