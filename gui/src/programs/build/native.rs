//! Building C, C++, Pascal and Rust, under the first standard that accepts the program.

use std::env::consts::EXE_SUFFIX;
use std::path::Path;
use std::process::Command;

use ternion_engine::check::CheckError;
use ternion_engine::check::SourceLanguage::{self, C, Cpp, Pascal, Rust};
use ternion_engine::message;

use super::site::{Compiled, Launch, Site};
use super::standards::Standard;

/// Windows reserves a stack's addresses at the start, and a 32-bit program has no more to spare.
const MOST_LINKED_STACK_MEGABYTES: u32 = 1024;

/// The last thing that was tried, or the one that came nearest.
pub struct Attempt<'a> {
    pub standard: Standard,
    pub units: Vec<&'a str>,
    pub result: Compiled<Launch>,
    pub warnings: String,
}

pub fn build<'a>(site: &Site<'a>, pinned: Option<Standard>) -> Result<Attempt<'a>, CheckError> {
    let mut nearest: Option<Attempt<'a>> = None;
    let standards = Standard::to_try(site.project.language, pinned);
    let mut messages = Vec::new();
    for &standard in &standards {
        if !standard.may_help(&messages) {
            continue;
        }
        let attempt = link(site, standard)?;
        let Err(message) = &attempt.result else { return Ok(attempt) };
        // An old compiler refuses the flag before it reads any source.
        if message
            .lines()
            .next()
            .is_some_and(|line| line.contains(standard.flag) && !line.contains(&Site::source("")))
        {
            continue;
        }
        messages.push(message.clone());
        let is_hopeless = !message.to_lowercase().contains("error") || message.contains("fatal error:");
        if nearest.as_ref().is_none_or(|nearest| attempt.errors() < nearest.errors()) {
            nearest = Some(attempt);
        }
        if is_hopeless {
            break;
        }
    }
    nearest.ok_or_else(|| {
        let compiler = &*site.toolchain.compiler;
        CheckError::Submission(message!("check-standard-unknown", compiler, standard = standards[0].name))
    })
}

impl Attempt<'_> {
    /// Failing only to link is nearer than any error in the source.
    fn errors(&self) -> usize {
        let lines = self.result.as_ref().err().into_iter().flat_map(|message| message.lines());
        lines.filter(|line| line.to_lowercase().contains("error") && !line.starts_with("collect2")).count()
    }
}

fn link<'a>(site: &Site<'a>, standard: Standard) -> Result<Attempt<'a>, CheckError> {
    let program = site.folder.join(format!("program{EXE_SUFFIX}"));
    let mut lists = site.project.unit_lists().into_iter();
    loop {
        let units = lists.next().expect("the last list ends the loop");
        let result = site.compile(command(site, standard, &units, "program"))?;
        let lacks_units = result.as_ref().is_err_and(|message| {
            ["undefined reference", "Undefined symbols", "undefined symbol"]
                .iter()
                .any(|sign| message.contains(sign))
        });
        if lacks_units && matches!(site.project.language, C | Cpp) && lists.len() > 0 {
            continue;
        }
        let warnings = result.clone().unwrap_or_default();
        let result = result
            .and_then(|_| make_executable(&program).map_err(|_| message!("check-no-program").to_string()));
        let launch = Launch { words: vec![program.into()], ..Launch::default() };
        return Ok(Attempt { standard, units, result: result.map(|()| launch), warnings });
    }
}

/// Later flags win, so more can be added.
pub fn command(site: &Site<'_>, standard: Standard, units: &[&str], program: &str) -> Command {
    let folders = site.project.folders().into_iter().map(Site::source);
    let mut command = site.compiler();
    command.arg(standard.flag);
    // On Windows the linker sets the size of the stack, to a megabyte or two unless it is told more.
    let stack = cfg!(windows).then_some(site.megabytes.min(MOST_LINKED_STACK_MEGABYTES) << 20);
    match site.project.language {
        Pascal => {
            command.args([
                "-O2",
                "-dONLINE_JUDGE",
                "-l-",
                "-v0ew",
                "-Sgic",
                "-FE.",
                &format!("-o{program}{EXE_SUFFIX}"),
            ]);
            command.args(folders.flat_map(|folder| [format!("-Fu{folder}"), format!("-Fi{folder}")]));
            command.args(stack.map(|stack| format!("-Cs{stack}"))).arg(Site::source(units[0]));
        }
        Rust => {
            let flag = if site.toolchain.is_msvc { "/STACK:" } else { "-Wl,--stack," };
            command.args(["-O", &format!("--crate-name={program}"), "-Awarnings"]);
            command.args(stack.map(|stack| format!("-Clink-arg={flag}{stack}"))).arg(Site::source(units[0]));
        }
        _ => {
            command.args(["-O2", "-DONLINE_JUDGE", "-Wreturn-type", "-o", program]);
            // Linked statically, it can't pick up the DLLs of some other MinGW on the PATH, such as Git's.
            command.args(
                stack.into_iter().flat_map(|stack| [format!("-Wl,--stack,{stack}"), "-static".to_owned()]),
            );
            // After the system's, so that a header of the student's can't hide one of those.
            command.args(folders.flat_map(|folder| ["-idirafter".to_owned(), folder]));
            let is_cpp = |unit: &&str| SourceLanguage::of(Path::new(unit)) == Some(Cpp);
            for unit in units {
                command.args(["-x", if is_cpp(unit) { "c++" } else { "c" }, &Site::source(unit)]);
            }
            command
                .arg("-lm")
                .args((site.project.language == C && units.iter().any(is_cpp)).then_some("-lstdc++"));
        }
    }
    command
}

/// A confined linker can't change a file's mode. It is an error if there is no program, as a Pascal unit leaves none.
pub fn make_executable(program: &Path) -> std::io::Result<()> {
    #[cfg(unix)]
    std::fs::set_permissions(program, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
    program.metadata().map(drop)
}
