//! Is the seller honest?

use std::sync::Arc;

use egui::{Button, Ui};
use ternion_engine::task::Derived;
use ternion_engine::turtles::{
    Audit, AuditLog, Conclusion, Debt, ExportedLog, KeptSeller, LogError, LogSource,
};
use ternion_engine::words::Message;
use ternion_engine::{message, say};

use crate::pages::page::{Context, Destination, Request};
use crate::theme::{is_narrow, palette};
use crate::widgets::chart::{Chart, Fill, Ink, Side, Style};
use crate::widgets::editor::{Look, TextArea};
use crate::widgets::prose::remark;
use crate::widgets::{card, choice, finding, focus, section};

/// Typing that takes away more bytes than this at once can be undone.
const MOST_LOST_QUIETLY: usize = 12;

pub enum AuditAction {
    /// It can be undone.
    Changed(Message),
    Import,
}

/// What is audited, which takes too long to gather in every frame.
struct Subject {
    seller: KeptSeller,
    is_of_text: bool,
    source: Option<LogSource>,
    debt: Debt,
    is_an_export: bool,
}

pub struct AuditView {
    pub is_of_text: bool,
    area: TextArea,
    subject: Option<Subject>,
    audit: Derived<AuditLog>,
}

impl AuditView {
    pub fn new() -> Self {
        Self { is_of_text: false, area: TextArea::new("audited"), subject: None, audit: Derived::default() }
    }

    /// Returns news if it has replaced another.
    pub fn take_text(&mut self, kept: &mut KeptSeller, text: String) -> Option<Message> {
        self.is_of_text = true;
        self.area.rewind();
        let replaced = std::mem::replace(&mut kept.typed_boxes, Arc::new(text));
        (!replaced.trim().is_empty() && replaced != kept.typed_boxes).then(|| message!("honest-replaced"))
    }

    /// Puts it at the cursor. `None` if the text has none.
    pub fn paste(
        &mut self,
        ctx: &egui::Context,
        kept: &mut KeptSeller,
        pasted: &str,
    ) -> Option<Result<(), Message>> {
        let pasted = self.area.has_focus(ctx).then(|| self.area.paste(&kept.typed_boxes, pasted))?;
        Some(pasted.map(|text| kept.typed_boxes = Arc::new(text)).map_err(|error| error.message()))
    }

    pub fn show(&mut self, ui: &mut Ui, kept: &mut KeptSeller, cx: &mut Context<'_>) -> Option<AuditAction> {
        let mut action = card(ui, |ui| self.source(ui, kept, cx)).map(AuditAction::Changed);
        let is_of_text = self.is_of_text;
        self.subject.take_if(|subject| subject.seller != *kept || subject.is_of_text != is_of_text);
        let subject = self.subject.get_or_insert_with(|| Subject {
            seller: kept.clone(),
            is_of_text,
            source: kept.to_audit(is_of_text),
            debt: kept.debt(),
            is_an_export: is_of_text && ExportedLog::is_one(&kept.typed_boxes),
        });
        let task = subject.source.clone().map(|source| AuditLog { source, bought: kept.offer.boxes });
        let outcome = task.map(|task| self.audit.get(cx.jobs, task));
        let audit = outcome.as_ref().and_then(Option::as_deref).and_then(|outcome| outcome.as_ref().ok());
        card(ui, |ui| {
            match outcome.as_ref().map(Option::as_deref) {
                None if is_of_text => drop(ui.weak(say!("honest-no-text"))),
                None => drop(ui.weak(say!("honest-no-log"))),
                Some(None) => finding(ui, say!("answer-pending"), palette(ui).muted),
                Some(Some(Err(error))) => refusal(ui, error),
                Some(Some(Ok((audit, _)))) => verdict(ui, audit),
            }
            owed(ui, audit.and_then(|(_, debt)| *debt).unwrap_or(subject.debt));
            if subject.is_an_export && ui.button(say!("honest-import")).clicked() {
                action = Some(AuditAction::Import);
            }
            audit.inspect(|(audit, _)| reasons(ui, audit));
        });
        audit.and_then(|(audit, _)| cx.show_charts(ui, &[counts(audit)]));
        action
    }

