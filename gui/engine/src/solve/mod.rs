//! From a stream of input to a stream of answers: the one loop behind every desktop program.

mod in_memory;

use std::cell::OnceCell;
use std::io::{self, ErrorKind, Read, Write};
use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use ternion_core::Watcher;
use ternion_core::decimal::Decimal;
use ternion_core::maximus::{Batch, Orders};
use ternion_core::text::{Answer, Event, MAX_FILLER, Note, Remark};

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

/// Gives the reasons for a puzzle's answers, a line at a time, as its input is read.
pub trait Explainer {
    /// It is given every event, after that event's answer has been written.
    fn follow(&mut self, _event: Event<'_>, _line: &mut dyn FnMut(Message)) {}

    /// These counts are about to be given, and may share their work.
    fn prepare_counts(&mut self, _queries: &[u32]) {}

    fn explain_count(&mut self, _armies: u32, _line: &mut dyn FnMut(Message)) {}
}

/// Where answers go, and the reasons with them if there is an explainer.
pub struct AnswerSheet<'a> {
    pub output: &'a mut dyn Write,
    pub explainer: Option<&'a mut dyn Explainer>,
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
    options.with_reader(usize::MAX, |reader| sheet.answer(reader, input, watcher))
}

/// [`solve`] for a text in memory, whose progress is a share.
pub fn solve_text(
    options: ReadOptions,
    text: &str,
    mut sheet: AnswerSheet<'_>,
    watcher: &mut Watcher<'_>,
) -> Result<(), SolveError> {
    let watcher = &mut |done| watcher(done as f32 / text.len().max(1) as f32);
    options.with_reader(text.len(), |reader| sheet.answer(reader, &mut text.as_bytes(), watcher)).1
}

/// Answers Maximus queries in storage from the heap.
pub(crate) fn count_each(
    orders: Orders<'_>,
    queries: &[u32],
    watcher: &mut Watcher<'_>,
    answer: &mut dyn FnMut(u32, Decimal<'_>),
) -> Result<(), Cancelled> {
    let batch = Batch::new(orders, queries);
    let (mut storage, mut scratch) = (vec![0; batch.limbs()], vec![0; batch.scratch_words()]);
    Ok(batch.solve_fast(&mut storage, &mut scratch, watcher, answer)?)
}

impl AnswerSheet<'_> {
    fn answer(
        &mut self,
        reader: &mut InputReader<'_>,
        input: &mut dyn Read,
        watcher: &mut ByteWatcher<'_>,
    ) -> Result<(), SolveError> {
        let (mut chunk, mut done) = (vec![0; CHUNK], 0);
        loop {
            let len = match input.read(&mut chunk) {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                result => result.map_err(SolveError::Read)?,
            };
            let (mut queries, mut written) = (Vec::new(), Ok(()));
            let mut handle = |event: Event<'_>| match event.answer() {
                Some(Answer::CountFor(armies)) => queries.push(armies),
                answer if written.is_ok() => written = self.write_event(event, answer),
                _ => {}
            };
            let read =
                if len == 0 { reader.finish(&mut handle) } else { reader.push(&chunk[..len], &mut handle) };
            written.map_err(SolveError::Write)?;
            self.write_counts(&queries, &mut |share| watcher(done as f64 + f64::from(share) * len as f64))?;
            self.output.flush().map_err(SolveError::Write)?;
            read.map_err(SolveError::Input)?;
            done += len as u64;
            if len == 0 || is_far_past_the_data(reader, done) {
                return Ok(());
            }
            watcher(done as f64).continue_value().ok_or(Cancelled)?;
        }
    }

    fn write_event(&mut self, event: Event<'_>, answer: Option<Answer>) -> io::Result<()> {
        if let Some(Answer::Known(number)) = answer {
            writeln!(self.output, "{number}")?;
        }
        self.write_reasons(|explainer, line| explainer.follow(event, line))
    }

    fn write_counts(&mut self, queries: &[u32], watcher: &mut Watcher<'_>) -> Result<(), SolveError> {
        if queries.is_empty() {
            return Ok(());
        }
        if let Some(explainer) = &mut self.explainer {
            explainer.prepare_counts(queries);
        }
        let (failure, mut piece) = (OnceCell::new(), Vec::new());
        let finished = count_each(
            Orders::STATEMENT,
            queries,
            &mut |share| if failure.get().is_some() { ControlFlow::Break(()) } else { watcher(share) },
            &mut |armies, count| {
                let written = write_line(self.output, count, &mut piece).and_then(|()| {
                    self.write_reasons(|explainer, line| explainer.explain_count(armies, line))
                });
                if let Err(error) = written {
                    let _ = failure.set(error);
                }
            },
        );
        failure.into_inner().map_or(Ok(()), |error| Err(SolveError::Write(error)))?;
        Ok(finished?)
    }

    /// Reasons are indented, so that the answers stand out.
    fn write_reasons(
        &mut self,
        explain: impl FnOnce(&mut dyn Explainer, &mut dyn FnMut(Message)),
    ) -> io::Result<()> {
        let mut written = Ok(());
        if let Some(explainer) = &mut self.explainer {
            explain(*explainer, &mut |reason| {
                if written.is_ok() {
                    written = writeln!(self.output, "  {reason}");
                }
            });
        }
        written
    }
}

/// The digits are gathered in `piece`, as a call to `output` for every nine would be slow.
fn write_line(output: &mut dyn Write, count: Decimal<'_>, piece: &mut Vec<u8>) -> io::Result<()> {
    piece.clear();
    count.write_digits(|digits| {
        if piece.len() >= CHUNK {
            output.write_all(piece)?;
            piece.clear();
        }
        piece.write_all(digits)
    })?;
    piece.push(b'\n');
    output.write_all(piece)
}

/// Text after the data is drained, so that its writer sees no broken pipe; but it may be endless.
fn is_far_past_the_data(reader: &InputReader<'_>, bytes_read: u64) -> bool {
    let after_end = reader.notes().iter().find(|note| note.remark == Remark::TextAfterEnd);
    after_end.is_some_and(|note| bytes_read - note.span.bytes().start > MAX_FILLER.into())
}
