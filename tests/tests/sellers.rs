//! Games and odds for any stock, against known means and the literal game.

#![allow(clippy::cast_precision_loss, clippy::cast_possible_truncation, reason = "counts of games are small")]

use std::ops::ControlFlow;

use proptest::prelude::*;
use ternion_core::turtles::{BadStock, Cell, Colour, Ending, Odds, Pattern, Rules, Seller, SellerGame};
use ternion_core::{Dice, Unfinished};
use ternion_tests::oracle::turtles::{HouseRules, STATEMENT, draw, play_with_gifts};
use ternion_tests::seeded;

/// The rules, weights, gifts, purchase, and boxes opened so far.
type Case<'a> = (HouseRules, &'a [u32], &'a [u16], u32, &'a [u8]);

const STREAM: HouseRules = HouseRules { distinct: 5, cleared: 5, ..STATEMENT };

fn colour(number: u8) -> Colour {
    Colour::new(number).unwrap()
}

/// Colour `i` earns `gifts[i]`.
fn seller(rules: HouseRules, weights: &[u32], gifts: &[u16]) -> Seller {
    let seller =
        Seller::new(rules.into(), &weights.iter().map(|&weight| weight.into()).collect::<Vec<_>>()).unwrap();
    seller
        .colours()
        .zip(gifts)
        .fold(seller, |seller, (colour, &gift)| seller.with_bonus(colour, gift).unwrap())
}

fn go_on(_: f32) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

fn odds_of(game: &SellerGame) -> Odds<'static> {
    let storage = vec![0.0; Odds::storage_for_seller(game.terms(), 20_000)].leak();
    storage.iter_mut().take(100_000).for_each(|stale| *stale = f64::NAN);
    let odds = Odds::of_game(game, 1, storage, &mut go_on).unwrap();
    let total: f64 = odds.chances().iter().sum();
    assert!((total + odds.left_out() - 1.0).abs() < 1e-11, "{game:?}: {total} + {}", odds.left_out());
    odds
}

fn odds(seller: Seller, bought: u32) -> Odds<'static> {
    odds_of(&SellerGame::new(seller, bought))
}

#[test]
fn known_means_of_nine_boxes() {
    let hidden = [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2];
    for (seller, mean) in [
        (seller(STREAM, &[1; 10], &[1]), "15.929399"),
        (seller(STREAM, &[1; 9], &[1]), "16.861038"),
        (seller(STREAM, &[1; 12], &[1]), "14.702487"),
        (seller(STREAM, &[1, 5, 5, 5, 5, 5, 5, 5, 5, 5], &[1]), "13.656170"),
        (seller(STREAM, &[10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 1], &hidden), "16.593194"),
        (seller(STATEMENT, &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10], &[]), "13.456190"),
    ] {
        let odds = odds(seller, 9);
        assert_eq!((format!("{:.6}", odds.mean().unwrap()).as_str(), odds.games()), (mean, None));
    }
}

#[test]
fn ten_equal_colours_have_the_same_odds_by_either_method() {
    for (rules, bought) in [(STATEMENT, 0), (STATEMENT, 2), (HouseRules { lucky: Some(4), ..STREAM }, 40)] {
        let mut storage = vec![0.0; Odds::storage_for(2000)];
        let plain = Odds::new(rules.into(), bought, 1, &mut storage, &mut go_on).unwrap();
        let general = odds(Rules::from(rules).into(), bought);
        for turtles in 0..400 {
            assert!((plain.at_least(turtles).unwrap() - general.at_least(turtles).unwrap()).abs() < 1e-12);
        }
        assert!((plain.gift_rate() - general.gift_rate()).abs() < 1e-4);
    }
}

