//! Painting boxes, and setting the purchase.

use std::collections::BTreeSet;
use std::ops::Range;

use egui::{Button, Event, Pos2, Rect, Response, Sense, Stroke, Ui, vec2};
use ternion_core::turtles::Colour;
use ternion_engine::document::Step;
use ternion_engine::say;
use ternion_engine::turtles::{Sale, SaleChange};

use super::grid;
use crate::theme::{is_narrow, palette};
use crate::widgets::field::{number_field, step_of};
use crate::widgets::touch::{Gesture, gesture};
use crate::widgets::{as_button, layout, strip::Strip};

const GAP: f32 = 4.0;

#[derive(Default)]
pub struct BoxEditor {
    brush: Colour,
    strip: Strip,
    /// From when the pointer goes down on a box until it is let go. No other drag paints.
    stroke: Option<BrushStroke>,
}

struct BrushStroke {
    /// As far as it has painted.
    reached: Pos2,
    /// Each box is asked for once. A second edit would replace the first, if that were still under way.
    passed: BTreeSet<usize>,
    /// A whole stroke is undone as one.
    step: Step,
}

impl BoxEditor {
    /// The replay has `opened` so many boxes.
    pub fn show(&mut self, ui: &mut Ui, sale: &Sale, opened: usize) -> Option<(SaleChange, Step)> {
        let mut bought = sale.bought.max(1);
        let len = sale.boxes.len();
        let per_page =
            ((ui.available_width() + GAP) / (size(ui).x + GAP)) as usize * if is_narrow(ui) { 3 } else { 1 };
        self.strip.follow(Some(opened.saturating_sub(1)));
        let mut change = None;
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            ui.spacing_mut().button_padding.x = 7.0;
            let purchase = number_field(ui, say!("turtles-bought"), &mut bought, 1..=len.max(1) as u32);
            change = purchase.changed().then(|| (SaleChange::Buy(bought), step_of(&purchase)));
            if is_narrow(ui) {
                ui.end_row();
            } else {
                ui.add(egui::Label::new(say!("turtles-pick-colour")).extend());
            }
            for colour in Colour::digits() {
                let name = || say!("turtles-paint-with", colour = colour.number());
                if swatch(ui, colour, colour == self.brush, Sense::click(), name).clicked() {
                    self.brush = colour;
                }
            }
            let button = |name| Button::new(name).wrap_mode(egui::TextWrapMode::Extend);
            if ui.add(button(say!("turtles-add-box"))).clicked() {
                self.strip.turn_to(len);
                change = Some((SaleChange::Append(self.brush), Step::New));
            }
            if ui.add_enabled(len > 1, button(say!("turtles-remove-box"))).clicked() {
                change = Some((SaleChange::RemoveLast, Step::New));
            }
        });
        let painted = self.row(ui, sale, self.strip.page(per_page, len), opened);
        ui.horizontal_wrapped(|ui| {
            self.strip.buttons(ui, per_page, len);
            ui.small(say!("turtles-paint-hint", opened));
        });
        painted.map(|(places, step)| (SaleChange::Paint(places, self.brush), step)).or(change)
    }

    /// Returns the boxes that the brush has passed over.
    fn row(
        &mut self,
        ui: &mut Ui,
        sale: &Sale,
        shown: Range<usize>,
        opened: usize,
    ) -> Option<(Vec<usize>, Step)> {
        let mut boxes = Vec::new();
        let mut clicked = None;
        swatches(ui, |ui| {
            for index in shown {
                let colour = sale.boxes[index];
                let name = || say!("turtles-box", place = index + 1, colour = colour.number());
                ui.set_opacity(if index < opened { 1.0 } else { 0.45 });
                let response = swatch(ui, colour, index < opened, Sense::click_and_drag(), name);
                if response.is_pointer_button_down_on() && ui.input(|input| input.pointer.primary_pressed()) {
                    let reached = response.interact_pointer_pos().unwrap_or(response.rect.center());
                    self.stroke.get_or_insert(BrushStroke {
                        reached,
                        passed: BTreeSet::new(),
                        step: Step::New,
                    });
                }
                clicked = clicked.or(response.clicked().then_some(index));
                boxes.push((index, response.interact_rect));
            }
        });
        self.stroke.take_if(|_| gesture(ui.ctx()) == Gesture::Scrolling);
        let Some(stroke) = &mut self.stroke else { return clicked.map(|index| (vec![index], Step::New)) };
        let mut painted =
            if gesture(ui.ctx()) == Gesture::Pointing { stroke.follow(ui, &boxes) } else { Vec::new() };
        painted.extend(clicked);
        painted.retain(|&index| stroke.passed.insert(index) && sale.boxes[index] != self.brush);
        let change =
            (!painted.is_empty()).then(|| (painted, std::mem::replace(&mut stroke.step, Step::Same)));
        self.stroke.take_if(|_| !ui.input(|input| input.pointer.primary_down()));
        change
    }
}

impl BrushStroke {
    /// The boxes on the way that the pointer has come since the last frame, however fast.
    fn follow(&mut self, ui: &Ui, boxes: &[(usize, Rect)]) -> Vec<usize> {
        let moved_to = |event: &Event| if let Event::PointerMoved(to) = event { Some(*to) } else { None };
        let path: Vec<Pos2> = ui.input(|input| input.events.iter().filter_map(moved_to).collect());
        let mut points = vec![self.reached];
        for to in path {
            let samples = (self.reached.distance(to) / 2.0).ceil() as usize;
            points.extend((1..=samples).map(|sample| self.reached.lerp(to, sample as f32 / samples as f32)));
            self.reached = to;
        }
        let touched = boxes.iter().filter(|(_, rect)| points.iter().any(|&point| rect.contains(point)));
        touched.map(|&(index, _)| index).collect()
    }
}

fn size(ui: &Ui) -> egui::Vec2 {
    if is_narrow(ui) { vec2(44.0, 44.0) } else { vec2(24.0, 25.0) }
}

fn swatches(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    layout::flow(ui, GAP, |ui| {
        ui.spacing_mut().item_spacing.y = 7.0;
        contents(ui);
    });
}

fn swatch(
    ui: &mut Ui,
    colour: Colour,
    underlined: bool,
    sense: Sense,
    name: impl Fn() -> String,
) -> Response {
    let response = ui.allocate_exact_size(size(ui), sense).1;
    as_button(ui, &response, underlined, name);
    grid::swatch(ui, response.rect, colour);
    if underlined {
        ui.painter().hline(
            response.rect.x_range().shrink(2.0),
            response.rect.bottom() + 2.5,
            Stroke::new(2.5, palette(ui).text),
        );
    }
    response
}
