//! A tour of `ternion_core::maximus`: counts, the route, and a jump into the middle of it.

use ternion_core::decimal::Decimal;
use ternion_core::maximus::{Country, Orders, count_limbs, route_limbs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let orders = Orders::default();

    // The caller owns the memory, and a `const fn` says how much: under 2 KB for 5,000 armies.
    let mut storage = [0; count_limbs(5000)];
    println!("5000 armies take a number of {} digits.", orders.count(5000, &mut storage)?.digit_count());

    // A sweep builds each count on the last. Other orders give other puzzles.
    let mut sweep = Orders::ALL_FORWARDS.sweep(&mut storage);
    for armies in 1..=5 {
        println!("Cyclic Hanoi with {armies}: {}", sweep.advance()?);
    }

    // A position is each army's country, army 1 first. The route is an iterator over one.
    for step in orders.moves(&mut [Country::START; 2]) {
        println!("{step}");
    }

    // No machine could make this many moves, and none is needed to see where they lead.
    let mut limbs = [0; 4];
    let made = Decimal::parse("1000000000000000000000000000000", &mut limbs)?;
    let mut position = [Country::START; 100];
    let mut storage = [0; route_limbs(100)];
    orders.position_after(made, &mut position, &mut storage)?;
    println!("After move {made} of 100 armies, the top five are in {:?}.", &position[95..]);
    println!("{} moves are left.", orders.distance(&position, &mut storage)?);
    Ok(())
}
