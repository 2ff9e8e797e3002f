//! The subtasks of Turtles: a rule at a time, then all together, and then at length.

use std::iter;

use ternion_core::Dice;
use ternion_core::turtles::Pattern;

use super::generate::{finished, sale};
use super::luogu::LUOGU_BOXES;
use super::sale::Sale;
use crate::message;
use crate::testing::{Judge, Subtask, TestInput};

const SHORT: usize = 2000;
const INPUTS_EACH: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Band {
    Pairs,
    Cleared,
    Distinct,
    Both,
    Any,
}

pub(super) fn all() -> Vec<Subtask> {
    let most = *LUOGU_BOXES.end();
    vec![
        Subtask { keyword: "pairs", name: message!("subtask-turtles-pairs"), points: 20 },
        Subtask { keyword: "cleared", name: message!("subtask-turtles-cleared"), points: 20 },
        Subtask { keyword: "distinct", name: message!("subtask-turtles-distinct"), points: 20 },
        Subtask { keyword: "both", name: message!("subtask-turtles-both", boxes = SHORT), points: 20 },
        Subtask { keyword: "full", name: message!("subtask-turtles-full", boxes = most), points: 20 },
    ]
}

pub(super) fn place_of(input: &str) -> usize {
    band_of(&Sale::of(input)) as usize
}

fn band_of(sale: &Sale) -> Band {
    if sale.boxes.len() > SHORT {
        return Band::Any;
    }
    let has =
        |pattern| sale.rounds().any(|round| round.matches().iter().any(|found| found.pattern == pattern));
    match (has(Pattern::Cleared), has(Pattern::Distinct)) {
        (false, false) => Band::Pairs,
        (true, false) => Band::Cleared,
        (false, true) => Band::Distinct,
        (true, true) => Band::Both,
    }
}

pub(super) fn inputs(judge: Judge) -> Vec<TestInput> {
    let mut dice = Dice::new(0);
    let mut game = || {
        let (bought, mut boxes) = sale(&mut dice);
        boxes.truncate(100);
        finished(judge, bought.clamp(10, 40), &boxes)
    };
    let mut inputs = Vec::new();
    for band in [Band::Pairs, Band::Cleared, Band::Distinct, Band::Both] {
        let games = iter::repeat_with(&mut game).filter(|input| band_of(&Sale::of(&input.text)) == band);
        inputs.extend(games.take(INPUTS_EACH));
    }
    inputs
}
