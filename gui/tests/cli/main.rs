//! The program without a window.

mod audit;
mod check;
mod chinese;
mod generate;
mod grade;
mod languages;
mod limits;
mod odds;
#[cfg(unix)]
mod saving;
#[cfg(unix)]
mod signals;
mod snapshot;
mod solve;
mod stock;
#[path = "../suspects/mod.rs"]
mod suspects;
#[cfg(windows)]
mod windows;

/// Runs `ternion` with arguments split at spaces, in English whatever the developer's language.
fn ternion(arguments: &str) -> assert_cmd::Command {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_ternion"));
    command.env("LC_ALL", "C.UTF-8");
    command.args(arguments.split_whitespace()).timeout(std::time::Duration::from_mins(2));
    command
}

/// The exit status, standard output and standard error.
fn outcome(command: &mut assert_cmd::Command) -> (i32, String, String) {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}
