//! What should make no difference to a game: which player holds a hand, and the order in which it is drawn.

use ternion_core::Dice;
use ternion_core::triples::Card;

use super::super::arrangement::dealt;
use super::Games;
use super::tournament::game;
use crate::message;
use crate::testing::clues::{Cases, Clue, Lab, WRONG_ANSWERS};

const HANDS: usize = 400;

pub(super) fn broken(lab: &mut Lab<'_, Games>) -> Option<Clue> {
    let mut dice = Dice::new(1);
    let hands: Vec<[Vec<Card>; 2]> = (0..HANDS).map(|_| dealt(&Games.sample(&mut dice))).collect();
    let mut answers = |games: Vec<Vec<Card>>| -> Vec<Option<String>> {
        lab.observe(&games).into_iter().map(|seen| seen?.got).collect()
    };

    let as_drawn = answers(hands.iter().map(|[first, second]| game(first, second)).collect());
    let reversed = |hand: &[Card], size: usize| hand[..size].iter().rev().copied().collect::<Vec<_>>();
    let reordered = answers(
        hands
            .iter()
            .map(|[first, second]| game(&reversed(first, second.len()), &reversed(second, second.len())))
            .collect(),
    );
    let changed = as_drawn
        .iter()
        .zip(&reordered)
        .filter(|(one, other)| one.is_some() && other.is_some() && one != other)
        .count();
    if changed >= WRONG_ANSWERS {
        return Some(Clue {
            statement: message!("clue-order-matters"),
            evidence: message!("clue-shown-by", games = changed),
        });
    }
    let mirrored = answers(hands.iter().map(|[hand, _]| game(hand, hand)).collect());
    let not_tied = mirrored.iter().flatten().filter(|&answer| answer != "0").count();
    (not_tied >= WRONG_ANSWERS).then(|| Clue {
        statement: message!("clue-seats-differ"),
        evidence: message!("clue-shown-by", games = not_tied),
    })
}
