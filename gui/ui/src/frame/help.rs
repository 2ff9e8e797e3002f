//! Help: the rules, the input formats, and every key.

use egui::{Align, Frame, Id, Key, Layout, Modal, Modifiers, RichText, ScrollArea, Ui};
use ternion_engine::say;

use super::desk::Desk;
use crate::pages::Page;
use crate::theme::palette;
use crate::widgets::{choice, drawing, figure_table, keys, section};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Keys,
    Formats,
    Rules,
}

/// Shows `topic`, and empties it when the user closes Help. The puzzle `in_view` comes first.
pub fn show(ui: &Ui, topic: &mut Option<Topic>, desks: &[Desk], in_view: Option<usize>) {
    let Some(current) = topic else { return };
    let mut pages: Vec<&dyn Page> = desks.iter().map(|desk| &*desk.page).collect();
    pages[..=in_view.unwrap_or(0)].rotate_right(1);
    let room = ui.ctx().content_rect().size() - egui::vec2(44.0, 44.0);
    let frame = Frame::popup(ui.style()).inner_margin(12);
    let modal = Modal::new(Id::unique("help")).frame(frame).show(ui.ctx(), |ui| {
        ui.set_width(room.x.min(640.0));
        ui.set_height(room.y.min(760.0));
        let close = ui.horizontal(|ui| {
            let topics = [
                (Topic::Rules, say!("help-rules")),
                (Topic::Formats, say!("help-formats")),
                (Topic::Keys, say!("help-keys")),
            ];
            choice(ui, current, topics);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.button(say!("prompt-close"))).inner
        });
        ui.separator();
        ScrollArea::vertical().id_salt((*current as u8, in_view)).auto_shrink(false).show(ui, |ui| {
            scroll_by_keys(ui);
            ui.set_max_width(ui.available_width() - 10.0);
            match current {
                Topic::Keys => every_key(ui),
                Topic::Formats => formats(ui, &pages),
                Topic::Rules => rules(ui, &pages),
            }
        });
        close.inner.clicked() || ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::F1))
    });
    if modal.inner || modal.should_close() {
        *topic = None;
    }
}

fn scroll_by_keys(ui: &Ui) {
    for (key, by) in
        [(Key::PageUp, 300.0), (Key::PageDown, -300.0), (Key::ArrowUp, 50.0), (Key::ArrowDown, -50.0)]
    {
        if ui.input(|input| input.key_pressed(key)) {
            ui.scroll_with_delta(egui::vec2(0.0, by));
        }
    }
}

fn every_key(ui: &mut Ui) {
    ui.weak(say!("keys-focus"));
    for (title, shortcuts) in keys::groups() {
        section(ui, &title);
        let rows: Vec<_> = shortcuts.iter().map(|key| (key.name(ui.ctx()), (key.action)())).collect();
        ui.push_id(title, |ui| figure_table(ui, rows));
    }
}

fn formats(ui: &mut Ui, pages: &[&dyn Page]) {
    for puzzle in pages.iter().map(|page| page.puzzle()) {
        let about = puzzle.about();
        section(ui, &about.title.to_string());
        ui.label(about.format.to_string());
        let example = puzzle.samples().swap_remove(1).text.trim_end();
        Frame::new()
            .fill(palette(ui).well)
            .corner_radius(6)
            .inner_margin(8)
            .show(ui, |ui| ui.monospace(example));
    }
    section(ui, &say!("help-forgiven-title"));
    ui.label(say!("help-forgiven"));
}

fn rules(ui: &mut Ui, pages: &[&dyn Page]) {
    for page in pages {
        let about = page.puzzle().about();
        section(ui, &about.title.to_string());
        ui.label(RichText::new(about.question.to_string()).size(17.0));
        let picture = drawing(ui, egui::vec2(ui.available_width(), 110.0), || {
            say!("start-picture", puzzle = about.title.clone())
        });
        page.picture(ui, egui::Rect::from_center_size(picture.center(), egui::vec2(260.0, 104.0)));
        ui.label(about.rules.to_string());
        ui.add_space(10.0);
    }
}
