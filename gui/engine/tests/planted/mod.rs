//! Literal programs with the mistakes that are named by fitting, and so have no model in the catalogue.

use num_bigint::BigUint;
use ternion_engine::testing::{Forecast, Judge, Model};

fn is_prime(army: u32) -> bool {
    (2..army).take_while(|divisor| divisor * divisor <= army).all(|divisor| !army.is_multiple_of(divisor))
}

pub fn models(keyword: &str, judge: Judge) -> Vec<Model> {
    let paying = |gifts| -> Model { Box::new(move |input| vec![turtles(input, judge, gifts)]) };
    match keyword {
        "army-1-backwards" => vec![marching(|army| army > 1 && is_prime(army))],
        "directions-swapped" => vec![marching(|army| !is_prime(army))],
        "all-forwards" => vec![marching(|_| true)],
        "short-sieve" => vec![
            marching(|army| is_prime(army) || army == 67 * 67),
            marching(|army| is_prime(army) || army > 1000),
            marching(|army| is_prime(army) && army < 1000),
            marching(|army| [2, 3, 5, 7].iter().all(|&prime| army == prime || army % prime != 0)),
        ],
        "pair-missed" => vec![paying([0, 10, 8])],
        "pair-doubled" => vec![paying([2, 10, 8])],
        "distinct-missed" => vec![paying([1, 0, 8])],
        "distinct-doubled" => vec![paying([1, 20, 8])],
        "cleared-missed" => vec![paying([1, 10, 0])],
        "cleared-doubled" => vec![paying([1, 10, 16])],
        "check-order" => vec![paying([1, 18, 8]), paying([1, 8, 8])],
        _ => Vec::new(),
    }
}

pub fn marching(is_forwards: fn(u32) -> bool) -> Model {
    Box::new(move |input| {
        let queries: Vec<u32> =
            input.split_whitespace().map(|word| word.parse().unwrap()).filter(|&armies| armies > 0).collect();
        let (mut u, mut v) = (BigUint::ZERO, BigUint::from(1_u8));
        let count = |army| {
            let doubled = (&u + &v) * 2_u8;
            (u, v) = if is_forwards(army) { (v.clone(), doubled) } else { (doubled, u.clone()) };
            &u + &v - 1_u8
        };
        let counts: Vec<BigUint> = (1..=*queries.iter().max().unwrap()).map(count).collect();
        queries.iter().map(|&armies| Forecast::of(&counts[armies as usize - 1])).collect()
    })
}

fn turtles(input: &str, judge: Judge, [pair, distinct, cleared]: [usize; 3]) -> Forecast {
    let (first, second) = input.trim().split_once('\n').unwrap();
    let (bought, boxes) = if judge == Judge::Luogu { (second, first) } else { (first, second) };
    let Ok(mut total) = bought.parse::<usize>() else { return Forecast::Anything };
    let (mut opened, mut grid) = (0, Vec::new());
    loop {
        while opened < total && grid.len() < 9 {
            let Some(&colour) = boxes.as_bytes().get(opened) else { return Forecast::Anything };
            grid.push(colour);
            opened += 1;
        }
        let odd: Vec<u8> =
            (b'0'..=b'9').filter(|&colour| grid.split(|&held| held == colour).count() % 2 == 0).collect();
        match (grid.len() - odd.len(), odd.len()) {
            (0, 9) => (total, grid) = (total + distinct, Vec::new()),
            (0, _) => return Forecast::of(&total),
            (paired, left) => {
                (total, grid) = (total + paired / 2 * pair + if left == 0 { cleared } else { 0 }, odd);
            }
        }
    }
}
