//! How long a class of 30 takes to grade: `cargo bench --bench class`. It needs g++ and Python.
//!
//! A folder that is named after `--` keeps the class and its feedback.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;
use std::{fs, io};

/// A program, a change to it, and how many students hand that in.
const CLASS: [(&str, [&str; 2], usize); 15] = [
    ("table.cpp", ["", ""], 10),
    ("search.py", ["", ""], 6),
    ("neighbours.py", ["", ""], 2),
    ("no_isosceles.py", ["", ""], 1),
    ("table.cpp", ["high < low + middle", "high <= low + middle"], 1),
    ("table.cpp", ["10 * (count", "1 * (count"], 1),
    ("table.cpp", ["std::memset(count, 0, sizeof count);", ""], 1),
    ("table.cpp", ["high <= 13", "high < 13"], 1),
    ("table.cpp", ["return 0;\n}", "return 0\n}"], 1),
    ("search.py", ["range(1, 14)", "range(1, 13)"], 1),
    ("search.py", ["<= rest[j]", "< rest[j]"], 1),
    ("search.py", ["place += size + 1", "place += size"], 1),
    // The slow ones.
    ("table.cpp", ["if (known[key] >= 0) return known[key];", ""], 1),
    ("search.py", ["hand.count(value)", "max(hand.count(value) for _ in hand)"], 1),
    ("search.py", ["ceiling = len(cards) // 3", "ceiling = most_triangles.cache_clear()"], 1),
];

fn main() -> io::Result<()> {
    let scratch = tempfile::tempdir()?;
    let kept = std::env::args().skip(1).find(|word| !word.starts_with('-'));
    let folder = kept.map_or_else(|| scratch.path().to_owned(), PathBuf::from);
    let class = folder.join("class");
    fs::create_dir_all(&class)?;
    let programs = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/submissions/triples");
    let students = CLASS.iter().flat_map(|(name, change, students)| vec![(name, change); *students]);
    for ((name, [old, new]), number) in students.zip(1..) {
        let source = fs::read_to_string(programs.join(name))?;
        assert!(source.contains(old), "{name} has no {old}");
        fs::write(class.join(format!("student{number:02}-{name}")), source.replace(old, new))?;
    }
    let started = Instant::now();
    let mut grade = Command::new(env!("CARGO_BIN_EXE_ternion"));
    grade.args(["grade", "triples"]).arg(class).arg("--out").arg(folder.join("feedback")).status()?;
    println!("Graded in {:.0?}", started.elapsed());
    Ok(())
}
