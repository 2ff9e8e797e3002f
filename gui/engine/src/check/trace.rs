//! Reading what a runtime, a sanitizer or a compiler has printed, for the line at fault and what happened there.

use crate::message;
use crate::testing::visible;
use crate::words::Message;

/// What a program that is being watched prints when it is stopped, before its stack.
pub const STOPPED: &str = "ternion: stopped";
/// A stack with this many of the program's own frames is a recursion.
const DEEP: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub file: String,
    pub line: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Incident {
    pub place: Place,
    pub event: Event,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    OutOfBounds {
        is_write: bool,
        is_before: bool,
        array: Option<String>,
    },
    BadAddress,
    TooDeep,
    /// It was stopped under many calls, which a right recursion may need too.
    Recursing,
    NoReturn,
    /// In the runtime's own words.
    Error(String),
    Stopped,
}

impl Incident {
    /// The first thing that went wrong.
    pub fn in_errors(errors: &str, may_be_own: impl Fn(&str) -> bool) -> Option<Self> {
        let mut frames = own_frames(errors, &may_be_own);
        frames.retain(|place| may_be_own(&place.file));
        let at_top = |event| Some(Self { place: frames.first()?.clone(), event });
        let undefined = undefined_behaviour(errors).filter(|incident| may_be_own(&incident.place.file));
        let is_too_deep = ["stack-overflow", "RecursionError", "StackOverflowError"]
            .iter()
            .any(|sign| errors.contains(sign));
        if is_too_deep || errors.contains(STOPPED) && frames.len() >= DEEP {
            // The frame that happened to be on top says less than the call that repeats.
            let place = frames
                .iter()
                .max_by_key(|&place| frames.iter().filter(|&other| other == place).count())?
                .clone();
            return Some(Self { place, event: if is_too_deep { Event::TooDeep } else { Event::Recursing } });
        }
        let overflow = overflow(errors).and_then(at_top);
        match (undefined, overflow) {
            // Only the address sanitizer knows the array's name.
            (Some(first), Some(named)) if first.place == named.place => Some(named),
            (Some(incident), _) | (None, Some(incident)) => Some(incident),
            (None, None) if errors.contains(STOPPED) => at_top(Event::Stopped),
            (None, None) if errors.contains("AddressSanitizer: SEGV") => at_top(Event::BadAddress),
            (None, None) => at_top(Event::Error(complaint(errors)?)),
        }
    }

    pub fn in_warnings(warnings: &str) -> Option<Self> {
        let line = warnings.lines().find(|line| line.contains("warning:") && line.contains("non-void"))?;
        Some(Self { place: place_at_start(line)?, event: Event::NoReturn })
    }

    /// Whether both are the same fault, though the numbers in their messages may differ.
    pub fn is_like(&self, other: &Self) -> bool {
        // Far enough past the end of an array, there is no memory at all.
        let is_astray = |event: &Event| matches!(event, Event::OutOfBounds { .. } | Event::BadAddress);
        let is_deep = |event: &Event| matches!(event, Event::TooDeep | Event::Recursing);
        let events = [&self.event, &other.event];
        let is_same_kind = std::mem::discriminant(&self.event) == std::mem::discriminant(&other.event);
        self.place == other.place
            && (is_same_kind || events.into_iter().all(is_astray) || events.into_iter().all(is_deep))
    }

    pub fn statement(&self) -> Message {
        let (line, file) = (self.place.line, visible(self.place.file.chars()));
        match &self.event {
            Event::OutOfBounds { is_write, is_before, array } => {
                let array = array.as_ref().map_or_else(
                    || message!("incident-an-array"),
                    |name| message!("clue-quoted", text = visible(name.chars())),
                );
                let access = if *is_write { "write" } else { "read" };
                message!(
                    "incident-out-of-bounds",
                    line,
                    file,
                    access,
                    side = if *is_before { "before" } else { "after" },
                    array
                )
            }
            Event::BadAddress => message!("incident-bad-address", line, file),
            Event::TooDeep => message!("incident-too-deep", line, file),
            Event::Recursing => message!("incident-recursing", line, file),
            Event::NoReturn => message!("incident-no-return", line, file),
            Event::Error(error) => message!(
                "incident-error",
                line,
                file,
                error = visible(error.replace('`', "'").chars().take(140))
            ),
            Event::Stopped => message!("incident-stopped-at", line, file),
        }
    }
}

/// The innermost first.
fn own_frames(errors: &str, may_be_own: &dyn Fn(&str) -> bool) -> Vec<Place> {
    // Python gives the outermost first, and may follow one trace with another.
    if let Some((_, trace)) = errors
        .rsplit_once("most recent call last")
        .or_else(|| errors.split_once(STOPPED))
        .filter(|_| errors.contains("File \""))
    {
        return trace.lines().rev().filter_map(python_frame).filter(is_own).collect();
    }
    // A sanitizer goes on to say where the memory came from.
    let first_stack = errors
        .split_once("AddressSanitizer: ")
        .and_then(|(_, rest)| rest.split("\n\n").next())
        .unwrap_or(errors);
    first_stack.lines().filter_map(|line| frame(line.trim(), may_be_own)).filter(is_own).collect()
}

