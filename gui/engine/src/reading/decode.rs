//! A file's bytes as text to edit. What the text means is left to the reader.

use std::io;

use super::{InputError, ReadOptions, read};
use crate::document::{TooLarge, with_line_feeds};
use crate::task::{Cancelled, Control};
use crate::turtles::{LogError, log_text};
use crate::words::{Message, system_error};

/// Why a file can't become a page's input.
#[derive(Debug)]
pub enum OpenError {
    System(io::Error),
    TooLarge,
    /// The reader refuses it, and it is nothing that could be mended in an editor.
    NotText(InputError),
    NotALog(LogError),
}

impl OpenError {
    pub fn message(&self) -> Message {
        match self {
            Self::System(error) => system_error(error),
            Self::TooLarge => TooLarge.message(),
            Self::NotText(error) => error.message(),
            Self::NotALog(error) => error.message(),
        }
    }
}

/// What a file is opened as.
#[derive(Clone, Copy)]
pub enum FileKind {
    /// A puzzle's input, or a program's output for one.
    Puzzle(ReadOptions),
    /// A seller's, which a spreadsheet may have saved.
    Log,
}

/// The text of a file, with line feeds.
pub fn decode(
    bytes: &[u8],
    kind: FileKind,
    control: &Control,
) -> Result<Result<String, OpenError>, Cancelled> {
    let FileKind::Puzzle(options) = kind else { return Ok(log_text(bytes).map_err(OpenError::NotALog)) };
    let text = with_line_feeds(&encoding_rs::UTF_8.decode(bytes).0);
    if text.contains('\0')
        && let (_, Some(error)) = read(&text, options, control, &mut |_| {})?
    {
        return Ok(Err(OpenError::NotText(error)));
    }
    Ok(Ok(text))
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use ternion_core::{Dice, text};

    use super::*;
    use crate::solve::{AnswerSheet, SolveError, solve};

    /// The answers, the kinds of note, and the kind of error.
    fn solved(options: ReadOptions, mut bytes: &[u8]) -> (Vec<u8>, Vec<text::Remark>, Option<text::Problem>) {
        let mut output = Vec::new();
        let sheet = AnswerSheet { output: &mut output, has_reasons: false };
        let (notes, result) = solve(options, &mut bytes, sheet, &mut |_| ControlFlow::Continue(()));
        let problem = result.err().and_then(|error| match error {
            SolveError::Input(error) => error.in_the_text().map(text::Error::problem),
            other => panic!("{other:?}"),
        });
        (output, notes.iter().map(|note| note.remark).collect(), problem)
    }

    #[test]
    fn a_nul_after_the_data_is_only_text_after_the_end() {
        let options = ReadOptions::forgiving(text::Puzzle::Maximus);
        assert_eq!(
            decode(b"2\n0\n\0", FileKind::Puzzle(options), &Control::default()).unwrap().unwrap(),
            "2\n0\n\0"
        );
    }

    #[test]
    fn an_opened_file_reads_as_the_file_itself_does() {
        let pieces =
            ["2", "11", "0", "\n", "\n", "\r\n", "\r", " ", "\0", "\u{1A}", "\u{FEFF}", "输入", "５", "x"];
        let mut dice = Dice::new(1);
        for round in 0..6000 {
            let text: String = (0..dice.below(9)).map(|_| pieces[dice.below(14) as usize]).collect();
            let units = || std::iter::once(0xFEFF).chain(text.encode_utf16());
            let mut bytes: Vec<u8> = match dice.below(4) {
                0 => units().flat_map(u16::to_le_bytes).collect(),
                1 => units().flat_map(u16::to_be_bytes).collect(),
                _ => text.into_bytes(),
            };
            bytes.truncate(bytes.len().saturating_sub(usize::from(dice.below(8) == 0)));
            let options = ReadOptions::forgiving(crate::PUZZLES[round % crate::PUZZLES.len()].syntax());
            let direct = solved(options, &bytes);
            let shown = bytes.escape_ascii();
            match decode(&bytes, FileKind::Puzzle(options), &Control::default()).unwrap() {
                Ok(text) => assert_eq!(solved(options, text.as_bytes()), direct, "{shown}"),
                Err(OpenError::NotText(error)) => {
                    assert_eq!(error.in_the_text().map(text::Error::problem), direct.2, "{shown}");
                }
                Err(other) => panic!("{other:?}"),
            }
        }
    }
}
