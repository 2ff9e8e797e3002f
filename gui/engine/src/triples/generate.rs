//! A wrong score shows only when it changes the winner, so these games are tied or one triple apart.

use ternion_core::Dice;
use ternion_core::text::STATEMENT_CARDS;
use ternion_core::triples::Card;

use super::arrangement::hand_of;
use crate::testing::pick;

pub const CASES_A_RUN: usize = 2000;
pub const FEWEST_CARDS: usize = *STATEMENT_CARDS.start() as usize;
pub const MOST_CARDS: usize = *STATEMENT_CARDS.end() as usize;

pub fn edges() -> Vec<Vec<Vec<Card>>> {
    let cards = |values: &[u8]| values.iter().filter_map(|&value| Card::new(value)).collect::<Vec<_>>();
    let mut dice = Dice::new(0);
    let traps: [&[u8]; 5] =
        [&[1, 2, 3], &[7, 7, 13], &[1, 1, 5, 5, 9, 9], &[1, 2, 3, 3, 4, 5], &[2, 3, 5, 7, 7, 8]];
    vec![
        vec![vec![Card::ACE; FEWEST_CARDS]],
        vec![
            cards(&[1, 3, 1, 4, 1, 6]),
            cards(&[3, 1, 4, 1, 6, 1]),
            cards(&[13, 1, 13, 2, 1, 3, 13]),
            cards(&[1, 3, 1, 4, 1, 5, 2, 6, 3, 7, 5, 8]),
        ],
        traps.repeat(8).into_iter().map(|hand| contest(&mut dice, cards(hand))).collect(),
        vec![
            vec![Card::KING; MOST_CARDS],
            vec![Card::ACE; MOST_CARDS - 1],
            (0..MOST_CARDS).map(|_| dice.card()).collect(),
            Card::all().flat_map(|card| [card; 4]).collect(),
        ],
    ]
}

pub fn stock(dice: &mut Dice) -> Vec<Card> {
    let hand = if dice.below(2) == 0 { tight_hand(dice) } else { loose_hand(dice) };
    let mut hands = rivals(dice, hand);
    let perfect = match dice.below(1000) {
        0..=1 => dice.below((MOST_CARDS as u32 - 60) / 6),
        2..=400 => dice.below(4),
        _ => 0,
    };
    for hand in &mut hands {
        hand.extend((0..perfect).flat_map(|_| [dice.card(); 3]));
        // Now and then a perfect triple that the other player may lack, in place of three cards.
        if dice.below(25) == 0 {
            hand[..3].fill(dice.card());
        }
    }
    deal(dice, hands)
}

/// A close game in which one player holds `hand`, which has three cards or more.
pub fn contest(dice: &mut Dice, hand: Vec<Card>) -> Vec<Card> {
    let hands = rivals(dice, hand);
    deal(dice, hands)
}

/// A game in which each hand has this many cards, and no perfect triple.
pub fn with_spare_cards(dice: &mut Dice, spare: usize) -> Vec<Card> {
    let hands = [(); 2].map(|()| two_of_each(dice)[..spare].to_vec());
    deal(dice, hands)
}

/// Up to two of each value, with no pattern.
fn loose_hand(dice: &mut Dice) -> Vec<Card> {
    let mut cards = two_of_each(dice);
    cards.truncate(3 + dice.below(24) as usize);
    cards
}

fn two_of_each(dice: &mut Dice) -> Vec<Card> {
    let mut cards: Vec<Card> = Card::all().flat_map(|card| [card; 2]).collect();
    dice.shuffle(&mut cards);
    cards
}

/// Triangles that only just close, with no card to spare: one wrong choice strands the rest.
fn tight_hand(dice: &mut Dice) -> Vec<Card> {
    let mut cards = Vec::new();
    let size = 3 * (2 + dice.below(5) as usize);
    for _ in 0..100 {
        let (a, b) = (dice.card(), dice.card());
        let longest = Card::new(a.value() + b.value() - 1);
        let larger: Vec<Card> = cards.iter().copied().chain([a, b]).chain(longest).collect();
        if longest.is_some() && larger.len() <= size && hand_of(&larger).score().perfect == 0 {
            cards = larger;
        }
    }
    if cards.is_empty() { loose_hand(dice) } else { cards }
}

/// `hand` and another, as long or one shorter, whose score is the same or one common triple away.
fn rivals(dice: &mut Dice, hand: Vec<Card>) -> [Vec<Card>; 2] {
    let score = hand_of(&hand).score();
    let wanted = score.common.saturating_add_signed(pick(dice, &[0, 0, 0, -1, 1]));
    let miss = |cards: &[Card]| {
        let theirs = hand_of(cards).score();
        (theirs.perfect.abs_diff(score.perfect), theirs.common.abs_diff(wanted))
    };
    let mut rival = hand.clone();
    if rival.len() > 3 && dice.below(3) == 0 {
        rival.pop();
    }
    // Walks away from a copy, so that a program isn't wrong about both hands alike.
    let mut best = miss(&rival);
    for _ in 0..20 {
        let place = dice.below(rival.len() as u32) as usize;
        let old = std::mem::replace(&mut rival[place], dice.card());
        match miss(&rival) {
            new if new <= best => best = new,
            _ => rival[place] = old,
        }
    }
    if rival.len() == hand.len() && dice.below(2) == 0 { [rival, hand] } else { [hand, rival] }
}

fn deal(dice: &mut Dice, mut hands: [Vec<Card>; 2]) -> Vec<Card> {
    for hand in &mut hands {
        dice.shuffle(hand);
    }
    (0..hands[0].len() + hands[1].len()).map(|index| hands[index % 2][index / 2]).collect()
}
