//! Cards, colours and armies, from plain numbers and back to text.

use ternion_core::maximus::Army;
use ternion_core::triples::Card;
use ternion_core::turtles::Colour;

#[test]
fn only_numbers_in_range_convert() {
    assert!((0..=255).filter_map(|value| Card::try_from(value).ok()).map(Card::value).eq(1..=13));
    assert!((0..=255).filter_map(|digit| Colour::try_from(digit).ok()).map(Colour::digit).eq(0..=9));
    let army = |number| Army::try_from(number).ok().map(Army::number);
    assert_eq!([0, 1, u32::MAX].map(army), [None, Some(1), Some(u32::MAX)]);
}

#[test]
fn a_refusal_gives_the_range() {
    assert_eq!(Card::try_from(14).unwrap_err().to_string(), "expected a number from 1 to 13");
    assert_eq!(Colour::try_from(10).unwrap_err().to_string(), "expected a number from 0 to 9");
    assert_eq!(Army::try_from(0).unwrap_err().to_string(), "expected a number from 1 to 4294967295");
}

#[test]
fn they_print_as_numbers_do() {
    let (card, colour, army) = (Card::KING, Colour::new(7).unwrap(), Army::new(5000).unwrap());
    assert_eq!(format!("{card} {colour} {army}"), "13 7 5000");
    assert_eq!(format!("{card:3}|{colour:<3}|{army:06}"), " 13|7  |005000");
}
