//! Buying from a real seller: who they are, a round as it happens, and whether their price is fair.

mod adoption;
mod debt;
mod exported;
mod kept_seller;
mod live;
mod merge;
mod preset;
mod round;
mod source;
mod stored;
mod value;

pub use adoption::{Adoption, Import, adopt};
pub use debt::Debt;
pub use exported::ExportedLog;
pub use kept_seller::{KeptSeller, SentAudit};
pub use live::{LiveRound, Luck, named_earning};
pub use merge::{first_replaced, merge_sellers};
pub use preset::Preset;
pub use round::{LoggedRound, Terms};
pub use source::LogSource;
pub use value::{BestPick, BestPurchase, BestPurchases, ComparePicks, Prices};
