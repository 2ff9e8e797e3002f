//! Numbers, dates and times at the start of a text. Each function also gives the bytes that it took.

use super::lexicon::spelt_at_start;
use super::vocabulary::{self, each};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    /// It stops growing at the largest that fits.
    pub value: u64,
    /// None for a number in words, which is never a run of boxes.
    pub digits: usize,
}

pub fn digit(letter: char) -> Option<u8> {
    match letter {
        '0'..='9' => Some(letter as u8 - b'0'),
        '０'..='９' => Some((letter as u32 - '０' as u32) as u8),
        _ => None,
    }
}

pub fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|first| digit(first).is_some())
}

pub fn in_digits(text: &str) -> Option<(Number, usize)> {
    let mut number = Number { value: 0, digits: 0 };
    let mut length = 0;
    loop {
        // By bytes, as a run may be megabytes long.
        let (digit, bytes) = match text.as_bytes()[length..] {
            [byte @ b'0'..=b'9', ..] => (byte - b'0', 1),
            [0xEF, 0xBC, byte @ 0x90..=0x99, ..] => (byte - 0x90, '０'.len_utf8()),
            _ => return (length > 0).then_some((number, length)),
        };
        number = Number {
            value: number.value.saturating_mul(10).saturating_add(digit.into()),
            digits: number.digits + 1,
        };
        length += bytes;
    }
}

/// As 两, 十二 or 一百零五. It stops before anything that reads two ways, as the end of 一百五 or of 一二 does.
pub fn in_chinese(text: &str) -> Option<(Number, usize)> {
    let (mut value, mut length) = (0, 0);
    let mut units = None;
    let mut last_power = None;
    for letter in text.chars() {
        let power = [('十', 10), ('百', 100), ('千', 1000)].into_iter().find(|power| power.0 == letter);
        let digit = "零一二三四五六七八九"
            .chars()
            .position(|digit| digit == letter)
            .or((letter == '两').then_some(2));
        match (power, digit) {
            (Some((_, power)), _) => {
                value += power * units.take().unwrap_or(1);
                last_power = Some(power);
            }
            (_, Some(0)) => last_power = None,
            (_, Some(digit)) if units.is_none() => units = Some(digit as u64),
            _ => break,
        }
        length += letter.len_utf8();
    }
    let is_clear = units.is_none() || last_power.is_none_or(|power| power == 10);
    (length > 0 && is_clear).then(|| (Number { value: value + units.unwrap_or(0), digits: 0 }, length))
}

fn any_number(text: &str) -> Option<usize> {
    in_digits(text).or_else(|| in_chinese(text)).map(|(_, length)| length)
}

fn after_one_of<'a>(words: &'static str, text: &'a str) -> Option<&'a str> {
    each(words).find_map(|word| Some(&text[spelt_at_start(word, text)?..]))
}

/// As `第3单`, `Round 3`, `#3` or `③`.
pub fn ordinal(text: &str) -> Option<usize> {
    let rest = if let Some(rest) = text.strip_prefix(|first| ('①'..='⑳').contains(&first)) {
        rest
    } else if let Some(rest) = text.strip_prefix('第').map(str::trim_start) {
        let rest = rest[any_number(rest)?..].trim_start();
        after_one_of(vocabulary::ORDERS, rest).or_else(|| after_one_of(vocabulary::MEASURES, rest))?
    } else if let Some(rest) = after_one_of(vocabulary::NUMBERED, text) {
        let rest = rest.trim_start_matches([' ', '#']);
        &rest[in_digits(rest)?.1..]
    } else {
        return None;
    };
    Some(text.len() - rest.len())
}

/// The word after a number that makes it one of orders or of money, as in `3单` and `30元`.
pub fn other_unit(after_number: &str) -> Option<usize> {
    let rest = after_one_of(vocabulary::ORDERS, after_number)
        .or_else(|| after_one_of(vocabulary::MONEY, after_number))
        .filter(|rest| !rest.starts_with(['蓝', '藍']))?;
    Some(after_number.len() - rest.len())
}

/// As `3.` or `3)` at the start of a line.
pub fn list_marker(text: &str) -> Option<usize> {
    let rest = text[in_digits(text)?.1..].strip_prefix(['.', ')', '）', '．'])?;
    let item = rest.trim_start();
    let is_more_of_the_same = in_digits(item).is_some_and(|(_, length)| item[length..].starts_with('.'));
    (!item.is_empty() && !starts_with_digit(rest) && !is_more_of_the_same).then(|| text.len() - rest.len())
}

/// A date or a time. In the shapes, `9` is one or two digits, `8` is two, `4` is four, and `-` is any of `-/.`.
pub fn moment(text: &str) -> Option<usize> {
    const SHAPES: [&str; 9] =
        ["4-9-9", "9-9-4", "4年9月9日", "9月9日", "9月9号", "9月9", "9月", "9:8:8", "9:8"];
    let after = |shape: &str| {
        shape.chars().try_fold(text, |rest, part| {
            let digits = match part {
                '9' => 1..=2,
                '8' => 2..=2,
                '4' => 4..=4,
                '-' => return rest.strip_prefix(['-', '/', '.']),
                _ => return rest.strip_prefix(part),
            };
            let is_in_range = |number: &Number| {
                digits.contains(&number.digits)
                    && (part == '4' && number.value / 100 == 20 || part != '4' && number.value < 60)
            };
            in_digits(rest).filter(|(number, _)| is_in_range(number)).map(|(_, length)| &rest[length..])
        })
    };
    // Most numbers are neither, and this is asked of each.
    let next = text[in_digits(text)?.1..].chars().next()?;
    let rest = "-/.年月:".contains(next).then(|| SHAPES.into_iter().find_map(after))??;
    let half = after_one_of("am pm", rest.trim_start()).filter(|rest| !rest.starts_with(char::is_alphabetic));
    Some(text.len() - half.unwrap_or(rest).len())
}
