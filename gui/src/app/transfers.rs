//! Opening, saving, copying and exporting.

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;
use std::task::Poll;

use egui::Ui;

use super::desk::Desk;
use super::prompt::{Prompt, Reply};
use crate::files;
use crate::jobs::{Control, Job, Jobs};
use crate::pages::Request;
use crate::widgets::picture::{self, Sitting};
use crate::words::keyword;

pub enum Notice {
    Done(String),
    Failure(String),
}

type Saving = Result<(), Box<dyn std::error::Error>>;

#[derive(Default)]
pub struct Transfers {
    pub notice: Option<Notice>,
    asking: Option<(Prompt, Request)>,
    saves: Vec<Job<Notice>>,
    copying: Option<Job<Result<String, String>>>,
    sitting: Option<(Sitting, PathBuf)>,
}

impl Transfers {
    pub const fn is_asking(&self) -> bool {
        self.asking.is_some()
    }

    pub fn take_request(&mut self, request: Request, desk: &mut Desk, jobs: &mut Jobs) {
        let (solver, text) = (desk.page.solver(), Arc::clone(desk.document.text()));
        let named = |title, ending| Prompt::new(title, Some(&format!("{}{ending}", keyword(solver.puzzle))));
        let prompt = match request {
            Request::Open => Prompt::new("Open an input", None),
            Request::ChooseProgram => Prompt::new("Choose a program", None),
            Request::SaveInput => named("Save the input", ".in"),
            Request::SaveAnswers => named("Save the answers", ".out"),
            Request::ExportCsv(_) => named("Export the chart's data", "-chart.csv"),
            Request::ExportPng(_) => named("Export the chart's picture", "-chart.png"),
            Request::Load(text) => return desk.load(text),
            Request::Announce(text) => return self.notice = Some(Notice::Done(text)),
            Request::Complain(text) => return self.notice = Some(Notice::Failure(text)),
            Request::CopyInput => {
                return self.copying = Some(jobs.start("Copying", move |_| Some(Ok(text.to_string()))));
            }
            Request::CopyAnswers => {
                return self.copying = Some(jobs.start("Copying", move |control| {
                    let answers = solver.watched_output_for(&text, &mut |share| control.report(share));
                    Some(answers.map_err(|failure| format!("Nothing was copied: {failure}.")))
                }));
            }
        };
        self.asking = Some((prompt, request));
    }

    pub fn show(&mut self, ui: &Ui, desk: &mut Desk, jobs: &mut Jobs) {
        if let Some((mut prompt, request)) = self.asking.take() {
            match prompt.show(ui.ctx()) {
                Reply::Waiting => self.asking = Some((prompt, request)),
                Reply::Cancelled => {}
                Reply::Chosen(path) => self.carry_out(request, path, desk, jobs),
            }
        }
        if let Some((mut sitting, path)) = self.sitting.take() {
            match sitting.show(ui.ctx()) {
                Poll::Pending => self.sitting = Some((sitting, path)),
                Poll::Ready(image) => self.save(jobs, path, move |file, _| {
                    Ok(picture::write_png(&image.ok_or("the window could not be captured")?, file)?)
                }),
            }
        }
        let mut news = Job::take(&mut self.copying).map(|copied| match copied {
            Ok(text) => {
                ui.ctx().copy_text(text);
                Notice::Done("Copied.".to_owned())
            }
            Err(message) => Notice::Failure(message),
        });
        self.saves.retain(|save| save.poll().map(|notice| news = notice).is_pending());
        if news.is_some() {
            self.notice = news;
            ui.ctx().request_repaint();
        }
    }

    /// Waits for the files that are being written.
    pub fn finish_saves(&mut self) {
        for notice in self.saves.drain(..).filter_map(Job::wait) {
            if let Notice::Failure(message) = notice {
                eprintln!("error: {message}");
            }
        }
    }

    fn carry_out(&mut self, request: Request, path: PathBuf, desk: &mut Desk, jobs: &mut Jobs) {
        let (solver, text) = (desk.page.solver(), Arc::clone(desk.document.text()));
        self.notice = None;
        match request {
            Request::SaveInput => self.save(jobs, path, move |file, _| Ok(file.write_all(text.as_bytes())?)),
            Request::SaveAnswers => {
                self.save(jobs, path, move |file, control| {
                    Ok(solver.solve_text(&text, file, &mut |share| control.report(share))?)
                });
            }
            Request::ExportCsv(chart) => self.save(jobs, path, move |file, _| Ok(chart.write_csv(file)?)),
            Request::ExportPng(chart) => self.sitting = Some((Sitting::new(chart), path)),
            Request::ChooseProgram => {
                desk.check.settings.program =
                    std::path::absolute(&path).unwrap_or(path).display().to_string();
            }
            _ => desk.open(jobs, path),
        }
    }

    fn save(
        &mut self,
        jobs: &mut Jobs,
        path: PathBuf,
        write: impl FnOnce(&mut dyn Write, &Control) -> Saving + Send + 'static,
    ) {
        self.saves.push(jobs.start("Saving", move |control| {
            Some(match files::save_with(&path, |file| write(file, control)) {
                Ok(()) => Notice::Done(format!("Saved {}.", path.display())),
                Err(error) => Notice::Failure(format!("{} was not saved: {error}.", path.display())),
            })
        }));
    }
}
