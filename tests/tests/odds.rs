//! Odds against known values and against the literal games.

#![allow(clippy::cast_precision_loss, reason = "counts of games are small")]

use std::ops::ControlFlow;

use ternion_core::triples::Dealer;
use ternion_core::turtles::{Ending, Odds, Rules, Seller};
use ternion_core::{Dice, Unfinished};
use ternion_tests::oracle::triples::best_score;
use ternion_tests::oracle::turtles::{HouseRules, STATEMENT, play};

fn go_on(_: f32) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

fn least_storage(rules: HouseRules, most_turtles: usize) -> usize {
    let least = Odds::storage_for_seller(&Seller::from(Rules::from(rules)), most_turtles);
    assert!(least <= Odds::storage_for(most_turtles), "{rules:?}");
    least
}

fn odds(rules: HouseRules, bought: u32, most_turtles: usize) -> Odds<'static> {
    let storage = vec![f64::NAN; least_storage(rules, most_turtles)].leak();
    let odds = Odds::new(rules.into(), bought, 1, storage, &mut go_on).unwrap();
    let total: f64 = odds.chances().iter().sum();
    assert!((total + odds.left_out() - 1.0).abs() < 1e-12, "{rules:?}: {total} + {}", odds.left_out());
    odds
}

#[test]
fn the_statements_rules_match_the_known_table() {
    for (bought, figures) in [
        (0, "0.000000 0.000000"),
        (1, "1.000000 0.000000"),
        (2, "3.297741 3.941974"),
        (3, "3.643367 2.327087"),
        (9, "12.977409 1.954421"),
        (10, "14.927529 2.063168"),
        (20, "36.128549 4.387971"),
        (100, "207.665234 12.039982"),
    ] {
        let odds = odds(STATEMENT, bought, 3 * bought as usize + 300);
        assert_eq!(format!("{:.6} {:.6}", odds.mean().unwrap(), odds.standard_deviation().unwrap()), figures);
        assert_eq!((odds.games(), odds.mean_interval()), (None, None));
    }
    assert_eq!(odds(STATEMENT, 1000, 3300).ending(), Ending::Covered);
}

#[test]
fn two_boxes_can_be_worked_out_by_hand() {
    let odds = odds(STATEMENT, 2, 300);
    assert_eq!([0, 50, 90].map(|percent| odds.percentile(percent)), [Some(2); 3]);
    assert!(odds.percentile(91) > Some(11));
    for (turtles, chance) in [(2, 1.0), (3, 0.1), (12, 0.1), (100_000, 0.0)] {
        assert!((odds.at_least(turtles).unwrap() - chance).abs() < 1e-12, "{turtles}");
    }
}

#[test]
fn odds_agree_with_the_literal_game() {
    const GAMES: usize = 20_000;
    let mut dice = Dice::new(5);
    for (rules, bought) in [
        (STATEMENT, 12),
        (HouseRules { lucky: Some(0), ..STATEMENT }, 1),
        (HouseRules { lucky: Some(9), distinct: 14, cleared: 3, ..STATEMENT }, 10),
        (HouseRules { pair: 0, distinct: 0, cleared: 0, lucky: Some(4), ..STATEMENT }, 20),
        (HouseRules { pair: 0, distinct: 40, cleared: 20, ..STATEMENT }, 18),
        (HouseRules { line: Some(5), lucky: Some(3), ..STATEMENT }, 6),
    ] {
        let odds = odds(rules, bought, 5000);
        let boxes = &mut std::iter::repeat_with(|| dice.colour().number());
        let results: Vec<u64> =
            (0..GAMES).map(|_| play(rules, bought.into(), &mut *boxes).1.unwrap()).collect();
        let mean = results.iter().sum::<u64>() as f64 / GAMES as f64;
        let error = odds.standard_deviation().unwrap() / (GAMES as f64).sqrt();
        assert!((mean - odds.mean().unwrap()).abs() < 4.0 * error, "{rules:?}");
        // Kolmogorov and Smirnov's bound, at a significance of about 0.001.
        for turtles in 0..200 {
            let share = results.iter().filter(|&&won| won >= turtles as u64).count() as f64 / GAMES as f64;
            assert!(
                (share - odds.at_least(turtles).unwrap()).abs() < 2.1 / (GAMES as f64).sqrt(),
                "{rules:?}"
            );
        }
        assert_eq!(odds.mean_interval().is_some(), rules.line.is_some());
    }
}

