//! Opening, saving and exporting.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::task::Poll;

use egui::Ui;

use ternion_engine::check::SourceLanguage;
use ternion_engine::class::Class;

use ternion_engine::message;
use ternion_engine::spreadsheet::with_byte_order_mark;
use ternion_engine::task::{Job, Jobs, Shared};
use ternion_engine::words::{ListOf, Message};

use super::copier::Copier;
use super::desk::Desk;
use super::notices::{Cause, Notices};
use super::overwrite::{Input, Overwrite};
use super::prompt::{Prompt, Reply};
use crate::export::{Export, ExportError};
use crate::host::{Host, IncomingText, Platform};
use crate::pages::{Destination, Request, View};

/// Of the files that a drop left unopened.
const MOST_NAMED: usize = 5;

/// What a path is wanted for.
enum Errand {
    Open(Destination),
    ChooseProgram,
    Save(Export),
    SaveInput(Input),
    SaveFeedback(Shared<Class>),
}

struct Save {
    path: PathBuf,
    input: Option<Input>,
    job: Job<Result<(), ExportError>>,
    /// In a browser, what can be copied instead if the download never comes.
    spare: Option<Export>,
}

struct FeedbackSave {
    path: PathBuf,
    job: Job<Result<Vec<Message>, ExportError>>,
}

pub struct Transfers {
    pub copier: Copier,
    host: Rc<dyn Host>,
    /// The folder of the last path chosen, where the next prompt starts.
    folder: PathBuf,
    asking: Option<(Prompt, Errand)>,
    /// In a browser, what the file picker is open for.
    picking: Option<(Job<Option<PathBuf>>, Errand)>,
    saves: Vec<Save>,
    feedback: Vec<FeedbackSave>,
    overwrite: Option<(Overwrite, IncomingText)>,
}

impl Transfers {
    pub fn new(host: Rc<dyn Host>) -> Self {
        Self {
            folder: host.platform().computer().map(|computer| computer.typed_path(".")).unwrap_or_default(),
            host,
            asking: None,
            picking: None,
            saves: Vec::new(),
            feedback: Vec::new(),
            copier: Copier::default(),
            overwrite: None,
        }
    }

    pub fn take_request(
        &mut self,
        request: Request,
        desk: &mut Desk,
        jobs: &mut Jobs,
        notices: &mut Notices,
    ) {
        let options = desk.page.read_options();
        let text = desk.text().clone();
        let own_ending;
        let (title, ending, errand) = match request {
            Request::Open => match desk.destination() {
                Destination::Log => (message!("prompt-title-open-log"), None, Errand::Open(Destination::Log)),
                other => (message!("prompt-title-open"), None, Errand::Open(other)),
            },
            Request::OpenOutput => (message!("prompt-title-output"), None, Errand::Open(Destination::Output)),
            Request::ChooseProgram => (message!("prompt-title-program"), None, Errand::ChooseProgram),
            Request::SaveInput if let Some(path) = desk.input.document.file().map(Path::to_owned) => {
                return self.save_to_its_file(path, desk, jobs);
            }
            Request::SaveInput | Request::SaveInputAs => {
                let input = Input { puzzle: desk.page.puzzle().syntax(), text };
                (message!("prompt-title-input"), Some(".in"), Errand::SaveInput(input))
            }
            Request::SaveAnswers => (
                message!("prompt-title-answers"),
                Some(".out"),
                Errand::Save(Export::AnswersTo(text, options)),
            ),
            Request::SaveLog { table, ending } => {
                own_ending = ending;
                (
                    message!("prompt-title-log"),
                    Some(&*own_ending),
                    Errand::Save(Export::Text(Shared::new(table))),
                )
            }
            Request::ImportLog => {
                (message!("prompt-title-open-log"), None, Errand::Open(Destination::Rounds))
            }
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
            Request::SaveTable { table, name } => {
                own_ending = format!("-{name}.csv");
                (
                    message!("prompt-title-csv"),
                    Some(&*own_ending),
                    Errand::Save(Export::Text(Shared::new(table))),
                )
            }
            Request::SavePicture { image, name } => {
                own_ending = format!("-{name}.png");
                (message!("prompt-title-png"), Some(&*own_ending), Errand::Save(Export::Png(image)))
            }
            Request::Paste(destination) => {
                if let Some(browser) = self.host.platform().browser() {
                    desk.expect_paste(
                        destination,
                        browser.read_clipboard(jobs, desk.kind_of_file(destination)),
                    );
                }
                return;
            }
            Request::Load(text) => return desk.load(text),
            Request::Show(view) => return desk.turn_to(view),
            Request::Announce(news) => return notices.announce(Cause::Input(text), news),
            Request::Refuse(why) => return notices.complain(Cause::Refusal, why),
            Request::Copy(export) => return self.copier.copy_export(export, jobs),
            Request::CopyInput => return self.copier.copy_export(Export::Text(text), jobs),
            Request::CopyAnswers => return self.copier.copy_export(Export::AnswersTo(text, options), jobs),
        };
        let name = ending.map(|ending| [desk.page.puzzle().keyword(), ending].concat());
        match (self.host.platform(), name) {
            (Platform::Computer(_), name) => {
                let recent = if matches!(errand, Errand::Open(Destination::Input)) {
                    desk.input.files.recent()
                } else {
                    Vec::new()
                };
                self.asking = Some((Prompt::new(title, &self.folder, name).offering(recent), errand));
            }
            (Platform::Browser(_), Some(name)) => self.carry_out(errand, name.into(), desk, jobs, notices),
            (Platform::Browser(browser), None) => self.picking = Some((browser.choose_file(jobs), errand)),
        }
    }

