//! Where the keyboard is: getting it to a view's main control, and always showing it.

use egui::{Context, Id, Key, Response, Stroke, StrokeKind, Ui};

use crate::theme::palette;

fn request() -> Id {
    Id::unique("main control wanted")
}

/// The next main control that is drawn takes the focus.
pub fn go_to_main_control(ctx: &Context) {
    ctx.data_mut(|data| data.insert_temp(request(), ()));
    ctx.request_repaint();
}

/// Marks the control that a view is mostly used through.
pub fn main_control(control: &Response) {
    if control.enabled() && control.ctx.data_mut(|data| data.remove_temp::<()>(request())).is_some() {
        control.request_focus();
        control.scroll_to_me(None);
    }
}

/// Call it last in a frame.
pub fn show(ui: &Ui) {
    if ui.input(|input| input.pointer.any_pressed() || input.key_pressed(Key::Tab)) {
        ui.data_mut(|data| data.remove::<()>(request()));
    }
    if let Some(control) = ui.memory(egui::Memory::focused).and_then(|id| ui.ctx().read_response(id)) {
        let painter =
            ui.ctx().layer_painter(control.layer_id).with_clip_rect(control.interact_rect.expand(4.0));
        painter.rect_stroke(control.rect, 6, Stroke::new(2.0, palette(ui).text), StrokeKind::Outside);
    }
}
