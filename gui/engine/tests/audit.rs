//! How often an audit raises a false alarm, and how often it catches a stock that is not as claimed.

use std::ops::ControlFlow;

use ternion_core::Dice;
use ternion_core::turtles::Colour;
use ternion_engine::turtles::{
    Audit, Batch, BoxLog, Conclusion, Evidence, HouseRules, LoggedBox, Stock, StockEntry, Subject, Weight,
};

const LOGS: u32 = 1000;
const EVEN: [u32; 10] = [1; 10];
/// Colour 0 has 9 in 180: half of a tenth.
const LUCKY_HALVED: [u32; 10] = [9, 19, 19, 19, 19, 19, 19, 19, 19, 19];
const WITH_HIDDEN: [u32; 11] = [10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 1];

fn claim(weights: &[u32], lucky: Option<u8>) -> HouseRules {
    let entry = |&weight: &u32| StockEntry { weight: Weight::count(weight.into()), ..StockEntry::default() };
    let stock = Stock::try_from(weights.iter().map(entry).collect::<Vec<_>>()).unwrap();
    HouseRules { stock, lucky: lucky.and_then(Colour::new), ..HouseRules::default() }
}

/// Boxes from `weights`, none of which repeats any of the `spacing` before it.
fn open(
    dice: &mut Dice,
    claim: &HouseRules,
    weights: &[u32],
    spacing: usize,
    boxes: usize,
) -> Vec<LoggedBox> {
    let bag: Vec<_> =
        claim.stock.colours().zip(weights).flat_map(|(colour, &n)| vec![colour; n as usize]).collect();
    let mut log: Vec<LoggedBox> = Vec::new();
    while log.len() < boxes {
        let colour = bag[dice.below(bag.len().try_into().unwrap()) as usize];
        if log.iter().rev().take(spacing).all(|earlier| earlier.colour != colour) {
            log.push(LoggedBox { colour, pick: claim.pick() });
        }
    }
    log
}

fn batch(boxes: &[LoggedBox], claim: &HouseRules) -> Batch {
    let mut batch = Batch::new(claim.clone());
    for &opened in boxes {
        batch.push(opened);
    }
    batch
}

fn weigh(boxes: &[LoggedBox], claim: &HouseRules) -> Evidence {
    Evidence::weigh(&BoxLog { batches: vec![batch(boxes, claim)], notes: Vec::new() })
}

/// The percentage of logs that are found surprising.
#[expect(clippy::disallowed_macros, reason = "the manual quotes these rates")]
fn alarms(claim: &HouseRules, weights: &[u32], spacing: usize, boxes: usize) -> f64 {
    let mut dice = Dice::new(1);
    let surprising = (0..LOGS).map(|_| {
        let log = open(&mut dice, claim, weights, spacing, boxes);
        u32::from(weigh(&log, claim).conclusion() == Conclusion::Surprising)
    });
    let percent = 100.0 * f64::from(surprising.sum::<u32>()) / f64::from(LOGS);
    println!("{boxes} boxes of {weights:?}, spacing {spacing}, lucky {:?}: {percent}%", claim.lucky);
    percent
}

#[test]
fn an_honest_stock_seldom_raises_an_alarm() {
    for lucky in [None, Some(0)] {
        assert!(alarms(&claim(&EVEN, lucky), &EVEN, 0, 1000) <= 2.0);
    }
}

#[test]
fn nor_does_a_short_log_or_a_rare_colour() {
    for boxes in [1, 2, 9, 40, 200] {
        assert!(alarms(&claim(&WITH_HIDDEN, Some(0)), &WITH_HIDDEN, 0, boxes) <= 2.0);
        assert!(alarms(&claim(&[50, 1], Some(1)), &[50, 1], 0, boxes) <= 2.0);
    }
}

#[test]
fn a_lucky_colour_at_half_its_share_is_caught() {
    assert!(alarms(&claim(&EVEN, Some(0)), &LUCKY_HALVED, 0, 1000) >= 90.0);
}

#[test]
fn boxes_arranged_to_avoid_pairs_are_caught() {
    assert!(alarms(&claim(&EVEN, Some(0)), &EVEN, 3, 1000) >= 90.0);
}

#[test]
fn the_boxes_that_would_do_catch_about_nine_in_ten() {
    for claim in [claim(&EVEN, None), claim(&EVEN, Some(0))] {
        let short = weigh(&open(&mut Dice::new(1), &claim, &EVEN, 0, 30), &claim);
        assert_eq!(short.conclusion(), Conclusion::TooLittleData);
        assert!((88.0..99.0).contains(&alarms(&claim, &LUCKY_HALVED, 0, short.enough.0)));
    }
}

