//! The first round after which a program is wrong. It prints only a total, so the game is cut short after each round.

use ternion_core::turtles::{Colour, Game, Rules};

use super::super::explain::{earning, sketch};
use super::super::sale::Sale;
use super::Sales;
use crate::message;
use crate::testing::clues::{Clue, Lab};
use crate::words::ListOf;

const MOST_ROUNDS: usize = 20;
/// The same two games are played again with the colours renamed.
const RENAMINGS: usize = 4;

pub(super) fn first_wrong(lab: &mut Lab<'_, Sales>) -> Option<Clue> {
    let sale = lab.shown.first()?.clone();
    let mut game = Game::new(Rules::STATEMENT, sale.bought);
    let ends = sale
        .boxes
        .iter()
        .enumerate()
        .filter_map(|(place, &colour)| Some((place + 1, game.open(colour).ok()??)));
    let rounds: Vec<_> = ends.take(MOST_ROUNDS).collect();
    // What follows a cut is new colours, which earn as little as can be.
    let subject = lab.subject;
    let cut = |boxes: &[Colour], played: usize| {
        subject.finished(sale.bought, &boxes[..played.checked_sub(1).map_or(0, |last| rounds[last].0)])
    };
    let mut are_wrong = |sales: &[Sale]| {
        lab.observe(sales).into_iter().map(|seen| Some(seen?.is_wrong())).collect::<Option<Vec<_>>>()
    };

    let cuts: Vec<Sale> = (0..=rounds.len()).map(|played| cut(&sale.boxes, played)).collect();
    let played = are_wrong(&cuts)?.iter().position(|&is_wrong| is_wrong).filter(|&played| played > 0)?;
    for shift in 1..=RENAMINGS {
        let renamed = |colour: &Colour| Colour::new((colour.number() + shift as u8) % 10);
        let boxes: Vec<Colour> = sale.boxes.iter().filter_map(renamed).collect();
        (are_wrong(&[cut(&boxes, played - 1), cut(&boxes, played)])? == [false, true]).then_some(())?;
    }
    let round = &rounds[played - 1].1;
    let events = round
        .matches()
        .iter()
        .map(earning)
        .chain(round.is_last().then(|| message!("turtles-game-ends")))
        .collect::<Vec<_>>();
    Some(Clue {
        statement: message!(
            "clue-round",
            round = played,
            grid = sketch(round),
            events = ListOf::Clauses.join(events)
        ),
        evidence: message!("clue-held-on-inputs", inputs = 2 * RENAMINGS),
    })
}
