//! Reading a folder. No link in it is followed, since one could lead to a classmate's work or the coach's own files.

use std::fs::{self, DirEntry, File};
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};

use ternion_engine::check::CheckError;
use ternion_engine::message;
use ternion_engine::words::{Message, system_error};

use super::archive::{self, is_archive};
use super::clutter::is_clutter;
use super::item::{Allowance, Content, DEEPEST, Item};
use super::names::Name;

/// A folder or an archive that the user has named, without the `ignored` folders.
pub fn read(path: &Path, ignored: &[&Path]) -> Result<Item, CheckError> {
    let unreadable = |error: io::Error| CheckError::of_file(path, &error);
    let full = path.canonicalize().map_err(unreadable)?;
    let mut reader = Reader {
        ignored: ignored.iter().filter_map(|path| path.canonicalize().ok()).collect(),
        allowance: Allowance::CLASS,
    };
    let children = if full.is_dir() {
        reader.children(entries(&full).map_err(unreadable)?, 0)
    } else if is_archive(path) && full.is_file() {
        archive::read(BufReader::new(File::open(path).map_err(unreadable)?), 0, &mut reader.allowance)
    } else {
        Err(message!("handed-not-a-class"))
    };
    let children = children.map_err(|why| CheckError::File { path: path.to_owned(), why })?;
    Ok(Item { name: name_of(&full), content: Content::Folder(children) })
}

pub fn name_of(path: &Path) -> Name {
    Name::of(path.file_name().unwrap_or_default().as_encoded_bytes())
}

pub fn entries(folder: &Path) -> io::Result<Vec<DirEntry>> {
    let mut entries: Vec<DirEntry> = fs::read_dir(folder)?.collect::<io::Result<_>>()?;
    entries.retain(|entry| !is_clutter(&entry.file_name().to_string_lossy()));
    entries.sort_by_cached_key(|entry| name_of(&entry.path()));
    Ok(entries)
}

struct Reader {
    ignored: Vec<PathBuf>,
    allowance: Allowance,
}

impl Reader {
    fn children(&mut self, mut entries: Vec<DirEntry>, depth: usize) -> Result<Vec<Item>, Message> {
        entries.retain(|entry| !self.ignored.contains(&entry.path()));
        self.allowance.take(entries.len(), 0)?;
        let item = |entry: &DirEntry| {
            let name = name_of(&entry.path());
            let content = self.content(entry, &name.text, depth);
            Ok(Item {
                name,
                content: content.unwrap_or_else(|error| Ok(Content::Unread(system_error(&error))))?,
            })
        };
        entries.iter().map(item).collect()
    }

    /// The inner error is that the allowance has run out.
    fn content(
        &mut self,
        entry: &DirEntry,
        name: &str,
        depth: usize,
    ) -> io::Result<Result<Content, Message>> {
        let (path, about) = (entry.path(), entry.metadata()?);
        Ok(if about.is_symlink() {
            Ok(Content::Unread(message!("handed-link")))
        } else if about.is_dir() && depth >= DEEPEST {
            Ok(Content::Unread(message!("handed-too-nested")))
        } else if about.is_dir() {
            self.children(entries(&path)?, depth + 1).map(Content::Folder)
        } else if !about.is_file() {
            Ok(Content::Unread(message!("file-not-ordinary")))
        } else if is_archive(&path) {
            archive::read_inner(BufReader::new(File::open(path)?), 1, &mut self.allowance)
        } else {
            Content::read(name, about.len(), File::open(path)?, &mut self.allowance)
        })
    }
}
