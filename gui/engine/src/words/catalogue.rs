//! The catalogues, in Fluent's syntax. Each is parsed when its first sentence is needed.

use std::fmt;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::{Language, grouped};

type Catalogue = FluentBundle<FluentResource>;

/// The sections at the top that have the reader's notes. A command that needs only those skips the rest,
/// which takes longer to parse than most inputs take to solve.
const OPENING_SECTIONS: usize = 2;

fn catalogue_with(language: Language, id: &str) -> &'static Catalogue {
    static PARSED: [[OnceLock<Catalogue>; 2]; Language::ALL.len()] =
        [const { [const { OnceLock::new() }; _] }; _];
    let source = match language {
        Language::English => include_str!("en.ftl"),
        Language::Chinese => include_str!("zh.ftl"),
    };
    let [opening, whole] = &PARSED[language as usize];
    let opening = opening.get_or_init(|| {
        let end = source.match_indices("\n## ").nth(OPENING_SECTIONS).map_or(0, |(at, _)| at);
        parse(language, &source[..end])
    });
    if opening.has_message(id) { opening } else { whole.get_or_init(|| parse(language, source)) }
}

fn parse(language: Language, source: &str) -> Catalogue {
    let mut bundle = FluentBundle::new_concurrent(vec![language.tag().parse().expect("a language tag")]);
    let entries = FluentResource::try_new(source.to_owned()).expect("valid Fluent");
    bundle.add_resource(entries).expect("no entry twice");
    // Isolation marks would show up in terminals and files.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(grouped(number.value)),
        _ => None,
    }));
    let plain = bundle.add_function("PLAIN", |values, _| match values {
        [FluentValue::Number(number)] => number.as_string().into(),
        _ => FluentValue::Error,
    });
    plain.expect("a free name");
    bundle
}

pub(super) fn write(
    output: &mut impl fmt::Write,
    language: Language,
    id: &str,
    values: &FluentArgs<'_>,
) -> fmt::Result {
    let catalogue = catalogue_with(language, id);
    let pattern = catalogue.get_message(id).and_then(|entry| entry.value());
    let mut errors = Vec::new();
    let written = match pattern {
        Some(pattern) => catalogue.write_pattern(output, pattern, Some(values), &mut errors),
        None => output.write_str(id),
    };
    debug_assert!(pattern.is_some() && errors.is_empty(), "{id} in {language:?}: {errors:?}");
    written
}
