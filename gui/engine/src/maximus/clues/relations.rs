//! Plain relations between what a program prints and the right count.

use num_bigint::BigInt;

use super::super::models::right_count;
use crate::message;
use crate::testing::clues::{Observation, Resemblance, Theory, quoted};

/// Limbs are no wider.
const WIDEST_LIMB: usize = 18;

pub(super) fn theories(seen: &[Observation<u32>]) -> Vec<Theory<u32>> {
    let mut theories = Vec::new();
    let wrong: Vec<_> = seen
        .iter()
        .filter(|seen| seen.is_wrong())
        .filter_map(|seen| Some((&*seen.expected, seen.got.as_deref()?)))
        .collect();
    let Some(&(_, first)) = wrong.first() else { return theories };
    let answer = quoted(first);
    let constant = first.to_owned();
    theories.push(Theory::new(message!("clue-constant", answer), move |_, _| Some(constant.clone())));
    for shift in [-1, 1, -2, 2] {
        let statement = message!("clue-other-armies", armies = with_sign("N", &BigInt::from(shift)));
        // With no armies or fewer, a program may do anything.
        let count = move |&armies: &u32, _: &str| {
            Some(right_count(armies.checked_add_signed(shift).filter(|&other| other > 0)?).to_string())
        };
        theories.push(Theory::new(statement, count));
    }
    let numbers: Vec<(BigInt, BigInt)> =
        wrong.iter().filter_map(|(right, got)| Some((right.parse().ok()?, got.parse().ok()?))).collect();
    theories.extend(affine(&numbers));
    theories.extend(modular(&numbers));
    theories.extend(rearranged());
    theories
}

fn with_sign(start: &str, added: &BigInt) -> String {
    match added.sign() {
        num_bigint::Sign::NoSign => start.to_owned(),
        num_bigint::Sign::Plus => format!("{start} + {added}"),
        num_bigint::Sign::Minus => format!("{start} - {}", added.magnitude()),
    }
}

fn affine(numbers: &[(BigInt, BigInt)]) -> Vec<Theory<u32>> {
    let Some((right, got)) = numbers.first() else { return Vec::new() };
    let of_factor = |factor: i32| {
        let added = got - right * factor;
        let times = if factor == 1 { "count".to_owned() } else { format!("{factor} * count") };
        let statement = message!("clue-formula", formula = with_sign(&times, &added));
        Theory::new(statement, move |_, right| {
            Some((right.parse::<BigInt>().ok()? * factor + &added).to_string())
        })
    };
    [1, 2, 3, 4, 10, -1].map(of_factor).into()
}

fn modular(numbers: &[(BigInt, BigInt)]) -> Option<Theory<u32>> {
    let common_factor = |mut one: BigInt, mut other: BigInt| {
        while other != BigInt::ZERO {
            (one, other) = (other.clone(), one % other);
        }
        one
    };
    let gaps = numbers.iter().take(12).map(|(right, got)| BigInt::from((right - got).magnitude().clone()));
    let modulus = gaps.reduce(common_factor).filter(|modulus| (2..200).contains(&modulus.bits()))?;
    let statement = message!("clue-modulo", modulus = modulus.to_string());
    Some(Theory::new(statement, move |_, right| Some((right.parse::<BigInt>().ok()? % &modulus).to_string())))
}

/// The right digits, printed wrongly.
fn rearranged() -> Vec<Theory<u32>> {
    let mut theories = vec![Theory::new(message!("clue-digits-reversed"), |_, right: &str| {
        Some(right.chars().rev().collect())
    })];
    for width in 1..=WIDEST_LIMB {
        let printing = |statement, print: fn(Vec<&str>, usize) -> String| {
            Theory::new(statement, move |_: &u32, right: &str| {
                let limbs =
                    right.as_bytes().rchunks(width).rev().filter_map(|limb| str::from_utf8(limb).ok());
                Some(print(limbs.collect(), width))
            })
        };
        theories.extend([
            printing(message!("clue-top-limb-only", width), |limbs, _| limbs[0].to_owned()),
            printing(message!("clue-no-top-limb", width), |limbs, _| limbs[1..].concat()),
            printing(message!("clue-no-last-limb", width), |limbs, _| {
                limbs[..(limbs.len() - 1).max(1)].concat()
            }),
            printing(message!("clue-top-limb-padded", width), |limbs, width| {
                format!("{:0>width$}{}", limbs[0], limbs[1..].concat())
            }),
            printing(message!("clue-top-limb-twice", width), |limbs, width| {
                format!("{0}{0:0>width$}{1}", limbs[0], limbs[1..].concat())
            }),
            printing(message!("clue-no-second-limb", width), |limbs, _| {
                [limbs[0], &limbs.get(2..).unwrap_or_default().concat()].concat()
            }),
            printing(message!("clue-limbs-overpadded", width), |limbs, _| limbs.join("0")),
        ]);
    }
    theories
}

pub(super) fn resemblances(wrong: &[&Observation<u32>]) -> Vec<Resemblance> {
    let pairs = || wrong.iter().filter_map(|seen| Some((&*seen.expected, seen.got.as_deref()?)));
    let same_ending = |right: &str, got: &str| {
        right.bytes().rev().zip(got.bytes().rev()).take_while(|(ours, theirs)| ours == theirs).count()
    };
    let wrong_ending = |right: &str, got: &str| {
        right.len().max(got.len())
            - right.bytes().zip(got.bytes()).take_while(|(ours, theirs)| ours == theirs).count()
    };
    let mut all = Vec::new();
    if let Some(digits @ 1..=WIDEST_LIMB) = pairs().map(|(right, got)| wrong_ending(right, got)).max()
        && pairs().any(|(right, _)| right.len() > 2 * digits)
    {
        all.push(Resemblance::new(message!("clue-only-last-digits", digits), move |right, got| {
            wrong_ending(right, got) <= digits
        }));
    }
    if let Some(digits @ 2..) = pairs().map(|(right, got)| same_ending(right, got)).min() {
        all.push(Resemblance::new(message!("clue-last-digits-right", digits), move |right, got| {
            same_ending(right, got) >= digits
        }));
    }
    if let Some(digits) = pairs()
        .map(|(_, got)| got.len())
        .max()
        .filter(|&digits| pairs().any(|(right, _)| right.len() > 2 * digits + WIDEST_LIMB))
    {
        all.push(Resemblance::new(message!("clue-never-longer", digits), move |_, got| got.len() <= digits));
    }
    all.push(Resemblance::new(message!("clue-minus-signs"), |_, got| got.contains('-')));
    all.extend(pairs().max_by_key(|(right, _)| right.len()).and_then(other_growth));
    all
}

/// The digits come at another rate.
fn other_growth((right, got): (&str, &str)) -> Option<Resemblance> {
    let share = got.len() as f64 / right.len() as f64;
    let is_clear = right.len() > 100 && (share - 1.0).abs() > 0.05;
    is_clear.then(|| {
        let statement = message!("clue-other-growth", percent = (share * 100.0).round() as u32);
        Resemblance::new(statement, move |right, got| {
            (got.len() as f64 - share * right.len() as f64).abs() < 4.0 + 0.04 * right.len() as f64
        })
    })
}
