//! What the app needs from wherever it runs.

use std::path::{Path, PathBuf};

use ternion_engine::check::{Check, CheckError, CheckResult, Class};
use ternion_engine::document::OpenError;
use ternion_engine::reading::ReadOptions;
use ternion_engine::state::{CheckSettings, State};
use ternion_engine::task::{Job, Jobs, Runner, Shared};
use ternion_engine::words::Message;

use crate::export::{Export, ExportError};

/// Threads, the clock, files, dialogs and other programs.
pub trait Host: Runner {
    /// The state that was kept, and a warning if it could not be read.
    fn restore(&self) -> (State, Option<Message>);

    /// `None` if there is nowhere to keep it, which [`restore`](Self::restore) has warned of.
    fn keep(&self, jobs: &Jobs, state: State) -> Option<Job<Result<(), Message>>>;

    fn open(&self, jobs: &mut Jobs, path: PathBuf, options: ReadOptions) -> Job<Result<String, OpenError>>;

    /// Leaves any old file whole unless it succeeds.
    fn save(&self, jobs: &mut Jobs, path: PathBuf, export: Export) -> Job<Result<(), ExportError>>;

    /// The full path that someone means by typing `text`.
    fn typed_path(&self, text: &str) -> PathBuf;

    fn exists(&self, path: &Path) -> bool;

    /// Shows the system's file dialog. The result is `None` if nothing was chosen, or there is no dialog.
    fn browse(&self, jobs: &Jobs, dialog: FileDialog) -> Job<Option<PathBuf>>;

    /// Whether it is a source file, or a folder that may be a class's.
    fn is_checkable(&self, path: &Path) -> bool;

    fn is_folder(&self, path: &Path) -> bool;

    fn check(
        &self,
        jobs: &mut Jobs,
        check: Check,
        settings: CheckSettings,
    ) -> Job<Result<Assessment, CheckError>>;

    fn save_feedback(
        &self,
        jobs: &mut Jobs,
        folder: PathBuf,
        class: Shared<Class>,
    ) -> Job<Result<(), ExportError>>;
}

pub enum Assessment {
    Program(CheckResult),
    Class(Shared<Class>),
}

pub struct FileDialog {
    pub title: Message,
    pub is_saving: bool,
    /// The file or folder to start at.
    pub start: PathBuf,
}
