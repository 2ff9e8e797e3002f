//! Base-10^9 numbers against `num-bigint`.

use num_bigint::BigUint;
use proptest::prelude::*;
use ternion_core::decimal::{BASE, Decimal, DecimalBuf, ParseError};
use ternion_tests::seeded;

#[test]
fn parsing_says_what_is_wrong() {
    assert_eq!(Decimal::parse("", &mut [0; 2]), Err(ParseError::Empty));
    assert_eq!(Decimal::parse("5,000", &mut [0; 2]), Err(ParseError::NotADigit(1)));
    assert_eq!(Decimal::parse("000999999999", &mut [0; 1]).unwrap().limbs(), [BASE - 1]);
    assert!(
        matches!(Decimal::parse("1000000000", &mut [0; 1]), Err(ParseError::NoRoom(room)) if room.needed == 2)
    );
}

#[test]
fn padding_works_as_for_integers() {
    let mut storage = [0; 3];
    let number = Decimal::from_u64(42, &mut storage);
    assert_eq!(
        format!("{number:5}|{number:<5}|{number:*^5}|{number:05}|{number:1}"),
        "   42|42   |*42**|00042|42"
    );
}

#[test]
fn a_buffer_keeps_its_number_when_the_next_is_too_long() {
    let mut buffer = DecimalBuf::<2>::new();
    assert!(buffer.set(Decimal::from_u64(2_000_000_001, &mut [0; 3])).is_ok());
    assert_eq!(buffer.set(Decimal::from_u64(u64::MAX, &mut [0; 3])).unwrap_err().needed, 3);
    assert_eq!(buffer.get().to_u64(), Some(2_000_000_001));
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn numbers_behave_as_big_integers(a in "[0-9]{1,40}|[09]{1,30}", b in "[0-9]{1,40}|[09]{1,30}") {
        let (mut a_limbs, mut b_limbs) = ([u32::MAX; 5], [u32::MAX; 5]);
        let (ours, other) = (Decimal::parse(&a, &mut a_limbs).unwrap(), Decimal::parse(&b, &mut b_limbs).unwrap());
        let big: BigUint = a.parse().unwrap();
        prop_assert_eq!(ours.to_string(), big.to_string());
        prop_assert_eq!(ours.digit_count(), big.to_string().len() as u64);
        prop_assert_eq!(ours.cmp(&other), big.cmp(&b.parse().unwrap()));
        prop_assert_eq!(ours.to_u64(), u64::try_from(&big).ok());
        if let Some(small) = ours.to_u64() {
            prop_assert!(Decimal::from_u64(small, &mut [7; 3]) == ours);
        }
        let log = a.parse::<f64>().unwrap().log10();
        prop_assert!(ours.log10().total_cmp(&log).is_eq() || (ours.log10() - log).abs() < 1e-12);
    }
}
