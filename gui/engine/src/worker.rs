//! What a worker does with a [`Parcel`](crate::task::Parcel), and so every task that can be sent to one.

use crate::check::{CompareOutput, ExplainOutput};
use crate::maximus::{
    Campaign, ChartGrowth, CountMoves, FindPosition, Queries, SummariseCounts, WeighCampaign,
};
use crate::play::DealGame;
use crate::reading::ReadText;
use crate::solve::SolveText;
use crate::task::{Cancelled, Control, Portable, address_of, carry_out};
use crate::test_set::PackTests;
use crate::triples::{ChartLead, DealStock, SimulateGames, Stocks, Table};
use crate::turtles::{
    AuditLog, ChartGifts, ChartMeans, ComparePicks, PlaySale, Sale, TryPurchases, Unboxing, WorkOutOdds,
};

macro_rules! portable {
    ($($task:ty,)*) => {
        $(impl Portable for $task {
            const ADDRESS: &str = stringify!($task);
        })*

        // Inline, so that a program with no worker doesn't compile it.
        #[inline]
        pub fn reply_to(packed: &[u8], control: &Control) -> Result<Vec<u8>, Cancelled> {
            match address_of(packed) {
                $((<$task>::ADDRESS, task) => carry_out::<$task>(task, control),)*
                (address, _) => unreachable!("{address} is not on the list"),
            }
        }
    };
}

portable! {
    SolveText, CompareOutput, ExplainOutput, PackTests,
    ReadText<Stocks>, DealGame<Table>, DealStock, ChartLead, SimulateGames,
    ReadText<Queries>, DealGame<Campaign>, CountMoves, SummariseCounts, FindPosition, WeighCampaign, ChartGrowth,
    ReadText<Sale>, DealGame<Unboxing>, PlaySale, ChartGifts, TryPurchases,
 WorkOutOdds, ChartMeans, ComparePicks, AuditLog,
}
