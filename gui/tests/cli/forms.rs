//! Right programs, in the forms that coaches receive. `.ci/compilers` runs those that need more than Rust.

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use zip::write::{SimpleFileOptions, ZipWriter};

use crate::{grade, outcome, rows, ternion, write};

const PYTHON: &str = include_str!("../submissions/turtles/table.py");
const CPP: &str = include_str!("../submissions/turtles/counts.cpp");
const JAVA: &str = include_str!("../submissions/turtles/Grid.java");
const PASCAL: &str = include_str!("../submissions/turtles/grid.pas");
const WRONG: &str = "print(input())";

type Files<'a> = [(&'a str, &'a [u8])];

fn zipped(files: &Files<'_>) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// The rows of a class of these files, and all its feedback and notes.
fn graded(files: &Files<'_>, flags: &str) -> (Vec<String>, String) {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path().join("class.zip"), zipped(files));
    graded_in(folder.path(), &format!("class.zip {flags}"))
}

fn graded_in(folder: &Path, arguments: &str) -> (Vec<String>, String) {
    let (_, table, notes) =
        outcome(grade(&format!("turtles {arguments} --cases 0 --csv --out out")).current_dir(folder));
    let files = fs::read_dir(folder.join("out"))
        .unwrap_or_else(|_| panic!("{notes}"))
        .map(|file| file.unwrap().path());
    let feedback = files.filter(|path| path.extension().is_some_and(|ending| ending == "txt"));
    (rows(&table), feedback.map(|path| fs::read_to_string(path).unwrap()).chain([notes]).collect())
}

fn assert_says(text: &str, parts: &[&str]) {
    let missing: Vec<_> = parts.iter().filter(|part| !text.contains(*part)).collect();
    assert!(missing.is_empty(), "{missing:?} in\n{text}");
}

fn utf16(text: &str) -> Vec<u8> {
    [0xFEFF].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect()
}

#[test]
fn whatever_may_be_a_submission_has_a_row() {
    let blank = vec![b' '; 15_000_000];
    let bomb = zipped(&["a.py", "b.py", "c.py", "d.py", "e.py"].map(|name| (name, &*blank)));
    let (rows, text) = graded(
        &[
            ("../../escaped.go", b""),
            ("S002/maximus/maximus.py", b"print(1)"),
            ("ann.rar", b""),
            ("bo.zip", b"not an archive"),
            ("bomb.zip", &bomb),
            ("cy\\report.docx", b""),
            ("di_13_503_essay.pdf", b""),
            ("di_13_504_notes.txt", b""),
            ("README.md", b""),
            ("roster.csv", b""),
            ("__MACOSX/._ann.rar", b""),
        ],
        "",
    );
    let names = ["S002", "ann.rar", "bo.zip", "bomb.zip", "cy", "di_13", "escaped.go"];
    assert_eq!(rows, names.map(|name| format!("{name} not-run")));
    assert_says(
        &text,
        &["nothing was handed in for turtles", "it is damaged", "more than 64 MB", "README.md, roster.csv"],
    );
}

#[test]
#[ignore = "needs python3 and g++"]
fn students_are_not_merged_by_a_name_or_a_folder() {
    let (right, passed) = (PYTHON.as_bytes(), |name| format!("{name} passed 100"));
    let flat = ["hw_2026_1001_turtles.py", "hw_2026_1002_bo.py"];
    assert_eq!(graded(&flat.map(|name| (name, right)), "").0, flat.map(passed));
    let (rows, _) = graded(
        &[
            ("data/1.in", b""),
            ("source/A/turtles/turtles.py", right),
            ("source/B/turtles/turtles.py", right),
            ("source/C/turtles/turtles.docx", b""),
            ("source/D/alice.py", right),
            ("source/D/bob_turtles.py", right),
            ("source/E/hello.cpp", b"int main() {}"),
            ("source/E/test.cpp", CPP.as_bytes()),
        ],
        "",
    );
    assert_eq!(
        rows,
        [
            passed("A"),
            passed("B"),
            "C not-run".into(),
            passed("D/alice.py"),
            passed("D/bob_turtles.py"),
            passed("E")
        ]
    );
}

#[cfg(unix)]
#[test]
fn no_link_is_followed() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path().join("answer/a.py"), PYTHON);
    fs::create_dir_all(folder.path().join("class/cy")).unwrap();
    for (target, link) in
        [("../answer/a.py", "ann.py"), ("../answer", "bo"), ("../../answer/a.py", "cy/a.py")]
    {
        std::os::unix::fs::symlink(target, folder.path().join("class").join(link)).unwrap();
    }
    let (rows, text) = graded_in(folder.path(), "class");
    assert_eq!(rows, ["ann.py not-run", "bo not-run", "cy not-run"]);
    assert_eq!(text.matches("it is a link").count(), 6, "{text}");
}

