//! The Turtles page.

mod buy;
mod charts;
mod editor;
mod grid;
mod house_rules;
mod learn;
mod offers;
mod play;
mod replay;
mod shell;
mod stock;
mod tally;
mod worth;

use std::sync::Arc;

use egui::Ui;
use ternion_core::turtles::Seller;
use ternion_engine::document::Edit;
use ternion_engine::link::Position;
use ternion_engine::play::SavedGame;
use ternion_engine::puzzle::PuzzleKind;
use ternion_engine::reading::{Diagnosis, ReadOptions, contents_of};
use ternion_engine::state::Settings;
use ternion_engine::task::{Derived, Shared};
use ternion_engine::turtles::{
    ChangeSale, HouseRules, Ledger, PlaySale, Replay, Sale, Shipment, TryPurchases, Turtles, rules_name,
};
use ternion_engine::{message, say};

use super::page::{Context, Page, Request, View};
use super::source::Source;
use crate::theme::palette;
use crate::widgets::lesson::{Lesson, note_sample};
use crate::widgets::playback::Playback;
use crate::widgets::{finding, section};
use buy::BuyView;
use editor::BoxEditor;
use learn::LearnView;
use play::PlayView;
use worth::WorthView;

pub struct TurtlesPage {
    house_rules: HouseRules,
    view: View,
    source: Source<Turtles>,
    editor: BoxEditor,
    playback: Playback,
    /// Whether the playback has yet to be put at the end of a new game's first round.
    is_new: bool,
    playing: Derived<PlaySale>,
    replay: Option<Shared<Replay>>,
    purchases: Derived<TryPurchases>,
    worth: WorthView,
    play: PlayView,
    learn: LearnView,
    buy: BuyView,
}

impl TurtlesPage {
    pub fn new(settings: &Settings, game: Option<&SavedGame>) -> Self {
        let (source, editor, playing, replay, purchases) = Default::default();
        Self {
            house_rules: settings.house_rules.clone(),
            view: View::Answer,
            source,
            editor,
            playback: Playback::at(None),
            is_new: true,
            playing,
            replay,
            purchases,
            worth: WorthView::new(settings.offers),
            play: PlayView::new(game),
            learn: LearnView::default(),
            buy: BuyView::new(settings),
        }
    }

    /// Check judges by the statement, and so does the whole page while Check is in view.
    fn seller(&self) -> Seller {
        if self.view == View::Check { Seller::STATEMENT } else { self.house_rules.in_force() }
    }
}

