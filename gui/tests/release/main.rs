//! What release 0.1.0 promised: its commands print and exit as they did, and its state file opens.
//!
//! The transcripts were recorded from the released program. A difference is a broken promise, so mend
//! the program and not the transcript. Nothing here may need the window.

mod fingerprint;
#[path = "../suspects/mod.rs"]
mod suspects;
mod transcript;

use std::process::ExitCode;

use fingerprint::fingerprint;
use transcript::{Growth, replay};

const _: fn() -> ExitCode = ternion::run;

#[test]
fn solve() {
    replay("solve", Growth::None);
}

#[test]
fn solve_with_explanations() {
    replay("explain", Growth::None);
}

#[test]
fn check() {
    replay("check", Growth::MoreLines);
}

#[cfg(unix)]
#[test]
fn check_of_shell_scripts() {
    replay("check-scripts", Growth::MoreLines);
}

#[test]
fn generate() {
    replay("generate", Growth::MoreLines);
}

#[test]
fn odds() {
    replay("odds", Growth::None);
}

#[test]
fn usage_errors() {
    replay("usage", Growth::None);
}

#[test]
fn help_and_version_succeed() {
    let commands = ["", "solve", "check", "generate", "odds", "odds turtles", "odds triples"];
    let help = commands.map(|command| format!("{command} --help"));
    for arguments in help.iter().map(String::as_str).chain(["-h", "help", "help solve", "--version", "-V"]) {
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_ternion"));
        let output = command.args(arguments.split_whitespace()).output().unwrap();
        assert!(output.status.success() && !output.stdout.is_empty(), "{arguments}: {output:?}");
    }
}

/// The app's tests open this file, which proves something only while it is what the release wrote.
#[test]
fn the_version_1_state_file_is_unedited() {
    assert_eq!(fingerprint(include_str!("../app/state-v1.json")), "647 bytes, hash cea41cfe");
}
