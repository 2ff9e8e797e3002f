//! What an output alone shows, for the input that is made to show most.

#[allow(dead_code, reason = "it is shared with another test")]
mod planted;

use ternion_engine::check::{CompareOutput, Diagnosis, ExplainOutput, right_answers};
use ternion_engine::puzzle::PuzzleKind;
use ternion_engine::reading::ReadOptions;
use ternion_engine::task::{Control, Shared, Task};
use ternion_engine::testing::{Forecast, Judge, Model};
use ternion_engine::{maximus::Maximus, triples::Triples};

/// The program is given the input, and the right answers.
fn told(puzzle: &dyn PuzzleKind, program: impl Fn(&str, &str) -> String) -> String {
    let tester = puzzle.tester(Judge::Statement);
    let input = tester.showcase().unwrap()().text;
    let output = Shared::new(program(&input, &right_answers(tester, &input).unwrap()));
    let task =
        CompareOutput { input: Shared::new(input), options: ReadOptions::forgiving(puzzle.syntax()), output };
    let diagnosis: Diagnosis = ExplainOutput(task).run(&Control::default()).unwrap();
    diagnosis.to_string()
}

fn printed(model: &Model, input: &str) -> String {
    let line =
        |forecast| if let Forecast::Exactly(answer) = forecast { answer + "\n" } else { "\n".to_owned() };
    model(input).into_iter().map(line).collect()
}

#[test]
fn known_mistakes_are_named() {
    for (puzzle, keywords) in [
        (
            &Triples as &dyn PuzzleKind,
            &["sorted-neighbours", "flat-triangles", "triples-added", "odd-card", "stale-counts"][..],
        ),
        (&Maximus, &["overflow-32", "overflow-64", "wrong-end", "all-forwards", "army-1-backwards"]),
    ] {
        for mistake in puzzle
            .tester(Judge::Statement)
            .mistakes(None)
            .into_iter()
            .filter(|mistake| keywords.contains(&mistake.keyword))
        {
            let model = mistake
                .models
                .into_iter()
                .chain(planted::models(mistake.keyword, Judge::Statement))
                .next()
                .unwrap();
            let told = told(puzzle, |input, _| printed(&model, input));
            assert!(told.contains(&mistake.habit.to_string()), "{}: {told}", mistake.keyword);
        }
    }
}

#[test]
fn other_mistakes_get_a_clue() {
    let model = planted::marching(|army| army % 2 == 1);
    assert!(told(&Maximus, |input, _| printed(&model, input)).contains("9, 15, 21"));
    assert!(told(&Triples, |_, right| right.replace('0', "1")).contains("prints `1` for a tie"));
    assert!(told(&Triples, |_, right| format!("{right}0\n")).contains("one more line after"));
    let as_aces = |input: &str, _: &str| {
        let lines = input.lines().enumerate().map(|(place, line)| match place % 2 {
            0 => line.to_owned(),
            _ => line
                .split(' ')
                .map(|card| if card == "13" { "1" } else { card })
                .collect::<Vec<_>>()
                .join(" "),
        });
        right_answers(Triples.tester(Judge::Statement), &(lines.collect::<Vec<_>>().join("\n") + "\n"))
            .unwrap()
    };
    assert!(told(&Triples, as_aces).contains("a king"), "{}", told(&Triples, as_aces));
}

#[test]
fn answers_that_are_wrong_at_random_get_none() {
    let mut dice = ternion_core::Dice::new(1);
    for puzzle in [&Triples as &dyn PuzzleKind, &Maximus] {
        for _ in 0..3 {
            let seed = u64::from(dice.below(1000));
            let spoilt = |_: &str, right: &str| {
                let mut dice = ternion_core::Dice::new(seed);
                let line = |line: &str| {
                    if dice.below(4) == 0 { format!("{}\n", dice.below(3)) } else { format!("{line}\n") }
                };
                right.lines().map(line).collect()
            };
            let told = told(puzzle, spoilt);
            assert!(told.is_empty() || told.contains("never have more than 1 digit"), "{told}");
        }
    }
}
