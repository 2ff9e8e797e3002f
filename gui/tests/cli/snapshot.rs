//! What each command prints. A paragraph of a file in `snapshots` runs one command in an empty folder:
//!
//! ```text
//! # A comment.
//! ~                     decimals are times and sizes, and are masked
//! $ ARGUMENTS           split at spaces; SUSPECT is the program in `suspects`
//! < TEXT                standard input, with \n, \r and \0 escaped
//! @ NAME TEXT           a file that is there beforehand
//! % NAME PUZZLE HABIT   the same, holding the suspect's source
//! | LINE                standard output
//! > NAME TEXT           a file that is there afterwards and is new or changed
//! ? STATUS              the exit status
//! ```
//!
//! With `UPDATE_SNAPSHOTS` set, the tests write the last three kinds of line. Read the difference before keeping it.

use std::fs;
use std::path::{MAIN_SEPARATOR, Path};

use walkdir::WalkDir;

use crate::suspects::{SUSPECT, source_with};
use crate::{CAN_CONFINE, outcome, ternion};

/// Output beyond these is kept as its start and a fingerprint.
const MOST_LINES: usize = 60;
const WIDEST: usize = 240;

#[test]
fn solve() {
    compare("solve");
}

#[test]
fn solve_with_explanations() {
    compare("explain");
}

#[test]
fn check() {
    compare("check");
}

#[cfg(unix)]
#[test]
fn check_of_shell_scripts() {
    compare("check-scripts");
}

#[test]
#[cfg_attr(windows, ignore = "needs rustc, which Wine lacks")]
fn grade() {
    compare("grade");
}

#[test]
fn generate() {
    compare("generate");
}

#[test]
fn odds() {
    compare("odds");
}

#[test]
fn audit() {
    compare("audit");
}

#[test]
fn help_and_usage_errors() {
    compare("usage");
}

fn compare(name: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/cli/snapshots/{name}.txt"));
    let snapshot = fs::read_to_string(&path).unwrap();
    let cases = snapshot.trim_end().split("\n\n");
    if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
        return fs::write(&path, cases.map(run).collect::<Vec<_>>().join("\n\n") + "\n").unwrap();
    }
    for expected in cases {
        let found = run(expected);
        assert!(found == expected, "The snapshot has\n\n{expected}\n\nbut this build gives\n\n{found}\n");
    }
}

/// The paragraph that this build makes of `case`.
fn run(case: &str) -> String {
    let given = |mark| case.lines().filter_map(move |line| line.strip_prefix(mark));
    let steady = |text: &str| if given("~").count() > 0 { masked(text) } else { text.to_owned() };
    let folder = tempfile::tempdir().unwrap();
    let create = |name: &str, text: String| {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, text)).unwrap();
    };
    for (name, text) in given("@ ").map(|file| file.split_once(' ').unwrap()) {
        create(name, unescaped(text));
    }
    for words in given("% ").map(|file| file.split(' ').collect::<Vec<_>>()) {
        create(words[0], source_with(words[1], words[2]));
    }
    let files_before = files_in(folder.path(), &steady);

    let words = given("$ ").next().expect("a paragraph needs a command").split(' ');
    let mut command = ternion("");
    command.args(words.map(|word| if word == "SUSPECT" { SUSPECT.as_os_str() } else { word.as_ref() }));
    command
        .args((case.contains("$ grade ") && !case.contains("-h") && !*CAN_CONFINE).then_some("--unconfined"));
    command.current_dir(&folder).write_stdin(given("< ").map(unescaped).collect::<String>());
    let (status, output, _) = outcome(&mut command);

    let setup = case.lines().filter(|line| !line.starts_with(['|', '>', '?']));
    let mut lines: Vec<_> = setup.map(str::to_owned).collect();
    lines.extend(output_lines(&steady(&output.replace("ternion.exe", "ternion"))));
    lines.extend(files_in(folder.path(), &steady).into_iter().filter(|file| !files_before.contains(file)));
    lines.push(format!("? {status}"));
    lines.join("\n")
}

fn unescaped(text: &str) -> String {
    text.replace("\\n", "\n").replace("\\r", "\r").replace("\\0", "\0")
}

/// With `#` for each decimal, and without the padding that follows their widths.
fn masked(text: &str) -> String {
    let pieces = text.split_inclusive([' ', ',', '\n']).filter(|&piece| piece != " ");
    let mask = |piece: &str| {
        let word = piece.trim_end_matches([' ', ',', '\n']);
        let is_decimal = word.contains('.') && !word.ends_with('.') && word.parse::<f64>().is_ok();
        if is_decimal { piece.replace(word, "#") } else { piece.to_owned() }
    };
    pieces.map(mask).collect()
}

fn output_lines(output: &str) -> Vec<String> {
    let shown = |line: &str| match line.strip_suffix('\n') {
        Some("") => "|".to_owned(),
        Some(line) if line.len() <= WIDEST => format!("| {line}"),
        _ => format!("| {line:.40}... [{}]", fingerprint(line)),
    };
    let mut lines: Vec<_> = output.split_inclusive('\n').map(shown).collect();
    if lines.len() > MOST_LINES {
        lines.truncate(3);
        lines.push(format!("| ... [in all, {}]", fingerprint(output)));
    }
    lines
}

/// A `>` line for each file below `folder`.
fn files_in(folder: &Path, steady: &dyn Fn(&str) -> String) -> Vec<String> {
    let paths = WalkDir::new(folder).sort_by_file_name().into_iter().map(|entry| entry.unwrap().into_path());
    let describe = |path: &Path| {
        let name = path.strip_prefix(folder).unwrap().to_str().unwrap().replace(MAIN_SEPARATOR, "/");
        let text = steady(&fs::read_to_string(path).unwrap());
        let shown =
            if text.len() > 60 { format!("[{}]", fingerprint(&text)) } else { text.replace('\n', "\\n") };
        format!("> {name} {shown}")
    };
    // The ledger and the page have times in them, where no mask finds them.
    let is_steady = |path: &Path| !path.ends_with(".ternion-feedback") && !path.ends_with("index.html");
    paths.filter(|path| path.is_file() && is_steady(path)).map(|path| describe(&path)).collect()
}

/// The length and the 32-bit FNV-1a hash, which unlike the standard library's is fixed for good.
fn fingerprint(text: &str) -> String {
    let hash =
        text.bytes().fold(0x811C_9DC5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    format!("{} bytes, hash {hash:08x}", text.len())
}
