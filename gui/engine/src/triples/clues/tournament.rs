//! Reading off the score that a program gives a hand, though it prints only winners.
//!
//! Hands of known scores all play each other. Those that the program scores alike end level, and each such level is
//! labelled with the true score that is most at home in it. A hand in another score's level is misread, and the
//! return games test that.

use std::collections::BTreeMap;

use ternion_core::Dice;
use ternion_core::triples::Card;

use super::super::arrangement::{dealt, hand_of};
use super::Games;
use super::theories::winner;
use crate::message;
use crate::testing::clues::{Cases, Clue, Lab};
use crate::testing::pick;
use crate::words::Message;

/// Perfect triples, and then common ones.
type Score = [u32; 2];
type Hand = Vec<Card>;

/// The size of hand, and the hands of each score, of the tournaments that need no failing game.
const STANDARD: [(usize, usize); 2] = [(3, 7), (6, 5)];
const HANDS_A_SCORE: usize = 10;
const MOST_SCORES: usize = 5;
const LARGEST_HAND: usize = 26;
/// A level is a score's if it holds this much more of that score's hands than of any other's.
const MARGIN: f32 = 0.3;

pub(super) fn misread_hand(lab: &mut Lab<'_, Games>) -> Option<Clue> {
    let failing = lab.failing.iter().flat_map(|stock| dealt(stock)).filter(|hand| hand.len() <= LARGEST_HAND);
    let sorted = |mut hand: Hand| {
        hand.sort_unstable();
        hand
    };
    let own = failing.flat_map(|hand| [sorted(hand.clone()), hand]).map(|hand| {
        let mut field = field(hand.len(), HANDS_A_SCORE, score(&hand));
        field.insert(0, hand);
        (field, 1)
    });
    let own: Vec<_> = own.collect();
    let standard = standard_fields().map(|field| (field, usize::MAX));
    own.into_iter().chain(standard).find_map(|(field, suspects)| play(lab, &field, suspects))
}

fn standard_fields() -> impl Iterator<Item = Vec<Hand>> {
    STANDARD.into_iter().map(|(size, each)| field(size, each, [0, 1]))
}

pub(super) fn standard_games() -> Vec<Hand> {
    let all_games = |field: Vec<Hand>| -> Vec<Hand> {
        pairings(field.len())
            .flat_map(|(one, other)| [game(&field[one], &field[other]), game(&field[other], &field[one])])
            .collect()
    };
    standard_fields().flat_map(all_games).collect()
}

fn score(hand: &[Card]) -> Score {
    let score = hand_of(hand).score();
    [score.perfect, score.common]
}

/// Sorted hands of the scores nearest to `around`.
fn field(size: usize, each: usize, around: Score) -> Vec<Hand> {
    let mut dice = Dice::new(size as u64);
    let mut by_score = BTreeMap::<Score, Vec<Hand>>::new();
    for _ in 0..3000 {
        let values: Vec<Card> = (0..pick(&mut dice, &[2, 4, 8, 40, 40])).map(|_| dice.card()).collect();
        let mut hand: Hand = (0..size).map(|_| pick(&mut dice, &values)).collect();
        hand.sort_unstable();
        let peers = by_score.entry(score(&hand)).or_default();
        if peers.len() < each && !peers.contains(&hand) {
            peers.push(hand);
        }
    }
    let mut groups: Vec<_> = by_score.into_iter().filter(|(_, hands)| hands.len() == each).collect();
    groups.sort_by_key(|(score, _)| 3 * score[0].abs_diff(around[0]) + 2 * score[1].abs_diff(around[1]));
    groups.into_iter().take(MOST_SCORES).flat_map(|(_, hands)| hands).collect()
}

fn pairings(hands: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..hands).flat_map(move |one| (one + 1..hands).map(move |other| (one, other)))
}

pub(super) fn game(first: &[Card], second: &[Card]) -> Vec<Card> {
    first.iter().zip(second).flat_map(|(&one, &other)| [one, other]).collect()
}

