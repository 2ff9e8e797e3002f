//! The flags for a seller's stock and prices.

use crate::{outcome, ternion};

const REAL: &str = "--bought 9 --distinct 5 --cleared 5";

fn odds(flags: &str) -> String {
    let (status, text, errors) = outcome(&mut ternion(&format!("odds turtles {flags}")));
    assert_eq!(status, 0, "{errors}");
    text
}

#[test]
fn a_real_stock_has_exact_odds() {
    let text = odds(&format!("{REAL} --weights 10,10,10,10,10,10,10,10,10,10,1 --lucky 0 --lucky 10:2"));
    assert!(text.contains("method: exact\nmean: 16.593194\n"), "{text}");
    assert!(odds(&format!("{REAL} --colours 12 --lucky 0")).contains("mean: 14.702487\n"));
    assert!(odds(&format!("{REAL} --colours 12 --line 3")).contains("method: simulated"));
}

#[test]
fn counts_shares_and_percentages_are_the_same_weights() {
    let mean = |weights| {
        odds(&format!("--bought 3 --cleared 1 --weights {weights}")).lines().nth(2).unwrap().to_owned()
    };
    for weights in ["0.5,0.25,0.25", "50%,25%,25%", "1/2,1/4,1/4"] {
        assert_eq!(mean(weights), mean("2,1,1"));
    }
}

#[test]
fn what_is_certain_is_known_even_if_games_are_too_long_to_follow() {
    assert!(odds("--bought 1000 --distinct 65535 --at-least 500").contains("at least 500: 100.0000%\n"));
}

#[test]
fn prices_give_the_cost_the_chance_and_the_best_choices() {
    let text = odds("--bought 2 --price 3 --turtle-price 1.5");
    // A mean of 3.297741, and a pair one time in ten.
    for line in [
        "cost a turtle: 0.9097",
        "mean gain: 1.9466",
        "chance of coming out ahead: 10.0000%, with 3 or more turtles",
        "best purchase for no more money: 2, at 0.9097 a turtle",
    ] {
        assert!(text.lines().any(|printed| printed == line), "{text}");
    }
    let text = odds(&format!("{REAL} --weights 1,5,5,5,5,5,5,5,5,5 --lucky 0 --price 30"));
    assert!(text.contains("best lucky colour: 1 2 3 4 5 6 7 8 9, for a mean of 16."), "{text}");
}

#[test]
fn solve_pays_every_lucky_colour_and_refuses_one_out_of_stock() {
    let solve =
        |flags: &str| outcome(ternion(&format!("solve turtles {flags}")).write_stdin("1\n01234567\n"));
    assert_eq!(solve("--lucky 0:2 --lucky 2:3").1, "6\n");
    let (status, _, errors) = solve("--lucky 0:2 --colours 2");
    assert!(status != 0 && errors.contains("box 3 has colour 2"), "{errors}");
}

#[test]
fn a_stock_that_makes_no_sense_is_refused_with_the_cause() {
    for (flags, why) in [
        ("--colours 17", "2..=16"),
        ("--colours 3 --weights 1,1", "--colours gives 3 colours, but --weights gives 2"),
        ("--weights 1,0", "two of them a weight above 0"),
        ("--weights=1,-1,2", "colour 1 needs a weight"),
        ("--weights 1,nan,2", "colour 1 needs a weight"),
        ("--weights 50%,1/2,50", "leaves nothing for the colours that have counts"),
        ("--colours 6 --lucky 6", "colours 0 to 5"),
        ("--lucky 1 --lucky 1:2", "twice"),
        ("--names red,Red", "two colours are named"),
        ("--price 0", "expected a price"),
    ] {
        let (status, text, errors) = outcome(&mut ternion(&format!("odds turtles --bought 9 {flags}")));
        assert!(status == 2 && text.is_empty() && errors.contains(why), "{flags}: {errors}");
    }
}
