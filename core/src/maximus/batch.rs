//! Many queries in any order, answered by one sweep.

use super::leap::{self, Progress};
use super::{Orders, Sweep, count_limbs, limbs_for};
use crate::decimal::{Decimal, limbs};
use crate::invariant::Asserted;
use crate::work::{claim, report};
use crate::{NoRoom, Unfinished, Watcher};

/// How many queries share a sweep. Their answers wait in storage until it ends.
const GROUP: usize = 100;

/// How many armies the sweep takes between two reports of progress.
const STRIDE: u32 = 2048;
/// How far a sweep goes back for the next group before starting again is quicker.
const MOST_UNDONE: u32 = 64;

/// Queries that share their work. They are solved in rising order and answered in the order given.
///
/// ```
/// use core::ops::ControlFlow;
/// use ternion_core::maximus::{Batch, Orders};
///
/// let batch = Batch::new(Orders::default(), &[9, 2, 9]);
/// let mut storage = vec![0; batch.limbs()];
/// let mut answers = Vec::new();
/// batch.solve(&mut storage, &mut |_| ControlFlow::Continue(()), &mut |_, count| {
///     answers.push(count.to_string());
/// })?;
/// assert_eq!(answers, ["2663", "7", "2663"]);
/// # Ok::<(), ternion_core::Unfinished>(())
/// ```
#[derive(Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Batch<'a> {
    orders: Orders<'a>,
    queries: &'a [u32],
}

impl<'a> Batch<'a> {
    /// Each query is a number of armies.
    #[must_use]
    pub const fn new(orders: Orders<'a>, queries: &'a [u32]) -> Self {
        Self { orders, queries }
    }

    /// The storage that [`solve`](Self::solve) needs: a sweep, and up to a hundred answers.
    #[must_use]
    pub fn limbs(&self) -> usize {
        let answers = |group: &[u32]| group.iter().fold(0_usize, |sum, &n| sum.saturating_add(limbs_for(n)));
        let most_answers = self.queries.chunks(GROUP).map(answers).max().unwrap_or(0);
        count_limbs(largest(self.queries)).saturating_add(most_answers)
    }

    /// Passes each query and its count to `answer`.
    ///
    /// # Errors
    /// If `storage` is shorter than [`limbs`](Self::limbs), before any answer; or if `watcher` cancels.
    pub fn solve(
        self,
        storage: &mut [u32],
        watcher: &mut Watcher<'_>,
        answer: &mut dyn FnMut(u32, Decimal<'_>),
    ) -> Result<(), Unfinished> {
        self.solve_by(walk, storage, watcher, answer)
    }

    /// The scratch that [`solve_fast`](Self::solve_fast) needs: none for small queries, and 4 MB for a
    /// million armies.
    #[must_use]
    pub fn scratch_words(&self) -> usize {
        leap::scratch_words(largest(self.queries))
    }

    /// As [`solve`](Self::solve), in nearly linear time rather than quadratic.
    ///
    /// # Errors
    /// As for `solve`, and if `scratch` is shorter than [`scratch_words`](Self::scratch_words).
    pub fn solve_fast(
        self,
        storage: &mut [u32],
        scratch: &mut [u64],
        watcher: &mut Watcher<'_>,
        answer: &mut dyn FnMut(u32, Decimal<'_>),
    ) -> Result<(), Unfinished> {
        let scratch = &mut leap::Scratch::new(claim(scratch, self.scratch_words())?, largest(self.queries));
        let approach = |sweep: &mut Sweep<'_>, armies, progress: &mut Progress<'_>| {
            if leap::is_worthwhile(sweep.armies(), armies) {
                sweep.leap(armies, scratch, progress)
            } else {
                walk(sweep, armies, progress)
            }
        };
        self.solve_by(approach, storage, watcher, answer)
    }

    /// `approach` takes a sweep up to a query, or near enough to seek it in one bounded step.
    fn solve_by(
        self,
        mut approach: impl FnMut(&mut Sweep<'_>, u32, &mut Progress<'_>) -> Result<(), Unfinished>,
        storage: &mut [u32],
        watcher: &mut Watcher<'_>,
        answer: &mut dyn FnMut(u32, Decimal<'_>),
    ) -> Result<(), Unfinished> {
        let needed = self.limbs();
        let (sweep, kept) = claim(storage, needed)?
            .split_at_mut_checked(count_limbs(largest(self.queries)))
            .ok_or(NoRoom { needed })?;
        let mut sweep = self.orders.sweep(sweep);
        let total: u64 = self.queries.chunks(GROUP).map(|group| u64::from(largest(group))).sum();
        let mut done = 0;
        for group in self.queries.chunks(GROUP) {
            let mut slots = lay_out(group, kept);
            slots.sort_unstable_by_key(|slot| slot.armies);
            for slot in &mut slots {
                let mut progress = |armies| report(watcher, done + u64::from(armies), total);
                if sweep.armies() > slot.armies.saturating_add(MOST_UNDONE) {
                    sweep.seek(0)?;
                }
                approach(&mut sweep, slot.armies, &mut progress)?;
                progress(slot.armies)?;
                limbs::assign(slot.count, sweep.seek(slot.armies)?.limbs());
            }
            done += u64::from(largest(group));
            slots.sort_unstable_by_key(|slot| slot.index);
            for slot in &slots {
                answer(slot.armies, Decimal::trimmed(slot.count));
            }
        }
        Ok(())
    }
}

/// A query, and where its answer waits.
struct Slot<'a> {
    index: usize,
    armies: u32,
    count: &'a mut [u32],
}

fn lay_out<'a>(group: &[u32], mut storage: &'a mut [u32]) -> heapless::Vec<Slot<'a>, GROUP> {
    let mut slots = heapless::Vec::new();
    for (index, &armies) in group.iter().enumerate() {
        let count = storage.split_off_mut(..limbs_for(armies)).asserted().unwrap_or_default();
        let _ = slots.push(Slot { index, armies, count }).asserted();
    }
    slots
}

fn walk(sweep: &mut Sweep<'_>, armies: u32, progress: &mut Progress<'_>) -> Result<(), Unfinished> {
    while armies.saturating_sub(sweep.armies()) > STRIDE {
        sweep.seek(sweep.armies() + STRIDE)?;
        progress(sweep.armies())?;
    }
    Ok(())
}

fn largest(queries: &[u32]) -> u32 {
    queries.iter().copied().max().unwrap_or(0)
}
