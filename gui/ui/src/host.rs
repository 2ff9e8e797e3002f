//! What the app needs from wherever it runs.

use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;

use ternion_engine::check::{Check, CheckError, Report};
use ternion_engine::class::Class;
use ternion_engine::reading::FileKind;
use ternion_engine::reading::OpenError;
use ternion_engine::state::{CheckSettings, Restored, Stored, Update};
use ternion_engine::task::{Job, Jobs, Runner, Shared};
use ternion_engine::words::{Language, Message};

use crate::export::{Clip, Export, ExportError};

/// A text on its way in.
pub type IncomingText = Job<Result<String, OpenError>>;

/// Threads, the clock, storage and files. In a browser a path is only a file's name.
pub trait Host: Runner {
    fn restore(&self) -> Restored;

    /// Lays `update` over what is stored, with no other window's coming in between. `None` if there is nowhere
    /// to keep it, which [`restore`](Self::restore) has warned of.
    fn keep(&self, jobs: &Jobs, update: Update) -> Option<Job<Result<Stored, Message>>>;

    /// It differs from window to window.
    fn random_seed(&self) -> u64;

    fn open(&self, jobs: &mut Jobs, path: PathBuf, kind: FileKind) -> IncomingText;

    /// Leaves any old file whole unless it succeeds.
    fn save(&self, jobs: &mut Jobs, path: PathBuf, export: Export) -> Job<Result<(), ExportError>>;

    /// The system's, or the browser's.
    fn language(&self) -> Language;

    /// Whether any font here has it. Call it only while a frame is drawn.
    fn has_glyph(&self, letter: char) -> bool;

    fn platform(&self) -> Platform<'_>;
}

/// What only one kind of Host can do.
#[derive(Clone, Copy)]
pub enum Platform<'a> {
    Computer(&'a dyn Computer),
    Browser(&'a dyn Browser),
}

impl<'a> Platform<'a> {
    pub const fn computer(self) -> Option<&'a dyn Computer> {
        if let Self::Computer(computer) = self { Some(computer) } else { None }
    }

    pub const fn browser(self) -> Option<&'a dyn Browser> {
        if let Self::Browser(browser) = self { Some(browser) } else { None }
    }
}

/// Folders, dialogs and other programs.
pub trait Computer {
    /// The full path that someone means by typing `text`.
    fn typed_path(&self, text: &str) -> PathBuf;

    fn exists(&self, path: &Path) -> bool;

    /// Saves `text` over the file that it came from, in that file's encoding and line ends.
    fn revise(&self, jobs: &mut Jobs, path: PathBuf, text: Shared<String>) -> Job<Result<(), ExportError>>;

    /// Shows the system's file dialog. The result is `None` if nothing was chosen, or there is no dialog.
    fn browse(&self, jobs: &Jobs, dialog: FileDialog) -> Job<Option<PathBuf>>;

    /// Whether it is a folder or an archive, and so a project or a class.
    fn holds_programs(&self, path: &Path) -> bool;

    /// A class has no report.
    fn check(&self, jobs: &mut Jobs, order: CheckOrder) -> Job<Result<Option<Report>, CheckError>>;

    /// The result tells of the files that had been edited, and were left alone.
    fn save_feedback(
        &self,
        jobs: &mut Jobs,
        folder: PathBuf,
        class: Shared<Class>,
    ) -> Job<Result<Vec<Message>, ExportError>>;
}

/// The file picker, the clipboard and the address bar.
pub trait Browser {
    /// The result is a name for [`Host::open`], or `None` if nothing was chosen.
    fn choose_file(&self, jobs: &Jobs) -> Job<Option<PathBuf>>;

    /// A touch screen has no keys to paste with.
    fn read_clipboard(&self, jobs: &mut Jobs, kind: FileKind) -> IncomingText;

    /// The result is whether the browser took it.
    fn copy(&self, jobs: &Jobs, clip: &Clip) -> Job<bool>;

    /// Shows `clip` outside the canvas, where the browser's own menus can copy or share it.
    fn show_to_copy(&self, clip: &Clip, explanation: &Message);

    /// Whether it will clear the site's storage only when the user says so.
    fn has_promised_to_keep(&self) -> bool;

    /// The page may be gone before [`Host::keep`] ends, so this notes at once the tab's own work, and `update`
    /// if it `is_unsaved`. Returns whether nothing would now be lost.
    fn leave_note(&self, update: &Update, is_unsaved: bool) -> bool;

    /// The site's own, with no fragment.
    fn address(&self) -> String;

    /// Takes the link out of the address bar, so that a reload shows the user's own work.
    fn leave_link(&self);
}

pub struct CheckOrder {
    pub check: Check,
    pub settings: CheckSettings,
    pub purpose: Purpose,
    /// The report of the check that this one repeats.
    pub last: Option<Report>,
    /// With this, no other input is tried.
    pub only_input: Option<Shared<String>>,
    /// A class is sent here each time that it gains a row.
    pub rows: Sender<Class>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// One person's work. If it holds several programs, each gets a row.
    Program,
    Class,
    UnconfinedClass,
    /// A folder is one person's if it holds just one program.
    Whichever,
}

pub struct FileDialog {
    pub title: Message,
    pub is_saving: bool,
    /// The file or folder to start at.
    pub start: PathBuf,
}
