//! The program without a window.

mod audit;
mod check;
mod chinese;
mod clues;
#[cfg(target_os = "linux")]
mod confinement;
mod feedback;
mod forms;
mod generate;
mod grade;
mod languages;
mod limits;
mod marks;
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
mod timing;
#[cfg(windows)]
mod windows;

use std::path::Path;
use std::sync::LazyLock;

/// Where it can't, `confinement` tests the refusal, and other tests grade unconfined.
static CAN_CONFINE: LazyLock<bool> =
    LazyLock::new(|| !outcome(&mut ternion("grade maximus no-such-class")).2.contains("can't be confined"));

fn grade(arguments: &str) -> assert_cmd::Command {
    let mut command = ternion(&format!("grade {arguments}"));
    command.args((!*CAN_CONFINE).then_some("--unconfined"));
    command
}

/// Makes the folders above it too.
fn write(path: impl AsRef<Path>, contents: impl AsRef<[u8]>) {
    std::fs::create_dir_all(path.as_ref().parent().unwrap()).unwrap();
    std::fs::write(path, contents).unwrap();
}

/// Each row's name, verdict and mark.
fn rows(csv: &str) -> Vec<String> {
    let row = |row: csv::Result<csv::StringRecord>| {
        row.map(|row| [&row[0], &row[1], &row[5]].join(" ").trim().to_owned())
    };
    csv::Reader::from_reader(csv.as_bytes()).records().map(row).collect::<Result<_, _>>().unwrap()
}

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
