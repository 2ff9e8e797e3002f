//! What each character means to the reader.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Class {
    Digit(u8),
    /// Any visible gap, and semicolons.
    Space,
    /// A gap between cards, but part of the number in `5,000`.
    Comma,
    LineBreak,
    /// It has no width, so the input means what it would without it.
    Invisible,
    /// Ctrl-Z, with which DOS and Windows consoles end a file.
    EndMark,
    /// A control character that no text file holds.
    Binary,
    Other,
}

pub(super) const BYTE_ORDER_MARK: char = '\u{FEFF}';

/// Full-width forms, as input methods type them, to ASCII.
pub(super) fn narrow(character: char) -> char {
    match u32::from(character) {
        wide @ 0xFF01..=0xFF5E => char::from_u32(wide - 0xFEE0).unwrap_or(character),
        _ => character,
    }
}

#[inline]
pub(super) fn classify(character: char) -> Class {
    match narrow(character) {
        digit @ '0'..='9' => Class::Digit(digit as u8 - b'0'),
        ' '
        | '\t'
        | '\u{B}'
        | '\u{C}'
        | ';'
        | '\u{A0}'
        | '\u{2000}'..='\u{200A}'
        | '\u{202F}'
        | '\u{205F}'
        | '\u{3000}'
        | '\u{3001}' => Class::Space,
        ',' => Class::Comma,
        '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Class::LineBreak,
        '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | BYTE_ORDER_MARK => {
            Class::Invisible
        }
        '\u{1A}' => Class::EndMark,
        '\0'..='\u{1F}' | '\u{7F}'..='\u{9F}' => Class::Binary,
        _ => Class::Other,
    }
}

/// The evidence that makes a line prose rather than damaged data, if it comes before any digit.
pub(super) const PROSE: u8 = 2;

/// How much a character counts towards [`PROSE`]. One letter is too little: `N=5` is data.
pub(super) fn prose_weight(character: char) -> u8 {
    match narrow(character) {
        // Bytes in a legacy encoding may be a letter or a sign.
        'a'..='z' | 'A'..='Z' | char::REPLACEMENT_CHARACTER => 1,
        '#' | '\u{C0}'..='\u{1FFF}' | '\u{3040}'..='\u{D7FF}' => PROSE,
        _ => 0,
    }
}
