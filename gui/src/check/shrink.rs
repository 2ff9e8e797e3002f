//! Making a failing input small, while it stays valid and fails in the same way.

use std::mem::discriminant;
use std::time::{Duration, Instant};

use ternion_core::Dice;
use ternion_core::triples::Card;

use super::compare::{Fault, differing};
use super::generate::maximus::MOST_QUERIES;
use super::generate::triples::{CASES_A_RUN, FEWEST_CARDS, contest};
use super::generate::turtles::finished;
use super::input::Input;
use super::{Error, Finding};

/// Shrinking stops after this long, or after this many time-outs, with the best that it has.
const PATIENCE: Duration = Duration::from_secs(30);
const MOST_TIMEOUTS: u32 = 4;

type Trial<'a> = dyn FnMut(Input) -> Result<Option<Finding>, Error> + 'a;

pub fn shrink(finding: Finding, trial: &mut Trial<'_>) -> Result<Finding, Error> {
    let mut shrinker = Shrinker { best: finding, trial, started: Instant::now(), timeouts: 0, error: None };
    loop {
        let before = shrinker.best.input.weight();
        match shrinker.best.input.clone() {
            Input::Triples(stocks) => shrinker.stocks(stocks),
            Input::Maximus(queries) => shrinker.queries(queries),
            Input::Turtles { bought, boxes } => shrinker.sale(bought, &boxes),
        }
        if shrinker.best.input.weight() == before {
            return shrinker.error.map_or(Ok(shrinker.best), Err);
        }
    }
}

struct Shrinker<'a, 'b> {
    best: Finding,
    trial: &'a mut Trial<'b>,
    started: Instant,
    timeouts: u32,
    error: Option<Error>,
}

impl Shrinker<'_, '_> {
    fn is_tired(&self) -> bool {
        self.error.is_some() || self.timeouts >= MOST_TIMEOUTS || self.started.elapsed() > PATIENCE
    }

    /// The failure on `input`, if it is of the same kind as the first.
    fn run(&mut self, input: Input) -> Option<Finding> {
        if self.is_tired() {
            return None;
        }
        let finding = (self.trial)(input).map_err(|error| self.error = Some(error)).ok()??;
        self.timeouts += u32::from(matches!(finding.fault, Fault::Timeout(_)));
        (discriminant(&finding.fault) == discriminant(&self.best.fault)).then_some(finding)
    }

    /// Keeps `input` if it is smaller and still fails.
    fn attempt(&mut self, input: Input) -> bool {
        input.weight() < self.best.input.weight()
            && self.run(input).map(|finding| self.best = finding).is_some()
    }

    /// Removes ever shorter runs of items, down to `unit`. `build` refuses what would be invalid.
    fn remove<T: Clone>(
        &mut self,
        mut items: Vec<T>,
        unit: usize,
        build: impl Fn(&[T]) -> Option<Input>,
    ) -> Vec<T> {
        let mut len = unit * (items.len() / unit).next_power_of_two();
        while len >= unit {
            let mut start = 0;
            while start < items.len() && !self.is_tired() {
                let rest = [&items[..start], &items[items.len().min(start + len)..]].concat();
                if !rest.is_empty() && build(&rest).is_some_and(|input| self.attempt(input)) {
                    items = rest;
                } else {
                    start += len;
                }
            }
            len /= 2;
        }
        items
    }

    /// The fewest of `cases` that fail together. Usually that is the wrong one alone.
    fn fewest_cases<T: Clone>(&mut self, mut cases: Vec<T>, build: fn(Vec<T>) -> Input) -> Vec<T> {
        if let Fault::Wrong { case, .. } = self.best.fault
            && let Some(part) = [case, 0]
                .into_iter()
                .map(|first| &cases[first..=case])
                .find(|part| self.attempt(build(part.to_vec())))
        {
            cases = part.to_vec();
        }
        self.remove(cases, 1, |rest| Some(build(rest.to_vec())))
    }

