//! The storage that exact odds take.

use super::chain::Classes;
use crate::turtles::Seller;

/// The most chances in a table.
const LARGEST_TABLE: u32 = 12_000_000;
/// The totals in play that are enough unless one box can earn thousands.
const USUAL_WINDOW: u32 = 4096;

/// How the storage is shared out: an element a pattern, two tables, and the rest for the result.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    patterns: usize,
    states: usize,
    widest_window: u32,
}

impl Plan {
    /// With a lucky colour, which takes more than none, and any gifts.
    pub(super) const FOR_TEN_EQUAL_COLOURS: Self = Self { patterns: 20, states: 45, widest_window: u32::MAX };

    pub(super) fn of(seller: &Seller, classes: &Classes) -> Self {
        // Room for games that have just earned it, beside games that are about to.
        let widest_window = USUAL_WINDOW.max(2 * most_from_one_box(seller));
        Self { patterns: classes.patterns(), states: classes.states(), widest_window }
    }

    /// How far apart the totals in play can be, if there are so many in all.
    #[expect(clippy::cast_possible_truncation, reason = "it is at most `totals`")]
    const fn window(self, totals: usize) -> usize {
        let affordable = LARGEST_TABLE as u64 / self.states as u64;
        let wanted = self.widest_window as u64;
        let widest = if affordable < wanted { affordable } else { wanted };
        if (totals as u64) < widest { totals } else { widest as usize }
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

/// No box earns more: its colour's gift, four pairs, and both gifts for the whole grid.
fn most_from_one_box(seller: &Seller) -> u32 {
    let rules = seller.rules();
    let for_colour = seller.colours().map(|colour| seller.gift(colour)).max().unwrap_or(0);
    u32::from(for_colour) + 4 * u32::from(rules.pair) + u32::from(rules.distinct) + u32::from(rules.cleared)
}

pub(super) struct Rooms<'a> {
    pub(super) patterns: &'a mut [f64],
    pub(super) tables: [&'a mut [f64]; 2],
    /// The totals that a table has room for.
    pub(super) window: usize,
    pub(super) chances: &'a mut [f64],
}
