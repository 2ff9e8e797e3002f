//! The statements' limits, past which a reader leaves a note, and its own, past which it stops.

use core::ops::RangeInclusive;

/// The cards that the statement allows in a stock.
pub const STATEMENT_CARDS: RangeInclusive<u32> = 6..=10_000;
/// The most armies that the statement allows in a query.
pub const STATEMENT_ARMIES: u32 = 5000;
/// The most queries that the statement allows in a Maximus input.
pub const STATEMENT_QUERIES: u32 = 100;

/// The most cards in a stock.
pub(super) const MAX_CARDS: u32 = 1_000_000_000;
/// The most armies in a query, unless [`Reader::max_armies`](super::Reader::max_armies) says otherwise.
pub const MAX_ARMIES: u32 = 1_000_000;
/// The most boxes in a purchase.
pub(super) const MAX_BOUGHT: u32 = 1_000_000_000;
/// The most characters in a row that bring no data: gaps, headings, or the rest of an overlong word.
pub const MAX_FILLER: u32 = 1_000_000;

/// The room that the desktop programs give to [`Reader::room_for_boxes`](super::Reader::room_for_boxes).
pub const MAX_BOXES_FIRST: u32 = 100_000_000;
