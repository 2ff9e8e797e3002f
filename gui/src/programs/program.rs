//! A user's program, given its input and its limits as a judge gives them.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::Path;
use std::process::Command;
use std::sync::OnceLock;
use std::thread;
use std::time::Duration;

use ternion_engine::check::{Advice, CheckError, Inspection, Program, Stage, StartFailure, Trial};
use ternion_engine::message;
use ternion_engine::testing::{Exit, Run};

use super::build::inspection::{self, Recipe};
use super::build::{Build, Launch, Site};
use super::limits::Limits;
use super::lookup;
use super::process::{Bounds, Keep, Supervisor};
use super::scratch::Scratch;

/// The end of standard error is kept, since that is where a crash is explained. Java's longest trace fits.
const ERRORS_KEPT: Keep = Keep::Last(200_000);
const INSPECTION_TIME: Duration = Duration::from_secs(2);
/// Checks take this many times the memory.
const INSPECTION_FACTOR: u32 = 4;
/// For the virtual machine itself. Its heap is held to the limit.
const JAVA_ALLOWANCE: u64 = 128 << 20;
const JAVA_MOST_STACK_MEGABYTES: u32 = 1024;
const SCRIPTS: [&str; 8] = ["py", "java", "jar", "js", "rb", "pl", "lua", "sh"];
/// Of a program's file, this much is searched for the names of files.
const MOST_SEARCHED: u64 = 16 << 20;

pub struct UserProgram<'a> {
    launch: Launch,
    /// Where Ternion built it. A command has none, and runs in the user's folder where it can.
    site: Option<Site<'a>>,
    recipe: Option<Recipe<'a>>,
    warnings: String,
    limits: &'a Limits,
    supervisor: &'a Supervisor<'a>,
    /// It is built when it is first needed.
    inspected: OnceLock<Option<Launch>>,
}

impl<'a> UserProgram<'a> {
    pub const fn command_line(launch: Launch, limits: &'a Limits, supervisor: &'a Supervisor<'a>) -> Self {
        Self {
            launch,
            site: None,
            recipe: None,
            warnings: String::new(),
            limits,
            supervisor,
            inspected: OnceLock::new(),
        }
    }

    /// An error is the compiler's message.
    pub fn built(site: Site<'a>, build: Build<'a>, limits: &'a Limits) -> Result<Self, String> {
        let Build { launch, recipe, warnings, .. } = build;
        Ok(Self {
            site: Some(site),
            recipe: Some(recipe),
            warnings,
            ..Self::command_line(launch?, limits, site.supervisor)
        })
    }
}

