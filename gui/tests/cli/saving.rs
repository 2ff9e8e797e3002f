//! What a save does with what is already at its path.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;

use crate::{outcome, ternion};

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
    fs::write(at("locked"), "old").unwrap();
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
    assert_eq!(fs::read_to_string(at("locked")).unwrap(), "old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 4);
}

#[test]
fn a_generated_set_does_not_write_through_a_dangling_link() {
    let folder = tempfile::tempdir().unwrap();
    symlink("elsewhere", folder.path().join("01.in")).unwrap();
    ternion("generate maximus --out").arg(folder.path()).assert().code(2);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}
