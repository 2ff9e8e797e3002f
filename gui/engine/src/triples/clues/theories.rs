//! Wrong Triples programs that differ from a right one in one amount, or in two.

use std::cmp::Ordering;

use ternion_core::triples::Card;

use crate::message;
use crate::testing::clues::{Observation, Theory, quoted};

use crate::words::Message;

/// One way in which a program's play differs.
#[derive(Clone, Copy, PartialEq)]
enum Change {
    Ignores(Card),
    IgnoresInPerfect(Card),
    IgnoresInCommon(Card),
    /// The cards alike that make a perfect triple.
    PerfectOf(u8),
    /// A value's spare cards are its count modulo this.
    SpareModulo(u8),
    KeepsPerfectCards,
    OnePerfectAValue,
    /// What is added to the two short sides before they are compared with the long one.
    Slack(i8),
    NoLowPair,
    NoHighPair,
    NoPair,
    NeverSkips,
    MostCommon(u8),
    /// A perfect triple is worth this many common ones.
    PerfectWorth(u8),
    CommonFirst,
    FewerPerfectWin,
    FewerCommonWin,
    SkipsFirstCard,
    SkipsLastCard,
}

pub(super) fn winner<T: Ord + Copy>(first: T, second: T) -> u8 {
    match first.cmp(&second) {
        Ordering::Equal => 0,
        Ordering::Greater => 1,
        Ordering::Less => 2,
    }
}

pub(super) fn all(seen: &[Observation<Vec<Card>>]) -> Vec<Theory<Vec<Card>>> {
    use Change::{
        CommonFirst, FewerCommonWin, FewerPerfectWin, Ignores, IgnoresInCommon, IgnoresInPerfect,
        KeepsPerfectCards, MostCommon, NeverSkips, NoHighPair, NoLowPair, NoPair, OnePerfectAValue,
        PerfectOf, PerfectWorth, SkipsFirstCard, SkipsLastCard, Slack, SpareModulo,
    };
    let mut changes =
        vec![KeepsPerfectCards, OnePerfectAValue, NoPair, NoLowPair, NoHighPair, NeverSkips, CommonFirst];
    changes.extend([
        FewerPerfectWin,
        FewerCommonWin,
        SkipsFirstCard,
        SkipsLastCard,
        SpareModulo(2),
        SpareModulo(4),
    ]);
    changes.extend([1, 2, 4].map(PerfectOf).into_iter().chain([-2, -1, 1, 2].map(Slack)));
    changes.extend((0..5).map(MostCommon).chain((0..5).map(PerfectWorth)));
    let general = changes.clone();
    changes
        .extend(Card::all().flat_map(|card| [Ignores(card), IgnoresInPerfect(card), IgnoresInCommon(card)]));

    let of = |changes: Vec<Change>, statement| {
        let is_compound = changes.len() > 1;
        let mut theory =
            Theory::new(message!("clue-plays-as-if", changes = statement), move |stock: &Vec<Card>, _| {
                Some(play(&changes, stock))
            });
        theory.is_compound = is_compound;
        theory
    };
    let singles = changes.iter().map(|&change| of(vec![change], change.words()));
    let pairs = general
        .iter()
        .enumerate()
        .flat_map(|(place, &one)| changes[place + 1..].iter().map(move |&other| (one, other)));
    let pairs = pairs.map(|(one, other)| {
        of(vec![one, other], message!("change-both", one = one.words(), other = other.words()))
    });
    renamed_answers(seen).into_iter().chain(singles).chain(pairs).collect()
}

/// It finds the winner, and prints the wrong thing for it.
fn renamed_answers(seen: &[Observation<Vec<Card>>]) -> Option<Theory<Vec<Card>>> {
    let printed = |answer: u8| seen.iter().find(|seen| seen.expected == answer.to_string())?.got.clone();
    let printed = [printed(0)?, printed(1)?, printed(2)?];
    let [tie, first, second] = printed.each_ref().map(|text| quoted(text));
    let statement = if tie == first && first == second {
        message!("clue-constant", answer = tie)
    } else {
        message!("clue-renamed", tie, first, second)
    };
    Some(Theory::new(statement, move |_, expected| printed.get(expected.parse::<usize>().ok()?).cloned()))
}

fn play(changes: &[Change], stock: &[Card]) -> String {
    let has = |change| changes.contains(&change);
    let mut counts = [[0; 14]; 2];
    let dealt = stock.iter().enumerate().take(stock.len() - usize::from(has(Change::SkipsLastCard)));
    for (place, &card) in
        dealt.skip(has(Change::SkipsFirstCard).into()).filter(|&(_, &card)| !has(Change::Ignores(card)))
    {
        counts[place % 2][usize::from(card.value())] += 1;
    }
    let [first, second] = counts.map(|counts| rank(changes, &counts));
    winner(first, second).to_string()
}

