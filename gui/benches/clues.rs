//! How many wrong programs get a named mistake or a clue: `cargo bench --bench clues -- practice`, or `held-out`.
//!
//! It needs g++, Python and a JDK. It prints each change beside its clue, since only a reader can say whether a clue
//! points at the bug. A second word picks the programs whose names have it.

use std::fs;
use std::path::Path;
use std::process::Command;

use ternion_core::Dice;

const PROGRAMS: [&str; 9] = [
    "triples/table.cpp",
    "triples/search.py",
    "triples/Hands.java",
    "maximus/limbs.cpp",
    "maximus/shifts.py",
    "maximus/Armies.java",
    "turtles/counts.cpp",
    "turtles/table.py",
    "turtles/Grid.java",
];
/// Of each program, in both halves together.
const MUTANTS_EACH: usize = 20;
const OPERATORS: [(&str, &str); 16] = [
    (" < ", " <= "),
    (" <= ", " < "),
    (" > ", " >= "),
    (" >= ", " > "),
    (" == ", " != "),
    (" != ", " == "),
    (" + ", " - "),
    (" - ", " + "),
    (" * ", " + "),
    (" / ", " % "),
    (" % ", " / "),
    (" += ", " = "),
    (" -= ", " += "),
    (" && ", " || "),
    (" || ", " && "),
    (" and ", " or "),
];
/// Slips that people make. Every other one is held out.
const NATURAL: [(&str, &str, &str); 20] = [
    ("triples/table.cpp", "static int count[2][14];", "static int count[2][13];"),
    ("triples/table.cpp", "int high = middle;", "int high = middle + 1;"),
    ("triples/table.cpp", "int best = pack(hand, key - power[low]);", "int best = 0;"),
    ("triples/table.cpp", "10 * (count[player][value] / 3)", "10 * (count[player][value] >= 3)"),
    ("triples/search.py", "copies // 3", "copies == 3"),
    ("triples/search.py", "stock[0::2]), score(stock[1::2]", "stock[: size // 2]), score(stock[size // 2 :]"),
    ("triples/Hands.java", "hand[value] %= 3;", "if (hand[value] >= 3) hand[value] = 0;"),
    ("triples/Hands.java", "lead > 0 ? 1 : lead < 0 ? 2 : 0", "lead >= 0 ? 1 : 2"),
    ("maximus/shifts.py", "int(army**0.5) + 1", "int(army**0.5)"),
    ("maximus/shifts.py", "print(moves(armies))", "print(moves(armies) % 1000000007)"),
    ("maximus/shifts.py", "armies = int(line)", "print('Enter n:'); armies = int(line)"),
    ("maximus/limbs.cpp", "multiple = prime * prime;", "multiple = prime;"),
    ("maximus/limbs.cpp", "answers[MOST + 1]", "answers[MOST]"),
    ("maximus/Armies.java", "println(cost[1])", "println(cost[0])"),
    ("turtles/counts.cpp", "boxes[500005]", "boxes[100005]"),
    ("turtles/counts.cpp", "pairs += grid[colour] / 2;", "pairs += grid[colour] == 2;"),
    ("turtles/table.py", "len(set(table)) == 9", "len(set(table)) == len(table)"),
    ("turtles/table.py", "if not table:", "if not table and not owed:"),
    ("turtles/counts.cpp", "if (held == 0) total += 8;", "if (held == 0 && pairs > 1) total += 8;"),
    (
        "turtles/table.py",
        "left = [colour for colour in set(table) if table.count(colour) % 2]",
        "left = [colour for colour in table if table.count(colour) != 2]",
    ),
];
/// Clues that start so are true of nearly any wrong program, and count as nothing.
const WEAK: [&str; 2] = ["With ", "It is wrong as soon as round 1 is played"];

struct Mutant {
    change: String,
    source: String,
}

fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with("--")).collect();
    // `cargo test --all-targets` runs it with no word.
    let Some(half) = words.first().map(|word| usize::from(word == "held-out")) else { return };
    let mut tally = [0; 3];
    for program in PROGRAMS.iter().filter(|program| words.get(1).is_none_or(|part| program.contains(part))) {
        let source =
            fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/submissions").join(program))
                .unwrap();
        let natural = NATURAL.iter().skip(half).step_by(2).filter(|natural| natural.0 == *program);
        let natural = natural
            .map(|(_, old, new)| Mutant { change: (*new).to_owned(), source: source.replace(old, new) });
        let mutants: Vec<_> =
            mechanical(&source).into_iter().take(MUTANTS_EACH).skip(half).step_by(2).chain(natural).collect();
        println!("\n{program}");
        for (mutant, row) in mutants.iter().zip(grade(program, &mutants)) {
            let (verdict, mistake, clue) = (&row[1], &row[2], &row[6]);
            if !["passed", "compile-error"].contains(&verdict) {
                let kind = if mistake.is_empty() {
                    1 + usize::from(clue.is_empty() || WEAK.iter().any(|start| clue.starts_with(start)))
                } else {
                    0
                };
                tally[kind] += 1;
                println!(
                    "  {}\n      {verdict}, {}: {clue}",
                    mutant.change,
                    ["named", "clue", "NOTHING"][kind]
                );
            }
        }
    }
    let [named, clued, nothing] = tally;
    println!(
        "\n{} wrong programs: {named} named, {clued} given a clue, {nothing} given nothing",
        named + clued + nothing
    );
}

/// Each with one operator or constant changed or one statement dropped, in a fixed random order.
fn mechanical(source: &str) -> Vec<Mutant> {
    let lines: Vec<&str> = source.lines().collect();
    let mut mutants = Vec::new();
    let is_code = |line: &str| {
        !["#", "import", "from", "/*", "\"\"\"", "//"].iter().any(|start| line.trim().starts_with(start))
    };
    for (place, &line) in lines.iter().enumerate().filter(|(_, line)| is_code(line)) {
        for changed in changes_to(line) {
            let change = format!("{}: {} => {}", place + 1, line.trim(), changed.trim());
            mutants.push(Mutant {
                change,
                source: [&lines[..place], &[&changed], &lines[place + 1..]].concat().join("\n"),
            });
        }
    }
    Dice::new(1).shuffle(&mut mutants);
    mutants
}

fn changes_to(line: &str) -> Vec<String> {
    let replaced =
        |start: usize, old: &str, new: &str| [&line[..start], new, &line[start + old.len()..]].concat();
    let mut changes = Vec::new();
    for (old, new) in OPERATORS {
        changes.extend(line.match_indices(old).map(|(start, _)| replaced(start, old, new)));
    }
    let mut start = 0;
    for word in line.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '.') {
        if let Ok(number) = word.parse::<u32>() {
            let others = [Some(number + 1), number.checked_sub(1)].into_iter().flatten();
            changes.extend(others.map(|other| replaced(start, word, &other.to_string())));
        }
        start += word.len() + 1;
    }
    let statement = line.trim();
    let is_statement = !statement.ends_with([':', '{', '}']) && statement.contains(['=', '(', '+', '-']);
    if is_statement && line.starts_with(' ') {
        changes.push(line.replace(statement, if statement.ends_with(';') { ";" } else { "pass" }));
    }
    changes
}

fn grade(program: &str, mutants: &[Mutant]) -> Vec<csv::StringRecord> {
    let (puzzle, name) = program.split_once('/').unwrap();
    let class = tempfile::tempdir().unwrap();
    for (place, mutant) in mutants.iter().enumerate() {
        let folder = class.path().join(format!("{place:03}"));
        fs::create_dir(&folder).and_then(|()| fs::write(folder.join(name), &mutant.source)).unwrap();
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_ternion"));
    let output = command
        .args(["grade", puzzle, "--csv", "--timeout", "1.5", "--lang", "en"])
        .arg(class.path())
        .output()
        .unwrap();
    let rows: Vec<_> = csv::Reader::from_reader(&*output.stdout).into_records().map(Result::unwrap).collect();
    assert_eq!(rows.len(), mutants.len(), "{}", String::from_utf8_lossy(&output.stderr));
    rows
}
