//! Turtles against a literal 3×3 simulation.

use proptest::prelude::*;
use ternion_core::text::{Problem, Puzzle, Reader};
use ternion_core::turtles::{Cell, Colour, Game, Grid, Pattern, Round, Rules, Tally};
use ternion_tests::oracle::turtles::{self as oracle, HouseRules, STATEMENT};
use ternion_tests::reading::Reading;
use ternion_tests::seeded;

fn cells(grid: &Grid) -> oracle::Grid {
    let mut cells = Cell::all().map(|cell| grid.get(cell).map(Colour::number));
    [(); 9].map(|()| cells.next().unwrap())
}

/// Checks that the report agrees with itself and with the grids around it.
fn audit(round: &Round, earlier: &Grid, later: &Grid) {
    let matches = round.matches();
    assert_eq!(matches.iter().map(|found| found.gift).sum::<u32>(), round.gift());
    for found in matches.iter() {
        let (colour, size) = match found.pattern {
            Pattern::Lucky(colour) => (colour, 1),
            Pattern::Pair(colour) => (colour, 2),
            Pattern::Line(colour) => (colour, 3),
            _ => continue,
        };
        assert_eq!(
            found.cells.iter().map(|cell| round.grid().get(cell)).collect::<Vec<_>>(),
            vec![Some(colour); size]
        );
    }
    for cell in Cell::all() {
        let held = round.grid().get(cell).is_some();
        assert_eq!(round.filled().contains(cell), held && earlier.get(cell).is_none());
        assert_eq!(round.left().contains(cell), held && later.get(cell).is_none());
        let removing = matches.iter().filter(|found| !matches!(found.pattern, Pattern::Lucky(_)));
        let times = removing.filter(|found| found.cells.contains(cell)).count();
        assert!(times == usize::from(round.left().contains(cell)) || round.is_last() && times == 0);
    }
}

fn play(rules: HouseRules, bought: u32, boxes: &str) -> (Vec<Round>, Result<u64, u64>) {
    let digits = || boxes.bytes().map(|byte| byte - b'0');
    let (mut game, mut earlier) = (Game::<Rules>::new(rules.into(), bought), Grid::default());
    let (mut rounds, mut summaries) = (Vec::new(), Vec::new());
    for digit in digits() {
        if let Ok(Some(round)) = game.open(Colour::new(digit).unwrap()) {
            audit(&round, &earlier, game.grid());
            assert_eq!(round.is_last(), game.is_over());
            earlier = *game.grid();
            summaries.push(oracle::Round {
                before: cells(round.grid()),
                after: cells(&earlier),
                gift: round.gift().into(),
            });
            rounds.push(round);
        }
    }
    let result = if game.is_over() { Ok(game.opened()) } else { Err(game.owed()) };
    if let Some(mut tally) = Tally::new(rules.into(), bought) {
        digits().all(|digit| tally.open(Colour::new(digit).unwrap()).is_ok());
        assert_eq!((tally.opened(), tally.owed()), (game.opened(), game.owed()));
    } else {
        assert!(rules.line.is_some());
    }
    assert_eq!((summaries, result), oracle::play(rules, bought.into(), digits()));
    (rounds, result)
}

#[test]
fn known_games() {
    for (bought, boxes, result) in [
        (9, "1123456789", Ok(10)),
        (10, "012334567888999", Ok(12)),
        (10, "2012345678901234501890123", Ok(23)),
        (1, "7", Ok(1)),
        (9, "1111111112345", Ok(13)),
        (2, "44", Err(9)),
        (0, "44", Ok(0)),
    ] {
        assert_eq!(play(STATEMENT, bought, boxes).1, result);
    }
    let house = HouseRules { distinct: 8, cleared: 0, line: Some(2), lucky: Some(3), ..STATEMENT };
    assert_eq!(play(house, 10, "012345678999892922167450000").1, Ok(23));
}

#[test]
fn rounds_read_as_text() {
    let text =
        |rules, bought, boxes| play(rules, bought, boxes).0.iter().map(Round::to_string).collect::<Vec<_>>();
    assert_eq!(
        text(STATEMENT, 9, "1123456789"),
        ["[112 345 678] a pair of 1s (cells 1, 2) earns 1 box", "[9.2 345 678] no match; the game ends"]
    );
    assert_eq!(
        text(STATEMENT, 9, "012345678"),
        ["[012 345 678] a grid of nine different colours earns 10 boxes"]
    );
    assert_eq!(
        text(HouseRules { line: Some(5), lucky: Some(3), ..STATEMENT }, 3, "77733"),
        ["[777 ... ...] a line of 7s (cells 1, 2, 3) earns 5 boxes; clearing the grid earns 8 boxes"]
    );
}

fn house_rules() -> impl Strategy<Value = HouseRules> {
    let any =
        (0..3_u16, 0..12_u16, 0..12_u16, prop::option::of(0..10_u8), prop::option::of(0..6_u16)).prop_map(
            |(pair, distinct, cleared, lucky, line)| HouseRules { pair, distinct, cleared, lucky, line },
        );
    prop_oneof![Just(STATEMENT), any]
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn games_match_the_simulation(
        rules in house_rules(),
        bought in 1..40_u32,
        boxes in "[0-9]{40,300}|[0-2]{40,300}|(012345678|[0-9]){40,60}",
    ) {
        let (_, result) = play(rules, bought, &boxes);
        let input = format!("{bought}\n{boxes}\n");
        let reading = Reading::of(Reader::new(Puzzle::Turtles).rules(rules.into()), [input.as_bytes()]);
        prop_assert_eq!(reading.answers.first().copied(), result.ok());
        prop_assert_eq!(reading.problem(), result.err().map(|owed| Problem::BoxesRunOut { owed }));
    }
}
