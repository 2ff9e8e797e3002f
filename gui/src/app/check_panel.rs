//! The Check view: run a user's program against generated inputs, or compare its output with ours.

use std::sync::Arc;
use std::time::Duration;

use egui::{Button, Id, ProgressBar, RichText, ScrollArea, TextEdit, Ui};
use serde::{Deserialize, Serialize};

use crate::check::compare::{differing, fault};
use crate::check::generate::default_cases;
use crate::check::{Check, DEFAULT_TIMEOUT, Error, Report};
use crate::jobs::{Derived, Job, Jobs};
use crate::pages::{Context, Request};
use crate::solve::Solver;
use crate::theme::palette;
use crate::widgets::editor::is_editable;
use crate::widgets::{card, number_field};
use crate::words::{counted, grouped};

/// What the user has asked to run. It is kept over a restart, and never run unasked.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct CheckSettings {
    pub program: String,
    /// One a line.
    arguments: String,
    seed: u32,
    /// `None` for the puzzle's default.
    cases: Option<u32>,
    timeout_seconds: u32,
}

impl Default for CheckSettings {
    fn default() -> Self {
        Self {
            program: String::new(),
            arguments: String::new(),
            seed: 1,
            cases: None,
            timeout_seconds: DEFAULT_TIMEOUT.as_secs() as u32,
        }
    }
}

/// A check's result in words, and the input that failed.
struct Verdict {
    passed: bool,
    text: String,
    input: Option<String>,
}

/// A pasted output against the answers to the page's input.
pub struct Comparison {
    pub differing: Arc<[usize]>,
    agrees: bool,
    text: String,
}

/// What the user wants to see next.
pub enum Pick {
    Input(String),
    Case(usize),
}

#[derive(Default)]
pub struct CheckPanel {
    pub settings: CheckSettings,
    running: Option<Job<Verdict>>,
    verdict: Option<Verdict>,
    pasted: Arc<String>,
    comparing: Derived<(u64, ternion_core::turtles::Rules, Arc<String>), Comparison>,
    comparison: Option<Arc<Comparison>>,
}

impl CheckPanel {
    pub fn new(settings: CheckSettings) -> Self {
        Self { settings, ..Self::default() }
    }

    fn output_field() -> Id {
        Id::unique("pasted output")
    }

    pub fn wants_pastes(ctx: &egui::Context) -> bool {
        ctx.memory(|memory| memory.has_focus(Self::output_field()))
    }

    pub fn paste(&mut self, output: String) {
        self.pasted = Arc::new(output);
    }

    /// Ends a running check, and waits until its program is gone.
    pub fn stop(&mut self) {
        if let Some(job) = self.running.take() {
            job.control().cancel();
            job.wait();
        }
    }

    /// Tells `cx` which cases differ from the pasted output.
    pub fn update(&mut self, solver: Solver, cx: &mut Context<'_>) {
        if let Some(verdict) = Job::take(&mut self.running) {
            self.verdict = Some(verdict);
        }
        let (text, pasted) = (Arc::clone(&cx.text), Arc::clone(&self.pasted));
        self.comparison = None;
        if !pasted.is_empty() {
            self.comparison = self.comparing.get(
                cx.jobs,
                "Comparing",
                (cx.revision, solver.rules, Arc::clone(&pasted)),
                move |control| {
                    let expected = solver.watched_output_for(&text, &mut |share| control.report(share));
                    (!control.is_cancelled())
                        .then(|| compare(expected.map_err(|failure| failure.to_string()), &pasted))
                },
            );
        }
        cx.differing =
            self.comparison.as_ref().map(|comparison| Arc::clone(&comparison.differing)).unwrap_or_default();
    }

    pub fn show(&mut self, ui: &mut Ui, solver: Solver, cx: &mut Context<'_>) -> Option<Pick> {
        let input = card(ui, |ui| {
            ui.label(RichText::new("Find the smallest input that breaks your program").size(16.0));
            self.form(ui, solver, cx);
            self.result(ui)
        });
        let case = card(ui, |ui| self.pasted_output(ui));
        input.map(Pick::Input).or(case.map(Pick::Case))
    }

