//! The reader on input as people bring it. Every case is read at every chunk split.

use proptest::prelude::*;
use ternion_core::text::Puzzle::{Maximus, Triples, Turtles};
use ternion_core::text::{
    Breach, Item, Problem, Puzzle, Reader, Remark, STATEMENT_ARMIES, STATEMENT_CARDS, STATEMENT_QUERIES,
};
use ternion_tests::reading::Reading;
use ternion_tests::seeded;

const CLEAN: [(Puzzle, &str, &[u64]); 3] = [
    (Triples, "7\n5 6 5 6 5 6 8\n12\n13 13 13 13 13 13 1 3 2 9 3 9\n0\n", &[0, 2]),
    (Maximus, "2\n5000\n11\n0\n", &[2, 5000, 11]),
    (Turtles, "10\n012334567888999\n", &[12]),
];

fn read(puzzle: Puzzle, input: impl AsRef<[u8]>) -> Reading {
    Reading::at_every_split(puzzle, false, input.as_ref())
}

#[track_caller]
fn assert_reads(puzzle: Puzzle, input: impl AsRef<[u8]>, answers: &[u64], remarks: &[Remark]) {
    let reading = read(puzzle, &input);
    let found = (&reading.answers[..], &reading.remarks()[..], reading.problem());
    assert_eq!(found, (answers, remarks, None), "{}", input.as_ref().escape_ascii());
}

fn full_width(text: &str) -> String {
    text.chars()
        .map(|c| if c.is_ascii_graphic() { char::from_u32(u32::from(c) + 0xFEE0).unwrap() } else { c })
        .collect()
}

#[test]
fn spacing_and_encoding_change_nothing() {
    for (puzzle, clean, answers) in CLEAN {
        let utf16 = |bytes: fn(u16) -> [u8; 2]| {
            format!("\u{FEFF}{}", full_width(clean).replace('\n', "\r\n"))
                .encode_utf16()
                .flat_map(bytes)
                .collect::<Vec<_>>()
        };
        let texts = [
            clean.to_owned(),
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            clean.replace('\n', " \t\n\n  ").replace(' ', "  "),
            clean.replace(' ', "\n"),
            clean.trim_end().to_owned(),
            format!("\n00{clean}"),
            format!("\u{FEFF}{clean}"),
            format!("{clean}\u{1A}"),
            format!("{}\u{1A}\r\n", clean.trim_end()),
            clean.replace(' ', "\u{A0}").replace('\n', "\u{3000}\n"),
            clean.replace('1', "\u{200B}1\u{200B}"),
            clean.replace('\n', ",,\n"),
            full_width(clean),
        ];
        for input in texts
            .map(String::into_bytes)
            .into_iter()
            .chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)])
        {
            assert_reads(puzzle, input, answers, &[]);
        }
    }
}

#[test]
fn cards_and_colours_can_be_spelled_other_ways() {
    let reading = read(Triples, "9\nA,j; Q，ｋ K、a 10,05;J\n0");
    assert_eq!(
        (reading.data, reading.notes, reading.error),
        (vec![1, 11, 12, 13, 13, 1, 10, 5, 11], vec![], None)
    );
    assert_reads(Turtles, "9\n1 1 2 3\n4 5\n6789", &[10], &[]);
}

#[test]
fn odd_input_with_one_reading_gets_a_note() {
    for (puzzle, clean, answers) in CLEAN {
        for heading in ["Sample Input 1", "输入 #1", "```", "#1", "--- Case 3 ---", "Entrée\n\ninput2.txt"]
        {
            assert_reads(puzzle, format!("{heading}\n{clean}"), answers, &[Remark::Heading]);
        }
        assert_reads(
            puzzle,
            [b"\xCA\xE4\xC8\xEB #1\n", clean.as_bytes()].concat(),
            answers,
            &[Remark::Heading],
        );
        assert_reads(puzzle, format!("{clean}Sample Output 1\n3\n"), answers, &[Remark::TextAfterEnd]);
    }
    assert_reads(Triples, "6\n1 3 1 4 1 6", &[1], &[Remark::NoClosingZero]);
    assert_reads(Triples, "3\n1 2 3\n0\n6\n", &[0], &[Remark::StockSize, Remark::TextAfterEnd]);
    assert_reads(Triples, "6 1 3 1 4 1 6 6 3 12 4 12 6 12 0", &[1, 2], &[Remark::EndsMidLine]);
    assert_reads(Maximus, "5001\n1000000", &[5001, 1_000_000], &[Remark::ManyArmies, Remark::NoClosingZero]);
    assert_reads(Maximus, "1, 2 3 0", &[1, 2, 3], &[Remark::EndsMidLine]);
    assert_reads(Maximus, "1\n".repeat(100) + "0", &[1; 100], &[]);
    assert_reads(Maximus, "1\n".repeat(101) + "0", &[1; 101], &[Remark::ManyQueries]);
    assert_reads(Maximus, "0", &[], &[]);
    assert_reads(Turtles, "9 1123456789", &[10], &[Remark::OneLine]);
}

