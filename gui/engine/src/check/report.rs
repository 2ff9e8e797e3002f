//! A check's result in the parts that a terminal, a window or a page lays out. A class's reports are stored.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::excerpts::{Block, Contrast};
use super::{Advice, CheckResult, CheckVerdict, Diagnosis, Finding, Marks, Outcome};
use crate::message;
use crate::testing::{Denial, Fault, Overrun};
use crate::words::{Message, Phrase};

const MOST_DENIALS_TOLD: usize = 5;

#[derive(Clone, Serialize, Deserialize)]
pub struct Report {
    pub verdict: CheckVerdict,
    /// What happened, in plain words and with no figure.
    pub gist: Phrase,
    pub headline: Phrase,
    pub contrast: Option<Contrast>,
    /// What the program was denied, the dialect that it is in, and where it looks for its input.
    /// These say as much of the judge as of the program, so a coach is told them too.
    pub hints: Vec<Phrase>,
    pub advice: Vec<Phrase>,
    pub diagnosis: Diagnosis,
    /// What has changed since the last check.
    pub progress: Vec<Phrase>,
    pub blocks: Vec<Block>,
    pub failing_input: Option<String>,
    pub marks: Marks,
    pub build: Vec<Phrase>,
    /// Time and memory. It differs from run to run, so it is no part of the report's text.
    pub usage: Option<Phrase>,
    pub warnings: Vec<Phrase>,
}

impl CheckResult {
    pub fn report(&self) -> Report {
        let verdict = self.verdict();
        let mut report = match self.outcome {
            Outcome::Passed { cases, runs, is_slow } => Report {
                warnings: phrases(is_slow.then(|| message!("check-near-the-limit"))),
                ..Report::of(verdict, message!("gist-passed"), message!("check-passed", cases, runs))
            },
            Outcome::Failed(ref finding) => Report { verdict, ..finding.report(!self.dialects.is_empty()) },
            Outcome::NotCompiled(ref errors) => Report {
                blocks: vec![Block::of_compiler(message!("check-block-compiler"), errors)],
                ..Report::of(verdict, message!("gist-not-compiled"), message!("check-not-compiled"))
            },
        };
        report.marks = self.marks.clone();
        report.build = phrases(&self.build);
        report.hints.extend(phrases(&self.dialects));
        if let Some(summary) = &self.run_summary {
            report.usage = Some(
                message!("check-usage", seconds = summary.seconds(), megabytes = summary.megabytes()).into(),
            );
            report.hints.extend(phrases(summary.denials.iter().take(MOST_DENIALS_TOLD).map(Denial::message)));
            report.warnings.extend(phrases(summary.untidiness.iter().map(|untidiness| untidiness.message())));
            report.warnings.extend(phrases(summary.runs_alone.then(|| message!("check-runs-alone"))));
        }
        report
    }
}

fn phrases(messages: impl IntoIterator<Item = impl Into<Phrase>>) -> Vec<Phrase> {
    messages.into_iter().map(Into::into).collect()
}

impl Finding {
    /// Another dialect explains a strange layout better than advice on line breaks does.
    fn report(&self, has_dialect: bool) -> Report {
        let run = &self.run;
        let mut blocks = vec![
            Block::of_text(message!("check-block-input"), &run.input.text),
            Block::of_text(message!("check-block-expected"), &run.expected),
            Block::of_text(message!("check-block-output"), &run.output),
        ];
        if !run.errors.trim().is_empty() {
            blocks.push(Block::of_errors(message!("check-block-errors"), &run.errors));
        }
        if !self.reasons.is_empty() {
            blocks.push(Block::of_sentences(message!("check-block-why"), &self.reasons));
        }
        let fitting = self.advice.iter().filter(|&advice| !has_dialect || *advice != Advice::OneAnswerALine);
        let (hints, advice): (Vec<_>, Vec<_>) =
            fitting.partition(|advice| matches!(advice, Advice::UsesFiles(_) | Advice::UsesInputTxt));
        let mut advice = phrases(advice.into_iter().map(Advice::message));
        if let Some(slow) = &self.also_slow
            && let Some(overrun) = slow.run.fault.overrun()
        {
            advice.push(message!("advice-also-slow", timeout = timeout_headline(overrun)).into());
            let growth = slow.clues.iter().map(|clue| &clue.statement);
            advice.extend(phrases(slow.reasons.iter().chain(growth)));
        }
        Report {
            hints: phrases(hints.into_iter().map(Advice::message)),
            advice,
            blocks,
            diagnosis: Diagnosis::new(self.mistake.as_ref(), &self.clues),
            failing_input: Some(run.input.text.clone()),
            ..Report::of_fault(&run.fault)
        }
    }
}

