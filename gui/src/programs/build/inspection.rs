//! A second build of a program that has failed, which tells where it goes wrong.

use std::env::consts::EXE_SUFFIX;
use std::fs;

use ternion_engine::check::SourceLanguage::{C, Cpp, Java, Pascal, Python, Rust};
use ternion_engine::check::{CheckError, Inspection};

use super::site::{Launch, Site};
use super::standards::Standard;
use super::{java, native};

/// How the program was built.
pub struct Recipe<'a> {
    pub standard: Option<Standard>,
    pub units: Vec<&'a str>,
}

const SANITIZERS: [&str; 5] =
    ["-O0", "-g1", "-fsanitize=address,undefined", "-fno-sanitize=vptr,object-size", "-D_GLIBCXX_ASSERTIONS"];
/// Looking for leaks needs `ptrace`, and no judge minds them.
const SANITIZER_SETTINGS: &str =
    "detect_leaks=0:handle_abort=1:handle_sigill=1:malloc_context_size=0:quarantine_size_mb=16";

/// Python and Java check every index anyway, and tell of it.
pub fn is_possible(site: &Site<'_>, inspection: Inspection) -> bool {
    match inspection {
        Inspection::Checked => !matches!(site.project.language, Java | Python),
        Inspection::StoppedAfter { .. } => matches!(site.project.language, C | Cpp | Java | Python),
    }
}

/// `None` if this toolchain can't, as one with no sanitizers.
pub fn build(site: &Site<'_>, recipe: &Recipe<'_>, usual: &Launch) -> Result<Option<Launch>, CheckError> {
    let put =
        |name: &str, text: &str| fs::write(site.folder.join(name), text).map(|()| site.folder.join(name));
    let mut launch = usual.clone();
    match (site.project.language, recipe.standard) {
        (Python, _) => {
            launch.words.insert(3, put("ternionwatch.py", include_str!("ternionwatch.py"))?.into());
        }
        (Java, _) => {
            let mut command = java::compiler(site);
            command.arg(put("TernionWatch.java", include_str!("TernionWatch.java"))?);
            launch.words.insert(launch.words.len() - 1, "TernionWatch".into());
            return Ok(site.compile(command)?.ok().map(|_| launch));
        }
        (language, Some(standard)) => {
            let mut command = native::command(site, standard, &recipe.units, "inspected");
            match language {
                Pascal => command.args(["-B", "-O-", "-gl", "-Cr", "-Co"]),
                Rust => command.arg("-Coverflow-checks=on"),
                _ => command
                    .args(SANITIZERS)
                    .args(["-x", "c"])
                    .arg(put("ternionwatch.c", include_str!("ternionwatch.c"))?),
            };
            let program = site.folder.join(format!("inspected{EXE_SUFFIX}"));
            if site.compile(command)?.is_err() || native::make_executable(&program).is_err() {
                return Ok(None);
            }
            launch = Launch {
                words: vec![program.into()],
                variables: vec![("ASAN_OPTIONS", SANITIZER_SETTINGS.into())],
                ..Launch::default()
            };
        }
        (_, None) => return Ok(None),
    }
    Ok(Some(launch))
}
