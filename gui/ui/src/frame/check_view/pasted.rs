//! Comparing a pasted output with the answers to the page's input.

use egui::{Id, RichText, ScrollArea, TextEdit, TextStyle, Ui};
use ternion_engine::check::{CompareOutput, Comparison, Report};
use ternion_engine::document::is_editable;
use ternion_engine::reading::ReadOptions;
use ternion_engine::solve::SolveError;
use ternion_engine::task::{Derived, Shared};
use ternion_engine::{message, say};

use super::report;
use crate::pages::Context;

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
    pub fn show(&mut self, ui: &mut Ui) -> Option<usize> {
        ui.label(RichText::new(say!("pasted-title")).size(16.0));
        self.text_field(ui);
        let (differing, fault) = match self.comparison.as_deref()? {
            Ok(Comparison { differing, fault: Some(fault) }) => (differing, Report::of_fault(fault)),
            Ok(_) => {
                report::summary(ui, &Report::of(message!("pasted-agrees")), true);
                return None;
            }
            Err(error) => {
                report::summary(ui, &Report::of(message!("pasted-no-answers", why = error.message())), false);
                return None;
            }
        };
        let headline = message!("pasted-differs", cases = differing.len(), fault = fault.headline);
        report::summary(ui, &Report { headline, ..fault }, false);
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
