//! What can be saved to a file, or copied.

use std::io::{self, Write};

use egui::ColorImage;
use ternion_engine::document::MOST_BYTES;
use ternion_engine::message;
use ternion_engine::reading::ReadOptions;
use ternion_engine::solve::{AnswerSheet, SolveError, solve_text};
use ternion_engine::task::{Control, Shared, Task};
use ternion_engine::test_set::PackTests;
use ternion_engine::words::{Message, system_error};

#[derive(Clone)]
pub enum Export {
    Text(Shared<String>),
    /// They are written as they are worked out, so they may be of any length.
    AnswersTo(Shared<String>, ReadOptions),
    Png(ColorImage),
    Tests(PackTests),
}

/// What a clipboard can hold.
#[derive(Clone)]
pub enum Clip {
    Text(Shared<String>),
    Picture(ColorImage),
}

#[derive(Debug)]
pub enum ExportError {
    System(io::Error),
    Answers(SolveError),

    /// A browser makes a download in memory.
    TooLongToDownload,
}

impl From<io::Error> for ExportError {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}

impl ExportError {
    pub fn message(&self) -> Message {
        match self {
            Self::System(error) => system_error(error),
            Self::Answers(error) => error.message(),

            Self::TooLongToDownload => message!("export-too-long", megabytes = MOST_BYTES / 1_000_000),
        }
    }
}

impl Export {
    pub fn write(self, output: &mut dyn Write, control: &Control) -> Result<(), ExportError> {
        match self {
            Self::Text(text) => Ok(output.write_all(text.as_bytes())?),
            Self::AnswersTo(text, options) => {
                let sheet = AnswerSheet { output, has_reasons: false };
                solve_text(options, &text, sheet, &mut |share| control.report(share))
                    .map_err(ExportError::Answers)
            }
            Self::Png(image) => Ok(write_png(&image, output).map_err(io::Error::from)?),
            Self::Tests(tests) => {
                let archive = tests.run(control).map_err(|_| ExportError::Answers(SolveError::Cancelled))?;
                Ok(output.write_all(&archive)?)
            }
        }
    }
}

fn write_png(image: &ColorImage, output: &mut dyn Write) -> Result<(), png::EncodingError> {
    let mut encoder = png::Encoder::new(output, image.width() as u32, image.height() as u32);
    encoder.set_color(png::ColorType::Rgb);
    let pixels: Vec<u8> = image.pixels().iter().flat_map(|pixel| [pixel.r(), pixel.g(), pixel.b()]).collect();
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels)?;
    writer.finish()
}
