//! The reasons for a puzzle's answers, a line at a time.

use std::io::{self, Write};

use ternion_core::text::Event;

use crate::words::Message;

pub(crate) trait Explainer {
    /// It is given every event of an input, in order.
    fn follow(&mut self, event: Event<'_>, line: &mut dyn FnMut(Message));

    fn write(&mut self, event: Event<'_>, output: &mut dyn Write) -> io::Result<()> {
        let mut written = Ok(());
        self.follow(event, &mut |reason| {
            if written.is_ok() {
                written = write_reason(&reason, output);
            }
        });
        written
    }
}

/// Reasons are indented, so that the answers stand out.
pub(crate) fn write_reason(reason: &Message, output: &mut dyn Write) -> io::Result<()> {
    writeln!(output, "  {reason}")
}
