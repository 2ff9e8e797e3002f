//! Source files in each language, written apart from the models of their mistakes. `.ci/compilers` runs these.

use std::fs;
use std::path::Path;

use crate::{grade, outcome, ternion};

/// Checks a copy of a submission that has `changes` made to it. Returns the status and all that was printed.
pub fn check(submission: &str, changes: &[(&str, &str)], flags: &str) -> (i32, String) {
    let original = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/submissions").join(submission);
    let mut source = fs::read_to_string(original).unwrap();
    for (old, new) in changes {
        assert!(source.contains(old), "{submission} has no {old}");
        source = source.replace(old, new);
    }
    let ((puzzle, name), folder) = (submission.split_once('/').unwrap(), tempfile::tempdir().unwrap());
    let path = folder.path().join(format!("-my $(own) {name}"));
    fs::write(&path, source).unwrap();
    let (status, report, notes) = outcome(ternion(&format!("check {puzzle} {flags}")).arg(path));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "something was left beside the source");
    (status, report + &notes)
}

fn is_named(submission: &str, changes: &[(&str, &str)], habit: &str) {
    let (status, report) = check(submission, changes, "");
    assert!(
        status == 1 && report.contains(&format!("behaves like one that {habit}")),
        "{changes:?}: {report}"
    );
}

#[test]
#[ignore = "needs gcc and python3"]
fn triples_mistakes_are_named() {
    is_named("triples/neighbours.py", &[], "takes sorted neighbours");
    is_named("triples/flat.c", &[], "allows flat triangles");
    let strict = ("high <= low + middle", "high < low + middle");
    is_named("triples/flat.c", &[strict, ("+= 100", "+= 1")], "adds perfect and common");
    is_named(
        "triples/flat.c",
        &[strict, ("int count[2][14] = {{0}}, score", "static int count[2][14]; int score")],
        "keeps counts",
    );
    is_named(
        "triples/flat.c",
        &[strict, (", score[2] = {0}", "; static int score[2]")],
        "keeps counts or scores",
    );
    assert_eq!(check("triples/flat.c", &[strict], "").0, 0);
    // Without its table it is too slow as well.
    let (_, report) = check("triples/flat.c", &[("known[key] = most + 1;", "")], "--timeout 2");
    assert!(report.contains("allows flat triangles") && report.contains("It is also too slow"), "{report}");
}

#[test]
#[ignore = "needs g++ and a JDK"]
fn maximus_mistakes_are_named() {
    is_named("maximus/count.cpp", &[], "counts in 64-bit");
    is_named("maximus/count.cpp", &[("long long", "unsigned")], "counts in 32-bit");
    is_named(
        "maximus/count.cpp",
        &[("long long", "double"), ("<< behind", "<< (long long)behind")],
        "counts in floating point",
    );
    is_named("maximus/count.cpp", &[("long long", "double")], "counts in floating point");
    is_named("maximus/Armies.java", &[("p <= 70", "p <= 10")], "has a sieve or prime test that stops short");
    is_named(
        "maximus/Armies.java",
        &[("m <= 5000", "m <= 1000")],
        "has a sieve or prime test that stops short",
    );
    is_named(
        "maximus/Armies.java",
        &[("composite[army] ?", "army == 1 || composite[army] ?")],
        "marches army 1 backwards",
    );
    is_named(
        "maximus/Armies.java",
        &[("army = n; army >= 1; army--", "army = 1; army <= n; army++")],
        "numbers the armies",
    );
}

#[test]
#[ignore = "needs python3"]
fn turtles_mistakes_are_named() {
    for (change, habit) in [
        (("owed += 8", "pass"), "misses the bonus for a cleared grid"),
        (("owed += 8", "owed += 16"), "gives the bonus for a cleared grid twice"),
        (("owed + 10", "owed"), "misses the bonus for nine different colours"),
        (("owed + 10", "owed + 18"), "makes its checks in the wrong order"),
        (("owed + pairs", "owed + 2 * pairs"), "gives two boxes for a pair"),
        (("won + len(table)", "won"), "leaves the last grid's turtles uncounted"),
        (
            ("owed = int(input())\nboxes = iter(input())", "boxes = iter(input())\nowed = int(input())"),
            "has the two lines swapped",
        ),
    ] {
        is_named("turtles/table.py", &[change], habit);
    }
}

