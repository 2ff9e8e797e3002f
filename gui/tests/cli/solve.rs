//! `ternion solve`, and starting with no display.

use crate::{outcome, ternion};

#[test]
fn it_answers_as_the_judge_programs_do() {
    ternion("solve triples").write_stdin("6\n1 3 1 4 1 6\n0\n").assert().success().stdout("1\n").stderr("");
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "11\n2\n-3\n").unwrap();
    let error = "error: line 3, column 1: expected the number of armies (digits only), found `-3`\n";
    ternion("solve maximus").arg(file.path()).assert().code(2).stdout("15995\n7\n").stderr(error);
    let (status, _, message) = outcome(&mut ternion("solve maximus no-such-file"));
    assert!(status == 2 && message.starts_with("error: cannot open no-such-file"), "{message}");
}

#[test]
fn explanations_are_indented() {
    ternion("solve triples --explain").write_stdin("6\n1 3 1 4 1 6\n0\n").assert().success().stdout(
        "1\n  Player 1: perfect (1 1 1); common none; left over none\n  Player 2: perfect none; common (3 4 6); left over none\n  \
         Player 1 wins on perfect triples, 1 to 0, so common triples don't count.\n",
    );
    ternion("solve turtles --explain")
        .write_stdin("1\n7\n")
        .assert()
        .stdout("  Round 1: [7.. ... ...] no match; the game ends (1 opened, 0 owed)\n1\n");
    let (_, text, _) = outcome(ternion("solve maximus --explain").write_stdin("2\n0\n"));
    assert!(text.starts_with("7\n  2 armies.") && text.contains("2 × 2 + 1 + 2"), "{text}");
    assert!(text.ends_with("  7. army 2 marches from C1 to C2\n"), "{text}");
}

#[test]
fn strict_refuses_what_is_otherwise_forgiven() {
    for input in ["2\r\n0\r\n", "5001\n0\n", "2\n"] {
        ternion("solve maximus").write_stdin(input).assert().success();
        ternion("solve maximus --strict").write_stdin(input).assert().code(2);
    }
    ternion("solve maximus --strict").write_stdin("2\n0\n").assert().success().stdout("7\n");
}

#[test]
fn house_rules_apply_to_turtles_alone() {
    let input = "10\n012345678999892922167450000\n";
    ternion("solve turtles --distinct 8 --cleared 0 --line 2 --lucky 3")
        .write_stdin(input)
        .assert()
        .success()
        .stdout("23\n");
    ternion("solve turtles --pair 0 --cleared 0").write_stdin("2\n44\n").assert().success().stdout("2\n");
    ternion("solve turtles --lucky 10").write_stdin(input).assert().code(2);
    ternion("solve maximus --pair 2").write_stdin("2\n0\n").assert().code(2).stdout("");
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    use std::process::{Command, Stdio};
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "5001\n".repeat(300)).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_ternion"));
    let mut child = command
        .args(["solve", "maximus"])
        .arg(file.path())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
#[cfg(all(target_os = "linux", feature = "window"))]
fn with_no_display_it_points_to_solve() {
    let (status, _, message) =
        outcome(ternion("").env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET"));
    assert!(status == 2 && message.contains("no display") && message.contains("ternion solve"), "{message}");
}

#[test]
#[cfg(not(feature = "window"))]
fn a_build_with_no_window_says_so() {
    let (status, _, message) = outcome(&mut ternion("triples"));
    assert!(status == 2 && message.contains("no window") && message.contains("ternion solve"), "{message}");
}

#[test]
fn a_number_in_a_heading_is_never_dropped() {
    let (status, answers, message) = outcome(ternion("solve maximus").write_stdin("Input: 3\n12\n0\n"));
    assert!(status == 2 && answers.is_empty() && message.contains("found `Input: 3`"), "{message}");
    for heading in ["Sample Input 1", "输入 #1"] {
        ternion("solve maximus").write_stdin(format!("{heading}\n3\n0\n")).assert().success().stdout("21\n");
    }
}

#[test]
fn a_hundred_million_boxes_may_come_first() {
    let boxes = "0123456789".repeat(10_000_000);
    ternion("solve turtles").write_stdin(format!("{boxes}\n5\n")).assert().success().stdout("5\n");
    let (status, _, message) = outcome(ternion("solve turtles").write_stdin(format!("{boxes}0\n5\n")));
    assert!(status == 2 && message.contains("only 100000000"), "{message}");
}

#[test]
fn endless_input_that_brings_no_answers_ends() {
    use std::io::Write;
    use std::process::{Command, Stdio};
    for (puzzle, start, repeated, status) in [
        ("maximus", "", "1", 2),
        ("triples", "", "Heading\n", 2),
        ("turtles", "", "1", 2),
        ("maximus", "2\n0\n", "3\n", 0),
        ("turtles", "1\n7\n", "Thanks\n", 2),
    ] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ternion"));
        command.args(["solve", puzzle]).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let mut child = command.spawn().unwrap();
        let (mut pipe, block) = (child.stdin.take().unwrap(), repeated.repeat(100_000));
        pipe.write_all(start.as_bytes()).unwrap();
        assert!(
            (0..2000).any(|_| pipe.write_all(block.as_bytes()).is_err()),
            "{puzzle} read on: {repeated:?}"
        );
        assert_eq!(child.wait().unwrap().code(), Some(status), "{puzzle} {repeated:?}");
    }
}
