//! The folder in which one submission is built, and the rights that its compiler and its runs get.

use std::collections::BTreeMap;
use std::env;
use std::ffi::OsString;
use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf};
use std::process::Command;

use ternion_engine::check::{CheckError, SourceLanguage, Stage};
use ternion_engine::say;
use ternion_engine::testing::Exit;

use super::super::process::{Cell, Supervisor};
use super::limits::compiler_bounds;
use super::toolchain::{Toolchain, cannot_start};
use crate::submissions::Project;

/// The submission's copy is in this folder, and what is built from it is beside that.
pub const SOURCES: &str = "handed-in";
/// Those of the user's variables that a confined program may need.
const INHERITED: &[&str] = if cfg!(windows) {
    &["SystemRoot", "windir", "ComSpec", "PATHEXT", "LOCALAPPDATA"]
} else {
    &["LD_LIBRARY_PATH"]
};
/// Java looks up the user's name as it starts.
const ROUTINE_FOR_JAVA: [&str; 2] = ["/etc/passwd", "/run/systemd/userdb"];

#[derive(Clone, Copy)]
pub struct Site<'a> {
    pub folder: &'a Path,
    pub project: &'a Project,
    pub toolchain: &'a Toolchain,
    pub supervisor: &'a Supervisor<'a>,
    /// What the program will be allowed.
    pub megabytes: u32,
}

/// What has been built, or the compiler's message.
pub type Compiled<T> = Result<T, String>;

/// How to start a program. No shell splits or expands its words.
#[derive(Clone, Default)]
pub struct Launch {
    pub words: Vec<OsString>,
    pub variables: Vec<(&'static str, OsString)>,
    /// The files that were compiled under another name: by that name, their own.
    pub renamed: BTreeMap<String, String>,
}

impl<'a> Site<'a> {
    /// From the folder. With this before it, no name can pass for a flag.
    pub fn source(path: &str) -> String {
        format!("{SOURCES}/{path}").replace('/', MAIN_SEPARATOR_STR)
    }

    pub fn compiler(&self) -> Command {
        let mut command = Command::new(&self.toolchain.compiler);
        command.args(&self.toolchain.flags);
        command
    }

    /// Has `command` work in `folder`, with no more of the user's variables than it needs.
    pub fn enclose(&self, command: &mut Command, folder: &'a Path) -> Cell<'a> {
        if self.supervisor.confiner.is_some() {
            let system: Vec<PathBuf> = match env::var_os("SystemRoot").filter(|_| cfg!(windows)) {
                Some(windows) => vec![Path::new(&windows).join("System32")],
                None => ["/usr/local/bin", "/usr/bin", "/bin"].map(PathBuf::from).into(),
            };
            command.env_clear().envs(INHERITED.iter().filter_map(|name| Some((name, env::var_os(name)?))));
            command
                .env("PATH", env::join_paths(self.toolchain.path.iter().chain(&system)).unwrap_or_default());
            command.env(if cfg!(windows) { "USERPROFILE" } else { "HOME" }, folder);
        }
        let temporary: &[&str] = if cfg!(windows) { &["TMP", "TEMP"] } else { &["TMPDIR"] };
        command
            .envs(temporary.iter().map(|name| (name, folder)))
            .envs(self.toolchain.variables.iter().cloned());
        // Compilers' messages are read, so they must be in English.
        command.env("LC_ALL", "C.UTF-8").env_remove("LANGUAGE").current_dir(folder);
        let routine: &[_] =
            if self.project.language == SourceLanguage::Java { &ROUTINE_FOR_JAVA } else { &[] };
        Cell { folder, submission: self.folder, toolchain: &self.toolchain.readable, routine }
    }

    /// Gives its warnings if it succeeds. Paths are as the compiler gave them.
    pub fn compile(&self, mut command: Command) -> Result<Compiled<String>, CheckError> {
        let bounds = compiler_bounds(Some(self.enclose(&mut command, self.folder)));
        let program = PathBuf::from(command.get_program());
        let run = self
            .supervisor
            .run(command, None, &bounds, Stage::Building, |error| cannot_start(&program, error))?;
        Ok(match run.exit {
            Exit::Success => Ok(run.errors),
            Exit::TimedOut(overrun) => {
                Err(say!("check-compiler-too-slow", seconds = overrun.limit.as_secs()))
            }
            Exit::OverMemory { .. } => Err(say!("check-compiler-too-large")),
            Exit::FilledFolder { megabytes } => Err(say!("check-compiler-filled", megabytes)),
            Exit::Failure(_) | Exit::Flooded => Err(run.output + &run.errors),
        })
    }

    /// A compiler's or a runtime's message, with files called what their author calls them.
    pub fn with_own_names(&self, message: &str) -> String {
        let sources = Self::source("");
        message.replace(&*self.folder.join(&sources).to_string_lossy(), "").replace(&sources, "")
    }
}
