//! What a pasted output came to: how many answers are wrong, why, and each wrong one in turn.

use egui::Ui;
use ternion_engine::check::{Comparison, Diagnosis, Report};
use ternion_engine::say;

use super::{Pick, report};
use crate::theme::palette;
use crate::widgets::bar::{Part, split_bar};
use crate::widgets::finding;
use crate::widgets::prose::sentence;

/// `shown` is the place of the wrong answer in view.
pub fn show(
    ui: &mut Ui,
    comparison: &Comparison,
    diagnosis: Option<&Diagnosis>,
    shown: &mut usize,
) -> Option<Pick> {
    let miscount = comparison.miscount.as_ref().map(Report::of_fault);
    summary(ui, comparison, miscount.as_ref());
    if let Some(diagnosis) = diagnosis {
        report::diagnosis(ui, diagnosis);
    }
    let wrong = comparison.wrong.get(*shown);
    if let Some(wrong) = wrong {
        report::answers(ui, &wrong.contrast, &wrong.headline);
    }
    if let Some(report) = &miscount {
        sentence(ui, &report.headline);
    }
    let case = wrong.map(|wrong| wrong.case).or(comparison.differing.first().copied())?;
    let buttons = ui.horizontal_wrapped(|ui| {
        let explain =
            ui.button(say!("pasted-explain", case = case + 1)).clicked().then_some(Pick::Case(case));
        if comparison.wrong.len() > 1 && ui.button(say!("pasted-next-wrong")).clicked() {
            *shown = (*shown + 1) % comparison.wrong.len();
            return Some(Pick::Selection(comparison.wrong[*shown].case));
        }
        explain
    });
    buttons.inner
}

fn summary(ui: &mut Ui, Comparison { cases, differing, .. }: &Comparison, miscount: Option<&Report>) {
    let colours = palette(ui);
    let wrong = differing.len();
    match (wrong, miscount) {
        (0, None) => finding(ui, say!("pasted-agrees"), colours.accent),
        (0, Some(report)) => finding(ui, report.gist.to_string(), colours.error),
        _ => finding(ui, say!("pasted-differs", differing = wrong, cases = *cases), colours.error),
    }
    let part =
        |count: usize, colour, name| Part { size: count as f32, colour, labels: [name, count.to_string()] };
    let right = cases - wrong;
    let parts = [
        part(right, colours.accent, say!("pasted-right", cases = right)),
        part(wrong, colours.error, say!("pasted-wrong", cases = wrong)),
    ];
    split_bar(ui, &parts.into_iter().filter(|part| part.size > 0.0).collect::<Vec<_>>(), None);
}
