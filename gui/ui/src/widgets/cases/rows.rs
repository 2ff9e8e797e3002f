//! The headings and the rows. Only those in view are built.

use egui::{Align2, EventFilter, FontId, Rangef, Rect, ScrollArea, Sense, Ui, UiBuilder, vec2};
use ternion_engine::cases::{CaseColumn, CaseList};
use ternion_engine::say;

use super::{CaseTable, Row, Words, row_id};
use crate::theme::{is_narrow, palette};
use crate::widgets::{as_button, layout, touch};

impl<T: CaseList> CaseTable<T> {
    /// Returns where each column starts and ends, from the table's left.
    pub(super) fn headings(&mut self, ui: &mut Ui, words: &Words, len: usize) -> Vec<Rangef> {
        let mut titles = vec![
            (CaseColumn::Number, say!("cases-number")),
            (CaseColumn::Size, words.size.clone()),
            (CaseColumn::Result, words.result.clone()),
        ];
        titles.extend((!words.margins.is_empty()).then(|| (CaseColumn::Margin, say!("cases-margin"))));
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), row_height(ui)), Sense::hover());
        let number = (18.0 + 7.5 * len.to_string().len() as f32).max(54.0);
        let edges = [0.0, 0.24, 0.63, 1.0].map(|share| number + share * (rect.width() - number));
        let mut columns = vec![Rangef::new(0.0, number)];
        columns.extend(edges.windows(2).map(|pair| Rangef::new(pair[0], pair[1])));
        for ((column, title), place) in titles.into_iter().zip(&columns) {
            let cell = Rect::from_x_y_ranges(
                rect.left() + place.min + 6.0..=rect.left() + place.max,
                rect.y_range(),
            );
            let mut cell = ui.new_child(UiBuilder::new().id_salt(&title).max_rect(cell));
            cell.spacing_mut().interact_size.y = rect.height();
            self.sorting.heading(&mut cell, column, title);
        }
        ui.painter().hline(rect.x_range(), rect.bottom() + 2.0, egui::Stroke::new(1.0, palette(ui).line));
        columns
    }

    pub(super) fn rows(&mut self, ui: &mut Ui, columns: &[Rangef], len: usize, row: impl Fn(usize) -> Row) {
        let chosen = self.selected.min(len - 1);
        let row_height = row_height(ui);
        let height = layout::room_below(ui).max(row_height * 4.5);
        let mut area = ScrollArea::vertical()
            .id_salt("cases")
            .max_height(height)
            .min_scrolled_height(height)
            .auto_shrink(false);
        // egui springs back from an offset past the end of the rows that it last saw.
        let is_measured =
            std::mem::replace(&mut self.rows_drawn, self.listing.rows.len()) == self.listing.rows.len();
        if !is_measured || self.is_sought {
            ui.ctx().request_repaint();
        }
        let is_new = is_measured && self.shown.replace(chosen) != Some(chosen);
        let goes_to_the_top = std::mem::take(&mut self.goes_to_the_top);
        if let Some(top) =
            is_new.then(|| self.listing.row_of(chosen)).flatten().map(|row| row as f32 * row_height)
        {
            area = area.vertical_scroll_offset(self.scrolled.clamp(top + row_height - height, top));
        } else if goes_to_the_top {
            area = area.vertical_scroll_offset(0.0);
        }
        let wrong = self.source.as_ref().and_then(|source| source.wrong.clone()).unwrap_or_default();
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let rows = area.show_rows(ui, row_height, self.listing.rows.len(), |ui, rows| {
                self.visible = rows.clone();
                for place in rows {
                    let case = self.listing.rows[place] as usize;
                    let look = RowLook {
                        is_selected: case == chosen,
                        is_wrong: wrong.binary_search(&case).is_ok(),
                        is_shaded: place % 2 == 1,
                    };
                    if case_row(ui, case, &look, columns, row(case)) {
                        // It is under the pointer, so the table must stay as it is.
                        (self.selected, self.shown) = (case, Some(case));
                    }
                }
            });
            self.scrolled = touch::scrolls(ui, rows).state.clamped_offset().y;
        });
    }
}

fn row_height(ui: &Ui) -> f32 {
    if is_narrow(ui) { layout::target(ui) } else { 22.0 }
}

struct RowLook {
    is_selected: bool,
    is_wrong: bool,
    is_shaded: bool,
}

/// Returns whether the row was clicked.
fn case_row(ui: &mut Ui, case: usize, look: &RowLook, columns: &[Rangef], row: Row) -> bool {
    let colours = palette(ui);
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), row_height(ui)));
    let response = ui.interact(rect, row_id(case), Sense::click());
    let [input, answer] = row.spoken;
    let input = if look.is_wrong { say!("cases-differs", input) } else { input };
    as_button(ui, &response, look.is_selected, || {
        say!("cases-row", case = case + 1, input = &*input, answer = &*answer)
    });
    let arrows = EventFilter { vertical_arrows: true, ..EventFilter::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
    if look.is_selected || look.is_shaded {
        let fill = if look.is_selected { ui.visuals().selection.bg_fill } else { colours.well };
        ui.painter().rect_filled(rect.shrink(0.5), 5, fill);
    }
    let (number, ink) = if look.is_wrong {
        (format!("{} ×", case + 1), colours.error)
    } else {
        ((case + 1).to_string(), colours.text)
    };
    for (cell, column) in [number].into_iter().chain(row.cells).zip(columns) {
        ui.painter().text(
            rect.left_center() + vec2(column.min + 6.0, 0.0),
            Align2::LEFT_CENTER,
            cell,
            FontId::proportional(13.0),
            ink,
        );
    }
    response.clicked()
}
