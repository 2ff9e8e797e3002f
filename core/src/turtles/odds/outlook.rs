//! Whether a game may never end.

use crate::turtles::Seller;
use crate::turtles::grid::CELLS;

/// Rules that pay a box a box in the long run matter only if a game can get going. It can once it is
/// owed a whole grid of boxes, or at once if lucky colours alone pay that much.
pub(super) struct Outlook {
    is_generous: bool,
    can_grow: bool,
    /// The boxes bought and earned at the start.
    total: usize,
}

impl Outlook {
    pub(super) fn new(seller: &Seller, is_generous: bool, total: usize) -> Self {
        Self { is_generous, can_grow: total > 0 && seller.lucky_rate() > 1.0 - 1e-9, total }
    }

    /// Some game is owed this many boxes.
    #[inline]
    pub(super) fn note_owed(&mut self, boxes: usize) {
        self.can_grow |= boxes >= CELLS.into();
    }

    pub(super) const fn may_never_end(&self) -> bool {
        self.is_generous && self.can_grow
    }

    /// Whether more work is unlikely to settle anything. Games that do end mostly do so early.
    pub(super) const fn is_hopeless(&self, opened: usize) -> bool {
        self.may_never_end() && opened >= Self::hopeless_at(self.total)
    }

    /// The boxes opened, for a game that starts with `total`.
    pub(super) const fn hopeless_at(total: usize) -> usize {
        total.saturating_add(1).saturating_mul(3)
    }
}