    fn source(&mut self, ui: &mut Ui, kept: &mut KeptSeller, cx: &mut Context<'_>) -> Option<Message> {
        ui.label(say!("honest-question", name = kept.title()));
        let is_cleared = ui.horizontal_wrapped(|ui| {
            choice(ui, &mut self.is_of_text, [(false, say!("honest-logged")), (true, say!("honest-typed"))]);
            if cx.is_in_browser() && ui.button(say!("input-paste")).clicked() {
                cx.requests.push(Request::Paste(Destination::Log));
            }
            let open = ui.button(say!("honest-open-short")).accessible_name(say!("honest-open"));
            focus::main_control(&open);
            cx.requests.extend(open.clicked().then_some(Request::Open));
            ui.add_enabled(self.is_of_text && !kept.typed_boxes.is_empty(), Button::new(say!("clear")))
                .clicked()
        });
        if is_cleared.inner {
            return self.take_text(kept, String::new()).map(|_| message!("honest-cleared"));
        } else if kept.typed_boxes.is_empty() && kept.sent.as_ref().is_some_and(|sent| sent.counts.is_some())
        {
            ui.weak(say!("honest-only-counts"));
            return None;
        } else if !self.is_of_text {
            return None;
        }
        let look = Look {
            name: say!("honest-typed-name"),
            hint: say!("honest-typed-hint"),
            height: if is_narrow(ui) { 78.0 } else { 110.0 },
            marks: &[],
        };
        let typed = Arc::new(self.area.show(ui, &kept.typed_boxes, &look)?);
        let before = std::mem::replace(&mut kept.typed_boxes, typed);
        (before.len() > kept.typed_boxes.len() + MOST_LOST_QUIETLY).then(|| message!("honest-replaced"))
    }
}

fn refusal(ui: &mut Ui, error: &LogError) {
    remark(ui, &say!("honest-unread", why = error.message()), palette(ui).error);
    if error.wants_names() {
        ui.label(say!("honest-give-names"));
    }
}

fn verdict(ui: &mut Ui, audit: &Audit) {
    let colours = palette(ui);
    ui.weak(say!("honest-read", counts = audit.by_colour()));
    let colour = match audit.evidence.conclusion() {
        Conclusion::Surprising => colours.orange,
        Conclusion::Consistent => colours.accent,
        Conclusion::TooLittleData => colours.text,
    };
    finding(ui, audit.headline().to_string(), colour);
}

fn owed(ui: &mut Ui, debt: Debt) {
    if let Some(message) = debt.message() {
        ui.colored_label(
            if debt.boxes > 0 { palette(ui).orange } else { palette(ui).text },
            message.to_string(),
        );
    }
}

fn reasons(ui: &mut Ui, audit: &Audit) {
    let colours = palette(ui);
    for note in &audit.notes {
        remark(ui, &say!("honest-note", note = note.message()), colours.gold);
    }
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
}

fn counts(audit: &Audit) -> Chart {
    let counts = audit
        .evidence
        .counts
        .iter()
        .enumerate()
        .map(|(place, count)| (place as f64, count.seen as f64, count.expected));
    Chart::new(message!("honest-chart"), message!("honest-axis-colour"), message!("honest-axis-boxes"))
        .with(
            message!("honest-series-seen"),
            Ink::Accent,
            Style::Bars(Fill::Outlined, Side::Above),
            counts.clone().map(|(colour, seen, _)| [colour, seen]),
        )
        .with(
            message!("honest-series-due"),
            Ink::Orange,
            Style::Diamonds,
            counts.map(|(colour, _, due)| [colour, due]),
        )
}
