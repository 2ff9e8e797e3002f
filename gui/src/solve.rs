//! From a stream of input to a stream of answers: what `ternion solve` does, for every caller.

use std::cell::OnceCell;
use std::io::{self, ErrorKind, Read, Write};
use std::ops::ControlFlow;

use ternion_core::decimal::Decimal;
use ternion_core::maximus::{Batch, Orders};
use ternion_core::text::{self, Commentary, Event, Note, Puzzle, ROOM_FOR_BOXES, Reader};
use ternion_core::turtles::Rules;
use ternion_core::{Unfinished, Watcher};

use crate::explain::why_that_many;
use crate::words::counted;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Input(#[from] text::Error),
    #[error("cannot read the input: {0}")]
    Read(io::Error),
    #[error("cannot write the answers: {0}")]
    Write(#[from] io::Error),
    #[error("the answers are too long to hold in memory, but they can be saved")]
    TooLong,
    #[error(transparent)]
    Unfinished(#[from] Unfinished),
}

/// How an input is to be read and answered.
#[derive(Clone, Copy)]
pub struct Solver {
    pub puzzle: Puzzle,
    pub rules: Rules,
    pub strict: bool,
    pub explain: bool,
}

/// Told the bytes read so far, with a fraction while they are being solved.
pub type ByteWatcher<'a> = dyn FnMut(f64) -> ControlFlow<()> + 'a;

impl Solver {
    pub const fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, rules: Rules::STATEMENT, strict: false, explain: false }
    }

    /// Writes each answer as soon as the input allows. The notes stand even after a failure.
    pub fn solve(
        self,
        input: &mut dyn Read,
        output: &mut dyn Write,
        watcher: &mut ByteWatcher<'_>,
    ) -> (Vec<Note>, Result<(), Failure>) {
        self.with_reader(|reader| self.answer(reader, input, output, watcher))
    }

    /// [`solve`](Self::solve) for a text in memory, whose progress is a share.
    pub fn solve_text(
        self,
        text: &str,
        output: &mut dyn Write,
        watcher: &mut Watcher<'_>,
    ) -> Result<(), Failure> {
        self.solve(&mut text.as_bytes(), output, &mut |done| watcher(done as f32 / text.len().max(1) as f32))
            .1
    }

    /// The answers in memory, unless they are larger than any input that the app takes.
    pub fn watched_output_for(self, text: &str, watcher: &mut Watcher<'_>) -> Result<String, Failure> {
        // Untouched pages cost nothing, and a full slice stops the solver.
        let mut output = io::Cursor::new(vec![0; crate::files::MOST_BYTES].into_boxed_slice());
        match self.solve_text(text, &mut output, watcher) {
            Err(Failure::Write(_)) => Err(Failure::TooLong),
            result => result.map(|()| {
                String::from_utf8_lossy(&output.get_ref()[..output.position() as usize]).into_owned()
            }),
        }
    }

    pub fn output_for(self, text: &str) -> Result<String, Failure> {
        self.watched_output_for(text, &mut |_| ControlFlow::Continue(()))
    }

    /// Lends `read` a reader set up as the desktop's, and collects its notes.
    pub fn with_reader<T>(self, read: impl FnOnce(&mut Reader<'_>) -> T) -> (Vec<Note>, T) {
        let mut room = vec![0; if self.puzzle == Puzzle::Turtles { ROOM_FOR_BOXES as usize } else { 0 }];
        let mut reader =
            Reader::new(self.puzzle).strict(self.strict).rules(self.rules).room_for_boxes(&mut room);
        let result = read(&mut reader);
        (reader.notes().to_vec(), result)
    }

    fn answer(
        self,
        reader: &mut Reader<'_>,
        input: &mut dyn Read,
        output: &mut dyn Write,
        watcher: &mut ByteWatcher<'_>,
    ) -> Result<(), Failure> {
        let mut commentary = self.explain.then(|| Commentary::new(self.rules));
        let mut chunk = vec![0; 1 << 15];
        let mut done = 0.0;
        loop {
            let len = match input.read(&mut chunk) {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                result => result.map_err(Failure::Read)?,
            };
            let (mut queries, mut written) = (Vec::new(), Ok(()));
            let mut handle = |event: Event<'_>| match event {
                Event::Armies { armies, .. } => queries.push(armies),
                _ if written.is_ok() => written = write_event(event, commentary.as_mut(), output),
                _ => {}
            };
            let read =
                if len == 0 { reader.finish(&mut handle) } else { reader.push(&chunk[..len], &mut handle) };
            written?;
            self.write_counts(&queries, output, &mut |share| watcher(done + f64::from(share) * len as f64))?;
            output.flush()?;
            read?;
            done += len as f64;
            if len == 0 {
                return Ok(());
            }
            if watcher(done).is_break() {
                return Err(Unfinished::Cancelled.into());
            }
        }
    }

    fn write_counts(
        self,
        queries: &[u32],
        output: &mut dyn Write,
        watcher: &mut Watcher<'_>,
    ) -> Result<(), Failure> {
        let (failure, mut line) = (OnceCell::new(), Vec::new());
        let finished = count_each(
            Orders::STATEMENT,
            queries,
            &mut |share| if failure.get().is_some() { ControlFlow::Break(()) } else { watcher(share) },
            &mut |armies, count| {
                line.clear();
                let written = count
                    .write_digits(|digits| line.write_all(digits))
                    .and_then(|()| writeln!(line))
                    .and_then(|()| output.write_all(&line))
                    .and_then(|()| if self.explain { explain_count(armies, output) } else { Ok(()) });
                if let Err(error) = written {
                    let _ = failure.set(error);
                }
            },
        );
        failure.into_inner().map_or(Ok(()), Err)?;
        Ok(finished?)
    }
}

fn write_event(
    event: Event<'_>,
    commentary: Option<&mut Commentary>,
    output: &mut dyn Write,
) -> io::Result<()> {
    match event {
        Event::Stock { game, .. } => output.write_all(&[b'0' + game.outcome().code(), b'\n'])?,
        Event::Turtles(turtles) => writeln!(output, "{turtles}")?,
        _ => {}
    }
    commentary.map_or(Ok(()), |commentary| write_text(output, |text| commentary.follow(event, text)))
}

fn explain_count(armies: u32, output: &mut dyn Write) -> io::Result<()> {
    writeln!(output, "  {}. {}", counted(armies, "army", "armies"), why_that_many(armies))?;
    write_text(output, |text| Commentary::route(armies, text))
}

fn write_text(
    output: &mut dyn Write,
    compose: impl FnOnce(&mut String) -> std::fmt::Result,
) -> io::Result<()> {
    let mut text = String::new();
    compose(&mut text).map_err(io::Error::other)?;
    output.write_all(text.as_bytes())
}

/// Answers Maximus queries in storage from the heap.
pub fn count_each(
    orders: Orders<'_>,
    queries: &[u32],
    watcher: &mut Watcher<'_>,
    answer: &mut dyn FnMut(u32, Decimal<'_>),
) -> Result<(), Unfinished> {
    let batch = Batch::new(orders, queries);
    let (mut storage, mut scratch) = (vec![0; batch.limbs()], vec![0; batch.scratch_words()]);
    batch.solve_fast(&mut storage, &mut scratch, watcher, answer)
}