#[test]
fn every_kind_of_note_fits_at_once_and_repeats_are_summed() {
    let notes = read(Maximus, format!("Input\n{}", "5001 ".repeat(101))).notes;
    assert_eq!(notes.iter().map(|note| note.count).collect::<Vec<_>>(), [1, 101, 100, 1, 1]);
    assert_eq!(
        notes[1].to_string(),
        "line 2, column 1: more than the statement's 5000 armies (101 times in all)"
    );
}

#[test]
fn boxes_come_first_only_where_nothing_else_is_possible() {
    assert_reads(Turtles, "1123456789\n9\n", &[10], &[Remark::BoxesFirst]);
    assert_reads(Turtles, "012334567888999 10", &[12], &[Remark::OneLine, Remark::BoxesFirst]);
    assert_reads(Turtles, "7\n1\n", &[1], &[Remark::BoxesFirst]);
    assert_reads(Turtles, "02\n01\n", &[2], &[]);
    assert_eq!(read(Turtles, "123\n2\n").data, [2, 1, 2, 3]);
    let with_room =
        |room| Reading::of(Reader::new(Turtles).room_for_boxes(&mut vec![0; room]), [&b"1123456789\n9"[..]]);
    assert_eq!(with_room(10).answers, [10]);
    assert!(
        with_room(9).error.unwrap().to_string().ends_with("room for only 9 that way: swap the two lines")
    );
}

#[test]
fn errors_give_the_place_and_invent_no_answer() {
    use Problem::{Binary, BoxesRunOut, CutShort, Expected, Missing, TooFewBoxes, TooLarge};
    let too_many = |item, limit| TooLarge { item, limit };
    let billion = 1_000_000_000;
    // The input has `^` around the bytes that the error must point at.
    let cases: &[(Puzzle, &str, &[u64], Problem)] = &[
        (Triples, "^^", &[], Missing(Item::StockSize)),
        (Maximus, "Input\n \n^^", &[], Missing(Item::Armies)),
        (Turtles, "9\n^^", &[], Missing(Item::Colour)),
        (Maximus, "7 ^\0^", &[7], Binary),
        (Maximus, "7^\0^\n\0", &[], Binary),
        (Triples, "6\n1 3 1 4 1 6\n6\n1 ^0^ 3", &[1], Expected(Item::Card)),
        (Triples, "6\r\n1 ^14^", &[], Expected(Item::Card)),
        (Triples, "6\n1 ^257^", &[], Expected(Item::Card)),
        (Triples, "6\n1 ^AK^", &[], Expected(Item::Card)),
        (Triples, "6\n1 3 1 4 1 6\n^7^\n1 2\n", &[1], CutShort { expected: 7, found: 2 }),
        (Triples, "^5,000^\n1", &[], Expected(Item::StockSize)),
        (Triples, "^1000000001^\n", &[], too_many(Item::StockSize, billion)),
        (Triples, "^1000000000^\n", &[], CutShort { expected: billion, found: 0 }),
        (Maximus, "^-3^\n0", &[], Expected(Item::Armies)),
        (Maximus, "^−3^\n0", &[], Expected(Item::Armies)),
        (Maximus, "^N=5^\n0", &[], Expected(Item::Armies)),
        (Maximus, "2\n^3.5^\n0", &[2], Expected(Item::Armies)),
        (Maximus, "2\r^1e3^", &[2], Expected(Item::Armies)),
        (Maximus, "2\n^５，０００^\n0", &[2], Expected(Item::Armies)),
        (Maximus, "2\n5\u{202F}^000^\n0", &[2], Problem::GroupedDigits),
        (Maximus, "2\n^Input^\n0", &[2], Expected(Item::Armies)),
        (Maximus, "^1000001^", &[], too_many(Item::Armies, 1_000_000)),
        (Maximus, "^4294967297^", &[], too_many(Item::Armies, 1_000_000)),
        (Maximus, "^340282366920938463463374607431768211457^", &[], too_many(Item::Armies, 1_000_000)),
        (Maximus, "2\n\u{1A}^3^", &[2], Problem::AfterEndMark),
        (Turtles, "^0^\n123", &[], Expected(Item::Purchase)),
        (Turtles, "^11^\n1123456789", &[], TooFewBoxes { boxes: 10 }),
        (Turtles, "^1000000001^\n11234567890", &[], too_many(Item::Purchase, billion)),
        (Turtles, "1 ^000^\n1234", &[], Problem::GroupedDigits),
        (Turtles, "1\u{202F}^500^\n1234", &[], Problem::GroupedDigits),
        (Turtles, "9\n1\n^OO12^34", &[], Expected(Item::Colour)),
        (Turtles, "1123456789\n^11^", &[], TooFewBoxes { boxes: 10 }),
        (Turtles, "0123456\n^0^", &[], TooFewBoxes { boxes: 7 }),
        (Turtles, "^1000000001^\n123", &[], too_many(Item::Purchase, billion)),
        (Turtles, "2\n44^^\n", &[], BoxesRunOut { owed: 9 }),
        (Turtles, "44^^\n2\n", &[], BoxesRunOut { owed: 9 }),
        (Turtles, "3 1 ^23^\n", &[], Problem::CrowdedFirstLine),
        (Turtles, "1\n123^x^5", &[], Expected(Item::Colour)),
        (Turtles, "1\n1\n^-3^", &[], Expected(Item::Colour)),
    ];
    for &(puzzle, marked, answers, problem) in cases {
        let reading = read(puzzle, marked.replace('^', ""));
        assert_eq!((&reading.answers[..], reading.problem()), (answers, Some(problem)), "{marked:?}");
        let (before, rest) = marked.split_once('^').unwrap();
        let span = reading.error.unwrap().span();
        assert_eq!(
            span.bytes(),
            before.len() as u64..(before.len() + rest.find('^').unwrap()) as u64,
            "{marked:?}"
        );
        let lines = before.replace("\r\n", "\n").replace('\r', "\n");
        let place = (lines.split('\n').count(), lines.rsplit('\n').next().unwrap().chars().count() + 1);
        assert_eq!((span.line(), span.column()), (place.0 as u64, place.1 as u64), "{marked:?}");
    }
}

