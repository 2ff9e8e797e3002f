//! Opening, saving, copying and exporting.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::task::Poll;

use egui::Ui;
use ternion_engine::check::{Class, SourceLanguage};
use ternion_engine::solve::{SolveError, SolveText};
use ternion_engine::spreadsheet::with_byte_order_mark;
use ternion_engine::task::{Job, Jobs, Shared};
use ternion_engine::words::Message;
use ternion_engine::{message, say};

use super::desk::Desk;
use super::notices::{Cause, Notices};
use super::prompt::{Prompt, Reply};
use crate::export::{Export, ExportError};
use crate::host::{Host, Platform};
use crate::pages::{Destination, Request, View};
use crate::widgets::chart::{Capture, Chart, ChartExport};

/// What a path is wanted for.
enum Errand {
    Open(Destination),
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
    /// In a browser, what the file picker is open for.
    picking: Option<(Job<Option<PathBuf>>, Errand)>,
    saves: Vec<(PathBuf, Job<Result<(), ExportError>>)>,
    copying: Option<Job<Result<String, SolveError>>>,
    capture: Option<(Capture, PathBuf)>,
}

impl Transfers {
    pub fn new(host: Rc<dyn Host>) -> Self {
        Self {
            folder: host.platform().computer().map(|computer| computer.typed_path(".")).unwrap_or_default(),
            host,
            asking: None,
            picking: None,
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
        let options = desk.page.read_options();
        let text = desk.text().clone();
        let (title, ending, errand) = match request {
            Request::Open => match desk.destination() {
                Destination::Log => (message!("prompt-title-open-log"), None, Errand::Open(Destination::Log)),
                other => (message!("prompt-title-open"), None, Errand::Open(other)),
            },
            Request::OpenOutput => (message!("prompt-title-output"), None, Errand::Open(Destination::Output)),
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
            Request::SaveTests(tests) => {
                (message!("download-tests"), Some("-tests.zip"), Errand::Save(Export::Tests(tests)))
            }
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
            Request::Paste(destination) => {
                if let Some(browser) = self.host.platform().browser() {
                    desk.expect(destination, say!("clipboard").into(), browser.read_clipboard(jobs, options));
                }
                return;
            }
            Request::Load(text) => return desk.load(text),
            Request::Show(view) => return desk.turn_to(view),
            Request::Announce(news) => return notices.announce(Cause::Input(text), news),
            Request::CopyInput => return copy(ui, text.to_string(), notices),
            Request::CopyAnswers => return self.copying = Some(jobs.start(SolveText { text, options })),
        };
        let name = ending.map(|ending| [desk.page.puzzle().keyword(), ending].concat());
        match (self.host.platform(), name) {
            (Platform::Computer(_), name) => {
                self.asking = Some((Prompt::new(title, &self.folder, name), errand));
            }
            (Platform::Browser(_), Some(name)) => self.carry_out(errand, name.into(), desk, jobs, notices),
            (Platform::Browser(browser), None) => self.picking = Some((browser.choose_file(jobs), errand)),
        }
    }

    /// Source code or a folder goes to Check, whatever it was meant as.
    pub fn open(
        &self,
        destination: Destination,
        path: PathBuf,
        desk: &mut Desk,
        jobs: &mut Jobs,
        notices: &mut Notices,
    ) {
        let computer = self.host.platform().computer();
        if SourceLanguage::of(&path).is_none() && !computer.is_some_and(|computer| computer.is_folder(&path))
        {
            return desk.expect(
                destination,
                path.clone(),
                self.host.open(jobs, path, desk.page.read_options()),
            );
        }
        desk.turn_to(View::Check);
        if computer.is_some() {
            desk.check.program.propose(&path);
        } else {
            notices.complain(Cause::Input(desk.text().clone()), message!("notice-cannot-run", path = &*path));
        }
    }

    pub fn show(&mut self, ui: &Ui, desk: &mut Desk, jobs: &mut Jobs, notices: &mut Notices) {
        if let Some((job, errand)) = self.picking.take() {
            match job.poll() {
                Poll::Pending => self.picking = Some((job, errand)),
                Poll::Ready(Ok(Some(name))) => self.carry_out(errand, name, desk, jobs, notices),
                Poll::Ready(_) => {}
            }
        }
        if let Some(((mut prompt, errand), computer)) =
            self.asking.take().zip(self.host.platform().computer())
        {
            match prompt.show(ui.ctx(), computer, jobs) {
                Reply::Waiting => self.asking = Some((prompt, errand)),
                Reply::Cancelled => {}
                Reply::Chosen(path) => self.carry_out(errand, path, desk, jobs, notices),
            }
        }
        if let Some((mut capture, path)) = self.capture.take() {
            match capture.show(ui.ctx()) {
                Poll::Pending => self.capture = Some((capture, path)),
                Poll::Ready(Some(image)) => {
                    self.carry_out(Errand::Save(Export::Png(image)), path, desk, jobs, notices);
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

    fn carry_out(
        &mut self,
        errand: Errand,
        path: PathBuf,
        desk: &mut Desk,
        jobs: &mut Jobs,
        notices: &mut Notices,
    ) {
        let computer = self.host.platform().computer();
        if let Some(folder) =
            path.parent().filter(|folder| computer.is_some_and(|computer| computer.exists(folder)))
        {
            folder.clone_into(&mut self.folder);
        }
        match errand {
            Errand::Open(destination) => self.open(destination, path, desk, jobs, notices),
            Errand::ChooseProgram => desk.check.program.propose(&path),
            Errand::SaveFeedback(class) => {
                self.saves.extend(
                    computer.map(|computer| (path.clone(), computer.save_feedback(jobs, path, class))),
                );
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