#[test]
fn odds_agree_with_the_literal_game_from_the_start_and_from_the_middle() {
    const GAMES: usize = 20_000;
    let (mut dice, sixteen) = (Dice::new(5), [1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 5, 5, 5, 8, 8]);
    let cases: [Case<'_>; 8] = [
        (STREAM, &[3, 1], &[], 5, &[]),
        (STREAM, &[5, 4, 3, 2, 1, 1], &[0, 0, 1, 0, 0, 2], 9, &[]),
        (STREAM, &[1, 2, 3, 4, 5, 6, 7, 8, 9, 0], &[3], 9, &[9, 1, 1, 0]),
        (HouseRules { pair: 0, distinct: 12, ..STREAM }, &sixteen, &[4, 0, 0, 0, 1], 20, &[]),
        (STREAM, &sixteen, &[1], 9, &[15, 14, 13, 12, 11, 10, 15, 15, 0, 14]),
        (STREAM, &[1; 13], &[], 9, &[0, 1, 2, 3, 4, 10, 11, 12]),
        (STREAM, &[1; 6], &[], 4, &[7]),
        (HouseRules { line: Some(3), ..STREAM }, &[9, 1, 1, 2, 3, 4, 5, 5, 5, 5, 1], &[0, 2, 1], 9, &[0, 0]),
    ];
    for (rules, weights, gifts, bought, opened) in cases {
        let mut game = SellerGame::new(seller(rules, weights, gifts), bought);
        for &number in opened {
            game.open(colour(number)).unwrap();
        }
        let odds = odds_of(&game);
        assert_eq!(odds.games().is_some(), rules.line.is_some() || opened == [7]);
        let mut play = || {
            let boxes = opened.iter().copied().chain(std::iter::repeat_with(|| draw(weights, &mut dice)));
            play_with_gifts(rules, gifts, bought.into(), boxes).1.unwrap()
        };
        let results: Vec<u64> = (0..GAMES).map(|_| play()).collect();
        let mean = results.iter().sum::<u64>() as f64 / GAMES as f64;
        let error = odds.standard_deviation().unwrap() / (GAMES as f64).sqrt();
        assert!((mean - odds.mean().unwrap()).abs() < 4.0 * error, "{weights:?}");
        // Kolmogorov and Smirnov's bound, at a significance of about 0.001.
        for turtles in 0..100 {
            let share = results.iter().filter(|&&won| won >= turtles as u64).count() as f64 / GAMES as f64;
            assert!(
                (share - odds.at_least(turtles).unwrap()).abs() < 2.15 / (GAMES as f64).sqrt(),
                "{weights:?}"
            );
        }
    }
}

#[test]
fn with_fewer_than_nine_colours_all_different_earns_nothing() {
    let mean =
        |distinct| odds(seller(HouseRules { distinct, ..STREAM }, &[1, 1, 1, 1, 2, 2, 2, 2], &[1]), 9).mean();
    assert!((mean(0).unwrap() - mean(u16::MAX).unwrap()).abs() < 1e-9);
}

#[test]
fn a_game_that_may_never_end_says_so() {
    let stingy = HouseRules { pair: 0, distinct: 0, cleared: 0, ..STATEMENT };
    for (seller, bought) in [
        (seller(HouseRules { pair: 2, ..STREAM }, &[1000, 1000, 1], &[]), 9),
        (seller(STREAM, &[1, 1], &[1]), 2),
        (seller(stingy, &[1, 2], &[1, 1]), 1),
        (seller(stingy, &[1, 9], &[11]), 1),
        (seller(HouseRules { line: Some(3), ..STREAM }, &[1, 1], &[1]), 9),
    ] {
        let odds = odds(seller, bought);
        assert_eq!((odds.ending(), odds.mean()), (Ending::MayNeverEnd, None), "{seller:?}");
    }
    assert_eq!(odds(seller(HouseRules { pair: 9, ..STREAM }, &[1, 2], &[]), 1).mean(), Some(1.0));
}

#[test]
fn what_is_certain_is_known_however_large_a_bonus() {
    let mut storage = vec![0.0; Odds::storage_for(100_000)];
    for rules in [
        HouseRules { distinct: u16::MAX, ..STATEMENT },
        HouseRules { distinct: 5000, ..STATEMENT },
        HouseRules { pair: u16::MAX, ..STATEMENT },
    ] {
        let plain = Odds::new(rules.into(), 1000, 1, &mut storage, &mut go_on).unwrap();
        for odds in [plain, odds(seller(rules, &[1; 12], &[]), 1000)] {
            assert_eq!(odds.ending(), Ending::MayNeverEnd);
            for turtles in [0, 500, 1000, 1500] {
                assert!(odds.at_least(turtles).unwrap() > 1.0 - 1e-9, "{rules:?}");
            }
            assert_eq!(odds.at_least(100_000_000), None);
        }
    }
    // Nine boxes are all different 0.36288% of the time, and that settles how many games are huge.
    let rules = HouseRules { pair: 0, cleared: 0, distinct: u16::MAX, ..STATEMENT };
    let plain = Odds::new(rules.into(), 9, 1, &mut storage, &mut go_on).unwrap();
    for odds in [plain, odds(Rules::from(rules).into(), 9)] {
        assert_eq!(odds.percentile(99), Some(9));
        assert!((odds.at_least(65_544).unwrap() - 0.003_628_8).abs() < 1e-12);
    }
}

