//! How large everything is drawn: the user's zoom, within what the window can hold.

use egui::{Ui, Vec2, vec2};
use ternion_engine::say;

use crate::widgets::keys;

/// The least room in which the layout works. Zoom stops before it would leave less.
const LEAST_ROOM: Vec2 = vec2(340.0, 320.0);
/// In a window larger than this, everything grows with it.
const AMPLE_ROOM: Vec2 = vec2(1400.0, 820.0);
/// What fills the window in front of a class.
const STAGE: Vec2 = vec2(880.0, 480.0);
const MOST_GROWTH: f32 = 1.8;
const STEP: f32 = 0.1;

pub struct Zoom {
    pub wanted: f32,
    /// The most that the window allows.
    most: f32,
}

impl Zoom {
    pub const fn new(wanted: f32) -> Self {
        Self { wanted: wanted.clamp(0.5, 3.0), most: f32::INFINITY }
    }

    pub fn apply(&mut self, ui: &Ui, is_presenting: bool) {
        if let Some(key) = keys::ZOOM.pressed(ui) {
            self.change(if key == 0 { -STEP } else { STEP });
        }
        if keys::ZOOM_RESET.is_pressed(ui) {
            self.wanted = 1.0;
        }
        let window = window_size(ui.ctx());
        let growth = (window / AMPLE_ROOM).min_elem().clamp(1.0, MOST_GROWTH);
        self.most = (window / LEAST_ROOM).min_elem().max(0.5) / growth;
        let least = if is_presenting { (window / STAGE).min_elem() } else { 0.0 };
        let zoom = (self.wanted.min(self.most) * growth).max(least);
        // Each new zoom rasterises the fonts again, so a resize moves it in steps.
        if (zoom - ui.ctx().zoom_factor()).abs() > 0.03 {
            ui.ctx().set_zoom_factor(zoom);
        }
    }

    pub fn menu(&mut self, ui: &mut Ui) {
        if ui.add_enabled(self.wanted < self.most, egui::Button::new(say!("zoom-in"))).clicked() {
            self.change(STEP);
        }
        if ui.button(say!("zoom-out")).clicked() {
            self.change(-STEP);
        }
        if ui.button(say!("zoom-reset")).clicked() {
            self.wanted = 1.0;
        }
    }

    fn change(&mut self, by: f32) {
        self.wanted = Self::new(((self.wanted.min(self.most) + by) / STEP).round() * STEP).wanted;
    }
}

/// In the system's points, whatever the zoom.
pub fn window_size(ctx: &egui::Context) -> Vec2 {
    ctx.content_rect().size() * ctx.zoom_factor()
}
