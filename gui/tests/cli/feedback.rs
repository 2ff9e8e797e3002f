//! What `grade --out` writes. No submission here is run, so no compiler is needed.

use std::fs;

use tempfile::TempDir;

use crate::{grade, outcome, write};

fn class(names: &[&str]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for name in names {
        write(folder.path().join("class").join(name), "");
    }
    folder
}

fn graded(folder: &TempDir) -> (i32, String) {
    let (status, _, notes) = outcome(grade("turtles class --out feedback").current_dir(folder));
    (status, notes)
}

fn read(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join("feedback").join(name)).unwrap()
}

#[test]
#[cfg_attr(windows, ignore = "Windows allows no such names")]
fn names_stay_text() {
    let folder = class(&["<img src=x onerror=alert(1)>.go", "=1+1.go", "张三.go"]);
    assert_eq!(graded(&folder).0, 1);
    let page = read(&folder, "index.html");
    assert!(page.contains("&lt;img src=x") && !page.contains("<img") && !page.contains("<script"), "{page}");
    let table = read(&folder, "marks.csv");
    assert!(
        table.starts_with("\u{FEFF}submission,")
            && table.contains("\n'=1+1.go,")
            && table.contains("\n张三.go,")
    );
    assert!(read(&folder, "张三.go.feedback.txt").starts_with("Name: 张三.go\nPuzzle: Turtles\nNo mark"));
}

#[test]
fn grading_again_keeps_what_a_teacher_wrote() {
    let folder = class(&["ann.go", "bo.go"]);
    graded(&folder);
    let edits = [("ann.go.feedback.txt", "See me."), ("marks.csv", "late,-10"), ("bo.go.failing.in", "mine")];
    for (name, text) in edits {
        write(folder.path().join("feedback").join(name), text);
    }
    write(folder.path().join("class/cy.go"), "");
    for _ in 0..2 {
        let (_, notes) = graded(&folder);
        assert!(notes.contains("The new one is ann.go.feedback.new.txt"), "{notes}");
        assert!(edits.iter().all(|(name, text)| read(&folder, name) == *text));
        assert!(
            read(&folder, "marks.new.csv").contains("cy.go") && read(&folder, "index.html").contains("cy.go")
        );
        assert_eq!(fs::read_dir(folder.path().join("feedback")).unwrap().count(), 9);
    }
}

#[test]
fn one_file_that_cannot_be_written_does_not_stop_the_rest() {
    let folder = class(&["ann.go", "bo.go"]);
    fs::create_dir_all(folder.path().join("feedback/ann.go.feedback.txt")).unwrap();
    let (status, notes) = graded(&folder);
    assert!(status == 2 && notes.contains("error: cannot write"), "{notes}");
    assert!(
        read(&folder, "bo.go.feedback.txt").contains("bo.go")
            && read(&folder, "marks.csv").contains("ann.go")
    );
}

#[cfg(target_os = "linux")]
#[test]
fn an_unwritable_folder_is_found_before_grading() {
    let folder = class(&["ann.go"]);
    let (status, table, error) = outcome(grade("turtles class --out /proc").current_dir(&folder));
    assert!(status == 2 && table.is_empty() && error.contains("cannot write /proc"), "{error}");
}

#[cfg(target_os = "linux")]
#[test]
fn names_that_are_not_utf8_stay_apart() {
    use std::os::unix::ffi::OsStrExt;
    let folder = class(&["张三.go", "Ann.go", "ann.go"]);
    for name in [&b"\xD5\xC5\xC8\xFD.go"[..], b"\xC0\xEE\xCB\xC4.go", b"\xFF\x80.go", b"\xFF\x81.go"] {
        write(folder.path().join("class").join(std::ffi::OsStr::from_bytes(name)), "");
    }
    let (_, notes) = graded(&folder);
    assert!(notes.contains("warning: these names are not in UTF-8") && notes.contains("李四.go"), "{notes}");
    assert!(read(&folder, "张三 (2).go.feedback.txt").contains("张三 (2).go"));
    assert_eq!(fs::read_dir(folder.path().join("feedback")).unwrap().count(), 7 + 3);
}
