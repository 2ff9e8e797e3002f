//! A tour of `ternion_core::triples`: deal a stock, name the winner and show why.

use ternion_core::text::Verdict;
use ternion_core::triples::{Card, Game, Player};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // A game keeps only counts, so it is the same size for 12 cards as for a billion.
    let mut game = Game::new();
    for value in [1, 2, 2, 2, 3, 3, 3, 4, 4, 9, 5, 13] {
        game.draw(Card::new(value).ok_or("cards run from 1 to 13")?)?;
    }

    // Player 1 holds 1 2 3 3 4 5. Dropping 2 3 4 would strand the rest; the search finds two.
    for player in Player::BOTH {
        let hand = game.hand(player);
        println!("Player {}: {:?}", player.number(), hand.score());
        println!("  {}", hand.drops());
    }

    println!("The judge's answer is {}. {}", game.outcome().code(), Verdict(&game));
    Ok(())
}
