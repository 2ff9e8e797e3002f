//! The chance of every game that is going on: a row for each state of the grid, and a column for each *total*
//! of boxes bought and earned. One step of the chain then moves a whole row at once, in a loop that vectorises.

use core::ops::Range;

use super::NEGLIGIBLE;
use super::chain::{Landing, Step};
use crate::invariant::Asserted;
use crate::vectors::Vectors;

pub(super) struct Table<'a> {
    pub(super) cells: &'a mut [f64],
    pub(super) totals: Range<usize>,
    /// Those of `totals` that are still followed.
    pub(super) live: Range<usize>,
}

/// The games that are no longer followed.
pub(super) struct Dropped {
    pub(super) chance: f64,
    /// The least that they win, but for a negligible few.
    pub(super) floor: usize,
}

impl Dropped {
    /// Games whose total has outgrown the table.
    #[inline]
    fn add(&mut self, chance: f64, total: usize) {
        self.chance += chance;
        if chance > 0.0 && self.chance > NEGLIGIBLE {
            self.floor = self.floor.min(total);
        }
    }
}

impl Table<'_> {
    #[inline(always)]
    pub(super) fn rows(&mut self, states: Range<usize>) -> &mut [f64] {
        let width = self.totals.len();
        self.cells.get_mut(states.start * width..states.end * width).asserted().unwrap_or_default()
    }

    /// Adds a chance to one cell.
    #[inline(always)]
    pub(super) fn add(&mut self, state: usize, total: usize, chance: f64, dropped: &mut Dropped) {
        let column = total - self.totals.start;
        match self.rows(state..state + 1).get_mut(column) {
            Some(cell) => *cell += chance,
            None => dropped.add(chance, total),
        }
    }

    /// Takes in the games of `earlier` that `steps` bring here. The totals start where its live ones do.
    #[inline(always)]
    pub(super) fn gather(
        &mut self,
        vectors: impl Vectors,
        earlier: &Table<'_>,
        (steps, landing): (&[Step], Landing),
        dropped: &mut Dropped,
    ) {
        // Those that earn the same for their colour land on the same totals, and are summed on the way.
        for alike in steps.chunk_by(|one, other| one.gift == other.gift) {
            let gift = alike.first().map_or(0, |step| step.gift.into());
            let landing = Landing { gift: landing.gift.saturating_add(gift), ..landing };
            self.gather_alike(vectors, earlier, (alike, landing), dropped);
        }
    }

    #[inline(always)]
    fn gather_alike(
        &mut self,
        vectors: impl Vectors,
        earlier: &Table<'_>,
        (steps, landing): (&[Step], Landing),
        dropped: &mut Dropped,
    ) {
        let row = self.rows(landing.state..landing.state + 1).get_mut(landing.gift..).unwrap_or_default();
        let (row, _) = row.split_at_mut(row.len().min(earlier.live.len()));
        let kept = row.len();
        let mut column = 0;
        let (quads, rest) = row.as_chunks_mut::<4>();
        // Each pass has to find every step's row, so there are as few as the registers allow.
        let (widest, quads) = quads.as_chunks_mut::<8>();
        for cells in widest {
            column = earlier.sum_into(vectors, steps, column, cells);
        }
        let (wide, quads) = quads.as_chunks_mut::<4>();
        for cells in wide {
            column = earlier.sum_into(vectors, steps, column, cells);
        }
        let (narrow, quads) = quads.as_chunks_mut::<2>();
        for cells in narrow {
            column = earlier.sum_into(vectors, steps, column, cells);
        }
        for cells in quads {
            column = earlier.sum_into(vectors, steps, column, core::array::from_mut(cells));
        }
        for cell in rest {
            *cell += earlier.sum(steps, column);
            column += 1;
        }
        for column in kept..earlier.live.len() {
            let total = (earlier.live.start + column).saturating_add(landing.gift);
            dropped.add(earlier.sum(steps, column), total);
        }
    }

    /// The cells of a state from one of the live columns on.
    #[inline(always)]
    fn cells_from(&self, state: usize, column: usize) -> &[f64] {
        let start = state * self.totals.len() + self.live.start - self.totals.start + column;
        self.cells.get(start..).asserted().unwrap_or_default()
    }

    #[inline(always)]
    fn sum(&self, steps: &[Step], column: usize) -> f64 {
        let mut sum = 0.0;
        for step in steps {
            sum += self.cells_from(step.from, column).first().asserted().unwrap_or(&0.0) * step.chance;
        }
        sum
    }

    /// [`sum`](Self::sum) for several columns side by side. Returns the column after them.
    #[inline(always)]
    fn sum_into<const QUADS: usize>(
        &self,
        vectors: impl Vectors,
        steps: &[Step],
        column: usize,
        cells: &mut [[f64; 4]; QUADS],
    ) -> usize {
        let mut sums = [vectors.quad([0.0; 4]); QUADS];
        for step in steps {
            let chance = vectors.quad([step.chance; 4]);
            let quads = self.cells_from(step.from, column).as_chunks::<4>().0.first_chunk::<QUADS>();
            let Some(quads) = quads.asserted() else { continue };
            for (sum, &quad) in sums.iter_mut().zip(quads) {
                *sum = *sum + vectors.quad(quad) * chance;
            }
        }
        for (cells, sum) in cells.iter_mut().zip(sums) {
            *cells = (vectors.quad(*cells) + sum).into();
        }
        column + 4 * QUADS
    }
}
