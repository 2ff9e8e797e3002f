//! Inputs that never end, and boxes that come first in their millions.

use ternion_core::Dice;
use ternion_core::text::Puzzle::{Maximus, Triples, Turtles};
use ternion_core::text::{
    Answer, Breach, Item, MAX_ARMIES, MAX_BOXES_FIRST, MAX_FILLER, Problem, Puzzle, Reader, Remark,
};
use ternion_tests::reading::Reading;

const FILLER: usize = MAX_FILLER as usize;
const NO_DATA: Problem = Problem::NoData { limit: MAX_FILLER };

/// Reads `input` whole, in odd chunks, and a byte at a time, which takes no fast path. All must agree.
fn read(puzzle: Puzzle, room: usize, input: &str) -> Reading {
    let read = |size| {
        Reading::of(Reader::new(puzzle).room_for_boxes(&mut vec![0; room]), input.as_bytes().chunks(size))
    };
    let plain = read(1);
    assert!(read(input.len()) == plain && read(997) == plain, "{puzzle:?} {input:.40}");
    plain
}

/// Checks that `start`, followed by `unit` for ever, is refused within a few characters of the limit.
#[track_caller]
fn assert_refused(puzzle: Puzzle, start: &str, unit: &str, problem: Problem) {
    let input = start.to_owned() + &unit.repeat((FILLER + 30).div_ceil(unit.chars().count()));
    let pushed = Reader::new(puzzle).push(input.as_bytes(), &mut |_| {});
    assert_eq!(pushed.err().map(|error| error.problem()), Some(problem), "{puzzle:?} {start:?} {unit:?}");
    assert_eq!(read(puzzle, 0, &input).problem(), Some(problem));
}

#[test]
fn endless_filler_is_refused_above_the_data() {
    for puzzle in [Triples, Maximus, Turtles] {
        for unit in ["\n", " ", ",", "\u{200B}", "\u{1A}", "x", "Input\n", "Sample Input 1\r\n", "word 1 "] {
            assert_refused(puzzle, "", unit, NO_DATA);
        }
        assert_refused(puzzle, "1x", "1", NO_DATA);
        assert_refused(puzzle, "1", "\u{200B}", NO_DATA);
    }
}

#[test]
fn endless_filler_is_refused_among_the_data_and_below_it() {
    for (puzzle, start, units) in [
        (Triples, "60\n1 2 3 4 ", &["\n", "0", "K"][..]),
        (Triples, "6\n1 3 1 4 1 6\n", &[" ", "0"]),
        (Maximus, "", &["0"]),
        (Maximus, "2\n", &["\n", "0", "x"]),
        (Maximus, "2\n0\n", &["\n"]),
        (Turtles, "9\n", &["\n"]),
        (Turtles, "9 11 ", &["0"]),
        (Turtles, "9\n1123456789", &[" ", "\u{200B}"]),
        (Turtles, "9\n1123456789\n", &["prose ", "prose\n", "Output\n10\n"]),
    ] {
        for unit in units {
            assert_refused(puzzle, start, unit, NO_DATA);
        }
    }
}

#[test]
fn an_endless_number_gets_the_error_of_a_long_one() {
    assert_refused(Maximus, "", "1", Problem::TooLarge { item: Item::Armies, limit: MAX_ARMIES });
    assert_refused(Triples, "00", "1", Problem::TooLarge { item: Item::StockSize, limit: 1_000_000_000 });
    assert_refused(Triples, "6\n", "1", Problem::Expected(Item::Card));
    assert_refused(Turtles, "9 11 ", "1", Problem::CrowdedFirstLine);
    assert_refused(Turtles, "", "1", Problem::SwapLines { room: 0 });
    assert_refused(Turtles, "", "0", Problem::SwapLines { room: 0 });
}

#[test]
fn the_limit_is_exact_and_starts_again_with_each_datum() {
    let gap = " ".repeat(FILLER);
    for (puzzle, input, answers) in [
        (Triples, "_6\n1 3 1 _4 1 6\n_0\n_", &[1][..]),
        (Maximus, "_2\n_11\n0", &[2, 11]),
        (Turtles, "_9\n_11234567890000000000000000000000000000000000000000\n_", &[10]),
    ] {
        let reading = read(puzzle, 0, &input.replace('_', &gap));
        assert_eq!((&reading.answers[..], reading.problem()), (answers, None), "{input}");
    }
    let reading = read(Maximus, 0, &format!("2\n{gap} 11\n0"));
    assert_eq!(reading.answers, [2]);
    assert_eq!(
        reading.error.unwrap().to_string(),
        "line 2, column 1000001: expected data within 1000000 characters, found none"
    );
}

