//! A live round's keys. They stay put at the foot of the window, under one thumb.

use egui::{Align2, Button, FontId, Id, Rect, Sense, Ui, vec2};
use ternion_core::turtles::Colour;
use ternion_engine::say;
use ternion_engine::turtles::{KeptSeller, Stock};

use crate::pages::turtles::shell::Shell;
use crate::theme::{INK, palette};
use crate::widgets::{as_button, caption, focus, keys, primary};

const GAP: f32 = 5.0;
const KEY_HEIGHT: f32 = 54.0;
const KEY_WIDTHS: std::ops::RangeInclusive<f32> = 44.0..=96.0;
/// What the footer takes from the window's width, at most.
const MARGINS: f32 = 28.0;

/// The rows and columns of keys: one for each colour, and Undo in the last place.
fn shape(ui: &Ui, kept: &KeptSeller) -> (usize, usize) {
    let keys = kept.rules.stock.entries().len() + 1;
    let most_columns =
        ((ui.ctx().content_rect().width() - MARGINS + GAP) / (KEY_WIDTHS.start() + GAP)) as usize;
    let rows = keys.div_ceil(most_columns.max(2));
    (rows, keys.div_ceil(rows))
}

pub fn height(ui: &Ui, kept: &KeptSeller) -> f32 {
    shape(ui, kept).0 as f32 * (KEY_HEIGHT + GAP) + GAP + 4.0
}

pub fn show(ui: &mut Ui, kept: &mut KeptSeller) {
    let (rows, columns) = shape(ui, kept);
    let room = ui.max_rect();
    let size = vec2(((room.width() + GAP) / columns as f32 - GAP).min(*KEY_WIDTHS.end()).floor(), KEY_HEIGHT);
    let pitch = size + vec2(GAP, GAP);
    let corner = room.center() - (pitch * vec2(columns as f32, rows as f32) - vec2(GAP, GAP)) / 2.0;
    let key = |place: usize| {
        Rect::from_min_size(corner + pitch * vec2((place % columns) as f32, (place / columns) as f32), size)
    };
    ui.spacing_mut().button_padding.x = 2.0;
    if kept.live().game.is_over() {
        let next = ui
            .place(key(0).union(key((rows * columns - 2).min(columns - 1))), primary(ui, say!("live-next")));
        focus::main_control(&next);
        if next.clicked() || keys::NEXT_ROUND.is_pressed(ui) {
            kept.start_next_round();
        }
    } else {
        let typed = keys::OPENED.pressed(ui).or_else(|| Some(keys::OPENED_HIGH.pressed(ui)? + 10));
        for (place, colour) in kept.rules.stock.colours().enumerate() {
            if colour_key(ui, key(place), &kept.rules.stock, colour) || typed == Some(place) {
                kept.open(colour);
            }
        }
    }
    let undo = ui.add_enabled_ui(kept.can_undo(), |ui| {
        ui.place(key(rows * columns - 1), Button::new(say!("live-undo")))
            .accessible_name(say!("live-undo-name"))
    });
    if undo.inner.clicked() || keys::UNDO_BOX.is_pressed(ui) {
        kept.undo();
    }
}

fn colour_key(ui: &Ui, rect: Rect, stock: &Stock, colour: Colour) -> bool {
    let response = ui.interact(rect, Id::unique(("opened", colour)), Sense::click());
    let shell = Shell::in_stock(stock, colour);
    let fill = if response.is_pointer_button_down_on() {
        shell.fill.lerp_to_gamma(palette(ui).text, 0.2)
    } else {
        shell.fill
    };
    ui.painter().rect_filled(rect, 8, fill);
    if let Some(name) = stock.name(colour) {
        let name = name.chars().take(16);
        let painter = ui.painter().with_clip_rect(rect.shrink(2.0));
        painter.text(
            rect.center() + vec2(0.0, 12.0),
            Align2::CENTER_CENTER,
            name.collect::<String>(),
            FontId::proportional(13.0),
            INK,
        );
        caption(ui, rect.center() - vec2(0.0, 9.0), colour, 20.0, INK);
    } else {
        caption(ui, rect.center(), colour, 22.0, INK);
    }
    as_button(ui, &response, false, || say!("live-key", colour = stock.label(colour)));
    focus::main_control(&response);
    response.clicked()
}
