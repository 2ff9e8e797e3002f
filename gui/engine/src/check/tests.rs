use super::*;
use crate::maximus::Maximus;
use crate::testing::{Exit, Run};

/// A Maximus program that crashes on some inputs, and takes a while over each.
struct Fragile {
    crashes_on: fn(&[&str]) -> bool,
    seconds: u64,
}

impl Program for Fragile {
    fn run(&self, Trial { input, .. }: Trial<'_>) -> Result<Run, CheckError> {
        let crashes = (self.crashes_on)(&input.lines().collect::<Vec<_>>());
        let exit = if crashes { Exit::Failure("status 1".to_owned()) } else { Exit::Success };
        let output = answers_to(ReadOptions::forgiving(Maximus.syntax()), input).unwrap();
        Ok(Run { duration: Duration::from_secs(self.seconds), ..Run::instant(exit, output) })
    }
}

fn finding(program: &Fragile) -> (String, Vec<Advice>) {
    let check = Check { puzzle: &Maximus, judge: Judge::Statement, seed: 1, cases: 0 };
    match check.run(&check.inputs(), &[], program).unwrap().outcome {
        Outcome::Failed(finding) => (finding.run.input.text, finding.advice),
        _ => panic!("it passed"),
    }
}

#[test]
fn cases_fail_only_together_if_shrinking_has_shown_it() {
    let needs_two = Fragile { crashes_on: |lines| lines.contains(&"7") && lines.contains(&"9"), seconds: 0 };
    assert_eq!(finding(&needs_two), ("7\n9\n0\n".to_owned(), vec![Advice::OnlyTogether]));
}

#[test]
fn running_out_of_time_proves_nothing_about_the_cases() {
    let crashes_on = |lines: &[&str]| lines.contains(&"7");
    assert_eq!(finding(&Fragile { crashes_on, seconds: 0 }), ("7\n0\n".to_owned(), vec![]));
    let (input, advice) = finding(&Fragile { crashes_on, seconds: 20 });
    assert!(input.lines().count() > 2, "{input}");
    assert_eq!(advice, [Advice::MayShrinkFurther]);
}