    fn form(&mut self, ui: &mut Ui, solver: Solver, cx: &mut Context<'_>) {
        let settings = &mut self.settings;
        ui.horizontal(|ui| {
            let label = ui.label("Program");
            let field = TextEdit::singleline(&mut settings.program).hint_text("./solution, or python3");
            ui.add(field.desired_width(ui.available_width() - 100.0)).labelled_by(label.id);
            if ui.button("Choose…").clicked() {
                cx.requests.push(Request::ChooseProgram);
            }
        });
        let arguments = TextEdit::multiline(&mut settings.arguments)
            .hint_text("Its arguments, one a line, such as solution.py");
        ui.add(arguments.desired_rows(1).desired_width(f32::INFINITY)).accessible_name("Arguments");
        let mut cases = settings.cases.unwrap_or(default_cases(solver.puzzle) as u32);
        ui.horizontal(|ui| {
            number_field(ui, "Seed", &mut settings.seed, 0..=u32::MAX);
            if number_field(ui, "Cases", &mut cases, 0..=u32::MAX).changed() {
                settings.cases = Some(cases);
            }
            number_field(ui, "Seconds a run", &mut settings.timeout_seconds, 1..=3600);
        });
        ui.horizontal(|ui| match &self.running {
            Some(job) => {
                if ui.button("Stop the check").clicked() {
                    job.control().cancel();
                }
                let share = job.control().progress();
                ui.add(ProgressBar::new(share).text(if share < 1.0 {
                    "Running"
                } else {
                    "Found a failure; shrinking it"
                }));
            }
            None if ui
                .add_enabled(!self.settings.program.trim().is_empty(), Button::new("Run the check"))
                .clicked() =>
            {
                self.start(solver, cases, cx.jobs);
            }
            None => drop(ui.weak("It runs on this computer, under the statement's rules.")),
        });
    }

    fn start(&mut self, solver: Solver, cases: u32, jobs: &mut Jobs) {
        let settings = &self.settings;
        let check = Check {
            puzzle: solver.puzzle,
            program: super::prompt::typed_path(&settings.program).into(),
            arguments: settings.arguments.lines().filter(|line| !line.is_empty()).map(Into::into).collect(),
            seed: settings.seed.into(),
            cases: cases as usize,
            timeout: Duration::from_secs(settings.timeout_seconds.into()),
        };
        self.verdict = None;
        self.running = Some(jobs.start("Checking the program", move |control| {
            Some(match check.run(&|share| control.report(share.unwrap_or(1.0))) {
                Ok(report) => {
                    let input =
                        if let Report::Failed(finding) = &report { Some(finding.input.text()) } else { None };
                    Verdict { passed: input.is_none(), text: report.to_string(), input }
                }
                Err(Error::Cancelled) => return None,
                Err(error) => Verdict { passed: false, text: format!("No result: {error}."), input: None },
            })
        }));
    }

    /// Returns the failing input if the user wants it loaded.
    fn result(&self, ui: &mut Ui) -> Option<String> {
        let verdict = self.verdict.as_ref()?;
        ui.separator();
        let details = summary(ui, &verdict.text, verdict.passed);
        let input = verdict.input.as_ref()?;
        let wanted = ui.button("Load this input and explain it").clicked();
        ui.monospace(details);
        wanted.then(|| input.clone())
    }

    /// Returns a case that the user wants selected.
    fn pasted_output(&mut self, ui: &mut Ui) -> Option<usize> {
        ui.label(RichText::new("Or compare its output for the input on the left").size(16.0));
        if is_editable(&self.pasted) {
            let mut text = self.pasted.to_string();
            let field =
                TextEdit::multiline(&mut text).id(Self::output_field()).font(egui::TextStyle::Monospace);
            let field = field.hint_text("Paste the output here").desired_rows(3).desired_width(f32::INFINITY);
            ScrollArea::vertical()
                .id_salt("pasted")
                .max_height(100.0)
                .show(ui, |ui| ui.add(field).accessible_name("Your program's output"));
            if text != *self.pasted {
                self.paste(text);
                ui.ctx().request_repaint();
            }
        } else if ui.button(format!("Clear the {} bytes pasted", grouped(self.pasted.len()))).clicked() {
            self.paste(String::new());
        }
        let comparison = self.comparison.as_ref()?;
        let details = summary(ui, &comparison.text, comparison.agrees);
        if !details.is_empty() {
            ui.monospace(details);
        }
        comparison
            .differing
            .first()
            .copied()
            .filter(|_| ui.button("Explain the first case that differs").clicked())
    }
}

/// Shows the first line of `text` in colour, and returns the others.
fn summary<'a>(ui: &mut Ui, text: &'a str, is_good: bool) -> &'a str {
    let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
    ui.colored_label(if is_good { palette(ui).accent } else { palette(ui).error }, first);
    rest.trim_matches('\n')
}

fn compare(expected: Result<String, String>, pasted: &str) -> Comparison {
    let expected = match expected {
        Ok(expected) => expected,
        Err(why) => {
            return Comparison {
                differing: Arc::default(),
                agrees: false,
                text: format!("Nothing to compare with: {why}."),
            };
        }
    };
    let (differing, fault): (Arc<[usize]>, _) =
        (differing(&expected, pasted).collect(), fault(&expected, pasted));
    let text = fault.as_ref().map_or("Every answer agrees.".to_owned(), |fault| {
        format!("{}. {fault}", counted(differing.len(), "case differs", "cases differ"))
    });
    Comparison { differing, agrees: fault.is_none(), text }
}
