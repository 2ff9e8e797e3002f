//! The judge programs and the tours, run as a user runs them.

use std::io::Write;
use std::process::{Command, Stdio};

fn example(name: &str) -> Command {
    let mut command = Command::new(env!("CARGO"));
    // From the workspace's root, where the dependencies have the features that they were just built with.
    command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."));
    command.args(["run", "--quiet", "--example", name]);
    command
}

fn judge(name: &str, input: impl Into<Vec<u8>>) -> assert_cmd::assert::Assert {
    assert_cmd::Command::from_std(example(name)).write_stdin(input).assert()
}

#[test]
fn clean_input_gets_answers_and_nothing_else() {
    judge("triples", "7\n5 6 5 6 5 6 8\n12\n1 2 1 2 1 2 3 1 4 2 5 3\n0\n")
        .success()
        .stdout("0\n1\n")
        .stderr("");
    judge("maximus", "11\n2\n0\n").success().stdout("15995\n7\n").stderr("");
    judge("turtles", "9\n1123456789\n").success().stdout("10\n").stderr("");
}

#[test]
fn notes_go_to_standard_error() {
    let note = "note: line 1, column 1: the boxes come first and the purchase second, as on Luogu\n";
    judge("turtles", "0123456789".repeat(50_000) + "\n5\n").success().stdout("5\n").stderr(note);
}

#[test]
fn an_error_exits_2_and_keeps_earlier_answers() {
    let error = "error: line 2, column 1: expected the number of armies (digits only), found `5,000`\n";
    judge("maximus", "2\n5,000\n0\n").code(2).stdout("7\n").stderr(error);
    judge("triples", "").code(2).stdout("");
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = example("maximus")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all("5001\n".repeat(300).as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), String::from_utf8_lossy(&output.stderr).as_ref()), (Some(0), ""));
}

#[test]
fn the_tours_run() {
    for (tour, line) in [
        ("triples_tour", "common (1 3 3) (2 4 5)"),
        ("maximus_tour", "1299510267586153115889930564780511199231 moves are left."),
        ("turtles_tour", "  12 turtles"),
    ] {
        let output = example(tour).output().unwrap();
        assert!(
            output.status.success() && String::from_utf8_lossy(&output.stdout).contains(line),
            "{output:?}"
        );
    }
}
