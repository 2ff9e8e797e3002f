//! What becomes of a check and its children when the shell steps in.

use std::fs;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use tempfile::NamedTempFile;

use crate::suspects::SUSPECT;
use crate::ternion;

const TERNION: &str = env!("CARGO_BIN_EXE_ternion");

fn eventually(condition: impl Fn() -> bool) -> bool {
    (0..3000).any(|_| {
        condition() || {
            std::thread::sleep(Duration::from_millis(10));
            false
        }
    })
}

/// Starts a check of a suspect that writes to a file once it has got to its point, and waits for that.
fn started(command: &mut Command, habit: [&str; 2]) -> (Child, NamedTempFile) {
    let sign = NamedTempFile::new().unwrap();
    let check =
        command.arg("--").arg(&*SUSPECT).args(habit).arg(sign.path()).stdout(Stdio::piped()).spawn().unwrap();
    assert!(eventually(|| !fs::read(&sign).unwrap().is_empty()));
    (check, sign)
}

fn send(check: &Child, signal: Signal) {
    kill_process(Pid::from_child(check), signal).unwrap();
}

#[test]
fn children_left_behind_are_killed() {
    let lock = NamedTempFile::new().unwrap();
    ternion("check maximus --cases 0 --")
        .arg(&*SUSPECT)
        .args(["maximus", "forks"])
        .arg(lock.path())
        .assert()
        .success();
    assert_eq!(fs::read(&lock).unwrap(), b"forked");
    assert!(eventually(|| lock.as_file().try_lock().is_ok()));
}

#[test]
fn stopping_a_check_kills_them_too() {
    for (signal, status) in [(Signal::INT, 130), (Signal::TERM, 130), (Signal::QUIT, 131)] {
        let (mut check, lock) = started(
            Command::new(TERNION).args(["check", "turtles", "--timeout", "100"]),
            ["turtles", "forks-and-hangs"],
        );
        assert!(lock.as_file().try_lock().is_err());
        send(&check, signal);
        assert_eq!(check.wait().unwrap().code(), Some(status));
        assert!(eventually(|| lock.as_file().try_lock().is_ok()));
    }
}

#[test]
fn ctrl_c_while_shrinking_keeps_the_best_so_far() {
    let saved = NamedTempFile::new().unwrap();
    let mut command = Command::new(TERNION);
    command
        .args(["check", "maximus", "--timeout", "100", "--save"])
        .arg(saved.path())
        .env("LC_ALL", "C.UTF-8");
    let (check, _sign) = started(&mut command, ["maximus", "stalls-when-shrunk"]);
    send(&check, Signal::INT);
    let output = check.wait_with_output().unwrap();
    let report = String::from_utf8(output.stdout).unwrap();
    assert!(
        output.status.code() == Some(130) && report.contains("smallest failing input so far"),
        "{report}"
    );
    assert!(fs::read_to_string(saved).unwrap().starts_with("2\n3\n4\n"));
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_z_stops_the_program_too_and_costs_it_no_time() {
    let mut command = Command::new(TERNION);
    command.args(["check", "maximus", "--cases", "0", "--jobs", "1", "--timeout", "2"]);
    let (mut check, sign) = started(&mut command, ["maximus", "waits"]);
    let status = format!("/proc/{}/status", fs::read_to_string(&sign).unwrap());
    send(&check, Signal::TSTP);
    assert!(eventually(|| fs::read_to_string(&status).unwrap().contains("(stopped)")));
    std::thread::sleep(Duration::from_millis(2500));
    sign.close().unwrap();
    send(&check, Signal::CONT);
    assert!(check.wait().unwrap().success());
}

#[cfg(target_os = "linux")]
#[test]
fn under_nohup_a_hang_up_changes_nothing() {
    let mut command = Command::new("nohup");
    command.args([TERNION, "check", "maximus", "--cases", "0", "--jobs", "1", "--timeout", "100"]);
    let (mut check, sign) = started(&mut command, ["maximus", "waits"]);
    send(&check, Signal::HUP);
    sign.close().unwrap();
    assert!(check.wait().unwrap().success());
}
