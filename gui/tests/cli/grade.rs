//! Source files, and `ternion grade`. These are in Rust, so they need no other compiler.

use std::fs;

use crate::suspects::source_with;
use crate::{grade, outcome, ternion};

#[test]
#[cfg_attr(windows, ignore = "needs rustc, which Wine lacks")]
fn a_source_file_is_built_and_its_mistake_named() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("my solution.rs"), source_with("triples", "neighbours")).unwrap();
    let check = |name| outcome(ternion("check triples").arg(name).current_dir(&folder));
    let (status, report, _) = check("my solution.rs");
    assert!(status == 1 && report.contains("behaves like one that takes sorted neighbours"), "{report}");
    assert!(report.contains("That loses because") && report.contains("step 3: Greed loses"), "{report}");
    let (status, _, error) = check("nosuch.cpp");
    assert!(status == 2 && error.starts_with("error: nosuch.cpp: "), "{error}");
    let (status, _, error) = check("solution.go");
    assert!(status == 2 && error.contains(".c, .cpp, .pas, .rs, .java or .py"), "{error}");
}

#[cfg(unix)]
#[test]
fn a_missing_compiler_is_named() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.java"), "").unwrap();
    let (status, _, error) =
        outcome(ternion("check triples a.java").current_dir(&folder).env("PATH", folder.path()));
    assert!(status == 2 && error.contains("javac") && error.contains("`default-jdk`"), "{error}");
}

#[test]
#[cfg_attr(windows, ignore = "needs rustc, which Wine lacks")]
fn a_class_is_graded_whatever_its_members_do() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    for (name, source) in [
        ("=cmd,1.rs", source_with("maximus", "64-bits")),
        ("ann/src/main.rs", source_with("maximus", "right")),
        ("ann/notes.txt", String::new()),
        ("bo.rs", source_with("maximus", "64-bits")),
        ("cy.rs", "fn main() { loop { std::thread::park() } }".to_owned()),
        ("di.rs", "fn main() { loop { print!(\"{:9999}\", 7) } }".to_owned()),
        ("ed.rs", "fn main() { oops }".to_owned()),
        ("flo/essay.txt", String::new()),
        ("gus.docx", String::new()),
        (".DS_Store", String::new()),
    ] {
        fs::create_dir_all(path(name).parent().unwrap()).unwrap();
        fs::write(path(name), source).unwrap();
    }
    let (status, table, notes) =
        outcome(grade("maximus . --cases 0 --timeout 1 --csv --out feedback").current_dir(&folder));
    // A name in quotes has one comma of its own.
    let first_three =
        |row: &str| row.split(',').take(3 + usize::from(row.starts_with('"'))).collect::<Vec<_>>().join(",");
    let rows: Vec<_> = table.lines().map(first_three).collect();
    let expected = [
        "submission,verdict,mistake",
        "\"'=cmd,1.rs\",wrong-answer,overflow-64",
        "ann,passed,",
        "bo.rs,wrong-answer,overflow-64",
        "cy.rs,time-out,",
        "di.rs,extra-output,",
        "ed.rs,compile-error,",
        "flo,not-run,",
        "gus.docx,not-run,",
    ];
    assert_eq!((status, rows), (1, expected.map(str::to_owned).to_vec()));
    assert!(
        table.starts_with(
            "submission,verdict,mistake,seconds,megabytes,mark,clue,tiny,small,long,large,full\n"
        )
    );
    assert!(["gus.docx was not run", "only essay.txt"].iter().all(|part| notes.contains(part)), "{notes}");
    let read = |name| fs::read_to_string(path("feedback").join(name)).unwrap();
    assert_eq!(read("bo.rs.failing.in"), "51\n0\n");
    assert!(
        read("bo.rs.feedback.txt").contains("64-bit integers")
            && read("ed.rs.feedback.txt").contains("`oops`")
    );

    fs::write(path("bo.rs"), source_with("maximus", "right")).unwrap();
    for name in ["cy.rs", "di.rs", "ed.rs"] {
        fs::remove_file(path(name)).unwrap();
    }
    let (_, table, _) = outcome(grade("maximus . --cases 0 --out feedback").current_dir(&folder));
    assert!(table.contains("2 of 5 passed.") && table.contains("fail alike:\n  1 × overflow-64"), "{table}");
    assert!(!path("feedback/bo.rs.failing.in").exists());
}
