//! The product tree against the plain sweep.

use std::ops::ControlFlow;

use num_bigint::BigUint;
use proptest::prelude::*;
use ternion_core::Unfinished;
use ternion_core::maximus::{Army, Batch, Direction, Orders, count_limbs};
use ternion_tests::seeded;

/// The sizes at which the product tree changes course.
const LEAF: u32 = 1168;
const LEAST_ARMIES: u32 = 12_000;
const LEAST_GAP: u32 = 400;

fn fast(orders: Orders<'_>, queries: &[u32]) -> Vec<String> {
    let batch = Batch::new(orders, queries);
    let (mut storage, mut scratch, mut counts) =
        (vec![u32::MAX; batch.limbs()], vec![u64::MAX; batch.scratch_words()], Vec::new());
    batch
        .solve_fast(&mut storage, &mut scratch, &mut |_| ControlFlow::Continue(()), &mut |_, count| {
            counts.push(count.to_string());
        })
        .unwrap();
    counts
}

fn assert_agrees(orders: Orders<'_>, queries: &[u32]) {
    let mut storage = vec![0; count_limbs(*queries.iter().max().unwrap())];
    let mut sweep = orders.sweep(&mut storage);
    let plain: Vec<String> = queries.iter().map(|&armies| sweep.seek(armies).unwrap().to_string()).collect();
    assert!(fast(orders, queries) == plain, "{queries:?}");
}

#[test]
fn a_million_armies() {
    let count = &fast(Orders::STATEMENT, &[1_000_000])[0];
    assert_eq!(
        (count.len(), &count[..12], &count[count.len() - 12..]),
        (422_765, "613364342609", "182902308863")
    );
    // Every digit counts towards a remainder, which the recurrence gives in machine words.
    let (modulus, mut pair) = (1_000_000_007_u64, (0, 1));
    let mut is_composite = vec![false; 1_000_001];
    for army in 1..is_composite.len() {
        let doubled = 2 * (pair.0 + pair.1) % modulus;
        pair = if is_composite[army] { (doubled, pair.0) } else { (pair.1, doubled) };
        (2 * army..is_composite.len()).step_by(army).for_each(|multiple| is_composite[multiple] |= army > 1);
    }
    let remainder = count.bytes().fold(0, |sum, digit| (sum * 10 + u64::from(digit - b'0')) % modulus);
    assert_eq!(remainder, (pair.0 + pair.1 + modulus - 1) % modulus);
}

#[test]
fn both_sides_of_every_threshold() {
    for orders in [Orders::STATEMENT, Orders::ALL_FORWARDS] {
        for offset in [-1, 0, 1] {
            let near = |armies: u32| armies.saturating_add_signed(offset);
            for armies in [LEAST_ARMIES, 11 * LEAF, 12 * LEAF, 20 * LEAF, 21 * LEAF, 23 * LEAF, 40 * LEAF] {
                assert_agrees(orders, &[near(armies)]);
            }
            for gap in [LEAST_GAP, LEAF, 2 * LEAF] {
                assert_agrees(orders, &[LEAST_ARMIES, LEAST_ARMIES + near(gap)]);
            }
            assert_agrees(orders, &[near(LEAF), 15_000]);
        }
    }
}

#[test]
fn every_digit_of_a_large_count_is_that_of_num_bigint() {
    type Matrix = [[BigUint; 2]; 2];
    fn product(is_forwards: &[bool]) -> Matrix {
        if let &[is_forwards] = is_forwards {
            let rows = if is_forwards { [[0_u8, 1], [2, 2]] } else { [[2, 2], [1, 0]] };
            return rows.map(|row| row.map(BigUint::from));
        }
        let (early, late) = is_forwards.split_at(is_forwards.len() / 2);
        let (early, late) = (product(early), product(late));
        late.map(|[a, b]| [0, 1].map(|column| &a * &early[0][column] + &b * &early[1][column]))
    }
    let is_forwards: Vec<bool> =
        (1..=200_000_u32).map(|army| (2..=army.isqrt()).all(|divisor| army % divisor != 0)).collect();
    for (orders, is_forwards) in
        [(Orders::STATEMENT, is_forwards), (Orders::ALL_FORWARDS, vec![true; 200_000])]
    {
        let [[_, u], [_, v]] = product(&is_forwards);
        assert!(fast(orders, &[200_000]) == [(u + v - 1_u8).to_string()]);
    }
}

#[test]
fn scratch_is_needed_only_for_large_queries_and_is_checked() {
    assert_eq!(Batch::new(Orders::STATEMENT, &[LEAST_ARMIES - 1]).scratch_words(), 0);
    let batch = || Batch::new(Orders::STATEMENT, &[3, 50_000]);
    let (mut storage, mut scratch, mut shares) =
        (vec![0; batch().limbs()], vec![0; batch().scratch_words()], Vec::new());
    let mut watch = |share| {
        shares.push(share);
        if share < 0.5 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    let mut solve = |scratch: &mut [u64]| {
        batch().solve_fast(&mut storage, scratch, &mut watch, &mut |_, _| panic!("no answer is due"))
    };
    assert!(
        matches!(solve(&mut scratch[1..]), Err(Unfinished::NoRoom(room)) if room.needed == scratch.len())
    );
    assert_eq!(solve(&mut scratch), Err(Unfinished::Cancelled));
    assert!(shares.len() > 10 && shares.is_sorted(), "{shares:?}");
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn any_queries_under_any_orders(queries in prop::collection::vec(1..40_000_u32, 1..6), pattern: u64) {
        let rule = |army: Army| if pattern >> (army.number() % 61) & 1 == 0 { Direction::Forwards } else { Direction::Backwards };
        assert_agrees(Orders::from_fn(&rule), &queries);
    }
}
