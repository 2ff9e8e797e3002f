//! Experiments on a Triples program.

mod symmetry;
mod theories;
mod tournament;
mod traits;

use ternion_core::Dice;
use ternion_core::triples::{Card, Game};

use super::arrangement::dealt;
use super::generate::{CASES_A_RUN, FEWEST_CARDS, MOST_CARDS, contest};
use super::stocks::{draw, stocks_in, test_input};
use crate::message;
use crate::testing::clues::{Cases, Clue, Lab, Observation, Resemblance, Subject, Theory, Trait, quoted};
use crate::testing::{TestInput, pick};
use crate::words::Message;
use traits::StockTrait;

pub(super) struct Games;

impl Cases for Games {
    type Case = Vec<Card>;
    type TraitName = StockTrait;

    const MOST_IN_A_RUN: usize = CASES_A_RUN;
    const NOUN: &str = "game";

    fn cases_in(&self, input: &str) -> Vec<Vec<Card>> {
        stocks_in(input)
    }

    fn input(&self, stocks: &[Vec<Card>]) -> String {
        test_input(stocks).text
    }

    fn answer(&self, stock: &Vec<Card>) -> String {
        let mut game = Game::new();
        draw(&mut game, stock);
        game.outcome().code().to_string()
    }

    fn load(&self, stock: &Vec<Card>) -> usize {
        stock.len()
    }

    fn sample(&self, dice: &mut Dice) -> Vec<Card> {
        // Few values make many alike.
        let values: Vec<Card> = (0..pick(dice, &[2, 3, 5, 40, 40])).map(|_| dice.card()).collect();
        let most = pick(dice, &[1, 3, 3, 7, 12]);
        let size = 3 + dice.below(most) as usize;
        let is_close = dice.below(3) > 0;
        let cards = (0..if is_close { size } else { 2 * size + dice.below(2) as usize })
            .map(|_| pick(dice, &values))
            .collect();
        if is_close { contest(dice, cards) } else { cards }
    }

    fn varied(&self, stock: &Vec<Card>, dice: &mut Dice) -> (Vec<Card>, Message) {
        let mut varied = stock.clone();
        let (place, card) = (dice.below(stock.len() as u32) as usize, dice.card());
        let change = match dice.below(8) {
            0 if stock.len() > FEWEST_CARDS => {
                varied.pop();
                message!("change-last-card-gone")
            }
            1 if stock.len() < MOST_CARDS => {
                varied.push(card);
                message!("change-card-added", value = card.value())
            }
            2 if stock.len().is_multiple_of(2) => {
                let [first, second] = dealt(stock);
                varied = second.into_iter().zip(first).flat_map(<[Card; 2]>::from).collect();
                message!("change-hands-swapped")
            }
            3 | 4 => {
                varied.iter_mut().filter(|held| **held == stock[place]).for_each(|held| *held = card);
                message!("change-every-card", old = stock[place].value(), new = card.value())
            }
            _ => {
                varied[place] = card;
                message!("change-card", place = place + 1, old = stock[place].value(), new = card.value())
            }
        };
        (varied, change)
    }

    fn traits(&self, stock: &Vec<Card>) -> Vec<Trait<StockTrait>> {
        traits::of(stock)
    }

    fn describe(&self, name: StockTrait, least: usize) -> Message {
        name.words(least)
    }
}

impl Subject for Games {
    fn theories(&self, seen: &[Observation<Vec<Card>>]) -> Vec<Theory<Vec<Card>>> {
        theories::all(seen)
    }

    fn resemblances(&self, wrong: &[&Observation<Vec<Card>>]) -> Vec<Resemblance> {
        let answer = wrong[0].got.clone().unwrap_or_default();
        let statement = message!("clue-wrong-are-all", answer = quoted(&answer));
        vec![Resemblance::new(statement, move |_, got| got == answer)]
    }

    fn measure(&self, lab: &mut Lab<'_, Self>) -> Option<Clue> {
        tournament::misread_hand(lab).or_else(|| symmetry::broken(lab))
    }
}

/// One input whose output alone supports most clues: two tournaments, and small games of every kind.
pub(super) fn showcase() -> TestInput {
    let mut stocks = tournament::standard_games();
    let mut dice = Dice::new(0);
    stocks.resize_with(CASES_A_RUN, || Games.sample(&mut dice));
    test_input(&stocks)
}
