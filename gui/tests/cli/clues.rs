//! A quick sample of what `benches/clues.rs` measures: wrong programs that no known mistake explains.

use crate::languages::check;
use crate::suspects::SUSPECT;
use crate::{outcome, ternion, write};

/// The clue comes straight after the verdict, and the whole report fits a screen.
fn gives(submission: &str, old: &str, new: &str, clue: &str) {
    let (status, report) = check(submission, &[(old, new)], "--timeout 1");
    let start: Vec<_> = report.lines().take(10).collect();
    assert!(status == 1 && start.contains(&"Clue:") && start.join("\n").contains(clue), "{clue}\n{report}");
    assert!(report.lines().count() <= 45, "{report}");
}

#[test]
#[ignore = "needs g++ and python3"]
fn theories_and_traits_point_at_the_bug() {
    gives("triples/search.py", "range(1, 14)", "range(1, 13)", "cards of value 13 counted for nothing");
    gives(
        "triples/search.py",
        "low, rest = cards[0]",
        "low, rest = cards[1]",
        "finds 1 common triple in 1 2 3; there are 0",
    );
    gives(
        "maximus/shifts.py",
        "int(army**0.5) + 1",
        "int(army**0.5)",
        "armies 4, 6, 8, 9, 15, 25, 35, 49, … forwards",
    );
    gives("maximus/shifts.py", "moves(armies))", "moves(armies - 1))", "the count for N - 1");
    gives(
        "maximus/shifts.py",
        "armies = int(line)",
        "print('Enter n:'); armies = int(line)",
        "It prints `Enter n:`",
    );
    gives(
        "turtles/counts.cpp",
        "total += 10",
        "total += 9",
        "pays 9 for nine different colours; the rule is 10",
    );
    gives("turtles/counts.cpp", "(held == 0)", "(held == 0 && pairs > 1)", "got wrong has a cleared grid");
}

#[test]
#[ignore = "needs g++ and python3"]
fn two_mistakes_or_a_slow_program_still_get_a_clue() {
    let (_, report) =
        check("turtles/counts.cpp", &[("total += 10", "total += 9"), ("total += 8", "total += 5")], "");
    assert!(
        report.contains("pays 9 for nine") && report.contains("also pays 5 for a cleared grid"),
        "{report}"
    );
    let changes = [("@cache", ""), ("best == ceiling", "False"), ("copies // 3", "copies // 4")];
    let (_, report) = check("triples/search.py", &changes, "--timeout 1");
    assert!(report.contains("divided by 4"), "{report}");
}

#[test]
#[ignore = "needs g++, fpc, python3 and a JDK"]
fn a_crash_or_a_hang_is_traced_to_its_line() {
    gives("turtles/counts.cpp", "boxes[500005]", "boxes[105]", "Line 7 of");
    gives("maximus/limbs.cpp", "answers[MOST + 1]", "answers[MOST]", "past the end of `answers`");
    gives(
        "turtles/counts.cpp",
        "opened++;\n            held++;",
        "*static_cast<volatile int *>(&held) = held;",
        "spends its time",
    );
    gives(
        "turtles/grid.pas",
        "inc(grid[boxes[opened]])",
        "inc(grid[boxes[opened * 99999999]])",
        "Line 15 of",
    );
    gives(
        "maximus/shifts.py",
        "ahead, behind = 0, 0",
        "(dive := lambda left: left and dive(left - 1))(armies); ahead, behind = 0, 0",
        "N of 99",
    );
    gives("maximus/Armies.java", "army >= 1; army--", "army >= 1; army = 1", "spends its time");
    let dives = "static int dive(int depth) { return 1 + dive(depth); } public static void main(String[] args) { new Thread(null, () -> dive(0), \"\", 1 << 20).start(); } static void unused() {";
    gives(
        "maximus/Armies.java",
        "public static void main(String[] args) {",
        dives,
        "Recursion too deep, at line 8 of -my $(own) Armies.java",
    );
}

