//! What only Windows does. `.ci/windows` runs these under Wine, so batch files stand in for compilers.

use std::fs::{self, File};
use std::os::windows::process::CommandExt;
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;

use crate::suspects::SUSPECT;
use crate::{CAN_CONFINE, outcome, ternion};

const TERNION: &str = env!("CARGO_BIN_EXE_ternion");

/// A folder to work in, with a `tools` folder that is all of the PATH, and a `temporary` one.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        let desk = Self(TempDir::with_prefix("a desk ").unwrap());
        for name in ["tools", "temporary", "class"] {
            fs::create_dir(desk.at(name)).unwrap();
        }
        desk
    }

    fn at(&self, name: &str) -> std::path::PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.at(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.at(name)).unwrap()
    }

    /// A batch file. `SUSPECT` stands for that program.
    fn script(&self, name: &str, lines: &str) {
        let lines = lines.replace("SUSPECT", &format!("\"{}\"", SUSPECT.display()));
        self.write(name, &format!("@echo off\n{lines}\n").replace('\n', "\r\n"));
    }

    fn ternion(&self, arguments: &str) -> assert_cmd::Command {
        let mut command = ternion(arguments);
        command.current_dir(&self.0).env("PATH", self.at("tools")).env("TMP", self.at("temporary"));
        command
    }
}

fn eventually(condition: impl Fn() -> bool) -> bool {
    (0..3000).any(|_| {
        condition() || {
            std::thread::sleep(Duration::from_millis(10));
            false
        }
    })
}

#[test]
fn the_command_prompt_waits_pipes_and_gets_the_status() {
    let desk = Desk::new();
    desk.write("good.in", "11\r\n0\r\n");
    desk.write("bad.in", "-3\r\n");
    let solve = format!("\"{}\" solve maximus", std::path::absolute(TERNION).unwrap().display());
    desk.script("run.cmd", &format!("type good.in | {solve}\n{solve} bad.in\necho status %errorlevel%"));
    let (_, printed, errors) = outcome(assert_cmd::Command::new(desk.at("run.cmd")).current_dir(&desk.0));
    assert!(printed == "15995\nstatus 2\r\n" && errors.starts_with("error: "), "{printed}{errors}");

    // A script waits for any program, but the prompt only for one that is marked as a console program.
    let program = fs::read(TERNION).unwrap();
    let header = usize::from(u16::from_le_bytes([program[0x3C], program[0x3D]]));
    let (subsystem, console) = (program[header + 0x5C], 3);
    assert_eq!(subsystem, console);
}

#[test]
fn a_child_left_running_is_no_time_out_and_is_killed() {
    let desk = Desk::new();
    desk.write("lock", "");
    let mut check = desk.ternion("check maximus --cases 0 --");
    let (status, report, _) = outcome(check.arg(&*SUSPECT).args(["maximus", "forks", "lock"]));
    assert_eq!((status, &*desk.read("lock.forked")), (0, "forked"), "{report}");
    assert!(eventually(|| File::open(desk.at("lock")).unwrap().try_lock().is_ok()));
}

#[test]
fn killing_a_check_kills_its_programs() {
    let desk = Desk::new();
    desk.write("lock", "");
    let mut command = Command::new(TERNION);
    command.args(["check", "turtles", "--timeout", "100", "--jobs", "1", "--"]).arg(&*SUSPECT);
    command
        .args(["turtles", "forks-and-hangs", "lock"])
        .current_dir(&desk.0)
        .env("TMP", desk.at("temporary"));
    let mut check = command.spawn().unwrap();
    let is_free = || File::open(desk.at("lock")).unwrap().try_lock().is_ok();
    assert!(eventually(|| desk.at("lock.forked").exists()) && !is_free());
    check.kill().unwrap();
    check.wait().unwrap();
    assert!(eventually(is_free));
}

#[test]
fn a_killed_program_leaves_no_temporary_folder() {
    let desk = Desk::new();
    let mut check = desk.ternion("check turtles --timeout 0.3 --files boxes --");
    let (_, report, _) = outcome(check.arg(&*SUSPECT).args(["turtles", "hangs"]));
    assert!(report.starts_with("Time-out"), "{report}");
    assert_eq!(fs::read_dir(desk.at("temporary")).unwrap().count(), 0);
}

#[test]
fn batch_files_are_found_on_the_path_and_in_the_folder() {
    let desk = Desk::new();
    desk.script("tools/far.cmd", "echo far");
    desk.script("near.bat", "echo near");
    for (name, printed) in [("far", "far"), ("near", "near"), (r".\near", "near"), ("near.bat", "near")] {
        let (status, report, notes) = outcome(desk.ternion("check maximus --jobs 1 --").arg(name));
        assert!(status == 1 && report.contains(&format!("got `{printed}`")), "{name}: {report}{notes}");
    }
}

