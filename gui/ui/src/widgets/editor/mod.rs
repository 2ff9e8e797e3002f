//! The text editor, with errors and notes marked in place and listed below it.

mod gutter;
mod marks;
mod selection;
mod text_area;

use std::ops::Range;

use egui::{Button, Color32, Stroke, Ui, vec2};
use ternion_core::text::Error;
use ternion_engine::reading::Remarks;
use ternion_engine::say;
use ternion_engine::words::input_note;

use super::{layout, prose};
use crate::theme::palette;
use marks::{Mark, visible_range};
pub use text_area::{Look, TextArea};

const LEAST_TEXT: f32 = 48.0;
const MESSAGE_SIZE: f32 = 13.0;

/// How the editor is to be drawn.
pub struct Setting<'a> {
    pub remarks: Option<&'a Remarks>,
    /// The bytes of the selected case.
    pub case: Option<Range<usize>>,
    /// Messages take their room from the text's, so that what is below stays where it is. `None` shows only them.
    pub height: Option<f32>,
}

pub enum EditorEvent {
    Typed(String),
    /// A message has been clicked, and its place selected.
    WentToMessage,
}

pub fn show(ui: &mut Ui, area: &mut TextArea, text: &str, setting: Setting<'_>) -> Option<EditorEvent> {
    let colours = palette(ui);
    let errors = setting.remarks.into_iter().flat_map(|found| &found.error).map(|error| {
        (error.in_the_text().map(Error::span), colours.error, say!("editor-error", error = error.message()))
    });
    let notes = setting.remarks.into_iter().flat_map(|found| &found.notes);
    let notes =
        notes.map(|note| (Some(note.span), colours.gold, say!("editor-note", note = input_note(note))));
    let messages: Vec<_> = errors.chain(notes).collect();
    let marks: Vec<Mark> = messages
        .iter()
        .map(|(span, colour, _)| {
            (span.map_or(text.len()..text.len(), |span| visible_range(text, span)), *colour)
        })
        .collect();

    let mut event = None;
    if let Some(height) = setting.height {
        let taken: f32 = messages.iter().map(|(.., message)| message_height(ui, message)).sum();
        let look = Look {
            name: say!("editor-name"),
            hint: String::new(),
            height: (height - taken).max(LEAST_TEXT),
            marks: &marks,
        };
        area.pick_out(text, setting.case);
        event = area.show(ui, text, &look).map(EditorEvent::Typed);
    }
    for ((_, colour, message), (bytes, _)) in messages.into_iter().zip(marks) {
        if message_button(ui, &message, colour) {
            area.select(text, bytes);
            event = event.or(Some(EditorEvent::WentToMessage));
        }
    }
    event
}

fn message_height(ui: &Ui, message: &str) -> f32 {
    let mut job = prose::layout(ui, &message, MESSAGE_SIZE, Color32::PLACEHOLDER);
    job.wrap.max_width = ui.available_width() - 2.0 * ui.spacing().button_padding.x;
    let text = ui.painter().layout_job(job).size().y;
    (text + 2.0 * ui.spacing().button_padding.y).max(layout::target(ui)) + ui.spacing().item_spacing.y
}

fn message_button(ui: &mut Ui, message: &str, colour: Color32) -> bool {
    let button = Button::new(prose::layout(ui, &message, MESSAGE_SIZE, colour)).wrap();
    let button = button.fill(palette(ui).tint(colour)).stroke(Stroke::NONE);
    ui.add(button.min_size(vec2(ui.available_width(), 0.0))).on_hover_text(say!("editor-go-there")).clicked()
}
