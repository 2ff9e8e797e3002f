//! Fitting a view to the room that there is.

use egui::{Align, Frame, Id, Layout, Margin, ScrollArea, Ui, UiBuilder, vec2};

use super::touch;

/// A column wider than this is hard to read, so it is centred.
const WIDEST_COLUMN: f32 = 1280.0;
const GAP: f32 = 12.0;

fn fold() -> Id {
    Id::unique("fold")
}

/// The height of a control: enough for a finger when the window is narrow.
pub fn target(ui: &Ui) -> f32 {
    ui.spacing().interact_size.y
}

/// A column that scrolls, and follows the keyboard's focus.
pub fn scrolling(ui: &mut Ui, id: impl egui::AsIdSalt, margin: i8, contents: impl FnOnce(&mut Ui)) {
    let height = ui.available_height();
    let area = ScrollArea::vertical().id_salt(id).auto_shrink(false).show(ui, |ui| {
        let bottom = ui.cursor().top() + height - f32::from(margin);
        ui.data_mut(|data| data.insert_temp(fold(), bottom));
        let spare = ((ui.available_width() - WIDEST_COLUMN) / 2.0).max(0.0);
        let centred = UiBuilder::new().max_rect(ui.available_rect_before_wrap().shrink2(vec2(spare, 0.0)));
        let column = ui
            .scope_builder(centred, |ui| Frame::new().inner_margin(Margin::same(margin)).show(ui, contents));
        let focused = ui.memory(egui::Memory::focused).and_then(|id| ui.ctx().read_response(id));
        if let Some(widget) =
            focused.filter(|widget| widget.layer_id == ui.layer_id() && widget.gained_focus())
            && column.response.rect.contains_rect(widget.rect)
            && (widget.interact_rect != widget.rect)
        {
            ui.scroll_to_rect(widget.rect.expand(8.0), None);
        }
    });
    touch::scrolls(ui, area);
}

/// Has `contents` fit what they can above `bottom`.
pub fn with_fold<R>(ui: &mut Ui, bottom: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let outer = ui.data(|data| data.get_temp::<f32>(fold())).unwrap_or(0.0);
    ui.data_mut(|data| data.insert_temp(fold(), bottom));
    let result = contents(ui);
    ui.data_mut(|data| data.insert_temp(fold(), outer));
    result
}

/// The height from here that a drawing can take without making its column scroll.
pub fn room_below(ui: &Ui) -> f32 {
    ui.data(|data| data.get_temp::<f32>(fold())).unwrap_or(0.0) - ui.cursor().top()
}

/// Two parts side by side, the first with `share` of the width; or stacked, if there is less than `needed`.
pub fn pair(ui: &mut Ui, needed: f32, share: f32, mut part: impl FnMut(&mut Ui, usize)) {
    let width = ui.available_width();
    if width < needed {
        return (0..2).for_each(|index| drop(ui.push_id(index, |ui| part(ui, index))));
    }
    ui.horizontal_top(|ui| {
        let usual = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, GAP);
        for (index, share) in [share, 1.0 - share].into_iter().enumerate() {
            let width = ((width - GAP) * share).floor();
            ui.allocate_ui_with_layout(vec2(width, 0.0), Layout::top_down(Align::Min), |ui| {
                ui.set_width(width);
                ui.spacing_mut().item_spacing.x = usual;
                ui.push_id(index, |ui| part(ui, index));
            });
        }
    });
}

/// Drawings in rows that wrap, aligned at the top.
pub fn flow<R>(ui: &mut Ui, gap: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let layout = Layout::left_to_right(Align::Min).with_main_wrap(true);
    let row = ui.allocate_ui_with_layout(vec2(ui.available_width(), 0.0), layout, |ui| {
        ui.spacing_mut().item_spacing = vec2(gap, gap);
        contents(ui)
    });
    row.inner
}

/// Text that wraps, with some buttons at the right end of its first line.
pub fn with_buttons<R>(ui: &mut Ui, buttons: impl FnOnce(&mut Ui) -> R, text: impl FnOnce(&mut Ui)) -> R {
    let row = |ui: &mut Ui| {
        let room = vec2(ui.available_width(), target(ui));
        let result = ui.allocate_ui_with_layout(room, Layout::right_to_left(Align::Center), buttons).inner;
        ui.with_layout(Layout::top_down(Align::Min), text);
        result
    };
    ui.horizontal_top(|ui| ui.with_layout(Layout::right_to_left(Align::Min), row).inner).inner
}
