//! The Turtles page.

mod buy;
mod charts;
mod editor;
mod grid;
mod house_rules;
mod learn;
mod log;
mod offers;
mod play;
mod replay;
mod shell;
mod stock;
mod tally;
mod worth;

use egui::{Rect, Ui};
use ternion_core::Dice;
use ternion_core::turtles::Seller;
use ternion_engine::puzzle::PuzzleKind;
use ternion_engine::reading::{InputError, ReadOptions, Reading, Remarks};
use ternion_engine::state::{PageState, Position, Settings};
use ternion_engine::task::{Derived, Shared};
use ternion_engine::turtles::{
    ChartGifts, Gifts, HouseRules, Ledger, PlaySale, Replay, Sale, SaleOptions, Shipment, TryPurchases,
    Turtles, rules_name,
};
use ternion_engine::words::Message;
use ternion_engine::{message, say};

use super::input::PageInput;
use super::page::{Context, Headline, InputEdit, Page, PageEvent, Request, View};
use crate::theme::palette;
use crate::widgets::chart::KeptCharts;
use crate::widgets::finding;
use crate::widgets::lesson::note_sample;
use crate::widgets::playback::Playback;
use buy::BuyView;
use editor::BoxEditor;
use learn::LearnView;
use play::PlayView;
use worth::WorthView;

pub struct TurtlesPage {
    house_rules: HouseRules,
    /// Whether the user has yet to be told that the house rules were set aside.
    has_set_rules_aside: bool,
    view: View,
    input: PageInput<Sale>,
    editor: BoxEditor,
    playback: Playback,
    /// Whether the playback has yet to be put at the end of a new game's first round.
    is_new: bool,
    playing: Derived<PlaySale>,
    replay: Option<Shared<Replay>>,
    purchases: Derived<TryPurchases>,
    gifts: Derived<ChartGifts>,
    gifts_chart: KeptCharts<Gifts>,
    worth: WorthView,
    play: PlayView,
    learn: LearnView,
    buy: BuyView,
}

impl TurtlesPage {
    pub fn new(page: &PageState, settings: &Settings, dice: Dice) -> Self {
        Self {
            house_rules: settings.house_rules.clone(),
            has_set_rules_aside: false,
            view: View::Answer,
            input: PageInput::default(),
            editor: BoxEditor::default(),
            playback: Playback::at(None),
            is_new: true,
            playing: Derived::default(),
            replay: None,
            purchases: Derived::default(),
            gifts: Derived::default(),
            gifts_chart: KeptCharts::default(),

            worth: WorthView::new(settings.offers),
            play: PlayView::new(page),
            learn: LearnView::default(),
            buy: BuyView::new(settings, dice),
        }
    }

    /// Check judges by the statement, and so does the whole page while Check is in view.
    fn seller(&self) -> Seller {
        if self.view == View::Check { Seller::STATEMENT } else { self.house_rules.in_force() }
    }

    fn reason(&self, sale: &Sale, turtles: u64) -> Message {
        let (bought, earned) = (sale.bought, turtles - u64::from(sale.bought));
        match &self.replay {
            Some(replay) => message!("turtles-earned-in-rounds", bought, earned, rounds = replay.rounds),
            None => message!("turtles-earned", bought, earned),
        }
    }

    fn show_charts(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        let (sale, seller) = (self.input.contents(), self.seller());
        let Some(gifts) = self.gifts.get(cx.jobs, ChartGifts { sale: sale.clone(), seller }) else { return };
        let won = self.purchases.get(cx.jobs, TryPurchases { sale: sale.clone(), seller });
        let mut charts = self.gifts_chart.of(&gifts, charts::gifts).to_vec();
        charts.extend(won.map(|won| charts::purchases(&won, sale.bought)));
        if let Some((_, round)) = cx.show_charts(ui, &charts) {
            self.playback.seek(gifts.opened.get(round as usize - 1).map(|&opened| opened.into()));
        }
    }

    fn answer(&self, ui: &mut Ui) {
        let sale = self.input.contents();
        let Some(turtles) = sale.turtles else {
            return self.input.explain_no_answer(ui, false);
        };
        let colours = palette(ui);
        finding(ui, say!("turtles-count", turtles), colours.accent);
        ui.label(self.reason(&sale, turtles).to_string());
        let colour = if self.seller() == Seller::STATEMENT { colours.muted } else { colours.gold };
        ui.colored_label(colour, say!("turtles-under", rules = rules_name(self.seller())));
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
        ReadOptions::Turtles(SaleOptions { seller: self.seller(), judge: None })
    }

    fn update(&mut self, ui: &Ui, cx: &mut Context<'_>) {
        self.view = cx.view;
        if cx.view == View::Buy {
            cx.footer_height = self.buy.footer_height(ui);
        }
        if std::mem::take(&mut self.has_set_rules_aside) {
            cx.requests.push(Request::Announce(message!("notice-house-rules-aside")));
        }
        self.input.update(self.read_options(), cx);
        let replay =
            self.playing.get(cx.jobs, PlaySale { sale: self.input.contents(), seller: self.seller() });
        let replay = replay.filter(|replay| replay.opened > 0);
        if let Some(new) = replay.as_ref().filter(|_| replay != self.replay)
            && std::mem::take(&mut self.is_new)
        {
            self.playback.seek(Some(new.first_round.into()));
        }
        self.replay = replay;
    }

    fn remarks(&self) -> Option<&Remarks> {
        self.input.remarks()
    }

    fn position(&self) -> Position {
        Position {
            step: self.playback.position(),
            is_replay_new: self.is_new,
            lesson_step: self.learn.lesson.step,
            has_sellers_odds: self.worth.is_of_seller,
            ..self.buy.position()
        }
    }

