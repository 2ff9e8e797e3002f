//! `ternion check` judges as judges do.

use std::fs;

use crate::suspects::SUSPECT;
use crate::{outcome, ternion};

/// `arguments` start with the puzzle, and `habit` may have arguments of its own.
fn check(arguments: &str, habit: &str) -> (i32, String, String) {
    let (folder, puzzle) = (tempfile::tempdir().unwrap(), arguments.split(' ').next().unwrap());
    let mut command = ternion(&format!("check {arguments} --"));
    outcome(command.arg(&*SUSPECT).arg(puzzle).args(habit.split(' ')).current_dir(&folder))
}

#[test]
fn memory_is_limited_and_always_reported() {
    let (status, report, _) = check("maximus --memory 64", "hogs");
    assert!(status == 1 && report.starts_with("Memory: the program used more than 64 MB"), "{report}");
    let megabytes = |habit| {
        let (status, _, note) = check("maximus --cases 0", habit);
        assert_eq!(status, 0);
        note.rsplit(' ').nth(1).unwrap().parse::<f64>().unwrap()
    };
    assert!((100.0..130.0).contains(&megabytes("hogs")) && megabytes("right") < 30.0);
}

#[cfg(unix)]
#[test]
fn the_stack_may_use_the_memory_limit() {
    assert_eq!(check("maximus --cases 0", "recurses").0, 0);
    assert_eq!(check("maximus --cases 0 --memory 16", "recurses").0, 1);
}

#[test]
fn input_and_output_can_be_files() {
    assert_eq!(check("maximus --cases 0 --files armies", "files").0, 0);
    assert!(check("maximus --files other", "right").1.contains("Nothing was written to other.out"));
    assert_eq!(check("maximus --files ../armies", "files").0, 2);
}

#[test]
fn an_invisible_character_is_shown_and_named() {
    let (status, report, _) = check("maximus", "ends \u{200B}");
    assert!(status == 1 && report.contains("expected `2`, got `2<U+200B>`"), "{report}");
    assert!(report.contains("U+200B (zero-width space)"), "{report}");
    assert!(check("maximus", "ends \u{3164}").1.contains("got `2<U+3164>`"));
}

#[test]
fn what_many_judges_refuse_passes_with_a_warning() {
    for (habit, warning) in
        [("marks", "byte-order mark"), ("lone-return", "lone carriage return"), ("ends \u{A0}", "U+00A0")]
    {
        let (status, _, notes) = check("maximus --cases 0", habit);
        assert!(status == 0 && notes.starts_with("warning: ") && notes.contains(warning), "{habit}: {notes}");
    }
    assert!(!check("maximus --cases 0", "untidy").2.contains("warning"));
}

#[test]
fn luogus_order_is_a_hint_or_a_flag() {
    assert!(check("turtles", "boxes-first").1.contains("add `--judge luogu`"));
    assert_eq!(check("turtles --judge luogu", "boxes-first").0, 0);
    assert!(check("turtles --judge luogu", "right").1.contains("reads the purchase first"));
}

#[test]
fn a_buffer_that_is_too_small_is_found() {
    let (status, report, notes) = check("turtles --cases 0", "small-buffer");
    assert!(
        status == 1
            && report.starts_with("Crash")
            && report.contains("Is an array too small")
            && notes.contains("`--save FILE`"),
        "{report}{notes}"
    );
}

#[test]
#[cfg_attr(windows, ignore = "too slow under Wine")]
fn a_slow_program_is_told_why_and_is_still_tried_for_wrong_answers() {
    let (_, report, _) = check("triples --timeout 1 --cases 2000", "right slow");
    assert!(
        report.starts_with("Time-out") && report.contains("cards to pack") && !report.contains("Player 1"),
        "{report}"
    );
    let (_, report, _) = check("triples --timeout 1", "misreads-nine-cards slow");
    assert!(report.starts_with("Wrong answer") && report.contains("It is also too slow"), "{report}");
    assert!(report.contains("CPU time.\nAfter its perfect triples"), "{report}");
}

#[test]
fn a_failure_that_does_not_repeat_is_called_that() {
    let (status, report, _) = check("maximus --jobs 1", "one-in-four");
    assert!(status == 1 && report.contains("passed 6 of 8 times") && !report.contains("Likely"), "{report}");
}

#[test]
fn the_finding_is_the_same_however_many_run_at_once() {
    let report = |jobs| check(&format!("turtles --seed 3 --jobs {jobs}"), "one-pair-a-colour").1;
    assert!(report(1).contains("only one pair"));
    assert_eq!(report(1), report(7));
}

#[test]
fn the_users_own_tests_are_run_first() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name, text: &str| fs::write(folder.path().join(name), text).unwrap();
    let run = |habit| {
        outcome(
            ternion("check maximus --cases 0 --tests")
                .arg(folder.path())
                .arg("--")
                .arg(&*SUSPECT)
                .args(["maximus", habit]),
        )
    };
    assert!(run("right").2.contains("no .in file"));
    write("a.in", "\u{FEFF}3\r\n0");
    write("a.ans", "21\r\n");
    write("b.in", "300\n0\n");
    assert!(run("right").1.starts_with("Passed: 344 cases in 28 runs.\n"));
    let report = run("64-bits").1;
    assert!(report.contains("b.in") && report.contains("Input:\n  51\n"), "{report}");
    write("b.out", "5\n");
    let (status, report, notes) = run("right");
    assert!(
        status == 1 && report.contains("the test may be what is wrong") && notes.starts_with("warning"),
        "{report}"
    );
    write("c.in", "3.5\n");
    let (status, _, error) = run("right");
    assert!(status == 2 && error.contains("c.in: line 1"), "{error}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_and_a_missing_temporary_folder_are_named() {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_ternion"));
    command.env("LC_ALL", "C.UTF-8");
    command.args(["check", "maximus", "--cases", "0", "--"]).arg(&*SUSPECT).args(["maximus", "right"]);
    for (temporary, cause) in
        [(std::env::temp_dir(), "No space left"), ("/no/such/folder".into(), "in /no/such/folder")]
    {
        let output =
            command.env("TMPDIR", temporary).stdout(fs::File::create("/dev/full").unwrap()).output().unwrap();
        assert!(
            output.status.code() == Some(2) && String::from_utf8_lossy(&output.stderr).contains(cause),
            "{output:?}"
        );
    }
}