    fn save_to_its_file(&mut self, path: PathBuf, desk: &Desk, jobs: &mut Jobs) {
        let input = Input { puzzle: desk.page.puzzle().syntax(), text: desk.text().clone() };
        if self.host.platform().computer().is_none_or(|computer| !computer.exists(&path)) {
            return self.save(path, Export::Text(input.text.clone()), Some(input), jobs);
        }
        let found = self.host.open(jobs, path.clone(), desk.kind_of_file(Destination::Input));
        self.overwrite =
            Some((Overwrite { expected: desk.input.files.contents(&path).cloned(), path, input }, found));
    }

    /// `found` is what the file holds, if it could be read.
    fn overwrite_or_ask(&mut self, overwrite: Overwrite, found: Option<&str>, jobs: &mut Jobs) {
        let loss = overwrite.loss(found);
        let Overwrite { path, input, .. } = overwrite;
        if let Some(loss) = loss {
            self.asking = Some((
                Prompt::warning(message!("prompt-title-input"), &path, loss),
                Errand::SaveInput(input),
            ));
        } else if let Some(computer) = self.host.platform().computer() {
            let job = computer.revise(jobs, path.clone(), input.text.clone());
            self.saves.push(Save { job, path, input: Some(input), spare: None });
        }
    }

    fn save(&mut self, path: PathBuf, export: Export, input: Option<Input>, jobs: &mut Jobs) {
        let is_in_browser = self.host.platform().browser().is_some();
        let spare = (is_in_browser && !matches!(export, Export::Tests(_))).then(|| export.clone());
        self.saves.push(Save { job: self.host.save(jobs, path.clone(), export), path, input, spare });
    }

    pub fn open_dropped(&self, paths: Vec<PathBuf>, desk: &mut Desk, jobs: &mut Jobs, notices: &mut Notices) {
        let (mut programs, texts): (Vec<_>, Vec<_>) =
            paths.into_iter().partition(|path| self.is_for_check(path));
        let (mut taken, mut left) = desk.sort_dropped(texts);
        taken.extend(programs.pop().map(|program| (Destination::Input, program)));
        left.append(&mut programs);
        if !left.is_empty() {
            let name = |path: &PathBuf| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            let opened = ListOf::Names.join_texts(taken.iter().map(|(_, path)| name(path)));
            let names =
                left.iter().take(MOST_NAMED).map(name).chain(left.get(MOST_NAMED).map(|_| "…".to_owned()));
            let news = message!("notice-some-not-opened", opened, left = ListOf::Names.join_texts(names));
            notices.complain(Cause::File(left[0].clone()), news);
        }
        for (destination, path) in taken {
            self.open(destination, path, desk, jobs, notices);
        }
    }

