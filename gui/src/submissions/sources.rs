//! One student's files, and which of them use which.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::Path;

use ternion_engine::check::SourceLanguage::{self, C, Cpp, Java, Pascal, Python, Rust};
use ternion_engine::legacy_text::legacy_text;

use super::clutter::is_header;
use super::code::Code;
use super::names::{Names, safe_name, stem};

pub struct File {
    /// With forward slashes. It is safe to write below any folder.
    pub path: String,
    pub bytes: Vec<u8>,
    /// `None` for a header, and for data.
    pub language: Option<SourceLanguage>,
    /// `None` for data.
    pub code: Option<Code>,
}

/// Files go by their places among these.
#[derive(Default)]
pub struct Sources {
    pub files: Vec<File>,
    taken: Names,
}

impl File {
    pub fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }

    /// With its last slash, if it has one.
    pub fn folder(&self) -> &str {
        &self.path[..self.path.len() - self.name().len()]
    }

    /// C, C++ and their headers are built together.
    pub fn family(&self) -> Option<SourceLanguage> {
        self.code.as_ref().map(|_| self.language.filter(|&language| language != C).unwrap_or(Cpp))
    }

    pub fn is_program(&self) -> bool {
        self.language.is_some() && self.code.as_ref().is_some_and(Code::is_program)
    }

    /// More is nearer.
    pub fn nearness(&self, other: &Self) -> (usize, Reverse<usize>) {
        let folders = self.folder().split_terminator('/').zip(other.folder().split_terminator('/'));
        (folders.take_while(|(ours, theirs)| ours == theirs).count(), Reverse(other.folder().len()))
    }
}

impl Sources {
    pub fn add(&mut self, folders: &[&str], name: &str, bytes: &[u8]) {
        let name = SourceLanguage::plain_name(name);
        let path = folders.iter().chain([&name]).map(|part| safe_name(part)).collect::<Vec<_>>().join("/");
        let language = SourceLanguage::of(Path::new(name));
        let read_as = language.or(is_header(name).then_some(Cpp));
        let bytes = read_as.map_or_else(|| bytes.to_vec(), |language| readable(language, bytes));
        let code = read_as.map(|language| Code::new(language, &bytes));
        self.files.push(File { path: self.taken.distinct(&path), bytes, language, code });
    }

    /// Those that `start` uses, at any remove, and itself.
    pub fn reach(&self, start: usize) -> BTreeSet<usize> {
        let mut reached = BTreeSet::from([start]);
        let mut waiting = vec![start];
        while let Some(user) = waiting.pop() {
            waiting.extend(self.used_by(&self.files[user]).into_iter().filter(|&used| reached.insert(used)));
        }
        reached
    }

    fn used_by(&self, user: &File) -> Vec<usize> {
        let (Some(code), Some(family)) = (&user.code, user.family()) else { return Vec::new() };
        let kin = || self.files.iter().enumerate().filter(|(_, file)| file.family() == Some(family));
        match family {
            C | Cpp => code.includes().filter_map(|path| self.included(user, path)).collect(),
            Python => {
                let modules = code.modules();
                let is_imported = |file: &File| {
                    let path = stem(&file.path).trim_end_matches("/__init__");
                    let is_in_reach = |start: &str| {
                        (start.is_empty() || start.ends_with('/')) && user.folder().starts_with(start)
                    };
                    modules.iter().any(|module| {
                        !module.is_empty() && path.strip_suffix(&**module).is_some_and(is_in_reach)
                    })
                };
                kin().filter(|(_, file)| is_imported(file)).map(|(place, _)| place).collect()
            }
            Java | Pascal | Rust => {
                let named = kin().filter(|(_, file)| code.names(stem(file.name())));
                named.filter_map(|(_, file)| self.nearest_named(user, file.name())).collect()
            }
        }
    }

    /// What an `#include` means to someone whose system ignores case, and takes either slash.
    pub fn included(&self, user: &File, path: &str) -> Option<usize> {
        self.nearest_named(user, path.rsplit(['/', '\\']).next()?)
    }

    pub fn nearest_named(&self, user: &File, name: &str) -> Option<usize> {
        let named = self.files.iter().enumerate().filter(|(_, file)| file.name().eq_ignore_ascii_case(name));
        named.max_by_key(|(_, file)| user.nearness(file)).map(|(place, _)| place)
    }
}

/// A byte-order mark is obeyed and dropped. Other bytes stay as they are, unless the compiler takes only UTF-8.
fn readable(language: SourceLanguage, bytes: &[u8]) -> Vec<u8> {
    let declares_encoding = || {
        let is_declaration = |line: &str| {
            line.trim_start().starts_with('#') && (line.contains("coding:") || line.contains("coding="))
        };
        String::from_utf8_lossy(bytes).lines().take(2).any(is_declaration)
    };
    let needs_utf8 = matches!(language, Java | Rust) || language == Python && !declares_encoding();
    if encoding_rs::Encoding::for_bom(bytes).is_some() {
        encoding_rs::UTF_8.decode(bytes).0.as_bytes().to_vec()
    } else if needs_utf8 && str::from_utf8(bytes).is_err() {
        legacy_text(bytes).as_bytes().to_vec()
    } else {
        bytes.to_vec()
    }
}
