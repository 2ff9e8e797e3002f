//! Builds `suspect.rs` as a user would build a solution.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

// Compiled here too, so that it is formatted and linted with the rest.
#[allow(dead_code, reason = "it runs as a program of its own")]
mod suspect;

pub static SUSPECT: LazyLock<PathBuf> = LazyLock::new(|| {
    // Under Wine there is no compiler, so `.ci/windows` builds it beforehand.
    if let Some(built) = std::env::var_os("TERNION_SUSPECT") {
        return built.into();
    }
    let name = format!("suspect-{}{}", env!("CARGO_CRATE_NAME"), std::env::consts::EXE_SUFFIX);
    // Built apart and then renamed, in case tests in another process are running the last one.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let (built, program) = (folder.path().join(&name), Path::new(env!("CARGO_TARGET_TMPDIR")).join(name));
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/suspects/suspect.rs");
    let mut rustc = std::process::Command::new("rustc");
    assert!(rustc.args(["--edition=2024", "-O", source, "-o"]).arg(&built).status().unwrap().success());
    std::fs::rename(built, &program).unwrap();
    program
});

/// The suspect as a source file that needs no arguments.
#[allow(dead_code, reason = "not every test program uses it")]
pub fn source_with(puzzle: &str, habit: &str) -> String {
    let arguments = format!(r#"["", "{puzzle}", "{habit}"].map(String::from).into()"#);
    include_str!("suspect.rs").replace("std::env::args().collect()", &arguments)
}
