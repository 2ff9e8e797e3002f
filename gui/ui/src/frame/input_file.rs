//! The file that an input belongs to, and those that were open before.

use std::path::{Path, PathBuf};

use ternion_engine::document::Document;
use ternion_engine::state::{KeptFile, KeptText, PageState};
use ternion_engine::task::Shared;

const MOST_RECENT: usize = 6;

pub struct InputFiles {
    /// The latest is last. Each has the text that it held when this window last read or wrote it.
    recent: Vec<(PathBuf, Option<Shared<String>>)>,
}

impl InputFiles {
    pub fn new(page: &PageState, document: &mut Document) -> Self {
        let mut files = Self { recent: page.recent.iter().map(|path| (path.into(), None)).collect() };
        if let Some(KeptFile { path, unedited }) = &page.file {
            let text = document.text().clone();
            document.tie_to_file(&text, path.as_ref());
            if let Some(known) = files.recent.iter_mut().find(|(known, _)| known == Path::new(path)) {
                known.1 = unedited.as_ref().map_or(Some(text), KeptText::text);
            }
        }
        files
    }

    pub fn store(&self, page: &mut PageState, document: &Document) {
        let kept = |path: &Path| path.to_str().map(str::to_owned);
        page.file = document.file().and_then(|path| {
            let unedited = || self.contents(path).map(KeptText::from).unwrap_or_default();
            Some(KeptFile { path: kept(path)?, unedited: self.is_edited(document).then(unedited) })
        });
        page.recent = self.recent.iter().filter_map(|(path, _)| kept(path)).collect();
    }

    /// The file at `path` has just been read or written, and holds `text`.
    pub fn note(&mut self, path: &Path, text: Shared<String>, document: &mut Document) {
        document.tie_to_file(&text, path);
        self.recent.retain(|(known, _)| known != path);
        self.recent.drain(..self.recent.len().saturating_sub(MOST_RECENT - 1));
        self.recent.push((path.to_owned(), Some(text)));
    }

    /// What the file at `path` is known to have held.
    pub fn contents(&self, path: &Path) -> Option<&Shared<String>> {
        self.recent.iter().find(|(known, _)| known == path)?.1.as_ref()
    }

    pub fn is_edited(&self, document: &Document) -> bool {
        document.file().is_some_and(|path| self.contents(path) != Some(document.text()))
    }

    /// The latest first.
    pub fn recent(&self) -> Vec<PathBuf> {
        self.recent.iter().rev().map(|(path, _)| path.clone()).collect()
    }
}
