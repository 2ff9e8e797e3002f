//! Testing a Triples program.

use ternion_core::Dice;
use ternion_core::text::Puzzle;
use ternion_core::triples::Card;

use super::arrangement::{dealt, hand_of};
use super::clues::Games;
use super::stocks::{stocks_in, test_input};
use super::{Arrangement, generate, mistakes, shrink, subtasks};
use crate::message;
use crate::testing::clues::{self, Explanation, Source};
use crate::testing::{
    Ceiling, Ladder, Mistake, Package, PlantedMistake, Shrinker, Subtask, TestInput, Tester,
};
use crate::words::Message;

/// From this many spare cards, a search that forgets what it has tried takes long.
const MANY_SPARE_CARDS: usize = 12;
/// Fewer neither slow a program nor overflow its arrays.
const MANY_CARDS: usize = 200;

pub(super) struct TriplesTester;

impl Tester for TriplesTester {
    fn puzzle(&self) -> Puzzle {
        Puzzle::Triples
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

    fn subtasks(&self) -> Vec<Subtask> {
        subtasks::all()
    }

    fn subtask_of(&self, input: &str) -> usize {
        subtasks::place_of(input)
    }

    fn subtask_inputs(&self) -> Vec<TestInput> {
        subtasks::inputs()
    }

    fn shrink(&self, shrinker: &mut Shrinker<'_>) {
        shrink::pass(shrinker);
    }

    fn traps(&self, input: &str, _: &str) -> Option<Message> {
        Some(self.load(input))
            .filter(|&cards| cards >= MANY_CARDS)
            .map(|cards| message!("trap-many-cards", cards))
    }

    fn load(&self, input: &str) -> usize {
        stocks_in(input).iter().map(Vec::len).max().unwrap_or(0)
    }

    fn ceiling_below(&self, slow: &str) -> Ceiling {
        match spare_cards_to_blame(slow) {
            Some(spare) => Ceiling { depth: (spare * 2 / 3).min(MANY_SPARE_CARDS), ..Ceiling::NONE },
            None => Ceiling { load: self.load(slow) / 2, ..Ceiling::NONE },
        }
    }

    fn lightened(&self, input: &str, ceiling: Ceiling) -> Option<TestInput> {
        let mut stocks = stocks_in(input);
        stocks.retain(|stock| stock.len() <= ceiling.load && most_spare_cards(stock) <= ceiling.depth);
        (!stocks.is_empty()).then(|| test_input(&stocks))
    }

    fn slowness(&self, input: &str) -> Message {
        let cases = stocks_in(input).len();
        match spare_cards_to_blame(input) {
            Some(spare) => message!("slow-spare-cards", cases, spare),
            None => message!("slow-cards", cases, cards = self.load(input)),
        }
    }

    fn mistakes(&self, _: Option<&str>) -> Vec<Mistake> {
        mistakes::all()
    }

    fn explain(&self, source: Source<'_>) -> Explanation {
        clues::explain(&Games, source)
    }

    fn variations(&self, input: &str, count: usize) -> Vec<String> {
        clues::variations(&Games, input, count)
    }

    fn showcase(&self) -> Option<fn() -> TestInput> {
        Some(super::clues::showcase)
    }

    fn ladder(&self, slow: &str) -> Ladder<'_> {
        let mut dice = Dice::new(0);
        if spare_cards_to_blame(slow).is_some() {
            let rung = move |spare| {
                (
                    spare,
                    test_input(
                        &(0..20).map(|_| generate::with_spare_cards(&mut dice, spare)).collect::<Vec<_>>(),
                    ),
                )
            };
            return Ladder { unit: "spare", rungs: Box::new((6..=26).map(rung)) };
        }
        let rung = move |cards| (cards, test_input(&[(0..cards).map(|_| dice.card()).collect()]));
        Ladder {
            unit: "card",
            rungs: Box::new(Ladder::sizes(generate::FEWEST_CARDS, self.load(slow)).map(rung)),
        }
    }

    fn package(&self) -> Package {
        let stock = |values: &[u8]| values.iter().filter_map(|&value| Card::new(value)).collect();
        let sample = [&[3, 12, 4, 12, 6, 12][..], &[1, 2, 2, 2, 3, 3], &[9, 1, 8, 2, 2, 3, 13]].map(stock);
        Package {
            statement: include_str!("problem/statement.tex").to_owned(),
            samples: vec![test_input(&sample)],
            validator: include_str!("problem/validator.cpp").to_owned(),
            solution: include_str!("problem/solution.cpp").to_owned(),
            planted: &[
                PlantedMistake {
                    mistake: "sorted-neighbours",
                    right: "reach = cards.size();",
                    wrong: "reach = 3;",
                },
                PlantedMistake {
                    mistake: "first-fit",
                    right: "if (fits(rest, wanted - 1)) return true;",
                    wrong: "return fits(rest, wanted - 1);",
                },
                PlantedMistake {
                    mistake: "flat-triangles",
                    right: "<= cards[third]",
                    wrong: "< cards[third]",
                },
                PlantedMistake {
                    mistake: "triples-added",
                    right: "{perfect, common}",
                    wrong: "{perfect + common, 0}",
                },
                PlantedMistake { mistake: "stale-counts", right: "        hands = {};\n", wrong: "" },
            ],
        }
    }
}

fn most_spare_cards(stock: &[Card]) -> usize {
    dealt(stock).iter().map(|cards| Arrangement::spare_cards(&hand_of(cards)).len()).max().unwrap_or(0)
}

/// A large stock leaves many spare cards too, but there its size is the likelier cause.
fn spare_cards_to_blame(input: &str) -> Option<usize> {
    let stocks = stocks_in(input);
    let spare = stocks.iter().filter(|stock| stock.len() < MANY_CARDS).map(|stock| most_spare_cards(stock));
    spare.max().filter(|&spare| spare >= MANY_SPARE_CARDS)
}