#[test]
#[ignore = "needs g++, python3 and a JDK"]
fn a_mistake_that_is_not_in_the_catalogue_is_not_named() {
    for (submission, changes) in [
        ("triples/no_isosceles.py", &[][..]),
        // Two mistakes at once.
        ("triples/flat.c", &[("+= 100", "+= 1")]),
        ("maximus/count.cpp", &[("<< behind", "<< behind % 1000000007")]),
        ("maximus/Armies.java", &[("composite[army] ?", "army % 2 == 0 && army > 2 || army == 49 ?")]),
        ("turtles/table.py", &[("owed += 8", "owed += 7")]),
        ("turtles/table.py", &[("owed += 8", "owed += 8 * (won > 9)")]),
    ] {
        let (status, report) = check(submission, changes, "");
        assert!(status == 1 && !report.contains("Likely mistake"), "{submission}: {report}");
    }
}

#[test]
#[ignore = "needs python3 and a JDK"]
fn right_programs_pass_within_a_small_memory_limit() {
    for submission in ["turtles/Grid.java", "turtles/table.py", "maximus/Armies.java"] {
        let (status, report) = check(submission, &[], "--memory 32");
        assert_eq!(status, 0, "{submission}: {report}");
    }
    let packaged = [
        ("import java", "\u{FEFF}package a.b; import java"),
        ("public final class", "// public class Old\n/* or\npublic class Older */ public class"),
    ];
    assert_eq!(check("turtles/Grid.java", &packaged, "--cases 0").0, 0);
    let (status, report) = check(
        "turtles/Grid.java",
        &[("new int[10];\n        int", "new int[100_000_000];\n        int")],
        "",
    );
    assert!(status == 1 && report.starts_with("Memory"), "{report}");
}

#[test]
#[ignore = "needs gcc, g++, python3 and a JDK"]
fn a_compile_error_is_a_verdict_with_the_compilers_message() {
    for (submission, old, line) in [
        ("triples/flat.c", "count[low]--;", ":11:"),
        ("maximus/count.cpp", "int divisors = 0;", ":7:"),
        ("turtles/Grid.java", "int next = 0;", ":12:"),
        ("turtles/table.py", "while True:", "line 6"),
    ] {
        let (status, report) = check(submission, &[(old, "oops ) (")], "");
        assert!(status == 1 && report.starts_with("Compile error") && report.contains(line), "{report}");
    }
}

#[test]
#[ignore = "needs gcc and python3"]
fn freopen_gets_a_hint_and_works_with_the_flag() {
    let files = "int size, card; if (!freopen(\"dtt.in\", \"r\", stdin) || !freopen(\"dtt.out\", \"w\", stdout)) return 0;";
    let changes = [("int size, card;", files), ("high <= low + middle", "high < low + middle")];
    assert!(check("triples/flat.c", &changes, "").1.contains("add `--files dtt`"));
    assert_eq!(check("triples/flat.c", &changes, "--files dtt --cases 100").0, 0);
    let (status, _, error) = outcome(&mut ternion("check triples -- python3 nosuch.py"));
    assert_eq!((status, &*error), (2, "error: nosuch.py: there is no such file\n"));
}

#[test]
#[ignore = "needs g++"]
fn each_wrong_solution_in_a_package_has_the_mistake_that_it_is_named_for() {
    for puzzle in ["triples", "maximus", "turtles", "turtles --judge luogu"] {
        let folder = tempfile::tempdir().unwrap();
        ternion(&format!("generate {puzzle} --count 0 --package")).arg(folder.path()).assert().success();
        let grades = |kind| {
            outcome(grade(&format!("{puzzle} --csv")).arg(folder.path().join("submissions").join(kind))).1
        };
        assert!(grades("accepted").contains("solution.cpp,passed,"));
        let wrong = grades("wrong_answer");
        assert!(wrong.lines().count() > 3);
        for row in wrong.lines().skip(1).map(|row| row.split(',').collect::<Vec<_>>()) {
            assert_eq!(row[..2], [&*format!("{}.cpp", row[2]), "wrong-answer"]);
        }
    }
}
