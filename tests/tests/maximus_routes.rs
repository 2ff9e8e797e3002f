//! Maximus moves, positions and distances against breadth-first search.

use num_bigint::BigUint;
use proptest::prelude::*;
use ternion_core::decimal::Decimal;
use ternion_core::maximus::{
    Army, Country, Direction, IllegalMove, Orders, RouteError, count_limbs, route_limbs,
};
use ternion_tests::oracle::maximus::{count, distances, march, statement_orders};
use ternion_tests::seeded;

fn rule(forwards: &[bool]) -> impl Fn(Army) -> Direction + Sync {
    |army| if forwards[army.number() as usize - 1] { Direction::Forwards } else { Direction::Backwards }
}

fn several_orders(armies: usize) -> [Vec<bool>; 5] {
    let pattern = |bits: u32| (0..armies).map(|index| bits >> index & 1 == 1).collect();
    [statement_orders(armies), pattern(!0), pattern(0), pattern(0b1010_1010), pattern(0b0011_1001)]
}

fn numbers(position: &[Country]) -> Vec<u8> {
    position.iter().map(|country| country.number()).collect()
}

fn position_after(
    orders: Orders<'_>,
    armies: u32,
    moves: &impl ToString,
) -> Result<Vec<Country>, RouteError> {
    let (mut limbs, mut position) = ([0; 300], vec![Country::C1; armies as usize]);
    let moves = Decimal::parse(moves.to_string(), &mut limbs).unwrap();
    orders.position_after(moves, &mut position, &mut vec![u32::MAX; route_limbs(armies)]).map(|()| position)
}

fn distance(orders: Orders<'_>, position: &[Country]) -> String {
    let mut storage = vec![u32::MAX; route_limbs(position.len().try_into().unwrap())];
    orders.distance(position, &mut storage).unwrap().to_string()
}

fn check_route(orders: Orders<'_>, forwards: &[bool]) {
    let armies = u32::try_from(forwards.len()).unwrap();
    let mut literal = vec![0; forwards.len()];
    let shortest = distances(forwards)[&literal];
    assert_eq!(orders.count(armies, &mut [0; count_limbs(11)]).unwrap().to_u64(), Some(shortest));
    let mut made = 0;
    for step in orders.moves(&mut vec![Country::START; forwards.len()]) {
        assert_eq!(
            numbers(&position_after(orders, armies, &made).unwrap()),
            literal,
            "move {made} of {forwards:?}"
        );
        let index = step.army.number() as usize - 1;
        assert_eq!(literal[index], step.from.number());
        literal = march(&literal, index, forwards).expect("the move is legal");
        assert_eq!(literal[index], step.to.number());
        made += 1;
    }
    assert_eq!((made, &literal), (shortest, &vec![2; forwards.len()]));
    assert_eq!(numbers(&position_after(orders, armies, &made).unwrap()), literal);
    assert_eq!(position_after(orders, armies, &(made + 1)), Err(RouteError::PastTheEnd));
}

#[test]
fn the_route_is_legal_and_shortest() {
    for armies in 0..=10 {
        check_route(Orders::STATEMENT, &statement_orders(armies));
    }
    for forwards in (1..=7).flat_map(several_orders) {
        check_route(Orders::from_fn(&rule(&forwards)), &forwards);
    }
}

#[test]
fn distances_and_hints_match_search_from_every_position() {
    for forwards in (1..=8).flat_map(several_orders) {
        let (rule, searched) = (rule(&forwards), distances(&forwards));
        let orders = Orders::from_fn(&rule);
        assert_eq!(searched.len(), 3_usize.pow(forwards.len().try_into().unwrap()));
        for (literal, &left) in &searched {
            let position: Vec<Country> =
                literal.iter().map(|&number| Country::ALL[usize::from(number)]).collect();
            assert_eq!(distance(orders, &position), left.to_string(), "{literal:?} under {forwards:?}");
            let hinted = orders.next_move(&position).map(|hint| {
                searched
                    [&march(literal, hint.army.number() as usize - 1, &forwards).expect("the hint is legal")]
            });
            assert_eq!(hinted, left.checked_sub(1));
        }
    }
}

#[test]
fn a_march_is_allowed_exactly_when_the_statement_allows_it() {
    let forwards = statement_orders(5);
    for literal in distances(&forwards).keys() {
        for (number, to) in (1..=5).flat_map(|number| Country::ALL.map(|to| (number, to))) {
            let index = number as usize - 1;
            let expected = march(literal, index, &forwards).filter(|next| next[index] == to.number());
            let mut position: Vec<Country> =
                literal.iter().map(|&number| Country::ALL[usize::from(number)]).collect();
            let result = Orders::STATEMENT.march(&mut position, Army::new(number).unwrap(), to);
            assert_eq!(result.is_ok(), expected.is_some());
            assert_eq!(&numbers(&position), expected.as_ref().unwrap_or(literal));
        }
    }
}

#[test]
fn an_illegal_march_names_its_rule() {
    use Country::{C0, C1, C2};
    let army = |number| Army::new(number).unwrap();
    let attempt = |number, to| Orders::STATEMENT.march(&mut [C0, C0, C1, C1], army(number), to).unwrap_err();
    assert_eq!(attempt(1, C1), IllegalMove::NotTheBiggest(army(2)));
    assert_eq!(attempt(2, C1), IllegalMove::Blocked(army(4)));
    assert_eq!(attempt(4, C2), IllegalMove::WrongWay(C0));
    assert_eq!(attempt(5, C2), IllegalMove::NoSuchArmy);
}

#[test]
fn short_storage_is_refused() {
    let (mut position, mut storage) = ([Country::START; 50], [0; route_limbs(50) - 1]);
    assert_eq!(Orders::STATEMENT.distance(&position, &mut storage).unwrap_err().needed, route_limbs(50));
    let refused = Orders::STATEMENT.position_after(Decimal::ZERO, &mut position, &mut storage);
    assert!(matches!(refused, Err(RouteError::NoRoom(_))));
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn far_positions_are_one_move_apart(armies in prop_oneof![20..400_u32, Just(5000)], share in 0..1_000_003_u32) {
        let total = count(&statement_orders(armies as usize));
        let made: BigUint = &total * share / 1_000_003_u32;
        let mut position = position_after(Orders::STATEMENT, armies, &made).unwrap();
        prop_assert_eq!(distance(Orders::STATEMENT, &position), (total - &made).to_string());
        prop_assert!(Orders::STATEMENT.moves(&mut position).next().is_some());
        prop_assert_eq!(position, position_after(Orders::STATEMENT, armies, &(made + 1_u32)).unwrap());
    }
}
