//! The bar above the page, and what floats over it while work or a drop is under way.

use egui::{
    Align, Align2, Area, FontId, Frame, Id, Layout, Margin, Order, Panel, ProgressBar, TextWrapMode, Ui, vec2,
};
use ternion_engine::say;
use ternion_engine::task::Jobs;

use super::desk::Desk;
use crate::logo::logo;
use crate::pages::View;
use crate::theme::{is_narrow, palette};
use crate::widgets::tabs::tab;
use crate::widgets::{drawn_button, layout};

const ROOM_FOR_THE_LOGO: f32 = 360.0;

/// A button of the top bar that has been clicked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wish {
    Rules,
    Help,
    Share,
}

/// `current` is `None` on the start page. `settings` fills the menu.
pub fn top(
    ui: &mut Ui,
    desks: &[Desk],
    current: &mut Option<usize>,
    can_share: bool,
    settings: impl FnOnce(&mut Ui),
) -> Option<Wish> {
    let margin = if is_narrow(ui) { Margin::symmetric(3, 2) } else { Margin::symmetric(14, 4) };
    let row = |ui: &mut Ui| {
        page_tabs(ui, desks, current);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| menus(ui, current, can_share, settings))
            .inner
    };
    let frame = Frame::new().fill(palette(ui).surface).inner_margin(margin);
    Panel::top("top").frame(frame).show(ui, |ui| ui.horizontal(row).inner).inner
}

fn page_tabs(ui: &mut Ui, desks: &[Desk], current: &mut Option<usize>) {
    let is_narrow = is_narrow(ui);
    if is_narrow {
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.spacing_mut().button_padding.x = 5.0;
    }
    if ui.ctx().content_rect().width() >= ROOM_FOR_THE_LOGO && start_button(ui, current.is_none()) {
        *current = None;
    }
    for (index, desk) in desks.iter().enumerate() {
        let name = desk.page.puzzle().about().title.to_string();
        if tab(ui, &name, if is_narrow { 14.0 } else { 17.0 }, None, Some(index) == *current).clicked() {
            *current = Some(index);
        }
    }
}

/// The logo, with the name where there is room. Returns whether it was clicked.
fn start_button(ui: &mut Ui, is_selected: bool) -> bool {
    let size = vec2(if is_narrow(ui) { 44.0 } else { 128.0 }, layout::target(ui).max(32.0));
    let button = drawn_button(ui, size, is_selected, || say!("start-page"));
    let centre = button.rect.left_center() + vec2(if is_narrow(ui) { 22.0 } else { 16.0 }, 0.0);
    logo(ui, centre);
    if !is_narrow(ui) {
        ui.painter().text(
            centre + vec2(20.0, 0.0),
            Align2::LEFT_CENTER,
            "Ternion",
            FontId::proportional(21.0),
            palette(ui).text,
        );
    }
    button.clicked()
}

fn menus(
    ui: &mut Ui,
    current: &mut Option<usize>,
    can_share: bool,
    settings: impl FnOnce(&mut Ui),
) -> Option<Wish> {
    let is_narrow = is_narrow(ui);
    let buttons = |ui: &mut Ui| {
        let help = ui.button(say!("menu-help")).on_hover_text("F1").clicked().then_some(Wish::Help);
        help.or((can_share && ui.button(say!("menu-share")).clicked()).then_some(Wish::Share))
    };
    let mut wish = if is_narrow { None } else { buttons(ui) };
    if is_narrow {
        ui.spacing_mut().item_spacing.x = 3.0;
    }
    ui.menu_button(if is_narrow { say!("menu-all") } else { say!("menu-view") }, |ui| {
        ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
        ui.spacing_mut().button_padding.x = 8.0;
        if is_narrow {
            ui.horizontal(|ui| {
                current.take_if(|_| ui.button(say!("start-page")).clicked());
                wish = buttons(ui);
            });
            ui.separator();
        }
        settings(ui);
    });
    wish.or(ui.button(say!("help-rules")).clicked().then_some(Wish::Rules))
}

pub fn themes(ui: &mut Ui) {
    let mut theme = ui.ctx().options(|options| options.theme_preference);
    ui.radio_value(&mut theme, egui::ThemePreference::System, say!("theme-system"));
    ui.radio_value(&mut theme, egui::ThemePreference::Light, say!("theme-light"));
    ui.radio_value(&mut theme, egui::ThemePreference::Dark, say!("theme-dark"));
    ui.ctx().set_theme(theme);
}

/// Long work with its progress, or the offer to resume what was cancelled.
pub fn progress(ui: &Ui, jobs: &mut Jobs, foot: f32) {
    let slow = jobs.noticeable();
    let is_missed = jobs.take_missed_work();
    if slow.is_none() && !is_missed {
        return;
    }
    let row = |ui: &mut Ui| {
        let Some(job) = slow else {
            if ui.button(say!("work-resume")).clicked() {
                jobs.resume();
            }
            return drop(ui.label(say!("work-cancelled")));
        };
        if ui.button(say!("work-cancel")).clicked() {
            job.control.cancel();
        }
        match job.control.progress() {
            Some(share) => {
                ui.add(ProgressBar::new(share).desired_width(90.0).desired_height(20.0).show_percentage())
            }
            None => ui.spinner(),
        };
        ui.label(job.activity.to_string());
    };
    let area = Area::new(Id::unique("progress")).order(Order::Foreground);
    area.anchor(Align2::LEFT_BOTTOM, vec2(8.0, -8.0 - foot)).show(ui.ctx(), |ui| {
        Frame::popup(ui.style()).show(ui, |ui| ui.horizontal(row));
    });
}

/// There is no `view` on the start page.
pub fn drop_hint(ui: &Ui, view: Option<View>) {
    if ui.input(|input| !input.raw.hovered_files.is_empty()) {
        let painter = ui.ctx().layer_painter(egui::LayerId::new(Order::Foreground, Id::unique("drop")));
        let rect = ui.ctx().content_rect();
        let colours = palette(ui);
        painter.rect_filled(rect, 0, colours.ground.gamma_multiply(0.85));
        painter.text(
            rect.center(),
            Align2::CENTER_CENTER,
            match view {
                Some(View::Check) => say!("drop-hint-check"),
                Some(_) => say!("drop-hint"),
                None => say!("drop-hint-start"),
            },
            FontId::proportional(26.0),
            colours.accent,
        );
    }
}
