//! Usage errors. clap words them in English, and says enough of each for the catalogue to word it in another language.

use std::error::Error;
use std::num::{IntErrorKind, ParseIntError};

use clap::builder::TypedValueParser;
use clap::error::{ContextKind, ErrorKind};
use ternion_engine::message;
use ternion_engine::words::Message;

/// A parser of whole numbers. Unlike clap's own, its refusal is in the user's language.
pub fn within<T>(least: T, most: T) -> impl TypedValueParser<Value = T>
where
    T: TryFrom<i64> + PartialOrd + Copy + ToString + Send + Sync + 'static,
{
    clap::value_parser!(i64).try_map(move |number| {
        T::try_from(number).ok().filter(|number| (least..=most).contains(number)).ok_or_else(|| {
            message!(
                "usage-out-of-range",
                number = number.to_string(),
                least = least.to_string(),
                most = most.to_string()
            )
        })
    })
}

/// What is wrong, and then whatever may help.
pub fn lines(error: &clap::Error) -> Vec<Message> {
    let context = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let choices = [ContextKind::ValidValue, ContextKind::ValidSubcommand];
    let choices = choices.into_iter().find_map(context).map(|values| message!("usage-choices", values));
    let similar = [ContextKind::SuggestedArg, ContextKind::SuggestedValue, ContextKind::SuggestedSubcommand];
    let similar = similar.into_iter().find_map(context).map(|similar| message!("usage-similar", similar));
    [Some(complaint(error)), choices, similar, Some(message!("usage-see-help"))]
        .into_iter()
        .flatten()
        .collect()
}

fn complaint(error: &clap::Error) -> Message {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let argument = context(ContextKind::InvalidArg);
    let value = context(ContextKind::InvalidValue);
    let other = context(ContextKind::PriorArg);
    match error.kind() {
        ErrorKind::UnknownArgument => message!("usage-unknown-argument", argument),
        ErrorKind::InvalidSubcommand => {
            message!("usage-unknown-command", command = context(ContextKind::InvalidSubcommand))
        }
        ErrorKind::MissingRequiredArgument => message!("usage-missing", argument),
        ErrorKind::MissingSubcommand => message!("usage-missing", argument = "<COMMAND>"),
        ErrorKind::InvalidValue if value.is_empty() => message!("usage-needs-a-value", argument),
        ErrorKind::InvalidValue => message!("usage-bad-choice", argument, value),
        ErrorKind::ValueValidation if let Some(cause) = error.source() => {
            message!("usage-bad-value", argument, value, why = refusal(cause))
        }
        ErrorKind::TooManyValues => message!("usage-extra-value", argument, value),
        ErrorKind::ArgumentConflict if argument == other => message!("usage-repeated", argument),
        ErrorKind::ArgumentConflict => message!("usage-conflict", argument, other),
        kind => message!("verbatim", text = kind.to_string()),
    }
}

fn refusal(cause: &(dyn Error + 'static)) -> Message {
    match cause.downcast_ref().map(ParseIntError::kind) {
        Some(IntErrorKind::PosOverflow) => message!("usage-too-large"),
        Some(_) => message!("usage-not-whole"),
        None => message!("verbatim", text = cause.to_string()),
    }
}
