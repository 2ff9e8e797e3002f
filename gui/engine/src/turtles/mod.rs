//! Turtles: blind boxes are opened onto a grid, and matches earn more.

mod audit;
mod buying;
mod clues;
mod explain;
mod figures;
mod generate;
mod gifts;
mod house_rules;
mod ledger;
mod log;
mod luogu;
mod mistakes;
mod odds;
mod offers;
mod purchases;
mod reader;
mod replay;
mod sale;
mod seating;
mod shrink;
mod stock;
mod subtasks;
mod tester;
mod unboxing;

use ternion_core::Dice;
use ternion_core::text;
use ternion_core::turtles::{Colour, Seller};

use crate::message;
use crate::puzzle::{About, PuzzleKind, Sample};
use crate::testing::{Judge, Tester};
pub use audit::{Audit, AuditLog, Conclusion, Evidence, Loss, Measure, Subject};
pub use buying::{
    Adoption, BestPick, BestPurchase, BestPurchases, ComparePicks, Debt, ExportedLog, Import, KeptSeller,
    LiveRound, LogSource, LoggedRound, Luck, Preset, Prices, SentAudit, Terms, adopt, first_replaced,
    merge_sellers, named_earning,
};
pub(crate) use explain::RoundExplainer;
pub use explain::{earning, earning_at, rules_name};
pub use figures::Figure;
pub use gifts::{ChartGifts, Gifts};
pub use house_rules::HouseRules;
pub use ledger::{BoxSource, GridView, Ledger, PlayedRound, owed_after_two};
pub use log::{Batch, BoxLog, LogError, LogNote, LoggedBox, MOST_LOG_BYTES, log_text};
pub use odds::{AtLeast, Caveat, Distribution, MOST_BOUGHT, Method, WorkOutOdds};
pub use offers::{Bargain, ChartMeans, ChartedMeans, MeanOfPurchase, Offer, SMALL_PURCHASES};
pub use purchases::TryPurchases;
pub(crate) use reader::SaleReader;
pub use reader::{SaleError, SaleOptions};
pub use replay::{PlaySale, Replay, ReplayStep};
pub use sale::{Sale, SaleChange};
pub use stock::{Stock, StockEntry, Weight};
pub use unboxing::{Foul, Phase, Shipment, Unboxing, UnboxingMove};

pub struct Turtles;

impl PuzzleKind for Turtles {
    fn keyword(&self) -> &'static str {
        "turtles"
    }

    fn about(&self) -> About {
        About {
            title: message!("turtles-title"),
            summary: message!("turtles-summary"),
            question: message!("turtles-question"),
            rules: message!("turtles-rules"),
            format: message!("turtles-format"),
        }
    }

    fn syntax(&self) -> text::Puzzle {
        text::Puzzle::Turtles
    }

    fn samples(&self) -> Vec<Sample> {
        vec![
            Sample {
                name: message!("turtles-sample-pairs"),
                text: "11\n3141592658071226904833715506482957310846\n",
            },
            Sample { name: message!("turtles-sample-cleared"), text: "2\n4401234567091\n" },
            Sample { name: message!("turtles-sample-three-alike"), text: "9\n1111111112345\n" },
            Sample { name: message!("turtles-sample-luogu"), text: "012334567888999\n10\n" },
        ]
    }

    fn tester(&self, judge: Judge) -> &'static dyn Tester {
        match judge {
            Judge::Statement => &tester::TurtlesTester(Judge::Statement),
            Judge::Luogu => &tester::TurtlesTester(Judge::Luogu),
        }
    }
}

pub(crate) fn random_input(seller: Seller, bought: u32, dice: &mut Dice) -> String {
    // An input has a digit for each box, so colours from 10 on become others.
    let mut any_box = || Colour::new(dice.colour_from(&seller).number() % 10).unwrap_or_default();
    let mut boxes = generate::boxes_opened(seller, bought, 10_000 + 10 * bought as usize, |_| any_box());
    boxes.extend((0..20).map(|_| any_box()));
    sale::test_input(bought, &boxes).text
}
