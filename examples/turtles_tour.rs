//! A tour of `ternion_core::turtles`: one game round by round, under two sellers' rules.

use ternion_core::turtles::{Colour, Game, Rules};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // Start from the statement's rules and change what the seller changes.
    let mut house_rules = Rules::default();
    house_rules.lucky = Colour::new(0);

    for (name, rules) in [("The statement's rules", Rules::default()), ("With a lucky 0", house_rules)] {
        println!("{name}:");
        let mut game = Game::new(rules, 10);
        // The game says how long to go on: the boxes can arrive live, and spare ones stay shut.
        let mut boxes =
            b"0123345678889314159265358979323846".iter().filter_map(|digit| Colour::new(digit - b'0'));
        while !game.is_over() {
            // Most boxes only fill a cell. The one that ends a round returns its report.
            if let Some(round) = game.open(boxes.next().ok_or("the boxes ran out")?)? {
                println!("  {round} ({} owed)", game.owed());
            }
        }
        println!("  {} turtles", game.opened());
    }
    Ok(())
}
