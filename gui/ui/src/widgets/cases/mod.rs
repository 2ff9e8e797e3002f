//! The table of cases, which sorts and filters.

mod filters;
mod rows;

use std::ops::Range;

use egui::{Button, Id, Ui};
use ternion_engine::cases::{CaseColumn, CaseFilter, CaseList, Listing, case_at};
use ternion_engine::document::{CaseChange, selected_among};
use ternion_engine::say;
use ternion_engine::task::Shared;

use super::sorting::Sorting;
use super::{keys, layout, section};

/// With no more cases than this, there is nothing to search.
const FEW: usize = 8;

/// What a puzzle calls things.
pub struct Words {
    pub size: String,
    pub result: String,
    pub groups: Vec<String>,
    /// The most that a margin can be limited to. With none, there is no such column.
    pub margins: Vec<(u32, String)>,
}

pub struct Row {
    /// For the columns after the case's number.
    pub cells: Vec<String>,
    /// Its input and its answer, for a screen reader.
    pub spoken: [String; 2],
}

/// What a listing is made from.
struct Source<T> {
    list: Shared<T>,
    wrong: Option<Shared<Vec<usize>>>,
    filter: CaseFilter,
    sorting: Sorting<CaseColumn>,
}

pub struct CaseTable<T> {
    pub selected: usize,
    filter: CaseFilter,
    sorting: Sorting<CaseColumn>,
    shows_filters: bool,
    source: Option<Source<T>>,
    listing: Listing,
    /// The rows that the last frame showed, and how far they were scrolled.
    visible: Range<usize>,
    scrolled: f32,
    rows_drawn: usize,
    /// The case that was selected when the table was last drawn.
    shown: Option<usize>,
    /// It was asked for by its number, so it is what a new listing shows first.
    is_sought: bool,
    goes_to_the_top: bool,
}

impl<T> Default for CaseTable<T> {
    fn default() -> Self {
        Self {
            selected: 0,
            filter: CaseFilter::NONE,
            sorting: Sorting::by(CaseColumn::Number),
            shows_filters: false,
            source: None,
            listing: Listing::default(),
            visible: 0..0,
            scrolled: 0.0,
            rows_drawn: 0,
            shown: None,
            is_sought: false,
            goes_to_the_top: false,
        }
    }
}

fn row_id(case: usize) -> Id {
    Id::unique(("case", case))
}

impl<T: CaseList> CaseTable<T> {
    /// The selected case among `len`, if there is any.
    pub fn choice(&self, len: usize) -> Option<usize> {
        selected_among(self.selected, len)
    }

    /// For a case that is asked for from outside, which no filter may hide.
    pub fn go_to(&mut self, case: usize) {
        self.selected = case;
        self.filter = CaseFilter::NONE;
        self.is_sought = true;
    }

    /// Outside every case, the selection stays.
    pub fn select_at(&mut self, list: &T, byte: usize) {
        self.selected = case_at(list, byte).unwrap_or(self.selected);
    }

    pub fn visible_cases(&self) -> impl Iterator<Item = usize> {
        self.listing.rows.get(self.visible.clone()).unwrap_or_default().iter().map(|&case| case as usize)
    }

    /// Keeps up with the cases, and with the arrow keys if it `takes_keys`.
    pub fn update(&mut self, ui: &Ui, list: &Shared<T>, wrong: &Shared<Vec<usize>>, takes_keys: bool) {
        let wrong = (!wrong.is_empty()).then(|| wrong.clone());
        self.filter.is_only_wrong &= wrong.is_some();
        if list.cases() <= FEW {
            self.filter = CaseFilter::NONE;
        }
        let (filter, sorting) = (self.filter.clone(), self.sorting);
        if std::mem::take(&mut self.is_sought) {
            self.shown = None;
        }
        let old = self.source.as_ref();
        self.goes_to_the_top |= old.is_some_and(|old| old.filter != filter || old.sorting != sorting);
        if !old.is_some_and(|old| {
            old.list == *list && old.wrong == wrong && old.filter == filter && old.sorting == sorting
        }) {
            let cases = wrong.as_ref().map_or(&[][..], |wrong| wrong);
            self.listing = Listing::new(&**list, cases, &filter, sorting.column, sorting.is_reversed);
            let is_newly_filtered = old.is_some_and(|old| old.filter != filter);
            if let Some(&first) = self
                .listing
                .rows
                .first()
                .filter(|_| is_newly_filtered && self.listing.row_of(self.selected).is_none())
            {
                self.selected = first as usize;
            }
            self.source = Some(Source { list: list.clone(), wrong, filter, sorting });
        }
        if let Some(case) = self.choice(list.cases()).filter(|_| takes_keys) {
            self.follow_arrows(ui, case);
        }
    }

    fn follow_arrows(&mut self, ui: &Ui, case: usize) {
        let focused = self.visible_cases().find(|&case| ui.memory(|memory| memory.has_focus(row_id(case))));
        let way = if focused.is_some() { keys::CASE.pressed_in_control(ui) } else { keys::CASE.pressed(ui) };
        let Some(way) = way else { return };
        let row = self.listing.row_of(focused.unwrap_or(case));
        let next = row.map_or(0, |row| if way == 0 { row.saturating_sub(1) } else { row + 1 });
        if let Some(&next) = self.listing.rows.get(next) {
            self.selected = next as usize;
            if focused.is_some() {
                ui.memory_mut(|memory| memory.request_focus(row_id(self.selected)));
            }
        }
    }

    /// Returns a wish to add a case after the selected one, which then moves on to it, or to remove that one.
    pub fn show(&mut self, ui: &mut Ui, words: &Words, row: impl Fn(&T, usize) -> Row) -> Option<CaseChange> {
        let list = self.source.as_ref()?.list.clone();
        let len = list.cases();
        let is_listed = self
            .choice(len)
            .is_some_and(|case| self.filter == CaseFilter::NONE || self.listing.row_of(case).is_some());
        let buttons = |ui: &mut Ui| {
            ui.spacing_mut().button_padding.x = 7.0;
            let remove = ui
                .add_enabled(is_listed, Button::new(say!("cases-remove")))
                .clicked()
                .then_some(CaseChange::Remove);
            remove.or(ui.button(say!("cases-add")).clicked().then_some(CaseChange::Add))
        };
        let change = layout::with_buttons(ui, buttons, |ui| section(ui, &say!("cases-title", cases = len)));
        if matches!(change, Some(CaseChange::Add)) && len > 0 {
            self.go_to(self.selected.saturating_add(1));
        }
        if len > FEW {
            self.summary(ui, words);
            self.filters(ui, words, len);
        }
        if len > 0 {
            let columns = self.headings(ui, words, len);
            self.rows(ui, &columns, len, |case| row(&list, case));
        }
        change
    }
}
