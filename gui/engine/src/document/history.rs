//! A text and its history.

use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::task::Shared;

/// Keystrokes are undone together until a pause this long.
const PAUSE: Duration = Duration::from_secs(1);
/// Past this size, history forgets long texts.
const MOST_HISTORY: usize = 64_000_000;
const LONG: usize = 200_000;

/// How a change joins the history.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    New,
    /// It is undone with the change before, as the rest of a number or of a stroke is.
    Same,
}

struct Version {
    text: Shared<String>,
    /// Whether it came whole, as a file does, rather than by a change to the one before.
    is_original: bool,
    /// What it was opened from or saved to, or else what the text that it is an edit of was.
    file: Option<PathBuf>,
}

pub struct Document {
    now: Version,
    undo: Vec<Version>,
    redo: Vec<Version>,
    /// The texts that it was made with.
    inherited: Vec<Shared<String>>,
    /// Whether the present step has changed the text yet.
    is_mid_step: bool,
    last_typed: Option<Duration>,
}

impl Document {
    /// Undo leads back through the `earlier` texts, of which the last is the latest.
    pub fn new(text: Shared<String>, earlier: impl IntoIterator<Item = Shared<String>>) -> Self {
        let original = |text| Version { text, is_original: true, file: None };
        let earlier: Vec<_> = earlier.into_iter().collect();
        Self {
            inherited: [&earlier[..], std::slice::from_ref(&text)].concat(),
            now: original(text),
            undo: earlier.into_iter().map(original).collect(),
            redo: Vec::new(),
            is_mid_step: false,
            last_typed: None,
        }
    }

    pub const fn text(&self) -> &Shared<String> {
        &self.now.text
    }

    /// The file that the text belongs to. Undo takes it away with the text.
    pub fn file(&self) -> Option<&Path> {
        self.now.file.as_deref()
    }

    /// Ties `text` to a file, with the edits that have been made to it since.
    pub fn tie_to_file(&mut self, text: &Shared<String>, path: &Path) {
        let mut versions =
            self.undo.iter_mut().chain([&mut self.now]).skip_while(|version| version.text != *text);
        let Some(first) = versions.next() else { return };
        for version in [first].into_iter().chain(versions.take_while(|version| !version.is_original)) {
            version.file = Some(path.to_owned());
        }
    }

    /// What is worth a way back to after a restart: how earlier runs left it, but not each edit since.
    pub fn earlier(&self) -> impl Iterator<Item = &Shared<String>> {
        self.inherited.iter().filter(|&text| text != self.text() && !text.is_empty())
    }

    /// Puts another text in its place.
    pub fn replace(&mut self, text: String) {
        self.edit(text, Step::New);
        self.now.is_original = true;
        self.now.file = None;
        self.is_mid_step = false;
    }

    pub fn type_in(&mut self, text: String, now: Duration) {
        // Typing over a selection must not swallow what was typed a moment ago.
        let is_keystroke = text.len().abs_diff(self.text().len()) <= 4;
        let continues = is_keystroke && self.last_typed.is_some_and(|time| now.saturating_sub(time) < PAUSE);
        self.edit(text, if continues { Step::Same } else { Step::New });
        self.last_typed = Some(now);
    }

    pub fn edit(&mut self, text: String, step: Step) {
        self.last_typed = None;
        self.is_mid_step &= step == Step::Same;
        if text == **self.text() {
            return;
        }
        let edited = Version { text: Shared::new(text), is_original: false, file: self.now.file.clone() };
        let earlier = std::mem::replace(&mut self.now, edited);
        // What had been undone joins the history, so a new edit loses none of it.
        self.undo.append(&mut self.redo);
        if !self.is_mid_step {
            self.undo.push(earlier);
            self.is_mid_step = true;
        } else if let Some(start) = self.undo.pop_if(|start| *start.text == *self.now.text) {
            // The step has come back to where it began, so there is nothing to undo.
            self.now = start;
            self.is_mid_step = false;
        }
        self.make_room();
    }

    pub const fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub const fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.undo.pop() {
            let later = self.travel_to(earlier);
            self.redo.push(later);
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.redo.pop() {
            let earlier = self.travel_to(later);
            self.undo.push(earlier);
        }
    }

    fn travel_to(&mut self, version: Version) -> Version {
        self.is_mid_step = false;
        self.last_typed = None;
        std::mem::replace(&mut self.now, version)
    }

    /// The edits of a long text go before the text that they were made to.
    fn make_room(&mut self) {
        while self.undo.iter().map(|version| version.text.len()).sum::<usize>() > MOST_HISTORY {
            let long = (0..self.undo.len() - 1).filter(|&place| self.undo[place].text.len() > LONG);
            let Some(place) = long.min_by_key(|&place| self.undo[place].is_original) else { return };
            self.undo.remove(place);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn holding(text: &str) -> Document {
        Document::new(Shared::new(text.to_owned()), [])
    }

    fn history(mut document: Document) -> Vec<String> {
        let step = || {
            document.can_undo().then(|| {
                document.undo();
                document.text().chars().take(8).collect()
            })
        };
        std::iter::from_fn(step).collect()
    }

    #[test]
    fn an_edit_after_an_undo_keeps_what_was_undone() {
        let mut document = holding("start");
        document.type_in("typed".to_owned(), Duration::ZERO);
        document.undo();
        document.replace("sample".to_owned());
        assert_eq!(history(document), ["start", "typed"]);
    }

    #[test]
    fn keystrokes_are_undone_together_until_a_pause() {
        let mut document = holding("");
        for (text, tenths) in [("1", 0), ("12", 5), ("123", 30), ("1234", 35)] {
            document.type_in(text.to_owned(), PAUSE / 10 * tenths);
        }
        assert_eq!(history(document), ["12", ""]);
    }

    #[test]
    fn a_step_counts_from_its_first_change_and_only_if_it_changes_something() {
        let mut document = holding("1");
        for (text, step) in
            [("3", Step::New), ("3", Step::New), ("30", Step::Same), ("9", Step::New), ("30", Step::Same)]
        {
            document.edit(text.to_owned(), step);
        }
        assert_eq!(history(document), ["3", "1"]);
    }

    #[test]
    fn large_files_make_room_before_typed_text_does() {
        let mut document = holding("typed");
        for digit in ["1", "2", "3"] {
            document.replace(digit.repeat(MOST_HISTORY / 2 + 1));
        }
        assert_eq!(history(document), ["22222222", "typed"]);
    }

    #[test]
    fn a_large_file_outlasts_the_edits_made_to_it() {
        let file = "0".repeat(MOST_HISTORY / 3);
        let mut document = holding(&file);
        for digit in ["1", "2", "3", "4"] {
            document.edit(format!("{digit}{file}"), Step::New);
        }
        assert_eq!(history(document), ["30000000", "00000000"]);
    }
}
