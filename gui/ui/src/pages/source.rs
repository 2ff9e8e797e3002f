//! A page's input as data, and what every page says and offers about it.

use std::ops::Range;

use egui::Ui;
use ternion_engine::document::{AddCase, Edit, RemoveCase};
use ternion_engine::puzzle::PuzzleKind;
use ternion_engine::reading::{Diagnosis, ReadOptions, ReadText, Reading};
use ternion_engine::say;
use ternion_engine::task::{Derived, Portable, Shared};

use super::page::Context;

/// The latest reading of a page's text.
pub struct Source<P: PuzzleKind> {
    derived: Derived<ReadText<P::Contents>>,
    latest: Option<Shared<Reading<P::Contents>>>,
    /// It stands in while the text is being read.
    empty: Shared<P::Contents>,
}

impl<P: PuzzleKind> Default for Source<P> {
    fn default() -> Self {
        Self { derived: Derived::default(), latest: None, empty: Shared::default() }
    }
}

impl<P: PuzzleKind> Source<P> {
    pub fn update(&mut self, options: ReadOptions, cx: &mut Context<'_>)
    where
        ReadText<P::Contents>: Portable<Output = Reading<P::Contents>>,
    {
        self.latest = self.derived.get(cx.jobs, ReadText::new(cx.text.clone(), options));
    }

    pub fn contents(&self) -> Shared<P::Contents> {
        self.latest.as_ref().map_or(&self.empty, |reading| &reading.contents).clone()
    }

    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        self.latest.as_ref().map(|reading| &reading.diagnosis)
    }

    /// What the answer card says when there is no answer to show, though the input `has_cases` or not.
    pub fn explain_no_answer(&self, ui: &mut Ui, has_cases: bool) {
        ui.weak(match self.diagnosis().filter(|_| !has_cases) {
            Some(Diagnosis { error: Some(_), .. }) => say!("answer-none-for-an-error"),
            Some(_) => say!("answer-none-without-cases"),
            None => say!("answer-pending"),
        });
    }
}

/// The buttons that add a case after the one at the `selected` bytes, and remove that one.
pub fn case_buttons(
    ui: &mut Ui,
    selected: Option<Range<usize>>,
    choice: &mut usize,
    new_case: &'static str,
) -> Option<Box<dyn Edit>> {
    let buttons = |ui: &mut Ui| -> Option<Box<dyn Edit>> {
        if ui.button(say!("cases-add")).clicked() {
            *choice += usize::from(selected.is_some());
            return Some(Box::new(AddCase { after: selected, case: new_case }));
        }
        Some(Box::new(RemoveCase(selected.filter(|_| ui.button(say!("cases-remove")).clicked())?)))
    };
    ui.horizontal(buttons).inner
}
