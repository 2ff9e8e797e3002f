//! Opening, saving, copying and exporting.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::task::Poll;

use egui::Ui;
use ternion_engine::check::Class;
use ternion_engine::message;
use ternion_engine::solve::{SolveError, SolveText};
use ternion_engine::spreadsheet::with_byte_order_mark;
use ternion_engine::task::{Job, Jobs, Shared};
use ternion_engine::words::Message;

use super::desk::Desk;
use super::notices::{Cause, Notices};
use super::prompt::{Prompt, Reply};
use crate::export::{Export, ExportError};
use crate::host::Host;
use crate::pages::Request;
use crate::widgets::chart::{Capture, Chart, ChartExport};

/// What a path is wanted for.
enum Errand {
    OpenInput,
    ChooseProgram,
    Save(Export),
    SavePicture(Chart),
    SaveFeedback(Shared<Class>),
}

pub struct Transfers {
    host: Rc<dyn Host>,
    /// The folder of the last path chosen, where the next prompt starts.
    folder: PathBuf,
    asking: Option<(Prompt, Errand)>,
    saves: Vec<(PathBuf, Job<Result<(), ExportError>>)>,
    copying: Option<Job<Result<String, SolveError>>>,
    capture: Option<(Capture, PathBuf)>,
}

impl Transfers {
    pub fn new(host: Rc<dyn Host>) -> Self {
        Self {
            folder: host.typed_path("."),
            host,
            asking: None,
            saves: Vec::new(),
            copying: None,
            capture: None,
        }
    }

    /// Whether a chart is having its picture taken, which nothing may cover.
    pub const fn is_capturing(&self) -> bool {
        self.capture.is_some()
    }

    pub fn take_request(
        &mut self,
        ui: &Ui,
        request: Request,
        desk: &mut Desk,
        jobs: &mut Jobs,
        notices: &mut Notices,
    ) {
        let (options, text) = (desk.page.read_options(), desk.text().clone());
        let (title, ending, errand) = match request {
            Request::Open if desk.takes_logs() => {
                (message!("prompt-title-open-log"), None, Errand::OpenInput)
            }
            Request::Open => (message!("prompt-title-open"), None, Errand::OpenInput),
            Request::ChooseProgram => (message!("prompt-title-program"), None, Errand::ChooseProgram),
            Request::SaveInput => {
                (message!("prompt-title-input"), Some(".in"), Errand::Save(Export::Text(text)))
            }
            Request::SaveAnswers => (
                message!("prompt-title-answers"),
                Some(".out"),
                Errand::Save(Export::AnswersTo(text, options)),
            ),
            Request::SaveLog(table) => (
                message!("prompt-title-log"),
                Some("-log.csv"),
                Errand::Save(Export::Text(Shared::new(table))),
            ),
            Request::SaveGrades(class) => {
                let table = Export::Text(Shared::new(with_byte_order_mark(&class.to_csv())));
                (message!("prompt-title-grades"), Some("-grades.csv"), Errand::Save(table))
            }
            Request::SaveFeedback(class) => {
                (message!("prompt-title-feedback"), Some("-feedback"), Errand::SaveFeedback(class))
            }
            Request::Export(export) => match *export {
                ChartExport::Csv(chart) => {
                    let table = Export::Text(Shared::new(chart.to_csv()));
                    (message!("prompt-title-csv"), Some("-chart.csv"), Errand::Save(table))
                }
                ChartExport::Png(chart) => {
                    (message!("prompt-title-png"), Some("-chart.png"), Errand::SavePicture(chart))
                }
            },
            Request::Load(text) => return desk.load(text),
            Request::Show(view) => return desk.turn_to(view),
            Request::Announce(news) => return notices.announce(Cause::Input(text), news),
            Request::CopyInput => return copy(ui, text.to_string(), notices),
            Request::CopyAnswers => return self.copying = Some(jobs.start(SolveText { text, options })),
        };
        let name = ending.map(|ending| [desk.page.puzzle().keyword(), ending].concat());
        self.asking = Some((Prompt::new(title, &self.folder, name), errand));
    }

    pub fn show(&mut self, ui: &Ui, desk: &mut Desk, jobs: &mut Jobs, notices: &mut Notices) {
        if let Some((mut prompt, errand)) = self.asking.take() {
            match prompt.show(ui.ctx(), &*self.host, jobs) {
                Reply::Waiting => self.asking = Some((prompt, errand)),
                Reply::Cancelled => {}
                Reply::Chosen(path) => self.carry_out(errand, path, desk, jobs),
            }
        }
        if let Some((mut capture, path)) = self.capture.take() {
            match capture.show(ui.ctx()) {
                Poll::Pending => self.capture = Some((capture, path)),
                Poll::Ready(Some(image)) => {
                    self.carry_out(Errand::Save(Export::Png(image)), path, desk, jobs);
                }
                Poll::Ready(None) => tell_of_save(&path, Err(ExportError::NoPicture), notices),
            }
        }
        match Job::take(&mut self.copying) {
            Some(Ok(answers)) => copy(ui, answers, notices),
            Some(Err(error)) => {
                let cause = Cause::Input(desk.text().clone());
                notices.complain(cause, message!("notice-not-copied", why = error.message()));
            }
            None => {}
        }
        self.saves.retain(|(path, job)| {
            // Cancelling a save makes it fail, so only a crash leaves no result, and that has its own notice.
            let ended = job.poll().map(|result| result.map(|result| tell_of_save(path, result, notices)));
            ended.is_pending()
        });
    }

    /// Waits for the files that are being written, and returns what went wrong.
    pub fn finish_saves(&mut self) -> Vec<Message> {
        let failure =
            |(path, job): (PathBuf, Job<Result<(), _>>)| Some(not_saved(&path, &job.wait()?.err()?));
        self.saves.drain(..).filter_map(failure).collect()
    }

    fn carry_out(&mut self, errand: Errand, path: PathBuf, desk: &mut Desk, jobs: &mut Jobs) {
        if let Some(folder) = path.parent().filter(|folder| self.host.exists(folder)) {
            folder.clone_into(&mut self.folder);
        }
        match errand {
            Errand::OpenInput => desk.open(&*self.host, jobs, path),
            Errand::ChooseProgram => desk.check.program.propose(&path),
            Errand::SaveFeedback(class) => {
                self.saves.push((path.clone(), self.host.save_feedback(jobs, path, class)));
            }
            Errand::Save(export) => self.saves.push((path.clone(), self.host.save(jobs, path, export))),
            Errand::SavePicture(chart) => self.capture = Some((Capture::new(chart), path)),
        }
    }
}

fn copy(ui: &Ui, text: String, notices: &mut Notices) {
    ui.ctx().copy_text(text);
    notices.announce(Cause::Clipboard, message!("notice-copied"));
}

fn tell_of_save(path: &Path, result: Result<(), ExportError>, notices: &mut Notices) {
    match result {
        Ok(()) => notices.announce(Cause::File(path.into()), message!("notice-saved", path)),
        Err(error) => notices.complain(Cause::File(path.into()), not_saved(path, &error)),
    }
}

fn not_saved(path: &Path, error: &ExportError) -> Message {
    message!("notice-not-saved", path, why = error.message())
}
