//! Rows of tabs.

use egui::{FontId, Response, Stroke, Ui, vec2};

use super::{drawn_button, layout};
use crate::theme::palette;

/// It is as wide as its name, unless a `width` is given.
pub fn tab(ui: &mut Ui, name: &str, size: f32, width: Option<f32>, selected: bool) -> Response {
    let colours = palette(ui);
    let colour = if selected { colours.accent } else { colours.muted };
    let text = ui.painter().layout_no_wrap(name.to_owned(), FontId::proportional(size), colour);
    let room = vec2(
        width.unwrap_or(
            (text.size().x + 2.0 * ui.spacing().button_padding.x).max(ui.spacing().interact_size.x),
        ),
        layout::target(ui).max(32.0),
    );
    let response = drawn_button(ui, room, selected, || name.to_owned());
    let under = egui::Rangef::point(response.rect.center().x).expand(text.size().x / 2.0 + 2.0);
    ui.painter().galley(response.rect.center() - text.size() / 2.0, text, colour);
    if selected {
        ui.painter().hline(under, response.rect.center().y + 14.0, Stroke::new(2.5, colour));
    }
    response
}
