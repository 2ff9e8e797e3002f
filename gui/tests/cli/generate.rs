//! `ternion generate`, and Luogu's format.

use std::fs;
use std::io::read_to_string;

use crate::{outcome, ternion};

#[test]
fn a_generated_set_is_strictly_valid_and_overwrites_nothing() {
    for puzzle in ["triples", "maximus", "turtles"] {
        let printed = |seed| outcome(ternion("generate").args([puzzle, "--seed", seed])).1;
        assert!(printed("7") == printed("7") && printed("7") != printed("8"));
        let folder = tempfile::tempdir().unwrap();
        let write =
            || ternion("generate --seed 7 --count 2").args([puzzle, "--out"]).arg(folder.path()).assert();
        write().success().stdout("");
        let inputs = fs::read_dir(&folder).unwrap().count() / 2;
        let read = |number: usize, ending| {
            fs::read_to_string(folder.path().join(format!("{number:02}.{ending}"))).unwrap()
        };
        for number in 1..=inputs {
            ternion("solve --strict")
                .arg(puzzle)
                .write_stdin(read(number, "in"))
                .assert()
                .success()
                .stdout(read(number, "out"));
        }
        assert!((1..=inputs).any(|number| read(number, "in") == printed("7")));
        write().code(2);
    }
}

#[test]
fn an_archive_holds_the_same_flat_set() {
    let folder = tempfile::tempdir().unwrap();
    let write = |flag| ternion(&format!("generate maximus --count 1 {flag}")).current_dir(&folder).assert();
    write("--zip set.zip").success();
    write("--zip set.zip").code(2);
    write("--out set").success();
    let mut archive = zip::ZipArchive::new(fs::File::open(folder.path().join("set.zip")).unwrap()).unwrap();
    assert_eq!(archive.len(), 42);
    for file in fs::read_dir(folder.path().join("set")).unwrap().map(Result::unwrap) {
        let packed = archive.by_name(file.file_name().to_str().unwrap()).unwrap();
        assert_eq!(read_to_string(packed).unwrap(), fs::read_to_string(file.path()).unwrap());
    }
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_midway_leaves_nothing() {
    for flag in ["--out .", "--out new/set", "--package new", "--zip set.zip"] {
        let folder = tempfile::tempdir().unwrap();
        let mut limited = assert_cmd::Command::new("sh");
        limited.args([
            "-c",
            r#"ulimit -f 20; exec "$@""#,
            "sh",
            env!("CARGO_BIN_EXE_ternion"),
            "generate",
            "triples",
            "--count",
            "1",
        ]);
        let (status, _, error) = outcome(limited.args(flag.split(' ')).current_dir(&folder));
        assert!(status == 2 && error.contains("File too large"), "{flag}: {error}");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0, "{flag}");
    }
}

#[test]
fn luogus_format_is_written_and_read_strictly() {
    let solve = |input: String| outcome(ternion("solve turtles --strict --judge luogu").write_stdin(input));
    let generated = outcome(&mut ternion("generate turtles --judge luogu")).1;
    assert_eq!(solve(generated.clone()).1, outcome(ternion("solve turtles").write_stdin(generated)).1);
    let boxes = format!("{:0<200}", "01234567");
    // The ninth box makes a pair, and so do the next two.
    assert_eq!(solve(format!("{boxes}\n10\n")).1, "12\n");
    for (input, error) in [
        (format!("10\n{boxes}\n"), "line 1: not Luogu's format: expected the boxes first"),
        (format!("{boxes}\r\n10\r\n"), "line 1, column 201"),
        ("7".repeat(600_000), "more than 500,000 boxes"),
        (format!("{boxes}\n9\n"), "line 2: not Luogu's format: expected a purchase"),
        (format!("{boxes}\n010\n"), "expected a purchase"),
        (format!("{boxes}\n201\n"), "more than the 200 boxes"),
        (format!("{boxes}\n200\n"), "the boxes run out"),
        (format!("{boxes}\n10"), "one line feed after the purchase"),
    ] {
        let (status, _, message) = solve(input);
        assert!(status == 2 && message.contains(error), "{error}: {message}");
    }
}
