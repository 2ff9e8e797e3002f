//! Random boxes almost never fill a grid with nine colours or clear it, so these games are steered.

use ternion_core::Dice;
use ternion_core::turtles::{Cell, Colour, Seller, SellerGame};

use super::luogu::{LUOGU_BOUGHT, LUOGU_BOXES};
use super::sale::judged_input;
use crate::testing::{Inputs, Judge, TestInput, pick};

/// Shorter games would come up twice.
const FEWEST_BOXES: usize = 12;

#[derive(Clone, Copy)]
enum Aim {
    Anything,
    /// Three or more alike.
    FewColours,
    AllDifferent,
    Clearing,
}

pub fn edges(judge: Judge) -> Vec<TestInput> {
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
        (8, "77777333"),
        (8, "11112222"),
        (8, "12345666"),
    ];
    // A program that earns too much gives a wrong answer on these. On the others it runs out of boxes.
    let mut dice = Dice::new(0);
    let with_spares = [(3, "12134"), (3, "555"), (2, "44"), (9, "012345678"), (10, "00112233445566")].map(
        |(bought, start)| {
            finished(
                judge,
                bought,
                &colours(start).into_iter().chain((0..150).map(|_| dice.colour())).collect::<Vec<_>>(),
            )
        },
    );
    let mut inputs = Vec::new();
    for input in
        games.map(|(bought, start)| finished(judge, bought, &colours(start))).into_iter().chain(with_spares)
    {
        // Luogu's least purchase makes some of them the same.
        if !inputs.contains(&input) {
            inputs.push(input);
        }
    }
    inputs
}

pub fn colours(digits: &str) -> Vec<Colour> {
    digits.bytes().filter_map(|byte| Colour::new(byte - b'0')).collect()
}

/// The statement sets no limit, so these reach Luogu's.
pub fn large(judge: Judge) -> Inputs<'static> {
    let most_bought = *LUOGU_BOUGHT.end();
    let most = *LUOGU_BOXES.end();
    let many = if judge == Judge::Luogu { most_bought - 1 } else { 225_000 };
    // After the game on the brink: a purchase, the boxes that then come nine different at a time, and all the boxes.
    let games = [
        None,
        Some((5000, 900, 20_000)),
        Some((10, 390_000, most)),
        Some((most_bought, 210_000, most)),
        Some((many, 0, most)),
    ];
    let mut dice = Dice::new(0);
    Box::new(games.into_iter().map(move |game| {
        let Some((bought, chained, all)) = game else { return finished(judge, 10, &on_the_brink(&mut dice)) };
        let mut palette = Colour::digits().collect::<Vec<_>>();
        let mut boxes = Vec::new();
        while boxes.len() < chained {
            dice.shuffle(&mut palette);
            boxes.extend(&palette[..9]);
        }
        // Few colours give grids with many alike, which ten seldom do.
        while boxes.len() < all {
            let (colours, stretch) = if dice.below(400) == 0 { (2 + dice.below(3), 18) } else { (10, 9) };
            boxes.extend((0..stretch).map(|_| palette[dice.below(colours) as usize]));
        }
        finished(judge, bought, &boxes[..all])
    }))
}

/// For a purchase of 10. A grid is short, and can be cleared, only while few boxes are owed, so most games have few
/// such rounds. This one is kept there for thousands.
fn on_the_brink(dice: &mut Dice) -> Vec<Colour> {
    let mut habit = 0;
    boxes_opened(Seller::STATEMENT, 10, 30_000, |game| {
        let held: Vec<Colour> =
            Colour::digits().flat_map(|colour| vec![colour; copies(game, colour)]).collect();
        let has_pair = held.windows(2).any(|two| two[0] == two[1]);
        let is_at_risk = game.owed() == 1 && !has_pair;
        habit = if dice.below(16) == 0 { dice.below(7) } else { habit };
        let odd: Vec<Colour> = held.iter().copied().filter(|&colour| copies(game, colour) % 2 == 1).collect();
        match habit {
            _ if held.is_empty() || game.owed() > 20 => dice.colour(),
            _ if is_at_risk => pick(dice, &held),
            0 | 1 if !odd.is_empty() => pick(dice, &odd),
            2 if dice.below(4) > 0 => pick(dice, &held),
            3 | 4 => Colour::new(dice.below(2 + habit % 2) as u8).unwrap_or_default(),
            5 => Colour::digits().find(|colour| !held.contains(colour)).unwrap_or_default(),
            _ => dice.colour(),
        }
    })
}

/// A purchase, and the boxes that its game starts with.
pub fn sale(dice: &mut Dice) -> (u32, Vec<Colour>) {
    let most_bought = pick(dice, &[3, 3, 10, 10, 30, 30, 300, 3000]);
    let bought = 1 + dice.below(most_bought);
    let steered = pick(dice, &[20, 20, 100, 100, 400, 10_000]);
    let all = [Aim::Anything, Aim::FewColours, Aim::AllDifferent, Aim::Clearing];
    let favourite = pick(dice, &all);
    let mut aim = Aim::Anything;
    let mut boxes = boxes_opened(Seller::STATEMENT, bought, steered, |game| {
        if game.opened() == 0 || dice.below(12) == 0 {
            aim = if dice.below(3) == 0 { pick(dice, &all) } else { favourite };
        }
        let wanted = |&colour: &Colour| match aim {
            Aim::Anything => true,
            Aim::FewColours => colour.number() < 2,
            Aim::AllDifferent => copies(game, colour) == 0,
            Aim::Clearing => copies(game, colour) % 2 == 1,
        };
        let choices: Vec<Colour> = Colour::digits().filter(wanted).collect();
        if choices.is_empty() { dice.colour() } else { pick(dice, &choices) }
    });
    // Spare boxes, which a program must leave shut.
    let spare = pick(dice, &[0, 1, 30]).max(FEWEST_BOXES.saturating_sub(boxes.len()));
    boxes.extend((0..spare).map(|_| dice.colour()));
    (bought, boxes)
}

/// A game that starts with `boxes`, and has as few more as it takes to end soon.
pub fn finished(judge: Judge, bought: u32, boxes: &[Colour]) -> TestInput {
    let bought = if judge == Judge::Luogu { bought.max(*LUOGU_BOUGHT.start()) } else { bought };
    let mut given = boxes.iter().copied();
    let mut opened = boxes_opened(Seller::STATEMENT, bought, usize::MAX, |game| {
        given.next().unwrap_or_else(|| {
            // New colours earn nothing, but a ninth would earn ten.
            let wanted =
                usize::from(Colour::digits().filter(|&colour| copies(game, colour) == 1).count() == 8);
            Colour::digits().find(|&colour| copies(game, colour) == wanted).unwrap_or_default()
        })
    });
    opened.extend(given);
    judged_input(judge, bought, &opened)
}

fn copies(game: &SellerGame, colour: Colour) -> usize {
    Cell::all().filter(|&cell| game.grid().get(cell) == Some(colour)).count()
}

/// The boxes that a game opens, if `next` supplies them. It gives up after `most`.
pub fn boxes_opened(
    seller: Seller,
    bought: u32,
    most: usize,
    mut next: impl FnMut(&SellerGame) -> Colour,
) -> Vec<Colour> {
    let mut game = SellerGame::new(seller, bought);
    let mut boxes = Vec::new();
    while !game.is_over() && boxes.len() < most {
        let colour = next(&game);
        boxes.push(colour);
        let _ = game.open(colour);
    }
    boxes
}
