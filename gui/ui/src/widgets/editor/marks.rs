//! Underlining errors and notes in a text.

use std::ops::Range;

use egui::text::LayoutJob;
use egui::{Color32, Stroke, TextFormat, TextStyle, Ui};
use ternion_core::text::Span;

use crate::theme::palette;

/// A stretch of text to underline.
pub type Mark = (Range<usize>, Color32);

/// The bytes of `span`, or for an empty span the last thing written before it.
pub(super) fn visible_range(text: &str, span: Span) -> Range<usize> {
    let [start, end] =
        [span.bytes().start, span.bytes().end].map(|byte| text.floor_char_boundary(byte as usize));
    if start < end {
        return start..end;
    }
    let near = text.floor_char_boundary(start.saturating_sub(200));
    let end = near + text[near..start].trim_end().len();
    text.floor_char_boundary(end.saturating_sub(1))..end
}

/// Lays out an excerpt, which starts at `start` in the text that the marks are of. Where they overlap, the first wins.
pub(super) fn marked(ui: &Ui, text: &str, start: usize, marks: &[Mark]) -> LayoutJob {
    let colours = palette(ui);
    let edges = marks
        .iter()
        .flat_map(|(range, _)| [range.start, range.end])
        .filter_map(|edge| edge.checked_sub(start));
    let mut edges: Vec<usize> = edges
        .filter(|&edge| edge < text.len())
        .map(|edge| text.floor_char_boundary(edge))
        .chain([0])
        .collect();
    edges.sort_unstable();
    edges.dedup();
    edges.push(text.len());
    let mut job = LayoutJob::default();
    for piece in edges.windows(2) {
        let mut format = TextFormat::simple(TextStyle::Monospace.resolve(ui.style()), colours.text);
        if let Some(&(_, colour)) = marks.iter().find(|(range, _)| range.contains(&(start + piece[0]))) {
            format.underline = Stroke::new(2.0, colour);
            format.background = colours.tint(colour);
        }
        job.append(&text[piece[0]..piece[1]], 0.0, format);
    }
    job
}
