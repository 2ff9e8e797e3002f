//! Many armies in one leap, for large N. Firmware that gives no scratch links none of this.
//!
//! A sweep multiplies a long number by one short matrix after another, which takes quadratic time.
//! Here the matrices of a whole span of armies are multiplied together first, in a tree, so that
//! factors are of like size and a transform can multiply them in nearly linear time.

mod product;
mod transform;

use super::{Orders, count_limbs, limbs_for, steps};
use crate::decimal::pair::Pair;
use crate::{NoRoom, Unfinished};
use product::{Numbers, TRANSFORMS, longest_transform, width_for};
use transform::Roots;

/// The armies that a plain sweep takes at the foot of the tree. Their matrix just fits 128 words, so
/// spans of twice, four times and so on just fit transforms whose length is a power of two.
const LEAF: u32 = 1740;
/// A longer span would make sums of products reach the prime.
const LONGEST_SPAN: u32 = LEAF << 13;

/// Below these a sweep is as quick.
const LEAST_ARMIES: u32 = 12_000;
const LEAST_GAP: u32 = 600;

pub(super) const fn is_worthwhile(after: u32, last: u32) -> bool {
    last >= LEAST_ARMIES && last.saturating_sub(after) >= LEAST_GAP
}

/// The scratch for any leap that ends at `armies` or below.
pub(super) const fn scratch_words(armies: u32) -> usize {
    if armies < LEAST_ARMIES {
        return 0;
    }
    let width = width_for(limbs_for(armies));
    // The column, and a matrix at each level of the tree: half as wide, a quarter, and so on.
    let numbers = width.saturating_mul(2 + 4).saturating_add(4096);
    longest_transform(width).saturating_mul(TRANSFORMS + 1).saturating_add(numbers)
}

/// Told the armies reached so far.
pub(super) type Progress<'a> = dyn FnMut(u32) -> Result<(), Unfinished> + 'a;

/// As [`steps::apply`]. After an error `pair` is as it was.
pub(super) fn apply(
    pair: &mut Pair<'_>,
    orders: Orders<'_>,
    after: u32,
    last: u32,
    mut scratch: &mut [u64],
    progress: &mut Progress<'_>,
) -> Result<(), Unfinished> {
    let no_room = NoRoom { needed: scratch_words(last) };
    let mut column = Numbers::take(&mut scratch, 2, limbs_for(last)).ok_or(no_room)?;
    let table = scratch.split_off_mut(..longest_transform(width_for(limbs_for(last))) / 2);
    let mut tree = Tree { orders, roots: table.and_then(Roots::new).ok_or(no_room)?, progress, no_room };
    column.each().zip(pair.parts()).for_each(|(words, limbs)| product::from_limbs(words, limbs));
    tree.extend(&mut column, 0, after, last, scratch)?;
    pair.clear();
    let mut numbers = column.each();
    if let Some((u, v)) = numbers.next().zip(numbers.next()) {
        product::to_limbs(u).zip(product::to_limbs(v)).for_each(|limbs| pair.push(limbs.into()));
    }
    pair.trim();
    Ok(())
}

struct Tree<'a, 'b> {
    orders: Orders<'a>,
    roots: Roots<'a>,
    progress: &'a mut Progress<'b>,
    no_room: NoRoom,
}

impl Tree<'_, '_> {
    /// `columns` stand for the armies above `origin` and up to `after`. This takes them on to `last`,
    /// in spans that double their length.
    fn extend(
        &mut self,
        columns: &mut Numbers<'_>,
        origin: u32,
        mut after: u32,
        last: u32,
        scratch: &mut [u64],
    ) -> Result<(), Unfinished> {
        while after < last {
            let leaves = ((after - origin) / LEAF).checked_ilog2().map_or(1, |doublings| 1 << doublings);
            let end = after + (LEAF * leaves).min(LONGEST_SPAN).min(last - after);
            let mut scratch = &mut *scratch;
            let mut matrix = Numbers::take(&mut scratch, 4, limbs_for(end - after)).ok_or(self.no_room)?;
            let leaf_end = end.min(after.saturating_add(LEAF));
            self.leaf(&mut matrix, after, leaf_end);
            (self.progress)(leaf_end)?;
            self.extend(&mut matrix, after, leaf_end, end, scratch)?;
            product::apply(&mut matrix, columns, &mut self.roots, scratch).ok_or(self.no_room)?;
            after = end;
        }
        Ok(())
    }

    fn leaf(&self, matrix: &mut Numbers<'_>, after: u32, last: u32) {
        let [left, right] = &mut [[0; count_limbs(LEAF)]; 2];
        let mut columns = [Pair::new(left), Pair::new(right)];
        columns[0].reset([1, 0]);
        columns[1].reset([0, 1]);
        steps::fold(self.orders, after, last, |folded| {
            for column in &mut columns {
                column.transform(folded);
            }
        });
        for (words, limbs) in matrix.each().zip(columns.iter_mut().flat_map(Pair::parts)) {
            product::from_limbs(words, limbs);
        }
    }
}
