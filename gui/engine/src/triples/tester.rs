//! Testing a Triples program.

use ternion_core::Dice;
use ternion_core::text::Puzzle;
use ternion_core::triples::{Card, Player};

use super::stocks::{Stocks, stocks_in, test_input};
use super::{Arrangement, generate, mistakes, shrink};
use crate::message;
use crate::reading::{Judge, ReadOptions, contents_of};
use crate::trial::{Mistake, Problem, Shrinker, Slip, TestInput, Tester};
use crate::words::Message;

/// From this many spare cards, a search that forgets what it has tried takes long.
const MANY_SPARE_CARDS: usize = 16;

pub(super) struct TriplesTester;

impl Tester for TriplesTester {
    fn read_options(&self) -> ReadOptions {
        ReadOptions::strict(Puzzle::Triples, Judge::Statement)
    }

    fn default_cases(&self) -> usize {
        20_000
    }

    fn edge_cases(&self) -> Vec<TestInput> {
        generate::edges().iter().map(|stocks| test_input(stocks)).collect()
    }

    fn generate(&self, dice: &mut Dice, most_cases: usize) -> TestInput {
        let count = most_cases.min(generate::CASES_A_RUN);
        test_input(&(0..count).map(|_| generate::stock(dice)).collect::<Vec<_>>())
    }

    fn shrink(&self, shrinker: &mut Shrinker<'_>) {
        shrink::pass(shrinker);
    }

    fn load(&self, input: &str) -> usize {
        stocks_in(input).iter().map(Vec::len).max().unwrap_or(0)
    }

    fn lightened(&self, input: &str, most_load: usize) -> Option<TestInput> {
        let mut stocks = stocks_in(input);
        stocks.retain(|stock| stock.len() <= most_load);
        (!stocks.is_empty()).then(|| test_input(&stocks))
    }

    fn slowness(&self, input: &str) -> Message {
        let stocks: Stocks = contents_of(input, Puzzle::Triples);
        let spare_of = |case| {
            [Player::First, Player::Second]
                .map(|player| Arrangement::spare_cards(stocks.game(case).hand(player)).len())
        };
        let (cases, spare) = (stocks.cases(), (0..stocks.cases()).flat_map(spare_of).max().unwrap_or(0));
        if spare >= MANY_SPARE_CARDS {
            message!("slow-spare-cards", cases, spare)
        } else {
            message!("slow-cards", cases, cards = self.load(input))
        }
    }

    fn mistakes(&self, _: Option<&str>) -> Vec<Mistake> {
        mistakes::all()
    }

    fn problem(&self) -> Problem {
        let stock = |values: &[u8]| values.iter().filter_map(|&value| Card::new(value)).collect();
        let sample = [&[3, 12, 4, 12, 6, 12][..], &[1, 2, 2, 2, 3, 3], &[9, 1, 8, 2, 2, 3, 13]].map(stock);
        Problem {
            statement: include_str!("problem/statement.tex").to_owned(),
            samples: vec![test_input(&sample)],
            validator: include_str!("problem/validator.cpp").to_owned(),
            solution: include_str!("problem/solution.cpp").to_owned(),
            slips: &[
                Slip { mistake: "sorted-neighbours", right: "reach = cards.size();", wrong: "reach = 3;" },
                Slip {
                    mistake: "first-fit",
                    right: "if (fits(rest, wanted - 1)) return true;",
                    wrong: "return fits(rest, wanted - 1);",
                },
                Slip { mistake: "flat-triangles", right: "<= cards[third]", wrong: "< cards[third]" },
                Slip { mistake: "triples-added", right: "{perfect, common}", wrong: "{perfect + common, 0}" },
                Slip { mistake: "stale-counts", right: "        hands = {};\n", wrong: "" },
            ],
        }
    }
}