/// For a terminal or a file.
impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.headline)?;
        self.contrast.iter().flat_map(Contrast::lines).try_for_each(|line| writeln!(f, "  {line}"))?;
        self.hints.iter().try_for_each(|hint| writeln!(f, "{hint}"))?;
        write!(f, "{}", self.diagnosis)?;
        self.advice.iter().try_for_each(|advice| writeln!(f, "{advice}"))?;
        if !self.blocks.is_empty() {
            writeln!(f)?;
        }
        for block in &self.blocks {
            writeln!(f, "{}", message!("heading", title = &block.title))?;
            block.lines().iter().try_for_each(|line| writeln!(f, "  {line}"))?;
            block.remark.iter().try_for_each(|remark| writeln!(f, "  {remark}"))?;
        }
        if let Some(heading) = self.marks.heading().filter(|_| self.marks.were_tried()) {
            writeln!(f, "\n{heading}")?;
            for mark in &self.marks.0 {
                writeln!(f, "  {:>2}/{}  {}", mark.earned(), mark.points, mark.label())?;
            }
        }
        if !self.build.is_empty() {
            writeln!(f)?;
        }
        self.build.iter().try_for_each(|remark| writeln!(f, "{remark}"))
    }
}

impl Report {
    fn of(verdict: CheckVerdict, gist: Message, headline: Message) -> Self {
        Self {
            verdict,
            gist: gist.into(),
            headline: headline.into(),
            contrast: None,
            hints: Vec::new(),
            advice: Vec::new(),
            diagnosis: Diagnosis::default(),
            progress: Vec::new(),
            blocks: Vec::new(),
            failing_input: None,
            marks: Marks::default(),
            build: Vec::new(),
            usage: None,
            warnings: Vec::new(),
        }
    }

    pub fn of_error(why: Message) -> Self {
        Self::of(CheckVerdict::NotRun, message!("gist-no-result"), message!("check-no-result", why))
    }

    pub fn of_fault(fault: &Fault) -> Self {
        let verdict = CheckVerdict::of_fault(fault);
        let (gist, headline) = match *fault {
            Fault::Wrong { case, ref expected, ref got } => {
                let (contrast, headline) = Contrast::new(case + 1, expected, got);
                return Self {
                    contrast: Some(contrast),
                    ..Self::of(verdict, message!("gist-wrong"), headline)
                };
            }
            Fault::Missing { expected, got } => {
                (message!("gist-missing"), message!("fault-missing", expected, got))
            }
            Fault::Extra { expected, got } => {
                (message!("gist-extra"), message!("fault-extra", expected, got))
            }
            Fault::Flood => (message!("gist-extra"), message!("fault-flood")),
            Fault::FilledFolder { megabytes } => {
                (message!("gist-filled"), message!("fault-filled", megabytes))
            }
            Fault::Crash(ref status) => {
                (message!("gist-crash"), message!("fault-crash", status = status.as_str()))
            }
            Fault::ThreadCrash => (message!("gist-crash"), message!("fault-thread-crash")),
            Fault::Timeout(overrun) => (message!("gist-timeout"), timeout_headline(overrun)),
            Fault::Memory { megabytes } => (message!("gist-memory"), message!("fault-memory", megabytes)),
        };
        Self::of(verdict, gist, headline)
    }
}

fn timeout_headline(overrun: Overrun) -> Message {
    if overrun.was_waiting {
        message!("fault-waiting", limit = format!("{:?}", Overrun::longest_wait(overrun.limit)))
    } else {
        message!("fault-timeout", limit = format!("{:?}", overrun.limit))
    }
}
