//! One program, and the files that it may need.

use std::collections::BTreeSet;
use std::fs;
use std::io;
use std::path::Path;
use std::sync::Arc;

use ternion_engine::check::SourceLanguage;
use ternion_engine::words::Message;

use super::clutter::{is_aside, is_header};
use super::code::Code;
use super::names::{safe_name, stem};
use super::sources::{File, Sources};

pub struct Project {
    sources: Arc<Sources>,
    entry: usize,
    pub language: SourceLanguage,
    /// Whether the entry point was one of several files, or came in a folder. If so, a report names it.
    pub was_chosen: bool,
    /// What was passed over, or couldn't be read.
    pub remarks: Vec<Message>,
}

impl Project {
    /// `None` unless the `entry` is a source file.
    pub(super) fn new(sources: Arc<Sources>, entry: usize) -> Option<Self> {
        let language = sources.files[entry].language?;
        Some(Self { sources, entry, language, was_chosen: false, remarks: Vec::new() })
    }

    pub fn of_text(name: &str, text: &str) -> Option<Self> {
        let mut sources = Sources::default();
        sources.add(&[], name, text.as_bytes());
        Self::new(Arc::new(sources), 0)
    }

    fn main_file(&self) -> &File {
        &self.sources.files[self.entry]
    }

    /// With forward slashes, as all its paths have.
    pub fn entry(&self) -> &str {
        &self.main_file().path
    }

    /// A trace may leave out the folders.
    pub fn has_file(&self, path: &str) -> bool {
        let path = path.replace('\\', "/");
        self.sources.files.iter().any(|file| file.path == path || file.name() == path)
    }

    /// Of the entry point first, and then of what it uses.
    pub fn code(&self) -> impl Iterator<Item = &Code> {
        let used = self.sources.reach(self.entry).into_iter().filter(|&place| place != self.entry);
        [self.entry].into_iter().chain(used).filter_map(|place| self.sources.files[place].code.as_ref())
    }

    /// What to compile: the entry point alone, and then ever more files for as long as something is missing.
    pub fn unit_lists(&self) -> Vec<Vec<&str>> {
        let (files, main) = (&self.sources.files, self.main_file());
        let reach = self.sources.reach(self.entry);
        let is_included = |place: usize| {
            files.iter().any(|user| {
                let mut includes = user.code.iter().flat_map(Code::includes);
                !is_aside(&user.path) && includes.any(|path| self.sources.included(user, path) == Some(place))
            })
        };
        let units: Vec<usize> = (0..files.len())
            .filter(|&place| place != self.entry && files[place].language.is_some())
            .filter(|&place| files[place].family() == main.family() && !is_included(place))
            .filter(|&place| self.sources.nearest_named(main, files[place].name()) == Some(place))
            .collect();
        let is_named = |place: usize| {
            let declares = |&used: &usize| {
                is_header(files[used].name()) && stem(files[used].name()) == stem(files[place].name())
            };
            reach.contains(&place) || reach.iter().any(declares)
        };
        let is_helper = |place: usize| !files[place].is_program();
        let tiers: [&dyn Fn(usize) -> bool; 5] = [
            &|_| false,
            &|place| reach.contains(&place) || is_named(place) && is_helper(place),
            &|place| {
                reach.contains(&place)
                    || is_helper(place) && (is_named(place) || !is_aside(&files[place].path))
            },
            &|place| reach.contains(&place) || is_helper(place),
            // Its own `main` may be there only for testing, under an `#ifdef`.
            &|place| is_named(place) || is_helper(place),
        ];
        let list = |tier: &dyn Fn(usize) -> bool| {
            let places = [self.entry].into_iter().chain(units.iter().copied().filter(|&place| tier(place)));
            places.map(|place| &*files[place].path).collect()
        };
        let mut lists: Vec<Vec<&str>> = tiers.into_iter().map(list).collect();
        lists.dedup();
        lists
    }

    /// Those that hold files of its language, the nearest first.
    pub fn folders(&self) -> Vec<&str> {
        let main = self.main_file();
        let mut kin: Vec<&File> =
            self.sources.files.iter().filter(|file| file.family() == main.family()).collect();
        kin.sort_by_key(|file| std::cmp::Reverse(main.nearness(file)));
        let mut seen = BTreeSet::new();
        kin.into_iter().map(File::folder).filter(|&folder| seen.insert(folder)).collect()
    }

    pub fn write_into(&self, folder: &Path) -> io::Result<()> {
        let write = |path: &str, bytes: &[u8]| {
            let path = folder.join(path);
            fs::create_dir_all(path.parent().unwrap_or(folder)).and_then(|()| fs::write(path, bytes))
        };
        let files = &self.sources.files;
        let is_named = |data: &File| {
            files.iter().flat_map(|file| &file.code).any(|code| code.text.contains(data.name()))
        };
        for file in files.iter().filter(|file| file.code.is_some() || is_named(file)) {
            write(&file.path, &file.bytes)?;
        }
        // An `#include` that was written on Windows may differ in case or slashes, so a signpost is put where it looks.
        for user in files {
            for path in user.code.iter().flat_map(Code::includes) {
                let alias = [user.folder(), path].concat();
                let is_plain = path
                    .split('/')
                    .all(|part| safe_name(&part.replace('\\', "_")) == part.replace('\\', "_"));
                if let Some(header) = self.sources.included(user, path).map(|place| &files[place])
                    && cfg!(unix)
                    && is_plain
                    && !header.path.ends_with(path)
                    && !folder.join(&alias).exists()
                {
                    write(
                        &alias,
                        format!("#include \"{}\"\n", folder.join(&header.path).display()).as_bytes(),
                    )?;
                }
            }
        }
        Ok(())
    }
}
