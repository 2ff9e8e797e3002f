//! The classic wrong ideas in Triples.

use std::cmp::Ordering;

use ternion_core::triples::{Card, Triple};

use super::Greedy;
use super::arrangement::hand_of;
use super::stocks::stocks_in;
use crate::message;
use crate::testing::{Forecast, LessonStep, Mistake, Model};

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
    /// What a case leaves for the next of a player's count of a value.
    left_over: fn(usize, usize, u32) -> u32,
    /// Whether the totals of perfect and of common triples run on from case to case.
    totals_run_on: [bool; 2],
}

const RIGHT: Way = Way {
    dealt_to: |place, _| Some(place % 2),
    pack: |spare| hand_of(spare).score().common,
    rank: |perfect, common| [perfect, common],
    left_over: |_, _, _| 0,
    totals_run_on: [false; 2],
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
            &[
                packing(|spare| Greedy::FromTheBottom.pack(spare).score().common),
                packing(|spare| closing(spare.chunks_exact(3))),
                packing(|spare| closing(spare.rchunks_exact(3))),
                packing(neighbours_if_flat),
            ],
        ),
        mistake(
            "first-fit",
            [message!("mistake-first-fit"), message!("mistake-first-fit-why")],
            &greed,
            &[
                packing(|spare| Greedy::FirstFit.pack(spare).score().common),
                packing(|spare| greedy(spare, End::Low, |(near, far)| (near, -far))),
                packing(|spare| greedy(spare, End::Low, |(near, far)| (-far, -near))),
                packing(|spare| greedy(spare, End::Low, |(near, far)| (-far, near))),
                packing(|spare| greedy(spare, End::High, |(near, far)| (near, -far))),
                packing(|spare| greedy(spare, End::High, |(near, far)| (-far, -near))),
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
                leaving(|_, _, count| count),
                leaving(|_, _, count| count % 3),
                leaving(|_, value, count| if value == 13 { count } else { 0 }),
                leaving(|_, value, count| if value == 13 { count % 3 } else { 0 }),
                leaving(|player, _, count| if player == 1 { count } else { 0 }),
                leaving(|player, _, count| if player == 1 { count % 3 } else { 0 }),
                Way { totals_run_on: [true, false], ..RIGHT },
                Way { totals_run_on: [false, true], ..RIGHT },
                Way { totals_run_on: [true; 2], ..RIGHT },
                Way { totals_run_on: [true; 2], ..leaving(|_, _, count| count) },
                Way { totals_run_on: [true; 2], ..leaving(|_, _, count| count % 3) },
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
        let mut totals = [[0; 2]; 2];
        let winner = |stock: Vec<Card>| {
            hands = [0, 1].map(|player| {
                std::array::from_fn(|value| (self.left_over)(player, value, hands[player][value]))
            });
            for (place, card) in stock.iter().enumerate() {
                if let Some(player) = (self.dealt_to)(place, stock.len()) {
                    hands[player][usize::from(card.value())] += 1;
                }
            }
            totals = [0, 1].map(|player| {
                let triples = self.triples(&hands[player]);
                [0, 1].map(|kind| {
                    triples[kind] + if self.totals_run_on[kind] { totals[player][kind] } else { 0 }
                })
            });
            let [first, second] = totals.map(|[perfect, common]| (self.rank)(perfect, common));
            Forecast::of(&match first.cmp(&second) {
                Ordering::Equal => 0,
                Ordering::Greater => 1,
                Ordering::Less => 2,
            })
        };
        stocks_in(input).into_iter().map(winner).collect()
    }

    /// The perfect and the common.
    fn triples(self, counts: &Counts) -> [u32; 2] {
        let copies = |card: Card| std::iter::repeat_n(card, counts[usize::from(card.value())] as usize % 3);
        let spare: Vec<Card> = Card::all().flat_map(copies).collect();
        [counts.iter().map(|count| count / 3).sum(), (self.pack)(&spare)]
    }
}

fn closes(cards: [Card; 3]) -> bool {
    Triple::new(cards).is_some()
}

fn closing<'a>(threes: impl Iterator<Item = &'a [Card]>) -> u32 {
    threes.filter(|three| closes([three[0], three[1], three[2]])).count() as u32
}

fn neighbours_if_flat(spare: &[Card]) -> u32 {
    match spare {
        [low, middle, high, rest @ ..] if low.value() + middle.value() >= high.value() => {
            1 + neighbours_if_flat(rest)
        }
        [_, rest @ ..] => neighbours_if_flat(rest),
        [] => 0,
    }
}

fn pairs(below: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..below).flat_map(move |low| (low + 1..below).map(move |high| (low, high)))
}

fn without(cards: &[Card], (low, high): (usize, usize)) -> Vec<Card> {
    [&cards[..low], &cards[low + 1..high], &cards[high + 1..]].concat()
}

#[derive(Clone, Copy, PartialEq)]
enum End {
    Low,
    High,
}

/// Gives each card from `end` the first pair that fits, in the `order` of the pair's distances from that end.
fn greedy(spare: &[Card], end: End, order: fn((i32, i32)) -> (i32, i32)) -> u32 {
    let mut cards = spare.to_vec();
    let mut triples = 0;
    if end == End::High {
        cards.reverse();
    }
    while let Some((&first, rest)) = cards.split_first() {
        let fitting = pairs(rest.len()).filter(|&(near, far)| closes([first, rest[near], rest[far]]));
        let pair = fitting.min_by_key(|&(near, far)| order((i32::from(near as u8), i32::from(far as u8))));
        triples += u32::from(pair.is_some());
        cards = pair.map_or_else(|| rest.to_vec(), |pair| without(rest, pair));
    }
    triples
}

fn fits_if_flat(cards: &[Card], wanted: usize) -> bool {
    let Some((lowest, rest)) = cards.split_first().filter(|_| wanted > 0 && cards.len() >= 3 * wanted) else {
        return wanted == 0;
    };
    let mut closing =
        pairs(rest.len()).filter(|&(low, high)| lowest.value() + rest[low].value() >= rest[high].value());
    closing.any(|pair| fits_if_flat(&without(rest, pair), wanted - 1)) || fits_if_flat(rest, wanted)
}
