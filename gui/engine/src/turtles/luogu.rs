//! Turtles exactly as Luogu gives it: the boxes first, and within its own limits.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::message;
use crate::words::Message;

pub(super) const LUOGU_BOXES: RangeInclusive<usize> = 200..=500_000;
pub(super) const LUOGU_BOUGHT: RangeInclusive<u32> = 10..=100_000;
/// One more than the longest valid input.
pub(super) const TOO_MANY_BYTES: usize = *LUOGU_BOXES.end() + "\n100000\n".len() + 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LuoguError {
    NotABox { column: usize },
    Boxes { found: usize },
    TooManyBoxes,
    Purchase,
    MoreThanThereAre { boxes: usize },
    Ending,
}

/// The same game with its purchase first.
pub(super) fn in_statement_order(input: &[u8]) -> Result<Vec<u8>, LuoguError> {
    let digits = |bytes: &[u8]| bytes.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let (boxes, rest) = input.split_at(digits(input));
    if boxes.len() > *LUOGU_BOXES.end() {
        return Err(LuoguError::TooManyBoxes);
    } else if rest.first().is_some_and(|&byte| byte != b'\n') {
        return Err(LuoguError::NotABox { column: boxes.len() + 1 });
    } else if !LUOGU_BOXES.contains(&boxes.len()) {
        return Err(LuoguError::Boxes { found: boxes.len() });
    }
    let rest = rest.get(1..).unwrap_or_default();
    let (purchase, ending) = rest.split_at(digits(rest));
    let bought = str::from_utf8(purchase).ok().and_then(|text| text.parse().ok());
    match bought.filter(|bought| LUOGU_BOUGHT.contains(bought) && purchase[0] != b'0') {
        None => Err(LuoguError::Purchase),
        Some(bought) if bought as usize > boxes.len() => {
            Err(LuoguError::MoreThanThereAre { boxes: boxes.len() })
        }
        Some(_) if ending != b"\n" => Err(LuoguError::Ending),
        Some(_) => Ok([purchase, b"\n", boxes, b"\n"].concat()),
    }
}

impl LuoguError {
    pub(super) fn message(self) -> Message {
        let (least, most) = (*LUOGU_BOXES.start(), *LUOGU_BOXES.end());
        match self {
            Self::NotABox { column } => message!("luogu-not-a-box", column),
            Self::Boxes { found } => message!("luogu-boxes", found, least, most),
            Self::TooManyBoxes => message!("luogu-too-many-boxes", most),
            Self::Purchase => {
                message!("luogu-purchase", least = *LUOGU_BOUGHT.start(), most = *LUOGU_BOUGHT.end())
            }
            Self::MoreThanThereAre { boxes } => message!("luogu-more-than-there-are", boxes),
            Self::Ending => message!("luogu-ending"),
        }
    }
}
