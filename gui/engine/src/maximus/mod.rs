//! Maximus: armies march round three countries.

mod batch;
mod campaign;
mod clues;
mod count;
mod explain;
mod generate;
mod growth;
mod limbs;
mod mistakes;
mod models;
mod pending;
mod queries;
mod recursion;
mod route;
mod shifts;
mod shrink;
mod subtasks;
mod tester;

use ternion_core::Dice;
use ternion_core::text::{self, STATEMENT_ARMIES};

use crate::message;
use crate::puzzle::{About, PuzzleKind, Sample};
use crate::testing::{Judge, Tester};
pub use campaign::{Campaign, CampaignMove, Forbidden, MoveCounts, Muster, WeighCampaign};
pub use count::{Count, CountMoves, CountSummary, SummariseCounts};
pub(crate) use explain::CountExplainer;
pub use explain::march;
pub use growth::{ChartGrowth, Growth, Step, WORD_BITS, counts_under};
pub use limbs::CountInLimbs;
pub(crate) use pending::PendingQueries;
pub use queries::{Queries, QueryChange};
pub use recursion::{Level, Part, ShiftCosts, first_march, shift_costs};
pub use route::{FindPosition, RouteStep};
pub use shifts::{Leg, Shift, ShiftRoute};

/// The most armies whose positions are worked out, which takes quadratic time.
pub const MOST_ARMIES_ROUTED: u32 = STATEMENT_ARMIES;

pub struct Maximus;

impl PuzzleKind for Maximus {
    fn keyword(&self) -> &'static str {
        "maximus"
    }

    fn about(&self) -> About {
        About {
            title: message!("maximus-title"),
            summary: message!("maximus-summary"),
            question: message!("maximus-question"),
            rules: message!("maximus-rules"),
            format: message!("maximus-format"),
        }
    }

    fn syntax(&self) -> text::Puzzle {
        text::Puzzle::Maximus
    }

    fn samples(&self) -> Vec<Sample> {
        vec![
            Sample { name: message!("maximus-sample-four"), text: "4\n2\n9\n100\n0\n" },
            Sample { name: message!("maximus-sample-bits"), text: "25\n26\n50\n51\n0\n" },
            Sample { name: message!("maximus-sample-statement-limit"), text: "5000\n0\n" },
            Sample { name: message!("maximus-sample-our-limit"), text: "1000000\n0\n" },
        ]
    }

    fn tester(&self, _: Judge) -> &'static dyn Tester {
        &tester::MaximusTester
    }
}

pub(crate) fn random_input(most: u32, dice: &mut Dice) -> String {
    queries::test_input(&[most; 4].map(|most| 1 + dice.below(most))).text
}
