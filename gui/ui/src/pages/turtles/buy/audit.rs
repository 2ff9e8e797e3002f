//! Is the seller honest?

use std::sync::Arc;

use egui::{TextEdit, Ui};
use ternion_engine::task::{Derived, Shared};
use ternion_engine::turtles::{Audit, AuditLog, BoxLog, Conclusion, KeptSeller, LogSource};
use ternion_engine::{message, say};

use crate::pages::page::{Context, Request};
use crate::theme::palette;
use crate::widgets::chart::{Chart, Fill, Ink, Style};
use crate::widgets::field::text_box;
use crate::widgets::{card, choice, finding, focus, section};

#[derive(Clone, Copy, Default, PartialEq)]
enum Boxes {
    #[default]
    Logged,
    Typed,
    File,
}

#[derive(Default)]
pub struct AuditView {
    boxes: Boxes,
    /// Its name and its text.
    file: Option<(String, Shared<String>)>,
    /// The seller's log, and the seller as they were when it was taken.
    logged: Option<(KeptSeller, Shared<BoxLog>)>,
    audit: Derived<AuditLog>,
}

impl AuditView {
    pub fn take_file(&mut self, name: String, text: String) {
        self.boxes = Boxes::File;
        self.file = Some((name, Shared::new(text)));
    }

    pub fn show(&mut self, ui: &mut Ui, kept: &mut KeptSeller, cx: &mut Context<'_>) {
        let Some(source) = card(ui, |ui| self.source(ui, kept, cx)) else { return };
        let task = AuditLog { source, claim: kept.rules.clone(), bought: kept.offer.boxes };
        match self.audit.get(cx.jobs, task).as_deref() {
            None => card(ui, |ui| finding(ui, say!("answer-pending"), palette(ui).muted)),
            Some(Err(error)) => {
                card(ui, |ui| {
                    ui.colored_label(palette(ui).error, say!("honest-unread", why = error.message()))
                });
            }
            Some(Ok(audit)) => {
                card(ui, |ui| conclusion(ui, audit));
                cx.show_charts(ui, &[counts(audit)]);
            }
        }
    }

    /// `None` while there are no boxes.
    fn source(&mut self, ui: &mut Ui, kept: &mut KeptSeller, cx: &mut Context<'_>) -> Option<LogSource> {
        ui.label(say!("honest-question", name = kept.title()));
        ui.horizontal_wrapped(|ui| {
            let file = self.file.as_ref().map(|_| (Boxes::File, say!("honest-file")));
            choice(
                ui,
                &mut self.boxes,
                [(Boxes::Logged, say!("honest-logged")), (Boxes::Typed, say!("honest-typed"))]
                    .into_iter()
                    .chain(file),
            );
            let open = ui.button(say!("honest-open"));
            focus::main_control(&open);
            cx.requests.extend(open.clicked().then_some(Request::Open));
        });
        match (self.boxes, &self.file) {
            (Boxes::File, Some((name, text))) => {
                ui.weak(name);
                Some(LogSource::Text(text.clone()))
            }
            (Boxes::Typed, _) => {
                let mut typed = kept.typed_boxes.to_string();
                let field = text_box(ui, &mut typed, |text| {
                    TextEdit::multiline(text)
                        .desired_rows(3)
                        .desired_width(f32::INFINITY)
                        .hint_text(say!("honest-typed-hint"))
                });
                if field.accessible_name(say!("honest-typed-name")).changed() {
                    kept.typed_boxes = Arc::new(typed);
                }
                Some(LogSource::Text(Shared(Arc::clone(&kept.typed_boxes))))
                    .filter(|_| !kept.typed_boxes.trim().is_empty())
            }
            _ if kept.rounds().next().is_none() => {
                ui.weak(say!("honest-no-log"));
                None
            }
            _ => {
                self.logged.take_if(|logged| logged.0 != *kept);
                Some(LogSource::Read(
                    self.logged.get_or_insert_with(|| (kept.clone(), Shared::new(kept.log()))).1.clone(),
                ))
            }
        }
    }
}

fn conclusion(ui: &mut Ui, audit: &Audit) {
    let colours = palette(ui);
    let colour = match audit.evidence.conclusion() {
        Conclusion::Surprising => colours.orange,
        Conclusion::Consistent => colours.accent,
        Conclusion::TooLittleData => colours.text,
    };
    finding(ui, audit.headline().to_string(), colour);
    for sentence in audit.meaning() {
        ui.label(sentence.to_string());
    }
    let findings = audit.findings();
    if !findings.is_empty() {
        section(ui, &say!("honest-tested"));
    }
    for (finding, is_surprising) in findings {
        ui.colored_label(if is_surprising { colours.orange } else { colours.muted }, finding.to_string());
    }
    for note in &audit.notes {
        ui.colored_label(colours.gold, say!("honest-note", note = note.message()));
    }
}

fn counts(audit: &Audit) -> Chart {
    let counts = audit
        .evidence
        .counts
        .iter()
        .map(|&(colour, seen, due)| (f64::from(colour.number()), seen as f64, due));
    Chart::new(message!("honest-chart"), message!("honest-axis-colour"), message!("honest-axis-boxes"))
        .with(
            message!("honest-series-seen"),
            Ink::Accent,
            Style::Bars { width: 0.7, offset: 0.0, fill: Fill::Outlined },
            counts.clone().map(|(colour, seen, _)| [colour, seen]),
        )
        .with(
            message!("honest-series-due"),
            Ink::Orange,
            Style::Diamonds,
            counts.map(|(colour, _, due)| [colour, due]),
        )
}