#[test]
fn a_batch_files_arguments_are_never_commands() {
    let desk = Desk::new();
    desk.script("run.cmd", "SUSPECT maximus records %*\necho wrong");
    let arguments = ["a b", "&echo>escaped", "|echo>escaped", "^"];
    desk.ternion("check maximus --jobs 1 -- run").args(arguments).assert().code(1);
    assert_eq!(desk.read("arguments"), arguments.join("\n"));
    // No escape can carry a line feed.
    desk.ternion("check maximus -- run").arg("\necho>escaped").assert().code(2);
    assert!(!desk.at("escaped").exists());
}

#[test]
fn python_is_py_or_else_python() {
    let desk = Desk::new();
    desk.write("class/a.py", "");
    let grade = || outcome(&mut desk.ternion("grade maximus class --cases 0 --csv --unconfined")).1;
    for (launcher, habit, row) in
        [("python", "prompts", "a.py,extra-output,"), ("py", "right", "a.py,passed,")]
    {
        desk.script(&format!("tools/{habit}.cmd"), &format!("SUSPECT maximus {habit}"));
        desk.script(&format!("tools/{launcher}.cmd"), &format!("echo %~dp0{habit}.cmd"));
        let table = grade();
        assert!(table.contains(row), "{launcher}: {table}");
    }
}

#[test]
fn with_no_app_container_a_class_is_refused() {
    let desk = Desk::new();
    desk.write("class/a.c", "");
    let (status, table, error) = outcome(&mut desk.ternion("grade maximus class"));
    if *CAN_CONFINE {
        assert!(status == 1 && table.contains("not run"), "{table}{error}");
    } else {
        assert!(
            status == 2 && error.contains("app container") && error.contains("`--unconfined`"),
            "{error}"
        );
    }
}

#[test]
fn a_missing_compiler_gets_advice_for_windows() {
    let desk = Desk::new();
    desk.script("tools/python.cmd", "echo Python was not found; see the Store 1>&2\nexit /b 9009");
    // Not on the PATH, so it must not be run.
    desk.script("g++.cmd", "echo planted");
    for (source, product) in [("a.cpp", "Install MinGW-w64"), ("a.py", "Install Python 3")] {
        desk.write(source, "");
        let (status, _, error) = outcome(desk.ternion("check maximus").arg(source));
        assert!(status == 2 && error.contains(product) && !error.contains("Debian"), "{error}");
    }
}

#[test]
fn the_linker_is_given_the_stack_and_its_exe_is_run() {
    for (source, compiler, host, flag) in [
        ("a.c", "gcc", "", "-Wl,--stack,67108864"),
        ("a.rs", "rustc", "x86_64-pc-windows-gnu", "-Clink-arg=-Wl,--stack,67108864"),
        ("a.rs", "rustc", "x86_64-pc-windows-msvc", "-Clink-arg=/STACK:67108864"),
    ] {
        let desk = Desk::new();
        desk.write(source, "");
        let lines = format!("echo host: {host}\necho %* >\"%~dp0flags\"\ncopy SUSPECT program.exe");
        desk.script(&format!("tools/{compiler}.cmd"), &lines);
        let (_, report, notes) =
            outcome(desk.ternion("check maximus --memory 64 --jobs 1 --unconfined").arg(source));

        // With no arguments the suspect panics, whatever source it is said to be built from.
        assert!(
            notes.contains("fails even on a program that is right") && notes.contains("suspect.rs"),
            "{report}{notes}"
        );
        assert!(desk.read("tools/flags").contains(flag), "{}", desk.read("tools/flags"));
    }
}

#[test]
fn with_no_console_a_program_gets_no_console_window() {
    const DETACHED_PROCESS: u32 = 8;
    let mut check = Command::new(TERNION);
    check.args(["check", "maximus", "--cases", "0", "--"]).arg(&*SUSPECT).args(["maximus", "hides"]);
    let output = check.creation_flags(DETACHED_PROCESS).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
}

#[test]
fn a_save_replaces_a_file_unless_it_is_read_only() {
    let desk = Desk::new();
    let save = || {
        let mut check = desk.ternion("check maximus --jobs 1 --save saved.in --");
        outcome(check.arg(&*SUSPECT).args(["maximus", "never-reads"]))
    };
    desk.write("saved.in", "old");
    assert_eq!((save().0, &*desk.read("saved.in")), (1, "1\n0\n"));
    desk.write("saved.in", "old");
    let mut permissions = fs::metadata(desk.at("saved.in")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(desk.at("saved.in"), permissions).unwrap();
    let (status, _, error) = save();
    assert!(status == 2 && error.contains("read-only") && desk.read("saved.in") == "old", "{error}");
}
