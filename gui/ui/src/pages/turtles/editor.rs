//! Painting boxes, and setting the purchase.

use egui::{Button, Event, Pos2, Rect, Response, Sense, Stroke, Ui, vec2};
use ternion_core::turtles::Colour;
use ternion_engine::document::Step;
use ternion_engine::say;
use ternion_engine::turtles::{Sale, SaleChange};

use super::grid;
use crate::theme::{is_narrow, palette};
use crate::widgets::field::{number_field, step_of};
use crate::widgets::touch::{Gesture, gesture};
use crate::widgets::{as_button, layout, pager};

#[derive(Default)]
pub struct BoxEditor {
    brush: Colour,
    first_shown: usize,
    /// From when the pointer goes down on a box until it is let go. No other drag paints.
    stroke: Option<BrushStroke>,
}

struct BrushStroke {
    /// As far as it has painted.
    reached: Pos2,
    /// A whole stroke is undone as one.
    step: Step,
}

impl BoxEditor {
    pub fn show(&mut self, ui: &mut Ui, sale: &Sale) -> Option<(SaleChange, Step)> {
        let mut bought = sale.bought.max(1);
        let len = sale.boxes.len();
        let purchase =
            ui.horizontal(|ui| number_field(ui, say!("turtles-bought"), &mut bought, 1..=len.max(1) as u32));
        let mut change =
            purchase.inner.changed().then(|| (SaleChange::Buy(bought), step_of(&purchase.inner)));
        ui.small(say!("turtles-pick-colour"));
        swatches(ui, |ui| {
            for colour in Colour::digits() {
                let name = || say!("turtles-paint-with", colour = colour.number());
                if swatch(ui, colour, colour == self.brush, Sense::click(), name).clicked() {
                    self.brush = colour;
                }
            }
        });
        ui.small(say!("turtles-paint-hint"));
        change =
            self.row(ui, sale).map(|(places, step)| (SaleChange::Paint(places, self.brush), step)).or(change);
        ui.horizontal(|ui| {
            if ui.button(say!("turtles-add-box")).clicked() {
                self.first_shown = len;
                change = Some((SaleChange::Append(self.brush), Step::New));
            }
            if ui.add_enabled(len > 1, Button::new(say!("turtles-remove-box"))).clicked() {
                change = Some((SaleChange::RemoveLast, Step::New));
            }
        });
        change
    }

    /// Returns the boxes that the brush has passed over.
    fn row(&mut self, ui: &mut Ui, sale: &Sale) -> Option<(Vec<usize>, Step)> {
        let per_page = if is_narrow(ui) { 21 } else { 40 };
        let shown = pager(ui, &mut self.first_shown, per_page, sale.boxes.len());
        let mut boxes = Vec::new();
        let mut clicked = None;
        swatches(ui, |ui| {
            for index in shown {
                let colour = sale.boxes[index];
                let name = || say!("turtles-box", place = index + 1, colour = colour.number());
                let response =
                    swatch(ui, colour, index < sale.bought as usize, Sense::click_and_drag(), name);
                if response.is_pointer_button_down_on() && ui.input(|input| input.pointer.primary_pressed()) {
                    let reached = response.interact_pointer_pos().unwrap_or(response.rect.center());
                    self.stroke.get_or_insert(BrushStroke { reached, step: Step::New });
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
        painted.retain(|&index| sale.boxes[index] != self.brush);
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

fn swatches(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    layout::flow(ui, 4.0, |ui| {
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
    let size = if is_narrow(ui) { vec2(44.0, 44.0) } else { vec2(27.5, 25.0) };
    let response = ui.allocate_exact_size(size, sense).1;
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