/// The program's winners, if it names one for each game.
fn winners(lab: &mut Lab<'_, Games>, games: &[Vec<Card>]) -> Option<Vec<u8>> {
    lab.observe(games).into_iter().map(|seen| seen?.got?.parse().ok().filter(|&winner| winner < 3)).collect()
}

/// Only the first few of the `field` are `suspects`.
fn play(lab: &mut Lab<'_, Games>, field: &[Hand], suspects: usize) -> Option<Clue> {
    let pairs: Vec<_> = pairings(field.len()).collect();
    let results = winners(
        lab,
        &pairs.iter().map(|&(one, other)| game(&field[one], &field[other])).collect::<Vec<_>>(),
    )?;
    let mut levels = vec![0; field.len()];
    for (&(one, other), &result) in pairs.iter().zip(&results).filter(|&(_, &result)| result > 0) {
        levels[if result == 1 { one } else { other }] += 1;
    }
    // If no scores could give these results, the fault is not in the scoring.
    pairs
        .iter()
        .zip(&results)
        .all(|(&(one, other), &result)| result == winner(levels[one], levels[other]))
        .then_some(())?;

    let scores: Vec<Score> = field.iter().map(|hand| score(hand)).collect();
    let labels: Vec<Option<Score>> = levels.iter().map(|&level| label(&scores, &levels, level)).collect();
    let are_in_order = pairs.iter().all(|&(one, other)| {
        labels[one]
            .zip(labels[other])
            .is_none_or(|(ours, theirs)| winner(ours, theirs) == winner(levels[one], levels[other]))
    });
    let (suspect, seen) = (0..field.len().min(suspects)).find_map(|place| {
        labels[place].filter(|&label| are_in_order && label != scores[place]).map(|label| (place, label))
    })?;

    // The suspect takes the seat that it didn't have, against each hand that is read rightly.
    let opponents: Vec<usize> =
        (0..field.len()).filter(|&place| labels[place] == Some(scores[place])).collect();
    let seats = |other: usize| if suspect < other { [other, suspect] } else { [suspect, other] };
    let returns: Vec<_> = opponents
        .iter()
        .map(|&other| seats(other))
        .map(|[first, second]| game(&field[first], &field[second]))
        .collect();
    let read = |place: usize| if place == suspect { seen } else { scores[place] };
    let foretold: Vec<u8> = opponents
        .iter()
        .map(|&other| seats(other))
        .map(|[first, second]| winner(read(first), read(second)))
        .collect();
    let is_telling =
        returns.iter().zip(&foretold).any(|(game, foretold)| Games.answer(game) != foretold.to_string());
    (is_telling && winners(lab, &returns)? == foretold).then(|| Clue {
        statement: statement(&field[suspect], seen, scores[suspect]),
        evidence: message!("clue-return-games", games = returns.len()),
    })
}

fn label(scores: &[Score], levels: &[usize], level: usize) -> Option<Score> {
    let mut tallies = BTreeMap::<Score, [f32; 2]>::new();
    for (&score, &own) in scores.iter().zip(levels) {
        let [here, all] = tallies.entry(score).or_default();
        *here += f32::from(own == level);
        *all += 1.0;
    }
    // A score that only the failing hand has is no yardstick.
    let mut shares: Vec<_> = tallies
        .into_iter()
        .filter(|(_, [_, all])| *all > 1.0)
        .map(|(score, [here, all])| (here / all, score))
        .collect();
    shares.sort_by(|one, other| other.0.total_cmp(&one.0));
    let [(best, score), (second, _)] = *shares.first_chunk()?;
    (best >= 0.5 && best - second >= MARGIN).then_some(score)
}

fn statement(hand: &[Card], seen: Score, truth: Score) -> Message {
    let hand = hand.iter().map(|card| card.value().to_string()).collect::<Vec<_>>().join(" ");
    if seen[0] == truth[0] {
        message!("clue-finds-common", found = seen[1], hand, right = truth[1])
    } else {
        message!(
            "clue-finds-both",
            perfect = seen[0],
            common = seen[1],
            hand,
            right_perfect = truth[0],
            right_common = truth[1]
        )
    }
}
