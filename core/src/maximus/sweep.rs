//! The number of moves, for one N or for many.

use super::{Army, Orders, leap, limbs_for, steps};
use crate::decimal::{Decimal, limbs, pair::Pair};
use crate::{NoRoom, Unfinished};

/// The storage that [`Orders::count`] and a [`Sweep`] need for up to `armies` armies.
#[must_use]
pub const fn count_limbs(armies: u32) -> usize {
    limbs_for(armies).saturating_mul(2)
}

/// Counts for one N after another, each built on the last.
///
/// ```
/// use ternion_core::maximus::{Orders, count_limbs};
///
/// let mut storage = [0; count_limbs(11)];
/// let mut sweep = Orders::default().sweep(&mut storage);
/// for expected in [2, 7, 21, 49] {
///     assert_eq!(sweep.advance()?.to_u64(), Some(expected));
/// }
/// assert_eq!(sweep.seek(11)?.to_u64(), Some(15_995));
/// # Ok::<(), ternion_core::NoRoom>(())
/// ```
#[derive(Debug)]
pub struct Sweep<'a> {
    orders: Orders<'a>,
    /// `(u + v - 1, v)` between calls: the count needs no room of its own.
    pair: Pair<'a>,
    armies: u32,
}

impl<'a> Orders<'a> {
    /// The fewest moves that take `armies` armies to the goal.
    ///
    /// Time grows with the square of `armies`. For large or many queries, see [`Batch`](super::Batch).
    ///
    /// # Errors
    /// If `storage` is shorter than [`count_limbs`].
    pub fn count(self, armies: u32, storage: &mut [u32]) -> Result<Decimal<'_>, NoRoom> {
        let mut pair = Pair::new(storage);
        check_room(&pair, armies)?;
        pair.reset(START);
        steps::apply(&mut pair, self, 0, armies);
        show_count(&mut pair);
        Ok(Decimal::trimmed(pair.into_first()))
    }

    /// A sweep that stands at no armies. Give it [`count_limbs`] for the largest N that it will meet.
    #[must_use]
    pub fn sweep(self, storage: &'a mut [u32]) -> Sweep<'a> {
        let mut pair = Pair::new(storage);
        // With no room at all, every count is refused.
        if pair.capacity() > 0 {
            pair.reset(START);
        }
        Sweep { orders: self, pair, armies: 0 }
    }
}

/// `(u, v)` for no armies. It is also `(u + v - 1, v)`.
const START: [u32; 2] = [0, 1];

impl Sweep<'_> {
    /// The N of the last count.
    #[must_use]
    pub const fn armies(&self) -> u32 {
        self.armies
    }

    /// The count for one more army.
    ///
    /// # Errors
    /// If the storage is too short for that many. The sweep stays where it was.
    pub fn advance(&mut self) -> Result<Decimal<'_>, NoRoom> {
        self.seek(self.armies.checked_add(1).ok_or(NoRoom { needed: usize::MAX })?)
    }

    /// The count for any number of armies. Nearby counts, higher or lower, cost little.
    ///
    /// # Errors
    /// If the storage is too short for that many. The sweep stays where it was.
    pub fn seek(&mut self, armies: u32) -> Result<Decimal<'_>, NoRoom> {
        check_room(&self.pair, armies)?;
        hide_count(&mut self.pair);
        // Undoing an army costs a pass over the limbs; starting again, a half pass for every twenty.
        if self.armies.saturating_sub(armies) > armies / 32 {
            self.pair.reset(START);
            self.armies = 0;
        }
        while self.armies > armies {
            self.armies -= 1;
            steps::undo(&mut self.pair, self.orders.direction(Army::above(self.armies)));
        }
        steps::apply(&mut self.pair, self.orders, self.armies, armies);
        self.armies = armies;
        Ok(show_count(&mut self.pair))
    }

    /// Goes up to `armies` in one leap, or stays where it was after an error.
    pub(super) fn leap(
        &mut self,
        armies: u32,
        scratch: &mut leap::Scratch<'_>,
        progress: &mut leap::Progress<'_>,
    ) -> Result<(), Unfinished> {
        check_room(&self.pair, armies)?;
        hide_count(&mut self.pair);
        let leapt = leap::apply(&mut self.pair, self.orders, self.armies, armies, scratch, progress);
        show_count(&mut self.pair);
        leapt.map(|()| self.armies = armies)
    }
}

fn check_room(pair: &Pair<'_>, armies: u32) -> Result<(), NoRoom> {
    if pair.capacity() < limbs_for(armies) {
        return Err(NoRoom { needed: count_limbs(armies) });
    }
    Ok(())
}

/// Turns `(u, v)` into `(u + v - 1, v)`.
fn show_count<'p>(pair: &'p mut Pair<'_>) -> Decimal<'p> {
    steps::sum_into_first(pair);
    let [count, _] = pair.parts();
    limbs::decrement(count);
    Decimal::trimmed(count)
}

/// Turns `(u + v - 1, v)` back into `(u, v)`.
fn hide_count(pair: &mut Pair<'_>) {
    let [count, v] = pair.parts();
    limbs::increment(count);
    limbs::subtract(count, v);
}

#[cfg(feature = "defmt")]
impl defmt::Format for Sweep<'_> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "Sweep {{ orders: {}, armies: {} }}", self.orders, self.armies);
    }
}
