//! Random boxes almost never fill a grid with nine colours or clear it, so these games are steered.

use ternion_core::Dice;
use ternion_core::turtles::{Cell, Colour, Seller, SellerGame};

use super::sale::test_input;
use crate::trial::{TestInput, pick};

#[derive(Clone, Copy)]
enum Aim {
    Anything,
    /// Three or more alike.
    FewColours,
    AllDifferent,
    Clearing,
}

pub fn edges() -> Vec<TestInput> {
    let games = [
        (1, "0"),
        (1, "77"),
        (2, "12"),
        (3, "121"),
        (3, "555"),
        (2, "44"),
        (4, "1212"),
        (4, "7777"),
        (8, "012345678"),
        (9, "112345678"),
        (9, "012345678"),
        (9, "111111111"),
        (10, "0123456789"),
    ];
    let digits = |text: &str| text.bytes().filter_map(|byte| Colour::new(byte - b'0')).collect::<Vec<_>>();
    games.map(|(bought, start)| finished(bought, &digits(start))).into()
}

pub fn sale(dice: &mut Dice) -> TestInput {
    let most_bought = pick(dice, &[3, 3, 10, 10, 30, 30, 300, 3000]);
    let (bought, steered) = (1 + dice.below(most_bought), pick(dice, &[20, 20, 100, 100, 400, 10_000]));
    let all = [Aim::Anything, Aim::FewColours, Aim::AllDifferent, Aim::Clearing];
    let (favourite, mut aim) = (pick(dice, &all), Aim::Anything);
    let mut boxes = boxes_opened(Seller::STATEMENT, bought, steered, |game| {
        if game.opened() == 0 || dice.below(12) == 0 {
            aim = if dice.below(3) == 0 { pick(dice, &all) } else { favourite };
        }
        let wanted = |&colour: &Colour| match aim {
            Aim::Anything => true,
            Aim::FewColours => colour.digit() < 2,
            Aim::AllDifferent => copies(game, colour) == 0,
            Aim::Clearing => copies(game, colour) % 2 == 1,
        };
        let choices: Vec<Colour> = Colour::all().filter(wanted).collect();
        if choices.is_empty() { dice.colour() } else { pick(dice, &choices) }
    });
    // Spare boxes, which a program must leave shut.
    boxes.extend((0..pick(dice, &[0, 1, 30])).map(|_| dice.colour()));
    finished(bought, &boxes)
}

/// A game that starts with `boxes`, and has as few more as it takes to end soon.
pub fn finished(bought: u32, boxes: &[Colour]) -> TestInput {
    let mut given = boxes.iter().copied();
    let mut opened = boxes_opened(Seller::STATEMENT, bought, usize::MAX, |game| {
        given.next().unwrap_or_else(|| {
            // New colours earn nothing, but a ninth would earn ten.
            let wanted = usize::from(Colour::all().filter(|&colour| copies(game, colour) == 1).count() == 8);
            Colour::all().find(|&colour| copies(game, colour) == wanted).unwrap_or_default()
        })
    });
    opened.extend(given);
    test_input(bought, &opened)
}

fn copies(game: &SellerGame, colour: Colour) -> usize {
    Cell::all().filter(|&cell| game.turtle(cell) == Some(colour.into())).count()
}

/// The boxes that a game opens, if `next` supplies them. It gives up after `most`.
pub fn boxes_opened(
    seller: Seller,
    bought: u32,
    most: usize,
    mut next: impl FnMut(&SellerGame) -> Colour,
) -> Vec<Colour> {
    let (mut game, mut boxes) = (SellerGame::new(seller, bought), Vec::new());
    while !game.is_over() && boxes.len() < most {
        let colour = next(&game);
        boxes.push(colour);
        let _ = game.open(colour.into());
    }
    boxes
}