#[test]
fn messages_quote_what_was_found() {
    let message = |puzzle, input: &str| read(puzzle, input).error.unwrap().to_string();
    assert_eq!(
        message(Maximus, &"9".repeat(50)),
        "line 1, column 1: expected at most the limit of 1000000 armies, found `999999999999999999999...`"
    );
    assert_eq!(
        message(Turtles, "2\n44"),
        "line 2, column 3: the boxes run out here, but 9 more boxes are owed"
    );
}

#[test]
fn an_error_gives_what_it_found() {
    let found = |input: &str| read(Maximus, input).error.unwrap().found().to_owned();
    assert_eq!(["2\n5,000\n", "", &"9".repeat(50)].map(found), ["5,000", "", "999999999999999999999..."]);
}

#[test]
fn notes_start_just_past_the_statements_limits_and_name_them() {
    let notes = |puzzle, input: String| {
        let notes = Reading::of(Reader::new(puzzle), [input.as_bytes(), b"\n0\n"]).notes;
        notes.iter().map(|note| note.remark.to_string()).collect::<String>()
    };
    let stock = |cards: u32| notes(Triples, format!("{cards}\n{}", "1 ".repeat(cards as usize)));
    let (fewest, most) = STATEMENT_CARDS.into_inner();
    let outside = format!("a stock outside the statement's {fewest} to {most} cards");
    assert_eq!([fewest - 1, fewest, most, most + 1].map(stock), [&outside, "", "", &outside]);

    let query = |armies: u32| notes(Maximus, armies.to_string());
    let too_many = format!("more than the statement's {STATEMENT_ARMIES} armies");
    assert_eq!([STATEMENT_ARMIES, STATEMENT_ARMIES + 1].map(query), ["", &too_many]);

    let queries = |count: u32| notes(Maximus, "1\n".repeat(count as usize));
    let too_many = format!("more than the statement's {STATEMENT_QUERIES} cases");
    assert_eq!([STATEMENT_QUERIES, STATEMENT_QUERIES + 1].map(queries), ["", &too_many]);
}

#[test]
fn an_error_is_final() {
    let mut reader = Reader::new(Maximus).max_armies(10);
    let mut events = 0;
    let error = reader.push(b"10\n11\n", &mut |_| events += 1).unwrap_err();
    assert_eq!(reader.push(b"3\n", &mut |_| events += 1), Err(error.clone()));
    assert_eq!((reader.finish(&mut |_| events += 1), events), (Err(error), 1));
}