impl Page for TurtlesPage {
    fn puzzle(&self) -> &'static dyn PuzzleKind {
        &Turtles
    }

    fn views(&self) -> &'static [View] {
        &[View::Answer, View::Play, View::Learn, View::Charts, View::Odds, View::Buy, View::Check]
    }

    fn read_options(&self) -> ReadOptions {
        ReadOptions { seller: self.seller(), ..Turtles.read_options() }
    }

    fn set_house_rules_aside(&mut self) -> bool {
        let applied = self.house_rules.in_force() != Seller::STATEMENT;
        self.house_rules.set_aside |= applied;
        applied
    }

    fn update(&mut self, cx: &mut Context<'_>) {
        self.view = cx.view;
        self.source.update(self.read_options(), cx);
        let replay =
            self.playing.get(cx.jobs, PlaySale { sale: self.source.contents(), seller: self.seller() });
        let replay = replay.filter(|replay| replay.opened > 0);
        if let Some(new) = replay.as_ref().filter(|_| replay != self.replay)
            && std::mem::take(&mut self.is_new)
        {
            self.playback.seek(Some(new.first_round.into()));
        }
        self.replay = replay;
    }

    fn diagnosis(&self) -> Option<&Diagnosis> {
        self.source.diagnosis()
    }

    fn select(&mut self, _case: usize) {
        self.is_new = true;
    }

    fn position(&self) -> Position {
        Position { case: 0, step: self.playback.position(), lesson_step: self.learn.lesson.step }
    }

    fn start_at(&mut self, position: &Position) {
        self.is_new = false;
        self.playback.seek(Playback::step_of(position));
        self.learn.lesson.step = position.lesson_step.min(learn::STEPS - 1);
    }

    fn direct_editor(&mut self, ui: &mut Ui, _: &mut Context<'_>) -> Option<Box<dyn Edit>> {
        let sale = self.source.contents();
        section(ui, &say!("turtles-as-boxes"));
        let is_whole = self.diagnosis().is_some_and(|diagnosis| sale.is_whole(diagnosis.error.as_ref()));
        let change = ui.add_enabled_ui(is_whole, |ui| self.editor.show(ui, &sale)).inner;
        house_rules::show(ui, &mut self.house_rules, self.view == View::Check);
        Some(Box::new(ChangeSale { sale, change: change? }))
    }

    fn answer(&mut self, ui: &mut Ui) {
        let sale = self.source.contents();
        let Some(turtles) = sale.turtles else {
            return self.source.explain_no_answer(ui, false);
        };
        let colours = palette(ui);
        finding(ui, say!("turtles-count", turtles), colours.accent);
        let (bought, earned) = (sale.bought, turtles - u64::from(sale.bought));
        ui.label(match &self.replay {
            Some(replay) => say!("turtles-earned-in-rounds", bought, earned, rounds = replay.rounds),
            None => say!("turtles-earned", bought, earned),
        });
        let colour = if self.seller() == Seller::STATEMENT { colours.muted } else { colours.gold };
        ui.colored_label(colour, say!("turtles-under", rules = rules_name(self.seller())));
    }

    fn view(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        let (sale, seller) = (self.source.contents(), self.seller());
        match (cx.view, &self.replay) {
            (View::Play, _) => self.play.show(ui, cx.jobs),
            (View::Buy, _) => self.buy.show(ui, cx),
            (View::Learn, _) => {
                let own = Ledger::new(seller, sale.bought, &sale.boxes);
                if own.is_none() {
                    note_sample(ui);
                }
                if let Some(game) = own.or_else(|| ledger_of(Turtles.samples()[0].text)) {
                    self.learn.show(ui, &game, cx.jobs);
                }
            }
            (View::Answer, Some(replay)) => {
                replay::show(ui, &replay.after(self.playback.index(replay.opened)));
            }
            (View::Odds, _) => self.worth.show(ui, seller, &sale, cx),
            (View::Charts, Some(replay)) => {
                let won = self.purchases.get(cx.jobs, TryPurchases { sale: sale.clone(), seller });
                let purchases = won.map(|won| charts::purchases(&won, sale.bought));
                cx.show_charts(ui, &[charts::owed(replay)].into_iter().chain(purchases).collect::<Vec<_>>());
            }
            _ => {}
        }
    }

    fn footer_height(&mut self, ui: &Ui, view: View) -> Option<f32> {
        if view == View::Buy { self.buy.footer_height(ui) } else { view.footer_height(ui) }
    }

    fn take_log(&mut self, name: String, text: String) {
        self.buy.take_log(name, text);
    }

    fn footer(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        match cx.view {
            View::Play => self.play.game.toolbar(ui, || {
                Shipment::of(&self.source.contents())
                    .ok_or_else(|| message!("unboxing-unplayable", most = Shipment::MOST_BOXES))
            }),
            View::Buy => self.buy.footer(ui),
            View::Learn => {
                let is_done = self.learn.lesson.footer(ui, learn::STEPS);
                cx.requests.extend(is_done.then_some(Request::Show(View::Play)));
            }
            _ => self.playback.show(ui, &self.replay.as_ref().map_or(0, |replay| replay.opened).into(), true),
        }
    }

    fn illustrate(&self, ui: &mut Ui, input: &str) {
        ledger_of(input).inspect(|ledger| tally::show(ui, ledger));
    }

    fn lesson(&mut self) -> &mut Lesson {
        &mut self.learn.lesson
    }

    fn undo_move(&mut self) {
        if self.view == View::Buy { self.buy.undo() } else { self.play.game.session.undo() }
    }

    fn redo_move(&mut self) {
        if self.view == View::Play {
            self.play.game.session.redo();
        }
    }

    fn saved_game(&self) -> Arc<SavedGame> {
        self.play.game.session.saved()
    }

    fn store(&self, settings: &mut Settings) {
        (settings.house_rules, settings.offers) = (self.house_rules.clone(), self.worth.offers.offers);
        self.buy.store(settings);
    }
}

/// The game of a short text, under the statement's rules.
fn ledger_of(text: &str) -> Option<Ledger> {
    let sale: Sale = contents_of(text, Turtles.syntax());
    Ledger::new(Seller::STATEMENT, sale.bought, &sale.boxes)
}