#[test]
#[ignore = "needs g++"]
fn a_missing_return_is_told_and_a_slow_program_is_timed() {
    gives("triples/table.cpp", "    return best;", "", "can end without returning its value");
    let marches = "static long long shift(int armies) { return armies == 0 ? 1 : shift(armies - 1) % 7 + shift(armies - 1) % 5 + shift(armies / 2); }\nint main() {";
    let changes = [
        ("int main() {", marches),
        ("std::printf(\"\\n\");", "std::printf(shift(armies) < 0 ? \"\" : \"\\n\");"),
    ];
    let (_, report) = check(
        "maximus/limbs.cpp",
        &[
            changes[0],
            changes[1],
            (
                "static long long shift(int armies) {",
                "static volatile int calls; static long long shift(int armies) { calls = 1;",
            ),
        ],
        "--timeout 2",
    );
    assert!(report.contains("each further army multiplies it by about"), "{report}");
}

#[test]
fn one_input_is_run_and_shown_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let check = |input: &str| {
        write(folder.path().join("mine.in"), input);
        outcome(
            ternion("check maximus --input mine.in --")
                .arg(&*SUSPECT)
                .args(["maximus", "64-bits"])
                .current_dir(&folder),
        )
    };
    assert_eq!(check("3\r\n50\r\n0").1, "Passed: 2 cases in 1 run.\n");
    let (status, report, _) = check("3\n60\n0\n");
    assert!(status == 1 && report.contains("Input:\n  3\n  60\n") && report.contains("64-bit"), "{report}");
    let (_, report, _) = check("5001\n0\n");
    assert!(report.contains("A right program may fail") && report.contains("5000 armies"), "{report}");
    assert!(check("3.5").2.contains("mine.in: line 1"));
}

fn report_on(input: &str, submission: &str, changes: &[(&str, &str)]) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.in");
    write(&path, input);
    check(submission, changes, &format!("--input {}", path.display())).1
}

#[test]
#[ignore = "needs g++"]
fn a_clue_speaks_of_the_input_that_is_shown() {
    // One pair clears the grid in round 3. In the smallest failure, that is round 1.
    let needs_two_pairs = [("(held == 0)", "(held == 0 && pairs > 1)")];
    let report = report_on("4\n1123230123456700\n", "turtles/counts.cpp", &needs_two_pairs);
    assert!(report.contains("Input:\n  4\n  112323") && report.contains("before round 3"), "{report}");
}

#[test]
#[ignore = "needs python3"]
fn no_clue_contradicts_the_input_that_was_given() {
    let two_mistakes = [
        ("low + rest[i] <= rest[j]", "low**2 + rest[i] ** 2 <= rest[j] ** 2"),
        ("hand.count(value)", "hand[:500].count(value)"),
    ];
    let of_the_first = "got wrong has a hand with a common triple";
    let (_, report) = check("triples/search.py", &two_mistakes, "");
    assert!(report.contains(of_the_first), "{report}");

    let no_common_triple = format!("1008\n{}1 2 1 5 1 13\n0\n", "1 ".repeat(1002));
    let report = report_on(&no_common_triple, "triples/search.py", &two_mistakes);
    assert!(report.contains("Clue:") && !report.contains(of_the_first), "{report}");
}

#[test]
#[ignore = "needs python3"]
fn a_slow_recursion_is_not_called_too_deep() {
    // Python folds a trace's repeated line, so the calls take turns at two.
    let branches = "back = lambda left: fork(left - 1)\n    fork = lambda left: left and back(left) + back(left)\n    ahead, behind = fork(armies), 0";
    let report = report_on("300\n0\n", "maximus/shifts.py", &[("ahead, behind = 0, 0", branches)]);
    assert!(report.contains("It spends its time") && !report.contains("too deep"), "{report}");
}