impl Program for UserProgram<'_> {
    fn run(&self, Trial { input, most_output, time_limit, stage }: Trial<'_>) -> Result<Run, CheckError> {
        let folder = Scratch::new()?;
        let file =
            |ending| self.limits.files.as_ref().map(|name| folder.path().join(format!("{name}.{ending}")));
        let stdin = match file("in") {
            Some(path) => fs::write(path, input).map(|()| None),
            // A file, as judges use: unlike a pipe it can't block us if the program never reads it.
            None => tempfile::tempfile_in(folder.path()).and_then(|mut file| {
                file.write_all(input.as_bytes()).and_then(|()| file.rewind()).map(|()| Some(file))
            }),
        };
        let stdin = stdin.map_err(|error| folder.cannot_write(error))?;
        let mut command = self.command(self.has_own_folder().then(|| folder.path()));
        let cell = self.site.map(|site| site.enclose(&mut command, folder.path()));
        command.envs(self.launch.variables.iter().cloned());
        let output_file = file("out");
        let megabytes = self.limits.megabytes;
        let bounds = Bounds {
            time_limit,
            megabytes,
            allowance: if self.is_java() { JAVA_ALLOWANCE } else { 0 },
            has_large_stack: !self.is_java(),
            most_output,
            output_file: output_file.as_deref(),
            errors_kept: ERRORS_KEPT,
            cell,
        };
        let mut run =
            self.supervisor.run(command, stdin, &bounds, stage, |error| self.cannot_start(error))?;
        if let Some(path) = output_file {
            // It is ours to read only if it is the program's own file.
            let bytes = if path.is_symlink() { Vec::new() } else { start_of(&path, most_output as u64) };
            run.output = String::from_utf8_lossy(&bytes).into_owned();
        }
        if let Some(site) = self.site {
            run.errors = site.with_own_names(&run.errors);
        } else if matches!(run.exit, Exit::Failure(_)) {
            self.look_for_missing_script(&run.errors)?;
        }
        // In a thread other than the main one, it leaves the exit status at 0.
        if self.is_java() && run.errors.contains("java.lang.OutOfMemoryError") {
            run.exit = Exit::OverMemory { megabytes };
        }
        Ok(run)
    }

    fn time_limit(&self) -> Duration {
        self.limits.timeout
    }

    fn may_own(&self, file: &str) -> bool {
        // Java's may have been renamed, and its library's frames are told by their packages.
        self.is_java() || self.site.is_none_or(|site| site.project.has_file(file))
    }

    fn name_given_to<'a>(&'a self, file: &'a str) -> &'a str {
        self.launch.renamed.get(file).map_or(file, String::as_str)
    }

    fn warnings(&self) -> Option<&str> {
        Some(&self.warnings)
    }

    fn inspect(&self, input: &str, inspection: Inspection) -> Result<Option<String>, CheckError> {
        let possible = self
            .site
            .as_ref()
            .zip(self.recipe.as_ref())
            .filter(|(site, _)| inspection::is_possible(site, inspection));
        let Some((site, recipe)) = possible else { return Ok(None) };
        if self.inspected.get().is_none() {
            let _ = self.inspected.set(inspection::build(site, recipe, &self.launch)?);
        }
        let Some(mut launch) = self.inspected.get().cloned().flatten() else { return Ok(None) };
        if let Inspection::StoppedAfter { milliseconds } = inspection {
            launch.variables.push(("TERNION_STOP_AFTER", milliseconds.to_string().into()));
        }
        let limits = &Limits {
            megabytes: self.limits.megabytes.saturating_mul(INSPECTION_FACTOR),
            ..self.limits.clone()
        };
        let program =
            UserProgram { site: self.site, ..UserProgram::command_line(launch, limits, self.supervisor) };
        let trial =
            Trial { input, most_output: 64 << 20, time_limit: INSPECTION_TIME, stage: Stage::Investigating };
        program.run(trial).map(|run| Some(run.errors))
    }

    fn may_interfere(&self) -> bool {
        self.limits.jobs.get() > 1 && self.supervisor.confiner.is_none()
    }

    fn side_by_side(&self, work: &(dyn Fn() + Sync)) {
        thread::scope(|scope| {
            for _ in 1..self.limits.jobs.get() {
                scope.spawn(work);
            }
            work();
        });
    }

    fn advice_on_files(&self, has_output: bool) -> Option<Advice> {
        if let Some(name) = &self.limits.files {
            return (!has_output).then(|| Advice::NoOutputFile(name.clone()));
        }
        // A runtime that we chose is no part of the program.
        let is_own = |path: &&Path| self.site.is_none_or(|site| path.starts_with(site.folder));
        let named = self.launch.words.iter().map(Path::new).filter(is_own);
        let mut files = named.flat_map(|path| {
            // Java's are in a folder.
            let classes = self.site.and_then(|_| crate::files::all_below(path).ok());
            classes.unwrap_or_else(|| vec![path.to_owned()])
        });
        files.find_map(|path| {
            let program = String::from_utf8_lossy(&start_of(&path, MOST_SEARCHED)).into_owned();
            input_file_in(&program)
                .map(Advice::UsesFiles)
                .or(program.contains("input.txt").then_some(Advice::UsesInputTxt))
        })
    }
}

