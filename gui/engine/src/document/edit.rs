//! Changes to a text that leave the rest as the user wrote it.

use std::ops::Range;

pub fn spliced(text: &str, bytes: Range<usize>, replacement: &str) -> String {
    [&text[..bytes.start], replacement, &text[bytes.end..]].concat()
}

#[derive(Clone, Copy)]
pub enum CaseChange {
    /// After the selected case, or else as the first.
    Add,
    Remove,
}

impl CaseChange {
    pub(crate) fn apply(self, text: &str, selected: Option<Range<usize>>, new_case: &str) -> Option<String> {
        Some(match (self, selected) {
            (Self::Add, Some(bytes)) => spliced(text, bytes.end..bytes.end, &format!("\n{new_case}")),
            (Self::Add, None) if text.trim().is_empty() => format!("{new_case}\n0\n"),
            (Self::Add, None) => format!("{new_case}\n{text}"),
            (Self::Remove, Some(bytes)) => [&text[..bytes.start], text[bytes.end..].trim_start()].concat(),
            (Self::Remove, None) => return None,
        })
    }
}

/// The case that is selected among `cases`. A selection past the end means the last.
pub fn selected_among(selected: usize, cases: usize) -> Option<usize> {
    Some(selected.min(cases.checked_sub(1)?))
}
