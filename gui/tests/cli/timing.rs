//! Time is the processor's, as judges count it.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::suspects::SUSPECT;
use crate::{outcome, ternion};

/// The status, and all that was printed.
fn check(flags: &str, habit: &str) -> (i32, String) {
    let folder = tempfile::tempdir().unwrap();
    let mut command = ternion(&format!("check maximus --cases 0 {flags} --"));
    let (status, report, notes) =
        outcome(command.arg(&*SUSPECT).arg("maximus").args(habit.split(' ')).current_dir(&folder));
    (status, report + &notes)
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux tells the suspect its own time")]
fn a_busy_machine_changes_no_verdict() {
    let verdicts = || {
        ["works 0.4", "works 1.3"]
            .map(|habit| check("--timeout 1", habit).1.lines().next().unwrap().to_owned())
    };
    let is_done = AtomicBool::new(false);
    let when_busy = std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| {
                while !is_done.load(Ordering::Relaxed) {
                    std::hint::spin_loop();
                }
            });
        }
        let verdicts = std::panic::catch_unwind(verdicts);
        is_done.store(true, Ordering::Relaxed);
        verdicts.unwrap()
    });
    assert!(when_busy[0].starts_with("Passed") && when_busy[1].ends_with("1s of CPU time."), "{when_busy:?}");
    assert_eq!(when_busy, verdicts());
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux tells the suspect its own time")]
fn a_run_near_the_limit_is_slow_and_never_unrepeatable() {
    let (status, report) = check("--timeout 1", "works 0.85");
    assert!(status == 0 && report.contains("warning: the program is slow"), "{report}");
    let (_, report) = check("--timeout 0.5", "works 0.497");
    assert!(
        !report.contains("repeat") && (report.contains("is slow") || report.starts_with("Time-out")),
        "{report}"
    );
}

#[test]
#[cfg_attr(windows, ignore = "under Wine, starting takes most of the limit")]
fn the_clock_is_only_a_backstop_and_says_so() {
    assert_eq!(check("--timeout 0.5", "naps 0.8").0, 0);
    let (status, report) = check("--timeout 0.5", "naps 100");
    assert!(
        status == 1 && report.starts_with("Time-out by the clock") && report.contains("more than 2s"),
        "{report}"
    );
}

#[test]
fn children_count_towards_memory() {
    let (_, report) = check("--memory 64", "delegates holds");
    assert!(report.starts_with("Memory"), "{report}");
}

#[test]
#[cfg_attr(windows, ignore = "Wine counts no CPU time")]
fn children_count_towards_time() {
    let (_, report) = check("--timeout 0.5", "delegates spins");
    assert!(report.starts_with("Time-out: the program used more than 500ms"), "{report}");
}

#[test]
fn memory_comes_before_time() {
    let (_, report) = check("--memory 64 --timeout 0.3", "hogs-and-spins");
    assert!(report.starts_with("Memory"), "{report}");
}

#[test]
fn runs_that_disturb_each_other_are_not_a_failure() {
    let (status, report) = check("--jobs 4", "keeps-scratch");
    assert!(status == 0 && report.contains("passed alone"), "{report}");
    assert_eq!(report.lines().next(), check("--jobs 1", "right").1.lines().next());
}
