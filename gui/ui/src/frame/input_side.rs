//! A page's input: its text, the ways that it changes, and the controls for them.

use std::path::PathBuf;
use std::task::Poll;

use egui::{Button, Ui};
use ternion_core::Dice;
use ternion_engine::document::{ApplyEdit, Document, Edit, Splice, TooLarge};
use ternion_engine::reading::OpenError;
use ternion_engine::task::{Job, Jobs, Shared};
use ternion_engine::words::Message;
use ternion_engine::{message, say};

use crate::host::IncomingText;
use crate::pages::{Context, Destination, Page, PageEvent, Request};
use crate::widgets::editor::Editor;
use crate::widgets::field::number_field;
use crate::widgets::section;

pub struct InputSide {
    pub document: Document,
    pub editor: Editor,
    /// The seed of the next random input.
    pub seed: u32,
    incoming: Option<Incoming>,
}

/// A text on its way to becoming the input.
enum Incoming {
    File(PathBuf, IncomingText),
    Edit(Job<Result<String, TooLarge>>),
}

impl InputSide {
    pub fn new(name: &str, text: Shared<String>, seed: u32) -> Self {
        Self { document: Document::new(text), editor: Editor::new(name), seed, incoming: None }
    }

    pub fn await_file(&mut self, path: PathBuf, job: IncomingText) {
        self.incoming = Some(Incoming::File(path, job));
    }

    /// Replaces the whole input, and shows its first case.
    pub fn load(&mut self, page: &mut dyn Page, text: String) {
        self.incoming = None;
        page.handle(PageEvent::ShowCase(0));
        self.document.replace(text);
    }

    /// Makes a text that has arrived the input, or returns why none did.
    pub fn take_incoming(&mut self, page: &mut dyn Page) -> Option<Message> {
        let (result, is_file) = match self.incoming.as_ref()? {
            Incoming::File(path, job) => {
                let cannot_open =
                    |error: OpenError| message!("notice-not-opened", path = &**path, why = error.message());
                (job.poll().map_ok(|text| text.map_err(cannot_open)), true)
            }
            Incoming::Edit(job) => {
                let too_long = |error: TooLarge| message!("notice-too-long", why = error.message());
                (job.poll().map_ok(|text| text.map_err(too_long)), false)
            }
        };
        let Poll::Ready(result) = result else { return None };
        self.incoming = None;
        match result.ok()? {
            Ok(text) if is_file => self.load(page, text),
            Ok(text) => self.document.replace(text),
            Err(complaint) => return Some(complaint),
        }
        None
    }

    /// Puts a long paste at the editor's cursor, or else in place of the whole input.
    pub fn paste(&mut self, ctx: &egui::Context, page: &mut dyn Page, jobs: &mut Jobs, pasted: String) {
        match self.editor.selection(ctx, self.document.text()).filter(|_| self.document.is_editable()) {
            Some(bytes) => self.edit(jobs, Box::new(Splice { bytes, replacement: pasted })),
            None => self.load(page, pasted),
        }
    }

    /// Moves through the history.
    pub fn travel(&mut self, step: fn(&mut Document)) {
        self.incoming = None;
        step(&mut self.document);
    }

    pub fn show(&mut self, ui: &mut Ui, page: &mut dyn Page, cx: &mut Context<'_>) {
        ui.horizontal_wrapped(|ui| self.file_buttons(ui, page, cx));
        ui.horizontal(|ui| {
            if cx.is_in_browser && ui.button(say!("input-paste")).clicked() {
                cx.requests.push(Request::Paste(Destination::Input));
            }
            self.random_input(ui, page, cx);
        });
        section(ui, &say!("input-as-text"));
        let text = self.document.text();
        let remarks = page.remarks();
        // An edit made from an older reading would undo the newer text.
        let is_current = self.incoming.is_none() && remarks.is_some_and(|remarks| remarks.text == *text);
        let typed = self.editor.show(ui, text, self.document.is_editable(), remarks);
        let edit = page.editor(ui, cx);
        if let Some(typed) = typed {
            self.incoming = None;
            self.document.type_in(typed, cx.jobs.now());
        } else if let Some(edit) = edit.filter(|_| is_current) {
            self.edit(cx.jobs, edit);
        }
    }

    fn edit(&mut self, jobs: &mut Jobs, edit: Box<dyn Edit>) {
        self.incoming =
            Some(Incoming::Edit(jobs.start_here(ApplyEdit { text: self.document.text().clone(), edit })));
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
            self.travel(Document::undo);
        }
        if ui.add_enabled(self.document.can_redo(), Button::new(say!("redo"))).clicked() {
            self.travel(Document::redo);
        }
    }

    fn random_input(&mut self, ui: &mut Ui, page: &mut dyn Page, cx: &mut Context<'_>) {
        let random = ui.button(say!("input-random")).on_hover_text(say!("input-random-hint"));
        number_field(ui, say!("input-seed"), &mut self.seed, 0..=u32::MAX);
        if random.clicked() {
            let text = page.read_options().random_input(&mut Dice::new(self.seed.into()));
            self.load(page, text);
            cx.requests.push(Request::Announce(message!("notice-random", seed = self.seed)));
            self.seed = self.seed.wrapping_add(1);
        }
    }
}
