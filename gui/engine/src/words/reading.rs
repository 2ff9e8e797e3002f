//! The reader's errors and notes. In English they are the core's own sentences, which firmware prints.

use ternion_core::text::{
    Breach, Error, Item, Note, Problem, Remark, STATEMENT_ARMIES, STATEMENT_CARDS, STATEMENT_QUERIES, Span,
};

use super::Message;
use crate::message;

pub fn input_error(error: &Error) -> Message {
    let quoting = |wanted| message!("input-found", wanted, found = error.found());
    let what = match error.problem() {
        Problem::Missing(wanted) => message!("input-missing", item = item(wanted)),
        Problem::Binary => message!("input-binary"),
        Problem::Expected(wanted) => quoting(message!("input-expected", item = item(wanted))),
        Problem::TooLarge { item, limit } => quoting(match item {
            Item::StockSize | Item::Card => message!("input-too-many-cards", limit),
            Item::Armies => message!("input-too-many-armies", limit),
            Item::Purchase | Item::Colour => message!("input-too-many-boxes", limit),
        }),
        Problem::GroupedDigits => quoting(message!("input-grouped-digits")),
        Problem::CutShort { expected, found } => message!("input-cut-short", expected, found),
        Problem::TooFewBoxes { boxes } => quoting(message!("input-too-few-boxes", boxes)),
        Problem::BoxesRunOut { owed } => message!("input-boxes-run-out", owed),
        Problem::CrowdedFirstLine => quoting(message!("input-crowded-first-line")),
        Problem::SwapLines { room } => message!("input-swap-lines", room),
        Problem::AfterEndMark => message!("input-after-end-mark"),
        Problem::NotStrict(how) => message!("input-not-strict", breach = breach(how)),
        Problem::NumberInHeading => quoting(message!("input-number-in-heading")),
        Problem::NoData { limit } => message!("input-no-data", limit),
        _ => return untranslated(error),
    };
    at(error.span(), what)
}

pub fn input_note(note: &Note) -> Message {
    let mut what = remark(note.remark);
    if matches!(note.remark, Remark::Heading | Remark::TextAfterEnd) {
        what = message!("note-ignored", what);
    }
    if note.count > 1 {
        what = message!("note-repeated", what, times = note.count);
    }
    at(note.span, what)
}

fn at(span: Span, what: Message) -> Message {
    message!("input-at", line = span.line(), column = span.column(), what)
}

fn item(item: Item) -> Message {
    match item {
        Item::StockSize => message!("item-stock-size"),
        Item::Card => message!("item-card"),
        Item::Armies => message!("item-armies"),
        Item::Purchase => message!("item-purchase"),
        Item::Colour => message!("item-colour"),
    }
}

fn breach(breach: Breach) -> Message {
    match breach {
        Breach::Character('\r') => message!("breach-carriage-return"),
        Breach::Character('\u{FEFF}') => message!("breach-byte-order-mark"),
        Breach::Character(_) => message!("breach-character"),
        Breach::Spacing => message!("breach-spacing"),
        Breach::LineBreakMissing => message!("breach-line-break-missing"),
        Breach::LineBreak => message!("breach-line-break"),
        Breach::LeadingZero => message!("breach-leading-zero"),
        Breach::NoFinalLineBreak => message!("breach-no-final-line-break"),
        Breach::Note(what) => remark(what),
        _ => untranslated(&breach),
    }
}

fn remark(remark: Remark) -> Message {
    match remark {
        Remark::Heading => message!("note-heading"),
        Remark::NoClosingZero => message!("note-no-closing-zero"),
        Remark::TextAfterEnd => message!("note-text-after-end"),
        Remark::StockSize => {
            message!("note-stock-size", least = *STATEMENT_CARDS.start(), most = *STATEMENT_CARDS.end())
        }
        Remark::ManyArmies => message!("note-many-armies", most = STATEMENT_ARMIES),
        Remark::ManyQueries => message!("note-many-queries", most = STATEMENT_QUERIES),
        Remark::EndsMidLine => message!("note-ends-mid-line"),
        Remark::OneLine => message!("note-one-line"),
        Remark::BoxesFirst => message!("note-boxes-first"),
        _ => untranslated(&remark),
    }
}

/// The core's errors may grow, and one that the catalogue lacks is still told truly.
fn untranslated(value: &dyn std::fmt::Display) -> Message {
    message!("verbatim", text = value.to_string())
}
