//! A check's result in the parts that a terminal or a window lays out.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::{Advice, CheckResult, Finding, NamedMistake};
use crate::message;
use crate::testing::{Fault, lines, visible};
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
    /// The habit, why it loses, and the evidence.
    pub mistake: Vec<Message>,
    pub lesson: Option<Message>,
    /// Time and memory. It differs from run to run, so it is no part of the report's text.
    pub usage: Option<Message>,
    pub warnings: Vec<Message>,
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
        let mut report = match *self {
            Self::Passed { cases, runs, .. } => {
                Report::of(message!("gist-passed"), message!("check-passed", cases, runs))
            }
            Self::Failed { ref finding, .. } => finding.report(),
            Self::NotCompiled(ref errors) => Report {
                blocks: vec![Block::of_prose(message!("check-block-compiler"), errors)],
                ..Report::of(message!("gist-not-compiled"), message!("check-not-compiled"))
            },
        };
        if let Some(run_summary) = self.run_summary() {
            report.usage = Some(message!(
                "check-usage",
                seconds = run_summary.seconds(),
                megabytes = run_summary.megabytes()
            ));
            report.warnings = run_summary.untidiness.iter().map(|untidiness| untidiness.message()).collect();
        }
        report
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
            blocks.push(Block::of_prose(message!("check-block-errors"), &run.errors));
        }
        if !self.reasons.is_empty() {
            blocks.push(Block::new(message!("check-block-why"), self.reasons.iter(), self.reasons.len()));
        }
        let mut advice: Vec<_> = self.advice.iter().map(Advice::message).collect();
        if let Some(slow) = &self.also_slow {
            advice.push(message!("advice-also-slow", timeout = Report::of_fault(&slow.run.fault).headline));
            blocks.push(Block::of_text(message!("check-block-slow-input"), &slow.run.input.text));
            blocks.push(Block::new(
                message!("check-block-why-slow"),
                slow.reasons.iter(),
                slow.reasons.len(),
            ));
        }
        let lesson = self.mistake.as_ref().and_then(|mistake| mistake.lesson.as_ref());
        Report {
            advice,
            blocks,
            mistake: self.mistake.iter().flat_map(NamedMistake::sentences).collect(),
            lesson: lesson
                .map(|lesson| message!("check-lesson", step = lesson.step + 1, title = lesson.title.clone())),
            ..Report::of_fault(&run.fault)
        }
    }

    /// Whether the report shows only a part of the input.
    pub fn is_input_cut(&self) -> bool {
        let input = &self.run.input.text;
        lines(input).count() > MOST_LINES || lines(input).any(|line| line.len() > WIDEST)
    }
}

impl NamedMistake {
    fn sentences(&self) -> Vec<Message> {
        let wrong = self.foretold.wrong;
        let answers = self.foretold.right + wrong;
        let evidence = (answers > 0).then(|| message!("mistake-evidence", answers, wrong));
        [message!("mistake-habit", habit = self.habit.clone()), self.why_it_loses.clone()]
            .into_iter()
            .chain(evidence)
            .collect()
    }
}

/// For a terminal or a file.
impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.headline)?;
        self.contrast.iter().flat_map(Contrast::lines).try_for_each(|line| writeln!(f, "  {line}"))?;
        self.advice.iter().try_for_each(|advice| writeln!(f, "{advice}"))?;
        for block in &self.blocks {
            writeln!(f, "\n{}", message!("heading", title = block.title.clone()))?;
            block.lines.iter().try_for_each(|line| writeln!(f, "  {line}"))?;
            block.remark.iter().try_for_each(|remark| writeln!(f, "  {remark}"))?;
        }
        if !self.mistake.is_empty() {
            writeln!(f, "\n{}", message!("heading", title = message!("check-block-mistake")))?;
        }
        self.mistake.iter().chain(&self.lesson).try_for_each(|sentence| writeln!(f, "  {sentence}"))
    }
}

impl Report {
    fn of(gist: Message, headline: Message) -> Self {
        Self {
            gist,
            headline,
            contrast: None,
            advice: Vec::new(),
            blocks: Vec::new(),
            mistake: Vec::new(),
            lesson: None,
            usage: None,
            warnings: Vec::new(),
        }
    }

    pub fn of_error(why: Message) -> Self {
        Self::of(message!("gist-no-result"), message!("check-no-result", why))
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
            Fault::Memory { megabytes } => (message!("gist-memory"), message!("fault-memory", megabytes)),
        };
        Self::of(gist, headline)
    }

    fn of_wrong_answer(case: usize, expected: &str, got: &str) -> Self {
        let same = expected.chars().zip(got.chars()).take_while(|(ours, theirs)| ours == theirs).count();
        let is_long = expected.len().max(got.chars().count()) > SHORT_ANSWER;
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
    fn lines(&self) -> Vec<String> {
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

impl Block {
    fn of_text(title: Message, text: &str) -> Self {
        Self::new(title, lines(text), lines(text).count())
    }

    /// A compiler's or a runtime's message, which may be indented with tabs.
    fn of_prose(title: Message, text: &str) -> Self {
        Self::of_text(title, &text.replace('\t', "    "))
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

/// Up to `most` characters of a program's text from `start`, with none unseen.
fn excerpt(text: &str, start: usize, most: usize) -> String {
    let shown = visible(text.chars().skip(start).take(most));
    format!("{}{shown}{}", dots(start > 0), dots(text.chars().nth(start + most).is_some()))
}

const fn dots(is_cut: bool) -> &'static str {
    if is_cut { "..." } else { "" }
}
