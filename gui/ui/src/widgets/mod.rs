//! The parts that all pages are built from.

pub mod big_number;
pub mod cases;
pub mod chart;
pub mod editor;
pub mod field;
pub mod playback;

use std::ops::Range;

use egui::{
    Align2, Button, Color32, FontId, Frame, Pos2, Response, RichText, Role, Sense, Stroke, StrokeKind, Ui,
    Vec2, WidgetInfo, vec2,
};
use ternion_engine::say;

use crate::theme::palette;

/// A raised panel of the full width.
pub fn card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let colours = palette(ui);
    let frame = Frame::new()
        .fill(colours.surface)
        .stroke(Stroke::new(1.0, colours.line))
        .corner_radius(10)
        .inner_margin(12);
    let full_width = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        contents(ui)
    };
    frame.show(ui, |ui| ui.vertical(full_width).inner).inner
}

/// A small heading.
pub fn section(ui: &mut Ui, title: &str) {
    ui.add_space(4.0);
    ui.label(
        RichText::new(title.to_uppercase()).size(11.5).extra_letter_spacing(1.0).color(palette(ui).muted),
    );
}

/// The answer, large.
pub fn headline(ui: &mut Ui, text: impl Into<String>, colour: Color32) {
    ui.label(RichText::new(text).size(25.0).color(colour));
}

/// Text centred on a point of a drawing.
pub fn caption(ui: &Ui, at: Pos2, text: impl ToString, size: f32, colour: Color32) {
    ui.painter().text(at, Align2::CENTER_CENTER, text, FontId::proportional(size), colour);
}

/// Room for a drawing, described for screen readers.
pub fn drawing(ui: &mut Ui, size: Vec2, description: impl Fn() -> String) -> egui::Rect {
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, description()));
    rect
}

/// Room for a button that the caller draws. It is named for screen readers and shows its focus.
pub fn drawn_button(ui: &mut Ui, size: Vec2, selected: bool, name: impl Fn() -> String) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, ui.is_enabled(), selected, name()));
    if response.has_focus() || response.hovered() {
        ui.painter().rect_stroke(rect, 5, Stroke::new(1.5, palette(ui).accent), StrokeKind::Outside);
    }
    response
}

pub fn tab(ui: &mut Ui, name: &str, size: f32, selected: bool) -> Response {
    let colours = palette(ui);
    let colour = if selected { colours.accent } else { colours.muted };
    let text = ui.painter().layout_no_wrap(name.to_owned(), FontId::proportional(size), colour);
    let response = drawn_button(ui, vec2(text.size().x + 20.0, 30.0), selected, || name.to_owned());
    ui.painter().galley(response.rect.center() - text.size() / 2.0, text, colour);
    if selected {
        ui.painter().hline(
            response.rect.x_range().shrink(8.0),
            response.rect.bottom() - 1.0,
            Stroke::new(2.5, colour),
        );
    }
    response
}

/// Shows one page of a long row of things, with buttons for the others if there are any.
pub fn pager(ui: &mut Ui, first: &mut usize, per_page: usize, len: usize) -> Range<usize> {
    *first = (*first).min(len.saturating_sub(1)) / per_page * per_page;
    if len > per_page {
        ui.horizontal(|ui| {
            if ui.add_enabled(*first > 0, Button::new(say!("pager-earlier"))).clicked() {
                *first -= per_page;
            }
            if ui.add_enabled(*first + per_page < len, Button::new(say!("pager-later"))).clicked() {
                *first += per_page;
            }
            ui.weak(say!("pager-range", first = *first + 1, last = len.min(*first + per_page), all = len));
        });
    }
    *first..len.min(*first + per_page)
}

/// Named figures, in two columns.
pub fn figure_table(ui: &mut Ui, figures: impl IntoIterator<Item = (String, String)>) {
    egui::Grid::new("figures").num_columns(2).spacing([14.0, 2.0]).min_row_height(18.0).show(ui, |ui| {
        for (name, value) in figures {
            ui.weak(name);
            ui.add(egui::Label::new(value).wrap());
            ui.end_row();
        }
    });
}

/// Whether plain keys are commands, rather than typing or meant for a dialog.
pub fn keys_are_free(ui: &Ui) -> bool {
    !ui.ctx().text_edit_focused() && ui.memory(|memory| memory.top_modal_layer().is_none())
}
