//! The text editor, with errors and notes marked in place and listed below it.

use std::ops::Range;

use egui::text::{CCursor, CCursorRange, LayoutJob};
use egui::{Button, Color32, Id, RichText, ScrollArea, Stroke, TextEdit, TextFormat, TextStyle, Ui, vec2};
use ternion_core::text::Span;

use super::large_text::LargeText;
use crate::pages::Diagnosis;
use crate::theme::palette;

/// egui lays out the whole text, so beyond these sizes typing would stutter.
const MOST_BYTES: usize = 200_000;
const MOST_LINES: usize = 5_000;
const LONGEST_LINE: usize = 40_000;

const HEIGHT: f32 = 112.0;

pub fn is_editable(text: &str) -> bool {
    text.len() <= MOST_BYTES
        && text.split('\n').enumerate().all(|(index, line)| index < MOST_LINES && line.len() <= LONGEST_LINE)
}

/// A stretch of text to underline.
pub type Mark = (Range<usize>, Color32);

pub struct Editor {
    id: Id,
    large: LargeText,
    /// Bytes to select and scroll to.
    destination: Option<Range<usize>>,
}

impl Editor {
    pub fn new(name: &str) -> Self {
        Self { id: Id::unique(("editor", name)), large: LargeText::default(), destination: None }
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
        diagnosis: Option<&Diagnosis>,
    ) -> Option<String> {
        let colours = palette(ui);
        let errors = diagnosis.into_iter().flat_map(|found| &found.error);
        let notes = diagnosis.into_iter().flat_map(|found| &found.notes);
        let messages: Vec<_> = errors
            .map(|error| (error.span(), colours.error, format!("Error at {error}")))
            .chain(notes.map(|note| (note.span, colours.gold, format!("Note at {note}"))))
            .collect();
        let marks: Vec<Mark> =
            messages.iter().map(|(span, colour, _)| (visible_range(text, *span), *colour)).collect();
        let typed = if editable {
            self.text_field(ui, text, &marks)
        } else {
            self.large.show(ui, text, &marks, self.destination.take().map(|range| range.start));
            None
        };
        for ((_, colour, message), (range, _)) in messages.into_iter().zip(marks) {
            let button = Button::new(RichText::new(message).color(colour).size(13.0))
                .wrap()
                .fill(colours.tint(colour));
            if ui
                .add(button.stroke(Stroke::NONE).min_size(vec2(ui.available_width(), 0.0)))
                .on_hover_text("Go there")
                .clicked()
            {
                self.destination = Some(range);
                ui.ctx().request_repaint();
            }
        }
        typed
    }

    fn text_field(&mut self, ui: &mut Ui, text: &str, marks: &[Mark]) -> Option<String> {
        let mut layouter = |ui: &Ui, buffer: &dyn egui::TextBuffer, width: f32| {
            let mut job = marked(ui, buffer.as_str(), 0..buffer.as_str().len(), marks);
            job.wrap.max_width = width;
            ui.fonts_mut(|fonts| fonts.layout_job(job))
        };
        let mut buffer = text.to_owned();
        ScrollArea::vertical().id_salt(self.id).max_height(HEIGHT).show(ui, |ui| {
            let mut output = TextEdit::multiline(&mut buffer)
                .id(self.id)
                .font(TextStyle::Monospace)
                .margin(6)
                .desired_rows(4)
                .desired_width(f32::INFINITY)
                .layouter(&mut layouter)
                .show(ui);
            let response = output.response.response.accessible_name("Input text");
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

/// The bytes of `span`, or for an empty span the last thing written before it.
fn visible_range(text: &str, span: Span) -> Range<usize> {
    let [start, end] =
        [span.bytes().start, span.bytes().end].map(|byte| text.floor_char_boundary(byte as usize));
    if start < end {
        return start..end;
    }
    let near = text.floor_char_boundary(start.saturating_sub(200));
    let end = near + text[near..start].trim_end().len();
    text.floor_char_boundary(end.saturating_sub(1))..end
}

/// Lays out `part` of `text`. Where marks overlap, the first wins.
pub(super) fn marked(ui: &Ui, text: &str, part: Range<usize>, marks: &[Mark]) -> LayoutJob {
    let colours = palette(ui);
    let edges =
        marks.iter().flat_map(|(range, _)| [range.start, range.end]).filter(|edge| part.contains(edge));
    let mut edges: Vec<usize> =
        edges.map(|edge| text.floor_char_boundary(edge)).chain([part.start]).collect();
    edges.sort_unstable();
    edges.dedup();
    edges.push(part.end);
    let mut job = LayoutJob::default();
    for piece in edges.windows(2) {
        let mut format = TextFormat::simple(TextStyle::Monospace.resolve(ui.style()), colours.text);
        if let Some(&(_, colour)) = marks.iter().find(|(range, _)| range.contains(&piece[0])) {
            (format.underline, format.background) = (Stroke::new(2.0, colour), colours.tint(colour));
        }
        job.append(&text[piece[0]..piece[1]], 0.0, format);
    }
    job
}
