//! Choosing a view. A phone has room for five tabs, so there the input, the charts and the odds are parts of Answer.

use egui::{Button, Frame, Margin, Panel, RichText, Ui, vec2};
use ternion_engine::say;

use super::Desk;
use crate::pages::View;
use crate::theme::{is_narrow, palette};
use crate::widgets::focus;
use crate::widgets::tabs::tab;

const PARTS_OF_ANSWER: [View; 3] = [View::Answer, View::Charts, View::Odds];
const GAP: f32 = 4.0;
const RAIL: f32 = 72.0;

impl Desk {
    /// The tab that a narrow window marks.
    fn narrow_tab(&self) -> View {
        if self.is_on_input || PARTS_OF_ANSWER.contains(&self.view) { View::Answer } else { self.view }
    }

    pub(super) fn tab_bar(&mut self, ui: &mut Ui) {
        // A phone on its side has width to spare, and no height.
        if is_narrow(ui) && ui.ctx().content_rect().aspect_ratio() > 1.5 {
            let rail = Panel::left("rail").exact_size(RAIL).resizable(false);
            rail.frame(Frame::new().fill(palette(ui).surface)).show(ui, |ui| self.tabs(ui));
            return;
        }
        let panel = if is_narrow(ui) { Panel::bottom("views") } else { Panel::top("views") };
        let margin = Margin::symmetric(if is_narrow(ui) { 0 } else { 8 }, 2);
        let frame = Frame::new().fill(palette(ui).surface).inner_margin(margin);
        panel.frame(frame).show(ui, |ui| {
            ui.horizontal(|ui| {
                self.tabs(ui);
                if !is_narrow(ui) {
                    ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                        self.stage_buttons(ui);
                    });
                }
            })
        });
    }

    pub(super) fn stage_buttons(&mut self, ui: &mut Ui) {
        if matches!(self.view, View::Answer | View::Charts)
            && ui.button(say!("present")).on_hover_text("P").clicked()
        {
            self.present(ui.ctx());
        }
        if matches!(self.view, View::Answer | View::Play) {
            self.picture_menu(ui);
        }
    }

    fn tabs(&mut self, ui: &mut Ui) {
        let mut views = self.page.views().to_vec();
        let mut marked = self.view;
        let mut width = None;
        if is_narrow(ui) {
            views.retain(|view| !PARTS_OF_ANSWER[1..].contains(view));
            marked = self.narrow_tab();
            let abreast = if ui.layout().is_horizontal() { views.len() } else { 1 };
            width = Some((ui.available_width() / abreast as f32).floor());
            ui.spacing_mut().item_spacing.x = 0.0;
        }
        for view in views {
            let tab = tab(ui, &view.name(), 15.0, width, view == marked);
            if tab.clicked() {
                self.turn_to(view);
                if tab.has_focus() {
                    focus::go_to_main_control(ui.ctx());
                }
            }
        }
    }

    /// It draws nothing but in a narrow window, under Answer.
    pub(super) fn parts_of_answer(&mut self, ui: &mut Ui) {
        if !is_narrow(ui) || self.narrow_tab() != View::Answer || self.is_presenting() {
            return;
        }
        let views = PARTS_OF_ANSWER.into_iter().filter(|view| self.page.views().contains(view));
        let parts: Vec<Option<View>> = [None].into_iter().chain(views.map(Some)).collect();
        let shown = Some(self.view).filter(|_| !self.is_on_input);
        let width = ((ui.available_width() + GAP) / parts.len() as f32 - GAP).floor();
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            for part in parts {
                let name = RichText::new(match part {
                    None => say!("view-input"),
                    Some(View::Answer) => say!("view-replay"),
                    Some(view) => view.name(),
                });
                let name = if part == shown { name.underline() } else { name };
                let button = Button::new((egui::Atom::grow(), name, egui::Atom::grow())).gap(0.0);
                if ui.add(button.min_size(vec2(width, 0.0)).selected(part == shown)).clicked() {
                    self.turn_to(part.unwrap_or(self.view));
                    self.is_on_input = part.is_none();
                }
            }
        });
    }
}
