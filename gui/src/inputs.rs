//! Writing the judge formats, and random inputs to look at.

use std::fmt::Write;

use ternion_core::Dice;
use ternion_core::text::Puzzle;
use ternion_core::triples::Card;
use ternion_core::turtles::{Colour, Game, Rules};

/// One case of Triples, with no line break at its end.
pub fn stock_text(cards: &[Card]) -> String {
    let mut text = cards.len().to_string();
    for (index, card) in cards.iter().enumerate() {
        let _ = write!(text, "{}{}", if index == 0 { '\n' } else { ' ' }, card.value());
    }
    text
}

/// Cases, each on its own lines, and the closing 0.
pub fn closed(cases: impl Iterator<Item = String>) -> String {
    cases.map(|case| case + "\n").chain(["0\n".to_owned()]).collect()
}

pub fn sale_text(bought: u32, boxes: &[Colour]) -> String {
    let digits = boxes.iter().map(|colour| char::from(b'0' + colour.digit()));
    format!("{bought}\n").chars().chain(digits).chain(['\n']).collect()
}

/// The boxes that a game opens, if `next` supplies them. It gives up after `most`.
pub fn boxes_opened(
    rules: Rules,
    bought: u32,
    most: usize,
    mut next: impl FnMut(&Game) -> Colour,
) -> Vec<Colour> {
    let (mut game, mut boxes) = (Game::new(rules, bought), Vec::new());
    while !game.is_over() && boxes.len() < most {
        let colour = next(&game);
        boxes.push(colour);
        let _ = game.open(colour);
    }
    boxes
}

/// An input small enough to follow. It depends only on the arguments.
pub fn random(puzzle: Puzzle, rules: Rules, seed: u64) -> String {
    let mut dice = Dice::new(seed);
    match puzzle {
        Puzzle::Triples => closed((0..5).map(|_| {
            let size = 12 + dice.below(29);
            stock_text(&(0..size).map(|_| dice.card()).collect::<Vec<_>>())
        })),
        Puzzle::Maximus => {
            closed([8, 30, 300, 5000].into_iter().map(|most| (1 + dice.below(most)).to_string()))
        }
        Puzzle::Turtles => {
            let bought = 5 + dice.below(20);
            let mut boxes = boxes_opened(rules, bought, 10_000, |_| dice.colour());
            boxes.extend((0..20).map(|_| dice.colour()));
            sale_text(bought, &boxes)
        }
    }
}
