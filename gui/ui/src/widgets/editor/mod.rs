//! The text editor, with errors and notes marked in place and listed below it.

mod large_text;
mod marks;

use std::ops::Range;

use egui::text::{CCursor, CCursorRange};
use egui::{Button, Color32, Id, RichText, ScrollArea, Stroke, TextEdit, TextStyle, Ui, vec2};
use ternion_core::text::Error;
use ternion_engine::reading::Remarks;
use ternion_engine::say;
use ternion_engine::words::input_note;

use crate::theme::palette;
use large_text::LargeText;
use marks::{Mark, marked, visible_range};

/// Both are fixed, so that the controls below stay where they are as messages come and go.
const TEXT_HEIGHT: f32 = 112.0;
const MESSAGES_HEIGHT: f32 = 54.0;

pub struct Editor {
    id: Id,
    large: LargeText,
    /// Bytes to select and scroll to.
    destination: Option<Range<usize>>,
    wants_focus: bool,
}

impl Editor {
    pub fn new(name: &str) -> Self {
        Self {
            id: Id::unique(("editor", name)),
            large: LargeText::default(),
            destination: None,
            wants_focus: false,
        }
    }

    pub fn take_focus(&mut self) {
        self.wants_focus = true;
    }

    pub fn has_focus(&self, ctx: &egui::Context) -> bool {
        ctx.memory(|memory| memory.has_focus(self.id))
    }

    /// The selected bytes, if the editor has the keyboard.
    pub fn selection(&self, ctx: &egui::Context, text: &str) -> Option<Range<usize>> {
        let cursors =
            TextEdit::load_state(ctx, self.id).filter(|_| self.has_focus(ctx))?.cursor.char_range()?;
        let [start, end] = cursors
            .sorted_cursors()
            .map(|cursor| text.char_indices().nth(cursor.index.0).map_or(text.len(), |(byte, _)| byte));
        Some(start..end)
    }

    /// Returns the new text if the user has typed.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        text: &str,
        editable: bool,
        remarks: Option<&Remarks>,
    ) -> Option<String> {
        let colours = palette(ui);
        let errors = remarks.into_iter().flat_map(|found| &found.error);
        let notes = remarks.into_iter().flat_map(|found| &found.notes);
        let messages: Vec<_> =
            errors
                .map(|error| {
                    (
                        error.in_the_text().map(Error::span),
                        colours.error,
                        say!("editor-error", error = error.message()),
                    )
                })
                .chain(notes.map(|note| {
                    (Some(note.span), colours.gold, say!("editor-note", note = input_note(note)))
                }))
                .collect();
        let marks: Vec<Mark> = messages
            .iter()
            .map(|(span, colour, _)| {
                (span.map_or(text.len()..text.len(), |span| visible_range(text, span)), *colour)
            })
            .collect();
        let typed = if editable {
            self.text_field(ui, text, &marks)
        } else {
            self.large.show(ui, text, &marks, self.destination.take().map(|range| range.start));
            None
        };
        let area = ScrollArea::vertical().id_salt(self.id.with("messages")).auto_shrink(false);
        area.max_height(MESSAGES_HEIGHT).min_scrolled_height(MESSAGES_HEIGHT).show(ui, |ui| {
            if messages.is_empty() && remarks.is_some() {
                ui.label(RichText::new(say!("editor-no-remarks")).small().weak());
            }
            for ((_, colour, message), (range, _)) in messages.into_iter().zip(marks) {
                if message_button(ui, message, colour) {
                    self.destination = Some(range);
                    ui.ctx().request_repaint();
                }
            }
        });
        typed
    }

    fn text_field(&mut self, ui: &mut Ui, text: &str, marks: &[Mark]) -> Option<String> {
        let mut layouter = |ui: &Ui, buffer: &dyn egui::TextBuffer, width: f32| {
            let mut job = marked(ui, buffer.as_str(), 0..buffer.as_str().len(), marks);
            job.wrap.max_width = width;
            ui.fonts_mut(|fonts| fonts.layout_job(job))
        };
        let mut buffer = text.to_owned();
        ScrollArea::vertical().id_salt(self.id).max_height(TEXT_HEIGHT).auto_shrink(false).show(ui, |ui| {
            let mut output = TextEdit::multiline(&mut buffer)
                .id(self.id)
                .font(TextStyle::Monospace)
                .margin(6)
                .min_size(vec2(0.0, TEXT_HEIGHT))
                .desired_width(f32::INFINITY)
                .layouter(&mut layouter)
                .show(ui);
            let response = output.response.response.accessible_name(say!("editor-name"));
            if std::mem::take(&mut self.wants_focus) {
                response.request_focus();
            }
            // The document keeps the history.
            output.state.clear_undoer();
            if let Some(range) = self.destination.take() {
                let cursor = |byte| CCursor::new(text[..text.floor_char_boundary(byte)].chars().count());
                output
                    .state
                    .cursor
                    .set_char_range(Some(CCursorRange::two(cursor(range.start), cursor(range.end))));
                let place =
                    output.galley.pos_from_cursor(cursor(range.start)).translate(output.galley_pos.to_vec2());
                ui.scroll_to_rect(place, Some(egui::Align::Center));
                response.request_focus();
            }
            output.state.store(ui.ctx(), self.id);
        });
        (buffer != text).then_some(buffer)
    }
}

fn message_button(ui: &mut Ui, message: String, colour: Color32) -> bool {
    let button = Button::new(RichText::new(message).color(colour).size(13.0)).wrap();
    let button = button.fill(palette(ui).tint(colour)).stroke(Stroke::NONE);
    ui.add(button.min_size(vec2(ui.available_width(), 0.0))).on_hover_text(say!("editor-go-there")).clicked()
}
