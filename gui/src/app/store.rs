//! The inputs and settings that outlive a restart. `docs/app.md` describes the file.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::check_panel::CheckSettings;
use crate::files;
use crate::jobs::{Job, Jobs};
use crate::pages::Settings;

const VERSION: u32 = 1;
/// How long a change may wait to be saved.
const DELAY: Duration = Duration::from_secs(1);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    pub version: u32,
    pub page: String,
    pub theme: SavedTheme,
    pub zoom: f32,
    pub pages: BTreeMap<String, SavedPage>,
    pub settings: Settings,
}

impl Default for Saved {
    fn default() -> Self {
        let (page, pages, settings) = Default::default();
        Self { version: VERSION, page, theme: SavedTheme::System, zoom: 1.0, pages, settings }
    }
}

/// Comparing two is quick when they share their text, as `Arc` tests the pointers first.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedPage {
    pub input: Arc<String>,
    pub seed: u32,
    #[serde(default)]
    pub check: CheckSettings,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SavedTheme {
    System,
    Light,
    Dark,
}

impl From<SavedTheme> for egui::ThemePreference {
    fn from(theme: SavedTheme) -> Self {
        match theme {
            SavedTheme::System => Self::System,
            SavedTheme::Light => Self::Light,
            SavedTheme::Dark => Self::Dark,
        }
    }
}

impl From<egui::ThemePreference> for SavedTheme {
    fn from(theme: egui::ThemePreference) -> Self {
        [Self::Light, Self::Dark].into_iter().find(|&ours| theme == ours.into()).unwrap_or(Self::System)
    }
}

pub struct Store {
    /// `None` if there is nowhere that is safe to write.
    path: Option<PathBuf>,
    /// What was last written, or tried.
    written: Saved,
    failed: bool,
    changed_at: Option<Instant>,
    writing: Option<Job<Result<(), String>>>,
}

impl Store {
    /// Also returns what was stored, and a warning if that could not be read.
    pub fn open(folder: Option<PathBuf>) -> (Self, Saved, Option<String>) {
        let mut path = folder.map(|folder| folder.join("state.json"));
        let (saved, warning) = match path.clone().map(|path| (read(&path), path)) {
            None => (Saved::default(), Some("There is no home folder, so inputs won't be kept.".to_owned())),
            Some((Ok(saved), _)) => (saved, None),
            Some((Err(error), _)) if error.kind() == ErrorKind::NotFound => (Saved::default(), None),
            Some((Err(error), damaged)) => {
                let outcome = set_aside(&damaged).map_or_else(
                    |_| {
                        path = None;
                        format!("{} is left alone, and new inputs won't be kept", damaged.display())
                    },
                    |aside| format!("It was set aside as {}", aside.display()),
                );
                (Saved::default(), Some(format!("The saved state could not be read: {error}. {outcome}.")))
            }
        };
        (
            Self { path, written: saved.clone(), failed: false, changed_at: None, writing: None },
            saved,
            warning,
        )
    }

    /// Saves `state` in the background, soon after it changes.
    pub fn keep(&mut self, state: Saved, ctx: &egui::Context, jobs: &Jobs) -> Result<(), String> {
        let finished = Job::take(&mut self.writing);
        self.failed = finished.as_ref().map_or(self.failed, Result::is_err);
        if let Some(path) = self.path.as_ref().filter(|_| self.writing.is_none() && state != self.written) {
            let waited = self.changed_at.get_or_insert_with(Instant::now).elapsed();
            if let Some(left) = DELAY.checked_sub(waited) {
                ctx.request_repaint_after(left);
            } else {
                let path = path.clone();
                (self.written, self.changed_at) = (state.clone(), None);
                self.writing =
                    Some(jobs.start_unlisted("Keeping your inputs", move |_| Some(write(&path, &state))));
            }
        }
        finished.unwrap_or(Ok(()))
    }

    /// Saves `state` now.
    pub fn flush(&mut self, state: &Saved) -> Result<(), String> {
        self.failed = self.writing.take().and_then(Job::wait).map_or(self.failed, |result| result.is_err());
        if let Some(path) = self.path.as_ref().filter(|_| self.failed || *state != self.written) {
            write(path, state)?;
            (self.written, self.failed) = (state.clone(), false);
        }
        Ok(())
    }
}

fn read(path: &Path) -> io::Result<Saved> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    let bytes = fs::read(path)?;
    match serde_json::from_slice::<Header>(&bytes)?.version {
        VERSION => Ok(serde_json::from_slice(&bytes)?),
        other => {
            Err(io::Error::other(format!("it has format version {other}, and this Ternion knows {VERSION}")))
        }
    }
}

fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..10_000).map(|number| path.with_file_name(format!("state.unread-{number}.json")));
    let aside = names.find(|name| name.symlink_metadata().is_err()).ok_or(ErrorKind::AlreadyExists)?;
    fs::rename(path, &aside).map(|()| aside)
}

fn write(path: &Path, state: &Saved) -> Result<(), String> {
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| files::save_with(path, |file| Ok(serde_json::to_writer_pretty(file, state)?)))
        .map_err(|error| format!("Your inputs could not be kept in {}: {error}.", path.display()))
}
