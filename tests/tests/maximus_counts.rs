//! Maximus counts against `num-bigint`, and the storage that they need.

use std::ops::ControlFlow;

use proptest::prelude::*;
use ternion_core::Unfinished;
use ternion_core::maximus::{Army, Batch, Direction, Orders, count_limbs, limbs_for};
use ternion_tests::oracle::maximus::{count, statement_orders};
use ternion_tests::seeded;

fn counted(orders: Orders<'_>, armies: u32) -> String {
    // Dirty storage: nothing may rely on zeros.
    orders.count(armies, &mut vec![u32::MAX; count_limbs(armies)]).unwrap().to_string()
}

#[test]
fn every_count_to_5000_matches_the_recurrence() {
    let forwards = statement_orders(5000);
    let mut storage = [u32::MAX; count_limbs(5000)];
    let mut sweep = Orders::STATEMENT.sweep(&mut storage);
    for armies in 1..=5000 {
        assert_eq!(
            sweep.advance().unwrap().to_string(),
            count(&forwards[..armies]).to_string(),
            "N = {armies}"
        );
    }
}

#[test]
fn known_counts() {
    assert_eq!(counted(Orders::STATEMENT, 0), "0");
    assert_eq!(counted(Orders::STATEMENT, 100), "1299510268586153115889930564780511199231");
    assert_eq!(counted(Orders::ALL_FORWARDS, 28), "1794909388799");
    for (armies, digits, head, tail) in
        [(5000, 2061, "572779550547", "860109959167"), (100_000, 41_953, "107989588471", "294285987839")]
    {
        let text = counted(Orders::STATEMENT, armies);
        assert_eq!((text.len(), &text[..12], &text[digits - 12..]), (digits, head, tail));
    }
}

#[test]
fn directions_follow_the_primes() {
    let forwards = |number| Orders::STATEMENT.direction(Army::new(number).unwrap()) == Direction::Forwards;
    assert!((1..=3000).map(forwards).eq(statement_orders(3000)));
    assert_eq!([65_521 * 65_521, 4_294_967_291, u32::MAX].map(forwards), [false, true, false]);
}

#[test]
fn the_limb_bound_is_exact_for_the_costliest_orders() {
    let mut storage = vec![0; count_limbs(20_000)];
    let mut sweep = Orders::ALL_FORWARDS.sweep(&mut storage);
    for armies in 1..=20_000 {
        let limbs = sweep.advance().unwrap().limbs().len();
        assert!(
            limbs == limbs_for(armies) || limbs + 1 == limbs_for(armies) && armies > 5000,
            "N = {armies}"
        );
    }
}

#[test]
fn one_limb_too_few_is_refused() {
    for armies in [0, 1, 20, 21, 41, 42, 5000] {
        let needed = count_limbs(armies);
        assert_eq!(counted(Orders::ALL_FORWARDS, armies), count(&vec![true; armies as usize]).to_string());
        assert_eq!(Orders::ALL_FORWARDS.count(armies, &mut vec![0; needed - 1]).unwrap_err().needed, needed);
    }
}

#[test]
fn a_sweep_survives_running_out_of_room() {
    let mut storage = [0; count_limbs(20)];
    let mut sweep = Orders::STATEMENT.sweep(&mut storage);
    assert!(sweep.seek(20).is_ok());
    assert!(sweep.advance().is_err() && sweep.seek(u32::MAX).is_err());
    assert_eq!(sweep.armies(), 20);
    assert_eq!(sweep.seek(11).unwrap().to_u64(), Some(15_995));
}

#[test]
fn a_batch_reports_progress_and_stops_when_asked() {
    let batch = || Batch::new(Orders::STATEMENT, &[20_000, 7]);
    let mut storage = vec![0; batch().limbs()];
    let (mut shares, mut answers) = (Vec::new(), 0);
    let mut watch = |share| {
        shares.push(share);
        if share < 0.5 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    assert_eq!(batch().solve(&mut storage, &mut watch, &mut |_, _| answers += 1), Err(Unfinished::Cancelled));
    assert!(shares.len() > 3 && shares.is_sorted() && answers == 0, "{shares:?}");
    let short =
        batch().solve(&mut storage[1..], &mut |_| ControlFlow::Continue(()), &mut |_, _| answers += 1);
    assert!(matches!(short, Err(Unfinished::NoRoom(room)) if room.needed == storage.len()) && answers == 0);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_sweep_can_wander_under_any_orders(
        forwards in prop::collection::vec(any::<bool>(), 1500),
        steps in prop::collection::vec(prop_oneof![-40..40, -1500..1500], 30),
    ) {
        let rule = |army: Army| if forwards[army.number() as usize - 1] { Direction::Forwards } else { Direction::Backwards };
        let mut storage = [u32::MAX; count_limbs(1500)];
        let mut sweep = Orders::from_fn(&rule).sweep(&mut storage);
        for step in steps {
            let armies = sweep.armies().saturating_add_signed(step).min(1500);
            prop_assert_eq!(sweep.seek(armies).unwrap().to_string(), count(&forwards[..armies as usize]).to_string());
        }
    }

    #[test]
    fn a_batch_answers_in_the_order_asked(queries in prop::collection::vec(prop_oneof![0..30_u32, 4900..5001_u32], 0..230)) {
        let batch = Batch::new(Orders::STATEMENT, &queries);
        let mut answers = Vec::new();
        let mut keep = |armies, count: ternion_core::decimal::Decimal<'_>| answers.push((armies, count.to_string()));
        let mut storage = vec![u32::MAX; batch.limbs()];
        batch.solve(&mut storage, &mut |_| ControlFlow::Continue(()), &mut keep).unwrap();
        let expected: Vec<_> = queries.iter().map(|&armies| (armies, counted(Orders::STATEMENT, armies))).collect();
        prop_assert_eq!(answers, expected);
    }
}
