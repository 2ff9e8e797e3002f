//! The Turtles page.

mod editor;
mod history;
mod pictures;
mod worth;

use std::sync::Arc;

use egui::Ui;
use ternion_core::text::{Event, Item, Problem, Puzzle};
use ternion_core::turtles::{Colour, Rules};

use super::reading::{Reading, Record};
use super::{About, Context, Diagnosis, Edit, Page, Settings, View, no_answer};
use crate::jobs::Derived;
use crate::solve::Solver;
use crate::theme::palette;
use crate::widgets::chart::{self, Chart};
use crate::widgets::player::Player;
use crate::widgets::{headline, section};
use crate::words::counted;
use editor::BoxEditor;
use history::History;
use worth::WorthView;

const ABOUT: About = About {
    puzzle: Puzzle::Turtles,
    title: "Turtles",
    headline: "How many turtles does a purchase win?",
    rules: "Blind boxes, each with a turtle in one of ten colours, are opened onto a 3×3 grid until it is full or none \
            is owed. Matches leave the grid and earn more boxes: 1 for a pair, 8 for clearing the grid, 10 for nine \
            different colours. When no box is owed, the game ends and you keep every turtle opened.",
    samples: &[
        ("Pairs, then nine different colours", "11\n3141592658071226904833715506482957310846\n"),
        ("A cleared grid: buy 2, win 12", "2\n4401234567091\n"),
        ("Of three alike, the last stays", "9\n1111111112345\n"),
        ("The boxes first, as on Luogu", "012334567888999\n10\n"),
    ],
    views: &[View::Replay, View::Charts, View::Odds, View::Check],
};

#[derive(Default)]
struct Sale {
    bought: u32,
    boxes: Vec<Colour>,
    turtles: Option<u64>,
}

impl Record for Sale {
    fn record(&mut self, event: Event<'_>) {
        match event {
            Event::Purchase(bought) => self.bought = bought,
            Event::Boxes(boxes) => self.boxes.extend(boxes),
            Event::Turtles(turtles) => self.turtles = Some(turtles),
            _ => {}
        }
    }
}

pub struct TurtlesPage {
    rules: Rules,
    reading: Reading<Sale>,
    editor: BoxEditor,
    player: Player,
    /// Whether the player has yet to be put at the end of a new game's first round.
    is_new: bool,
    playing: Derived<(u64, Rules), History>,
    history: Option<Arc<History>>,
    purchases: Derived<(u64, Rules), Arc<Chart>>,
    worth: WorthView,
}

impl TurtlesPage {
    pub fn new(settings: &Settings) -> Self {
        let (reading, editor, playing, purchases) = Default::default();
        let rules = settings.house_rules.into();
        Self {
            rules,
            reading,
            editor,
            player: Player::at(None),
            is_new: true,
            playing,
            history: None,
            purchases,
            worth: WorthView::new(settings.offers),
        }
    }

    /// Whether every box in the text was read, so that rewriting the text loses none.
    fn is_whole(&self) -> bool {
        self.reading.diagnosis.as_ref().is_some_and(|diagnosis| {
            let problem = diagnosis.error.as_ref().map(ternion_core::text::Error::problem);
            let has_game = self.reading.input.bought > 0 || problem == Some(Problem::Missing(Item::Purchase));
            has_game
                && matches!(
                    problem,
                    None | Some(
                        Problem::BoxesRunOut { .. }
                            | Problem::TooFewBoxes { .. }
                            | Problem::Missing(Item::Purchase)
                    )
                )
        })
    }
}

impl Page for TurtlesPage {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn solver(&self) -> Solver {
        Solver { rules: self.rules, ..Solver::new(Puzzle::Turtles) }
    }

    fn update(&mut self, cx: &mut Context<'_>) {
        self.reading.update(self.solver(), cx);
        let (sale, rules) = (Arc::clone(&self.reading.input), self.rules);
        let key = (self.reading.edition, rules);
        let history = self
            .playing
            .get(cx.jobs, "Playing the game", key, move |control| History::new(sale, rules, control));
        let history = history.filter(|history| history.opened > 0);
        if let Some(new) =
            history.as_ref().filter(|new| self.history.as_ref().is_none_or(|old| !Arc::ptr_eq(old, new)))
            && std::mem::take(&mut self.is_new)
        {
            self.player.seek(Some(new.first_round.into()));
        }
        self.history = history;
    }

    fn diagnosis(&self) -> Option<Arc<Diagnosis>> {
        self.reading.diagnosis.clone()
    }

    fn select(&mut self, _case: usize) {
        self.is_new = true;
    }

    fn direct_editor(&mut self, ui: &mut Ui, _: &mut Context<'_>) -> Option<Edit> {
        section(ui, "Input as boxes");
        let edit = ui.add_enabled_ui(self.is_whole(), |ui| self.editor.show(ui, &self.reading.input)).inner;
        editor::house_rules(ui, &mut self.rules);
        edit
    }

    fn answer(&mut self, ui: &mut Ui, _: &mut Context<'_>) {
        let sale = &self.reading.input;
        let Some(turtles) = sale.turtles else {
            return no_answer(ui, self.reading.diagnosis.as_deref());
        };
        ui.horizontal_wrapped(|ui| {
            headline(ui, counted(turtles, "turtle", "turtles"), palette(ui).accent);
            if self.rules != Rules::default() {
                ui.colored_label(palette(ui).gold, "under house rules");
            }
        });
        let rounds = self
            .history
            .as_ref()
            .map_or(String::new(), |history| format!(" over {}", counted(history.rounds, "round", "rounds")));
        let (bought, earned) =
            (counted(sale.bought, "box", "boxes"), crate::words::grouped(turtles - u64::from(sale.bought)));
        ui.label(format!("{bought} bought and {earned} earned{rounds}."));
    }

    fn view(&mut self, ui: &mut Ui, view: View, cx: &mut Context<'_>) {
        let (sale, rules) = (Arc::clone(&self.reading.input), self.rules);
        match (view, &self.history) {
            (View::Replay, Some(history)) => {
                pictures::stall(ui, &history.after(self.player.index(history.opened)));
            }
            (View::Odds, _) => self.worth.show(ui, rules, sale.bought, sale.turtles, cx),
            (View::Charts, Some(history)) => {
                let key = (self.reading.edition, rules);
                let purchases = self
                    .purchases
                    .get(cx.jobs, "Charting", key, move |control| history::purchases(&sale, rules, control));
                let charts: Vec<_> =
                    [&history.owed].into_iter().chain(purchases.as_deref()).cloned().collect();
                chart::gallery(ui, &charts, cx.requests);
            }
            _ => {}
        }
    }

    fn player(&mut self, ui: &mut Ui) {
        self.player.show(ui, &self.history.as_ref().map_or(0, |history| history.opened).into(), true);
    }

    fn store(&self, settings: &mut Settings) {
        settings.house_rules = self.rules.into();
        settings.offers = self.worth.offers;
    }
}
