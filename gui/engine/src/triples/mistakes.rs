//! The classic wrong ideas in Triples.

use std::cmp::Ordering;

use ternion_core::triples::Card;

use super::Greedy;
use super::arrangement::hand_of;
use super::stocks::stocks_in;
use crate::message;
use crate::trial::{Forecast, LessonStep, Mistake, Model};

/// A hand's cards by value. Place 0 is unused, as in most programs.
type Counts = [u32; 14];

/// How a program plays. Each model changes one part of the right way.
#[derive(Clone, Copy)]
struct Way {
    /// Whose a card is, from its place and the size of the stock.
    dealt_to: fn(usize, usize) -> Option<usize>,
    /// The common triples among sorted spare cards.
    pack: fn(&[Card]) -> u32,
    /// From the perfect and the common triples.
    rank: fn(u32, u32) -> [u32; 2],
    /// What a case leaves of one value's count for the next.
    left_over: fn(usize, u32) -> u32,
}

const RIGHT: Way = Way {
    dealt_to: |place, _| Some(place % 2),
    pack: |spare| hand_of(spare).score().common,
    rank: |perfect, common| [perfect, common],
    left_over: |_, _| 0,
};

pub(super) fn all() -> Vec<Mistake> {
    let triangle = LessonStep { step: 0, title: message!("learn-triples-1") };
    let perfect = LessonStep { step: 1, title: message!("learn-triples-2") };
    let greed = LessonStep { step: 2, title: message!("learn-triples-3") };
    let answer = LessonStep { step: 4, title: message!("learn-triples-5") };
    let mistake = |keyword, [habit, why_it_loses]: [_; 2], lesson: &LessonStep, ways: &[Way]| Mistake {
        keyword,
        habit,
        why_it_loses,
        lesson: lesson.clone(),
        models: ways.iter().map(|&way| Box::new(move |input: &str| way.play(input)) as Model).collect(),
    };
    let packing = |pack| Way { pack, ..RIGHT };
    let leaving = |left_over| Way { left_over, ..RIGHT };
    vec![
        mistake(
            "sorted-neighbours",
            [message!("mistake-neighbours"), message!("mistake-neighbours-why")],
            &greed,
            // From the top there are just as many.
            &[packing(|spare| Greedy::FromTheBottom.pack(spare).score().common), packing(fixed_threes)],
        ),
        mistake(
            "first-fit",
            [message!("mistake-first-fit"), message!("mistake-first-fit-why")],
            &greed,
            &[
                packing(|spare| Greedy::FirstFit.pack(spare).score().common),
                packing(highest_with_lowest_pair),
            ],
        ),
        mistake(
            "flat-triangles",
            [message!("mistake-flat"), message!("mistake-flat-why")],
            &triangle,
            &[packing(|spare| {
                (0..=spare.len() / 3).rev().find(|&wanted| fits_if_flat(spare, wanted)).unwrap_or(0) as u32
            })],
        ),
        mistake(
            "any-three",
            [message!("mistake-any-three"), message!("mistake-any-three-why")],
            &triangle,
            &[packing(|spare| spare.len() as u32 / 3)],
        ),
        mistake(
            "triples-added",
            [message!("mistake-added"), message!("mistake-added-why")],
            &perfect,
            &[Way { rank: |perfect, common| [perfect + common, 0], ..RIGHT }],
        ),
        mistake(
            "perfect-only",
            [message!("mistake-perfect-only"), message!("mistake-perfect-only-why")],
            &perfect,
            &[packing(|_| 0)],
        ),
        mistake(
            "stale-counts",
            [message!("mistake-stale"), message!("mistake-stale-why")],
            &answer,
            &[
                leaving(|_, count| count),
                leaving(|_, count| count % 3),
                leaving(|value, count| if value == 13 { count } else { 0 }),
                leaving(|value, count| if value == 13 { count % 3 } else { 0 }),
            ],
        ),
        mistake(
            "odd-card",
            [message!("mistake-odd-card"), message!("mistake-odd-card-why")],
            &answer,
            &[Way { dealt_to: |place, size| (place < size / 2 * 2).then_some(place % 2), ..RIGHT }],
        ),
        mistake(
            "players-swapped",
            [message!("mistake-players"), message!("mistake-players-why")],
            &answer,
            &[Way { dealt_to: |place, _| Some(1 - place % 2), ..RIGHT }],
        ),
    ]
}

impl Way {
    fn play(self, input: &str) -> Vec<Forecast> {
        let mut hands = [Counts::default(); 2];
        let winner = |stock: Vec<Card>| {
            hands = hands.map(|counts| std::array::from_fn(|value| (self.left_over)(value, counts[value])));
            for (place, card) in stock.iter().enumerate() {
                if let Some(player) = (self.dealt_to)(place, stock.len()) {
                    hands[player][usize::from(card.value())] += 1;
                }
            }
            Forecast::of(&match self.score(&hands[0]).cmp(&self.score(&hands[1])) {
                Ordering::Equal => 0,
                Ordering::Greater => 1,
                Ordering::Less => 2,
            })
        };
        stocks_in(input).into_iter().map(winner).collect()
    }

    fn score(self, counts: &Counts) -> [u32; 2] {
        let copies = |card: Card| std::iter::repeat_n(card, counts[usize::from(card.value())] as usize % 3);
        let spare: Vec<Card> = Card::all().flat_map(copies).collect();
        (self.rank)(counts.iter().map(|count| count / 3).sum(), (self.pack)(&spare))
    }
}

fn fixed_threes(spare: &[Card]) -> u32 {
    spare.chunks_exact(3).filter(|three| three[0].value() + three[1].value() > three[2].value()).count()
        as u32
}

fn pairs(below: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..below).flat_map(move |low| (low + 1..below).map(move |high| (low, high)))
}

fn without(cards: &[Card], (low, high): (usize, usize)) -> Vec<Card> {
    [&cards[..low], &cards[low + 1..high], &cards[high + 1..]].concat()
}

fn highest_with_lowest_pair(spare: &[Card]) -> u32 {
    let Some((highest, rest)) = spare.split_last() else { return 0 };
    match pairs(rest.len()).find(|&(low, high)| rest[low].value() + rest[high].value() > highest.value()) {
        Some(pair) => 1 + highest_with_lowest_pair(&without(rest, pair)),
        None => highest_with_lowest_pair(rest),
    }
}

fn fits_if_flat(cards: &[Card], wanted: usize) -> bool {
    let Some((lowest, rest)) = cards.split_first().filter(|_| wanted > 0 && cards.len() >= 3 * wanted) else {
        return wanted == 0;
    };
    let mut closing =
        pairs(rest.len()).filter(|&(low, high)| lowest.value() + rest[low].value() >= rest[high].value());
    closing.any(|pair| fits_if_flat(&without(rest, pair), wanted - 1)) || fits_if_flat(rest, wanted)
}
