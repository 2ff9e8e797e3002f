//! The text editor, with errors and notes marked in place and listed below it.

mod marks;
mod selection;
mod text_area;

use egui::{Button, Color32, RichText, ScrollArea, Stroke, Ui, vec2};
use ternion_core::text::Error;
use ternion_engine::reading::Remarks;
use ternion_engine::say;
use ternion_engine::words::input_note;

use crate::theme::palette;
use crate::widgets::touch;
use marks::{Mark, visible_range};
pub use text_area::{Look, TextArea};

/// Both are fixed, so that the controls below stay where they are as messages come and go.
const TEXT_HEIGHT: f32 = 112.0;
const MESSAGES_HEIGHT: f32 = 54.0;

/// Returns the new text if the user has typed.
pub fn show(ui: &mut Ui, area: &mut TextArea, text: &str, remarks: Option<&Remarks>) -> Option<String> {
    let colours = palette(ui);
    let errors = remarks.into_iter().flat_map(|found| &found.error).map(|error| {
        (error.in_the_text().map(Error::span), colours.error, say!("editor-error", error = error.message()))
    });
    let notes = remarks.into_iter().flat_map(|found| &found.notes);
    let notes =
        notes.map(|note| (Some(note.span), colours.gold, say!("editor-note", note = input_note(note))));
    let messages: Vec<_> = errors.chain(notes).collect();
    let marks: Vec<Mark> = messages
        .iter()
        .map(|(span, colour, _)| {
            (span.map_or(text.len()..text.len(), |span| visible_range(text, span)), *colour)
        })
        .collect();
    let look = Look { name: say!("editor-name"), hint: String::new(), height: TEXT_HEIGHT, marks: &marks };
    let typed = area.show(ui, text, &look);

    let list = ScrollArea::vertical().id_salt("messages").auto_shrink(false);
    let list = list.max_height(MESSAGES_HEIGHT).min_scrolled_height(MESSAGES_HEIGHT).show(ui, |ui| {
        if messages.is_empty() && remarks.is_some() {
            ui.label(RichText::new(say!("editor-no-remarks")).small().weak());
        }
        for ((_, colour, message), (bytes, _)) in messages.into_iter().zip(marks) {
            if message_button(ui, message, colour) {
                area.select(text, bytes);
                ui.ctx().request_repaint();
            }
        }
    });
    touch::scrolls(ui, list);
    typed
}

fn message_button(ui: &mut Ui, message: String, colour: Color32) -> bool {
    let button = Button::new(RichText::new(message).color(colour).size(13.0)).wrap();
    let button = button.fill(palette(ui).tint(colour)).stroke(Stroke::NONE);
    ui.add(button.min_size(vec2(ui.available_width(), 0.0))).on_hover_text(say!("editor-go-there")).clicked()
}
