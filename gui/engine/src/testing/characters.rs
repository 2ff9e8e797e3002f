//! Characters in a program's output that can't be seen.

use crate::message;
use crate::words::Message;

/// Something that a check lets pass, and many judges don't.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Untidiness {
    ByteOrderMark,
    LoneCarriageReturn,
    Trailing(char),
}

impl Untidiness {
    pub fn all_in(output: &str) -> impl Iterator<Item = Self> {
        let ends = output.split(['\n', '\r']).flat_map(|line| line[line.trim_end().len()..].chars());
        let has_lone_return = output.split('\n').any(|line| line.trim_end_matches('\r').contains('\r'))
            || output.ends_with('\r');
        (output.starts_with('\u{FEFF}').then_some(Self::ByteOrderMark).into_iter())
            .chain(has_lone_return.then_some(Self::LoneCarriageReturn))
            .chain(ends.filter(|end| !end.is_ascii()).map(Self::Trailing))
    }

    pub fn message(self) -> Message {
        match self {
            Self::ByteOrderMark => message!("untidy-mark"),
            Self::LoneCarriageReturn => message!("untidy-return"),
            Self::Trailing(character) => message!("untidy-trailing", character = character_name(character)),
        }
    }
}

pub fn is_invisible(character: char) -> bool {
    // These count as letters or symbols, but are drawn blank.
    let is_filler = matches!(character, '\u{115F}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{FFA0}');
    is_filler || character.is_control() || !character.is_ascii() && character.escape_debug().len() > 1
}

/// Text that shows every character, and is safe on a terminal.
pub fn visible(text: impl IntoIterator<Item = char>) -> String {
    let shown = |character: char| match character {
        _ if character.is_control() => "?".to_owned(),
        _ if is_invisible(character) => format!("<U+{:04X}>", u32::from(character)),
        _ => character.to_string(),
    };
    text.into_iter().map(shown).collect()
}

pub fn character_name(character: char) -> Message {
    let code = format!("{:04X}", u32::from(character));
    let kind = match character {
        _ if character.is_control() => "control",
        _ if character.is_whitespace() => "space",
        _ => "other",
    };
    message!("character-name", key = format!("u{code}"), code, kind)
}
