//! Text above and below the data is skipped only if no number in it could change an answer.

use ternion_core::text::Puzzle::{Maximus, Triples, Turtles};
use ternion_core::text::{Item, Problem, Puzzle, Remark};
use ternion_tests::reading::Reading;

const CLEAN: [(Puzzle, &str, u64); 3] =
    [(Triples, "6\n1 3 1 4 1 6\n0\n", 1), (Maximus, "12\n0\n", 12), (Turtles, "9\n1123456789\n", 10)];

fn read(puzzle: Puzzle, input: &str) -> Reading {
    Reading::at_every_split(puzzle, false, input.as_bytes())
}

#[test]
fn a_heading_may_have_a_label() {
    let headings = [
        ["Sample Input 1", "Example 2:", "--- Case 3 ---", "Test 4", "TESTCASE 999", "Test case #12:"],
        ["#1", "Input #1", "## Sample\u{A0}Input 1", "**Example1:**", "sample_input_2", "Ｃａｓｅ　３"],
        ["输入 #1", "样例输入 1", "输入样例#1：", "【样例 1 输入】", "入力例 1", "测试 2"],
        ["input2.txt", "File: 01.in", "data/01.in", "day1_input.txt", "test2026.in", "in1a.txt:"],
    ];
    for (puzzle, clean, answer) in CLEAN {
        for heading in headings.as_flattened() {
            // Twice, since each line may have its own.
            let reading = read(puzzle, &format!("{heading}\n{heading}\r\n{clean}"));
            let found = (&reading.answers[..], &reading.remarks()[..], reading.problem());
            assert_eq!(found, (&[answer][..], &[Remark::Heading][..], None), "{heading}");
        }
    }
}

#[test]
fn any_other_number_in_a_heading_is_an_error() {
    let lines = [
        ["Input: 3", "Input 3", "Input:3", "Input3", "Armies 3", "Cards: 1 2 3", "Input: 3."],
        ["Case 1: 3", "Sample Input 1 3", "Input #1 3", "Test 1,3", "Case 1.5", "a.in 3", "in1.txt 3"],
        [
            "Sample: 3",
            "Sample = 3",
            "Sample; 3",
            "[Sample Input] 3",
            "Test cases 3",
            "Sample size 6",
            "Latest 3",
        ],
        ["输入：3", "输入 3", "样例输入：３", "【样例输入】3", "例如 3", "# 3", "## Input 3"],
        ["Test 5000", "#5000", "Case 1123456789", "Input: 3 a.txt", "Input: 3.5", "Input: -3", "Input: 0"],
    ];
    for (puzzle, clean, _) in CLEAN {
        for line in lines.as_flattened() {
            for rest in [&format!("\n{clean}"), ""] {
                let reading = read(puzzle, &format!("Example\n{line}{rest}"));
                let error = reading.error.expect(line);
                assert_eq!((error.problem(), error.found()), (Problem::NumberInHeading, *line));
                assert_eq!((error.span().bytes(), reading.answers), (8..8 + line.len() as u64, vec![]));
            }
        }
    }
}

#[test]
fn the_message_says_what_to_do() {
    assert_eq!(
        read(Maximus, "Input: 3\n12\n0\n").error.unwrap().to_string(),
        "line 1, column 1: expected no data in a heading (move the number to the next line, or delete it), \
         found `Input: 3`"
    );
    assert_eq!(read(Maximus, "Input:\n3\n12\n0\n").answers, [3, 12]);
}

#[test]
fn digits_below_a_turtles_game_are_an_error_if_they_could_be_its_boxes() {
    // Without them, `3` would be the one box and `1` the purchase.
    for (below, line) in [("more: 2 3", "more: 2 3"), ("Boxes\n23\n", "Boxes"), ("and 2\nand ３\n", "and 2")]
    {
        let reading = read(Turtles, &format!("3\n1\n{below}"));
        let error = reading.error.expect(below);
        assert_eq!((error.problem(), error.found()), (Problem::Expected(Item::Colour), line));
        assert_eq!(reading.answers, []);
    }
}

#[test]
fn digits_that_could_change_nothing_are_skipped() {
    for (input, answer, remarks) in [
        ("3\n1\nOutput\n1\n", 1, &[Remark::TextAfterEnd, Remark::BoxesFirst][..]),
        ("1123456789\n9\n输出 #1\n10\n", 10, &[Remark::TextAfterEnd, Remark::BoxesFirst]),
        ("3\n123\nOutput: 3\n4 5 6\0", 3, &[Remark::TextAfterEnd]),
        ("9\n11234567890\nSpare boxes: 1 2 3", 10, &[Remark::TextAfterEnd]),
    ] {
        let reading = read(Turtles, input);
        let found = (&reading.answers[..], &reading.remarks()[..], reading.problem());
        assert_eq!(found, (&[answer][..], remarks, None), "{input}");
        assert_eq!(reading.notes[0].span.line(), 3);
    }
}
