//! A page's input as data, and what every page says and offers about it.

use std::ops::Range;

use egui::Ui;
use ternion_engine::contents::Record;
use ternion_engine::document::{AddCase, Edit, RemoveCase};
use ternion_engine::reading::{ReadOptions, ReadText, Reading, Remarks};
use ternion_engine::say;
use ternion_engine::task::{Derived, Portable, Shared};

use super::page::Context;

/// The latest reading of a page's text.
#[derive(Default)]
pub struct PageInput<T: Record> {
    derived: Derived<ReadText<T>>,
    latest: Option<Shared<Reading<T>>>,
    /// It stands in while the text is being read.
    empty: Shared<T>,
}

impl<T: Record> PageInput<T> {
    pub fn update(&mut self, options: ReadOptions, cx: &mut Context<'_>)
    where
        ReadText<T>: Portable<Output = Reading<T>>,
    {
        self.latest = self.derived.get(cx.jobs, ReadText::new(cx.text.clone(), options));
    }

    pub fn contents(&self) -> Shared<T> {
        self.latest.as_ref().map_or(&self.empty, |reading| &reading.contents).clone()
    }

    pub fn remarks(&self) -> Option<&Remarks> {
        self.latest.as_ref().map(|reading| &reading.remarks)
    }

    /// What the answer card says when there is no answer to show, though the input `has_cases` or not.
    pub fn explain_no_answer(&self, ui: &mut Ui, has_cases: bool) {
        ui.weak(match self.remarks().filter(|_| !has_cases) {
            Some(Remarks { error: Some(_), .. }) => say!("answer-none-for-an-error"),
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
