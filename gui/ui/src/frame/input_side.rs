//! A page's input: its text, the ways that it changes, and the controls for them.

use std::path::Path;

use egui::{Button, CursorIcon, Rect, RichText, Sense, Ui, vec2};
use ternion_core::Dice;
use ternion_engine::document::{Document, Step, TooLarge};
use ternion_engine::state::{PageState, Position};
use ternion_engine::task::Job;
use ternion_engine::words::Message;
use ternion_engine::{message, say};

use super::input_file::InputFiles;
use crate::pages::{Context, Destination, InputEdit, Page, PageEvent, Request};
use crate::theme::{is_narrow, palette};
use crate::widgets::editor::{self, EditorEvent, Setting, TextArea};
use crate::widgets::field::{is_refused, number_field};
use crate::widgets::layout;

/// Of the text and its messages, in points: the least, the usual and the most.
const HEIGHTS: [f32; 3] = [60.0, 130.0, 900.0];

pub struct InputSide {
    pub document: Document,
    pub area: TextArea,
    pub files: InputFiles,
    is_folded: bool,
    height: Option<f32>,
    /// Where the cursor was when the selected case last followed it.
    followed: Option<usize>,
    /// The seed of the next random input.
    seed: u32,
    random_size: Option<u32>,
    editing: Option<Job<Result<Option<String>, TooLarge>>>,
    /// How that edit is to join the history.
    step: Step,
}

