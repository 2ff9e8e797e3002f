//! Maximus goes wrong at the edges of machine words and limbs, at primes, and in the order of queries.

use ternion_core::Dice;
use ternion_core::maximus::{Army, Direction, Orders, count_limbs};
use ternion_core::text::{STATEMENT_ARMIES, STATEMENT_QUERIES};

use crate::testing::pick;

pub fn edges() -> Vec<Vec<u32>> {
    let mut inputs = vec![vec![1], (2..=12).collect(), vec![9, 3, 9, 1, 4, 4, 2]];
    // One to an input, so that a program that makes every move is told which N is too much for it.
    let words = crossings(|log| {
        [31, 32, 53, 63, 64, 127, 128, 1024].map(|bits| log >= f64::from(bits) * 2_f64.log10())
    });
    inputs.extend(words.into_iter().map(|armies| vec![armies]));
    let limbs = crossings(|log| [4, 8, 9, 18].map(|digits| (log / f64::from(digits)) as u32));
    inputs.push(limbs[..STATEMENT_QUERIES as usize].to_vec());
    inputs.push(prime_squares().flat_map(|square| [square + 1, square, square - 1]).collect());
    inputs
        .extend([vec![STATEMENT_ARMIES], vec![STATEMENT_ARMIES, 1, STATEMENT_ARMIES - 1, STATEMENT_ARMIES]]);
    inputs
}

pub fn queries(dice: &mut Dice, count: usize) -> Vec<u32> {
    let squares = prime_squares().collect::<Vec<_>>();
    let mut queries = Vec::new();
    while queries.len() < count {
        queries.push(match dice.below(8) {
            0 if !queries.is_empty() => pick(dice, &queries),
            1 => pick(dice, &squares) + dice.below(3) - 1,
            2 => STATEMENT_ARMIES - dice.below(20),
            3 | 4 => 1 + dice.below(130),
            _ => 1 + dice.below(STATEMENT_ARMIES),
        });
    }
    queries
}

fn prime_squares() -> impl Iterator<Item = u32> {
    let armies = (2..=STATEMENT_ARMIES.isqrt()).filter_map(Army::new);
    armies
        .filter(|&army| Orders::STATEMENT.direction(army) == Direction::Forwards)
        .map(|prime| prime.number().pow(2))
}

/// The N on both sides of each change in `class`, which is given the count's logarithm.
fn crossings<T: PartialEq>(class: impl Fn(f64) -> T) -> Vec<u32> {
    let mut storage = vec![0; count_limbs(STATEMENT_ARMIES)];
    let mut sweep = Orders::STATEMENT.sweep(&mut storage);
    let classes: Vec<T> =
        (0..STATEMENT_ARMIES).map_while(|_| Some(class(sweep.advance().ok()?.log10()))).collect();
    let changes = classes.windows(2).zip(1..).filter(|(pair, _)| pair[0] != pair[1]);
    let mut sides: Vec<u32> = changes.flat_map(|(_, armies)| [armies, armies + 1]).collect();
    sides.dedup();
    sides
}
