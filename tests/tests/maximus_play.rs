//! Maximus by hand, against the literal rules and breadth-first search.

use std::collections::HashSet;

use num_bigint::BigUint;
use ternion_core::Dice;
use ternion_core::maximus::{Army, Country, Direction, History, IllegalMove, Orders, is_won, route_limbs};
use ternion_tests::oracle::maximus::{distances, march, statement_orders};

/// The statement's orders for up to six armies, and every order for four.
fn for_many_orders(check: impl Fn(Orders<'_>, &[bool])) {
    let every_order = (0..16).map(|bits| (0..4).map(|index| bits >> index & 1 == 1).collect());
    for forwards in (0..=6).map(statement_orders).chain(every_order) {
        let rule = |army: Army| {
            if forwards[army.number() as usize - 1] { Direction::Forwards } else { Direction::Backwards }
        };
        check(Orders::from_fn(&rule), &forwards);
    }
}

fn countries(numbers: &[u8]) -> Vec<Country> {
    numbers.iter().map(|&number| Country::ALL[usize::from(number)]).collect()
}

#[test]
fn every_march_from_every_position_is_the_rules_and_can_be_taken_back() {
    for_many_orders(|orders, forwards| {
        for (numbers, distance) in distances(forwards) {
            let before = countries(&numbers);
            assert_eq!((u64::from(orders.moves_left(&before)), is_won(&before)), (distance, distance == 0));
            for country in Country::ALL {
                let (mut position, mut history) = (before.clone(), History::new());
                let made = orders.march_from(&mut position, country);
                let Some(top) = (0..before.len()).filter(|&index| before[index] == country).max() else {
                    assert_eq!((made, country.top_army(&before)), (Err(IllegalMove::EmptyCountry), None));
                    continue;
                };
                let army = country.top_army(&before).unwrap();
                assert_eq!(army.number() as usize, top + 1);
                if let Some(after) = march(&numbers, top, forwards) {
                    assert_eq!((&position, made.ok()), (&countries(&after), orders.march_of(&before, army)));
                    history.record(made.unwrap());
                    assert_eq!(history.undo(&mut position), made.ok());
                } else {
                    assert!(matches!(made, Err(IllegalMove::Blocked(bigger)) if bigger > army));
                }
                assert_eq!((position, history), (before.clone(), History::new()));
            }
        }
    });
}

#[test]
fn a_scramble_has_the_par_asked_for_and_may_be_any_such_position() {
    for_many_orders(|orders, forwards| {
        let distances = distances(forwards);
        let farthest = u32::try_from(*distances.values().max().unwrap()).unwrap();
        let (mut dice, mut dealt) = (Dice::new(1), HashSet::new());
        for par in (0..=farthest + 2).chain([u32::MAX]).flat_map(|par| [par; 120]) {
            let mut position = vec![Country::C1; forwards.len()];
            assert_eq!(orders.scramble(&mut position, par, &mut dice), par.min(farthest));
            let numbers: Vec<u8> = position.iter().map(|country| country.number()).collect();
            assert_eq!(distances[&numbers], par.min(farthest).into());
            dealt.insert(numbers);
        }
        assert_eq!(dealt.len(), distances.len());
    });
}

#[test]
fn large_games_agree_with_the_whole_distance() {
    let mut dice = Dice::new(2);
    let distance = |orders: Orders<'_>, position: &[Country]| -> BigUint {
        let mut storage = vec![0; route_limbs(5000)];
        orders.distance(position, &mut storage).unwrap().to_string().parse().unwrap()
    };
    for orders in [Orders::STATEMENT, Orders::ALL_FORWARDS] {
        for armies in (15..45).chain([5000]) {
            let mut position: Vec<_> = (0..armies).map(|_| Country::ALL[dice.below(3) as usize]).collect();
            let expected = distance(orders, &position).min(u32::MAX.into());
            assert_eq!(BigUint::from(orders.moves_left(&position)), expected);
            for par in [0, 1, 1000, dice.below(u32::MAX), u32::MAX - 1, u32::MAX] {
                let dealt = orders.scramble(&mut position, par, &mut dice);
                assert_eq!(
                    (distance(orders, &position), orders.moves_left(&position)),
                    (dealt.into(), dealt)
                );
                assert!(armies < 32 || dealt == par.min(u32::MAX - 1));
            }
        }
    }
    // No orders cost more, so this is the bound that `moves_left` states.
    assert!(Orders::ALL_FORWARDS.scramble(&mut [Country::START; 21], u32::MAX, &mut dice) < u32::MAX - 1);
}

#[test]
fn a_history_counts_every_move_and_takes_back_the_last_32() {
    let (mut position, mut history) = ([Country::START; 7], History::new());
    let mut earlier = Vec::new();
    while let Some(hint) = Orders::STATEMENT.next_move(&position) {
        earlier.push(position);
        history.record(Orders::STATEMENT.march_from(&mut position, hint.from).unwrap());
    }
    let all = earlier.len();
    assert!(all > 256);
    while history.undo(&mut position).is_some() {
        assert_eq!((Some(position), history.moves() as usize), (earlier.pop(), earlier.len()));
    }
    assert_eq!(all - earlier.len(), 32);
}