#[test]
#[ignore = "needs python3"]
fn python_is_run_from_its_entry_point() {
    let as_module = format!(
        "def solve():\n    {}\nif __name__ == '__main__':\n    print('self-test')\n",
        PYTHON.replace('\n', "\n    ")
    );
    let (right, module, wrong) = (PYTHON.as_bytes(), as_module.as_bytes(), WRONG.as_bytes());
    let in_gbk = [b"# coding: gbk\nassert len('\xCE\xDA\xB9\xEA') == 2\n", right].concat();
    let (rows, text) = graded(
        &[
            ("top/Ann Lee_7_assignsubmission_file_/hw.zip", &zipped(&[("hw/a.py", right)])),
            ("top/bo/main.py", b"import turtles\nturtles.solve()"),
            ("top/bo/turtles.py", module),
            ("top/cy/main.py", right),
            ("top/cy/old/turtles.py", wrong),
            ("top/di/solution.py", right),
            ("top/di/test_solution.py", b"import unittest, solution\nunittest.main()"),
            ("top/di/venv/lib/site-packages/x.py", wrong),
            ("top/ed/v1.py", wrong),
            ("top/ed/v2.py", right),
            ("top/flo/app/main.py", b"from .game import solve\nsolve()"),
            ("top/flo/app/game.py", module),
            ("top/gus.py.txt", &utf16(PYTHON)),
            ("top/hal.py", &in_gbk),
            ("top/ida.py", &[b"# \xCE\xDA\xB9\xEA\n", right].concat()),
            ("top/jo_LATE_13_503_run-1.py", b"from game import *\nsolve()"),
            ("top/jo_LATE_13_504_game-1.py", module),
            ("top/maximus/maximus.py", right),
            ("top/ned/maximus/maximus.py", wrong),
            ("top/ned/turtles/turtles.py", right),
        ],
        "",
    );
    let passed = [
        "Ann Lee_7",
        "bo",
        "cy",
        "di",
        "ed/v2.py",
        "flo",
        "gus.py.txt",
        "hal.py",
        "ida.py",
        "jo_13",
        "maximus",
        "ned",
    ];
    let mut expected = passed.map(|name| format!("{name} passed 100")).to_vec();
    expected.insert(4, "ed/v1.py wrong-answer 0".to_owned());
    assert_eq!(rows, expected, "{text}");
    assert_says(&text, &["The entry point is main.py.", "other work: old/turtles.py."]);
    assert!(!text.contains("Denied"), "{text}");
}

#[test]
#[ignore = "needs gcc, g++ and fpc"]
fn native_projects_are_built_whole_under_a_standard_that_suits() {
    let library = CPP.replace("int main()", "#include \"game.h\"\nint play()");
    let old_style = format!("#include <iostream>\nvoid unused(char *s) {{ std::cin >> s + 1; }}\n{CPP}");
    let caller = b"#include \"Game.H\"\nint main() { return play(); }";
    let (rows, text) = graded(
        &[
            ("a.cc.cc14o2", old_style.as_bytes()),
            ("b/main.cpp", CPP.as_bytes()),
            ("b/cmake-build-debug/CMakeFiles/id.cpp", b"int main() {}"),
            ("b/scratch.cpp", b"not C++"),
            ("c/src/main.cpp", caller),
            ("c/src/game.cpp", library.as_bytes()),
            ("c/include/game.h", &utf16("int play();")),
            ("d.pas", PASCAL.as_bytes()),
            ("e.cpp.txt", CPP.as_bytes()),
            ("e.cpp.exe", b""),
        ],
        "",
    );
    assert_eq!(
        rows,
        ["a.cc.cc14o2", "b", "c", "d.pas", "e.cpp.txt"].map(|name| format!("{name} passed 100")),
        "{text}"
    );
    assert_says(&text, &["a.cc, compiled as C++14.", "src/main.cpp, with src/game.cpp, compiled as C++20."]);
    assert_eq!(graded(&[("a.cpp", old_style.as_bytes())], "--std c++20").0, ["a.cpp compile-error 0"]);
}

