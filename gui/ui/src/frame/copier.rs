//! Copying. A browser may refuse, so there nothing is said until it has answered.

use ternion_engine::message;
use ternion_engine::solve::{SolveError, SolveText};
use ternion_engine::task::{Job, Jobs, Shared};
use ternion_engine::words::Message;

use super::notices::{Cause, Notices};
use crate::export::{Clip, Export};
use crate::host::Platform;

/// A browser's own text box chokes on more.
const MOST_BYTES_SHOWN: usize = 2_000_000;

/// Something to copy, and what to say of it either way.
pub struct Errand {
    pub clip: Clip,
    pub if_copied: Message,
    /// Above the clip, where it is shown for the user to copy.
    pub if_refused: Message,
}

impl From<Clip> for Errand {
    fn from(clip: Clip) -> Self {
        Self { clip, if_copied: message!("notice-copied"), if_refused: message!("copy-by-hand") }
    }
}

#[derive(Default)]
pub struct Copier {
    solving: Option<Job<Result<String, SolveError>>>,
    wanted: Option<Errand>,
    asked: Option<Errand>,
    answer: Option<Job<bool>>,
}

impl Copier {
    pub fn copy(&mut self, errand: Errand) {
        self.wanted = Some(errand);
    }

    /// An archive is left alone, as no clipboard takes one.
    pub fn copy_export(&mut self, export: Export, jobs: &mut Jobs) {
        match export {
            Export::Text(text) => self.copy(Clip::Text(text).into()),
            Export::Png(picture) => self.copy(Clip::Picture(picture).into()),
            Export::AnswersTo(text, options) => self.solving = Some(jobs.start(SolveText { text, options })),
            Export::Tests(_) => {}
        }
    }

    /// Call it in the frame of the click, as Safari allows copying only then.
    pub fn keep_up(
        &mut self,
        ctx: &egui::Context,
        platform: Platform<'_>,
        jobs: &Jobs,
        notices: &mut Notices,
    ) {
        match Job::take(&mut self.solving) {
            Some(Ok(answers)) => self.copy(Clip::Text(Shared::new(answers)).into()),
            Some(Err(error)) => {
                notices.complain(Cause::Clipboard, message!("notice-not-copied", why = error.message()));
            }
            None => {}
        }
        let Some(browser) = platform.browser() else {
            let Some(errand) = self.wanted.take() else { return };
            match errand.clip {
                Clip::Text(text) => ctx.copy_text(text.to_string()),
                Clip::Picture(picture) => ctx.copy_image(picture),
            }
            return notices.announce(Cause::Clipboard, errand.if_copied);
        };
        if let Some(errand) = self.wanted.take() {
            notices.withdraw(&Cause::Clipboard);
            self.answer = Some(browser.copy(jobs, &errand.clip));
            self.asked = Some(errand);
        }
        let Some(is_copied) = Job::take(&mut self.answer) else { return };
        match self.asked.take() {
            Some(errand) if is_copied => notices.announce(Cause::Clipboard, errand.if_copied),
            Some(Errand { clip: Clip::Text(text), .. }) if text.len() > MOST_BYTES_SHOWN => {
                notices.complain(
                    Cause::Clipboard,
                    message!("notice-not-copied", why = message!("copy-refused")),
                );
            }
            Some(errand) => browser.show_to_copy(&errand.clip, &errand.if_refused),
            None => {}
        }
    }
}
