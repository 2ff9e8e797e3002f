//! `ternion odds`.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::{outcome, ternion};

fn printed(arguments: &str) -> String {
    let (status, text, errors) = outcome(&mut ternion(arguments));
    assert_eq!(status, 0, "{errors}");
    text
}

#[test]
fn exact_odds_are_printed_to_six_decimals() {
    let text = printed("odds turtles --bought 2 --at-least 3");
    assert!(
        text.starts_with(
            "bought: 2\nmethod: exact\nmean: 3.297741\nstandard deviation: 3.941974\npercentiles: 1%: 2,"
        ),
        "{text}"
    );
    assert!(
        text.contains("\ntail left out: at most ") && text.ends_with("\nat least 3: 10.0000%\n"),
        "{text}"
    );
}

#[test]
fn the_distribution_is_csv_that_sums_to_one() {
    let text = printed("odds turtles --bought 9 --csv");
    let rows = text.strip_prefix("turtles,chance\n").unwrap().lines().map(|row| row.split_once(',').unwrap());
    let rows: Vec<(f64, f64)> =
        rows.map(|(turtles, chance)| (turtles.parse().unwrap(), chance.parse().unwrap())).collect();
    assert!((rows.iter().map(|(_, chance)| chance).sum::<f64>() - 1.0).abs() < 1e-12);
    assert!((rows.iter().map(|(turtles, chance)| turtles * chance).sum::<f64>() - 12.977_409).abs() < 1e-6);
}

#[test]
fn lines_are_labelled_as_simulated() {
    let text = printed("odds turtles --bought 3 --line 5");
    assert!(
        text.contains("method: simulated, 100000 games from seed 1\n")
            && text.contains("95% interval of the mean: "),
        "{text}"
    );
    assert_eq!(text, printed("odds turtles --bought 3 --line 5"));
}

#[test]
fn an_endless_game_gets_no_mean() {
    let text = printed("odds turtles --bought 9 --pair 3");
    assert!(text.contains("mean: unknown\n") && text.contains("warning: This game may never end"), "{text}");
}

#[test]
fn questions_out_of_range_are_refused() {
    for arguments in
        ["odds turtles --bought 0", "odds turtles --bought 1001", "odds triples --cards 53 --deck"]
    {
        ternion(arguments).assert().code(2).stdout("");
    }
}

#[test]
fn the_extra_card_shows_in_the_triples_table() {
    let table = printed("odds triples --cards 7 --csv --deck");
    let share = |row: &str| {
        table.lines().find_map(|line| line.strip_prefix(row)).unwrap()[..8].parse::<f64>().unwrap()
    };
    assert!((share("6,player 1 wins,") - share("6,player 2 wins,")).abs() < 0.02);
    assert!(share("7,player 1 wins,") - share("7,player 2 wins,") > 0.2);
    let line = format!("player 1 wins: {:.1}", (share("7,player 1 wins,") * 1000.0).floor() / 10.0);
    assert!(printed("odds triples --cards 7 --deck").contains(&line), "{line}");
}

#[test]
fn a_long_table_prints_its_rows_as_they_come() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ternion"));
    command.args("odds triples --cards 10000 --csv --games 50000".split(' ')).stdout(Stdio::piped());
    let mut running = command.spawn().unwrap();
    let mut rows = BufReader::new(running.stdout.take().unwrap()).lines().map(Result::unwrap);
    let first = rows.nth(1).unwrap();
    running.kill().unwrap();
    running.wait().unwrap();
    assert!(first.contains(",player 1 wins,"));
    assert!(!rows.any(|row| row.starts_with("10000,")), "the last row came with the first");
}

#[test]
fn a_purchase_too_large_for_exact_work_is_simulated() {
    let text = printed("odds turtles --bought 1000 --weights 1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16");
    let interval = text.lines().find_map(|line| line.strip_prefix("95% interval of the mean: ")).unwrap();
    let ends: Vec<f64> = interval.split(' ').filter_map(|word| word.parse().ok()).collect();
    assert!(text.contains("method: simulated") && ends[0] < 3151.1 && 3148.1 < ends[1], "{text}");
}

#[test]
fn a_purchase_with_no_finite_mean_is_the_best() {
    let text = printed("odds turtles --bought 9 --pair 2 --price 30");
    assert!(
        text.contains("best purchase for no more money: 2 or more, with which the game may never end"),
        "{text}"
    );
}
