//! Comparing a pasted output with the answers to the input that it was given for.

use std::sync::{Arc, Weak};

use egui::{Button, RichText, Ui};
use ternion_engine::check::{CompareOutput, Comparison, ExplainOutput};
use ternion_engine::document::{Document, Step, TooLarge};
use ternion_engine::reading::ReadOptions;
use ternion_engine::say;
use ternion_engine::solve::SolveError;
use ternion_engine::state::PageState;
use ternion_engine::task::{Derived, Shared};

use super::{Pick, comparison};
use crate::pages::{Context, Destination, Request};
use crate::theme::palette;
use crate::widgets::prose::remark;

use crate::widgets::editor::{Look, TextArea};

/// One output in the history, and the input that was on the page when it came.
struct Pairing {
    output: Weak<String>,
    input: Weak<String>,
}

pub struct PastedOutput {
    pub document: Document,
    area: TextArea,
    pairings: Vec<Pairing>,
    /// The last output and input that were held against each other, and whether they belong together.
    judged: Option<(Shared<String>, Shared<String>, bool)>,
    comparing: Derived<CompareOutput>,
    comparison: Option<Shared<Result<Comparison, SolveError>>>,
    compared: Option<CompareOutput>,
    explaining: Derived<ExplainOutput>,
    /// The place, among the wrong answers, of the one in view.
    shown: usize,
}

impl PastedOutput {
    pub fn new(name: &str, page: &PageState, input: &Shared<String>) -> Self {
        let mut pasted = Self {
            document: page.output.open(&page.earlier.outputs),
            area: TextArea::new(("output", name)),
            pairings: Vec::new(),
            judged: None,
            comparing: Derived::default(),
            comparison: None,
            compared: None,
            explaining: Derived::default(),
            shown: 0,
        };
        if !page.is_output_outdated {
            pasted.pair_with(input);
        }
        pasted.follow(input);
        pasted
    }

    pub fn store(&self, page: &mut PageState) {
        page.output = self.document.text().into();
        page.earlier.outputs = self.document.earlier().map(Into::into).collect();
        page.is_output_outdated = self.is_outdated();
    }

    pub fn has_focus(&self, ctx: &egui::Context) -> bool {
        self.area.has_focus(ctx)
    }

    pub fn replace(&mut self, output: String, input: &Shared<String>) {
        self.document.replace(output);
        self.area.rewind();
        self.pair_with(input);
    }

    pub fn paste(&mut self, pasted: &str, input: &Shared<String>) -> Result<(), TooLarge> {
        let output = self.area.paste(self.document.text(), pasted)?;
        self.document.edit(output, Step::New);
        self.pair_with(input);
        Ok(())
    }

    fn pair_with(&mut self, input: &Shared<String>) {
        self.pairings.retain(|pairing| pairing.output.strong_count() > 0);
        self.pairings.push(Pairing {
            output: Arc::downgrade(&self.document.text().0),
            input: Arc::downgrade(&input.0),
        });
        self.judged = None;
        self.follow(input);
    }

    /// Works out whether the output belongs to `input`. The same file opened again is the same input.
    pub fn follow(&mut self, input: &Shared<String>) {
        let output = self.document.text();
        if self.judged.as_ref().is_some_and(|judged| (&judged.0, &judged.1) == (output, input)) {
            return;
        }
        let belongs = self.pairings.iter().any(|pairing| {
            pairing.output.as_ptr() == Arc::as_ptr(&output.0)
                && pairing.input.upgrade().is_some_and(|paired| paired == input.0)
        });
        self.judged = Some((output.clone(), input.clone(), belongs));
    }

    fn is_outdated(&self) -> bool {
        !self.document.text().is_empty() && self.judged.as_ref().is_some_and(|&(.., belongs)| !belongs)
    }

    /// Tells `cx` which cases differ.
    pub fn compare(&mut self, options: ReadOptions, cx: &mut Context<'_>) {
        let output = self.document.text().clone();
        if output.is_empty() || self.is_outdated() {
            self.comparing = Derived::default();
            self.comparison = None;
            return;
        }
        let task = CompareOutput { input: cx.text.clone(), options, output };
        if self.compared.replace(task.clone()).as_ref() != Some(&task) {
            self.shown = 0;
        }
        self.comparison = self.comparing.get(cx.jobs, task);
        if let Some(Ok(comparison)) = self.comparison.as_deref() {
            cx.differing = comparison.differing.clone();
        }
    }

    pub fn show(&mut self, ui: &mut Ui, title: String, cx: &mut Context<'_>) -> Option<Pick> {
        ui.label(RichText::new(title).size(18.0));
        let look =
            Look { name: say!("check-block-output"), hint: say!("pasted-hint"), height: 80.0, marks: &[] };
        if let Some(typed) = self.area.show(ui, self.document.text(), &look) {
            self.document.type_in(typed, cx.jobs.now());
            self.pair_with(&cx.text);
            ui.ctx().request_repaint();
        }
        ui.horizontal_wrapped(|ui| self.buttons(ui, cx));
        if self.is_outdated() {
            ui.colored_label(palette(ui).gold, say!("pasted-outdated"));
            if ui.button(say!("pasted-compare-anyway")).clicked() {
                self.pair_with(&cx.text);
            }
            return None;
        }
        match self.comparison.as_deref()? {
            Ok(comparison) => {
                let is_wrong = !comparison.differing.is_empty() || comparison.miscount.is_some();
                let task = self.compared.clone().filter(|_| is_wrong).map(ExplainOutput);
                let diagnosis = task.and_then(|task| self.explaining.get(cx.jobs, task));
                comparison::show(ui, comparison, diagnosis.as_deref(), &mut self.shown)
            }
            Err(error) => {
                remark(ui, &say!("pasted-no-answers", why = error.message()), palette(ui).error);
                None
            }
        }
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut Context<'_>) {
        if ui.button(say!("pasted-open")).clicked() {
            cx.requests.push(Request::OpenOutput);
        }
        if cx.is_in_browser() && ui.button(say!("pasted-paste")).clicked() {
            cx.requests.push(Request::Paste(Destination::Output));
        }
        let clear = ui.add_enabled(!self.document.text().is_empty(), Button::new(say!("clear")));
        if clear.accessible_name(say!("pasted-clear")).clicked() {
            self.replace(String::new(), &cx.text);
        }
        let undo = ui.add_enabled(self.document.can_undo(), Button::new(say!("undo")));
        if undo.accessible_name(say!("pasted-undo")).clicked() {
            self.document.undo();
        }
    }
}
