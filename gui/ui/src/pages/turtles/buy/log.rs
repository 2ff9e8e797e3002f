//! The log of a seller's rounds, each of which can be opened.

use egui::{Button, Ui, vec2};
use ternion_engine::records::RecordId;
use ternion_engine::turtles::{KeptSeller, LiveRound, LoggedRound};
use ternion_engine::words::Message;
use ternion_engine::{message, say};

use super::correction::Correction;
use crate::pages::page::{Context, Request};
use crate::theme::palette;
use crate::widgets::{layout, section, strip::Strip};

const ROUNDS_A_PAGE: usize = 10;

#[derive(Default)]
pub struct LogView {
    /// Counted from the latest round.
    rounds: Strip,
    open: Option<(RecordId, Correction)>,
}

impl LogView {
    /// Returns news of a change that can be undone.
    pub fn show(&mut self, ui: &mut Ui, kept: &mut KeptSeller, cx: &mut Context<'_>) -> Option<Message> {
        let rounds = kept.rounds().count();
        let boxes = kept.rounds().map(|round| round.boxes.len()).sum::<usize>();
        section(ui, &say!("live-log"));
        ui.label(say!("live-log-size", name = kept.title(), rounds, boxes));
        let mut news = ui.horizontal_wrapped(|ui| buttons(ui, kept, cx)).inner;
        if rounds > 0 && cx.platform.browser().is_some_and(|browser| !browser.has_promised_to_keep()) {
            let back_up = |ui: &mut Ui| ui.button(say!("live-back-up")).clicked();
            let warning = |ui: &mut Ui| drop(ui.colored_label(palette(ui).gold, say!("live-may-be-cleared")));
            if layout::with_buttons(ui, back_up, warning) {
                cx.requests.push(export(kept));
            }
        }
        let page = ui.push_id("pages", |ui| self.rounds.show(ui, ROUNDS_A_PAGE, rounds)).inner;
        let listed = kept.rounds().rev().cloned().zip((1..=rounds).rev()).skip(page.start).take(page.len());
        for (round, number) in listed.collect::<Vec<_>>() {
            news = ui.push_id(number, |ui| self.row(ui, kept, round, number)).inner.or(news);
        }
        news
    }

    fn row(
        &mut self,
        ui: &mut Ui,
        kept: &mut KeptSeller,
        round: LoggedRound,
        number: usize,
    ) -> Option<Message> {
        let live = LiveRound::new(&round);
        let (bought, opened) = (round.bought, round.boxes.len());
        let result = match (live.game.owed(), live.surplus) {
            (0, 0) => message!("live-log-result", bought, opened),
            (0, surplus) => message!("live-log-surplus", bought, opened, surplus),
            (owed, _) if round.is_closed => message!("live-log-cut-short", bought, opened, owed),
            (owed, _) => message!("live-log-open", bought, opened, owed),
        };
        let is_open = self.open.as_ref().is_some_and(|(id, _)| Some(*id) == round.id());
        let row = Button::new(say!("live-log-round", number, result))
            .right_text(egui::Atom::default())
            .selected(is_open)
            .wrap();
        if ui.add(row.min_size(vec2(ui.available_width(), 0.0))).clicked() {
            self.open = round.id().filter(|_| !is_open).map(|id| (id, Correction::default()));
        }
        let (_, correction) = self.open.as_mut().filter(|(id, _)| Some(*id) == round.id())?;
        ui.indent("round", |ui| correction.show(ui, kept, round, number)).inner
    }
}

fn export(kept: &KeptSeller) -> Request {
    Request::SaveLog { table: kept.log_as_csv(), ending: kept.log_file_ending() }
}

fn buttons(ui: &mut Ui, kept: &mut KeptSeller, cx: &mut Context<'_>) -> Option<Message> {
    if ui.add_enabled(kept.rounds().next().is_some(), Button::new(say!("live-export"))).clicked() {
        cx.requests.push(export(kept));
    }
    if ui.button(say!("live-import")).clicked() {
        cx.requests.push(Request::ImportLog);
    }
    let game = kept.live().game;
    let has_stopped =
        ui.add_enabled(game.opened() > 0 && !game.is_over(), Button::new(say!("live-stop"))).clicked();
    has_stopped.then(|| {
        kept.start_next_round();
        message!("live-stopped", boxes = game.owed())
    })
}
