//! Values to sentences. Every sentence of the app and the commands is in the catalogue: `en.ftl` and `zh.ftl`.
//!
//! A [`Message`] names an entry and holds its values, and becomes text only when it is displayed.

mod catalogue;
mod code_spans;
mod grouping;
mod language;
mod lists;
mod message;
mod numbers;
mod phrase;
mod reading;
mod system;
mod typed;

pub use code_spans::code_spans;
pub use grouping::grouped;
pub use language::{Language, language, set_language};
pub use lists::ListOf;
pub use message::{Argument, Message};
pub use numbers::{abridged, approximate, estimate, percent};
pub use phrase::Phrase;
pub use reading::{input_error, input_note};
pub use system::system_error;
pub use typed::{typed_decimal, typed_price, typed_whole_number};

/// A [`Message`]: `message!("saved", path)`, or `message!("saved", path = other)`.
#[macro_export]
macro_rules! message {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::Message::new(
            $id,
            vec![$((stringify!($name), $crate::words::Argument::from($crate::message!(@value $name $($value)?)))),*],
        )
    };
}

/// A [`message!`] as text, for showing at once.
#[macro_export]
macro_rules! say {
    ($($message:tt)*) => { $crate::message!($($message)*).to_string() };
}
