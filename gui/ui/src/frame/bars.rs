//! The bar above the page, and what floats over it while work or a drop is under way.

use egui::{
    Align, Align2, Area, FontId, Frame, Id, Layout, Margin, Order, Panel, ProgressBar, RichText, Shape,
    Stroke, Ui, vec2,
};
use ternion_engine::say;
use ternion_engine::task::Jobs;

use super::desk::Desk;
use crate::theme::palette;
use crate::widgets::tab;

pub fn top(ui: &mut Ui, desks: &[Desk], current: &mut usize) {
    let frame = Frame::new().fill(palette(ui).surface).inner_margin(Margin::symmetric(14, 6));
    Panel::top("top").frame(frame).show(ui, |ui| {
        ui.horizontal(|ui| {
            logo(ui);
            ui.label(RichText::new("Ternion").size(21.0));
            ui.add_space(22.0);
            for (index, desk) in desks.iter().enumerate() {
                if tab(ui, &desk.page.puzzle().about().title.to_string(), 16.0, index == *current).clicked() {
                    *current = index;
                }
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.menu_button(say!("menu-keys"), keys);
                ui.menu_button(say!("menu-view"), view_menu);
            });
        });
    });
}

fn logo(ui: &mut Ui) {
    let colours = palette(ui);
    let (_, rect) = ui.allocate_space(vec2(28.0, 32.0));
    for (offset, colour) in [
        (vec2(0.0, -11.5), colours.accent),
        (vec2(-7.0, 0.5), colours.blue),
        (vec2(7.0, 0.5), colours.orange),
    ] {
        let apex = rect.center() + offset;
        ui.painter().add(Shape::convex_polygon(
            vec![apex, apex + vec2(6.5, 11.5), apex + vec2(-6.5, 11.5)],
            colour,
            Stroke::NONE,
        ));
    }
}

fn view_menu(ui: &mut Ui) {
    let mut theme = ui.ctx().options(|options| options.theme_preference);
    ui.radio_value(&mut theme, egui::ThemePreference::System, say!("theme-system"));
    ui.radio_value(&mut theme, egui::ThemePreference::Light, say!("theme-light"));
    ui.radio_value(&mut theme, egui::ThemePreference::Dark, say!("theme-dark"));
    ui.ctx().set_theme(theme);
    ui.separator();
    egui::gui_zoom::zoom_menu_buttons(ui);
}

fn keys(ui: &mut Ui) {
    egui::Grid::new("keys").spacing([18.0, 2.0]).show(ui, |ui| {
        for (keys, action) in [
            ("Ctrl+1, 2, 3", say!("keys-pages")),
            ("Ctrl+O", say!("keys-open")),
            ("Ctrl+S, Ctrl+Shift+S", say!("keys-save")),
            ("Ctrl+Z, Ctrl+Y", say!("keys-undo")),
            ("Space, K", say!("keys-play")),
            ("Left, Right, J, L", say!("keys-step")),
            ("Home, End, Page Up, Page Down", say!("keys-scrub")),
            ("Minus, Plus", say!("keys-speed")),
            ("Tab, Enter, Escape", say!("keys-focus")),
        ] {
            ui.label(RichText::new(keys).color(palette(ui).accent));
            ui.label(action);
            ui.end_row();
        }
    });
}

/// Long work with its progress, or the offer to resume what was cancelled.
pub fn progress(ui: &Ui, jobs: &mut Jobs) {
    let (slow, is_missed) = (jobs.noticeable(), jobs.take_missed_work());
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
            Some(share) => ui.add(ProgressBar::new(share).desired_width(110.0).show_percentage()),
            None => ui.spinner(),
        };
        ui.label(job.activity.to_string());
    };
    let area = Area::new(Id::unique("progress")).order(Order::Foreground);
    area.anchor(Align2::LEFT_BOTTOM, vec2(8.0, -8.0)).show(ui.ctx(), |ui| {
        Frame::popup(ui.style()).show(ui, |ui| ui.horizontal(row));
    });
}

pub fn drop_hint(ui: &Ui) {
    if ui.input(|input| !input.raw.hovered_files.is_empty()) {
        let painter = ui.ctx().layer_painter(egui::LayerId::new(Order::Foreground, Id::unique("drop")));
        let (rect, colours) = (ui.ctx().content_rect(), palette(ui));
        painter.rect_filled(rect, 0, colours.ground.gamma_multiply(0.85));
        painter.text(
            rect.center(),
            Align2::CENTER_CENTER,
            say!("drop-hint"),
            FontId::proportional(26.0),
            colours.accent,
        );
    }
}
