//! A page's input: its text, the ways that it changes, and the controls for them.

use egui::{Button, Ui};
use ternion_core::Dice;
use ternion_engine::document::{Document, Step, TooLarge};
use ternion_engine::state::PageState;
use ternion_engine::task::Job;
use ternion_engine::words::Message;
use ternion_engine::{message, say};

use crate::pages::{Context, Destination, InputEdit, Page, PageEvent, Request};
use crate::widgets::editor::{self, TextArea};
use crate::widgets::field::{is_refused, number_field};
use crate::widgets::section;

pub struct InputSide {
    pub document: Document,
    pub area: TextArea,
    /// The seed of the next random input.
    seed: u32,
    editing: Option<Job<Result<Option<String>, TooLarge>>>,
    /// How that edit is to join the history.
    step: Step,
}

impl InputSide {
    pub fn new(name: &str, page: &PageState) -> Self {
        Self {
            document: page.input.open(&page.earlier.inputs),
            area: TextArea::new(("input", name)),
            seed: page.seed,
            editing: None,
            step: Step::New,
        }
    }

    pub fn store(&self, page: &mut PageState) {
        page.input = self.document.text().into();
        page.earlier.inputs = self.document.earlier().map(Into::into).collect();
        page.seed = self.seed;
    }

    /// Replaces the whole input, and shows its first case.
    pub fn load(&mut self, page: &mut dyn Page, text: String) {
        self.editing = None;
        page.handle(PageEvent::ShowCase(0));
        self.document.replace(text);
        self.area.rewind();
    }

    pub const fn is_editing(&self) -> bool {
        self.editing.is_some()
    }

    /// Takes in an edit that is ready, or returns why it can't be.
    pub fn take_edit(&mut self) -> Option<Message> {
        match Job::take(&mut self.editing)? {
            Ok(text) => self.document.edit(text?, self.step),
            Err(error) => return Some(message!("notice-too-long", why = error.message())),
        }
        None
    }

    /// For closing down.
    pub fn finish_edit(&mut self) {
        if let Some(Ok(Some(text))) = self.editing.take().and_then(Job::wait) {
            self.document.edit(text, self.step);
        }
    }

    /// At the cursor.
    pub fn paste(&mut self, pasted: &str) -> Result<(), TooLarge> {
        let text = self.area.paste(self.document.text(), pasted)?;
        self.document.edit(text, Step::New);
        Ok(())
    }

    pub fn show(&mut self, ui: &mut Ui, page: &mut dyn Page, cx: &mut Context<'_>) {
        ui.horizontal_wrapped(|ui| self.file_buttons(ui, page, cx));
        ui.horizontal(|ui| {
            if cx.is_in_browser() && ui.button(say!("input-paste")).clicked() {
                cx.requests.push(Request::Paste(Destination::Input));
            }
            self.random_input(ui, page, cx);
        });
        section(ui, &say!("input-as-text"));
        let typed = ui
            .push_id("text", |ui| editor::show(ui, &mut self.area, self.document.text(), page.remarks()))
            .inner;
        let edit = page.editor(ui, cx);
        if let Some(typed) = typed {
            self.document.type_in(typed, cx.jobs.now());
        } else if let Some(InputEdit { edit, step }) = edit {
            self.editing = Some(cx.jobs.start_here(edit));
            self.step = step;
        }
    }

    fn file_buttons(&mut self, ui: &mut Ui, page: &mut dyn Page, cx: &mut Context<'_>) {
        ui.spacing_mut().button_padding.x = 8.0;
        ui.menu_button(say!("input-samples"), |ui| {
            for sample in page.puzzle().samples() {
                if ui.button(sample.name.to_string()).clicked() {
                    self.load(page, sample.text.to_owned());
                }
            }
        });
        if ui.button(say!("input-open")).clicked() {
            cx.requests.push(Request::Open);
        }
        ui.menu_button(say!("input-save"), |ui| {
            for (name, request) in [
                (say!("input-save-input"), Request::SaveInput),
                (say!("input-save-answers"), Request::SaveAnswers),
                (say!("input-copy-input"), Request::CopyInput),
                (say!("input-copy-answers"), Request::CopyAnswers),
            ] {
                if ui.button(name).clicked() {
                    cx.requests.push(request);
                }
            }
        });
        if ui.add_enabled(self.document.can_undo(), Button::new(say!("undo"))).clicked() {
            self.document.undo();
        }
        if ui.add_enabled(self.document.can_redo(), Button::new(say!("redo"))).clicked() {
            self.document.redo();
        }
    }

    fn random_input(&mut self, ui: &mut Ui, page: &mut dyn Page, cx: &mut Context<'_>) {
        let random = ui.button(say!("input-random")).on_hover_text(say!("input-random-hint"));
        let seed = number_field(ui, say!("input-seed"), &mut self.seed, 0..=u32::MAX);
        if random.clicked() && !is_refused(&seed) {
            let text = page.read_options().random_input(&mut Dice::new(self.seed.into()));
            self.load(page, text);
            cx.requests.push(Request::Announce(message!("notice-random", seed = self.seed)));
            self.seed = self.seed.wrapping_add(1);
        }
    }
}
