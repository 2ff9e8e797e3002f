//! Texts that come to a desk from outside: what each is taken for, and taking it in.

use std::path::{Path, PathBuf};
use std::task::Poll;

use ternion_engine::message;
use ternion_engine::reading::FileKind;
use ternion_engine::words::Message;

use super::Desk;
use crate::host::IncomingText;
use crate::pages::{Destination, PageEvent, View};

const INPUT_WORDS: [&str; 2] = ["in", "input"];
const OUTPUT_WORDS: [&str; 2] = ["out", "output"];
/// Beside an output, such a file is the jury's, and checking it would say nothing of the user's program.
const ANSWER_WORDS: [&str; 5] = ["ans", "answer", "answers", "sol", "ok"];

pub(super) struct Arrival {
    destination: Destination,
    path: PathBuf,
    text: IncomingText,
    is_file: bool,
}

/// The word of a file's name that says what it is, as in `01.in` and `output3.txt`. The last such word counts.
fn telling_word(path: &Path) -> Option<&'static str> {
    let name = path.file_name()?.to_string_lossy().to_lowercase();
    let mut words = name.rsplit(|letter: char| !letter.is_ascii_alphabetic());
    words.find_map(|word| {
        INPUT_WORDS.into_iter().chain(OUTPUT_WORDS).chain(ANSWER_WORDS).find(|&known| known == word)
    })
}

fn named_destination(path: &Path) -> Option<Destination> {
    telling_word(path)
        .map(|word| if INPUT_WORDS.contains(&word) { Destination::Input } else { Destination::Output })
}

/// Whether both names have a test's number, and those differ.
fn are_of_other_tests(one: &Path, other: &Path) -> bool {
    let number = |path: &Path| {
        path.file_stem()?
            .to_string_lossy()
            .replace(|letter: char| !letter.is_ascii_digit(), "")
            .parse::<u64>()
            .ok()
    };
    named_destination(one).and(named_destination(other)).is_some()
        && number(one).zip(number(other)).is_some_and(|(one, other)| one != other)
}

impl Desk {
    /// What a file is taken for when it is opened.
    pub fn destination(&self) -> Destination {
        if self.view == View::Buy && !self.is_on_input { Destination::Log } else { Destination::Input }
    }

    pub fn kind_of_file(&self, destination: Destination) -> FileKind {
        match destination {
            Destination::Input | Destination::Output => FileKind::Puzzle(self.page.read_options()),
            Destination::Log | Destination::Rounds => FileKind::Log,
        }
    }

    /// What a paste or a dropped file is taken for, if nothing else says.
    fn destination_in_view(&self) -> Destination {
        if self.view == View::Check && !self.is_on_input { Destination::Output } else { self.destination() }
    }

    /// What each of some dropped files is taken for, inputs first. There is room for one of each kind.
    pub fn sort_dropped(&self, paths: Vec<PathBuf>) -> (Vec<(Destination, PathBuf)>, Vec<PathBuf>) {
        let named = |path: &Path| named_destination(path).filter(|_| self.destination() != Destination::Log);
        // Of two files, the one with no telling name is whatever the other isn't.
        let usual = match paths.iter().filter_map(|path| named(path)).collect::<Vec<_>>()[..] {
            [Destination::Input] if paths.len() == 2 => Destination::Output,
            [Destination::Output] if paths.len() == 2 => Destination::Input,
            _ => self.destination_in_view(),
        };
        let mut sorted: Vec<_> =
            paths.into_iter().map(|path| (named(&path).unwrap_or(usual), path)).collect();
        let is_answer = |path: &Path| telling_word(path).is_some_and(|word| ANSWER_WORDS.contains(&word));
        sorted.sort_by_key(|(destination, path)| {
            (*destination != Destination::Input, is_answer(path), path.clone())
        });

        let is_one_pair = sorted.len() <= 2;
        let mut taken: Vec<(Destination, PathBuf)> = Vec::new();
        let mut left = Vec::new();
        for (destination, path) in sorted {
            let fits = |(kind, first): &(Destination, PathBuf)| {
                *kind != destination
                    && (is_one_pair && !are_of_other_tests(first, &path)
                        || first.file_stem() == path.file_stem())
            };
            if taken.iter().all(fits) { taken.push((destination, path)) } else { left.push(path) }
        }
        (taken, left)
    }

    pub fn expect(&mut self, destination: Destination, path: PathBuf, text: IncomingText) {
        match destination {
            Destination::Input => self.bring_input_into_view(),
            Destination::Output => self.turn_to(View::Check),
            Destination::Log | Destination::Rounds => {}
        }
        self.arrivals.retain(|arrival| arrival.destination != destination);
        self.arrivals.push(Arrival { destination, path, text, is_file: true });
    }

    pub fn expect_paste(&mut self, destination: Destination, text: IncomingText) {
        self.expect(destination, ternion_engine::say!("clipboard").into(), text);
        self.arrivals.last_mut().into_iter().for_each(|arrival| arrival.is_file = false);
    }

    /// Takes in texts in the order asked for, so that an output follows its input. Returns why one didn't come.
    pub fn take_incoming(&mut self) -> Option<Message> {
        while let Some(Poll::Ready(result)) = self.arrivals.first().map(|arrival| arrival.text.poll()) {
            let Arrival { destination, path, is_file, .. } = self.arrivals.remove(0);
            let Ok(Ok(text)) = result else {
                // An output would be held against the wrong input.
                let unused = std::mem::take(&mut self.arrivals).pop();
                let why = result.ok()?.err()?.message();
                return Some(match unused {
                    Some(other) => {
                        message!("notice-pair-not-opened", path = &*path, why, other = &*other.path)
                    }
                    None => message!("notice-not-opened", path = &*path, why),
                });
            };
            self.take(destination, text);
            if is_file && destination == Destination::Input {
                self.input.note_file(&path, self.text().clone());
            }
        }
        self.input.take_edit()
    }

    fn take(&mut self, destination: Destination, text: String) {
        match destination {
            Destination::Input => self.load(text),
            Destination::Output => self.check.pasted.replace(text, self.input.document.text()),
            Destination::Log => self.page.handle(PageEvent::Audit(text)),
            Destination::Rounds => self.page.handle(PageEvent::Import(text)),
        }
    }

    /// Puts a paste at the cursor of a field for long texts, or else takes it as the view would take a file.
    pub fn paste(&mut self, ctx: &egui::Context, pasted: String) -> Result<(), Message> {
        if self.check.pasted.has_focus(ctx) {
            return self
                .check
                .pasted
                .paste(&pasted, self.input.document.text())
                .map_err(|error| error.message());
        }
        if self.input.area.has_focus(ctx) {
            return self.input.paste(&pasted).map_err(|error| error.message());
        }
        if let Some(outcome) = self.page.paste(ctx, &pasted) {
            return outcome;
        }
        let destination = self.destination_in_view();
        if ctx.text_edit_focused() {
            return Err(message!("paste-too-long-for-field"));
        }
        if destination == Destination::Input {
            self.bring_input_into_view();
        }
        self.take(destination, pasted);
        Ok(())
    }
}
