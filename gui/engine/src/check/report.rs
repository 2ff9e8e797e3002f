//! A check's result in the parts that a terminal or a window lays out.

use super::{Advice, CheckResult, Finding};
use crate::message;
use crate::trial::{Fault, lines};
use crate::words::Message;

const MOST_LINES: usize = 40;
const WIDEST: usize = 300;
/// Answers up to this long are quoted whole.
const SHORT_ANSWER: usize = 12;

pub struct Report {
    /// What happened, in plain words and with no figure.
    pub gist: Message,
    pub headline: Message,
    pub contrast: Option<Contrast>,
    pub advice: Vec<Message>,
    pub blocks: Vec<Block>,
}

/// The expected answer and a wrong one.
pub struct Contrast {
    /// Both, around the first place where they part.
    pub excerpts: [String; 2],
    /// The characters before that place, in each excerpt.
    pub offset: usize,
    /// Their whole lengths, unless they are short enough for the headline.
    lengths: Option<[usize; 2]>,
}

/// A titled text, cut to a size that can be read. Its lines are safe to print on a terminal.
pub struct Block {
    pub title: Message,
    pub lines: Vec<String>,
    /// That there is nothing, or how much is left out.
    pub remark: Option<Message>,
}

impl CheckResult {
    pub fn report(&self) -> Report {
        match *self {
            Self::Passed { cases, runs } => {
                Report::of(message!("gist-passed"), message!("check-passed", cases, runs))
            }
            Self::Failed(ref finding) => finding.report(),
        }
    }
}

impl Finding {
    fn report(&self) -> Report {
        let run = &self.run;
        let mut blocks = vec![
            Block::of_text(message!("check-block-input"), &run.input.text),
            Block::of_text(message!("check-block-expected"), &run.expected),
            Block::of_text(message!("check-block-output"), &run.output),
        ];
        if !run.errors.trim().is_empty() {
            blocks.push(Block::of_text(message!("check-block-errors"), &run.errors));
        }
        blocks.push(Block::new(message!("check-block-why"), self.reasons.iter(), self.reasons.len()));
        let advice = self.advice.iter().map(|advice| match advice {
            Advice::OneAnswerALine => message!("advice-one-answer-a-line"),
            Advice::OnlyTogether => message!("advice-only-together"),
            Advice::MayShrinkFurther => message!("advice-may-shrink-further"),
        });
        Report { advice: advice.collect(), blocks, ..Report::of_fault(&run.fault) }
    }
}

impl Report {
    pub const fn of(gist: Message, headline: Message) -> Self {
        Self { gist, headline, contrast: None, advice: Vec::new(), blocks: Vec::new() }
    }

    pub fn of_fault(fault: &Fault) -> Self {
        let (gist, headline) = match *fault {
            Fault::Wrong { case, ref expected, ref got } => {
                return Self::of_wrong_answer(case + 1, expected, got);
            }
            Fault::Missing { expected, got } => {
                (message!("gist-missing"), message!("fault-missing", expected, got))
            }
            Fault::Extra { expected, got } => {
                (message!("gist-extra"), message!("fault-extra", expected, got))
            }
            Fault::Flood => (message!("gist-extra"), message!("fault-flood")),
            Fault::Crash(ref status) => {
                (message!("gist-crash"), message!("fault-crash", status = status.as_str()))
            }
            Fault::Timeout(limit) => {
                (message!("gist-timeout"), message!("fault-timeout", limit = format!("{limit:?}")))
            }
        };
        Self::of(gist, headline)
    }

    fn of_wrong_answer(case: usize, expected: &str, got: &str) -> Self {
        let same = expected.chars().zip(got.chars()).take_while(|(ours, theirs)| ours == theirs).count();
        let is_long = expected.len().max(got.len()) > SHORT_ANSWER;
        let start = if is_long { same.saturating_sub(10) } else { 0 };
        let contrast = Contrast {
            excerpts: [expected, got].map(|text| excerpt(text, start, 30)),
            offset: same - start + dots(start > 0).len(),
            lengths: is_long.then(|| [expected.len(), got.chars().count()]),
        };
        let headline = if is_long {
            message!("fault-wrong-at-digit", case, digit = same + 1)
        } else {
            message!("fault-wrong", case, expected, got = contrast.excerpts[1].as_str())
        };
        Self { contrast: Some(contrast), ..Self::of(message!("gist-wrong"), headline) }
    }
}

impl Contrast {
    /// For a terminal: two long answers, and a mark under the place where they part. Short ones need none.
    pub fn lines(&self) -> Vec<String> {
        let Some([digits, characters]) = self.lengths else { return Vec::new() };
        let [ours, theirs] = self.excerpts.each_ref().map(String::as_str);
        let names = [message!("fault-expected"), message!("fault-got")].map(|name| name.to_string());
        let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
        let indent = width + 1 + self.offset;
        vec![
            format!("{:width$} {}", names[0], message!("fault-excerpt-expected", excerpt = ours, digits)),
            format!("{:width$} {}", names[1], message!("fault-excerpt-got", excerpt = theirs, characters)),
            format!("{:indent$}^", ""),
        ]
    }
}

impl Block {
    fn of_text(title: Message, text: &str) -> Self {
        Self::new(title, lines(text), lines(text).count())
    }

    fn new(title: Message, lines: impl Iterator<Item = impl ToString>, count: usize) -> Self {
        let remark = match count {
            0 => Some(message!("check-block-empty")),
            1..=MOST_LINES => None,
            _ => Some(message!("check-block-more", lines = count - MOST_LINES)),
        };
        let lines = lines.take(MOST_LINES).map(|line| excerpt(&line.to_string(), 0, WIDEST)).collect();
        Self { title, lines, remark }
    }
}

/// Up to `most` characters of a program's text from `start`, with no control character.
fn excerpt(text: &str, start: usize, most: usize) -> String {
    let shown: String =
        text.chars().skip(start).take(most).map(|c| if c.is_control() { '?' } else { c }).collect();
    format!("{}{shown}{}", dots(start > 0), dots(text.chars().nth(start + most).is_some()))
}

const fn dots(is_cut: bool) -> &'static str {
    if is_cut { "..." } else { "" }
}
