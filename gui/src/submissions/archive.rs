//! Reading a zip file. Its names never reach the file system as they are, so none can lead out of a folder.

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Seek};
use std::path::Path;

use ternion_engine::message;
use ternion_engine::words::Message;
use zip::ZipArchive;
use zip::result::ZipError;

use super::clutter::is_clutter;
use super::item::{Allowance, Content, DEEPEST, Item};
use super::names::Name;

/// A class's holds a student's, which may hold one more.
const MOST_NESTED: usize = 2;
const MOST_INNER_MEGABYTES: u64 = 200;

pub fn is_archive(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"))
}

/// A student's, which has limits of its own. An error is that the class's `allowance` has run out.
pub fn read_inner(
    file: impl Read + Seek,
    nesting: usize,
    allowance: &mut Allowance,
) -> Result<Content, Message> {
    let mut own = Allowance::STUDENT;
    match read(file, nesting, &mut own) {
        Ok(items) => allowance.take_all_of(own).map(|()| Content::Folder(items)),
        Err(why) => Ok(Content::Unread(why)),
    }
}

/// `nesting` counts the archives that it is inside.
pub fn read(file: impl Read + Seek, nesting: usize, allowance: &mut Allowance) -> Result<Vec<Item>, Message> {
    let mut archive = ZipArchive::new(file).map_err(|error| damage(&error))?;
    let mut leaves = Vec::new();
    for place in 0..archive.len() {
        let (path, is_folder, is_link, is_locked) = {
            let entry = archive.by_index_raw(place).map_err(|error| damage(&error))?;
            (path_of(entry.name_raw()), entry.is_dir(), entry.is_symlink(), entry.encrypted())
        };
        let Some(name) = path.last().filter(|_| !path.iter().any(|name| is_clutter(&name.text))) else {
            continue;
        };
        allowance.take(1, 0)?;
        let content = match archive.by_index(place) {
            _ if is_folder => Content::Folder(Vec::new()),
            _ if is_link => Content::Unread(message!("handed-link")),
            _ if is_locked => Content::Unread(message!("handed-password")),
            Err(error) => Content::Unread(damage(&error)),
            Ok(entry) if is_archive(Path::new(&name.text)) => read_nested(entry, nesting + 1, allowance)?,
            Ok(entry) => Content::read(&name.text, entry.size(), entry, allowance)?,
        };
        leaves.push((path, content));
    }
    Ok(tree(leaves))
}

fn read_nested(entry: impl Read, nesting: usize, allowance: &mut Allowance) -> Result<Content, Message> {
    if nesting > MOST_NESTED {
        return Ok(Content::Unread(message!("handed-too-nested")));
    }
    let most = MOST_INNER_MEGABYTES * 1_000_000;
    let mut bytes = Vec::new();
    let result = entry.take(most + 1).read_to_end(&mut bytes);
    // A student's own archive could hold thousands of these.
    allowance.take(0, if nesting > 1 { bytes.len() as u64 } else { 0 })?;
    match result {
        Ok(length) if length as u64 <= most => read_inner(Cursor::new(bytes), nesting, allowance),
        Ok(_) => Ok(Content::Unread(message!("handed-archive-too-large", megabytes = MOST_INNER_MEGABYTES))),
        Err(error) => Ok(Content::Unread(damage(&error.into()))),
    }
}

fn damage(error: &ZipError) -> Message {
    message!("handed-bad-archive", error = error.to_string())
}

/// Some archivers part folders with a backslash, which can also be the second byte of a letter in GBK.
fn path_of(raw: &[u8]) -> Vec<Name> {
    let parts = raw.split(|&byte| byte == b'/').map(Name::of).flat_map(|name| {
        let part =
            |text: &str| Name { text: text.to_owned(), is_guessed: name.is_guessed && !text.is_ascii() };
        name.text.split('\\').map(part).collect::<Vec<_>>()
    });
    let mut path: Vec<Name> = parts.filter(|name| !["", ".", ".."].contains(&&*name.text)).collect();
    if path.len() > DEEPEST {
        path.drain(DEEPEST - 1..path.len() - 1);
    }
    path
}

fn tree(leaves: Vec<(Vec<Name>, Content)>) -> Vec<Item> {
    let mut items = Vec::new();
    let mut folders = BTreeMap::<Name, Vec<_>>::new();
    for (mut path, content) in leaves {
        let name = path.remove(0);
        match content {
            _ if !path.is_empty() => folders.entry(name).or_default().push((path, content)),
            Content::Folder(_) if !is_archive(Path::new(&name.text)) => {
                folders.entry(name).or_default();
            }
            content => items.push(Item { name, content }),
        }
    }
    items.extend(
        folders.into_iter().map(|(name, leaves)| Item { name, content: Content::Folder(tree(leaves)) }),
    );
    items.sort_by(|one, other| one.name.cmp(&other.name));
    items
}
