//! Triples.

use ternion_core::triples::{Card, Game, Player};

use crate::TernionStatus::{self, BadArgument, NoMore};
use crate::boundary::{Opaque, output, status};

/// A game of Triples.
#[repr(C)]
pub struct TernionTriples {
    pub opaque: [u64; 16],
}

impl Opaque for TernionTriples {
    type Value = Game;
    const TAG: u32 = 0x7472_6970;
}

/// The triples that one hand drops.
#[repr(C)]
#[derive(Debug, Default, PartialEq)]
pub struct TernionDrops {
    /// The perfect triples of each value, aces first.
    pub perfect: [u32; 13],
    /// The cards left over of each value, aces first.
    pub leftovers: [u8; 13],
    /// How many of `common` are in use.
    pub common_count: u8,
    /// The common triples, each lowest card first.
    pub common: [[u8; 3]; 8],
}

/// Starts a game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ternion_triples_init(game: *mut TernionTriples) -> TernionStatus {
    status(|| unsafe { Opaque::init(game, Game::new()) })
}

/// Deals the next card, 1 to 13, to the player whose turn it is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ternion_triples_draw(game: *mut TernionTriples, card: u32) -> TernionStatus {
    status(|| {
        let game = unsafe { Opaque::value_mut(game) }?;
        game.draw(u8::try_from(card).ok().and_then(Card::new).ok_or(BadArgument)?).map_err(|_| NoMore)
    })
}

/// The result if the stock ends here: 1 or 2, or 0 for a tie.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ternion_triples_winner(
    game: *const TernionTriples,
    winner: *mut u8,
) -> TernionStatus {
    status(|| {
        let (game, winner) = unsafe { (Opaque::value(game)?, output(winner)?) };
        winner.write(game.outcome().code());
        Ok(())
    })
}

/// The best triples for player 1 or 2.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ternion_triples_drops(
    game: *const TernionTriples,
    player: u32,
    drops: *mut TernionDrops,
) -> TernionStatus {
    status(|| {
        let (game, result) = unsafe { (Opaque::value(game)?, output(drops)?) };
        let player =
            Player::BOTH.into_iter().find(|side| u32::from(side.number()) == player).ok_or(BadArgument)?;
        let drops = game.hand(player).drops();
        let result = result.write(TernionDrops::default());
        for ((card, perfect), leftovers) in Card::all().zip(&mut result.perfect).zip(&mut result.leftovers) {
            *perfect =
                drops.perfect().find(|(triple, _)| triple.cards()[0] == card).map_or(0, |(_, times)| times);
            *leftovers = drops.leftovers().map(|left| u8::from(left == card)).sum();
        }
        for (slot, triple) in result.common.iter_mut().zip(drops.common()) {
            *slot = triple.cards().map(Card::value);
            result.common_count += 1;
        }
        Ok(())
    })
}