    /// Tries many single cases, smallest first, in one run; then alone, those that may be to blame.
    fn first_of<T: Clone>(&mut self, cases: &[T], build: fn(Vec<T>) -> Input) -> bool {
        let Some(finding) = self.run(build(cases.to_vec())) else { return false };
        let suspects: Vec<usize> = differing(&finding.expected, &finding.output).take(MOST_QUERIES).collect();
        suspects.into_iter().any(|case| self.attempt(build(vec![cases[case].clone()])))
    }

    fn stocks(&mut self, stocks: Vec<Vec<Card>>) {
        let mut stocks = self.fewest_cases(stocks, Input::Triples);
        if let ([stock], Fault::Wrong { .. }) = (&stocks[..], &self.best.fault)
            && self.first_of(&smaller_contests(stock), Input::Triples)
        {
            return;
        }
        for case in 0..stocks.len() {
            let others = stocks.clone();
            let with = |stock: &[Card]| {
                let stocks = [&others[..case], &[stock.to_vec()], &others[case + 1..]].concat();
                (stock.len() >= FEWEST_CARDS).then_some(Input::Triples(stocks))
            };
            // In twos first, so that every other card stays with its player.
            let stock = self.remove(others[case].clone(), 2, with);
            let mut stock = self.remove(stock, 1, with);
            for place in 0..stock.len().min(40) {
                let held = stock[place];
                let lower = Card::all().take_while(|&card| card < held).find(|&card| {
                    stock[place] = card;
                    with(&stock).is_some_and(|input| self.attempt(input))
                });
                stock[place] = lower.unwrap_or(held);
            }
            stocks[case] = stock;
        }
    }

    fn queries(&mut self, queries: Vec<u32>) {
        let mut queries = self.fewest_cases(queries, Input::Maximus);
        for case in 0..queries.len() {
            queries[case] = self.lowest(queries[case], |armies| {
                Input::Maximus([&queries[..case], &[armies], &queries[case + 1..]].concat())
            });
        }
        // Bisection can miss a smaller N, as failures need not be in one stretch. So try them all.
        if let ([armies], false) = (&queries[..], matches!(self.best.fault, Fault::Timeout(_))) {
            let smaller: Vec<u32> = (1..*armies).collect();
            smaller.chunks(MOST_QUERIES).any(|cases| self.first_of(cases, Input::Maximus));
        }
    }

    fn sale(&mut self, bought: u32, boxes: &[ternion_core::turtles::Colour]) {
        // Buying fewer along with having fewer keeps the end of the game as it was.
        let fewer = |rest: &[_]| bought.saturating_sub((boxes.len() - rest.len()) as u32).max(1);
        let boxes = self.remove(boxes.to_vec(), 1, |rest| Some(finished(fewer(rest), rest)));
        let Input::Turtles { bought, .. } = self.best.input else { return };
        let bought = self.lowest(bought, |bought| finished(bought, &boxes));
        self.remove(boxes, 1, |rest| Some(finished(bought, rest)));
    }

    /// Bisects for a low number, from 1, that still fails.
    fn lowest(&mut self, mut failing: u32, build: impl Fn(u32) -> Input) -> u32 {
        let mut passing = 0;
        while failing - passing > 1 {
            let middle = passing.midpoint(failing);
            *if self.attempt(build(middle)) { &mut failing } else { &mut passing } = middle;
        }
        failing
    }
}

/// Parts of either hand, each against a new opponent. Merely removing cards would end the tie that
/// shows the mistake.
fn smaller_contests(stock: &[Card]) -> Vec<Vec<Card>> {
    let mut dice = Dice::new(stock.len() as u64);
    let mut contests: Vec<_> = (0..CASES_A_RUN)
        .map(|index| {
            let mut hand: Vec<Card> = stock.iter().copied().skip(index % 2).step_by(2).take(200).collect();
            dice.shuffle(&mut hand);
            hand.truncate(3 + dice.below(hand.len().min(26) as u32 - 2) as usize);
            // A changed card lets the search leave a hand that has no smaller failing part.
            if dice.below(2) == 0 {
                hand[0] = dice.card();
            }
            contest(&mut dice, hand)
        })
        .collect();
    contests.retain(|contest| contest.len() < stock.len());
    contests.sort_by_key(Vec::len);
    contests
}
