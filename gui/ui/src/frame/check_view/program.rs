//! Running the user's program until it fails.

use egui::{Button, ProgressBar, RichText, TextEdit, Ui};
use ternion_engine::check::{Check, CheckError, CheckResult, Report};
use ternion_engine::puzzle::PuzzleKind;
use ternion_engine::state::CheckSettings;
use ternion_engine::task::Job;
use ternion_engine::{message, say};

use super::report;
use crate::host::Host;
use crate::pages::{Context, Request};
use crate::widgets::field::{number_field, text_box};

const LONGEST_TIMEOUT: u32 = 3600;

pub struct ProgramCheck {
    pub settings: CheckSettings,
    running: Option<Job<Result<CheckResult, CheckError>>>,
    /// The last result, and it laid out.
    result: Option<(Option<CheckResult>, Report)>,
}

impl ProgramCheck {
    pub const fn new(settings: CheckSettings) -> Self {
        Self { settings, running: None, result: None }
    }

    /// Ends a running check, and waits until its program is gone.
    pub fn stop(&mut self) {
        if let Some(job) = self.running.take() {
            job.control().cancel();
            job.wait();
        }
    }

    /// Returns the failing input if the user wants it loaded.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        puzzle: &'static dyn PuzzleKind,
        host: &dyn Host,
        cx: &mut Context<'_>,
    ) -> Option<String> {
        if let Some(result) = Job::take(&mut self.running) {
            let no_result =
                |error: &CheckError| Report::of(message!("check-no-result", why = error.message()));
            let report = result.as_ref().map_or_else(no_result, CheckResult::report);
            self.result = Some((result.ok(), report));
        }
        ui.label(RichText::new(say!("check-program-title")).size(16.0));
        let check = self.form(ui, puzzle, cx);
        ui.horizontal(|ui| {
            if let Some(job) = &self.running {
                return progress(ui, job);
            }
            let is_named = !self.settings.program.trim().is_empty();
            if ui.add_enabled(is_named, Button::new(say!("check-run"))).clicked() {
                (self.result, self.running) = (None, Some(host.check(cx.jobs, check, &self.settings)));
            }
            ui.weak(say!("check-runs-here"));
        });
        let (result, report) = self.result.as_ref()?;
        ui.separator();
        report::summary(ui, report, matches!(result, Some(CheckResult::Passed { .. })));
        let Some(CheckResult::Failed(finding)) = result else { return None };
        let is_wanted = ui.button(say!("check-load")).clicked();
        report::blocks(ui, report);
        is_wanted.then(|| finding.run.input.text.clone())
    }

    fn form(&mut self, ui: &mut Ui, puzzle: &'static dyn PuzzleKind, cx: &mut Context<'_>) -> Check {
        let settings = &mut self.settings;
        ui.horizontal(|ui| {
            let (label, width) = (ui.label(say!("check-program")), ui.available_width() - 100.0);
            let field = text_box(ui, &mut settings.program, |text| {
                TextEdit::singleline(text).hint_text(say!("check-program-hint")).desired_width(width)
            });
            field.labelled_by(label.id);
            if ui.button(say!("check-choose")).clicked() {
                cx.requests.push(Request::ChooseProgram);
            }
        });
        let arguments = text_box(ui, &mut settings.arguments, |text| {
            let field = TextEdit::multiline(text).hint_text(say!("check-arguments-hint"));
            field.desired_rows(1).desired_width(f32::INFINITY)
        });
        arguments.accessible_name(say!("check-arguments"));
        let mut cases = settings.cases.unwrap_or(puzzle.default_cases() as u32);
        ui.horizontal(|ui| {
            number_field(ui, say!("check-seed"), &mut settings.seed, 0..=u32::MAX);
            if number_field(ui, say!("check-cases"), &mut cases, 0..=u32::MAX).changed() {
                settings.cases = Some(cases);
            }
            number_field(ui, say!("check-timeout"), &mut settings.timeout_seconds, 1..=LONGEST_TIMEOUT);
        });
        Check { puzzle, seed: settings.seed.into(), cases: cases as usize }
    }
}

fn progress<T>(ui: &mut Ui, job: &Job<T>) {
    if ui.button(say!("check-stop")).clicked() {
        job.control().cancel();
    }
    ui.add(match job.control().progress() {
        Some(share) => ProgressBar::new(share).text(say!("check-running")),
        None => ProgressBar::new(1.0).text(say!("check-shrinking")),
    });
}
