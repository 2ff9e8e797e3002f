//! The parts that all pages are built from.

pub mod bar;
pub mod big_number;
pub mod cases;
pub mod chart;
pub mod editor;
pub mod field;
pub mod focus;
pub mod game;
pub mod keys;
pub mod layout;
pub mod lesson;
pub mod playback;
pub mod prose;
pub mod slide;
pub mod sorting;
pub mod strip;
pub mod tabs;
pub mod touch;

use std::ops::RangeInclusive;

use egui::{
    Align2, Button, Color32, FontId, Frame, Pos2, Rect, Response, RichText, Role, Sense, Shape, Slider,
    Stroke, StrokeKind, Ui, Vec2, WidgetInfo,
};
use ternion_engine::say;

use crate::theme::{is_narrow, palette};

/// A raised panel of the full width.
pub fn card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let colours = palette(ui);
    let frame = Frame::new().fill(colours.surface).stroke(Stroke::new(1.0, colours.line)).corner_radius(10);
    let full_width = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        contents(ui)
    };
    frame.inner_margin(if is_narrow(ui) { 10 } else { 14 }).show(ui, |ui| ui.vertical(full_width).inner).inner
}

/// A small heading.
pub fn section(ui: &mut Ui, title: &str) {
    ui.add_space(4.0);
    ui.label(
        RichText::new(title.to_uppercase()).size(11.5).extra_letter_spacing(1.0).color(palette(ui).muted),
    );
}

/// The answer, or what a view has found, in large plain words.
pub fn finding(ui: &mut Ui, text: impl Into<String>, colour: Color32) {
    ui.label(RichText::new(text).size(if is_narrow(ui) { 20.0 } else { 25.0 }).color(colour));
}

/// The button that most people will want.
pub fn primary(ui: &Ui, name: String) -> Button<'static> {
    let name = RichText::new(name).color(palette(ui).surface);
    Button::new((egui::Atom::grow(), name, egui::Atom::grow())).gap(0.0).fill(palette(ui).accent)
}

/// One of a few named values. Returns whether it changed.
pub fn choice<T: PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    options: impl IntoIterator<Item = (T, String)>,
) -> bool {
    let mut changed = false;
    for (option, name) in options {
        let mut name = RichText::new(name);
        if *value == option {
            name = name.underline();
        }
        if ui.add(Button::new(name).selected(*value == option)).clicked() && *value != option {
            *value = option;
            changed = true;
        }
    }
    changed
}

/// A finger that only passes over it, on its way up or down the page, doesn't move it.
pub fn slider(ui: &mut Ui, value: &mut usize, range: RangeInclusive<usize>) -> Response {
    let is_meant = touch::gesture(ui.ctx()) == touch::Gesture::Pointing;
    let get_or_set = |new: Option<f64>| {
        *value = new.filter(|_| is_meant).map_or(*value, |new| new as usize);
        *value as f64
    };
    let range = *range.start() as f64..=*range.end() as f64;
    ui.add(Slider::from_get_set(range, get_or_set).integer().show_value(false).smart_aim(false))
}

/// A slider across the whole width, between buttons for one step each way.
pub fn stepper(ui: &mut Ui, name: &str, value: &mut usize, range: RangeInclusive<usize>) {
    let least = *range.start();
    let most = *range.end();
    let side = layout::target(ui).max(32.0);
    *value = (*value).clamp(least, most);
    let button = |sign| {
        Button::new((egui::Atom::grow(), sign, egui::Atom::grow())).gap(0.0).min_size(egui::vec2(side, 0.0))
    };
    ui.horizontal(|ui| {
        if ui.available_width() > 420.0 {
            ui.weak(name);
        }
        if ui.add(button("−")).accessible_name(say!("stepper-less", name)).clicked() {
            *value = value.saturating_sub(1).max(least);
        }
        ui.spacing_mut().slider_width = ui.available_width() - side - ui.spacing().item_spacing.x;
        slider(ui, value, range).accessible_name(name);
        if ui.add(button("+")).accessible_name(say!("stepper-more", name)).clicked() {
            *value = (*value + 1).min(most);
        }
    });
}

/// Text centred on a point of a drawing.
pub fn caption(ui: &Ui, at: Pos2, text: impl ToString, size: f32, colour: Color32) {
    // Each size of a font is rasterised afresh, so there are few of them.
    ui.painter().text(at, Align2::CENTER_CENTER, text, FontId::proportional(size.round()), colour);
}

/// Room for a drawing, described for screen readers.
pub fn drawing(ui: &mut Ui, size: Vec2, description: impl Fn() -> String) -> Rect {
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, description()));
    rect
}

/// Room for a button that the caller draws, named for screen readers.
pub fn drawn_button(ui: &mut Ui, size: Vec2, selected: bool, name: impl Fn() -> String) -> Response {
    let response = ui.allocate_exact_size(size, Sense::click()).1;
    as_button(ui, &response, selected, name);
    response
}

/// Names a drawn control, and outlines it under the pointer.
pub fn as_button(ui: &Ui, response: &Response, selected: bool, name: impl Fn() -> String) {
    response.widget_info(|| WidgetInfo::selected(Role::Button, ui.is_enabled(), selected, name()));
    if response.hovered() {
        ui.painter().rect_stroke(response.rect, 6, Stroke::new(1.5, palette(ui).accent), StrokeKind::Outside);
    }
}

/// How a hint picks something out on a board. It is dashed, to differ from a selection by more than colour.
pub fn mark_hint(ui: &Ui, rect: Rect) {
    let rect = rect.expand(3.0);
    let corners =
        [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom(), rect.left_top()];
    ui.painter().extend(Shape::dashed_line(&corners, Stroke::new(3.0, palette(ui).accent), 7.0, 4.0));
}

/// Named values, in two columns whose text wraps.
pub fn figure_table(ui: &mut Ui, figures: impl IntoIterator<Item = (String, String)>) {
    let share = (190.0 / ui.available_width()).min(0.4);
    for (name, value) in figures {
        layout::pair(ui, 0.0, share, |ui, column| {
            drop(if column == 0 { ui.weak(&name) } else { ui.label(&value) });
        });
    }
}
