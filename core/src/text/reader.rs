//! The push reader's public face.

use super::decode::{Decoder, Step};
use super::format::{Format, Output};
use super::log::{Log, Stop};
use super::scanner::{Part, Scanner};
use super::{Error, Event, Note, Puzzle};
use crate::chip;
use crate::turtles::Rules;

/// Reads one input in one of the three formats. See the [module](super) for an example.
///
/// The result never depends on how the input is cut into chunks.
#[derive(Debug)]
pub struct Reader<'a> {
    decoder: Decoder,
    scanner: Scanner<'a>,
    log: Log,
}

impl<'a> Reader<'a> {
    /// A forgiving reader with the statement's rules and no room for boxes that come first.
    #[must_use]
    pub const fn new(puzzle: Puzzle) -> Self {
        Self { decoder: Decoder::new(), scanner: Scanner::new(puzzle), log: Log::new() }
    }

    /// If `strict`, anything beyond the statement's exact format and limits is an error.
    #[must_use]
    pub const fn strict(mut self, strict: bool) -> Self {
        self.log.strict = strict;
        self
    }

    /// Maximus: refuses queries above `limit`, or above 10^9 if that is less.
    #[must_use]
    pub const fn max_armies(mut self, limit: u32) -> Self {
        if let Format::Maximus(queries) = &mut self.scanner.format {
            queries.limit = if limit < 1_000_000_000 { limit } else { 1_000_000_000 };
        }
        self
    }

    /// Turtles: plays by these rules.
    #[must_use]
    pub const fn rules(mut self, rules: Rules) -> Self {
        if let Format::Turtles(sale) = &mut self.scanner.format {
            sale.rules = rules;
        }
        self
    }

    /// Turtles: lends a byte for each box that may come before the purchase. Only as many are touched as
    /// the first number has digits, so a large room of fresh zero pages costs nothing until it is needed.
    #[must_use]
    pub const fn room_for_boxes(mut self, room: &'a mut [u8]) -> Self {
        if let Format::Turtles(sale) = &mut self.scanner.format {
            sale.room = room;
        }
        self
    }

    /// Reads the next chunk, and passes what it completes to `emit`.
    ///
    /// # Errors
    /// The first problem in the input. Events before it stand, and every later call returns it again.
    pub fn push(&mut self, mut bytes: &[u8], emit: &mut dyn FnMut(Event<'_>)) -> Result<(), Error> {
        self.run(emit, |decoder, scanner, out| {
            while let Some((&byte, rest)) = bytes.split_first()
                && scanner.part != Part::Ignored
            {
                if !chip::IS_SMALL
                    && decoder.passes_ascii()
                    && let skimmed @ 1.. = scanner.skim(bytes, out)
                {
                    bytes = bytes.get(skimmed..).unwrap_or_default();
                    continue;
                }
                let step = decoder.push(byte);
                if !matches!(step, Step::Retry(_)) {
                    bytes = rest;
                }
                if let Step::Done(decoded) | Step::Retry(decoded) = step {
                    scanner.read(decoded, out)?;
                }
            }
            Ok(())
        })
    }

    /// Ends the input, which may complete a last case. Anything pushed afterwards is ignored.
    ///
    /// # Errors
    /// The first problem in the input.
    pub fn finish(&mut self, emit: &mut dyn FnMut(Event<'_>)) -> Result<(), Error> {
        self.run(emit, |decoder, scanner, out| {
            if let Some(decoded) = decoder.finish() {
                scanner.read(decoded, out)?;
            }
            scanner.finish(out)
        })
    }

    /// The notes so far, in order of first appearance and with repeats summed up.
    #[must_use]
    pub fn notes(&self) -> &[Note] {
        &self.log.notes
    }

    /// The error that stopped the reading, if there has been one.
    #[must_use]
    pub const fn error(&self) -> Option<&Error> {
        self.log.error.as_ref()
    }

    #[inline]
    fn run(
        &mut self,
        emit: &mut dyn FnMut(Event<'_>),
        step: impl FnOnce(&mut Decoder, &mut Scanner<'a>, &mut Output<'_>) -> Result<(), Stop>,
    ) -> Result<(), Error> {
        let out = &mut Output { log: &mut self.log, emit };
        if step(&mut self.decoder, &mut self.scanner, out).is_err() {
            self.scanner.format.end_line(out);
            self.scanner.part = Part::Ignored;
        }
        self.log.error.clone().map_or(Ok(()), Err)
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Reader<'_> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "Reader {{ at: {}, error: {} }}", self.scanner.place, self.log.error);
    }
}