    fn store(&self, page: &mut PageState, settings: &mut Settings) {
        settings.house_rules = self.house_rules.clone();
        settings.offers = self.worth.offers.offers;
        self.buy.store(settings);
        self.play.game.store(page);
    }

    fn handle(&mut self, event: PageEvent) {
        match event {
            PageEvent::ShowCase(_) => self.is_new = true,
            PageEvent::ShowLessonStep(step) => self.learn.lesson.step = step,
            PageEvent::StartAt(position) => {
                self.is_new = position.is_replay_new;
                self.playback.seek(Playback::step_of(&position));
                self.buy.start_at(&position);
                self.worth.is_of_seller = position.has_sellers_odds;
                self.learn.lesson.step = position.lesson_step.min(learn::STEPS - 1);
            }
            PageEvent::Present => self.playback.seek(Some(0_u32.into())),
            PageEvent::Undo if self.view == View::Buy => self.buy.undo(),
            PageEvent::Undo => self.play.game.session.undo(),
            PageEvent::Redo if self.view == View::Buy => self.buy.redo(),
            PageEvent::Redo => self.play.game.session.redo(),
            PageEvent::Audit(text) => self.buy.take_log(text),
            PageEvent::Import(text) => self.buy.import(&text),
            PageEvent::FollowRound => self.buy.follow_round(),
            PageEvent::SellerNews(news) => self.buy.take_in(&news),
            PageEvent::KeepSeller(seller) => self.buy.keep(&seller),
            PageEvent::ExplainCheck => {
                self.has_set_rules_aside = self.house_rules.in_force() != Seller::STATEMENT;
                self.house_rules.set_aside |= self.has_set_rules_aside;
            }
        }
    }

    fn paste(&mut self, ctx: &egui::Context, pasted: &str) -> Option<Result<(), Message>> {
        self.buy.paste(ctx, pasted)
    }

    fn headline(&self) -> Option<Headline> {
        let sale = self.input.contents();
        let (bought, turtles) = (sale.bought, sale.turtles?);
        let (answer, reason) = (message!("turtles-count", turtles), self.reason(&sale, turtles));
        Some(Headline {
            case: message!("turtles-case", bought, rules = rules_name(self.seller())),
            question: message!("turtles-how-many", bought),
            result: answer.clone(),
            answer,
            reason,
        })
    }

    fn side(&mut self, ui: &mut Ui, _: &mut Context<'_>) -> Option<InputEdit> {
        house_rules::show(ui, &mut self.house_rules, self.view == View::Check);
        None
    }

    fn figure(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        if cx.view == View::Play {
            return self.play.figure(ui);
        }
        let Some(replay) = &self.replay else { return };
        if let Some(opened) = replay::show(ui, replay, self.playback.index(replay.opened), cx.stage) {
            self.playback.seek(Some(opened.into()));
        }
    }

    fn editor(&mut self, ui: &mut Ui, cx: &mut Context<'_>) -> Option<InputEdit> {
        let sale = self.input.contents_for_editing();
        let opened = self.replay.as_ref().map_or(0, |replay| self.playback.index(replay.opened));
        let can_edit = self.input.for_editing().is_some_and(|reading| is_whole(&reading));
        let change = ui.add_enabled_ui(can_edit, |ui| self.editor.show(ui, &sale, opened)).inner;
        let (change, step) = change?;
        Some(self.input.edit(self.read_options(), cx, step, |reading| {
            is_whole(reading).then(|| reading.contents.changed(change))
        }))
    }

    fn view(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        cx.answer_card(ui, &Turtles, |ui| self.answer(ui));
        let sale = self.input.contents();
        let seller = self.seller();
        match (cx.view, &self.replay) {
            (View::Play, _) => self.play.show(ui, seller, cx.jobs),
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
            (View::Answer, _) => self.figure(ui, cx),
            (View::Odds, _) => self.worth.show(ui, seller, self.buy.chosen(), &sale, cx),
            (View::Charts, Some(_)) => self.show_charts(ui, cx),
            _ => {}
        }
    }

    fn footer(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        match cx.view {
            View::Play => self.play.game.toolbar(ui, || {
                let is_valid = self.input.remarks().is_some_and(|remarks| remarks.error.is_none());
                let limit = message!("unboxing-unplayable", most = Shipment::MOST_BOXES);
                let shipment = Shipment::of(&self.input.contents()).filter(|_| is_valid);
                shipment.ok_or_else(|| self.input.why_unplayable(is_valid, limit))
            }),
            View::Buy => self.buy.footer(ui),
            View::Learn => {
                let is_done = self.learn.lesson.footer(ui, learn::STEPS);
                cx.requests.extend(is_done.then_some(Request::Show(View::Play)));
            }
            _ => self.playback.show(ui, &self.replay.as_ref().map_or(0, |replay| replay.opened).into(), true),
        }
    }

    fn picture(&self, ui: &Ui, rect: Rect) {
        grid::picture(ui, rect);
    }

    fn illustrate(&self, ui: &mut Ui, input: &str) {
        ledger_of(input).inspect(|ledger| tally::show(ui, ledger));
    }
}

/// Whether writing the sale out again loses nothing that the text has.
fn is_whole(reading: &Reading<Sale>) -> bool {
    match &reading.remarks.error {
        Some(InputError::Sale(error)) => reading.contents.is_whole(Some(error)),
        Some(InputError::Text(_)) => false,
        None => reading.contents.is_whole(None),
    }
}

/// The game of a short text, under the statement's rules.
fn ledger_of(text: &str) -> Option<Ledger> {
    let sale = Sale::of(text);
    Ledger::new(Seller::STATEMENT, sale.bought, &sale.boxes)
}
