//! What the three judge programs share: it connects the core's reader to the standard streams.

use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::ops::ControlFlow;
use std::process::ExitCode;

use ternion_core::maximus::{Batch, Orders};
use ternion_core::text::{Event, Puzzle, ROOM_FOR_BOXES, Reader};

/// Answers the file named by the first argument, or else standard input.
///
/// Answers go to standard output, and notes and errors to standard error. The exit status is 2
/// after an error.
#[must_use]
pub fn run(puzzle: Puzzle) -> ExitCode {
    let mut room = vec![0; ROOM_FOR_BOXES as usize];
    let mut reader = Reader::new(puzzle).room_for_boxes(&mut room);
    let result = open_input().and_then(|input| answer(&mut reader, input));
    if result.as_ref().is_err_and(|error| error.kind() == ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    for note in reader.notes() {
        let _ = writeln!(io::stderr(), "note: {note}");
    }
    let Err(error) = result else {
        return ExitCode::SUCCESS;
    };
    let _ = writeln!(io::stderr(), "error: {error}");
    ExitCode::from(2)
}

fn open_input() -> io::Result<Box<dyn Read>> {
    let Some(path) = std::env::args_os().nth(1) else {
        return Ok(Box::new(io::stdin().lock()));
    };
    match File::open(&path) {
        Ok(file) => Ok(Box::new(file)),
        Err(error) => Err(io::Error::other(format!("cannot open {}: {error}", path.display()))),
    }
}

fn answer(reader: &mut Reader<'_>, mut input: impl Read) -> io::Result<()> {
    let mut output = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let mut chunk = vec![0; 1 << 15];
    loop {
        let len = match input.read(&mut chunk) {
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            result => result?,
        };
        let (mut answers, mut queries) = (Vec::new(), Vec::new());
        let mut collect = |event: Event<'_>| match event {
            Event::Stock { game, .. } => answers.push(game.outcome().code().into()),
            Event::Turtles(turtles) => answers.push(turtles),
            Event::Armies { armies, .. } => queries.push(armies),
            _ => {}
        };
        let read =
            if len == 0 { reader.finish(&mut collect) } else { reader.push(&chunk[..len], &mut collect) };
        answers.iter().try_for_each(|answer| writeln!(output, "{answer}"))?;
        write_counts(&queries, &mut output)?;
        output.flush()?;
        read.map_err(io::Error::other)?;
        if len == 0 {
            return Ok(());
        }
    }
}

fn write_counts(queries: &[u32], output: &mut impl Write) -> io::Result<()> {
    let batch = Batch::new(Orders::STATEMENT, queries);
    let (mut storage, mut scratch) = (vec![0; batch.limbs()], vec![0; batch.scratch_words()]);
    let failure = std::cell::OnceCell::new();
    let solved = batch.solve_fast(
        &mut storage,
        &mut scratch,
        &mut |_| failure.get().map_or(ControlFlow::Continue(()), |_| ControlFlow::Break(())),
        &mut |_, count| {
            if let Err(error) =
                count.write_digits(|digits| output.write_all(digits)).and_then(|()| writeln!(output))
            {
                let _ = failure.set(error);
            }
        },
    );
    failure.into_inner().map_or(solved.map_err(io::Error::other), Err)
}
