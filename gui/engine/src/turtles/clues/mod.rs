//! Experiments on a Turtles program.

mod amounts;
mod rounds;
mod traits;

use ternion_core::Dice;
use ternion_core::turtles::Colour;

use super::generate::{finished, sale};
use super::luogu::{LUOGU_BOUGHT, LUOGU_BOXES};
use super::sale::{Sale, judged_input};
use crate::message;
use crate::testing::clues::{Cases, Clue, Lab, Observation, Resemblance, Subject, Theory, Trait};
use crate::testing::{Judge, pick};
use crate::words::Message;
use traits::SaleTrait;

pub(super) struct Sales(pub Judge);

impl Sales {
    /// A game that starts so, and has the boxes to end.
    fn finished(&self, bought: u32, boxes: &[Colour]) -> Sale {
        Sale::of(&finished(self.0, bought, boxes).text)
    }
}

impl Cases for Sales {
    type Case = Sale;
    type TraitName = SaleTrait;

    const MOST_IN_A_RUN: usize = 1;
    const NOUN: &str = "game";

    fn cases_in(&self, input: &str) -> Vec<Sale> {
        vec![Sale::of(input)]
    }

    fn input(&self, sales: &[Sale]) -> String {
        judged_input(self.0, sales[0].bought, &sales[0].boxes).text
    }

    fn answer(&self, sale: &Sale) -> String {
        sale.turtles.unwrap_or(0).to_string()
    }

    fn load(&self, sale: &Sale) -> usize {
        sale.boxes.len()
    }

    /// Most have boxes to spare, since a wrong program may open more than it should.
    fn sample(&self, dice: &mut Dice) -> Sale {
        let (_, mut boxes) = sale(dice);
        boxes.truncate(pick(dice, &[4, 9, 12, 20, 50, 400]));
        let most = pick(dice, &[4, 10, 10, 20]);
        let mut game = self.finished(1 + dice.below(most), &boxes);
        // New colours, which soon end a game that goes on too long.
        let spare = Colour::digits()
            .chain(Colour::digits().take(2))
            .cycle()
            .take(pick(dice, &[0, 300, 300, 300, 300]));
        game.boxes.extend(spare.map(|colour| if dice.below(4) == 0 { dice.colour() } else { colour }));
        game
    }

    fn varied(&self, sale: &Sale, dice: &mut Dice) -> (Sale, Message) {
        let (mut bought, mut boxes) = (sale.bought, sale.boxes.clone());
        let opened = sale.turtles.unwrap_or(1) as usize;
        let (place, colour) = (dice.below(opened as u32) as usize, dice.colour());
        let (old, new) = (boxes[place], colour.number());
        let change = match dice.below(10) {
            0 if bought > if self.0 == Judge::Luogu { *LUOGU_BOUGHT.start() } else { 1 } => {
                bought -= 1;
                message!("change-bought", bought)
            }
            1 if bought < *LUOGU_BOUGHT.end() => {
                bought += 1;
                message!("change-bought", bought)
            }
            2 if boxes.len() + 100 <= *LUOGU_BOXES.end() => {
                boxes.extend((0..100).map(|_| dice.colour()));
                message!("change-spare-boxes")
            }
            5 if opened < boxes.len() && self.0 != Judge::Luogu => {
                let spare = (boxes.len() - opened) as u32;
                let most = pick(dice, &[1, 1 + spare / 50, spare]);
                boxes.truncate(boxes.len() - 1 - dice.below(most) as usize);
                message!("change-row-cut", boxes = boxes.len())
            }
            6 | 7 => {
                boxes.iter_mut().filter(|held| **held == old).for_each(|held| *held = colour);
                message!("change-every-card", old = old.number(), new)
            }
            3 | 4 => {
                let swapped = |held: Colour| {
                    if held == old {
                        colour
                    } else if held == colour {
                        old
                    } else {
                        held
                    }
                };
                boxes = boxes.into_iter().map(swapped).collect();
                message!("change-colours-swapped", old = old.number(), new)
            }
            _ => {
                boxes[place] = colour;
                message!("change-box", place = place + 1, old = old.number(), new)
            }
        };
        let varied = self.finished(bought, &boxes);
        let is_valid = varied.turtles.is_some() && varied.boxes.len() <= *LUOGU_BOXES.end();
        (if is_valid { varied } else { sale.clone() }, change)
    }

    fn traits(&self, sale: &Sale) -> Vec<Trait<SaleTrait>> {
        traits::of(sale)
    }

    fn describe(&self, name: SaleTrait, least: usize) -> Message {
        name.words(least)
    }
}

impl Subject for Sales {
    fn theories(&self, seen: &[Observation<Sale>]) -> Vec<Theory<Sale>> {
        amounts::theories(seen)
    }

    fn resemblances(&self, wrong: &[&Observation<Sale>]) -> Vec<Resemblance> {
        let excess = |right: &str, got: &str| Some(got.parse::<i64>().ok()? - right.parse::<i64>().ok()?);
        let Some(first) = wrong[0].got.as_ref().and_then(|got| excess(&wrong[0].expected, got)) else {
            return Vec::new();
        };
        let way = if first > 0 { "more" } else { "fewer" };
        let statement = message!("clue-off-by", way, turtles = first.unsigned_abs());
        vec![Resemblance::new(statement, move |right, got| excess(right, got) == Some(first))]
    }

    fn localise(&self, lab: &mut Lab<'_, Self>) -> Option<Clue> {
        rounds::first_wrong(lab)
    }
}
