//! The Maximus page.

mod board;
mod campaign;
mod charts;
mod play;
mod replay;

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::Ui;
use ternion_core::maximus::Orders;
use ternion_core::text::{Event, MAX_ARMIES, Puzzle};

use super::reading::{Place, Reading, Record};
use super::{About, Context, Diagnosis, Edit, Page, View, case_buttons, no_answer, splice};
use crate::explain::{MOST_ARMIES_ROUTED, why_that_many};
use crate::jobs::{Control, Derived};
use crate::solve::count_each;
use crate::widgets::cases::CaseTable;
use crate::widgets::chart::{self, Chart};
use crate::widgets::{big_number, number_field, section};
use crate::words::{counted, grouped};
use play::PlayView;
use replay::Replay;

const ABOUT: About = About {
    puzzle: Puzzle::Maximus,
    title: "Maximus",
    headline: "How many marches to reach Maximus?",
    rules: "Armies 1 to N must all get from country C0 to C2, one march at a time. An army may march only if no \
            higher-numbered army is in the country that it leaves or enters. Army 1 and the primes march forwards \
            (C0, C1, C2, C0); the composites march backwards. The answer is the fewest moves.",
    samples: &[
        ("Four armies, one of them backwards", "4\n2\n9\n100\n0\n"),
        ("Where 32 and 64 bits run out", "25\n26\n50\n51\n0\n"),
        ("The statement's limit: N = 5,000", "5000\n0\n"),
        ("Our limit: N = 1,000,000", "1000000\n0\n"),
    ],
    views: &[View::Replay, View::Play, View::Charts, View::Check],
};

#[derive(Default)]
struct Queries(Vec<(u32, Place)>);

impl Record for Queries {
    fn record(&mut self, event: Event<'_>) {
        if let Event::Armies { armies, span, .. } = event {
            self.0.push((armies, Place::of(span)));
        }
    }
}

/// The answer to the selected case.
struct Answer {
    armies: u32,
    digits: String,
    reason: String,
}

#[derive(Default)]
pub struct MaximusPage {
    reading: Reading<Queries>,
    table: CaseTable,
    /// Short answers for the rows in view, so that a long table costs no more than a short one.
    summaries: Derived<Vec<u32>, BTreeMap<u32, String>>,
    counting: Derived<u32, Answer>,
    answer: Option<Arc<Answer>>,
    replay: Replay,
    play: PlayView,
    charts: Derived<u32, [Arc<Chart>; 2]>,
}

impl MaximusPage {
    pub fn new() -> Self {
        Self::default()
    }

    fn selected(&self) -> Option<(u32, Place)> {
        self.table.choice(self.reading.input.0.len()).map(|case| self.reading.input.0[case])
    }
}

fn answer(armies: u32, control: &Control) -> Option<Answer> {
    let mut digits = String::new();
    count_each(Orders::STATEMENT, &[armies], &mut |share| control.report(share), &mut |_, count| {
        digits = count.to_string();
    })
    .ok()?;
    Some(Answer { armies, digits, reason: why_that_many(armies) })
}

fn summaries(queries: &[u32], control: &Control) -> Option<BTreeMap<u32, String>> {
    let mut summaries = BTreeMap::new();
    count_each(Orders::STATEMENT, queries, &mut |share| control.report(share), &mut |armies, count| {
        let digits = count.digit_count();
        summaries
            .insert(armies, if digits <= 16 { grouped(count) } else { counted(digits, "digit", "digits") });
    })
    .ok()?;
    Some(summaries)
}

impl Page for MaximusPage {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn update(&mut self, cx: &mut Context<'_>) {
        self.reading.update(self.solver(), cx);
        self.answer = self.selected().and_then(|(armies, _)| {
            self.counting.get(cx.jobs, "Counting the moves", armies, move |control| answer(armies, control))
        });
        self.replay.follow(self.answer.as_deref());
    }

    fn diagnosis(&self) -> Option<Arc<Diagnosis>> {
        self.reading.diagnosis.clone()
    }

    fn select(&mut self, case: usize) {
        self.table.selected = case;
    }

    fn direct_editor(&mut self, ui: &mut Ui, cx: &mut Context<'_>) -> Option<Edit> {
        let (queries, selected) = (Arc::clone(&self.reading.input), self.selected());
        section(ui, "Input as armies");
        let edit = selected.and_then(|(before, place)| {
            let mut armies = before;
            ui.horizontal(|ui| {
                number_field(ui, "Armies (N)", &mut armies, 1..=MAX_ARMIES);
                if ui.button("One fewer").clicked() {
                    armies = (armies - 1).max(1);
                }
                if ui.button("One more").clicked() {
                    armies = (armies + 1).min(MAX_ARMIES);
                }
            });
            (armies != before).then(|| splice(place.bytes(), move || armies.to_string()))
        });
        let bytes = selected.map(|(_, place)| place.bytes());
        let cases_edit = ui.horizontal(|ui| case_buttons(ui, bytes, &mut self.table.selected, "3")).inner;
        let shown = self.table.visible.clone();
        let visible: Vec<u32> = shown.clone().filter_map(|case| Some(queries.0.get(case)?.0)).collect();
        let known = self
            .summaries
            .get(cx.jobs, "Filling the table", visible.clone(), move |control| summaries(&visible, control));
        self.table.show(ui, queries.0.len(), &cx.differing, |case| {
            let armies = queries.0[case].0;
            let summary = known.as_ref().and_then(|known| known.get(&armies).cloned());
            [format!("N = {}", grouped(armies)), summary.unwrap_or_else(|| "…".to_owned())]
        });
        if self.table.visible != shown {
            ui.ctx().request_repaint();
        }
        edit.or(cases_edit)
    }

    fn answer(&mut self, ui: &mut Ui, _: &mut Context<'_>) {
        let Some(answer) = &self.answer else {
            return no_answer(
                ui,
                self.reading.diagnosis.as_deref().filter(|_| self.reading.input.0.is_empty()),
            );
        };
        big_number::show(
            ui,
            &answer.digits,
            &format!("moves for {}", counted(answer.armies, "army", "armies")),
        );
        ui.label(&answer.reason);
    }

    fn view(&mut self, ui: &mut Ui, view: View, cx: &mut Context<'_>) {
        let Some(armies) = self.answer.as_ref().map(|answer| answer.armies) else { return };
        match view {
            View::Replay | View::Play if armies > MOST_ARMIES_ROUTED => {
                ui.weak(format!("The armies are shown for N up to {}.", grouped(MOST_ARMIES_ROUTED)));
            }
            View::Play => self.play.show(ui, armies, cx.jobs),
            View::Replay => self.replay.show(ui, cx.jobs),
            View::Odds | View::Check => {}
            View::Charts => {
                if let Some(charts) =
                    self.charts.get(cx.jobs, "Charting", armies, move |control| charts::both(armies, control))
                {
                    chart::gallery(ui, &charts[..], cx.requests);
                }
            }
        }
    }

    fn player(&mut self, ui: &mut Ui) {
        self.replay.player(ui);
    }
}
