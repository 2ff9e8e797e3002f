//! The parts of a leap against whole-number arithmetic, with every set of instructions.

#![allow(clippy::cast_possible_truncation, clippy::cast_precision_loss, reason = "digits are short")]
#![allow(clippy::many_single_char_names, reason = "they are the entries of matrices")]

extern crate std;

use std::vec;
use std::vec::Vec;

use num_bigint::{BigInt, BigUint};

use super::digits::{LARGEST, carry};
use super::*;
use crate::Dice;
use crate::decimal::BASE;

/// Scratch that holds no number at all.
const JUNK: u64 = u64::MAX;

/// In halves, or the longest would take too long.
fn number(digits: &[i64], radix: u32) -> BigInt {
    if let [digit] = digits {
        return (*digit).into();
    }
    let (low, high) = digits.split_at(digits.len() / 2);
    number(low, radix) + number(high, radix) * BigInt::from(radix).pow(low.len() as u32)
}

fn entries(digits: &[Digit]) -> [BigInt; 4] {
    assert!(digits.as_flattened().iter().all(|&bits| f64::from_bits(bits).abs() <= LARGEST));
    let lane =
        |lane: usize| digits.iter().map(|digit| f64::from_bits(digit[lane]) as i64).collect::<Vec<_>>();
    [0, 1, 2, 3].map(|index| number(&lane(index), 10_000))
}

fn from_limbs(limbs: &[u32]) -> BigInt {
    number(&limbs.iter().map(|&limb| limb.into()).collect::<Vec<_>>(), BASE)
}

fn padded(digits: impl Iterator<Item = [f64; 4]>, len: usize) -> Vec<Digit> {
    digits.map(|digit| digit.map(f64::to_bits)).chain(core::iter::repeat(ZERO)).take(len).collect()
}

fn sums_of_products(level: Level, mut left: Vec<Digit>, mut right: Vec<Digit>) -> Vec<Digit> {
    let mut roots = vec![[JUNK; 2]; left.len() / 2];
    let mut transform = Transform::new(level, &mut roots);
    transform.forwards(&mut left);
    transform.forwards(&mut right);
    transform.multiply(&left, &mut right);
    right
}

#[test]
fn matrix_products_are_exact_at_every_length_and_the_same_with_any_instructions() {
    let mut dice = Dice::new(1);
    for len in (3..=12).map(|doublings| 1 << doublings) {
        let mut digit = |_| f64::from(dice.below(10_041)) - LARGEST;
        let mut factor = || padded((1..len / 2).map(|_| [0; 4].map(&mut digit)), len);
        let (left, right) = (factor(), factor());
        let ([a, c, b, d], [p, r, q, s]) = (entries(&left), entries(&right));
        let expected = [&a * &p + &b * &r, &c * &p + &d * &r, &a * &q + &b * &s, &c * &q + &d * &s];
        let plain = sums_of_products(Level::Plain, left.clone(), right.clone());
        for level in Level::all() {
            let mut product = sums_of_products(level, left.clone(), right.clone());
            assert!(product == plain, "{len} digits, {level:?}");
            carry(level, &mut product);
            assert!(entries(&product) == expected, "{len} digits, {level:?}");
        }
    }
}

#[test]
fn the_longest_transform_of_the_largest_digits_is_well_within_its_bound() {
    let len = transform::LONGEST as usize;
    // Equal digits, and digits of alternating sign, put all of their weight at one end of the spectrum.
    for sign in [1.0_f64, -1.0] {
        let sign_at = |place: usize| if place.is_multiple_of(2) { 1.0 } else { sign };
        let factor = || padded((0..len / 2).map(|place| [LARGEST * sign_at(place); 4]), len);
        for (place, sums) in sums_of_products(Level::best(), factor(), factor()).into_iter().enumerate() {
            let exact = 2.0 * LARGEST * LARGEST * (place + 1).min(len - 1 - place) as f64 * sign_at(place);
            assert!(sums.iter().all(|&sum| (f64::from_bits(sum) - exact).abs() < 0.01), "digit {place}");
        }
    }
}

#[test]
fn the_largest_sums_are_carried_to_digits() {
    let sums = [19_000_000_000_000_i64, -19_000_000_000_000, 499_950_005_000, 999_999_999_000];
    for level in Level::all() {
        let mut digits = padded(core::iter::repeat_n(sums.map(|sum| sum as f64 + 0.3), 9), 13);
        carry(level, &mut digits);
        assert_eq!(entries(&digits), sums.map(|sum| number(&[sum; 9], 10_000)));
    }
}

