//! A class's results: the table of marks, those who fail alike, and any one student's report.

use egui::{Align, Button, Grid, Label, RichText, ScrollArea, Ui};
use ternion_engine::class::{Class, Column, Graded};
use ternion_engine::say;
use ternion_engine::state::KeptText;
use ternion_engine::task::Shared;

use super::Pick;
use super::report::{self, standing_colour, verdict_colour};
use crate::pages::{Context, Page, Request};
use crate::theme::{is_narrow, palette};
use crate::widgets::prose::{remark, sentence};
use crate::widgets::sorting::Sorting;
use crate::widgets::{card, finding, section};

/// Longer texts are cut, so that the other columns stay in view.
const LONGEST_CELL: usize = 22;

pub struct ClassResults {
    class: Option<Shared<Class>>,
    /// The same, as it is stored.
    kept: KeptText,
    sorting: Sorting<Column>,
    /// The name of the submission in view.
    picked: Option<String>,
    is_table_new: bool,
}

impl ClassResults {
    pub fn new(kept: &KeptText) -> Self {
        let class = kept.text().and_then(|text| Class::from_stored(&text)).map(Shared::new);
        Self {
            class,
            kept: kept.clone(),
            sorting: Sorting::by(Column::Submission),
            picked: None,
            is_table_new: false,
        }
    }

    pub fn kept(&self) -> KeptText {
        self.kept.clone()
    }

    pub fn replace(&mut self, class: Class) {
        self.is_table_new |= class.graded.len() == 1;
        self.kept = KeptText::from(&Shared::new(class.to_stored()));
        self.class = Some(Shared::new(class));
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        page: &dyn Page,
        is_running: bool,
        cx: &mut Context<'_>,
    ) -> Option<Pick> {
        let class = &self.class.clone()?;
        if std::mem::take(&mut self.is_table_new) {
            ui.scroll_to_cursor(Some(Align::Center));
        }
        let is_newly_picked = card(ui, |ui| {
            summary(ui, class, is_running, cx);
            let is_newly_picked = ScrollArea::horizontal().show(ui, |ui| self.table(ui, class)).inner;
            for subtask in class.legend() {
                ui.weak(subtask.to_string());
            }
            is_newly_picked
        });
        let picked = class.graded.iter().find(|graded| Some(&graded.name) == self.picked.as_ref());
        let pick = picked.and_then(|graded| {
            card(ui, |ui| {
                if is_newly_picked {
                    ui.scroll_to_cursor(Some(Align::Center));
                }
                ui.weak(graded.label());
                report::gist(ui, &graded.report);
                report::show(ui, &graded.report, page, cx)
            })
        });
        groups_and_notes(ui, class);
        pick
    }

    /// Returns whether a submission has just been picked.
    fn table(&mut self, ui: &mut Ui, class: &Class) -> bool {
        let mut columns = class.columns();
        // A clue is a whole sentence, which the groups and the report have room for.
        columns.retain(|&column| column != Column::Clue);
        if is_narrow(ui) {
            columns.retain(|column| matches!(column, Column::Submission | Column::Verdict | Column::Mark));
        }
        let mut rows: Vec<&Graded> = class.graded.iter().map(|graded| &**graded).collect();
        rows.sort_by(|one, other| self.sorting.direct(self.sorting.column.compare(one, other)));
        let mut is_picked = false;
        Grid::new("class").striped(true).min_col_width(24.0).spacing([10.0, 4.0]).show(ui, |ui| {
            for &column in &columns {
                self.sorting.heading(ui, column, Class::heading(column));
            }
            ui.end_row();
            for graded in rows {
                let is_shown = self.picked.as_ref() == Some(&graded.name);
                let name = Button::new(cut(&graded.label())).selected(is_shown);
                if ui.add(name).on_hover_text(graded.label()).clicked() {
                    self.picked = Some(graded.name.clone());
                    is_picked = true;
                }
                for &column in &columns[1..] {
                    cell(ui, column, graded);
                }
                ui.end_row();
            }
        });
        is_picked
    }
}

fn cut(text: &str) -> String {
    text.chars().take(LONGEST_CELL).chain(text.chars().nth(LONGEST_CELL).map(|_| '…')).collect()
}

fn cell(ui: &mut Ui, column: Column, graded: &Graded) {
    let text = RichText::new(column.cell(graded));
    let text = match column {
        Column::Verdict => text.color(verdict_colour(ui, graded.verdict())),
        Column::Mark => text.strong(),
        Column::Subtask(place) if let Some(mark) = graded.report.marks.0.get(place) => {
            text.color(standing_colour(ui, mark.standing))
        }
        _ => text,
    };
    ui.add(Label::new(text).extend());
}

fn summary(ui: &mut Ui, class: &Shared<Class>, is_running: bool, cx: &mut Context<'_>) {
    let colours = palette(ui);
    ui.weak(&class.name);
    finding(
        ui,
        class.summary().to_string(),
        if class.passed() == class.graded.len() { colours.accent } else { colours.text },
    );
    if is_running && class.not_reached > 0 {
        ui.weak(say!("grade-to-go", submissions = class.not_reached));
    } else if let Some(note) = class.shortfall() {
        ui.colored_label(colours.gold, say!("grade-note", note));
    }
    ui.horizontal_wrapped(|ui| {
        if ui.button(say!("grade-save-table")).clicked() {
            cx.requests.push(Request::SaveGrades(class.clone()));
        }
        if ui.button(say!("grade-save-feedback")).clicked() {
            cx.requests.push(Request::SaveFeedback(class.clone()));
        }
    });
    ui.weak(say!("grade-pick"));
}

fn groups_and_notes(ui: &mut Ui, class: &Class) {
    let (groups, notes) = (class.groups(), class.notes());
    if groups.is_empty() && notes.is_empty() && class.warnings.is_empty() {
        return;
    }
    card(ui, |ui| {
        if !groups.is_empty() {
            section(ui, &say!("grade-groups"));
        }
        for group in groups {
            sentence(ui, &group.heading());
            ui.indent("names", |ui| ui.weak(group.names().to_string()));
        }
        for warning in &class.warnings {
            remark(ui, &say!("check-warning", warning), palette(ui).gold);
        }
        for note in notes {
            remark(ui, &say!("grade-note", note), palette(ui).gold);
        }
    });
}
