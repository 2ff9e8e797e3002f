//! Line numbers beside an excerpt, and a bar beside the stretch that is picked out.

use std::ops::Range;

use egui::{Align2, FontId, Galley, Pos2, Rect, Ui, pos2};
use ternion_engine::document::line_of;

use crate::theme::palette;

#[derive(Default)]
pub(super) struct Gutter {
    /// The address and the length of the text, and the start of the excerpt, when its first line was counted.
    counted: (usize, usize, usize),
    first_line: usize,
}

impl Gutter {
    /// Returns its width.
    pub fn follow(&mut self, text: &str, excerpt: &Range<usize>) -> i8 {
        let now = (text.as_ptr().addr(), text.len(), excerpt.start);
        if std::mem::replace(&mut self.counted, now) != now {
            self.first_line = line_of(text, excerpt.start);
        }
        let last_line = self.first_line + line_of(&text[excerpt.clone()], excerpt.len());
        14 + 7 * last_line.to_string().len().max(2) as i8
    }

    /// `picked` is in the galley's characters.
    pub fn paint(&self, ui: &Ui, galley: &Galley, at: Pos2, picked: Range<usize>) {
        let colours = palette(ui);
        let (mut line, mut starts_line, mut first_char) = (self.first_line, true, 0);
        for row in &galley.rows {
            let rect = row.rect().translate(at.to_vec2());
            let next_char = first_char + usize::from(row.char_count_including_newline());
            if ui.clip_rect().y_range().intersects(rect.y_range()) {
                if starts_line {
                    let place = pos2(at.x - 9.0, rect.center().y);
                    ui.painter().text(
                        place,
                        Align2::RIGHT_CENTER,
                        line,
                        FontId::monospace(11.0),
                        colours.muted,
                    );
                }
                if first_char < picked.end && picked.start < next_char {
                    ui.painter().rect_filled(
                        Rect::from_x_y_ranges(at.x - 6.0..=at.x - 3.0, rect.y_range()),
                        0,
                        colours.accent,
                    );
                }
            }
            (line, starts_line, first_char) =
                (line + usize::from(row.ends_with_newline), row.ends_with_newline, next_char);
        }
    }
}