fn rank(changes: &[Change], counts: &[i32; 14]) -> [i32; 2] {
    let mut perfect = 0;
    let mut spare = Vec::new();
    for card in Card::all() {
        let count = counts[usize::from(card.value())];
        let (mut triples, mut left) = (count / 3, count % 3);
        for &change in changes {
            match change {
                Change::PerfectOf(alike) => triples = count / i32::from(alike),
                Change::OnePerfectAValue => triples = triples.min(1),
                Change::IgnoresInPerfect(ignored) if ignored == card => triples = 0,
                Change::SpareModulo(modulus) => left = count % i32::from(modulus),
                Change::KeepsPerfectCards => left = count,
                Change::IgnoresInCommon(ignored) if ignored == card => left = 0,
                _ => {}
            }
        }
        perfect += triples;
        spare.extend((0..left.min(MOST_SPARE_ALIKE)).map(|_| card.value().cast_signed()));
    }
    let common =
        (0..=spare.len() / 3).rev().find(|&wanted| fits(changes, &spare, wanted, &mut 0)).unwrap_or(0);
    changes.iter().fold([perfect, i32::from(common as u8)], |[perfect, common], &change| match change {
        Change::MostCommon(most) => [perfect, common.min(most.into())],
        Change::PerfectWorth(worth) => [perfect * i32::from(worth) + common, 0],
        Change::CommonFirst => [common, perfect],
        Change::FewerPerfectWin => [-perfect, common],
        Change::FewerCommonWin => [perfect, -common],
        _ => [perfect, common],
    })
}

/// Past these a theory's forecast may be wrong, which can only refute it.
const MOST_SPARE_ALIKE: i32 = 15;
const MOST_STEPS: u32 = 20_000;

fn fits(changes: &[Change], cards: &[i8], wanted: usize, steps: &mut u32) -> bool {
    *steps += 1;
    let Some((&low, rest)) =
        cards.split_first().filter(|_| wanted > 0 && cards.len() >= 3 * wanted && *steps < MOST_STEPS)
    else {
        return wanted == 0;
    };
    let slack =
        changes.iter().find_map(|change| if let Change::Slack(slack) = change { Some(*slack) } else { None });
    let is_refused = |middle, high| {
        changes.iter().any(|change| match change {
            Change::NoLowPair => low == middle,
            Change::NoHighPair => middle == high,
            Change::NoPair => low == middle || middle == high,
            _ => false,
        })
    };
    let is_new = |place: usize, first: usize| place == first || rest[place] != rest[place - 1];
    for middle in (0..rest.len()).filter(|&middle| is_new(middle, 0)) {
        let closing =
            (middle + 1..rest.len()).take_while(|&high| low + rest[middle] + slack.unwrap_or(0) > rest[high]);
        for high in closing.filter(|&high| is_new(high, middle + 1) && !is_refused(rest[middle], rest[high]))
        {
            if fits(
                changes,
                &[&rest[..middle], &rest[middle + 1..high], &rest[high + 1..]].concat(),
                wanted - 1,
                steps,
            ) {
                return true;
            }
        }
    }
    !changes.contains(&Change::NeverSkips) && fits(changes, rest, wanted, steps)
}

impl Change {
    /// It completes "It plays as if".
    fn words(self) -> Message {
        match self {
            Self::Ignores(card) => message!("change-ignores", card = card.value()),
            Self::IgnoresInPerfect(card) => message!("change-ignores-perfect", card = card.value()),
            Self::IgnoresInCommon(card) => message!("change-ignores-common", card = card.value()),
            Self::PerfectOf(cards) => message!("change-perfect-of", cards),
            Self::SpareModulo(modulus) => message!("change-spare-modulo", modulus),
            Self::KeepsPerfectCards => message!("change-keeps-perfect"),
            Self::OnePerfectAValue => message!("change-one-perfect"),
            Self::Slack(slack) => {
                let test = if slack == 1 {
                    "a + b >= c".to_owned()
                } else {
                    format!("a + b > c {} {}", if slack < 0 { '+' } else { '-' }, slack.abs())
                };
                message!("change-triangle", test)
            }
            Self::NoLowPair => message!("change-no-low-pair"),
            Self::NoHighPair => message!("change-no-high-pair"),
            Self::NoPair => message!("change-no-pair"),
            Self::NeverSkips => message!("change-never-skips"),
            Self::MostCommon(most) => message!("change-most-common", most),
            Self::PerfectWorth(worth) => message!("change-perfect-worth", worth),
            Self::CommonFirst => message!("change-common-first"),
            Self::FewerPerfectWin => message!("change-fewer-perfect"),
            Self::FewerCommonWin => message!("change-fewer-common"),
            Self::SkipsFirstCard => message!("change-skips-first"),
            Self::SkipsLastCard => message!("change-skips-last"),
        }
    }
}
