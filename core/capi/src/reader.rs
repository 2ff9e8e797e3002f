//! The judge formats.

use core::ffi::{c_char, c_void};

use ternion_core::text::{Answer, Error, Event, Puzzle, Reader};

use crate::TernionStatus::{self, BadArgument, BadInput, BadPointer, NoMore, ShortBuffer};
use crate::boundary::{Checked, Opaque, Text, slice, status};
use crate::flash::phrases;

pub const TERNION_PUZZLE_TRIPLES: u32 = 0;
pub const TERNION_PUZZLE_MAXIMUS: u32 = 1;
pub const TERNION_PUZZLE_TURTLES: u32 = 2;

/// The chars that hold any note or error, with the closing NUL.
pub const TERNION_MESSAGE_CHARS: usize = 256;

/// The words in a `TernionReader`.
#[cfg(not(target_arch = "avr"))]
pub const TERNION_READER_WORDS: usize = 128;
#[cfg(target_arch = "avr")]
pub const TERNION_READER_WORDS: usize = 72;

/// A reader of one input.
#[repr(C)]
pub struct TernionReader {
    pub opaque: [u64; TERNION_READER_WORDS],
}

impl Opaque for TernionReader {
    type Value = Reader<'static>;
    const TAG: u32 = 0x7265_6164;
}

/// Called for each case with the winner, the number of armies to count for, or the turtles won. It must
/// not use the reader that calls it. `context` is passed through untouched, and may be null.
pub type TernionOnCase = Option<unsafe extern "C" fn(context: *mut c_void, value: u64)>;

/// Starts reading an input of one of the `TERNION_PUZZLE_` formats. Maximus refuses more than `max_armies`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ternion_reader_init(
    reader: *mut TernionReader,
    puzzle: u32,
    max_armies: u32,
) -> TernionStatus {
    let puzzle = match puzzle {
        TERNION_PUZZLE_TRIPLES => Puzzle::Triples,
        TERNION_PUZZLE_MAXIMUS => Puzzle::Maximus,
        TERNION_PUZZLE_TURTLES => Puzzle::Turtles,
        _ => return BadArgument,
    };
    status(|| unsafe { Opaque::init(reader, Reader::new(puzzle).max_armies(max_armies)) })
}

/// Reads the next bytes, however many. After `TERNION_STATUS_BAD_INPUT`, later calls return it too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ternion_reader_push(
    reader: *mut TernionReader,
    bytes: *const u8,
    len: usize,
    on_case: TernionOnCase,
    context: *mut c_void,
) -> TernionStatus {
    status(|| unsafe {
        let reader = Opaque::value_mut(reader)?;
        let bytes = slice(bytes, len)?;
        relay(on_case, context, |emit| reader.push(bytes, emit))
    })
}

/// Ends the input, which may complete a last case.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ternion_reader_finish(
    reader: *mut TernionReader,
    on_case: TernionOnCase,
    context: *mut c_void,
) -> TernionStatus {
    status(|| unsafe {
        let reader = Opaque::value_mut(reader)?;
        relay(on_case, context, |emit| reader.finish(emit))
    })
}

/// Writes the note numbered `index`, from 0, as a UTF-8 string; or gives `TERNION_STATUS_NO_MORE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ternion_reader_note(
    reader: *const TernionReader,
    index: usize,
    text: *mut c_char,
    text_len: usize,
) -> TernionStatus {
    status(|| unsafe {
        let mut text = Text::new(text, text_len)?;
        let note = Opaque::value(reader)?.notes().get(index).ok_or(NoMore)?;
        note.write_message(phrases, &mut text).map_err(|_| ShortBuffer)
    })
}

/// Writes the error as a UTF-8 string; or gives `TERNION_STATUS_NO_MORE` if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ternion_reader_error(
    reader: *const TernionReader,
    text: *mut c_char,
    text_len: usize,
) -> TernionStatus {
    status(|| unsafe {
        let mut text = Text::new(text, text_len)?;
        let error = Opaque::value(reader)?.error().ok_or(NoMore)?;
        error.write_message(phrases, &mut text).map_err(|_| ShortBuffer)
    })
}

unsafe fn relay(
    on_case: TernionOnCase,
    context: *mut c_void,
    read: impl FnOnce(&mut dyn FnMut(Event<'_>)) -> Result<(), Error>,
) -> Checked {
    let on_case = on_case.ok_or(BadPointer)?;
    let mut emit = |event: Event<'_>| {
        let value = match event.answer() {
            Some(Answer::Known(number)) => number,
            Some(Answer::CountFor(armies)) => armies.into(),
            None => return,
        };
        // SAFETY: the caller passed a function of this type.
        unsafe { on_case(context, value) };
    };
    read(&mut emit).map_err(|_| BadInput)
}