#[test]
fn the_chance_of_few_repeats_is_that_of_shuffling() {
    let (claim, mut dice) = (claim(&[1, 2, 3, 4, 5], None), Dice::new(2));
    let mut log = open(&mut dice, &claim, &[1, 2, 3, 4, 5], 0, 120);
    let mut shuffles: Vec<_> = (0..4000)
        .map(|_| {
            dice.shuffle(&mut log);
            let measures = weigh(&log, &claim).measures;
            measures.into_iter().find(|measure| matches!(measure.subject, Subject::Repeats { .. })).unwrap()
        })
        .collect();
    shuffles.sort_by_key(|measure| measure.seen);
    for place in [200, 1000, 2000, 3600] {
        let as_few = shuffles.iter().filter(|other| other.seen <= shuffles[place].seen).map(|_| 1.0 / 4000.0);
        assert!((as_few.sum::<f64>() - shuffles[place].chance).abs() < 0.025, "{:?}", shuffles[place]);
    }
}

fn audit(text: &str, claim: &HouseRules) -> Audit {
    let log = BoxLog::read(text, claim).unwrap();
    Audit::new(&log, 9, &mut |_| ControlFlow::Continue(())).unwrap()
}

#[test]
fn a_lucky_colour_that_never_comes_has_the_binomial_chance() {
    let measures = audit(&"123456789".repeat(10), &claim(&EVEN, Some(0))).evidence.measures;
    let lucky = measures.iter().find(|measure| matches!(measure.subject, Subject::Pick(_))).unwrap();
    assert!((0.95 * lucky.chance / 0.9_f64.powi(90) - 1.0).abs() < 1e-9);
}

#[test]
fn a_million_boxes_in_their_exact_shares_have_an_even_chance_of_as_few() {
    let claim = claim(&EVEN, Some(0));
    let boxes = claim.stock.colours().cycle().map(|colour| LoggedBox { colour, pick: claim.pick() });
    let measures = weigh(&boxes.take(1_000_000).collect::<Vec<_>>(), &claim).measures;
    assert!((0.95 * measures[1].chance - 0.5).abs() < 0.002, "{:?}", measures[1]);
}

#[test]
fn the_loss_is_what_the_log_pays_against_the_claim() {
    // Nine boxes of this are always nine different colours, which earn nothing here.
    let audit = audit(&"0123456789".repeat(50), &HouseRules { distinct: 0, ..HouseRules::default() });
    let loss = audit.loss.unwrap();
    assert!((loss.logged - 9.0).abs() < 1e-9 && loss.claimed > 12.0, "{loss:?}");
}

#[test]
fn a_colour_that_the_claim_lacks_is_surprising_at_once() {
    assert_eq!(audit("0 1 2", &claim(&[1, 1, 0], None)).evidence.conclusion(), Conclusion::Surprising);
}

#[test]
fn each_stock_is_tested_on_its_own_and_honest_ones_seldom_alarm() {
    let [early, late] = [&[9, 1, 5][..], &[1, 9, 5, 5, 5]];
    let conclusion = |dice: &mut Dice, opened: [&[u32]; 2]| {
        let batch = |(claimed, opened): (&[u32], &[u32])| {
            let claim = claim(claimed, Some(2));
            batch(&open(dice, &claim, opened, 0, 300), &claim)
        };
        let batches = [early, late].into_iter().zip(opened).map(batch).collect();
        Evidence::weigh(&BoxLog { batches, notes: Vec::new() }).conclusion()
    };
    let mut dice = Dice::new(3);
    let alarms = (0..500).filter(|_| conclusion(&mut dice, [early, late]) == Conclusion::Surprising);
    assert!(alarms.count() <= 10);
    // Taken together, these have just the claimed shares.
    assert_eq!(conclusion(&mut dice, [&[6, 4, 5], &[6, 4, 5, 5, 5]]), Conclusion::Surprising);
}

fn findings(audit: &Audit) -> String {
    audit.findings().iter().map(|(finding, _)| finding.to_string() + "\n").collect()
}

#[test]
fn nothing_far_from_chance_is_called_within_it() {
    let all_lucky = findings(&audit(&"0".repeat(200), &claim(&EVEN, Some(0))));
    assert!(
        all_lucky.contains("Surprising: the lucky colour") && !all_lucky.contains("Within"),
        "{all_lucky}"
    );

    let sorted = audit(
        &"0123456789".chars().flat_map(|digit| [digit; 60]).collect::<String>(),
        &claim(&EVEN, Some(0)),
    );
    assert_eq!(sorted.evidence.conclusion(), Conclusion::Consistent);
    assert!(findings(&sorted).contains("Not held against the seller: repeats"));
}

#[test]
fn a_tally_is_not_tested_for_repeats_and_its_loss_is_from_its_shares() {
    let tally = audit("colour,count\n0,100\n1,300\n2,300", &claim(&[1, 1, 1], Some(0)));
    assert!(findings(&tally).contains("Not tested: repeats") && !findings(&tally).contains("shuffling"));
    let loss = tally.loss.unwrap();
    assert!(!loss.is_in_order && loss.logged < loss.claimed, "{loss:?}");
}
