//! The storage that exact odds take.

use super::chain::Classes;

/// The most chances in a table, and the most totals in play.
const LARGEST_TABLE: u32 = 12_000_000;
const WIDEST_WINDOW: u32 = 4096;

/// How the storage is shared out: an element a pattern, two tables, and the rest for the result.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    patterns: usize,
    states: usize,
}

impl Plan {
    /// With a lucky colour, which takes more than none.
    pub(super) const FOR_TEN_EQUAL_COLOURS: Self = Self { patterns: 20, states: 45 };

    pub(super) fn of(classes: &Classes) -> Self {
        Self { patterns: classes.patterns(), states: classes.states() }
    }

    /// How far apart the totals in play can be, if there are so many in all.
    #[expect(clippy::cast_possible_truncation, reason = "it is at most `WIDEST_WINDOW`")]
    const fn window(self, totals: usize) -> usize {
        let affordable = LARGEST_TABLE as u64 / self.states as u64;
        let widest =
            if affordable < WIDEST_WINDOW as u64 { affordable } else { WIDEST_WINDOW as u64 } as usize;
        if totals < widest { totals } else { widest }
    }

    pub(super) const fn storage_for(self, most_turtles: usize) -> usize {
        let totals = most_turtles.saturating_add(1);
        let tables = self.states.saturating_mul(2 * self.window(totals));
        tables.saturating_add(self.patterns).saturating_add(totals)
    }

    /// `None` if `storage` doesn't reach to games of `least_turtles`.
    pub(super) fn share_out(self, storage: &mut [f64], least_turtles: usize) -> Option<Rooms<'_>> {
        let (patterns, rest) = storage.split_at_mut_checked(self.patterns)?;
        let window = self.window(rest.len() / (2 * self.states + 1));
        let (one, rest) = rest.split_at_mut_checked(self.states * window)?;
        let (other, chances) = rest.split_at_mut_checked(self.states * window)?;
        (chances.len() > least_turtles).then_some(Rooms { patterns, tables: [one, other], window, chances })
    }
}

pub(super) struct Rooms<'a> {
    pub(super) patterns: &'a mut [f64],
    pub(super) tables: [&'a mut [f64]; 2],
    /// The totals that a table has room for.
    pub(super) window: usize,
    pub(super) chances: &'a mut [f64],
}
