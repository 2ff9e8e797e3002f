//! What a save does with what is already at its path.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;

use crate::{outcome, ternion, write};

/// The exit status and standard error of a check that fails at once, and saves its input.
fn save_to(path: &Path) -> (i32, String) {
    let (status, _, message) = outcome(ternion("check maximus --save").arg(path).args(["--", "true"]));
    (status, message)
}

#[test]
fn links_are_followed_even_to_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name| folder.path().join(name);
    fs::create_dir(at("deep")).unwrap();
    symlink("deep/second", at("first")).unwrap();
    symlink("../target", at("deep/second")).unwrap();
    for _ in ["dangling", "whole"] {
        assert_eq!(save_to(&at("first")).0, 1);
        assert_eq!(fs::read_to_string(at("target")).unwrap(), "1\n0\n");
        assert!(at("first").is_symlink() && at("deep/second").is_symlink());
    }
}

#[test]
fn what_cannot_be_written_is_refused_with_the_reason() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name| folder.path().join(name);
    fs::write(at("locked"), "7\n0\n").unwrap();
    fs::set_permissions(at("locked"), fs::Permissions::from_mode(0o444)).unwrap();
    for (target, link) in [("locked", "to-locked"), ("loop", "loop"), ("nowhere/file", "astray")] {
        symlink(target, at(link)).unwrap();
    }
    for (name, reason) in [
        ("locked", "it is read-only"),
        ("to-locked", "it is read-only"),
        ("loop", "round in a circle"),
        ("astray", "No such file"),
        (".", "not an ordinary file"),
    ] {
        let (status, message) = save_to(&at(name));
        assert!(status == 2 && message.contains(reason), "{name}: {message}");
    }
    assert_eq!(fs::read_to_string(at("locked")).unwrap(), "7\n0\n");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 4);
}

#[test]
fn a_persons_own_work_is_never_saved_over() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name| folder.path().join(name);
    let files = [
        ("a.py", "print(1)"),
        ("empty.cpp", ""),
        ("notes.txt", "ideas"),
        ("tests/1.in", "3\n0\n"),
        ("run", "3\n0\n"),
    ];
    for (name, text) in files {
        write(at(name), text);
    }
    symlink("a.py", at("link.in")).unwrap();
    for arguments in [
        "a.py a.py",
        "./a.py -- true",
        "link.in a.py",
        "empty.cpp a.py",
        "notes.txt a.py",
        "tests/1.in --tests tests a.py",
        "run -- sh run",
    ] {
        let (status, _, error) =
            outcome(ternion(&format!("check maximus --save {arguments}")).current_dir(&folder));
        assert!(status == 2 && error.contains("your own work"), "{arguments}: {error}");
    }
    assert!(files.iter().all(|(name, text)| fs::read_to_string(at(name)).unwrap() == *text));
    assert_eq!(save_to(&at("run")).0, 1);
}

#[test]
fn a_generated_set_does_not_write_through_a_dangling_link() {
    let folder = tempfile::tempdir().unwrap();
    symlink("elsewhere", folder.path().join("01.in")).unwrap();
    ternion("generate maximus --out").arg(folder.path()).assert().code(2);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}
