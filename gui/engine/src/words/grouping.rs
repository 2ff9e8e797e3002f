//! Thousands commas.

use std::fmt::Display;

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

/// The digits of a whole number that may be written with spaces or thousands commas, as we write them.
pub fn ungrouped(text: &str) -> Option<String> {
    let compact: String = text.split_whitespace().collect();
    let digits = compact.replace(',', "");
    (digits.bytes().all(|byte| byte.is_ascii_digit()) && (digits == compact || grouped(&digits) == compact))
        .then_some(digits)
}
