//! The app's long work that needs the operating system.

use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

use ternion_engine::class::Class;
use ternion_engine::document::MOST_BYTES;
use ternion_engine::message;
use ternion_engine::reading::FileKind;
use ternion_engine::reading::{OpenError, decode, revise};
use ternion_engine::task::{Cancelled, Control, Shared, Task};
use ternion_engine::words::Message;
use ternion_ui::{Export, ExportError};

use crate::feedback::FeedbackFolder;
use crate::files::{self, reminders};

pub struct ReadFile {
    pub path: PathBuf,
    pub kind: FileKind,
}

impl Task for ReadFile {
    type Output = Result<String, OpenError>;

    fn activity(&self) -> Message {
        message!("activity-opening")
    }

    fn run(self, control: &Control) -> Result<Self::Output, Cancelled> {
        let bytes = self.bytes(control);
        control.step(1, 1)?;
        match bytes {
            Ok(Some(bytes)) => decode(&bytes, self.kind, control),
            Ok(None) => Ok(Err(OpenError::TooLarge)),
            Err(error) => Ok(Err(OpenError::System(error))),
        }
    }
}

impl ReadFile {
    /// `None` if there are too many. It stops early when cancelled.
    fn bytes(&self, control: &Control) -> io::Result<Option<Vec<u8>>> {
        let mut file = File::open(&self.path)?;
        let size = file.metadata()?.len().min(MOST_BYTES as u64 + 1) as usize;
        let mut bytes = Vec::new();
        // A pipe or a device has no size to go by.
        while size.max(bytes.len()) <= MOST_BYTES {
            bytes.reserve_exact((size + 1).saturating_sub(bytes.len()));
            if control.step(bytes.len(), size).is_err()
                || (&mut file).take(1 << 20).read_to_end(&mut bytes)? == 0
            {
                return Ok(Some(bytes));
            }
        }
        Ok(None)
    }
}

pub enum Contents {
    New(Export),
    /// Of what the file holds.
    Revision(Shared<String>),
}

pub struct SaveFile {
    pub path: PathBuf,
    pub contents: Contents,
    pub reminders: Option<PathBuf>,
}

impl Task for SaveFile {
    type Output = Result<(), ExportError>;

    fn activity(&self) -> Message {
        message!("activity-saving")
    }

    fn run(self, control: &Control) -> Result<Self::Output, Cancelled> {
        let folders = self.reminders.zip(files::draft_folder(&self.path).ok());
        // Tidiness is no reason to refuse a save.
        let _reminder = folders.map(|(reminders, draft_folder)| reminders::leave(&reminders, &draft_folder));
        Ok(files::save_with(&self.path, |file| match self.contents {
            Contents::New(export) => export.write(file, control),
            Contents::Revision(text) => Ok(file.write_all(&revise(&std::fs::read(&self.path)?, &text))?),
        }))
    }
}

pub struct SaveFeedback {
    pub folder: PathBuf,
    pub class: Shared<Class>,
}

impl Task for SaveFeedback {
    type Output = Result<Vec<Message>, ExportError>;

    fn activity(&self) -> Message {
        message!("activity-saving")
    }

    fn run(self, _: &Control) -> Result<Self::Output, Cancelled> {
        let saved = FeedbackFolder::open(&self.folder).and_then(|folder| {
            let saved = folder.save(&self.class);
            saved.failures.into_iter().next().map_or(Ok(saved.spared), Err)
        });
        Ok(saved.map_err(|why| io::Error::other(why).into()))
    }
}
