//! The desktop's Host: threads, the clock, files, dialogs and other programs.

use std::hash::{BuildHasher, RandomState};
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::channel;
use std::time::{Duration, Instant};

use ternion_engine::check::{CheckError, Report};
use ternion_engine::class::Class;
use ternion_engine::reading::FileKind;
use ternion_engine::state::{Restored, Stored, Update};
use ternion_engine::task::{Job, Jobs, Runner, Shared, Work};
use ternion_engine::words::{Language, Message};
use ternion_ui::{CheckOrder, Computer, Export, ExportError, FileDialog, Host, IncomingText, Platform};
use winit::window::Window;

use super::assess::{Assess, holds_programs};
use super::dialog::AwaitDialog;
use super::store::Store;
use super::tasks::{Contents, ReadFile, SaveFeedback, SaveFile};
use super::typed;

/// How long a frame waits for work that it has just started, so that quick results never flicker.
const QUICK: Duration = Duration::from_millis(2);

pub struct Desktop {
    ctx: egui::Context,
    started: Instant,
    language: Language,
    store: Store,
    window: Option<Arc<Window>>,
}

impl Desktop {
    pub fn new(
        ctx: &egui::Context,
        state_folder: Option<PathBuf>,
        language: Language,
        window: Option<Arc<Window>>,
    ) -> Self {
        Self { ctx: ctx.clone(), started: Instant::now(), language, store: Store::new(state_folder), window }
    }
}

impl Runner for Desktop {
    fn run(&self, work: Work) {
        let ctx = self.ctx.clone();
        let (running, ended) = channel::<()>();
        std::thread::spawn(move || {
            let _ = panic::catch_unwind(AssertUnwindSafe(work));
            drop(running);
            ctx.request_repaint();
        });
        let _ = ended.recv_timeout(QUICK);
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }
}

impl Host for Desktop {
    fn restore(&self) -> Restored {
        self.store.restore()
    }

    fn keep(&self, jobs: &Jobs, update: Update) -> Option<Job<Result<Stored, Message>>> {
        self.store.writer(update).map(|task| jobs.start_unlisted(task))
    }

    fn random_seed(&self) -> u64 {
        RandomState::new().hash_one(())
    }

    fn open(&self, jobs: &mut Jobs, path: PathBuf, kind: FileKind) -> IncomingText {
        jobs.start_here(ReadFile { path, kind })
    }

    fn save(&self, jobs: &mut Jobs, path: PathBuf, export: Export) -> Job<Result<(), ExportError>> {
        jobs.start_here(SaveFile { path, contents: Contents::New(export), reminders: self.store.reminders() })
    }

    fn language(&self) -> Language {
        self.language
    }

    fn has_glyph(&self, letter: char) -> bool {
        self.ctx.fonts_mut(|fonts| fonts.has_glyph(&egui::FontId::default(), letter))
    }

    fn platform(&self) -> Platform<'_> {
        Platform::Computer(self)
    }
}

impl Computer for Desktop {
    fn typed_path(&self, text: &str) -> PathBuf {
        let path = typed::path(text);
        std::path::absolute(&path).unwrap_or(path)
    }

    fn exists(&self, path: &Path) -> bool {
        path.exists()
    }

    fn revise(&self, jobs: &mut Jobs, path: PathBuf, text: Shared<String>) -> Job<Result<(), ExportError>> {
        jobs.start_here(SaveFile {
            path,
            contents: Contents::Revision(text),
            reminders: self.store.reminders(),
        })
    }

    fn browse(&self, jobs: &Jobs, dialog: FileDialog) -> Job<Option<PathBuf>> {
        jobs.start_unlisted(AwaitDialog::open(&dialog, self.window.as_deref()))
    }

    fn holds_programs(&self, path: &Path) -> bool {
        holds_programs(path)
    }

    fn check(&self, jobs: &mut Jobs, order: CheckOrder) -> Job<Result<Option<Report>, CheckError>> {
        jobs.start_here(Assess(order))
    }

    fn save_feedback(
        &self,
        jobs: &mut Jobs,
        folder: PathBuf,
        class: Shared<Class>,
    ) -> Job<Result<Vec<Message>, ExportError>> {
        jobs.start_here(SaveFeedback { folder, class })
    }
}
