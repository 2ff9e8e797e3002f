//! Replays a transcript. Each of its paragraphs runs one command in an empty folder:
//!
//! ```text
//! # A comment.
//! ~               it depends on generated inputs, which a release may change, so numbers and contents are free
//! $ ARGUMENTS     split at spaces; SUSPECT is the program in `suspects`
//! < TEXT          standard input, with \n, \r and \0 escaped
//! @ NAME TEXT     a file that is there beforehand
//! | LINE          standard output
//! > NAME TEXT     a file that is there afterwards and is new or changed
//! ? STATUS        the exit status
//! ```
//!
//! To add a case, write its first five kinds of line, and run the tests with `RECORD_FROM` set to the
//! absolute path of the released program. That fills in the rest.

use std::ffi::OsStr;
use std::fs;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::time::Duration;

use crate::fingerprint::fingerprint;
use crate::suspects::SUSPECT;

/// Output beyond these is kept as its start and a fingerprint.
const MOST_LINES: usize = 60;
const WIDEST: usize = 240;

/// How today's paragraph may differ from the release's.
#[derive(Clone, Copy, PartialEq)]
pub enum Growth {
    None,
    /// It may have more lines of advice, blocks or files, after the same first line.
    MoreLines,
}

pub fn replay(name: &str, growth: Growth) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/release/transcripts/{name}.txt"));
    let cases = || {
        let transcript = fs::read_to_string(&path).unwrap();
        transcript.trim_end().split("\n\n").map(str::to_owned).collect::<Vec<_>>()
    };
    if let Some(released) = std::env::var_os("RECORD_FROM") {
        let recorded: Vec<_> = cases().iter().map(|case| run(&released, case)).collect();
        fs::write(&path, recorded.join("\n\n") + "\n").unwrap();
    }
    for released in cases() {
        let today = run(env!("CARGO_BIN_EXE_ternion").as_ref(), &released);
        assert!(
            keeps(&released, &today, growth),
            "The release gave\n\n{released}\n\nbut this build gives\n\n{today}\n"
        );
    }
}

fn keeps(released: &str, today: &str, growth: Growth) -> bool {
    let shape = |line: &str| match line.split_once(' ') {
        _ if !released.lines().any(|line| line == "~") => line.to_owned(),
        Some((">", file)) => file.split(' ').take(1).collect(),
        Some(("|", text)) => text
            .split(|digit: char| digit.is_ascii_digit())
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
            .join("#"),
        _ => line.to_owned(),
    };
    let headline = |paragraph: &str| paragraph.lines().find(|line| line.starts_with('|')).map(shape);
    let mut rest = today.lines().map(shape);
    match growth {
        Growth::None => today == released,
        Growth::MoreLines => {
            headline(today) == headline(released)
                && released.lines().all(|line| rest.any(|ours| ours == shape(line)))
        }
    }
}

/// The paragraph that `program` makes of `case`.
fn run(program: &OsStr, case: &str) -> String {
    let given = |mark| case.lines().filter_map(move |line| line.strip_prefix(mark));
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in given("@ ").map(|file| file.split_once(' ').unwrap()) {
        fs::write(folder.path().join(name), unescaped(text)).unwrap();
    }
    let files_before = files_in(folder.path(), folder.path());
    let arguments = given("$ ").next().expect("a paragraph needs a command").split(' ');
    let output = assert_cmd::Command::new(program)
        .args(arguments.map(|word| if word == "SUSPECT" { SUSPECT.as_os_str() } else { word.as_ref() }))
        .current_dir(&folder)
        .env("LC_ALL", "C.UTF-8")
        .write_stdin(given("< ").map(unescaped).collect::<String>())
        .timeout(Duration::from_mins(2))
        .output()
        .unwrap();

    let mut lines: Vec<_> =
        case.lines().filter(|line| line.starts_with(['#', '~', '$', '<', '@'])).map(str::to_owned).collect();
    lines.extend(output_lines(str::from_utf8(&output.stdout).unwrap()));
    lines.extend(
        files_in(folder.path(), folder.path()).into_iter().filter(|file| !files_before.contains(file)),
    );
    lines.push(format!("? {}", output.status.code().expect("the program was killed")));
    lines.join("\n")
}

fn unescaped(text: &str) -> String {
    text.replace("\\n", "\n").replace("\\r", "\r").replace("\\0", "\0")
}

fn output_lines(output: &str) -> Vec<String> {
    let mut lines: Vec<_> = output
        .split_inclusive('\n')
        .map(|line| match line.strip_suffix('\n') {
            Some("") => "|".to_owned(),
            Some(line) if line.len() <= WIDEST => format!("| {line}"),
            _ => format!("| {line:.40}... [{}]", fingerprint(line)),
        })
        .collect();
    if lines.len() > MOST_LINES {
        lines.truncate(3);
        lines.push(format!("| ... [in all, {}]", fingerprint(output)));
    }
    lines
}

/// A `>` line for each file below `folder`, named from `root`.
fn files_in(folder: &Path, root: &Path) -> Vec<String> {
    let mut paths: Vec<PathBuf> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let describe = |path: &PathBuf| {
        if path.is_dir() {
            return files_in(path, root);
        }
        let name = path.strip_prefix(root).unwrap().to_str().unwrap().replace(MAIN_SEPARATOR, "/");
        let text = fs::read_to_string(path).unwrap();
        let shown =
            if text.len() > 60 { format!("[{}]", fingerprint(&text)) } else { text.replace('\n', "\\n") };
        vec![format!("> {name} {shown}")]
    };
    paths.iter().flat_map(describe).collect()
}