#[test]
fn long_data_is_no_filler() {
    let cards = format!("{FILLER}\n{}\n0\n", "7 ".repeat(FILLER));
    assert_eq!(read(Triples, 0, &cards).answers, [0]);
    assert_eq!(read(Turtles, 0, &format!("1\n{}", "0".repeat(2 * FILLER))).answers, [1]);
}

fn random_boxes(count: usize) -> String {
    let mut dice = Dice::new(1);
    (0..count).map(|_| char::from(b'0' + dice.colour().number())).collect()
}

#[test]
fn boxes_that_come_first_play_as_they_would_second() {
    for count in [21, 22, 30, 255, 256, 257, 300, 777, 500_025, FILLER + 1] {
        let (boxes, bought) = (random_boxes(count), count / 4);
        let first = read(Turtles, count, &format!("{boxes}\n{bought}\n"));
        let second = read(Turtles, 0, &format!("{bought}\n{boxes}\n"));
        assert_eq!((first.remarks(), first.answers.len()), (vec![Remark::BoxesFirst], 1), "{count}");
        assert!((first.answers, first.data) == (second.answers, second.data), "{count}");

        let one_short = read(Turtles, count - 1, &format!("{boxes}\n{bought}\n"));
        assert_eq!(one_short.problem(), Some(Problem::SwapLines { room: count as u64 - 1 }));
    }
}

#[test]
fn a_first_word_is_refused_once_it_is_past_both_the_limit_and_the_room() {
    for (room, most) in [(10, FILLER), (FILLER + 1000, FILLER + 1000)] {
        let pushed = |strict, len| {
            let mut room = vec![0; room];
            let mut reader = Reader::new(Turtles).strict(strict).room_for_boxes(&mut room);
            reader.push(&vec![b'1'; len], &mut |_| {}).map_err(|error| error.problem())
        };
        assert_eq!(pushed(false, most), Ok(()));
        assert_eq!(pushed(false, most + 1), Err(Problem::SwapLines { room: room as u64 }));
        assert_eq!(pushed(true, most + 1), Err(Problem::NotStrict(Breach::Note(Remark::BoxesFirst))));
    }
}

#[test]
fn a_purchase_keeps_its_value_behind_any_zeros() {
    for zeros in 0..300 {
        let reading = read(Turtles, 400, &format!("{}10\n012334567888999\n", "0".repeat(zeros)));
        assert_eq!((reading.answers, reading.data[0]), (vec![12], 10), "{zeros}");
    }
}

#[test]
fn any_byte_inside_a_long_first_word_reads_as_it_does_alone() {
    let clean = format!("{}\n20\n", random_boxes(600)).into_bytes();
    for place in [20, 21, 22, 23, 100, 277, 278, 279, 599] {
        for byte in 0..=255 {
            let mut input = clean.clone();
            input[place] = byte;
            let read =
                |size| Reading::of(Reader::new(Turtles).room_for_boxes(&mut [0; 600]), input.chunks(size));
            assert_eq!(read(input.len()), read(1), "{}", input.escape_ascii());
        }
    }
}

#[test]
fn the_desktops_room_holds_a_hundred_million_boxes() {
    let (million, mut room) = ("0123456789".repeat(100_000), vec![0; MAX_BOXES_FIRST as usize]);
    let mut reader = Reader::new(Turtles).room_for_boxes(&mut room);
    let mut answer = None;
    for chunk in [&million[..]; 100].into_iter().chain(["\n5\n"]) {
        reader.push(chunk.as_bytes(), &mut |_| {}).unwrap();
    }
    reader.finish(&mut |event| answer = event.answer()).unwrap();
    assert_eq!(answer, Some(Answer::Known(5)));
}

#[test]
fn only_the_room_in_use_is_touched() {
    let mut room = [0xFF; 2000];
    let input = format!("{}\n5\n", random_boxes(700));
    Reading::of(Reader::new(Turtles).room_for_boxes(&mut room), [input.as_bytes()]);
    assert_eq!(room.iter().rposition(|&byte| byte != 0xFF), Some(699));
}
