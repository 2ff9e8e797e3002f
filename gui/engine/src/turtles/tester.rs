//! Testing a Turtles program, in the statement's format or in Luogu's.

use ternion_core::Dice;
use ternion_core::text::Puzzle;
use ternion_core::turtles::Colour;

use super::clues::Sales;
use super::generate::{self, finished};
use super::luogu::LUOGU_BOXES;
use super::sale::{Sale, judged_input};
use super::{mistakes, shrink, subtasks};
use crate::message;
use crate::testing::clues::{self, Explanation, Source};
use crate::testing::{
    Ceiling, Inputs, Judge, Ladder, Mistake, Package, PlantedMistake, Shrinker, Subtask, TestInput, Tester,
};
use crate::words::Message;

/// Fewer neither slow a program nor overflow its arrays.
const FEW_BOXES: usize = 1000;

pub(super) struct TurtlesTester(pub Judge);

impl Tester for TurtlesTester {
    fn puzzle(&self) -> Puzzle {
        Puzzle::Turtles
    }

    fn judge(&self) -> Judge {
        self.0
    }

    /// Each is a run of its own. The large cases hold more rounds than any number of these would.
    fn default_cases(&self) -> usize {
        50
    }

    fn edge_cases(&self) -> Vec<TestInput> {
        generate::edges(self.0)
    }

    fn generate(&self, dice: &mut Dice, _: usize) -> TestInput {
        let (bought, boxes) = generate::sale(dice);
        finished(self.0, bought, &boxes)
    }

    fn large_cases(&self) -> Inputs<'_> {
        generate::large(self.0)
    }

    fn subtasks(&self) -> Vec<Subtask> {
        subtasks::all()
    }

    fn subtask_of(&self, input: &str) -> usize {
        subtasks::place_of(input)
    }

    fn subtask_inputs(&self) -> Vec<TestInput> {
        subtasks::inputs(self.0)
    }

    fn shrink(&self, shrinker: &mut Shrinker<'_>) {
        shrink::pass(self.0, shrinker);
    }

    fn traps(&self, input: &str, _: &str) -> Option<Message> {
        Some(self.load(input))
            .filter(|&boxes| boxes >= FEW_BOXES)
            .map(|boxes| message!("trap-many-boxes", boxes))
    }

    fn load(&self, input: &str) -> usize {
        Sale::of(input).boxes.len()
    }

    fn lightened(&self, input: &str, ceiling: Ceiling) -> Option<TestInput> {
        let sale = Sale::of(input);
        (sale.boxes.len() <= ceiling.load).then(|| judged_input(self.0, sale.bought, &sale.boxes))
    }

    fn slowness(&self, input: &str) -> Message {
        let sale = Sale::of(input);
        match (sale.boxes.len(), sale.turtles.unwrap_or(0)) {
            (boxes @ ..FEW_BOXES, opened) => message!("slow-few-boxes", boxes, opened),
            (boxes, opened) => message!("slow-boxes", boxes, opened),
        }
    }

    fn mistakes(&self, _: Option<&str>) -> Vec<Mistake> {
        mistakes::all()
    }

    /// Short games with boxes to spare, since a wrong program may open more than it should.
    fn probes(&self) -> Inputs<'_> {
        let mut dice = Dice::new(0);
        Box::new((0..600).map(move |_| {
            let (bought, mut boxes) = generate::sale(&mut dice);
            boxes.truncate(100);
            boxes.extend((0..600).map(|_| dice.colour()));
            finished(self.0, bought.min(30), &boxes)
        }))
    }

    fn other_format(&self) -> Option<(Judge, Vec<[TestInput; 2]>)> {
        let other = if self.0 == Judge::Luogu { Judge::Statement } else { Judge::Luogu };
        // Their rounds have one pair each, which few mistakes get wrong.
        let easy = |bought| {
            let mut boxes = Sale::of(&finished(Judge::Statement, bought, &[]).text).boxes;
            boxes.resize(*LUOGU_BOXES.start(), Colour::default());
            [self.0, other].map(|judge| judged_input(judge, bought, &boxes))
        };
        Some((other, vec![easy(10), easy(25)]))
    }

    fn explain(&self, source: Source<'_>) -> Explanation {
        clues::explain(&Sales(self.0), source)
    }

    fn variations(&self, input: &str, count: usize) -> Vec<String> {
        clues::variations(&Sales(self.0), input, count)
    }

    fn ladder(&self, slow: &str) -> Ladder<'_> {
        let Sale { bought, boxes, .. } = Sale::of(slow);
        let sizes = Ladder::sizes(FEW_BOXES, boxes.len());
        let rung = move |size: usize| {
            let bought = (u64::from(bought) * size as u64 / boxes.len() as u64).max(bought.min(10).into());
            (size, finished(self.0, bought as u32, &boxes[..size]))
        };
        Ladder { unit: "box", rungs: Box::new(sizes.map(rung)) }
    }

    fn package(&self) -> Package {
        let (input, is_luogu) = match self.0 {
            Judge::Statement => (include_str!("problem/input.tex"), "LUOGU = false"),
            Judge::Luogu => (include_str!("problem/input-luogu.tex"), "LUOGU = true"),
        };
        let sample = |bought, digits| finished(self.0, bought, &generate::colours(digits));
        Package {
            statement: [include_str!("problem/statement.tex"), input].join("\n"),
            samples: vec![sample(11, "3141592658071226904833715506"), sample(2, "4401234567091")],
            validator: include_str!("problem/validator.cpp").replace("LUOGU = false", is_luogu),
            solution: include_str!("problem/solution.cpp").replace("LUOGU = false", is_luogu),
            planted: &[
                PlantedMistake {
                    mistake: "cleared-missed",
                    right: "        if (held == 0) total += 8;\n",
                    wrong: "",
                },
                PlantedMistake { mistake: "check-order", right: "total += 10;", wrong: "total += 10 + 8;" },
                PlantedMistake {
                    mistake: "three-alike",
                    right: "count %= 2;",
                    wrong: "if (count > 1) count = 0;",
                },
            ],
        }
    }
}
