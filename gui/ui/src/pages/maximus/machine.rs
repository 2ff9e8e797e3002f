//! A count as a machine holds it: bits that run out, and limbs that don't.

use egui::{Align2, FontId, Rect, Stroke, Ui, pos2, vec2};
use ternion_core::decimal::LIMB_DIGITS;
use ternion_engine::maximus::CountInLimbs;
use ternion_engine::say;

use crate::theme::palette;
use crate::widgets::{caption, drawing, layout};

/// Up to this many armies, the limbs fit on a screen.
pub const MOST_ARMIES: u32 = 150;

pub fn show(ui: &mut Ui, count: &CountInLimbs) {
    bits(ui, count.bits);
    ui.small(say!("machine-limbs", limbs = count.limbs.len()));
    layout::flow(ui, 5.0, |ui| {
        for (index, limb) in count.limbs.iter().enumerate().rev() {
            let digits = if index + 1 == count.limbs.len() {
                limb.to_string()
            } else {
                format!("{limb:0LIMB_DIGITS$}")
            };
            let rect =
                drawing(ui, vec2(100.0, 48.0), || say!("machine-limb-name", index, digits = digits.as_str()));
            ui.painter().rect_filled(rect, 6, palette(ui).tint(palette(ui).accent));
            ui.painter().text(
                rect.right_top() + vec2(-9.0, 8.0),
                Align2::RIGHT_TOP,
                digits,
                FontId::monospace(15.0),
                palette(ui).text,
            );
            caption(
                ui,
                rect.center_bottom() - vec2(0.0, 11.0),
                say!("machine-limb", index),
                12.0,
                palette(ui).muted,
            );
        }
    });
}

fn bits(ui: &mut Ui, bits: u64) {
    let colours = palette(ui);
    let rect = drawing(ui, vec2(ui.available_width(), 52.0), || say!("machine-bits", bits));
    let track = Rect::from_min_size(rect.min, vec2(rect.width(), 28.0));
    let most = bits.max(144) as f32;
    let x = |bits: u64| track.left() + track.width() * bits as f32 / most;
    let stretch = |from, to| Rect::from_x_y_ranges(x(from)..=x(to), track.y_range());
    ui.painter().rect_filled(track, 4, colours.well);
    ui.painter().rect_filled(stretch(0, bits.min(64)), 4, colours.accent);
    if bits > 64 {
        ui.painter().rect_filled(stretch(64, bits), 4, colours.error);
    }
    for width in [32, 64, 128] {
        ui.painter().vline(x(width), rect.top()..=track.bottom() + 5.0, Stroke::new(1.5, colours.text));
        caption(
            ui,
            pos2(x(width), track.bottom() + 14.0),
            say!("machine-bits", bits = width),
            12.0,
            colours.muted,
        );
    }
}