    /// Source code, a folder or an archive goes to Check, whatever it was meant as.
    fn is_for_check(&self, path: &Path) -> bool {
        SourceLanguage::of(path).is_some()
            || self.host.platform().computer().is_some_and(|computer| computer.holds_programs(path))
    }

    fn open(
        &self,
        destination: Destination,
        path: PathBuf,
        desk: &mut Desk,
        jobs: &mut Jobs,
        notices: &mut Notices,
    ) {
        if !self.is_for_check(&path) {
            return desk.expect(
                destination,
                path.clone(),
                self.host.open(jobs, path, desk.kind_of_file(destination)),
            );
        }
        desk.turn_to(View::Check);
        if self.host.platform().computer().is_some() {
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
    }

    pub fn tell_of_saves(&mut self, desks: &mut [Desk], jobs: &mut Jobs, notices: &mut Notices) {
        if let Some(Poll::Ready(found)) = self.overwrite.as_ref().map(|(_, found)| found.poll())
            && let Some((overwrite, _)) = self.overwrite.take()
        {
            self.overwrite_or_ask(overwrite, found.ok().and_then(Result::ok).as_deref(), jobs);
        }
        let is_in_browser = self.host.platform().browser().is_some();
        self.saves.retain_mut(|save| {
            let Poll::Ready(ended) = save.job.poll() else { return true };
            let path = &*save.path;
            let cause = Cause::File(path.into());
            if let (Ok(Ok(())), Some(Input { puzzle, text })) = (&ended, save.input.take())
                && let Some(desk) = desks.iter_mut().find(|desk| desk.page.puzzle().syntax() == puzzle)
            {
                desk.input.note_file(path, text);
            }
            match ended {
                // A page is never told what became of a download.
                Ok(Ok(())) if save.spare.is_some() => {
                    notices.offer_to_copy(cause, message!("notice-handed-over", path), save.spare.take());
                }
                Ok(Ok(())) if is_in_browser => {
                    notices.announce(cause, message!("notice-archive-handed-over", path));
                }
                Ok(Ok(())) => notices.announce(cause, message!("notice-saved", path)),
                Ok(Err(error)) => notices.complain(cause, not_saved(path, &error)),
                // Cancelling a save makes it fail, so only a crash leaves no result, and that has its own notice.
                Err(_) => {}
            }
            false
        });
        self.feedback.retain_mut(|FeedbackSave { path, job }| {
            let Poll::Ready(ended) = job.poll() else { return true };
            let cause = Cause::File(path.clone());
            match ended {
                Ok(Ok(spared)) if spared.is_empty() => {
                    notices.announce(cause, message!("notice-saved", path = &**path));
                }
                Ok(Ok(spared)) => notices
                    .complain(cause, message!("feedback-saved-beside", path = &**path, files = spared.len())),
                Ok(Err(error)) => notices.complain(cause, not_saved(path, &error)),
                Err(_) => {}
            }
            false
        });
    }

    /// Waits for the files that are being written, and returns what went wrong.
    pub fn finish_saves(&mut self, jobs: &mut Jobs) -> Vec<Message> {
        if let Some((overwrite, found)) = self.overwrite.take() {
            self.overwrite_or_ask(overwrite, found.wait().and_then(Result::ok).as_deref(), jobs);
        }
        let failure = |save: Save| Some(not_saved(&save.path, &save.job.wait()?.err()?));
        let feedback_failure = |save: FeedbackSave| Some(not_saved(&save.path, &save.job.wait()?.err()?));
        self.saves
            .drain(..)
            .filter_map(failure)
            .chain(self.feedback.drain(..).filter_map(feedback_failure))
            .collect()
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
                let job = computer.map(|computer| computer.save_feedback(jobs, path.clone(), class));
                self.feedback.extend(job.map(|job| FeedbackSave { path, job }));
            }
            Errand::Save(export) => self.save(path, export, None, jobs),
            Errand::SaveInput(input) => self.save(path, Export::Text(input.text.clone()), Some(input), jobs),
        }
    }
}

fn not_saved(path: &Path, error: &ExportError) -> Message {
    message!("notice-not-saved", path, why = error.message())
}