fn python_frame(line: &str) -> Option<Place> {
    let (file, rest) = line.trim().strip_prefix("File \"")?.split_once("\", line ")?;
    Some(Place { file: file.to_owned(), line: rest.split(',').next()?.parse().ok()? })
}

fn frame(line: &str, may_be_own: &dyn Fn(&str) -> bool) -> Option<Place> {
    if let Some(java) = line.strip_prefix("at ") {
        // The library's own are in modules, or in its packages.
        let (method, place) = java.strip_suffix(')')?.split_once('(')?;
        let is_library = method.trim_start_matches("app//").contains('/')
            || ["java.", "sun.", "jdk."].iter().any(|start| method.starts_with(start));
        place_at_start(place).filter(|_| !is_library)
    } else if let Some((_, rust)) = line.split_once(" panicked at ") {
        place_at_start(rust)
    } else if let Some((line, file)) =
        line.split_once(",  line ").and_then(|(_, pascal)| pascal.split_once(" of "))
    {
        Some(Place { file: file.to_owned(), line: line.parse().ok()? })
    } else {
        // A sanitizer's is its number, an address, the function and the place. Names may have spaces.
        let rest = line.strip_prefix('#')?;
        let mut places = rest.rmatch_indices(' ').filter_map(|(space, _)| place_at_start(&rest[space + 1..]));
        places.find(|place| may_be_own(&place.file))
    }
}

/// `FILE:LINE`, and whatever follows.
fn place_at_start(text: &str) -> Option<Place> {
    text.match_indices(':').find_map(|(colon, _)| {
        let line = text[colon + 1..].split(':').next()?.trim().parse().ok()?;
        Some(Place { file: text[..colon].to_owned(), line })
    })
}

fn is_own(place: &Place) -> bool {
    let file = place.file.replace('\\', "/").to_lowercase();
    !["/usr/", "../", "<", "/rustc/", "./"].iter().any(|start| file.starts_with(start))
        && !["/lib/", "/include/c++/", "/sysdeps/", "sanitizer", "ternionwatch"]
            .iter()
            .any(|part| file.contains(part))
}

fn undefined_behaviour(errors: &str) -> Option<Incident> {
    errors.lines().find_map(|line| {
        let (start, error) = line.split_once(": runtime error: ")?;
        let event = if error.contains("value-returning function") {
            Event::NoReturn
        } else {
            Event::Error(error.to_owned())
        };
        Some(Incident { place: place_at_start(start).filter(is_own)?, event })
    })
}

fn overflow(errors: &str) -> Option<Event> {
    if errors.contains("Assertion '__n < this->size()' failed") {
        return Some(Event::Error("index out of range".to_owned()));
    } else if !errors.contains("-buffer-overflow") && !errors.contains("-buffer-underflow") {
        return None;
    }
    // It names the variables on both sides of a gap between them, and the nearer is meant.
    let distance = |line: &&str| line.split(" is located ").nth(1)?.split(' ').next()?.parse::<u64>().ok();
    let located = errors.lines().filter(|line| distance(line).is_some()).min_by_key(distance);
    let local = errors.lines().find(|line| line.contains("<== Memory access"));
    let about = local.or(located).unwrap_or_default();
    let array = about.split('\'').nth(1).filter(|name| !name.starts_with(['<', '*'])).map(str::to_owned);

    let is_before = ["to the left of", " before ", "underflows"].iter().any(|sign| about.contains(sign));
    Some(Event::OutOfBounds { is_write: errors.contains("WRITE of size"), is_before, array })
}

fn complaint(errors: &str) -> Option<String> {
    let after = |sign: &str| errors.split_once(sign).map(|(_, rest)| rest);
    let first_line = |text: &str| text.lines().next().map(str::to_owned);
    if errors.contains("most recent call last") {
        errors.lines().rev().find(|line| !line.trim().is_empty()).map(str::to_owned)
    } else if let Some(java) = after("Exception in thread \"") {
        first_line(java.split_once("\" ")?.1)
            .map(|error| error.trim_start_matches("java.lang.").trim_start_matches("java.util.").to_owned())
    } else if let Some(rust) = after(" panicked at ") {
        rust.lines().nth(1).map(str::to_owned)
    } else if let Some(thrown) = after("throwing an instance of ") {
        first_line(thrown).map(|name| name.replace('\'', ""))
    } else if let Some(code) = after("Runtime error ") {
        let code = code.split(' ').next()?;
        let meaning = [
            ("200", "division by zero"),
            ("201", "range check error"),
            ("202", "stack overflow"),
            ("215", "arithmetic overflow"),
        ];
        Some(
            meaning
                .iter()
                .find(|known| known.0 == code)
                .map_or_else(|| format!("runtime error {code}"), |known| known.1.to_owned()),
        )
    } else if let Some(failed) = after("Assertion ") {
        first_line(failed).map(|failed| format!("assertion {}", failed.trim_end_matches('.')))
    } else {
        after("ERROR: AddressSanitizer: ")?
            .split(' ')
            .next()
            .filter(|&kind| kind != "ABRT")
            .map(str::to_owned)
    }
}
