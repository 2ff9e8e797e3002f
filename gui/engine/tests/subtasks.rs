//! Subtasks, and what it costs to mark a slow program.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use ternion_engine::PUZZLES;
use ternion_engine::check::{Check, CheckError, DEFAULT_TIMEOUT, Program, Standing, Trial, right_answers};
use ternion_engine::maximus::Maximus;
use ternion_engine::testing::{Exit, Judge, Overrun, Run};

#[test]
fn points_come_to_100_and_each_subtask_has_valid_inputs() {
    for tester in
        PUZZLES.iter().flat_map(|puzzle| [Judge::Statement, Judge::Luogu].map(|judge| puzzle.tester(judge)))
    {
        assert_eq!(tester.subtasks().iter().map(|subtask| subtask.points).sum::<u8>(), 100);
        let inputs = tester.subtask_inputs();
        assert!(inputs.iter().all(|input| right_answers(tester, &input.text).is_ok()));
        let mut places: Vec<_> = inputs.iter().map(|input| tester.subtask_of(&input.text)).collect();
        places.dedup();
        assert_eq!(places, [0, 1, 2, 3]);
    }
}

/// It is right, and takes as long as making every move would.
struct Marcher {
    check: Check,
    full_timeouts: AtomicUsize,
}

impl Program for Marcher {
    fn run(&self, Trial { input, time_limit, .. }: Trial<'_>) -> Result<Run, CheckError> {
        let answers = right_answers(self.check.tester(), input)?;
        let moves: f64 = answers.lines().map(|count| count.parse::<f64>().unwrap()).sum();
        let duration = Duration::from_secs_f64((moves / 1e8).min(1000.0));
        if duration <= time_limit {
            return Ok(Run { duration, ..Run::instant(Exit::Success, answers) });
        }
        self.full_timeouts.fetch_add(usize::from(time_limit == DEFAULT_TIMEOUT), Ordering::Relaxed);
        let exit = Exit::TimedOut(Overrun { limit: time_limit, was_waiting: false });
        Ok(Run { duration: time_limit, ..Run::instant(exit, String::new()) })
    }
}

#[test]
fn a_slow_program_costs_few_full_time_outs_and_only_a_full_one_is_reported() {
    let check = Check { puzzle: &Maximus, judge: Judge::Statement, seed: 1, cases: 500 };
    let program = Marcher { check, full_timeouts: AtomicUsize::new(0) };
    let result = check.run(&check.inputs(), &[], &program).unwrap();
    assert_eq!(result.finding().unwrap().run.fault.overrun().unwrap().limit, DEFAULT_TIMEOUT);
    let standings: Vec<_> = result.marks.0.iter().map(|mark| mark.standing).collect();
    let (passed, failed) = (Standing::Passed, Standing::Failed);
    assert_eq!(standings, [passed, failed, failed, Standing::NotTried, failed]);
    assert!(program.full_timeouts.into_inner() <= 3);
}
