//! The catalogue, in Fluent's syntax. It is parsed when the first sentence is needed.

use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::grouped;

static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a language tag")]);
    let entries = FluentResource::try_new(include_str!("en.ftl").to_owned()).expect("valid Fluent");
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
});

pub(super) fn write(output: &mut fmt::Formatter<'_>, id: &str, values: &FluentArgs<'_>) -> fmt::Result {
    let pattern = ENGLISH.get_message(id).and_then(|entry| entry.value());
    let mut errors = Vec::new();
    let written = match pattern {
        Some(pattern) => ENGLISH.write_pattern(output, pattern, Some(values), &mut errors),
        None => output.write_str(id),
    };
    debug_assert!(pattern.is_some() && errors.is_empty(), "{id}: {errors:?}");
    written
}