impl InputSide {
    pub fn new(name: &str, page: &PageState) -> Self {
        let mut document = page.input.open(&page.earlier.inputs);
        let position = page.position.clone().unwrap_or_default();
        Self {
            files: InputFiles::new(page, &mut document),
            document,
            is_folded: position.is_text_folded,
            height: position.text_height.map(f32::from),
            followed: None,
            random_size: position.random_size,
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
        self.files.store(page, &self.document);
        let position: &mut Position = page.position.get_or_insert_default();
        position.is_text_folded = self.is_folded;
        position.text_height = self.height.map(|height| height as u16);
        position.random_size = self.random_size;
    }

    /// The file's name, with a mark if it is edited.
    pub fn file_name(&self) -> Option<String> {
        let name = self.document.file()?.file_name()?.to_string_lossy();
        Some(if self.files.is_edited(&self.document) { format!("{name} •") } else { name.into_owned() })
    }

    pub fn note_file(&mut self, path: &Path, text: ternion_engine::task::Shared<String>) {
        self.files.note(path, text, &mut self.document);
    }

    pub const fn take_focus(&mut self) {
        self.is_folded = false;
        self.area.take_focus();
    }

    pub fn start_edit(&mut self, edit: Option<InputEdit>, cx: &mut Context<'_>) {
        if let Some(InputEdit { edit, step }) = edit {
            self.editing = Some(cx.jobs.start_here(edit));
            self.step = step;
        }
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
        ui.horizontal_wrapped(|ui| self.random_input(ui, page, cx));
        let typed = ui.push_id("text", |ui| self.text(ui, page, cx)).inner;
        let direct = if is_narrow(ui) { page.editor(ui, cx) } else { None };
        let edit = direct.or(ui.push_id("side", |ui| page.side(ui, cx)).inner);
        match typed {
            Some(typed) => self.document.type_in(typed, cx.jobs.now()),
            None => self.start_edit(edit, cx),
        }
    }

    /// Returns the new text if the user has typed.
    fn text(&mut self, ui: &mut Ui, page: &mut dyn Page, cx: &mut Context<'_>) -> Option<String> {
        self.text_heading(ui, cx);
        let is_read = page.remarks().is_some_and(|remarks| remarks.text == *self.document.text());
        let cursor = self.area.cursor();
        if is_read
            && std::mem::replace(&mut self.followed, cursor) != cursor
            && let Some(byte) = cursor
        {
            page.select_case_at(byte);
            ui.ctx().request_repaint();
        }
        let height = self.height.unwrap_or(HEIGHTS[1]).clamp(HEIGHTS[0], HEIGHTS[2]);
        let case = page.case_in_text().filter(|_| is_read);
        let setting = Setting { remarks: page.remarks(), case, height: (!self.is_folded).then_some(height) };
        let event = editor::show(ui, &mut self.area, self.document.text(), setting);
        if !self.is_folded
            && !is_narrow(ui)
            && let Some(moved) = grip(ui)
        {
            self.height = Some(height + moved);
        }
        self.is_folded &= event.is_none();
        if let Some(EditorEvent::Typed(text)) = event { Some(text) } else { None }
    }

    fn text_heading(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        let title = self.file_name().unwrap_or_else(|| say!("input-as-text"));
        let buttons = |ui: &mut Ui| {
            ui.spacing_mut().button_padding.x = 7.0;
            self.is_folded ^=
                ui.button(if self.is_folded { say!("input-unfold") } else { say!("input-fold") }).clicked();
            if cx.is_in_browser() && ui.button(say!("input-paste")).clicked() {
                cx.requests.push(Request::Paste(Destination::Input));
            }
        };
        layout::with_buttons(ui, buttons, |ui| {
            ui.add_space((layout::target(ui) - 16.0) / 2.0);
            ui.add(egui::Label::new(RichText::new(title).color(palette(ui).muted)).truncate());
        });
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
                (say!("input-save-as"), Request::SaveInputAs),
                (say!("input-save-answers"), Request::SaveAnswers),
                (say!("input-copy-input"), Request::CopyInput),
                (say!("input-copy-answers"), Request::CopyAnswers),
            ] {
                if ui.button(name).clicked() {
                    cx.requests.push(request);
                }
            }
        });
        let can_undo = self.document.can_undo() || page.can_undo_in_editor();
        if ui.add_enabled(can_undo, Button::new(say!("undo"))).clicked() && !page.undo_in_editor() {
            self.document.undo();
        }
        if ui.add_enabled(self.document.can_redo(), Button::new(say!("redo"))).clicked() {
            self.document.redo();
        }
    }

    fn random_input(&mut self, ui: &mut Ui, page: &mut dyn Page, cx: &mut Context<'_>) {
        ui.spacing_mut().button_padding.x = 7.0;
        let random = ui.button(say!("input-random")).on_hover_text(say!("input-random-hint"));
        let (sizes, usual) = page.read_options().random_sizes();
        let mut size = self.random_size.filter(|size| sizes.contains(size)).unwrap_or(usual);
        let name = say!("input-size", puzzle = page.puzzle().keyword());
        let size_field = ui.horizontal(|ui| number_field(ui, name, &mut size, sizes)).inner;
        self.random_size = size_field.changed().then_some(size).or(self.random_size);
        let seed = number_field(ui, say!("input-seed"), &mut self.seed, 0..=u32::MAX);
        if random.clicked() && !is_refused(&seed) && !is_refused(&size_field) {
            let text = page.read_options().random_input(size, &mut Dice::new(self.seed.into()));
            self.load(page, text);
            cx.requests.push(Request::Announce(message!("notice-random", seed = self.seed)));
            self.seed = self.seed.wrapping_add(1);
        }
    }
}

/// A bar under the text. Returns how far it has just been dragged down.
fn grip(ui: &mut Ui) -> Option<f32> {
    let (rect, grip) = ui.allocate_exact_size(vec2(ui.available_width(), 6.0), Sense::DRAG);
    grip.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Splitter, true, say!("input-resize")));
    let grip = grip.on_hover_and_drag_cursor(CursorIcon::ResizeVertical);
    let colour = if grip.hovered() || grip.dragged() { palette(ui).accent } else { palette(ui).line };
    ui.painter().rect_filled(Rect::from_center_size(rect.center(), vec2(44.0, 4.0)), 2, colour);
    grip.dragged().then(|| grip.drag_delta().y)
}
