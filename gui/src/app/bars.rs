//! The bars above and below the page.

use egui::{
    Align, Align2, FontId, Frame, Layout, Margin, Panel, ProgressBar, RichText, Shape, Stroke, Ui, vec2,
};

use super::desk::Desk;
use super::transfers::Notice;
use crate::jobs::{Jobs, NOTICEABLE};
use crate::theme::palette;
use crate::widgets::tab;

const KEYS: [(&str, &str); 9] = [
    ("Ctrl+1, 2, 3", "Turn to a puzzle"),
    ("Ctrl+O", "Open an input"),
    ("Ctrl+S, Ctrl+Shift+S", "Save the input, the answers"),
    ("Ctrl+Z, Ctrl+Y", "Undo, redo"),
    ("Space or K", "Play or pause"),
    ("Left, Right or J, L", "Step back, forward"),
    ("Home, End, Page Up, Page Down", "Scrub"),
    ("Minus, Plus", "Slower, faster"),
    ("Tab, Enter, Escape", "Move between controls, use one, leave it"),
];

fn bar(ui: &Ui) -> Frame {
    Frame::new().fill(palette(ui).surface).inner_margin(Margin::symmetric(14, 6))
}

pub fn top(ui: &mut Ui, desks: &[Desk], current: &mut usize) {
    Panel::top("top").frame(bar(ui)).show(ui, |ui| {
        ui.horizontal(|ui| {
            logo(ui);
            ui.label(RichText::new("Ternion").size(21.0));
            ui.add_space(22.0);
            for (index, desk) in desks.iter().enumerate() {
                if tab(ui, desk.page.about().title, 16.0, index == *current).clicked() {
                    *current = index;
                }
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.menu_button("Keys", keys);
                ui.menu_button("View", view_menu);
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
    ui.radio_value(&mut theme, egui::ThemePreference::System, "Follow the system");
    ui.radio_value(&mut theme, egui::ThemePreference::Light, "Light");
    ui.radio_value(&mut theme, egui::ThemePreference::Dark, "Dark");
    ui.ctx().set_theme(theme);
    ui.separator();
    egui::gui_zoom::zoom_menu_buttons(ui);
}

fn keys(ui: &mut Ui) {
    egui::Grid::new("keys").spacing([18.0, 2.0]).show(ui, |ui| {
        for (keys, action) in KEYS {
            ui.label(RichText::new(keys).color(palette(ui).accent));
            ui.label(action);
            ui.end_row();
        }
    });
}

/// Long work with its progress, or the last thing that happened. It is hidden when there is neither.
pub fn status(ui: &mut Ui, jobs: &mut Jobs, notice: &mut Option<Notice>) {
    let slow = jobs.running().into_iter().rfind(|job| job.started.elapsed() > NOTICEABLE);
    let cancelled = std::mem::take(&mut jobs.wants_resume);
    if slow.is_none() && !cancelled && notice.is_none() {
        ui.skip_ahead_auto_ids(1);
        return;
    }
    Panel::bottom("status").frame(bar(ui)).show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            if let Some(job) = slow {
                ui.label(job.title);
                ui.add(ProgressBar::new(job.progress()).desired_width(200.0).show_percentage());
                if ui.button("Cancel").clicked() {
                    job.cancel();
                }
            } else if cancelled {
                ui.label("The work was cancelled.");
                if ui.button("Resume").clicked() {
                    jobs.resume();
                }
            }
            match notice {
                Some(Notice::Done(text)) => ui.colored_label(palette(ui).accent, text),
                Some(Notice::Failure(text)) => ui.colored_label(palette(ui).error, text),
                None => return,
            };
            if ui.button("Dismiss").clicked() {
                *notice = None;
            }
        });
    });
}

pub fn drop_hint(ui: &Ui) {
    if ui.input(|input| !input.raw.hovered_files.is_empty()) {
        let painter =
            ui.ctx().layer_painter(egui::LayerId::new(egui::Order::Foreground, egui::Id::unique("drop")));
        let (rect, colours) = (ui.ctx().content_rect(), palette(ui));
        painter.rect_filled(rect, 0, colours.ground.gamma_multiply(0.85));
        painter.text(
            rect.center(),
            Align2::CENTER_CENTER,
            "Drop to open on this page",
            FontId::proportional(26.0),
            colours.accent,
        );
    }
}