#[test]
fn a_column_of_the_largest_limbs_is_multiplied_around_every_block_length() {
    let mut dice = Dice::new(2);
    let sizes = [1, 2, 3, 4, 5, 7, 8, 9, 14, 15, 28, 29, 31, 32, 33, 57, 64, 127, 128, 700];
    for (short, limbs) in sizes.into_iter().flat_map(|short| sizes.map(|limbs| (short, limbs))) {
        // All nines, or 5000 5000 …, which has the largest digits once they may be negative.
        let pattern = [[BASE - 1; 4], [50_005_000, 5_000_500, 500_050, 500_050_005]][dice.below(2) as usize];
        let column: Vec<[u32; 2]> = (0..limbs).map(|place| [pattern[place % 4], dice.below(BASE)]).collect();
        let [u, v] = [0, 1].map(|side| from_limbs(&column.iter().map(|both| both[side]).collect::<Vec<_>>()));
        let len = (2 * short).max(8_usize).next_power_of_two();
        let matrix = padded((0..short).map(|_| [LARGEST, 1.0, dice.below(5000).into(), LARGEST]), len);
        let [a, c, b, d] = entries(&matrix);
        for level in Level::all() {
            let room = limbs + short / 2 + 2;
            let (mut storage, mut digits) =
                (vec![u32::MAX; 2 * room], vec![[JUNK; 2]; column::digits_for(room)]);
            let (mut pair, mut roots) = (Pair::new(&mut storage), vec![[JUNK; 2]; len / 2]);
            for &limbs in &column {
                pair.push(limbs);
            }
            let mut product = Column::new(level, &mut pair, &mut digits);
            let transform = &mut Transform::new(level, &mut roots);
            product.multiply(transform, &mut matrix.clone(), short, &mut vec![[JUNK; 4]; len]).unwrap();
            product.finish(&mut pair);
            assert!(pair.parts().iter().all(|limbs| limbs.iter().all(|&limb| limb < BASE)));
            let found = pair.parts().map(|limbs| from_limbs(limbs));
            assert!(found == [&a * &u + &b * &v, &c * &u + &d * &v], "{short} digits by {limbs} limbs");
        }
    }
}

#[test]
fn leaves_match_the_recurrence() {
    let mut dice = Dice::new(3);
    let full = leaf::ARMIES as usize;
    // Of 8 armies, this many march backwards on average.
    for (len, backwards) in
        (0..=34).chain(full - 17..=full).flat_map(|len| [0, 4, 8].map(|share| (len, share)))
    {
        let direction =
            |_| if dice.below(8) < backwards { Direction::Backwards } else { Direction::Forwards };
        let directions: Vec<Direction> = (0..len).map(direction).collect();
        let column = |start: [u8; 2]| {
            directions.iter().fold(start.map(BigUint::from), |[u, v], direction| match direction {
                Direction::Forwards => [v.clone(), (u + v) * 2_u8],
                Direction::Backwards => [(&u + v) * 2_u8, u],
            })
        };
        let ([a, c], [b, d]) = (column([1, 0]), column([0, 1]));
        let expected = [a, c, b, d].map(BigInt::from);
        for level in Level::all() {
            let mut digits = [[JUNK; 4]; leaf::DIGITS];
            leaf::matrix(level, &directions, &mut digits);
            assert!(entries(&digits) == expected, "{len} armies, {level:?}");
        }
    }
}

#[test]
fn scratch_never_shrinks() {
    let sizes = (0..3_000_000).step_by(97).chain((3_000_000..=u32::MAX / 8).step_by(999_983));
    assert!(sizes.map(scratch_words).is_sorted());
}

/// A complex number in units of 2^-POINT. Halving angles near π again and again loses half of those bits.
type Fixed = [BigInt; 2];
const POINT: usize = 500;

/// The root whose real part is positive, by the formulae for half an angle.
fn square_root([cosine, sine]: &Fixed) -> Fixed {
    let half_cosine = (((BigInt::from(1) << POINT) + cosine) << (POINT - 1)).sqrt();
    let half_sine = (sine << (POINT - 1)) / &half_cosine;
    [half_cosine, half_sine]
}

#[test]
fn every_root_is_as_exact_as_the_proof_assumes() {
    let count = transform::LONGEST as usize / 2;
    let mut roots = vec![[JUNK; 2]; count];
    Transform::new(Level::best(), &mut roots).forwards(&mut vec![ZERO; 2 * count]);

    // Node 1 has the root of i. The children of a node that has w have the roots of w and of -w.
    let i = [BigInt::ZERO, BigInt::from(1) << POINT];
    let mut exact = vec![i.clone(), square_root(&i)];
    for parent in 1..count / 2 {
        let [cosine, sine] = square_root(&exact[parent]);
        exact.extend([[cosine.clone(), sine.clone()], [-sine, cosine]]);
    }

    let most_error = BigInt::from(transform::ROOT_ERROR as i32) << (POINT - 53);
    for (node, (root, exact)) in roots.iter().zip(&exact).enumerate().skip(1) {
        // No part is below 2^-18, so scaling by 2^100 leaves it whole.
        let fixed = |bits| BigInt::from((f64::from_bits(bits) * 2_f64.powi(100)) as i128) << (POINT - 100);
        let [real, imaginary] = [0, 1].map(|part| fixed(root[part]) - &exact[part]);
        assert!(real.pow(2) + imaginary.pow(2) <= most_error.pow(2), "node {node}");
    }
}
