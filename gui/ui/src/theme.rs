//! Colours, type sizes and spacing, for light and dark.

use egui::{Color32, FontId, Stroke, TextStyle, Theme, Ui, vec2};

/// The least size of a control, where there is a pointer.
pub const POINTER_TARGET: egui::Vec2 = vec2(40.0, 26.0);

pub const fn hex(rgb: u32) -> Color32 {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

pub struct Palette {
    pub ground: Color32,
    pub surface: Color32,
    pub well: Color32,
    pub line: Color32,
    pub text: Color32,
    pub muted: Color32,
    pub accent: Color32,
    /// Player 1, and armies that march forwards.
    pub blue: Color32,
    /// Player 2, and armies that march backwards.
    pub orange: Color32,
    /// Perfect triples, gifts and notes.
    pub gold: Color32,
    pub error: Color32,
}

const LIGHT: Palette = Palette {
    ground: hex(0x00F1_F0EB),
    surface: hex(0x00FF_FFFF),
    well: hex(0x00F5_F4F0),
    line: hex(0x00D6_D4CB),
    text: hex(0x0012_171C),
    muted: hex(0x004B_545E),
    accent: hex(0x0000_7468),
    blue: hex(0x001F_62C4),
    orange: hex(0x00B8_4A0A),
    gold: hex(0x008F_6400),
    error: hex(0x00BF_2333),
};

pub const DARK: Palette = Palette {
    ground: hex(0x0012_161B),
    surface: hex(0x001C_222A),
    well: hex(0x0014_191F),
    line: hex(0x0036_404C),
    text: hex(0x00E9_EDF1),
    muted: hex(0x00A2_ADB9),
    accent: hex(0x004C_D3BF),
    blue: hex(0x0075_AEFF),
    orange: hex(0x00FF_A266),
    gold: hex(0x00F0_C552),
    error: hex(0x00FF_808A),
};

/// Dark text, for card faces and turtle shells in either theme.
pub const INK: Color32 = LIGHT.text;

pub fn palette(ui: &Ui) -> &'static Palette {
    if ui.visuals().dark_mode { &DARK } else { &LIGHT }
}

impl Palette {
    /// A surface with a little of `colour` in it.
    pub fn tint(&self, colour: Color32) -> Color32 {
        self.surface.lerp_to_gamma(colour, 0.16)
    }
}

/// Where pictures for slides are drawn, out of sight.
pub fn slide_layer() -> egui::LayerId {
    egui::LayerId::new(egui::Order::Background, egui::Id::unique("slide"))
}

pub fn is_slide(ui: &Ui) -> bool {
    ui.layer_id() == slide_layer()
}

/// Whether the input and the view take turns, rather than stand side by side. They do on a phone, either way up.
pub fn is_narrow(ui: &Ui) -> bool {
    let window = ui.ctx().content_rect();
    !is_slide(ui) && (window.width() < 820.0 || window.height() < 450.0 && window.width() < 1000.0)
}

/// Makes controls large enough for a finger in a narrow window.
pub fn fit(ui: &mut Ui) {
    let finger = if is_narrow(ui) { (44.0 / ui.ctx().zoom_factor().max(1.0)).ceil() } else { 0.0 };
    let least = POINTER_TARGET.max(vec2(finger, finger));
    if ui.spacing().interact_size != least {
        ui.ctx().all_styles_mut(|style| style.spacing.interact_size = least);
        ui.spacing_mut().interact_size = least;
    }
}

pub fn install(ctx: &egui::Context) {
    for (theme, palette) in [(Theme::Light, &LIGHT), (Theme::Dark, &DARK)] {
        ctx.style_mut_of(theme, |style| {
            style.text_styles.extend([
                (TextStyle::Heading, FontId::proportional(19.0)),
                (TextStyle::Body, FontId::proportional(14.0)),
                (TextStyle::Button, FontId::proportional(14.0)),
                (TextStyle::Small, FontId::proportional(12.0)),
                (TextStyle::Monospace, FontId::monospace(13.0)),
            ]);
            style.spacing.item_spacing = vec2(6.0, 6.0);
            style.spacing.button_padding = vec2(10.0, 4.0);
            style.spacing.scroll = egui::style::ScrollStyle::thin();
            paint(&mut style.visuals, palette);
        });
    }
}

fn paint(visuals: &mut egui::Visuals, palette: &Palette) {
    visuals.panel_fill = palette.surface;
    visuals.window_fill = palette.surface;
    visuals.extreme_bg_color = palette.well;
    visuals.faint_bg_color = palette.well;
    visuals.error_fg_color = palette.error;
    visuals.warn_fg_color = palette.gold;
    visuals.weak_text_color = Some(palette.muted);
    visuals.selection.bg_fill = palette.surface.lerp_to_gamma(palette.accent, 0.28);
    visuals.selection.stroke = Stroke::new(1.0, palette.text);
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = egui::style::HandleShape::Rect { aspect_ratio: 0.5 };
    // A blinking cursor would keep an idle window drawing.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for (state, fill, edge) in [
        (&mut widgets.noninteractive, palette.surface, palette.line),
        (&mut widgets.inactive, palette.well, palette.line),
        (&mut widgets.hovered, palette.tint(palette.accent), palette.accent),
        (&mut widgets.active, palette.tint(palette.accent), palette.accent),
        (&mut widgets.open, palette.tint(palette.accent), palette.line),
    ] {
        state.weak_bg_fill = fill;
        state.bg_fill = palette.line;
        state.bg_stroke = Stroke::new(1.0, edge);
        state.fg_stroke.color = palette.text;
        state.corner_radius = 6.into();
        state.expansion = 0.0;
    }
}
