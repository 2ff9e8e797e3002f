//! Running the user's program until it fails, or a class's programs.

use std::path::Path;
use std::sync::mpsc::{Receiver, channel};

use egui::{Align, Button, ProgressBar, Ui};
use ternion_engine::check::{CheckError, Report};
use ternion_engine::class::Class;
use ternion_engine::puzzle::PuzzleKind;
use ternion_engine::say;
use ternion_engine::state::PageState;
use ternion_engine::task::Job;

use super::class::ClassResults;
use super::form::Form;
use super::{Pick, report};
use crate::host::{CheckOrder, Computer, Purpose};
use crate::pages::{Context, Page};
use crate::widgets::layout::with_buttons;
use crate::widgets::{card, primary};

pub struct ProgramCheck {
    pub form: Form,
    running: Option<Job<Result<Option<Report>, CheckError>>>,
    /// From the last check that was started.
    rows: Option<Receiver<Class>>,
    /// What that check was of.
    checked: String,
    purpose: Purpose,
    report: Option<Report>,
    /// Whether the view has yet to scroll to the report.
    is_report_new: bool,
    /// The class that was last graded. Checking one program leaves it.
    class: ClassResults,
    /// A class was refused for that reason, so it may be graded unconfined.
    cannot_confine: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Wish {
    Check(Purpose),
    Again,
    OpenInput,
}

impl ProgramCheck {
    pub fn new(page: &PageState) -> Self {
        Self {
            form: Form { settings: page.check.clone(), is_proposed: false },
            running: None,
            rows: None,
            checked: String::new(),
            purpose: Purpose::Program,
            report: None,
            is_report_new: false,
            class: ClassResults::new(&page.grades),
            cannot_confine: false,
        }
    }

    pub fn store(&self, page: &mut PageState) {
        page.check = self.form.settings.clone();
        page.grades = self.class.kept();
    }

    /// Gets ready to check a file or a folder. It is for the user to start that.
    pub fn propose(&mut self, path: &Path) {
        self.form.settings.program = path.display().to_string();
        self.form.is_proposed = true;
        self.report = None;
    }

    /// Ends a running check, and waits until its program is gone.
    pub fn stop(&mut self) {
        if let Some(job) = self.running.take() {
            job.control().cancel();
            job.wait();
        }
        self.take_news();
    }

    /// Whichever view is open, so that a class's rows are kept as they come.
    pub fn take_news(&mut self) {
        if let Some(result) = Job::take(&mut self.running) {
            self.cannot_confine = matches!(result, Err(CheckError::CannotConfine(_)));
            self.report = result.unwrap_or_else(|error| Some(Report::of_error(error.message())));
            self.is_report_new = self.report.is_some();
        }
        if let Some(class) = self.rows.as_ref().and_then(|rows| rows.try_iter().last()) {
            self.class.replace(class);
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        page: &dyn Page,
        computer: &dyn Computer,
        cx: &mut Context<'_>,
    ) -> Option<Pick> {
        self.take_news();
        if std::mem::take(&mut self.is_report_new) {
            ui.scroll_to_cursor(Some(Align::Min));
        }
        let pick = ui.push_id("result", |ui| self.result(ui, page, computer, cx));
        ui.push_id("form", |ui| card(ui, |ui| self.controls(ui, page.puzzle(), computer, cx)));
        let class_pick = ui.push_id("class", |ui| self.class.show(ui, page, self.running.is_some(), cx));
        pick.inner.or(class_pick.inner)
    }

    fn result(
        &mut self,
        ui: &mut Ui,
        page: &dyn Page,
        computer: &dyn Computer,
        cx: &mut Context<'_>,
    ) -> Option<Pick> {
        let report = self.report.as_ref()?;
        let (is_again, pick) = card(ui, |ui| {
            let again = |ui: &mut Ui| ui.add(primary(ui, say!("check-again"))).clicked();
            (with_buttons(ui, again, |ui| report::gist(ui, report)), report::show(ui, report, page, cx))
        });
        if is_again {
            self.start(Wish::Again, page.puzzle(), computer, cx);
        }
        pick
    }

    fn start(
        &mut self,
        wish: Wish,
        puzzle: &'static dyn PuzzleKind,
        computer: &dyn Computer,
        cx: &mut Context<'_>,
    ) {
        let (sender, rows) = channel();
        // Another program's report is nothing to measure this one against.
        let last =
            self.report.take().filter(|_| wish == Wish::Again && self.checked == self.form.settings.program);
        let purpose = match wish {
            Wish::Check(purpose) => purpose,
            Wish::Again => self.purpose,
            Wish::OpenInput => Purpose::Program,
        };
        let only_input = (wish == Wish::OpenInput).then(|| cx.text.clone());
        let settings = self.form.settings.clone();
        self.checked.clone_from(&settings.program);
        self.purpose = purpose;
        self.rows = Some(rows);
        let order =
            CheckOrder { check: self.form.check(puzzle), settings, purpose, last, only_input, rows: sender };
        self.running = Some(computer.check(cx.jobs, order));
    }

    fn controls(
        &mut self,
        ui: &mut Ui,
        puzzle: &'static dyn PuzzleKind,
        computer: &dyn Computer,
        cx: &mut Context<'_>,
    ) {
        let is_entered = self.form.show(ui, puzzle, cx);
        let typed = &self.form.settings.program;
        let is_named = !typed.trim().is_empty();
        let is_folder = is_named && computer.holds_programs(&computer.typed_path(typed));
        let wish = ui.horizontal_wrapped(|ui| {
            if let Some(job) = &self.running {
                progress(ui, job);
                return None;
            }
            let purpose = if is_folder {
                self.folder_buttons(ui).or(is_entered.then_some(Purpose::Whichever))
            } else {
                let is_clicked = ui.add_enabled(is_named, primary(ui, say!("check-run"))).clicked();
                (is_clicked || is_named && is_entered).then_some(Purpose::Program)
            };
            let is_on_open_input =
                ui.add_enabled(is_named, Button::new(say!("check-run-on-input"))).clicked();
            purpose.map(Wish::Check).or(is_on_open_input.then_some(Wish::OpenInput))
        });
        if let Some(wish) = wish.inner {
            self.start(wish, puzzle, computer, cx);
        }
    }

    fn folder_buttons(&self, ui: &mut Ui) -> Option<Purpose> {
        let class = ui.add(primary(ui, say!("grade-run"))).clicked().then_some(Purpose::Class);
        let program = ui.button(say!("check-as-one")).clicked().then_some(Purpose::Program);
        let is_unconfined = self.cannot_confine && ui.button(say!("grade-unconfined")).clicked();
        class.or(program).or(is_unconfined.then_some(Purpose::UnconfinedClass))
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
