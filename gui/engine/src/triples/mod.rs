//! Triples: two players drop cards as triangles.

mod arrangement;
mod clues;
mod deal;
mod drafts;
mod draw_change;
mod explain;
mod fairness;
mod generate;
mod greedy;
mod hands;
mod lead;
mod margin;
mod mistakes;
mod search;
mod shrink;
mod stocks;
mod subtasks;
mod table;
mod tester;

use ternion_core::Dice;
use ternion_core::text;

use crate::message;
use crate::puzzle::{About, PuzzleKind, Sample};
use crate::testing::{Judge, Tester};
pub use arrangement::Arrangement;
pub use deal::{Deal, DealStock};
pub use drafts::Drafts;
pub use draw_change::DrawChange;
pub(crate) use explain::DropsExplainer;
pub use explain::{outcome_name, verdict};
pub use fairness::{Dealing, GAMES, MOST_CARDS_SIMULATED, SimulateGames};
pub use greedy::{Greedy, greedy_trap};
pub use hands::{Hands, HandsChange, Slot};
pub use lead::{ChartLead, Lead};
pub use margin::Margin;
pub use search::{SearchFrame, search_frames};
pub use stocks::{StockChange, Stocks, letter_of};
pub use table::{CardPlace, DealtHand, NoDrop, Swap, Table, TableMove};

pub struct Triples;

impl PuzzleKind for Triples {
    fn keyword(&self) -> &'static str {
        "triples"
    }

    fn about(&self) -> About {
        About {
            title: message!("triples-title"),
            summary: message!("triples-summary"),
            question: message!("triples-question"),
            rules: message!("triples-rules"),
            format: message!("triples-format"),
        }
    }

    fn syntax(&self) -> text::Puzzle {
        text::Puzzle::Triples
    }

    fn samples(&self) -> Vec<Sample> {
        vec![
            Sample {
                name: message!("triples-sample-close"),
                text: "24\n3 7 4 7 5 7 9 2 9 6 9 8 6 13 10 1 12 12 2 4 11 1 11 13\n7\n5 6 5 6 5 6 8\n6\n3 12 4 12 6 12\n0\n",
            },
            Sample { name: message!("triples-sample-greedy"), text: "12\n1 2 2 2 3 3 3 4 4 9 5 13\n0\n" },
            Sample {
                name: message!("triples-sample-perfect"),
                text: "18\n3 1 4 1 5 1 6 2 7 3 8 5 9 8 10 13 11 13\n0\n",
            },
            Sample { name: message!("triples-sample-flat"), text: "6\n1 2 2 2 3 3\n0\n" },
        ]
    }

    fn tester(&self, _: Judge) -> &'static dyn Tester {
        &tester::TriplesTester
    }
}

pub(crate) fn random_input(cards: u32, dice: &mut Dice) -> String {
    let mut stock = || (0..cards).map(|_| dice.card()).collect();
    stocks::test_input(&(0..5).map(|_| stock()).collect::<Vec<_>>()).text
}
