//! Comparing a pasted output with the answers to the page's input.

use egui::{Id, RichText, ScrollArea, TextEdit, TextStyle, Ui};
use ternion_engine::check::{CompareOutput, Comparison, Report};
use ternion_engine::document::is_editable;
use ternion_engine::reading::ReadOptions;
use ternion_engine::say;
use ternion_engine::solve::SolveError;
use ternion_engine::task::{Derived, Shared};

use super::report;
use crate::pages::{Context, Destination, Request};
use crate::theme::palette;
use crate::widgets::bar::{Part, split_bar};
use crate::widgets::finding;

#[derive(Default)]
pub struct PastedOutput {
    text: Shared<String>,
    comparing: Derived<CompareOutput>,
    comparison: Option<Shared<Result<Comparison, SolveError>>>,
}

impl PastedOutput {
    fn field() -> Id {
        Id::unique("pasted output")
    }

    pub fn has_focus(ctx: &egui::Context) -> bool {
        ctx.memory(|memory| memory.has_focus(Self::field()))
    }

    pub fn set(&mut self, output: String) {
        self.text = Shared::new(output);
    }

    /// Tells `cx` which cases differ.
    pub fn update(&mut self, options: ReadOptions, cx: &mut Context<'_>) {
        let task = CompareOutput { input: cx.text.clone(), options, output: self.text.clone() };
        self.comparison = if self.text.is_empty() { None } else { self.comparing.get(cx.jobs, task) };
        if let Some(Ok(comparison)) = self.comparison.as_deref() {
            cx.differing = comparison.differing.clone();
        }
    }

    /// Returns a case that the user wants selected.
    pub fn show(&mut self, ui: &mut Ui, title: String, cx: &mut Context<'_>) -> Option<usize> {
        ui.label(RichText::new(title).size(18.0));
        self.text_field(ui);
        ui.horizontal(|ui| {
            if ui.button(say!("pasted-open")).clicked() {
                cx.requests.push(Request::OpenOutput);
            }
            if cx.is_in_browser && ui.button(say!("pasted-paste")).clicked() {
                cx.requests.push(Request::Paste(Destination::Output));
            }
        });
        let (Comparison { cases, differing, fault }, colours) = match self.comparison.as_deref()? {
            Ok(comparison) => (comparison, palette(ui)),
            Err(error) => {
                ui.colored_label(palette(ui).error, say!("pasted-no-answers", why = error.message()));
                return None;
            }
        };
        let report = fault.as_ref().map(Report::of_fault);
        match &report {
            None => finding(ui, say!("pasted-agrees"), colours.accent),
            Some(report) if differing.is_empty() => finding(ui, report.gist.to_string(), colours.error),
            Some(_) => finding(
                ui,
                say!("pasted-differs", differing = differing.len(), cases = *cases),
                colours.error,
            ),
        }
        let part = |count: usize, colour, name| Part {
            size: count as f32,
            colour,
            labels: [name, count.to_string()],
        };
        let right = cases - differing.len();
        let wrong = differing.len();
        let parts = [
            part(right, colours.accent, say!("pasted-right", cases = right)),
            part(wrong, colours.error, say!("pasted-wrong", cases = wrong)),
        ];
        split_bar(ui, &parts.into_iter().filter(|part| part.size > 0.0).collect::<Vec<_>>(), None);
        report::answers(ui, &report?);
        differing.first().copied().filter(|_| ui.button(say!("pasted-explain")).clicked())
    }

    fn text_field(&mut self, ui: &mut Ui) {
        if !is_editable(&self.text) {
            if ui.button(say!("pasted-clear", bytes = self.text.len())).clicked() {
                self.set(String::new());
            }
            return;
        }
        let mut text = self.text.to_string();
        let field = TextEdit::multiline(&mut text).id(Self::field()).font(TextStyle::Monospace);
        let field = field.hint_text(say!("pasted-hint")).desired_rows(3).desired_width(f32::INFINITY);
        let area = ScrollArea::vertical().id_salt("pasted").max_height(100.0);
        area.show(ui, |ui| ui.add(field).accessible_name(say!("check-block-output")));
        if text != *self.text {
            self.set(text);
            ui.ctx().request_repaint();
        }
    }
}
