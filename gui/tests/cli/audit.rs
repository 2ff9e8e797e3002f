//! `ternion audit`.

use ternion_core::Dice;

use crate::{outcome, ternion};

fn audit(flags: &str, log: &str) -> (i32, String, String) {
    outcome(ternion(&format!("audit turtles {flags}")).write_stdin(log))
}

fn fair_boxes(count: usize) -> String {
    let mut dice = Dice::new(1);
    (0..count).map(|_| dice.colour().to_string()).collect()
}

#[test]
fn a_fair_log_is_consistent_and_a_short_one_says_how_much_would_do() {
    let (status, text, _) = audit("--lucky 7", &fair_boxes(1000));
    assert!(status == 0 && text.starts_with("boxes: 1000\nresult: consistent\nchance: "), "{text}");
    let (status, text, _) = audit("--lucky 7", &fair_boxes(40));
    assert!(status == 0 && text.contains("result: too little data\n"), "{text}");
    assert!(text.contains("About 500 boxes would do"), "{text}");
}

#[test]
fn a_missing_lucky_colour_is_surprising_and_its_cost_is_given() {
    let (status, text, _) = audit("--lucky 7", &fair_boxes(1000).replace('7', ""));
    assert_eq!(status, 1);
    for part in
        ["Surprising: the lucky colour, colour 7, with 0 where", "less than once in a million", "wins "]
    {
        assert!(text.contains(part), "{text}");
    }
    assert!(!text.to_lowercase().contains("cheat"));
}

#[test]
fn the_stock_flags_are_the_claim() {
    let log = fair_boxes(1000).replace('9', "0");
    assert_eq!([audit("", &log).0, audit("--weights 2,1,1,1,1,1,1,1,1", &log).0], [1, 0]);
    assert_eq!(audit("--names 红,blue --lucky 红", "红,blue,红").0, 0);
}

#[test]
fn bad_input_is_status_2_and_says_where() {
    let (status, text, errors) = audit("--colours 6", "012\n346\n");
    assert!(status == 2 && text.is_empty() && errors.contains("line 2: there is no colour `6`"), "{errors}");
    assert!(audit("no-such.csv", "").2.contains("no-such.csv"));
}
