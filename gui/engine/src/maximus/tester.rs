//! Testing a Maximus program.

use ternion_core::Dice;
use ternion_core::text::{Puzzle, STATEMENT_QUERIES};

use super::clues::Counts;
use super::queries::{queries_in, test_input};
use super::{explain, generate, mistakes, shrink, subtasks};
use crate::message;
use crate::testing::clues::{self, Explanation, Source};
use crate::testing::{
    Ceiling, Inputs, Ladder, Mistake, Package, PlantedMistake, Shrinker, Subtask, TestInput, Tester,
};
use crate::words::Message;

/// Up to here a slow program is probably making each move.
const FEW_ARMIES: usize = 130;

pub(super) struct MaximusTester;

impl Tester for MaximusTester {
    fn puzzle(&self) -> Puzzle {
        Puzzle::Maximus
    }

    fn default_cases(&self) -> usize {
        500
    }

    fn edge_cases(&self) -> Vec<TestInput> {
        generate::edges().iter().map(|queries| test_input(queries)).collect()
    }

    fn generate(&self, dice: &mut Dice, most_cases: usize) -> TestInput {
        test_input(&generate::queries(dice, most_cases.min(STATEMENT_QUERIES as usize)))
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

    fn traps(&self, input: &str, answers: &str) -> Option<Message> {
        explain::traps(input, answers)
    }

    fn load(&self, input: &str) -> usize {
        queries_in(input).into_iter().max().unwrap_or(0) as usize
    }

    fn lightened(&self, input: &str, ceiling: Ceiling) -> Option<TestInput> {
        let mut queries = queries_in(input);
        queries.retain(|&armies| armies as usize <= ceiling.load);
        (!queries.is_empty()).then(|| test_input(&queries))
    }

    fn slowness(&self, input: &str) -> Message {
        match self.load(input) {
            armies @ ..=FEW_ARMIES => message!("slow-few-armies", armies),
            armies => message!("slow-many-armies", armies, cases = queries_in(input).len()),
        }
    }

    fn mistakes(&self, smallest: Option<&str>) -> Vec<Mistake> {
        mistakes::all(smallest.map(|input| self.load(input) as u32))
    }

    /// The first are within the range of a double, past which some programs that use one crash.
    fn probes(&self) -> Inputs<'_> {
        let mut dice = Dice::new(0);
        Box::new((0..30).map(move |place| {
            let queries = generate::queries(&mut dice, STATEMENT_QUERIES as usize);
            test_input(
                &queries
                    .into_iter()
                    .map(|armies| if place < 3 { 1 + armies % 600 } else { armies })
                    .collect::<Vec<_>>(),
            )
        }))
    }

    fn explain(&self, source: Source<'_>) -> Explanation {
        clues::explain(&Counts, source)
    }

    fn variations(&self, input: &str, count: usize) -> Vec<String> {
        clues::variations(&Counts, input, count)
    }

    fn showcase(&self) -> Option<fn() -> TestInput> {
        Some(super::clues::showcase)
    }

    fn ladder(&self, slow: &str) -> Ladder<'_> {
        let (most, queries) = (self.load(slow), queries_in(slow).len() as u32);
        let rung = move |armies: usize| {
            let nearby = (0..queries).map(|place| armies as u32 - place % (1 + armies as u32 / 20));
            (armies, test_input(&nearby.collect::<Vec<_>>()))
        };
        let sizes: Vec<usize> =
            if most <= FEW_ARMIES { (1..=most).collect() } else { Ladder::sizes(10, most).collect() };
        Ladder { unit: "army", rungs: Box::new(sizes.into_iter().map(rung)) }
    }

    fn package(&self) -> Package {
        Package {
            statement: include_str!("problem/statement.tex").to_owned(),
            samples: vec![test_input(&[1, 4, 2, 60])],
            validator: include_str!("problem/validator.cpp").to_owned(),
            solution: include_str!("problem/solution.cpp").to_owned(),
            planted: &[
                PlantedMistake {
                    mistake: "lost-carry",
                    right: "    if (carry > 0) total.push_back(carry);\n",
                    wrong: "",
                },
                PlantedMistake { mistake: "unpadded-limb", right: "%09llu", wrong: "%llu" },
                PlantedMistake {
                    mistake: "army-1-backwards",
                    right: "    return true;",
                    wrong: "    return army > 1;",
                },
                PlantedMistake {
                    mistake: "short-sieve",
                    right: "divisor * divisor <= army",
                    wrong: "divisor * divisor < army",
                },
            ],
        }
    }
}
