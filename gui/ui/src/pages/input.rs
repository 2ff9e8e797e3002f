//! A page's input as data, and what every page says and offers about it.

use egui::Ui;
use ternion_engine::contents::Record;
use ternion_engine::document::Step;
use ternion_engine::reading::{Edit, ReadOptions, ReadText, Reading, Remarks};
use ternion_engine::task::{Derived, Portable, Shared};
use ternion_engine::words::Message;
use ternion_engine::{message, say};

use super::page::{Context, InputEdit};

/// The latest reading of a page's text.
#[derive(Default)]
pub struct PageInput<T: Record> {
    derived: Derived<ReadText<T>>,
    latest: Option<Shared<Reading<T>>>,
    /// The last that there was, so that the controls stay under the pointer while a long text is read again.
    edited: Option<Shared<Reading<T>>>,
    /// It stands in while the text is being read.
    empty: Shared<T>,
}

impl<T: Record> PageInput<T> {
    pub fn update(&mut self, options: ReadOptions, cx: &mut Context<'_>)
    where
        ReadText<T>: Portable<Output = Reading<T>>,
    {
        self.latest = self.derived.get(cx.jobs, ReadText::new(cx.text.clone(), options));
        self.edited.take_if(|_| self.derived.is_fresh());
    }

    pub fn contents(&self) -> Shared<T> {
        self.latest.as_ref().map_or(&self.empty, |reading| &reading.contents).clone()
    }

    /// What the controls that change the input show.
    pub fn for_editing(&self) -> Option<Shared<Reading<T>>> {
        self.latest.clone().or_else(|| self.edited.clone())
    }

    pub fn contents_for_editing(&self) -> Shared<T> {
        self.for_editing().map_or_else(|| self.empty.clone(), |reading| reading.contents.clone())
    }

    pub fn edit(
        &mut self,
        options: ReadOptions,
        cx: &Context<'_>,
        step: Step,
        change: impl FnOnce(&Reading<T>) -> Option<String> + Send + 'static,
    ) -> InputEdit {
        self.edited = self.for_editing();
        InputEdit { edit: Edit::new(cx.text.clone(), options, self.latest.clone(), change), step }
    }

    /// The reading of the very text that there is, with no edit to it under way.
    pub fn settled(&self, cx: &Context<'_>) -> Option<Shared<T>> {
        let reading =
            self.latest.as_ref().filter(|reading| reading.remarks.text == cx.text && !cx.is_editing)?;
        Some(reading.contents.clone())
    }

    pub fn remarks(&self) -> Option<&Remarks> {
        self.latest.as_ref().map(|reading| &reading.remarks)
    }

    /// Why no game can be made of the input: its own error if it has one, or else the game's `limit`.
    pub fn why_unplayable(&self, has_cases: bool, limit: Message) -> Message {
        match self.remarks() {
            Some(Remarks { error: Some(error), .. }) if !has_cases => {
                message!("game-input-error", error = error.message())
            }
            Some(_) if has_cases => limit,
            Some(_) => message!("answer-none-without-cases"),
            None => message!("game-input-pending"),
        }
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
