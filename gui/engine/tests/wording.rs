//! In English, the catalogue says just what the core says on a microcontroller.

use std::collections::HashSet;
use std::mem::discriminant;

use ternion_core::Dice;
use ternion_core::text::{Commentary, Event, Problem, Reader};
use ternion_core::turtles::{Colour, Rules};
use ternion_engine::puzzle::PuzzleKind;
use ternion_engine::reading::ReadOptions;
use ternion_engine::solve::explanation_of;
use ternion_engine::testing::Judge;
use ternion_engine::words::{input_error, input_note};
use ternion_engine::{PUZZLES, triples::Triples, turtles::Turtles};

#[test]
fn errors_and_notes() {
    let pieces = [
        "0",
        "1",
        "2",
        "6",
        "44",
        "000",
        "5001",
        "1000000001",
        "1 3 1 4 1 6",
        " ",
        "\n",
        "\n",
        "\n",
        "\r",
        "x",
        "Input",
        "\0",
        "\u{1A}",
        "\u{FEFF}",
    ];
    let mut dice = Dice::new(1);
    let mut piece = || pieces[dice.below(19) as usize];
    let mut inputs: Vec<String> =
        (0..20_000).map(|round| (0..round % 9).map(|_| piece()).collect()).collect();
    inputs.extend([" ".repeat(1_000_001), "1\n".repeat(1200), "5001\n".repeat(1200)]);
    let (mut problems, mut breaches, mut remarks) = (HashSet::new(), HashSet::new(), HashSet::new());
    for (input, puzzle) in inputs.iter().flat_map(|input| PUZZLES.iter().map(move |puzzle| (input, puzzle))) {
        for strict in [false, true] {
            let mut room = [0; 3];
            let mut reader = Reader::new(puzzle.syntax()).strict(strict).room_for_boxes(&mut room);
            let read = reader.push(input.as_bytes(), &mut |_| {}).and_then(|()| reader.finish(&mut |_| {}));
            if let Err(error) = read {
                assert_eq!(input_error(&error).to_string(), error.to_string());
                problems.insert(discriminant(&error.problem()));
                if let Problem::NotStrict(breach) = error.problem() {
                    breaches.insert(discriminant(&breach));
                }
            }
            for note in reader.notes() {
                assert_eq!(input_note(note).to_string(), note.to_string());
                remarks.insert(note.remark);
            }
        }
    }
    assert_eq!([problems.len(), breaches.len(), remarks.len()], [14, 7, 9], "every kind is reached");
}

#[test]
fn explanations() {
    let mut house = Rules::default();
    house.lucky = Colour::new(3);
    house.line = Some(2);
    house.distinct = 0;
    let mut dice = Dice::new(1);
    for (puzzle, rules) in
        [(&Triples as &dyn PuzzleKind, Rules::STATEMENT), (&Turtles, Rules::STATEMENT), (&Turtles, house)]
    {
        let mut options = ReadOptions::forgiving(puzzle.syntax());
        if let ReadOptions::Turtles(sale) = &mut options {
            sale.seller = rules.into();
        }
        let random = (6..66).map(|size| options.random_input(size, &mut dice));
        for input in
            random.chain(puzzle.tester(Judge::Statement).edge_cases().into_iter().map(|input| input.text))
        {
            let (mut commentary, mut theirs) = (Commentary::new(rules), String::new());
            let mut reader = Reader::new(puzzle.syntax()).rules(rules);
            let mut follow = |event: Event<'_>| commentary.follow(event, &mut theirs).unwrap();
            let _ = reader.push(input.as_bytes(), &mut follow).and_then(|()| reader.finish(&mut follow));
            let ours = explanation_of(options, &input);
            let ours: Vec<_> = ours.iter().map(|line| format!("  {line}")).collect();
            assert_eq!(ours, theirs.lines().collect::<Vec<_>>());
        }
    }
}
