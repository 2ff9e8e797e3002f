//! Fitting the house rules that a program plays by: one amount that isn't the statement's, or two.

use super::super::sale::Sale;
use crate::message;
use crate::testing::clues::{Observation, Theory, quoted};

use crate::words::Message;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Amount {
    Pair(i64),
    Distinct(i64),
    Cleared(i64),
    /// Added to the answer.
    Extra(i64),
    /// Added to the purchase.
    Bought(i64),
    Cells(i64),
    /// Every box that is owed is opened at once.
    Boundless,
    /// Different colours that fill a grid for the bonus.
    DistinctAt(i64),
    /// Turtles on the grid at which it counts as cleared.
    ClearedAt(i64),
    /// Boxes at the start of the row that are never opened.
    Skipped(usize),
    NeverPairs(usize),
}

pub(super) fn theories(seen: &[Observation<Sale>]) -> Vec<Theory<Sale>> {
    use Amount::{
        Bought, Boundless, Cells, Cleared, ClearedAt, Distinct, DistinctAt, Extra, NeverPairs, Pair, Skipped,
    };
    let mut amounts: Vec<Amount> = [0, 2, 3, 4, -1].map(Pair).into();
    amounts.extend((0..=20).chain([-10]).filter(|&boxes| boxes != 10).map(Distinct));
    amounts.extend((0..=20).chain([-8]).filter(|&boxes| boxes != 8).map(Cleared));
    amounts.extend([1, -1, 2, -2].into_iter().flat_map(|more| [Extra(more), Bought(more), Cells(9 + more)]));
    amounts.extend(
        [DistinctAt(8), DistinctAt(10), ClearedAt(1), Boundless, Skipped(1)]
            .into_iter()
            .chain((0..10).map(NeverPairs)),
    );

    let constant = seen.iter().find_map(|seen| seen.got.clone()).map(|constant| {
        let answer = quoted(&constant);
        Theory::new(message!("clue-constant", answer), move |_, _| Some(constant.clone()))
    });
    let purchase = Theory::new(message!("clue-purchase"), |sale: &Sale, _| Some(sale.bought.to_string()));
    let of = |amounts: Vec<Amount>, changes| {
        let mistake = if let [only] = amounts[..] { only.mistake() } else { None };
        let is_compound = amounts.len() > 1;
        let mut theory = Theory::new(message!("clue-it-does", changes), move |sale: &Sale, _| {
            Some(turtles(&amounts, sale)?.to_string())
        });
        theory.mistake = mistake;
        theory.is_compound = is_compound;
        theory
    };
    let singles = amounts.iter().map(|&amount| of(vec![amount], amount.words()));
    let pairs = amounts
        .iter()
        .enumerate()
        .flat_map(|(place, &one)| amounts[place + 1..].iter().map(move |&other| (one, other)));
    let pairs = pairs.filter(|(one, other)| std::mem::discriminant(one) != std::mem::discriminant(other));
    let pairs = pairs.map(|(one, other)| {
        of(vec![one, other], message!("amount-both", one = one.words(), other = other.words()))
    });
    constant.into_iter().chain([purchase]).chain(singles).chain(pairs).collect()
}

/// `None` if the boxes run out.
fn turtles(amounts: &[Amount], sale: &Sale) -> Option<i64> {
    let (mut pair, mut distinct, mut cleared, mut extra, mut total) = (1, 10, 8, 0, i64::from(sale.bought));
    let (mut cells, mut distinct_at, mut cleared_at, mut skipped, mut unpaired) = (9, 9, 0, 0, None);
    for &amount in amounts {
        match amount {
            Amount::Pair(boxes) => pair = boxes,
            Amount::Distinct(boxes) => distinct = boxes,
            Amount::Cleared(boxes) => cleared = boxes,
            Amount::Extra(more) => extra = more,
            Amount::Bought(more) => total += more,
            Amount::Cells(count) => cells = count,
            Amount::Boundless => cells = i64::MAX,
            Amount::DistinctAt(count) => distinct_at = count,
            Amount::ClearedAt(count) => cleared_at = count,
            Amount::Skipped(count) => skipped = count,
            Amount::NeverPairs(colour) => unpaired = Some(colour),
        }
    }
    let mut boxes = sale.boxes.iter().skip(skipped);
    let (mut grid, mut opened) = ([0; 10], 0);
    loop {
        while opened < total && grid.iter().sum::<i64>() < cells {
            grid[usize::from(boxes.next()?.number())] += 1;
            opened += 1;
        }
        let mut pairs = 0;
        for (_, alike) in grid.iter_mut().enumerate().filter(|&(colour, _)| Some(colour) != unpaired) {
            pairs += *alike / 2;
            *alike %= 2;
        }
        let held: i64 = grid.iter().sum();
        if pairs > 0 {
            total += pairs * pair + if held == cleared_at { cleared } else { 0 };
        } else if held == distinct_at {
            total += distinct;
            grid = [0; 10];
        } else {
            return Some(total + extra);
        }
    }
}

impl Amount {
    const fn mistake(self) -> Option<&'static str> {
        Some(match self {
            Self::Pair(0) => "pair-missed",
            Self::Pair(2) => "pair-doubled",
            Self::Distinct(0) => "distinct-missed",
            Self::Distinct(20) => "distinct-doubled",
            Self::Distinct(8 | 18) => "check-order",
            Self::Cleared(0) => "cleared-missed",
            Self::Cleared(16) => "cleared-doubled",
            _ => return None,
        })
    }

    /// It completes "It".
    fn words(self) -> Message {
        let more = |by: i64| if by > 0 { "more" } else { "fewer" };
        match self {
            Self::Pair(boxes) => message!("amount-pair", boxes = boxes.to_string()),
            Self::Distinct(boxes) => message!("amount-distinct", boxes = boxes.to_string()),
            Self::Cleared(boxes) => message!("amount-cleared", boxes = boxes.to_string()),
            Self::Extra(by) => message!("amount-extra", way = more(by), turtles = by.unsigned_abs()),
            Self::Bought(by) => message!("amount-bought", way = more(by), boxes = by.unsigned_abs()),
            Self::Cells(cells) => message!("amount-cells", cells = cells.unsigned_abs()),
            Self::DistinctAt(colours) => message!("amount-distinct-at", colours = colours.unsigned_abs()),
            Self::Boundless => message!("amount-boundless"),
            Self::ClearedAt(_) => message!("amount-cleared-at"),
            Self::Skipped(_) => message!("amount-skipped"),
            Self::NeverPairs(colour) => message!("amount-never-pairs", colour),
        }
    }
}
