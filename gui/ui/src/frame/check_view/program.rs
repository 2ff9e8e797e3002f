//! Running the user's program until it fails.

use egui::{CollapsingHeader, ProgressBar, RichText, TextEdit, Ui};
use ternion_engine::check::{Check, CheckError, CheckResult, Report};
use ternion_engine::puzzle::PuzzleKind;
use ternion_engine::state::CheckSettings;
use ternion_engine::task::Job;
use ternion_engine::{message, say};

use super::report;
use crate::host::Host;
use crate::pages::{Context, Page, Request};
use crate::theme::palette;
use crate::widgets::field::{number_field, text_box};
use crate::widgets::{card, finding, focus, primary};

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

    /// The finding, its picture and the detail. Returns the failing input if the user wants it loaded.
    pub fn result(&mut self, ui: &mut Ui, page: &dyn Page) -> Option<String> {
        if let Some(result) = Job::take(&mut self.running) {
            let no_result = |error: &CheckError| {
                Report::of(message!("gist-no-result"), message!("check-no-result", why = error.message()))
            };
            let report = result.as_ref().map_or_else(no_result, CheckResult::report);
            self.result = Some((result.ok(), report));
            ui.scroll_to_cursor(Some(egui::Align::Min));
        }
        let (result, report) = self.result.as_ref()?;
        card(ui, |ui| {
            let has_passed = matches!(result, Some(CheckResult::Passed { .. }));
            finding(
                ui,
                report.gist.to_string(),
                if has_passed { palette(ui).accent } else { palette(ui).error },
            );
            report::answers(ui, report);
            let Some(CheckResult::Failed(failure)) = result else { return None };
            for advice in &report.advice {
                ui.label(advice.to_string());
            }
            page.illustrate(ui, &failure.run.input.text);
            let is_wanted = ui.add(primary(ui, say!("check-load"))).clicked();
            let is_telling = report.contrast.is_none();
            CollapsingHeader::new(say!("check-details"))
                .id_salt(is_telling)
                .default_open(is_telling)
                .show(ui, |ui| report::blocks(ui, report));
            is_wanted.then(|| failure.run.input.text.clone())
        })
    }

    pub fn form(
        &mut self,
        ui: &mut Ui,
        puzzle: &'static dyn PuzzleKind,
        host: &dyn Host,
        cx: &mut Context<'_>,
    ) {
        ui.label(RichText::new(say!("check-program-title")).size(18.0));
        ui.weak(say!("check-rules"));
        let check = self.fields(ui, puzzle, cx);
        ui.horizontal(|ui| {
            if let Some(job) = &self.running {
                return progress(ui, job);
            }
            let is_named = !self.settings.program.trim().is_empty();
            if ui.add_enabled(is_named, primary(ui, say!("check-run"))).clicked() {
                (self.result, self.running) = (None, Some(host.check(cx.jobs, check, &self.settings)));
            }
        });
    }

    fn fields(&mut self, ui: &mut Ui, puzzle: &'static dyn PuzzleKind, cx: &mut Context<'_>) -> Check {
        let settings = &mut self.settings;
        ui.horizontal(|ui| {
            let (label, width) = (ui.label(say!("check-program")), ui.available_width() - 100.0);
            let field = text_box(ui, &mut settings.program, |text| {
                TextEdit::singleline(text).hint_text(say!("check-program-hint")).desired_width(width)
            });
            focus::main_control(&field.labelled_by(label.id));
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
        ui.horizontal_wrapped(|ui| {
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
