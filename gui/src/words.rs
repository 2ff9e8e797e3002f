//! Numbers and names as people read them.

use std::fmt::Display;

use ternion_core::text::Puzzle;

pub const PUZZLES: [Puzzle; 3] = [Puzzle::Triples, Puzzle::Maximus, Puzzle::Turtles];

/// The puzzle's name on the command line and in files.
pub const fn keyword(puzzle: Puzzle) -> &'static str {
    match puzzle {
        Puzzle::Triples => "triples",
        Puzzle::Maximus => "maximus",
        Puzzle::Turtles => "turtles",
    }
}

/// `1234567` as `1,234,567`.
pub fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.char_indices() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `1 box`, `2 boxes`.
pub fn counted(number: impl Display, one: &str, many: &str) -> String {
    let number = grouped(number);
    format!("{number} {}", if number == "1" { one } else { many })
}

/// A number whole if it is short, and otherwise its two ends and its length.
pub fn shortened(digits: &str) -> String {
    if digits.len() <= 21 {
        return grouped(digits);
    }
    format!("{}…{} ({} digits)", &digits[..6], &digits[digits.len() - 6..], grouped(digits.len()))
}

/// The digits of a whole number that may be written with spaces or thousands commas, as we write them.
pub fn ungrouped(text: &str) -> Option<String> {
    let compact: String = text.split_whitespace().collect();
    let digits = compact.replace(',', "");
    (digits.bytes().all(|byte| byte.is_ascii_digit()) && (digits == compact || grouped(&digits) == compact))
        .then_some(digits)
}