#[test]
#[ignore = "needs a JDK"]
fn java_is_named_by_its_compiler() {
    let library = JAVA.replace("Grid", "Turtles").replace("void main", "void play");
    let library = library.replace("private Turtles() {}", "public static void main(String[] args) {}");
    let caller = "class Grid { public class Cell {} }\npublic class Main { public static void main(String[] args) throws Exception { Turtles.play(args); } }";
    let in_package = |text: &str| format!("\u{FEFF}package a.b;\n{text}").into_bytes();
    let (rows, text) = graded(
        &[
            ("ann_13_503_Main.java", caller.as_bytes()),
            ("ann_13_504_Turtles.java", library.as_bytes()),
            ("bo/src/a/b/Start.java", &in_package(caller)),
            ("bo/src/a/b/Turtles.java", &in_package(&library)),
            ("cy.java", &[b"// \xCE\xDA\xB9\xEA\n", JAVA.as_bytes()].concat()),
        ],
        "",
    );
    assert_eq!(rows, ["ann_13 passed 100", "bo passed 100", "cy.java passed 100"], "{text}");
    assert!(text.contains("Main.java, with Turtles.java.") && !text.contains("Denied"), "{text}");
}

#[test]
#[ignore = "needs gcc and g++"]
fn a_dialect_gets_its_true_verdict_and_its_name() {
    let (secure, wide) =
        (CPP.replace("std::scanf", "scanf_s"), CPP.replace("%d\\n\", total", "%I64d\\n\", 1LL * total"));
    let (rows, text) = graded(
        &[
            ("a.cpp", secure.as_bytes()),
            ("b.cpp", wide.as_bytes()),
            ("c.cpp", b"void main() {}"),
            ("d.cpp", b"#include \"stdafx.h\"\nint main() {}"),
        ],
        "",
    );
    assert_eq!(
        rows,
        ["a.cpp compile-error 0", "b.cpp wrong-answer 0", "c.cpp compile-error 0", "d.cpp compile-error 0"]
    );
    assert_says(
        &text,
        &["`scanf_s` belongs to Visual C++", "Write `%lld`", "`void main` is", "precompiled header"],
    );
    assert!(!text.contains("start a line"), "{text}");
}

#[cfg(unix)]
#[test]
#[ignore = "needs g++"]
fn an_old_compiler_grades_and_a_broken_one_blames_nobody() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    let compiler = folder.path().join("tools/g++");
    write(folder.path().join("class/a.cpp"), CPP);
    let old = r#"case "$1" in *++2?|*++17) echo "g++: error: unrecognized command line option '$1'" >&2; exit 1; esac; exec /usr/bin/g++ "$@""#;
    for (script, row) in
        [(old, "a.cpp passed 100"), ("echo 'fatal error: no cc1plus' >&2; exit 1", "a.cpp not-run")]
    {
        write(&compiler, format!("#!/bin/sh\n{script}\n"));
        fs::set_permissions(&compiler, fs::Permissions::from_mode(0o755)).unwrap();
        let path = format!("{}:/usr/bin:/bin", folder.path().join("tools").display());
        let (_, table, notes) =
            outcome(grade("turtles class --cases 0 --csv").current_dir(&folder).env("PATH", path));
        assert_eq!(rows(&table), [row], "{notes}");
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs g++ and bash"]
fn a_disk_with_no_room_blames_nobody() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path().join("class/a.cpp"), CPP);
    // A limit on a file's size stands in for a full disk, which only root could make.
    let cramped = |arguments: &str| {
        let mut command = assert_cmd::Command::new("bash");
        command
            .args(["-c", "ulimit -f 4; exec \"$@\"", "-", env!("CARGO_BIN_EXE_ternion")])
            .args(arguments.split(' '));
        outcome(command.current_dir(&folder).env("LC_ALL", "C.UTF-8"))
    };
    assert_eq!(rows(&cramped("grade turtles class --csv --unconfined").1), ["a.cpp not-run"]);
    let (status, _, error) = cramped("check turtles class/a.cpp");
    assert!(status == 2 && error.contains("temporary folder"), "{error}");
}

#[test]
#[ignore = "needs python3 and g++"]
fn check_takes_what_one_student_hands_in() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    write(at("hw.zip"), zipped(&[("v1.py", WRONG.as_bytes()), ("v2.py", PYTHON.as_bytes())]));
    write(at("own/main.cpp"), "#include \"game.h\"\nint main() { return play(); }");
    write(at("own/game.h"), "int play();");
    write(at("own/game.cpp"), CPP.replace("int main()", "int play()"));
    let check = |name| outcome(ternion("check turtles --cases 0").arg(at(name)));
    for name in ["own", "own/main.cpp"] {
        let (status, report, notes) = check(name);
        assert!(status == 0 && report.contains("main.cpp, with game.cpp"), "{report}{notes}");
    }
    let (status, report, _) = check("hw.zip");
    assert!(
        status == 1 && report.starts_with("== v1.py ==\nWrong") && report.contains("== v2.py ==\nPassed"),
        "{report}"
    );
}
