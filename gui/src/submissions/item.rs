//! A file or a folder that was handed in, held in memory.

use std::io::Read;
use std::path::Path;

use ternion_engine::check::SourceLanguage;
use ternion_engine::message;
use ternion_engine::words::{Message, system_error};

use super::clutter::is_header;
use super::names::Name;

pub const MOST_SOURCE_MEGABYTES: u64 = 16;
/// Of any other file, which a program may read as data. A larger one is left behind.
const MOST_DATA_MEGABYTES: u64 = 1;
pub const DEEPEST: usize = 32;

pub struct Item {
    pub name: Name,
    pub content: Content,
}

pub enum Content {
    File(Vec<u8>),
    /// An archive is one too.
    Folder(Vec<Item>),
    /// It is no source, and too large to be worth reading.
    Bulky,
    /// It may hold a program, but can't be read.
    Unread(Message),
}

/// What may still be read.
#[derive(Clone, Copy)]
pub struct Allowance {
    megabytes: u64,
    files: usize,
    bytes_taken: u64,
    files_taken: usize,
}

impl Allowance {
    pub const CLASS: Self = Self::new(1000, 100_000);
    /// An archive that is inside the class's.
    pub const STUDENT: Self = Self::new(64, 5000);

    const fn new(megabytes: u64, files: usize) -> Self {
        Self { megabytes, files, bytes_taken: 0, files_taken: 0 }
    }

    pub fn take(&mut self, files: usize, bytes: u64) -> Result<(), Message> {
        self.files_taken += files;
        self.bytes_taken += bytes;
        if self.files_taken > self.files || self.bytes_taken > self.megabytes * 1_000_000 {
            return Err(message!("handed-too-much", files = self.files, megabytes = self.megabytes));
        }
        Ok(())
    }

    pub fn take_all_of(&mut self, other: Self) -> Result<(), Message> {
        self.take(other.files_taken, other.bytes_taken)
    }
}

impl Content {
    /// Of an ordinary file. An error is that the `allowance` has run out.
    pub fn read(name: &str, size: u64, file: impl Read, allowance: &mut Allowance) -> Result<Self, Message> {
        let is_source = SourceLanguage::of(Path::new(name)).is_some() || is_header(name);
        if is_source && size > MOST_SOURCE_MEGABYTES * 1_000_000 {
            return Ok(Self::Unread(message!("check-source-too-large", megabytes = MOST_SOURCE_MEGABYTES)));
        } else if !is_source && size > MOST_DATA_MEGABYTES * 1_000_000 {
            return Ok(Self::Bulky);
        }
        allowance.take(0, size)?;
        let mut bytes = Vec::new();
        // An archive can lie about a size.
        Ok(match file.take(size + 1).read_to_end(&mut bytes) {
            Ok(length) if length as u64 <= size => Self::File(bytes),
            Ok(_) => Self::Unread(message!("handed-wrong-size")),
            Err(error) => Self::Unread(system_error(&error)),
        })
    }
}

impl Item {
    pub fn children(&self) -> &[Self] {
        if let Content::Folder(children) = &self.content { children } else { &[] }
    }

    /// All below it that aren't folders, each with the names that lead to it. A file gives itself.
    pub fn leaves(&self) -> Vec<(Vec<&Name>, &Content)> {
        let Content::Folder(children) = &self.content else { return vec![(vec![&self.name], &self.content)] };
        let mut leaves = Vec::new();
        for child in children {
            for (mut path, content) in child.leaves() {
                if matches!(child.content, Content::Folder(_)) {
                    path.insert(0, &child.name);
                }
                leaves.push((path, content));
            }
        }
        leaves
    }
}
