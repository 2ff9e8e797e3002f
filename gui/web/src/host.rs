//! The browser's Host.

use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use egui::{Color32, FontId};
use ternion_engine::message;
use ternion_engine::reading::FileKind;
use ternion_engine::reading::{OpenError, decode};
use ternion_engine::solve::{SolveError, SolveText};
use ternion_engine::state::{Restored, Stored, Update};
use ternion_engine::task::{Job, Jobs, Parcel, Runner, Work};
use ternion_engine::words::{Language, Message};
use ternion_ui::{Browser, Clip, Export, ExportError, Host, IncomingText, Platform};
use wasm_bindgen::JsValue;

use crate::files::{Files, download};
use crate::store::{Store, note_own_work};
use crate::workers::{self, Workers};
use crate::{clipboard, copy_dialog, dom};

/// No font has a glyph for it.
const NONCHARACTER: char = '\u{10FFFF}';

pub struct Tab {
    ctx: egui::Context,
    store: Rc<Store>,
    pub files: Rc<Files>,
    pub workers: Rc<Workers>,
}

impl Tab {
    pub fn new(ctx: &egui::Context, worker_script: String, store: Rc<Store>) -> Self {
        let workers = Workers::new(worker_script, ctx.clone());
        Self { ctx: ctx.clone(), store, files: Files::new(ctx), workers }
    }

    /// Draws a frame when `work` has ended.
    fn spawn(&self, work: impl Future<Output = ()> + 'static) {
        let ctx = self.ctx.clone();
        wasm_bindgen_futures::spawn_local(async move {
            work.await;
            ctx.request_repaint();
        });
    }

    fn await_text(
        &self,
        jobs: &mut Jobs,
        bytes: impl Future<Output = Result<Vec<u8>, OpenError>> + 'static,
        kind: FileKind,
    ) -> IncomingText {
        let (job, assignment) = jobs.expect(message!("activity-opening"));
        self.spawn(async move {
            let text = match bytes.await {
                Ok(bytes) => decode(&bytes, kind, assignment.control()),
                Err(error) => Ok(Err(error)),
            };
            assignment.finish(text);
        });
        job
    }
}

impl Runner for Tab {
    fn run(&self, work: Work) {
        work();
        self.ctx.request_repaint();
    }

    fn send(&self, parcel: Parcel) {
        self.workers.send(parcel);
    }

    fn now(&self) -> Duration {
        workers::now()
    }
}

impl Host for Tab {
    fn restore(&self) -> Restored {
        self.store.restore()
    }

    fn keep(&self, jobs: &Jobs, update: Update) -> Option<Job<Result<Stored, Message>>> {
        let store = self.store.is_usable.then(|| Rc::clone(&self.store))?;
        if !update.mine.settings.sellers.is_empty() {
            let store = Rc::clone(&store);
            self.spawn(async move { store.ask_for_promise().await });
        }
        let (job, assignment) = jobs.expect_unlisted(message!("activity-keeping"));
        self.spawn(async move { assignment.finish(Ok(store.keep(update).await)) });
        Some(job)
    }

    fn random_seed(&self) -> u64 {
        js_sys::Math::random().to_bits()
    }

    fn open(&self, jobs: &mut Jobs, name: PathBuf, kind: FileKind) -> IncomingText {
        self.await_text(jobs, self.files.read(&name), kind)
    }

    fn save(&self, jobs: &mut Jobs, path: PathBuf, export: Export) -> Job<Result<(), ExportError>> {
        match export {
            Export::AnswersTo(text, options) => {
                jobs.start_then(SolveText { text, options }, move |answers| match answers {
                    Ok(answers) => Ok(download(&path, answers.as_bytes())?),
                    Err(SolveError::TooLong) => Err(ExportError::TooLongToDownload),
                    Err(error) => Err(ExportError::Answers(error)),
                })
            }
            Export::Tests(tests) => jobs.start_then(tests, move |archive| Ok(download(&path, &archive)?)),
            Export::Text(_) | Export::Png(_) => {
                let (job, assignment) = jobs.expect(message!("activity-saving"));
                let mut bytes = Vec::new();
                let written = export.write(&mut bytes, assignment.control());
                assignment.finish(Ok(written.and_then(|()| Ok(download(&path, &bytes)?))));
                job
            }
        }
    }

    fn language(&self) -> Language {
        Language::of_locale(&dom::window().navigator().language().unwrap_or_default())
    }

    /// The browser draws what egui's fonts lack, so only drawing it can tell.
    fn has_glyph(&self, letter: char) -> bool {
        let picture = |letter: char| {
            let line = self
                .ctx
                .fonts_mut(|fonts| fonts.layout_no_wrap(letter.into(), FontId::default(), Color32::WHITE));
            line.rows[0].glyphs.first().map(|glyph| glyph.uv_rect.size)
        };
        picture(letter) != picture(NONCHARACTER)
    }

    fn platform(&self) -> Platform<'_> {
        Platform::Browser(self)
    }
}

impl Browser for Tab {
    fn choose_file(&self, jobs: &Jobs) -> Job<Option<PathBuf>> {
        let (job, assignment) = jobs.expect_unlisted(message!("activity-browsing"));
        self.files.choose(assignment);
        job
    }

    fn read_clipboard(&self, jobs: &mut Jobs, kind: FileKind) -> IncomingText {
        self.await_text(jobs, clipboard::read(), kind)
    }

    fn copy(&self, jobs: &Jobs, clip: &Clip) -> Job<bool> {
        let (job, assignment) = jobs.expect_unlisted(message!("notice-copy"));
        let answer = clipboard::write(clip);
        self.spawn(async move { assignment.finish(Ok(answer.await)) });
        job
    }

    fn show_to_copy(&self, clip: &Clip, explanation: &Message) {
        copy_dialog::show(clip, explanation).expect("a page that can have a dialog");
    }

    fn has_promised_to_keep(&self) -> bool {
        self.store.has_promised_to_keep()
    }

    fn leave_note(&self, update: &Update, is_unsaved: bool) -> bool {
        note_own_work(&update.mine);
        // Where nothing is ever kept, the user has been told so.
        !is_unsaved || !self.store.is_usable || self.store.notes.leave(update)
    }

    fn address(&self) -> String {
        let address = dom::window().location().href().unwrap_or_default();
        address.split('#').next().unwrap_or_default().to_owned()
    }

    fn leave_link(&self) {
        // Back then returns to the link.
        let _ = dom::window()
            .history()
            .and_then(|history| history.push_state_with_url(&JsValue::NULL, "", Some(&self.address())));
    }
}
