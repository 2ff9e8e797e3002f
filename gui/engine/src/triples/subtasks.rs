//! The subtasks of Triples. A wrong packing is nearly always one triple short, so only close games show it.

use std::iter;

use ternion_core::Dice;
use ternion_core::triples::Card;

use super::arrangement::scores;
use super::generate::{FEWEST_CARDS, MOST_CARDS};
use super::stocks::{stocks_in, test_input};
use crate::message;
use crate::testing::{Subtask, TestInput};

/// Neither hand has room for two triples.
const TINY: usize = 10;
/// Trying every arrangement is still quick.
const SMALL: usize = 24;

#[derive(Clone, Copy, PartialEq)]
enum Band {
    Tiny,
    Perfect,
    Clear,
    Large,
    Any,
}

pub(super) fn all() -> Vec<Subtask> {
    vec![
        Subtask { keyword: "tiny", name: message!("subtask-triples-tiny", cards = TINY), points: 15 },
        Subtask { keyword: "perfect", name: message!("subtask-triples-perfect", cards = SMALL), points: 15 },
        Subtask { keyword: "clear", name: message!("subtask-triples-clear", cards = SMALL), points: 20 },
        Subtask { keyword: "large", name: message!("subtask-triples-large", cards = MOST_CARDS), points: 25 },
        Subtask { keyword: "full", name: message!("subtask-triples-full"), points: 25 },
    ]
}

pub(super) fn place_of(input: &str) -> usize {
    let stocks = stocks_in(input);
    let first = band_of(&stocks[0]);
    (if stocks.iter().all(|stock| band_of(stock) == first) { first } else { Band::Any }) as usize
}

fn band_of(stock: &[Card]) -> Band {
    let [first, second] = scores(stock);
    let is_perfect_decisive = first.perfect != second.perfect;
    match stock.len() {
        cards if cards <= TINY => Band::Tiny,
        _ if !is_perfect_decisive && first.common.abs_diff(second.common) < 2 => Band::Any,
        ..=SMALL if is_perfect_decisive => Band::Perfect,
        ..=SMALL => Band::Clear,
        _ => Band::Large,
    }
}

pub(super) fn inputs() -> Vec<TestInput> {
    let mut dice = Dice::new(0);
    let mut stocks = |band, count, least: usize, most: usize| -> Vec<Vec<Card>> {
        let stock = || {
            let size = least + dice.below((most - least + 1) as u32) as usize;
            (0..size).map(|_| dice.card()).collect::<Vec<_>>()
        };
        iter::repeat_with(stock).filter(|stock| band_of(stock) == band).take(count).collect()
    };
    [
        stocks(Band::Tiny, 500, FEWEST_CARDS, TINY),
        stocks(Band::Perfect, 100, TINY, SMALL),
        stocks(Band::Clear, 100, TINY, SMALL),
        [stocks(Band::Large, 24, SMALL, 1000), stocks(Band::Large, 6, MOST_CARDS - 1, MOST_CARDS)].concat(),
    ]
    .map(|stocks| test_input(&stocks))
    .into()
}
