//! Inputs that aim at the mistakes people make. All are valid under strict reading.

pub(super) mod maximus;
pub(super) mod triples;
pub(super) mod turtles;

use ternion_core::Dice;
use ternion_core::text::Puzzle;

use super::input::Input;

/// Enough to catch rare mistakes, and few enough for an interpreter to finish in seconds.
pub const fn default_cases(puzzle: Puzzle) -> usize {
    match puzzle {
        Puzzle::Triples => 20_000,
        Puzzle::Maximus => 500,
        Puzzle::Turtles => 300,
    }
}

/// The same inputs for every check. The first can't be shrunk, so a program that fails on anything
/// is reported after one run.
pub fn edges(puzzle: Puzzle) -> Vec<Input> {
    match puzzle {
        Puzzle::Triples => triples::edges().into_iter().map(Input::Triples).collect(),
        Puzzle::Maximus => maximus::edges().into_iter().map(Input::Maximus).collect(),
        Puzzle::Turtles => turtles::edges(),
    }
}

/// One input, with as many cases as suit the puzzle but no more than `most_cases`.
pub fn seeded(puzzle: Puzzle, dice: &mut Dice, most_cases: usize) -> Input {
    match puzzle {
        Puzzle::Triples => {
            Input::Triples((0..most_cases.min(triples::CASES_A_RUN)).map(|_| triples::stock(dice)).collect())
        }
        Puzzle::Maximus => Input::Maximus(maximus::queries(dice, most_cases.min(maximus::MOST_QUERIES))),
        Puzzle::Turtles => turtles::sale(dice),
    }
}

fn pick<T: Copy>(dice: &mut Dice, choices: &[T]) -> T {
    choices[dice.below(choices.len() as u32) as usize]
}