#[test]
fn short_storage_and_cancelling_are_errors() {
    let game = SellerGame::new(seller(STREAM, &[1, 2, 3], &[]), 9);
    let mut storage = vec![0.0; Odds::storage_for_seller(game.terms(), 9)];
    assert!(matches!(Odds::of_game(&game, 1, &mut storage[1..], &mut go_on), Err(Unfinished::NoRoom(_))));
    assert_eq!(Odds::of_game(&game, 1, &mut storage, &mut go_on).unwrap().ending(), Ending::CutOff);
    let cancelled = Odds::of_game(&game, 1, &mut storage, &mut |_| ControlFlow::Break(()));
    assert_eq!(cancelled.err(), Some(Unfinished::Cancelled));
}

#[test]
fn a_stock_is_checked_and_only_its_proportions_count() {
    let new = |weights: &[f64]| Seller::new(Rules::STATEMENT, weights);
    for weights in [&[][..], &[1.0], &[1.0, 0.0], &[0.0; 3], &[1.0; 17], &[1.0; 258]] {
        assert_eq!(new(weights), Err(BadStock::Colours));
    }
    for weight in [-1.0, f64::NAN, f64::INFINITY] {
        assert_eq!(new(&[1.0, 1.0, weight]), Err(BadStock::Weight(colour(2))));
    }
    assert_eq!(new(&[1.0; 3]).unwrap().with_bonus(colour(3), 1), Err(BadStock::NotInStock(colour(3))));
    for weight in [0.1, 7.0, f64::MAX] {
        assert_eq!(new(&[weight; 10]), Ok(Seller::STATEMENT));
    }
    let mut rules = Rules::STATEMENT;
    rules.lucky = Some(colour(7));
    rules.lucky_bonus = 3;
    assert_eq!(Seller::new(rules, &[1.0; 7]), Err(BadStock::NotInStock(colour(7))));
    let seller = Seller::from(rules).with_bonus(colour(7), 2).unwrap();
    assert_eq!((seller.gift(colour(7)), seller.rules()), (5, &rules));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn every_round_is_the_literal_games(
        colours in 2..=16_usize,
        gifts in prop::collection::vec(0..3_u16, 0..=2),
        line in prop::option::of(0..4_u16),
        bought in 1..30_u32,
        seed: u64,
    ) {
        let (rules, weights, mut dice) = (HouseRules { line, ..STREAM }, vec![1; colours], Dice::new(seed));
        let boxes: Vec<u8> = (0..200).map(|_| draw(&weights, &mut dice)).collect();
        let (expected, result) = play_with_gifts(rules, &gifts, bought.into(), boxes.iter().copied());
        let mut game = SellerGame::new(seller(rules, &weights, &gifts), bought);
        let rounds: Vec<_> = boxes.iter().filter_map(|&number| game.open(colour(number)).ok()?).collect();
        prop_assert_eq!(if game.is_over() { Ok(game.opened()) } else { Err(game.owed()) }, result);
        prop_assert_eq!(rounds.len(), expected.len());
        for (round, expected) in rounds.iter().zip(expected) {
            let before: Vec<_> = Cell::all().map(|cell| round.grid().get(cell).map(Colour::number)).collect();
            prop_assert_eq!(before, expected.before);
            prop_assert_eq!(u64::from(round.gift()), expected.gift);
            prop_assert_eq!(round.matches().iter().map(|found| found.gift).sum::<u32>(), round.gift());
            for found in round.matches() {
                if let Pattern::Lucky(colour) | Pattern::Line(colour) | Pattern::Pair(colour) = found.pattern {
                    prop_assert!(found.cells.iter().all(|cell| round.grid().get(cell) == Some(colour)));
                }
            }
        }
    }
}
