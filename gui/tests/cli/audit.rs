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
    assert!(
        status == 0 && text.starts_with("boxes: 1000\n") && text.contains("\nresult: consistent\nchance: "),
        "{text}"
    );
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

#[test]
fn what_was_read_comes_before_the_verdict() {
    let (status, text, _) = audit("--colours 2", "colour,count\nred,5\nblue,500\n");
    assert!(
        status == 1 && text.starts_with("boxes: 505\nby colour: red × 5, blue × 500\nresult: surprising\n"),
        "{text}"
    );
    let (status, text, _) =
        audit("--colours 3", &("red,blue,green\n".to_owned() + &"0,1,1\n1,0,1\n1,1,0\n".repeat(10)));
    assert!(status == 0 && text.starts_with("boxes: 60\n") && text.contains("Not tested: repeats"), "{text}");
    assert!(audit("--weights 1,2", "red blue").2.contains("--names"));
}

#[test]
fn a_rigged_log_with_a_merged_lucky_colour_is_surprising() {
    let mut dice = Dice::new(1);
    let mut log = "幸运色,颜色\n".to_owned();
    for order in 0..100 {
        let lucky = order % 10;
        for place in 0..9 {
            let cell = if place == 0 { lucky.to_string() } else { String::new() };
            log += &[cell, ",".to_owned(), ((lucky + 1 + dice.below(9)) % 10).to_string(), "\n".to_owned()]
                .concat();
        }
    }
    let (status, _, notes) = audit("", &log);
    assert!(status == 1 && notes.contains("as in a merged cell"), "{notes}");
}
