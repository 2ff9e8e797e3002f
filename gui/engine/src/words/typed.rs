//! Numbers as people type them, on any keyboard.

use super::grouped;

const CURRENCY_SIGNS: [&str; 8] = ["¥", "￥", "$", "€", "£", "rmb", "cny", "人民币"];
const CURRENCY_WORDS: [&str; 5] = ["元", "圆", "块钱", "块", "yuan"];
/// Chinese counts everything in a word of its own.
const MEASURE_WORDS: [&str; 7] = ["个", "盒", "只", "张", "支", "步", "组"];

/// In lower case, with ASCII for the full-width forms that a Chinese keyboard gives.
fn narrowed(text: &str) -> String {
    let narrow = |letter: char| match letter {
        '！'..='～' => {
            char::from_u32(u32::from(letter) - u32::from('！') + u32::from('!')).unwrap_or(letter)
        }
        '。' => '.',
        _ => letter,
    };
    text.trim().chars().map(narrow).collect::<String>().to_lowercase()
}

fn without_ending<'a>(text: &'a str, endings: &[&str]) -> &'a str {
    endings.iter().find_map(|ending| text.strip_suffix(ending)).unwrap_or(text).trim()
}

/// Commas and spaces count only between thousands, so that `1,50` is never read as 150.
fn digits(text: &str) -> Option<String> {
    let with_commas = text.replace(char::is_whitespace, ",");
    let digits = with_commas.replace(',', "");
    let is_well_grouped = digits == with_commas || grouped(&digits) == with_commas;
    (digits.bytes().all(|byte| byte.is_ascii_digit()) && is_well_grouped).then_some(digits)
}

fn decimal(text: &str) -> Option<f64> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    if !fraction.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    format!("{}.{fraction}", digits(whole)?).parse().ok()
}

/// Its digits, of which there may be thousands.
pub fn typed_whole_number(text: &str) -> Option<String> {
    digits(without_ending(&narrowed(text), &MEASURE_WORDS)).filter(|digits| !digits.is_empty())
}

pub fn typed_price(text: &str) -> Option<f64> {
    let text = narrowed(text);
    let amount = CURRENCY_SIGNS.iter().find_map(|sign| text.strip_prefix(sign)).unwrap_or(&text);
    decimal(without_ending(without_ending(amount, &CURRENCY_WORDS), &CURRENCY_SIGNS))
}

pub fn typed_decimal(text: &str) -> Option<f64> {
    decimal(without_ending(&narrowed(text), &MEASURE_WORDS))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_price_is_read_as_it_is_written_in_a_chat() {
        for text in [
            "30", "30元", "￥30", "¥ 30.00", "３０", "30块", "30块钱", "RMB 30", "$30", "30 €", "30.",
            "　30 ",
        ] {
            assert_eq!(typed_price(text), Some(30.0), "{text}");
        }
        for (text, price) in [("２９．９", 29.9), ("29。9", 29.9), (".5", 0.5), ("1，299.50元", 1299.5)]
        {
            assert_eq!(typed_price(text), Some(price), "{text}");
        }
    }

    #[test]
    fn what_could_mean_something_else_is_refused() {
        for text in
            ["", ".", "元", "1,50", "29 9", "30块5", "1e3", "inf", "NaN", "-0", "1.2.3", "3万", "1.e3"]
        {
            assert_eq!(typed_price(text), None, "{text}");
        }
        for text in ["", "1.5", "1 2", "12,34", "+1", "盒"] {
            assert_eq!(typed_whole_number(text), None, "{text}");
        }
    }

    #[test]
    fn a_whole_number_may_be_grouped_or_counted() {
        for text in ["1200", "1,200", "1 200", "１，２００", "1200盒"] {
            assert_eq!(typed_whole_number(text).as_deref(), Some("1200"), "{text}");
        }
    }
}
