//! The system's errors, which it mostly words in English whatever the language.

use std::io::{self, ErrorKind};

use super::Message;
use crate::message;

/// The system's own words. Other languages put theirs first for the errors that people often meet.
pub fn system_error(error: &io::Error) -> Message {
    match error.kind() {
        ErrorKind::NotFound => message!("system-not-found", error),
        ErrorKind::PermissionDenied => message!("system-denied", error),
        ErrorKind::IsADirectory => message!("system-is-a-folder", error),
        ErrorKind::NotADirectory => message!("system-not-a-folder", error),
        ErrorKind::StorageFull => message!("system-full", error),
        _ => message!("system-error", error),
    }
}
