//! The start page: what Ternion is, and the ways into each puzzle.

use egui::{Align, Button, CentralPanel, Frame, Layout, RichText, Ui, vec2};
use ternion_engine::say;

use super::desk::Desk;
use crate::pages::{Page, View};
use crate::theme::{is_narrow, palette};
use crate::widgets::{card, drawing, focus, layout, primary};

/// From this width on, the puzzles stand side by side.
const ROOM_FOR_THREE: f32 = 780.0;
const GAP: f32 = 4.0;

/// Returns the page and the view that the user has chosen.
pub fn show(ui: &mut Ui, desks: &[Desk]) -> Option<(usize, View)> {
    // A swipe over the cards would select their text.
    ui.style_mut().interaction.selectable_labels = false;
    let mut chosen = None;
    let mut puzzle = |ui: &mut Ui, place: usize, is_tall: bool| {
        let view = card(ui, |ui| introduce(ui, &*desks[place].page, is_tall));
        chosen = chosen.or(view.map(|view| (place, view)));
    };
    CentralPanel::default().frame(Frame::new().fill(palette(ui).ground)).show(ui, |ui| {
        layout::scrolling(ui, "start", if is_narrow(ui) { 8 } else { 28 }, |ui| {
            welcome(ui);
            if ui.available_width() < ROOM_FOR_THREE {
                return (0..desks.len()).for_each(|place| puzzle(ui, place, false));
            }
            ui.spacing_mut().item_spacing.x = 14.0;
            ui.columns(desks.len(), |columns| {
                columns.iter_mut().enumerate().for_each(|(place, ui)| puzzle(ui, place, true));
            });
        });
    });
    chosen
}

fn welcome(ui: &mut Ui) {
    let colours = palette(ui);
    if is_narrow(ui) {
        ui.label(RichText::new(say!("start-headline")).size(18.0).color(colours.accent));
        return;
    }
    ui.add_space((layout::room_below(ui) - 620.0).max(0.0) / 3.0);
    ui.label(RichText::new(say!("start-headline")).size(30.0).color(colours.accent));
    ui.label(RichText::new(say!("start-text")).size(17.0).color(colours.muted));
    ui.add_space(18.0);
}

fn introduce(ui: &mut Ui, page: &dyn Page, is_tall: bool) -> Option<View> {
    let about = page.puzzle().about();
    let picture = |ui: &mut Ui, size| {
        let rect = drawing(ui, size, || say!("start-picture", puzzle = about.title.clone()));
        ui.painter().rect_filled(rect, 8, palette(ui).well);
        page.picture(ui, rect.shrink(if is_tall { 16.0 } else { 5.0 }));
    };
    let words = |ui: &mut Ui| {
        ui.label(RichText::new(about.title.to_string()).size(if is_tall { 23.0 } else { 16.0 }));
        ui.label(RichText::new(about.summary.to_string()).size(if is_tall { 15.5 } else { 13.0 }));
    };
    if is_tall {
        picture(ui, vec2(ui.available_width(), 190.0));
        // So that the three rows of buttons are level, and so are the cards' feet.
        ui.scope(|ui| {
            ui.set_min_height(if ui.available_width() < 300.0 { 150.0 } else { 112.0 });
            words(ui);
        });
    } else {
        ui.horizontal_top(|ui| {
            picture(ui, vec2(88.0, 82.0));
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.with_layout(Layout::top_down(Align::Min), words);
        });
    }
    let chosen = ways_in(ui, page);
    if !page.views().contains(&View::Buy) {
        ui.add_space(if is_tall { 44.0 } else { -ui.spacing().item_spacing.y });
        return chosen;
    }
    let follow = ui.add(primary(ui, say!("start-follow")).min_size(vec2(ui.available_width(), 44.0)));
    chosen.or(follow.clicked().then_some(View::Buy))
}

fn ways_in(ui: &mut Ui, page: &dyn Page) -> Option<View> {
    let ways = [View::Play, View::Learn, View::Answer, View::Check];
    let size = vec2(((ui.available_width() + GAP) / ways.len() as f32 - GAP).floor(), 44.0);
    let mut chosen = None;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        ui.spacing_mut().button_padding.x = 2.0;
        for view in ways {
            let way = if view == View::Answer { say!("start-solve") } else { view.name() };
            let name = say!("start-way", way = way.as_str(), puzzle = page.puzzle().about().title);
            let button = Button::new((egui::Atom::grow(), way, egui::Atom::grow())).gap(0.0).min_size(size);
            let button = ui.add(button).accessible_name(name);
            focus::main_control(&button);
            chosen = chosen.or(button.clicked().then_some(view));
        }
    });
    chosen
}
