//! A live round's keys. They stay put at the foot of the window, under one thumb.
//!
//! No key ever takes another's place, so a second tap on the last box, or on Next, finds a key that is off.

use egui::{Align, Align2, Button, FontId, Id, Label, Layout, Rect, RichText, Sense, Ui, UiBuilder, vec2};
use ternion_core::turtles::Colour;
use ternion_engine::say;
use ternion_engine::turtles::{KeptSeller, LoggedRound, Stock};

use crate::pages::turtles::shell::Shell;
use crate::theme::{INK, palette};
use crate::widgets::{as_button, caption, focus, keys, primary};

const GAP: f32 = 5.0;
const KEY_HEIGHT: f32 = 50.0;
const KEY_WIDTHS: std::ops::RangeInclusive<f32> = 44.0..=96.0;
/// Of the row with the seller's name, Undo, Redo and Next.
const CONTROLS: egui::Vec2 = vec2(400.0, 40.0);
/// What the footer takes from the window's width, at most.
const MARGINS: f32 = 28.0;

#[derive(Default)]
pub struct Keypad {
    /// The round as it was before each Undo, the latest last.
    undone: Vec<LoggedRound>,
    /// As the last Undo or Redo left it. Any other change leaves nothing to redo.
    left_as: Option<LoggedRound>,
}

/// Where the keys go.
struct Shape {
    rows: usize,
    columns: usize,
    /// The controls are beside the colours rather than under them.
    is_side_by_side: bool,
}

impl Shape {
    fn of(ui: &Ui, kept: &KeptSeller) -> Self {
        let keys = kept.round().terms().rules.stock.entries().len();
        let fitting = |width: f32| (((width + GAP) / (KEY_WIDTHS.start() + GAP)) as usize).max(1);
        let width = ui.ctx().content_rect().width() - MARGINS;
        let is_side_by_side = fitting(width - CONTROLS.x - GAP) >= keys;
        let rows = keys.div_ceil(fitting(width));
        Self { rows, columns: keys.div_ceil(rows), is_side_by_side }
    }

    fn height_of_colours(&self) -> f32 {
        self.rows as f32 * (KEY_HEIGHT + GAP) - GAP
    }
}

pub fn height(ui: &Ui, kept: &KeptSeller) -> f32 {
    let shape = Shape::of(ui, kept);
    shape.height_of_colours() + 2.0 * GAP + if shape.is_side_by_side { 2.0 } else { CONTROLS.y + GAP + 2.0 }
}

impl Keypad {
    pub fn undo(&mut self, kept: &mut KeptSeller) {
        self.undone.truncate(self.steps_to_redo(kept));
        let round = kept.round().clone();
        self.undone.extend(kept.take_back().map(|_| round));
        self.left_as = Some(kept.round().clone());
    }

    pub fn redo(&mut self, kept: &mut KeptSeller) {
        self.undone.truncate(self.steps_to_redo(kept));
        if let Some(round) = self.undone.pop() {
            kept.correct(round);
            self.left_as = Some(kept.round().clone());
        }
    }

    fn steps_to_redo(&self, kept: &KeptSeller) -> usize {
        if self.left_as.as_ref() == Some(kept.round()) { self.undone.len() } else { 0 }
    }

    /// Returns whether a box has been opened.
    pub fn show(&mut self, ui: &mut Ui, room: Rect, kept: &mut KeptSeller) -> bool {
        let shape = Shape::of(ui, kept);
        let room = room.shrink2(vec2(0.0, GAP + 1.0));
        let (colours, controls) = if shape.is_side_by_side {
            let (colours, controls) = room.split_left_right_at_x(room.right() - CONTROLS.x);
            (colours.with_max_x(colours.right() - GAP), controls)
        } else {
            (
                room.with_max_y(room.top() + shape.height_of_colours()),
                room.with_min_y(room.bottom() - CONTROLS.y),
            )
        };
        let is_over = kept.live().game.is_over();
        let opened = ui.add_enabled_ui(!is_over, |ui| colour_keys(ui, colours, &shape, kept)).inner;
        self.controls(ui, controls, kept, is_over);
        opened.inspect(|&colour| kept.open(colour)).is_some()
    }

    fn controls(&mut self, ui: &mut Ui, room: Rect, kept: &mut KeptSeller, is_over: bool) {
        ui.spacing_mut().button_padding.x = 2.0;
        let (name, buttons) = room.split_left_right_at_x(room.right() - 215.0);
        let place = |left: f32, width: f32| {
            Rect::from_min_size(buttons.min + vec2(left, 0.0), vec2(width, room.height()))
        };
        let mut button = |rect, is_enabled, button: Button<'_>| {
            ui.add_enabled_ui(is_enabled, |ui| ui.place(rect, button)).inner
        };
        let undo = button(place(0.0, 55.0), !kept.round().boxes.is_empty(), Button::new(say!("live-undo")));
        let redo = button(place(60.0, 55.0), self.steps_to_redo(kept) > 0, Button::new(say!("live-redo")));
        let next = ui
            .add_enabled_ui(is_over, |ui| ui.place(place(120.0, 95.0), primary(ui, say!("live-next"))))
            .inner;
        if undo.accessible_name(say!("live-undo-name")).clicked() || keys::UNDO_BOX.is_pressed(ui) {
            self.undo(kept);
        }
        if redo.accessible_name(say!("live-redo-name")).clicked() || keys::REDO_BOX.is_pressed(ui) {
            self.redo(kept);
        }
        if is_over {
            focus::main_control(&next);
            if next.clicked() || keys::NEXT_ROUND.is_pressed(ui) {
                kept.start_next_round();
            }
        }
        let name = UiBuilder::new()
            .max_rect(name.shrink2(vec2(GAP, 0.0)))
            .layout(Layout::left_to_right(Align::Center));
        ui.new_child(name).add(Label::new(RichText::new(kept.title().to_string()).strong()).truncate());
    }
}

fn colour_keys(ui: &Ui, room: Rect, shape: &Shape, kept: &KeptSeller) -> Option<Colour> {
    let &Shape { rows, columns, .. } = shape;
    let size = vec2(((room.width() + GAP) / columns as f32 - GAP).min(*KEY_WIDTHS.end()).floor(), KEY_HEIGHT);
    let pitch = size + vec2(GAP, GAP);
    let corner = room.center() - (pitch * vec2(columns as f32, rows as f32) - vec2(GAP, GAP)) / 2.0;
    let typed = keys::OPENED.pressed(ui).or_else(|| Some(keys::OPENED_HIGH.pressed(ui)? + 10));
    let stock = &kept.round().terms().rules.stock;
    let mut opened = None;
    for (place, colour) in stock.colours().enumerate() {
        let key = Rect::from_min_size(
            corner + pitch * vec2((place % columns) as f32, (place / columns) as f32),
            size,
        );
        if colour_key(ui, key, stock, colour) || typed == Some(place) && ui.is_enabled() {
            opened = Some(colour);
        }
    }
    opened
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
    if ui.is_enabled() {
        focus::main_control(&response);
    }
    response.clicked()
}