#[test]
fn generous_rules_have_no_mean_unless_the_game_cannot_grow() {
    let generous = HouseRules { pair: 2, distinct: 100, cleared: 0, ..STATEMENT };
    for (rules, bought, ending) in [
        (HouseRules { pair: 3, ..STATEMENT }, 2, Ending::MayNeverEnd),
        (HouseRules { pair: 3, ..STATEMENT }, 1, Ending::Covered),
        (HouseRules { pair: 2, distinct: 9, ..STATEMENT }, 9, Ending::MayNeverEnd),
        (
            HouseRules { pair: u16::MAX, distinct: u16::MAX, cleared: u16::MAX, ..STATEMENT },
            9,
            Ending::MayNeverEnd,
        ),
        (HouseRules { pair: u16::MAX, ..STATEMENT }, 2, Ending::MayNeverEnd),
        (generous, 9, Ending::MayNeverEnd),
        (generous, 4, Ending::Covered),
        // Lucky turtles fill the grid, but with these pairs it never holds nine colours.
        (HouseRules { pair: 0, distinct: 200, lucky: Some(1), ..generous }, 3, Ending::Covered),
        (
            HouseRules { pair: 0, distinct: u16::MAX, lucky: Some(1), line: Some(0), ..generous },
            7,
            Ending::Covered,
        ),
        (HouseRules { pair: 0, distinct: 200, lucky: Some(1), ..generous }, 8, Ending::MayNeverEnd),
        (HouseRules { lucky: Some(1), ..generous }, 1, Ending::MayNeverEnd),
        (HouseRules { line: Some(200), ..STATEMENT }, 3, Ending::MayNeverEnd),
        (HouseRules { line: Some(200), ..STATEMENT }, 1, Ending::Covered),
        (HouseRules { cleared: 5000, ..STATEMENT }, 2, Ending::CutOff),
    ] {
        let odds = odds(rules, bought, 1000);
        assert_eq!(
            (odds.ending(), odds.mean().is_some()),
            (ending, ending == Ending::Covered),
            "{rules:?}, {bought}"
        );
    }
}

#[test]
fn a_rare_gift_of_thousands_is_followed() {
    let odds = odds(HouseRules { cleared: 2049, ..STATEMENT }, 2, 100_000);
    assert_eq!(format!("{:.4}", odds.mean().unwrap()), "442.7085");
}

#[test]
fn a_whole_distribution_ends_with_a_number_that_can_be_won() {
    for bought in [0, 1, 2, 9, 100] {
        assert!(odds(STATEMENT, bought, 1000).chances().last() > Some(&0.0), "{bought}");
    }
}

#[test]
fn a_cut_off_distribution_gives_only_what_it_knows() {
    let (short, whole) = (odds(STATEMENT, 20, 36), odds(STATEMENT, 20, 400));
    assert_eq!(
        (short.ending(), short.mean(), short.percentile(99), short.at_least(38)),
        (Ending::CutOff, None, None, None)
    );
    assert_eq!(short.percentile(25), whole.percentile(25));
    assert!((short.at_least(37).unwrap() - whole.at_least(37).unwrap()).abs() < 1e-12);
}

#[test]
fn odds_need_room_and_can_be_cancelled() {
    for rules in [STATEMENT, HouseRules { line: Some(1), ..STATEMENT }] {
        let mut storage = vec![0.0; least_storage(rules, 9)];
        assert!(matches!(
            Odds::new(rules.into(), 9, 1, &mut storage[1..], &mut go_on),
            Err(Unfinished::NoRoom(_))
        ));
        assert_eq!(
            Odds::new(rules.into(), 9, 1, &mut storage, &mut |_| ControlFlow::Break(())).unwrap_err(),
            Unfinished::Cancelled
        );
    }
}

#[test]
fn a_deck_has_four_of_each_card() {
    let mut counts = [0; 13];
    Dealer::from_deck(52).unwrap().deal(&mut Dice::new(1), |card| counts[usize::from(card.value()) - 1] += 1);
    assert_eq!((counts, Dealer::from_deck(53)), ([4; 13], None));
}

#[test]
fn simulated_fairness_brackets_the_exact_chances() {
    // With five cards only player 1 can drop a triple, so every hand of three can be counted.
    let values = || (0..52).map(|card| (card, card / 4 + 1));
    let hands = values().flat_map(|a| values().flat_map(move |b| values().map(move |c| [a, b, c])));
    for (dealer, is_deck) in [(Dealer::random(5), false), (Dealer::from_deck(5).unwrap(), true)] {
        let possible = hands.clone().filter(|[a, b, c]| !is_deck || (a != b && b != c && a != c));
        let wins = possible.clone().filter(|hand| best_score(&hand.map(|card| card.1)) > (0, 0)).count();
        let (chance, fairness) =
            (wins as f64 / possible.count() as f64, dealer.fairness(200_000, 1, &mut go_on).unwrap());
        let [low, high] = fairness.first.interval();
        assert!((low..high).contains(&chance) && high - low < 0.005, "{chance} is not in {low}..{high}");
        assert!((fairness.first.value() + fairness.ties.value() - 1.0).abs() < 1e-12);
        assert!(fairness.second.interval()[0] < 1e-12 && fairness.second.interval()[1] > 1e-6);
    }
}
