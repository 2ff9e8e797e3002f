//! Telling by their names what systems, editors, build tools and tests leave behind.

use std::path::Path;

use ternion_engine::check::SourceLanguage;

use super::names::{ending, stem, words};

const NEVER_READ: [&str; 9] = [
    "__MACOSX",
    "__pycache__",
    "Thumbs.db",
    "desktop.ini",
    "CMakeFiles",
    "node_modules",
    "site-packages",
    "dist-packages",
    "$RECYCLE.BIN",
];
const SIDE_FOLDERS: [&str; 24] = [
    "build", "out", "target", "obj", "dist", "debug", "release", "venv", "env", "test", "tests", "benches",
    "examples", "old", "backup", "backups", "bak", "archive", "previous", "draft", "drafts", "旧", "备份",
    "测试",
];
/// A file that has one in its name tries a solution out, or was one once.
const SIDE_WORDS: [&str; 16] = [
    "test",
    "tests",
    "tester",
    "conftest",
    "stress",
    "bench",
    "benchmark",
    "gen",
    "generator",
    "checker",
    "duipai",
    "对拍",
    "测试",
    "old",
    "backup",
    "bak",
];
const SIDE_FILES: [&str; 4] = ["setup.py", "build.rs", "activate_this.py", "noxfile.py"];
/// Of what is made from a source, and has its name.
const PRODUCTS: [&str; 12] =
    ["", "exe", "o", "obj", "class", "pyc", "pdb", "ppu", "dsym", "bak", "orig", "swp"];
/// Of what a coach or a course site puts beside the submissions.
const PAPERWORK: [&str; 7] = ["in", "out", "ans", "csv", "tsv", "xls", "xlsx"];

/// It is so surely no one's work that it is neither read nor told of.
pub fn is_clutter(name: &str) -> bool {
    let is_hidden = name.starts_with('.') && SourceLanguage::of(Path::new(name)).is_none();
    is_hidden
        || ["._", ".#", "~$", "cmake-build-"].iter().any(|start| name.starts_with(start))
        || NEVER_READ.contains(&name)
}

pub fn is_header(name: &str) -> bool {
    ["h", "hpp", "hh", "hxx", "inc", "inl", "ipp", "tpp"]
        .contains(&&*ending(SourceLanguage::plain_name(name)))
}

/// Whether the source at `path` is unlikely to be the one meant, if there is another.
pub fn is_aside(path: &str) -> bool {
    let (folders, name) = path.rsplit_once('/').unwrap_or(("", path));
    folders.split('/').any(|folder| SIDE_FOLDERS.contains(&&*folder.to_lowercase()))
        || words(stem(name)).iter().any(|word| SIDE_WORDS.contains(&&**word))
        || SIDE_FILES.contains(&name)
        || stem(name) == "tempCodeRunnerFile"
}

pub fn is_product_of(name: &str, source: &str) -> bool {
    let is_named_alike = [stem(source), source].contains(&stem(name));
    name.strip_suffix('~') == Some(source) || is_named_alike && PRODUCTS.contains(&&*ending(name))
}

pub fn is_paperwork(name: &str) -> bool {
    let name = name.to_lowercase();
    let is_known = ["readme", "makefile", "license"].contains(&stem(&name))
        && SourceLanguage::of(Path::new(&name)).is_none();
    is_known
        || name.starts_with("index.") && ending(&name) == "html"
        || is_feedback(&name)
        || PAPERWORK.contains(&&*ending(&name))
}

pub fn is_feedback(name: &str) -> bool {
    name.contains(".feedback.") && ending(name) == "txt"
}
