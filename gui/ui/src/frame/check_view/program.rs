//! Running the user's program until it fails.

use std::path::Path;

use egui::{Key, ProgressBar, RichText, TextEdit, Ui};
use ternion_engine::check::{Check, CheckError, CheckResult, Report};
use ternion_engine::puzzle::PuzzleKind;
use ternion_engine::say;
use ternion_engine::state::CheckSettings;
use ternion_engine::task::Job;

use super::class::ClassResults;
use super::{Pick, judge_choice, report};
use crate::host::{Assessment, Computer};
use crate::pages::{Context, Page, Request};
use crate::theme::palette;
use crate::widgets::field::{number_field, text_box};
use crate::widgets::{card, focus, primary};

const LONGEST_TIMEOUT: u32 = 3600;
const MOST_MEGABYTES: u32 = 1 << 20;

pub struct ProgramCheck {
    pub settings: CheckSettings,
    running: Option<Job<Result<Assessment, CheckError>>>,
    shown: Option<Shown>,
    /// Whether a path has just been put in the field, which is to take the keyboard.
    is_proposed: bool,
}

enum Shown {
    /// The result, if there is one, and it laid out.
    Program(Option<CheckResult>, Box<Report>),
    Class(Box<ClassResults>),
}

impl ProgramCheck {
    pub const fn new(settings: CheckSettings) -> Self {
        Self { settings, running: None, shown: None, is_proposed: false }
    }

    /// Gets ready to check a file or a folder. It is for the user to start that.
    pub fn propose(&mut self, path: &Path) {
        self.settings.program = path.display().to_string();
        self.shown = None;
        self.is_proposed = true;
    }

    /// Ends a running check, and waits until its program is gone.
    pub fn stop(&mut self) {
        if let Some(job) = self.running.take() {
            job.control().cancel();
            job.wait();
        }
    }

    pub fn result(&mut self, ui: &mut Ui, page: &dyn Page, cx: &mut Context<'_>) -> Option<Pick> {
        if let Some(result) = Job::take(&mut self.running) {
            self.shown = Some(match result {
                Ok(Assessment::Program(result)) => {
                    let report = result.report();
                    Shown::Program(Some(result), report.into())
                }
                Ok(Assessment::Class(class)) => Shown::Class(ClassResults::new(class).into()),
                Err(error) => Shown::Program(None, Report::of_error(error.message()).into()),
            });
            ui.scroll_to_cursor(Some(egui::Align::Min));
        }
        match self.shown.as_mut()? {
            Shown::Program(result, report) => card(ui, |ui| report::show(ui, result.as_ref(), report, page)),
            Shown::Class(class) => class.show(ui, page, cx),
        }
    }

    pub fn form(
        &mut self,
        ui: &mut Ui,
        puzzle: &'static dyn PuzzleKind,
        computer: &dyn Computer,
        cx: &mut Context<'_>,
    ) {
        ui.label(RichText::new(say!("check-program-title")).size(18.0));
        ui.weak(say!("check-rules"));
        let is_entered = self.program_field(ui, cx);
        let check = self.limit_fields(ui, puzzle);
        let is_named = !self.settings.program.trim().is_empty();
        let is_class = is_named && computer.is_folder(&computer.typed_path(&self.settings.program));
        if is_class {
            ui.colored_label(palette(ui).gold, say!("grade-rights-sentence"));
        }
        ui.horizontal(|ui| {
            if let Some(job) = &self.running {
                return progress(ui, job);
            }
            let run = primary(ui, if is_class { say!("grade-run") } else { say!("check-run") });
            if ui.add_enabled(is_named, run).clicked() || is_named && is_entered {
                self.shown = None;
                self.running = Some(computer.check(cx.jobs, check, self.settings.clone()));
            }
        });
    }

    /// Returns whether Enter was pressed in it.
    fn program_field(&mut self, ui: &mut Ui, cx: &mut Context<'_>) -> bool {
        let row = ui.horizontal(|ui| {
            let label = ui.label(say!("check-program"));
            let width = ui.available_width() - 100.0;
            let field = text_box(ui, &mut self.settings.program, |text| {
                TextEdit::singleline(text).hint_text(say!("check-program-hint")).desired_width(width)
            });
            let field = field.labelled_by(label.id);
            focus::main_control(&field);
            if ui.button(say!("check-choose")).clicked() {
                cx.requests.push(Request::ChooseProgram);
            }
            self.is_proposed &= !field.has_focus();
            if self.is_proposed {
                field.request_focus();
            }
            field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
        });
        row.inner
    }

    fn limit_fields(&mut self, ui: &mut Ui, puzzle: &'static dyn PuzzleKind) -> Check {
        let settings = &mut self.settings;
        let mut cases = settings.cases.unwrap_or(puzzle.tester(settings.judge).default_cases() as u32);
        ui.horizontal_wrapped(|ui| {
            number_field(ui, say!("check-timeout"), &mut settings.timeout_seconds, 1..=LONGEST_TIMEOUT);
            number_field(ui, say!("check-memory"), &mut settings.megabytes, 1..=MOST_MEGABYTES);
        });
        ui.horizontal_wrapped(|ui| {
            number_field(ui, say!("check-seed"), &mut settings.seed, 0..=u32::MAX);
            if number_field(ui, say!("check-cases"), &mut cases, 0..=u32::MAX).changed() {
                settings.cases = Some(cases);
            }
        });
        ui.horizontal(|ui| {
            let label = ui.label(say!("check-files"));
            let field = text_box(ui, &mut settings.files, |text| {
                TextEdit::singleline(text).hint_text(say!("check-files-hint")).desired_width(150.0)
            });
            field.labelled_by(label.id);
        });
        judge_choice(ui, puzzle, &mut settings.judge);
        Check { puzzle, judge: settings.judge, seed: settings.seed.into(), cases: cases as usize }
    }
}

fn progress<T: 'static>(ui: &mut Ui, job: &Job<T>) {
    if ui.button(say!("check-stop")).clicked() {
        job.control().cancel();
    }
    ui.add(match job.control().progress() {
        Some(share) => ProgressBar::new(share).text(say!("check-running")),
        None => ProgressBar::new(1.0).text(say!("check-shrinking")),
    });
}
