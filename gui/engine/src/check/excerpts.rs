//! A program's text, cut to a size that can be read and made safe for a terminal.

use serde::{Deserialize, Serialize};
use unicode_width::UnicodeWidthStr;

use crate::message;
use crate::testing::{lines, visible};
use crate::words::{Message, Phrase};

/// So that the usual report fits a screen.
const MOST_LINES: usize = 8;
const MOST_COMPILERS_LINES: usize = 18;
const WIDEST: usize = 300;
/// Answers up to this long are quoted whole.
const SHORT_ANSWER: usize = 12;

/// A titled text.
#[derive(Clone, Serialize, Deserialize)]
pub struct Block {
    pub title: Phrase,
    /// What is in no language, such as an input.
    verbatim: Vec<String>,
    sentences: Vec<Phrase>,
    /// That there is nothing, or how much is left out.
    pub remark: Option<Phrase>,
}

impl Block {
    pub(super) fn of_text(title: Message, text: &str) -> Self {
        Self::of_start(title, text, MOST_LINES)
    }

    pub(super) fn of_compiler(title: Message, message: &str) -> Self {
        Self::of_start(title, &message.replace('\t', "    "), MOST_COMPILERS_LINES)
    }

    /// Java and Rust start a trace with what went wrong, and others end with it.
    pub(super) fn of_errors(title: Message, errors: &str) -> Self {
        let errors = errors.replace('\t', "    ");
        let all: Vec<&str> = lines(&errors).collect();
        let is_start =
            |line: &&str| line.contains("Exception in thread \"") || line.contains(" panicked at ");
        let start = all.iter().position(is_start).unwrap_or(all.len().saturating_sub(MOST_LINES));
        Self::of_text(title, &all[start..].join("\n"))
    }

    fn of_start(title: Message, text: &str, most: usize) -> Self {
        let verbatim = lines(text).take(most).map(|line| excerpt(line, 0, WIDEST)).collect();
        Self { verbatim, ..Self::titled(title, lines(text).count(), most) }
    }

    pub(super) fn of_sentences(title: Message, sentences: &[Message]) -> Self {
        let shown = |sentence| Phrase::from(sentence).map(|text| excerpt(text, 0, WIDEST));
        Self {
            sentences: sentences.iter().take(MOST_LINES).map(shown).collect(),
            ..Self::titled(title, sentences.len(), MOST_LINES)
        }
    }

    fn titled(title: Message, lines: usize, most: usize) -> Self {
        let remark = match lines {
            0 => Some(message!("check-block-empty")),
            _ if lines <= most => None,
            _ => Some(message!("check-block-more", lines = lines - most)),
        };
        Self {
            title: title.into(),
            verbatim: Vec::new(),
            sentences: Vec::new(),
            remark: remark.map(Phrase::from),
        }
    }

    pub fn lines(&self) -> Vec<&str> {
        self.verbatim.iter().map(String::as_str).chain(self.sentences.iter().map(Phrase::text)).collect()
    }

    /// Whether a block shows only a part of `text`.
    pub fn cuts(text: &str) -> bool {
        lines(text).count() > MOST_LINES || lines(text).any(|line| line.len() > WIDEST)
    }
}

/// The expected answer and a wrong one.
#[derive(Clone, Serialize, Deserialize)]
pub struct Contrast {
    /// Both, around the first place where they part.
    pub excerpts: [String; 2],
    /// The characters before that place, in each excerpt.
    pub offset: usize,
    /// Their whole lengths, unless they are short enough for the headline.
    lengths: Option<[usize; 2]>,
}

impl Contrast {
    /// With the headline that goes with it.
    pub(super) fn new(case: usize, expected: &str, got: &str) -> (Self, Message) {
        let same = expected.chars().zip(got.chars()).take_while(|(ours, theirs)| ours == theirs).count();
        let is_long = expected.len().max(got.chars().count()) > SHORT_ANSWER;
        let start = if is_long { same.saturating_sub(10) } else { 0 };
        let contrast = Self {
            excerpts: [expected, got].map(|text| excerpt(text, start, 30)),
            offset: same - start + dots(start > 0).len(),
            lengths: is_long.then(|| [expected.len(), got.chars().count()]),
        };
        let headline = if is_long {
            message!("fault-wrong-at-digit", case, digit = same + 1)
        } else {
            message!("fault-wrong", case, expected, got = contrast.excerpts[1].as_str())
        };
        (contrast, headline)
    }

    /// For a terminal: two long answers, and a mark under the place where they part. Short ones need none.
    pub(super) fn lines(&self) -> Vec<String> {
        let Some([digits, characters]) = self.lengths else { return Vec::new() };
        let [ours, theirs] = self.excerpts.each_ref().map(String::as_str);
        let names = [message!("fault-expected"), message!("fault-got")].map(|name| name.to_string());
        let width = names.iter().map(|name| name.width()).max().unwrap_or(0);
        let names = names.map(|name| format!("{name}{}", " ".repeat(width - name.width())));
        let indent = width + 1 + self.offset;
        vec![
            format!("{} {}", names[0], message!("fault-excerpt-expected", excerpt = ours, digits)),
            format!("{} {}", names[1], message!("fault-excerpt-got", excerpt = theirs, characters)),
            format!("{:indent$}^", ""),
        ]
    }
}

/// Up to `most` characters of a program's text from `start`, with none unseen.
fn excerpt(text: &str, start: usize, most: usize) -> String {
    let shown = visible(text.chars().skip(start).take(most));
    format!("{}{shown}{}", dots(start > 0), dots(text.chars().nth(start + most).is_some()))
}

const fn dots(is_cut: bool) -> &'static str {
    if is_cut { "..." } else { "" }
}
