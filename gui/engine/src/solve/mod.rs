//! From a stream of input to a stream of answers: the one loop behind every desktop program.

mod in_memory;

use std::io::{self, ErrorKind, Read, Write};
use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use ternion_core::Watcher;

use ternion_core::text::{Answer, Event, MAX_FILLER, Note, Remark};

use crate::explainer::Explainer;
use crate::maximus::PendingQueries;
use crate::message;
use crate::reading::{CHUNK, InputError, InputReader, ReadOptions};
use crate::task::Cancelled;
use crate::words::{Message, system_error};
pub use in_memory::{SolveText, answers_to, explanation_of};

/// Why the answers stop short.
#[derive(Debug, Serialize, Deserialize)]
pub enum SolveError {
    Input(InputError),
    /// They were wanted in memory, and are longer than any text that the app holds.
    TooLong,
    Cancelled,
    // Work in memory has neither, so they never travel. They come last, as skipping renumbers what follows.
    #[serde(skip)]
    Read(io::Error),
    #[serde(skip)]
    Write(io::Error),
}

impl SolveError {
    pub fn message(&self) -> Message {
        match self {
            Self::Input(error) => error.message(),
            Self::Read(error) => message!("solve-cannot-read", error = system_error(error)),
            Self::Write(error) => message!("solve-cannot-write", error = system_error(error)),
            Self::TooLong => message!("solve-too-long"),
            Self::Cancelled => message!("solve-cancelled"),
        }
    }
}

impl From<Cancelled> for SolveError {
    fn from(Cancelled: Cancelled) -> Self {
        Self::Cancelled
    }
}

/// Where answers go, and whether the reasons go with them.
pub struct AnswerSheet<'a> {
    pub output: &'a mut dyn Write,
    pub has_reasons: bool,
}

/// Told the bytes read so far, with a fraction while they are being solved.
pub type ByteWatcher<'a> = dyn FnMut(f64) -> ControlFlow<()> + 'a;

/// Writes each answer as soon as the input allows. The notes stand even after a failure.
pub fn solve(
    options: ReadOptions,
    input: &mut dyn Read,
    mut sheet: AnswerSheet<'_>,
    watcher: &mut ByteWatcher<'_>,
) -> (Vec<Note>, Result<(), SolveError>) {
    let mut room = Vec::new();
    let mut reader = options.reader(&mut room, usize::MAX);
    let result = sheet.answer(options, &mut reader, input, watcher);
    (reader.notes().to_vec(), result)
}

/// [`solve`] for a text in memory, whose progress is a share.
pub fn solve_text(
    options: ReadOptions,
    text: &str,
    mut sheet: AnswerSheet<'_>,
    watcher: &mut Watcher<'_>,
) -> Result<(), SolveError> {
    let watcher = &mut |done| watcher(done as f32 / text.len().max(1) as f32);
    sheet.answer(options, &mut options.reader(&mut Vec::new(), text.len()), &mut text.as_bytes(), watcher)
}

impl AnswerSheet<'_> {
    fn answer(
        &mut self,
        options: ReadOptions,
        reader: &mut InputReader<'_>,
        input: &mut dyn Read,
        watcher: &mut ByteWatcher<'_>,
    ) -> Result<(), SolveError> {
        let mut explainer = self.has_reasons.then(|| options.explainer());
        let mut queries = PendingQueries::new(self.has_reasons);
        let mut chunk = vec![0; CHUNK];
        let mut done = 0;
        loop {
            let len = match input.read(&mut chunk) {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                result => result.map_err(SolveError::Read)?,
            };
            let mut written = Ok(());
            let handle = &mut |event: Event<'_>| match event.answer() {
                Some(Answer::CountFor(armies)) => queries.push(armies),
                answer if written.is_ok() => written = self.write(event, answer, explainer.as_mut()),
                _ => {}
            };
            let read = if len == 0 { reader.finish(handle) } else { reader.push(&chunk[..len], handle) };
            written.map_err(SolveError::Write)?;
            let within_chunk = &mut |share| watcher(done as f64 + f64::from(share) * len as f64);
            queries.answer(self.output, within_chunk)?.map_err(SolveError::Write)?;
            self.output.flush().map_err(SolveError::Write)?;
            read.map_err(SolveError::Input)?;

            done += len as u64;
            if len == 0 || is_far_past_the_data(reader, done) {
                return Ok(());
            }
            watcher(done as f64).continue_value().ok_or(Cancelled)?;
        }
    }

    fn write(
        &mut self,
        event: Event<'_>,
        answer: Option<Answer>,
        explainer: Option<&mut Box<dyn Explainer>>,
    ) -> io::Result<()> {
        if let Some(Answer::Known(number)) = answer {
            writeln!(self.output, "{number}")?;
        }
        explainer.map_or(Ok(()), |explainer| explainer.write(event, self.output))
    }
}

/// Text after the data is drained, so that its writer sees no broken pipe; but it may be endless.
fn is_far_past_the_data(reader: &InputReader<'_>, bytes_read: u64) -> bool {
    let after_end = reader.notes().iter().find(|note| note.remark == Remark::TextAfterEnd);
    after_end.is_some_and(|note| bytes_read - note.span.bytes().start > MAX_FILLER.into())
}
