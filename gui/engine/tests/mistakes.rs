//! The catalogue of mistakes, against the check and against the tests that are made for judges.

mod planted;

use std::collections::HashSet;

use ternion_engine::PUZZLES;
use ternion_engine::check::{Check, CheckError, Program, Trial, right_answers};
use ternion_engine::puzzle::PuzzleKind;
use ternion_engine::test_set::TestSet;
use ternion_engine::testing::Judge;
use ternion_engine::testing::{Exit, Forecast, Mistake, Model, Run};
use ternion_engine::{maximus::Maximus, triples::Triples, turtles::Turtles};

struct Modelled<'a>(&'a Model);

impl Program for Modelled<'_> {
    fn run(&self, Trial { input, .. }: Trial<'_>) -> Result<Run, CheckError> {
        let line = |forecast| match forecast {
            Forecast::Exactly(answer) => Some(answer + "\n"),
            Forecast::Rounded(digits) => Some(format!("{:.0}\n", digits.parse::<f64>().unwrap())),
            Forecast::Unlike(_) => Some("\n".to_owned()),
            Forecast::Anything => None,
        };
        let output: Option<String> = self.0(input).into_iter().map(line).collect();
        let exit = if output.is_some() { Exit::Success } else { Exit::Failure(String::new()) };
        Ok(Run::instant(exit, output.unwrap_or_default()))
    }
}

/// With two boxes for a pair, a purchase as large as Luogu's least never ends, so no answer shows that mistake.
fn mistakes(check: Check) -> impl Iterator<Item = Mistake> {
    let mistakes = check.tester().mistakes(None).into_iter().map(move |mut mistake| {
        mistake.models.extend(planted::models(mistake.keyword, check.judge));
        assert!(!mistake.models.is_empty(), "{}", mistake.keyword);
        mistake
    });
    mistakes.filter(move |mistake| (check.judge, mistake.keyword) != (Judge::Luogu, "pair-doubled"))
}

fn each_model_is_named_as_itself(puzzle: &'static dyn PuzzleKind, judge: Judge) {
    let check = Check { puzzle, judge, seed: 1, cases: puzzle.tester(judge).default_cases() };
    let inputs = check.inputs();
    let mut misnamed = Vec::new();
    for mistake in mistakes(check) {
        for (place, model) in mistake.models.iter().enumerate() {
            let result = check.run(&inputs, &[], &Modelled(model)).unwrap();
            let named = result.finding().and_then(|finding| Some(finding.mistake.as_ref()?.keyword));
            misnamed.extend((named != Some(mistake.keyword)).then_some((mistake.keyword, place, named)));
        }
    }
    assert_eq!(misnamed, []);
}

#[test]
fn triples_models_are_told_apart() {
    each_model_is_named_as_itself(&Triples, Judge::Statement);
}

#[test]
fn maximus_models_are_told_apart() {
    each_model_is_named_as_itself(&Maximus, Judge::Statement);
}

#[test]
fn turtles_models_are_told_apart() {
    each_model_is_named_as_itself(&Turtles, Judge::Statement);
    each_model_is_named_as_itself(&Turtles, Judge::Luogu);
}

#[test]
fn a_set_fails_every_mistake() {
    let all = PUZZLES.iter().map(|&puzzle| (puzzle, Judge::Statement)).chain([(&Turtles as _, Judge::Luogu)]);
    for check in all.map(|(puzzle, judge)| Check { puzzle, judge, seed: 1, cases: 10 }) {
        let mut surviving: Vec<_> = mistakes(check)
            .flat_map(|mistake| mistake.models.into_iter().map(move |model| (mistake.keyword, model)))
            .collect();
        for input in TestSet(check).inputs() {
            let answers = right_answers(check.tester(), &input.text).unwrap();
            surviving.retain(|(_, model)| {
                model(&input.text).iter().zip(answers.lines()).all(|(forecast, line)| forecast.fits(line))
            });
        }
        assert_eq!(surviving.iter().map(|(keyword, _)| *keyword).collect::<Vec<_>>(), [""; 0]);
    }
}

#[test]
fn no_two_turtles_inputs_are_the_same_and_the_largest_reach_the_limit() {
    for judge in [Judge::Statement, Judge::Luogu] {
        let set = |seed, cases| TestSet(Check { puzzle: &Turtles, judge, seed, cases });
        let (edges, mut seen) = (Turtles.tester(judge).edge_cases().len(), HashSet::new());
        let generated = (2..=40).flat_map(|seed| set(seed, 10).inputs().skip(edges).take(10));
        assert!(set(1, 10).inputs().chain(generated).all(|input| seen.insert(input.text)));
        let opened = |input: &String| {
            right_answers(Turtles.tester(judge), input).unwrap().trim().parse::<u32>().unwrap()
        };
        assert!((450_000..=500_000).contains(&seen.iter().map(opened).max().unwrap()));
    }
}
