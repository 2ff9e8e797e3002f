//! The classic wrong ideas in Maximus. The models do their own arithmetic, as a contestant's program would.
//!
//! Wrong directions need no model here: `clues/directions.rs` reads them off, and gives the keyword.

use num_bigint::{BigInt, BigUint};

use super::models::{is_forwards, right_count};
use super::queries::queries_in;
use crate::message;
use crate::testing::{Forecast, LessonStep, Mistake, Model};
use crate::words::Message;

/// The last square of a prime that the statement allows: where the longest sieve that is too short fails.
const LAST_PRIME_SQUARE: u32 = 67 * 67;

/// `first_wrong` is the smallest N that a program fails on.
pub(super) fn all(first_wrong: Option<u32>) -> Vec<Mistake> {
    let first_wrong = first_wrong.unwrap_or(LAST_PRIME_SQUARE);
    let mut mistakes = of_arithmetic(first_wrong);
    mistakes.extend(of_directions(first_wrong));
    mistakes
}

fn mistake(
    keyword: &'static str,
    [habit, why_it_loses]: [Message; 2],
    step: &LessonStep,
    models: Vec<Model>,
) -> Mistake {
    Mistake { keyword, habit, why_it_loses, lesson: step.clone(), models }
}

fn of_arithmetic(first_wrong: u32) -> Vec<Mistake> {
    let words = LessonStep { step: 3, title: message!("learn-maximus-4") };
    let overflow = |keyword, bits: u32| {
        let unsigned = move |count: &BigUint| count % (BigUint::from(1_u8) << bits);
        let signed = move |count: &BigUint| {
            BigInt::from(unsigned(count)) - (BigInt::from(count.bit((bits - 1).into())) << bits)
        };
        let models = vec![
            printing(move |count| Forecast::of(&unsigned(count))),
            printing(move |count| Forecast::of(&signed(count))),
            // A printing loop of one's own may make anything of a negative number.
            printing(move |count| {
                if count.bit((bits - 1).into()) {
                    Forecast::Unlike(count.to_string())
                } else {
                    Forecast::of(&unsigned(count))
                }
            }),
        ];
        mistake(
            keyword,
            [message!("mistake-overflow", bits), message!("mistake-overflow-why", bits)],
            &words,
            models,
        )
    };
    let digits_kept = right_count(first_wrong).to_string().len().max(2) - 1;
    let room = BigUint::from(10_u8).pow(digits_kept as u32);
    let truncated = vec![
        printing(move |count| Forecast::of(&(count % &room))),
        printing(move |count| {
            let digits = count.to_string();
            Forecast::of(&&digits[digits.len().saturating_sub(digits_kept)..])
        }),
    ];
    let paddings = (2..=18)
        .map(|width| (width, 0, '0'))
        .chain([4, 8, 9, 18].into_iter().flat_map(|width| [(width, width - 1, '0'), (width, width, ' ')]));
    let unpadded = paddings.map(|(width, padded_to, padding)| {
        printing(move |count| Forecast::Exactly(in_limbs(&count.to_string(), width, padded_to, padding)))
    });
    // Cast to an integer that is too small, a float gives that type's least value on most machines.
    let cast = printing(|count| {
        if count.bits() > 63 { Forecast::of(&i64::MIN) } else { Forecast::Rounded(count.to_string()) }
    });
    let sorted: Model = Box::new(|input| {
        let mut queries = queries_in(input);
        queries.sort_unstable();
        answers(&queries, counts, Forecast::of)
    });
    vec![
        overflow("overflow-32", 32),
        overflow("overflow-64", 64),
        overflow("overflow-128", 128),
        mistake(
            "floats",
            [message!("mistake-floats"), message!("mistake-floats-why")],
            &words,
            vec![printing(|count| Forecast::Rounded(count.to_string())), cast],
        ),
        mistake(
            "lost-carry",
            [message!("mistake-carry", digits = digits_kept), message!("mistake-carry-why")],
            &words,
            truncated,
        ),
        mistake(
            "unpadded-limb",
            [message!("mistake-unpadded"), message!("mistake-unpadded-why")],
            &words,
            unpadded.collect(),
        ),
        mistake(
            "sorted-answers",
            [message!("mistake-sorted"), message!("mistake-sorted-why")],
            &LessonStep { step: 4, title: message!("learn-maximus-5") },
            vec![sorted],
        ),
    ]
}

fn of_directions(first_wrong: u32) -> Vec<Mistake> {
    let circles = LessonStep { step: 0, title: message!("learn-maximus-1") };
    let near_and_far = LessonStep { step: 1, title: message!("learn-maximus-2") };
    let primes = LessonStep { step: 2, title: message!("learn-maximus-3") };
    vec![
        mistake(
            "army-1-backwards",
            [message!("mistake-army-one"), message!("mistake-army-one-why")],
            &circles,
            Vec::new(),
        ),
        mistake(
            "directions-swapped",
            [message!("mistake-directions"), message!("mistake-directions-why")],
            &circles,
            Vec::new(),
        ),
        mistake(
            "short-sieve",
            [message!("mistake-sieve", army = first_wrong), message!("mistake-sieve-why")],
            &primes,
            Vec::new(),
        ),
        mistake(
            "all-forwards",
            [message!("mistake-all-forwards"), message!("mistake-all-forwards-why")],
            &primes,
            Vec::new(),
        ),
        mistake(
            "wrong-end",
            [message!("mistake-wrong-end"), message!("mistake-wrong-end-why")],
            &near_and_far,
            vec![Box::new(|input| answers(&queries_in(input), counts_with_army_one_on_top, Forecast::of))],
        ),
    ]
}

/// The right counts, wrongly stored or printed.
fn printing(print: impl Fn(&BigUint) -> Forecast + Send + Sync + 'static) -> Model {
    Box::new(move |input| answers(&queries_in(input), counts, &print))
}

fn answers(
    queries: &[u32],
    counts: impl Fn(u32) -> Vec<BigUint>,
    print: impl Fn(&BigUint) -> Forecast,
) -> Vec<Forecast> {
    let counts = counts(queries.iter().copied().max().unwrap_or(0));
    queries.iter().map(|&armies| print(&counts[armies as usize - 1])).collect()
}

/// For each N from 1 to `most`.
fn counts(most: u32) -> Vec<BigUint> {
    (1..=most).map(right_count).cloned().collect()
}

fn counts_with_army_one_on_top(most: u32) -> Vec<BigUint> {
    let (mut forwards, mut back) = (BigUint::ZERO, BigUint::ZERO);
    let count = |army| {
        let shifts = |near: &BigUint, far: &BigUint| ((far << 1) + 1_u8, (far << 1) + near + 2_u8);
        if is_forwards(army) {
            (forwards, back) = shifts(&forwards, &back);
        } else {
            (back, forwards) = shifts(&back, &forwards);
        }
        back.clone()
    };
    (1..=most).map(count).collect()
}

/// Limbs of `width` digits, of which all but the top one are padded to `padded_to`.
fn in_limbs(digits: &str, width: usize, padded_to: usize, padding: char) -> String {
    let mut printed = String::new();
    for limb in digits.as_bytes().rchunks(width).rev() {
        let bare = &limb[limb.iter().position(|&digit| digit != b'0').unwrap_or(limb.len() - 1)..];
        let gap = if printed.is_empty() { 0 } else { padded_to.saturating_sub(bare.len()) };
        printed.extend(std::iter::repeat_n(padding, gap).chain(bare.iter().map(|&digit| char::from(digit))));
    }
    printed
}
