//! The table of cases. Only the rows in view are built.

use std::ops::Range;

use egui::{Align2, FontId, ScrollArea, Ui, vec2};
use ternion_engine::document::selected_among;
use ternion_engine::say;

use super::field::number_field;
use super::{drawn_button, layout, section, touch};
use crate::theme::palette;

#[derive(Default)]
pub struct CaseTable {
    pub selected: usize,
    /// The rows that the last frame showed.
    pub visible: Range<usize>,
    /// The row that was selected when the table was last drawn.
    shown: usize,
}

impl CaseTable {
    /// The selected case among `len`, if there is any.
    pub fn choice(&self, len: usize) -> Option<usize> {
        selected_among(self.selected, len)
    }

    /// `row` gives a case's input and its answer, in a few words each.
    pub fn show(&mut self, ui: &mut Ui, len: usize, differing: &[usize], row: impl Fn(usize) -> [String; 2]) {
        let Some(mut chosen) = self.choice(len) else { return };
        section(ui, &say!("cases-title", cases = len));
        if len > 8 {
            let mut number = chosen + 1;
            if ui.horizontal(|ui| number_field(ui, say!("cases-go-to"), &mut number, 1..=len)).inner.changed()
            {
                self.selected = number - 1;
                chosen = self.selected;
            }
        }
        let row_height = layout::target(ui);
        let height = layout::room_below(ui).max(row_height * 4.5);
        let mut area = ScrollArea::vertical().id_salt("cases").max_height(height).min_scrolled_height(height);
        if std::mem::replace(&mut self.shown, chosen) != chosen && !self.visible.contains(&chosen) {
            area = area.vertical_scroll_offset(chosen as f32 * row_height);
        }
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let rows = area.show_rows(ui, row_height, len, |ui, rows| {
                self.visible = rows.clone();
                for index in rows {
                    let differs = differing.binary_search(&index).is_ok();
                    if case_row(ui, index, index == chosen, differs, len, row(index)) {
                        self.selected = index;
                        ui.ctx().request_repaint();
                    }
                }
            });
            touch::scrolls(ui, rows);
        });
    }
}

/// Returns whether the row was clicked.
fn case_row(
    ui: &mut Ui,
    index: usize,
    selected: bool,
    differs: bool,
    len: usize,
    [input, answer]: [String; 2],
) -> bool {
    let colours = palette(ui);
    let (input, ink) =
        if differs { (say!("cases-differs", input), colours.error) } else { (input, colours.text) };
    let size = vec2(ui.available_width(), layout::target(ui));
    let response = drawn_button(ui, size, selected, || {
        say!("cases-row", case = index + 1, input = input.as_str(), answer = answer.as_str())
    });
    let rect = response.rect.shrink2(vec2(8.0, 0.0));
    let painter = ui.painter();
    let font = FontId::proportional(13.0);
    if selected || index % 2 == 1 {
        painter.rect_filled(
            response.rect.shrink(1.0),
            5,
            if selected { colours.tint(colours.accent) } else { colours.well },
        );
    }
    let indent = 14.0 + 7.5 * len.to_string().len() as f32;
    painter.text(rect.left_center(), Align2::LEFT_CENTER, index + 1, font.clone(), colours.muted);
    painter.text(rect.left_center() + vec2(indent, 0.0), Align2::LEFT_CENTER, input, font.clone(), ink);
    painter.text(rect.right_center(), Align2::RIGHT_CENTER, answer, font, ink);
    response.clicked()
}
