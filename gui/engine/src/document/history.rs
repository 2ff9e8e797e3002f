//! A text and its history.

use std::time::Duration;

use super::is_editable;
use crate::task::Shared;

/// Keystrokes are undone together until a pause this long.
const PAUSE: Duration = Duration::from_secs(1);
/// Past this size, history forgets texts that were too large to have been typed.
const MOST_HISTORY: usize = 64_000_000;

pub struct Document {
    text: Shared<String>,
    editable: bool,
    undo: Vec<Shared<String>>,
    redo: Vec<Shared<String>>,
    last_typed: Option<Duration>,
}

impl Document {
    pub fn new(text: Shared<String>) -> Self {
        Self { editable: is_editable(&text), text, undo: Vec::new(), redo: Vec::new(), last_typed: None }
    }

    pub const fn text(&self) -> &Shared<String> {
        &self.text
    }

    /// Whether the text is small enough for the text editor.
    pub const fn is_editable(&self) -> bool {
        self.editable
    }

    /// Replaces the text, as one step of history.
    pub fn replace(&mut self, text: String) {
        self.last_typed = None;
        self.change(text, false);
    }

    /// Replaces the text, in the same step as the typing just before.
    pub fn type_in(&mut self, text: String, now: Duration) {
        // Typing over a selection must not swallow what was typed a moment ago.
        let is_keystroke = text.len().abs_diff(self.text.len()) <= 4;
        let continues = is_keystroke && self.last_typed.is_some_and(|time| now.saturating_sub(time) < PAUSE);
        self.change(text, continues);
        self.last_typed = Some(now);
    }

    pub const fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub const fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.undo.pop() {
            let later = self.set(earlier);
            self.redo.push(later);
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.redo.pop() {
            let earlier = self.set(later);
            self.undo.push(earlier);
        }
    }

    fn change(&mut self, text: String, continues: bool) {
        if text == *self.text {
            return;
        }
        let earlier = self.set(Shared::new(text));
        // What had been undone joins the history, so a new edit loses none of it.
        self.undo.append(&mut self.redo);
        if !continues {
            self.undo.push(earlier);
        }
        while self.undo.iter().map(|text| text.len()).sum::<usize>() > MOST_HISTORY
            && let Some(large) = self.undo[..self.undo.len() - 1].iter().position(|text| !is_editable(text))
        {
            self.undo.remove(large);
        }
    }

    fn set(&mut self, text: Shared<String>) -> Shared<String> {
        self.editable = is_editable(&text);
        self.last_typed = None;
        std::mem::replace(&mut self.text, text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
        let mut document = Document::new(Shared::new("start".to_owned()));
        document.type_in("typed".to_owned(), Duration::ZERO);
        document.undo();
        document.replace("sample".to_owned());
        assert_eq!(history(document), ["start", "typed"]);
    }

    #[test]
    fn keystrokes_are_undone_together_until_a_pause() {
        let mut document = Document::new(Shared::default());
        for (text, tenths) in [("1", 0), ("12", 5), ("123", 30), ("1234", 35)] {
            document.type_in(text.to_owned(), PAUSE / 10 * tenths);
        }
        assert_eq!(history(document), ["12", ""]);
    }

    #[test]
    fn large_files_make_room_before_typed_text_does() {
        let mut document = Document::new(Shared::new("typed".to_owned()));
        for digit in ["1", "2", "3"] {
            document.replace(digit.repeat(MOST_HISTORY / 2 + 1));
        }
        assert_eq!(history(document), ["22222222", "typed"]);
    }
}
