//! The recurrence: what one army does to the pair `(u, v)`, done in bulk and undone.

use super::{Direction, Orders};
use crate::chip;
use crate::decimal::limbs;
use crate::decimal::pair::{Matrix, Pair};
use crate::decimal::row::MOST_SUM;

pub(super) const IDENTITY: Matrix = [[1, 0], [0, 1]];

/// The limbs that hold the count for `armies` armies, under any orders.
#[must_use]
#[expect(clippy::cast_possible_truncation, reason = "the range is checked first")]
pub const fn limbs_for(armies: u32) -> usize {
    // All-forwards costs the most: below 1.078 × (1 + √3)^N. These are the two logarithms to base
    // 10^9, times 2^32 and rounded up.
    let limbs = ((armies as u64 * 208_300_556 + 15_500_000) >> 32) + 1;
    if limbs > usize::MAX as u64 { usize::MAX } else { limbs as usize }
}

/// The matrix of some armies and one more.
#[inline]
pub(super) const fn followed_by([u, v]: Matrix, direction: Direction) -> Matrix {
    let doubled_sum = [2 * (u[0] + v[0]), 2 * (u[1] + v[1])];
    match direction {
        Direction::Forwards => [v, doubled_sum],
        Direction::Backwards => [doubled_sum, u],
    }
}

/// Takes `pair` through the armies numbered above `after` and up to `last`.
///
/// About twenty at a time are folded into a matrix of machine words, which costs one pass over the limbs.
pub(super) fn apply(pair: &mut Pair<'_>, orders: Orders<'_>, after: u32, last: u32) {
    let mut folded = IDENTITY;
    orders.for_each(after, last, |_, direction| {
        let [u, v] = folded;
        if (u[0] + u[1]).saturating_add(v[0] + v[1]) > MOST_SUM / 2 {
            pair.transform(&folded);
            folded = IDENTITY;
        }
        folded = followed_by(folded, direction);
    });
    pair.transform(&folded);
}

/// Takes back the step of one army.
pub(super) fn undo(pair: &mut Pair<'_>, direction: Direction) {
    let [u, v] = pair.parts();
    let (doubled_sum, kept) = match direction {
        Direction::Forwards => (v, u),
        Direction::Backwards => (u, v),
    };
    limbs::halve(doubled_sum);
    limbs::subtract(doubled_sum, kept);
    pair.swap();
    pair.trim();
}

/// Turns `(u, v)` into `(u + v, v)`.
pub(super) fn sum_into_first(pair: &mut Pair<'_>) {
    if chip::IS_SMALL {
        return pair.transform(&[[1, 1], [0, 1]]);
    }
    pair.push([0, 0]);
    let [u, v] = pair.parts();
    limbs::add(u, v);
    pair.trim();
}
