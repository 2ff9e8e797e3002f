//! A set of tests as one zip file.

use std::io::{Cursor, Write};

use serde::{Deserialize, Serialize};
use ternion_core::text::Puzzle;
use zip::write::{SimpleFileOptions, ZipWriter};

use super::{NamedText, TestSet};
use crate::check::Check;
use crate::task::{Cancelled, Control, Task};
use crate::testing::Judge;
use crate::words::Message;
use crate::{PUZZLES, message};

pub fn archive<E>(files: impl Iterator<Item = Result<NamedText, E>>) -> Result<Vec<u8>, E> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for file in files {
        let (name, text) = file?;
        archive.start_file(name, SimpleFileOptions::default()).expect("no name twice");
        archive.write_all(text.as_bytes()).expect("a small file, in memory");
    }
    Ok(archive.finish().expect("an archive in memory").into_inner())
}

/// The archive that `ternion generate --zip` writes.
#[derive(Clone, Serialize, Deserialize)]
pub struct PackTests {
    pub puzzle: Puzzle,
    pub judge: Judge,
    pub seed: u32,
}

impl Task for PackTests {
    type Output = Vec<u8>;

    fn activity(&self) -> Message {
        message!("activity-packing")
    }

    fn run(self, control: &Control) -> Result<Vec<u8>, Cancelled> {
        let puzzle = *PUZZLES.iter().find(|puzzle| puzzle.syntax() == self.puzzle).expect("a listed puzzle");
        let cases = TestSet::USUAL_COUNT.into();
        let set = TestSet(Check { puzzle, judge: self.judge, seed: self.seed.into(), cases });
        let files = 2 * set.size();
        archive(set.numbered().enumerate().map(|(done, file)| {
            control.step(done, files).map(|()| file.expect("generated inputs are valid"))
        }))
    }
}
