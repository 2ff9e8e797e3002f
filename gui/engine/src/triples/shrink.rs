//! Making a failing Triples input small.

use ternion_core::Dice;
use ternion_core::triples::Card;

use super::generate::{CASES_A_RUN, FEWEST_CARDS, contest};
use super::stocks::{stocks_in, test_input};
use crate::testing::{Fault, Shrinker};

pub(super) fn pass(shrinker: &mut Shrinker<'_>) {
    let stocks = stocks_in(&shrinker.best().input.text);
    let mut stocks = shrinker.fewest_cases(stocks, test_input);
    if let ([stock], Fault::Wrong { .. }) = (&stocks[..], &shrinker.best().fault)
        && shrinker.first_of(&smaller_contests(stock), test_input)
    {
        return;
    }
    for case in 0..stocks.len() {
        let others = stocks.clone();
        let with = |stock: &[Card]| {
            let stocks = || [&others[..case], &[stock.to_vec()], &others[case + 1..]].concat();
            (stock.len() >= FEWEST_CARDS).then(|| test_input(&stocks()))
        };
        // In twos first, so that every other card stays with its player.
        let stock = shrinker.remove(others[case].clone(), 2, with);
        let mut stock = shrinker.remove(stock, 1, with);
        for place in 0..stock.len().min(40) {
            let held = stock[place];
            let lower = Card::all().take_while(|&card| card < held).find(|&card| {
                stock[place] = card;
                shrinker.can_go_on() && with(&stock).is_some_and(|input| shrinker.attempt(input))
            });
            stock[place] = lower.unwrap_or(held);
        }
        stocks[case] = stock;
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
