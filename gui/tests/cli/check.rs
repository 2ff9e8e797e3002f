//! `ternion check` against programs that are right, wrong and badly behaved.

use crate::suspects::SUSPECT;
use crate::{outcome, ternion};

/// Checks a wrong program at the default settings. Returns the report and the saved input.
fn catch(puzzle: &str, habit: &str) -> (String, String) {
    let folder = tempfile::tempdir().unwrap();
    let saved = folder.path().join("failing.in");
    let (status, report, _) = outcome(
        ternion("check").args([puzzle, "--save"]).arg(&saved).arg("--").arg(&*SUSPECT).args([puzzle, habit]),
    );
    assert_eq!(status, 1, "{puzzle} {habit}: {report}");
    ternion("solve --strict").arg(puzzle).arg(&saved).assert().success();
    (report, std::fs::read_to_string(saved).unwrap())
}

fn stock_sizes(input: &str) -> Vec<usize> {
    input.lines().step_by(2).map(|line| line.parse().unwrap()).take_while(|&size| size > 0).collect()
}

#[test]
fn right_programs_pass() {
    for (puzzle, habit) in
        [("triples", "right"), ("maximus", "untidy"), ("turtles", "right"), ("maximus", "chatters")]
    {
        let (status, report, _) =
            outcome(ternion("check").args([puzzle, "--"]).arg(&*SUSPECT).args([puzzle, habit]));
        assert!(status == 0 && report.starts_with("Passed: "), "{puzzle} {habit}: {report}");
    }
}

#[test]
#[cfg_attr(windows, ignore = "too slow under Wine")]
fn wrong_triples_programs_shrink_to_a_dozen_cards() {
    for habit in ["neighbours", "first-fit", "flat", "skips-odd-card"] {
        let (report, input) = catch("triples", habit);
        assert!(matches!(stock_sizes(&input)[..], [6..=12]), "{habit}: {report}");
        assert!(
            report.starts_with("Wrong answer in case 1") && report.contains("Player 1: perfect"),
            "{report}"
        );
    }
}

#[test]
fn generated_games_alone_catch_the_rare_greedy() {
    for seed in 1..=3 {
        let (_, input, _) = outcome(&mut ternion(&format!("generate triples --seed {seed}")));
        let (_, ours, _) = outcome(ternion("solve triples --strict").write_stdin(input.clone()));
        let (_, theirs, _) =
            outcome(assert_cmd::Command::new(&*SUSPECT).args(["triples", "first-fit"]).write_stdin(input));
        assert_eq!(ours.lines().count(), 2000);
        assert!(
            ours.lines().zip(theirs.lines()).filter(|(ours, theirs)| ours != theirs).count() >= 3,
            "seed {seed}"
        );
    }
}

#[test]
fn a_failure_that_needs_two_cases_keeps_both() {
    let (report, input) = catch("triples", "stale");
    assert!(stock_sizes(&input).len() == 2 && report.contains("left over from one case"), "{report}");
    assert_eq!(catch("maximus", "sorts").1, "2\n1\n0\n");
}

#[test]
fn wrong_maximus_programs_shrink_to_the_smallest_n() {
    let (_, answers, _) = outcome(
        ternion("solve maximus").write_stdin((1..=100).map(|n| n.to_string() + "\n").collect::<String>()),
    );
    let has_short_limb = |count: &str| count.as_bytes().rchunks_exact(9).any(|limb| limb[0] == b'0');
    let first_unpadded = answers.lines().position(has_short_limb).unwrap() + 1;
    for (habit, armies, words) in [
        ("64-bits", 51, "The count takes 65 bits"),
        ("squares", 121, "Army 121 is composite"),
        ("unpadded", first_unpadded, "Wrong answer"),
        ("small-array", 5000, "the array is too small"),
    ] {
        let (report, input) = catch("maximus", habit);
        assert!(input == format!("{armies}\n0\n") && report.contains(words), "{report}");
    }
    assert!(catch("maximus", "64-bits").0.contains("the first difference is at digit 1."));
}

#[test]
#[cfg_attr(windows, ignore = "too slow under Wine")]
fn wrong_turtles_programs_shrink_to_short_games() {
    for (habit, most_boxes, words) in [
        ("no-cleared", 12, "clearing the grid earns 8"),
        ("both-bonuses", 21, "nine different colours earns 10"),
        ("removes-three", 5, "a pair of"),
        ("one-pair-a-colour", 16, "a pair of"),
        ("gives-up", 2000, "Round 1"),
    ] {
        let (report, input) = catch("turtles", habit);
        assert!(
            input.lines().nth(1).unwrap().len() <= most_boxes && report.contains(words),
            "{habit}: {report}"
        );
    }
}

#[test]
fn kinds_of_failure_are_told_apart() {
    for (habit, start) in [
        ("drops-last", "Missing output"),
        ("never-reads", "Missing output"),
        ("prompts", "Extra output"),
        ("floods", "Extra output"),
    ] {
        let (report, _) = catch("triples", habit);
        assert!(
            report.starts_with(start) && report.len() < 2000 && !report.contains('\x1b'),
            "{habit}: {report}"
        );
    }
    assert!(catch("maximus", "one-line").0.contains("each must start a line of its own"));
    let (status, report, _) =
        outcome(ternion("check turtles --timeout 0.3 --").arg(&*SUSPECT).args(["turtles", "hangs"]));
    assert!(status == 1 && report.starts_with("Time-out"), "{report}");
}

#[test]
#[cfg_attr(windows, ignore = "too slow under Wine")]
fn a_crash_shrinks_to_the_size_that_causes_it() {
    let (report, input) = catch("triples", "small-array");
    assert!(report.starts_with("Crash") && stock_sizes(&input) == [1001], "{report}");
}

#[test]
fn a_command_is_never_given_to_a_shell() {
    let (status, _, message) = outcome(ternion("check maximus --").arg("echo 2; exit 0"));
    assert_eq!((status, &message[..]), (2, "error: cannot start echo 2; exit 0: there is no such program\n"));
}
