//! The program without a window.

mod audit;
mod check;
mod generate;
mod grade;
mod languages;
mod limits;
mod odds;
#[cfg(unix)]
mod saving;
#[cfg(unix)]
mod signals;
mod solve;
mod stock;
#[path = "../suspects/mod.rs"]
mod suspects;

/// Runs `ternion` with arguments split at spaces.
fn ternion(arguments: &str) -> assert_cmd::Command {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_ternion"));
    command.args(arguments.split_whitespace()).timeout(std::time::Duration::from_mins(2));
    command
}

/// The exit status, standard output and standard error.
fn outcome(command: &mut assert_cmd::Command) -> (i32, String, String) {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}
