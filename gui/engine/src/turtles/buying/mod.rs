//! Buying from a real seller: who they are, a round as it happens, and whether their price is fair.

mod kept_seller;
mod live;
mod merge;
mod value;

pub use kept_seller::{KeptSeller, Preset};
pub use live::{LiveRound, LoggedRound, Luck, named_earning};
pub use merge::{has_replaced, merge_sellers};
pub use value::{BestPick, BestPurchases, ComparePicks, Prices};
