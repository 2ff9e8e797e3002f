//! How a slow program's time grows, measured on inputs that it can finish.

use super::checker::{Allowance, Checker};
use super::{CheckError, right_answers};
use crate::message;
use crate::testing::clues::Clue;
use crate::testing::{Exit, Ladder, TestInput};

/// Shorter times, beyond what starting takes, are mostly noise.
const LEAST_SECONDS: f64 = 0.01;
/// A power above this is taken for an exponential.
const HIGHEST_POWER: f64 = 4.5;
/// How far from the forecast the last time may be, as a factor.
const TOLERANCE: f64 = 2.5;

/// A size, and the seconds that it took.
type Timing = (f64, f64);

/// What came of running a ladder's rungs until one took long.
struct Climb<'a> {
    /// With the rungs that were not reached.
    ladder: Ladder<'a>,
    /// What starting the program takes.
    starting: f64,
    /// The last timings that stand out from the noise, less the start.
    clear: Vec<Timing>,
    /// The rung that took long.
    top: Option<TestInput>,
}

impl Checker<'_> {
    fn climb(&self, slow: &str) -> Result<Climb<'_>, CheckError> {
        let mut ladder = self.tester.ladder(slow);
        let mut timings: Vec<Timing> = Vec::new();
        let mut top = None;
        for (size, input) in ladder.rungs.by_ref() {
            let run =
                self.probe(&input.text, &right_answers(self.tester, &input.text)?, Allowance::Experiment)?;
            match run.exit {
                Exit::Success => timings.push((size as f64, run.duration.as_secs_f64())),
                Exit::TimedOut(_) => {}
                _ => break,
            }
            if !matches!(run.exit, Exit::Success) || run.duration > self.program.time_limit() / 10 {
                top = Some(input);
                break;
            }
        }
        let starting = timings.iter().map(|timing| timing.1).fold(f64::INFINITY, f64::min);
        let is_clear = |timing: &Timing| timing.1 > LEAST_SECONDS.max(starting / 2.0);
        let working: Vec<Timing> =
            timings.iter().map(|&(size, seconds)| (size, seconds - starting)).collect();
        // A time that is followed by an unclear one was a hiccup of the machine.
        let clear = working.rsplit(|timing| !is_clear(timing)).next().unwrap_or_default().to_vec();
        Ok(Climb { ladder, starting, clear, top })
    }

    /// Also gives the smallest input on the way to `slow` that should be well past the time limit.
    pub(super) fn growth(&self, slow: &str) -> Result<Option<(Clue, Option<TestInput>)>, CheckError> {
        let mut climb = self.climb(slow)?;
        // An exponential leaps between the rungs to a large input. Those to a small one are closer.
        if climb.clear.len() < 3
            && let Some(top) = climb.top.take()
            && self.tester.load(&top.text) < self.tester.load(slow)
        {
            climb = self.climb(&top.text)?;
        }
        let Climb { mut ladder, starting, clear, .. } = climb;
        let [first, .., before, last] = clear[..] else { return Ok(None) };

        let power = |from: Timing, to: Timing| (to.1 / from.1).ln() / (to.0 / from.0).ln();
        let factor = |from: Timing, to: Timing| (to.1 / from.1).powf(1.0 / (to.0 - from.0));
        let is_exponential = power(first, last) > HIGHEST_POWER;
        let forecast = |through: Timing, size: f64| {
            let times = if is_exponential {
                factor(first, through).powf(size - through.0)
            } else {
                (size / through.0).powf(power(first, through))
            };
            through.1 * times
        };
        if !(1.0 / TOLERANCE..TOLERANCE).contains(&(forecast(before, last.0) / last.1)) {
            return Ok(None);
        }
        let statement = if is_exponential {
            message!("clue-exponential", unit = ladder.unit, factor = format!("{:.1}", factor(first, last)))
        } else {
            message!(
                "clue-power",
                unit = ladder.unit,
                factor = 2_u32.pow(power(first, last).round().max(1.0) as u32)
            )
        };
        let evidence = message!(
            "clue-timed",
            sizes = clear.len(),
            size = last.0 as usize,
            seconds = format!("{:.2}", last.1 + starting)
        );
        let too_long = 2.0 * self.program.time_limit().as_secs_f64();
        let past_the_limit = ladder.rungs.find(|&(size, _)| forecast(last, size as f64) > too_long);
        Ok(Some((Clue { statement, evidence }, past_the_limit.map(|(_, input)| input))))
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::check::{Program, Trial};
    use crate::maximus::Maximus;
    use crate::puzzle::PuzzleKind;
    use crate::testing::{Judge, Run};
    use crate::words::Language;

    /// Each army doubles its time, and the machine holds up one of its runs.
    struct Doubling {
        held_up_at: i32,
    }

    impl Program for Doubling {
        fn run(&self, Trial { input, .. }: Trial<'_>) -> Result<Run, CheckError> {
            let armies: i32 = input.lines().next().unwrap().parse().unwrap();
            let hiccup = if armies == self.held_up_at { 0.015 } else { 0.0 };
            let duration = Duration::from_secs_f64(0.001 + 2_f64.powi(armies) * 1e-8 + hiccup);
            Ok(Run { duration, ..Run::instant(Exit::Success, String::new()) })
        }
    }

    #[test]
    fn a_hiccup_on_a_small_input_does_not_change_the_growth() {
        for held_up_at in 0..=17 {
            let program = Doubling { held_up_at };
            let checker = Checker::new(Maximus.tester(Judge::Statement), &program);
            let (clue, _) = checker.growth("41\n0\n").unwrap().expect("it grows");
            let statement = clue.statement.text_in(Language::English);
            assert!(statement.ends_with("army multiplies it by about 2.0."), "{held_up_at}: {statement}");
        }
    }

    #[test]
    fn an_exponential_is_told_however_large_the_input_that_was_slow() {
        for armies in [41, 131, 700, 5000] {
            let program = Doubling { held_up_at: 0 };
            let checker = Checker::new(Maximus.tester(Judge::Statement), &program);
            let (clue, _) = checker.growth(&format!("{armies}\n0\n")).unwrap().expect("it grows");
            let statement = clue.statement.text_in(Language::English);
            assert!(statement.ends_with("army multiplies it by about 2.0."), "{armies}: {statement}");
        }
    }
}