#[test]
fn a_strict_reader_takes_only_the_exact_format() {
    for (puzzle, clean, answers) in CLEAN {
        let strictly = |input: &str| Reading::at_every_split(puzzle, true, input.as_bytes());
        assert_eq!((&strictly(clean).answers[..], strictly(clean).error), (answers, None));
        for (input, breach) in [
            (clean.replace('\n', "\r\n"), Breach::Character('\r')),
            (format!("\u{FEFF}{clean}"), Breach::Character('\u{FEFF}')),
            (clean.replace('\n', " \n"), Breach::Spacing),
            (format!("{clean}\n"), Breach::Spacing),
            (format!("0{clean}"), Breach::LeadingZero),
            (clean.trim_end().to_owned(), Breach::NoFinalLineBreak),
        ] {
            assert_eq!(strictly(&input).problem(), Some(Problem::NotStrict(breach)), "{input:?}");
        }
    }
    for (puzzle, input, breach) in [
        (Triples, "6 1 3 1 4 1 6\n0\n", Breach::LineBreakMissing),
        (Triples, "6\n1 3 1\n4 1 6\n0\n", Breach::LineBreak),
        (Triples, "6\n1 3 1 04 1 6\n0\n", Breach::LeadingZero),
        (Triples, "6\nA 3 1 4 1 6\n0\n", Breach::Character('A')),
        (Triples, "5\n1 3 1 4 1\n0\n", Breach::Note(Remark::StockSize)),
        (Maximus, "5001\n0\n", Breach::Note(Remark::ManyArmies)),
        (Maximus, "5\n", Breach::Note(Remark::NoClosingZero)),
        (Maximus, "5\n0\n1\n", Breach::Note(Remark::TextAfterEnd)),
        (Turtles, "1\n1 2\n", Breach::Spacing),
        (Turtles, "1\n1\n2\n", Breach::LineBreak),
        (Turtles, "123\n2\n", Breach::Note(Remark::BoxesFirst)),
    ] {
        let problem = Reading::at_every_split(puzzle, true, input.as_bytes()).problem();
        assert_eq!(problem, Some(Problem::NotStrict(breach)), "{input:?}");
    }
}

#[test]
fn any_byte_inside_a_plain_stretch_reads_as_it_does_alone() {
    let (cards, boxes) = ("12 3 10 9 1 13 11 7 ".repeat(6), "0123456789".repeat(60));
    for (puzzle, clean, places) in [
        (
            Triples,
            format!("48\n{cards}\n6\n1 3 1 4 1 6\n0\n"),
            (3..16).chain(36..48).chain(70..76).chain(118..123).collect(),
        ),
        (Turtles, format!("200\n{boxes}\n"), vec![25, 26, 27, 100, 281, 282, 283, 600]),
        (Turtles, format!("20 1 {boxes}\n"), vec![4, 100]),
    ] {
        for (place, byte, strict) in places
            .into_iter()
            .flat_map(|at| (0..=255).flat_map(move |byte| [(at, byte, false), (at, byte, true)]))
        {
            let mut input = clean.clone().into_bytes();
            input[place] = byte;
            let read = |size| Reading::of(Reader::new(puzzle).strict(strict), input.chunks(size));
            assert_eq!(read(input.len()), read(1), "{}", input.escape_ascii());
        }
    }
}

/// Mostly valid text, long enough for every path, with anything at all mixed in.
fn damaged_input() -> impl Strategy<Value = Vec<u8>> {
    let piece = prop_oneof![
        8 => "(([1-9]|1[0-3]) ){1,30}|[0-9]{1,60}|[1-9][0-9]?\n".prop_map(String::into_bytes),
        3 => "[ ,;\r\n\u{1A}AKx#0:/\u{200B}\u{FEFF}５]".prop_map(String::into_bytes),
        1 => prop::collection::vec(any::<u8>(), 1..3),
        1 => Just(vec![0xFF, 0xFE]),
    ];
    ("([1-9][0-9]?\n)?", prop::collection::vec(piece, 0..8))
        .prop_map(|(count, pieces)| [count.into_bytes(), pieces.concat()].concat())
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn any_bytes_read_alike_at_every_split(
        input in prop_oneof![4 => damaged_input(), 1 => prop::collection::vec(any::<u8>(), 0..40)],
        strict in prop::bool::weighted(0.2),
    ) {
        for puzzle in [Triples, Maximus, Turtles] {
            let reading = Reading::at_every_split(puzzle, strict, &input);
            let error_span = reading.error.iter().map(ternion_core::text::Error::span);
            for span in reading.notes.iter().map(|note| note.span).chain(error_span).chain(reading.spans) {
                prop_assert!(span.bytes().start <= span.bytes().end && span.bytes().end <= input.len() as u64);
            }
        }
    }
}