impl UserProgram<'_> {
    const fn has_own_folder(&self) -> bool {
        self.site.is_some() || self.limits.files.is_some()
    }

    fn is_java(&self) -> bool {
        Path::new(&self.launch.words[0]).file_stem().is_some_and(|name| name == "java")
    }

    fn command(&self, folder: Option<&Path>) -> Command {
        // From another folder, the user's paths must still lead to their files.
        let located = |(place, word): (usize, &OsString)| {
            let is_path = (place > 0 || Path::new(word).components().count() > 1) && Path::new(word).exists();
            let full =
                std::path::absolute(word).ok().filter(|_| is_path && folder.is_some() && self.site.is_none());
            full.map_or_else(|| word.clone(), OsString::from)
        };
        let words: Vec<_> = self.launch.words.iter().enumerate().map(located).collect();
        let mut command = Command::new(lookup::users(&words[0]));
        if self.is_java() {
            // Left alone, it lets garbage fill a quarter of the machine. The user's own flags come later, and win.
            let heap = self.limits.megabytes;
            let stack = self.limits.megabytes.min(JAVA_MOST_STACK_MEGABYTES);
            command.args([format!("-Xmx{heap}m"), format!("-Xss{stack}m")]);
            command.envs(
                std::env::current_dir()
                    .ok()
                    .filter(|_| std::env::var_os("CLASSPATH").is_none())
                    .map(|here| ("CLASSPATH", here)),
            );
        }
        command.args(&words[1..]);
        if let Some(folder) = folder {
            command.current_dir(folder);
        }
        command
    }

    fn cannot_start(&self, error: io::Error) -> CheckError {
        let program = Path::new(&self.launch.words[0]);
        let cause = match (error.kind(), program.is_file()) {
            (ErrorKind::NotFound, true) => StartFailure::NotOnThePath,
            (ErrorKind::NotFound, false) => StartFailure::NoSuchProgram,
            (_, true) if self.site.is_none() => StartFailure::NotExecutable(error),
            _ => StartFailure::Other(error),
        };
        CheckError::Start { program: program.display().to_string(), cause }
    }

    /// An interpreter that can't find its script has not crashed.
    fn look_for_missing_script(&self, errors: &str) -> Result<(), CheckError> {
        let is_missing = |path: &&Path| {
            SCRIPTS.iter().any(|ending| path.extension().is_some_and(|found| found == *ending))
                && !path.exists()
                && path.file_name().is_some_and(|name| errors.contains(&*name.to_string_lossy()))
        };
        match self.launch.words[1..].iter().map(Path::new).find(is_missing) {
            Some(path) => {
                Err(CheckError::File { path: path.to_owned(), why: message!("check-no-such-file") })
            }
            None => Ok(()),
        }
    }
}

/// Nothing, unless it is an ordinary file that can be read.
fn start_of(path: &Path, most: u64) -> Vec<u8> {
    let mut bytes = Vec::new();
    if path.is_file() {
        let _ = File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes));
    }
    bytes
}

/// The NAME of a `NAME.in` that a program's source or binary spells out, along with `NAME.out` or as a whole string.
fn input_file_in(program: &str) -> Option<String> {
    program.match_indices(".in").find_map(|(place, _)| {
        let before = program[..place]
            .trim_end_matches(|letter: char| letter.is_ascii_alphanumeric() || "_-".contains(letter));
        let name = &program[before.len()..place];
        let after = &program[place + 3..];
        let is_whole =
            ['"', '\''].into_iter().any(|quote| before.ends_with(quote) && after.starts_with(quote));
        let ends_there = !name.is_empty() && !after.starts_with(char::is_alphanumeric);
        (ends_there && (is_whole || program.contains(&format!("{name}.out")))).then(|| name.to_owned())
    })
}
