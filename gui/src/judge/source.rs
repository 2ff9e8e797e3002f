//! Building a source file as a judge would.

use std::ffi::OsString;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use ternion_engine::check::{CheckError, Stage, StartFailure};
use ternion_engine::trial::Exit;
use ternion_engine::{message, say};

use super::drain::Keep;
use super::java;
use super::supervisor::{Bounds, Supervisor};
use crate::files;

const MOST_MEGABYTES: u64 = 16;
const COMPILER_TIME: Duration = Duration::from_mins(1);
const COMPILER_MEGABYTES: u32 = 2048;
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
/// It prints the interpreter's own path, since a launcher such as pyenv's takes longer than most runs.
const PYTHON_COMPILE: &str =
    "import py_compile, sys; print(sys.executable); sys.exit(not py_compile.compile(sys.argv[1]))";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Rust,
    Java,
    Python,
}

impl Language {
    pub fn of(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_str()? {
            // Compilers take a capital C for C++.
            "C" => Self::Cpp,
            extension => match extension.to_ascii_lowercase().as_str() {
                "c" => Self::C,
                "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
                "rs" => Self::Rust,
                "java" => Self::Java,
                "py" => Self::Python,
                _ => return None,
            },
        })
    }

    /// Its compiler with the flags, and the Debian package that has it.
    const fn compiler(self) -> (&'static [&'static str], &'static str) {
        match self {
            Self::C => (&["gcc", "-O2", "-std=gnu17", "-DONLINE_JUDGE", "-o", "program", "-x", "c"], "gcc"),
            Self::Cpp => {
                (&["g++", "-O2", "-std=gnu++2a", "-DONLINE_JUDGE", "-o", "program", "-x", "c++"], "g++")
            }
            Self::Rust => {
                (&["rustc", "-O", "--edition=2021", "--crate-name=program", "-Awarnings"], "rustup")
            }
            Self::Java => (&["javac", "-encoding", "UTF-8", "-proc:none", "-d", "classes"], "default-jdk"),
            Self::Python => (&[PYTHON, "-I", "-c", PYTHON_COMPILE], "python3"),
        }
    }
}

pub struct Source {
    pub path: PathBuf,
    /// Whether the files beside it are its author's, and may be included or imported.
    pub has_own_folder: bool,
}

/// How to start a program. It never reaches a shell.
pub struct Launch {
    pub words: Vec<OsString>,
    /// Where Python looks for modules.
    pub imports: Option<PathBuf>,
}

impl Source {
    pub fn text(&self) -> Result<String, CheckError> {
        let text = files::read_text(&self.path, MOST_MEGABYTES)
            .map_err(|error| CheckError::of_file(&self.path, &error))?;
        text.ok_or_else(|| self.refusal(message!("check-source-too-large", megabytes = MOST_MEGABYTES)))
    }

    fn refusal(&self, why: ternion_engine::words::Message) -> CheckError {
        CheckError::File { path: self.path.clone(), why }
    }

    /// Builds a copy in `folder`. The inner error is the compiler's message.
    pub fn build(
        &self,
        folder: &Path,
        supervisor: &Supervisor<'_>,
    ) -> Result<Result<Launch, String>, CheckError> {
        if self.path.is_dir() {
            return Err(self.refusal(message!("check-is-a-folder")));
        }
        let language =
            Language::of(&self.path).ok_or_else(|| self.refusal(message!("check-unknown-language")))?;
        let text = self.text()?;
        let name = match language {
            Language::Java => {
                format!("{}.java", java::public_class(&text).unwrap_or_else(|| "Main".to_owned())).into()
            }
            _ => self.path.file_name().unwrap_or_default().to_owned(),
        };
        let copy = folder.join(&name);
        // Comments in some other encoding become ASCII, which suits whatever encoding the file declares.
        fs::write(&copy, text.replace(char::REPLACEMENT_CHARACTER, "?"))
            .map_err(|error| CheckError::of_file(&copy, &error))?;
        let beside =
            std::path::absolute(&self.path)?.parent().filter(|_| self.has_own_folder).map(Path::to_owned);
        let (words, package) = language.compiler();
        let mut command = Command::new(words[0]);
        // With `./` no name can pass for a flag. Rust looks for modules only beside the file itself.
        let home = beside.as_deref().filter(|_| language == Language::Rust).unwrap_or(Path::new("."));
        command.args(&words[1..]).arg(home.join(&name));
        match language {
            Language::C | Language::Cpp => command
                .arg("-lm")
                .args(beside.iter().flat_map(|beside| ["-iquote".as_ref(), beside.as_os_str()])),
            Language::Java => command.arg("-sourcepath").arg(beside.as_deref().unwrap_or(folder)),
            Language::Rust | Language::Python => &mut command,
        };
        command.current_dir(folder).env("TMPDIR", folder).stdin(Stdio::null());
        let printed = match compile(command, package, supervisor)? {
            Ok(printed) => printed,
            Err(errors) if errors.contains("undefined reference") => {
                return Ok(Err(format!("{}\n{errors}", message!("check-one-file", name = Path::new(&name)))));
            }
            Err(errors) => return Ok(Err(errors)),
        };
        let words = match language {
            Language::Python => vec![printed.trim().into(), "-B".into(), copy.into()],
            Language::Java => {
                let classes = folder.join("classes");
                let Some(class) = java::main_class(&classes, &name) else {
                    return Ok(Err(say!("check-no-main-class")));
                };
                let flags = ["java", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-DONLINE_JUDGE=true", "-cp"];
                flags.into_iter().map(OsString::from).chain([classes.into(), class.into()]).collect()
            }
            _ => vec![folder.join("program").with_extension(std::env::consts::EXE_EXTENSION).into()],
        };
        Ok(Ok(Launch { words, imports: beside.filter(|_| language == Language::Python) }))
    }
}

/// Returns what the compiler printed, or its errors.
fn compile(
    command: Command,
    package: &'static str,
    supervisor: &Supervisor<'_>,
) -> Result<Result<String, String>, CheckError> {
    let program = command.get_program().display().to_string();
    let bounds = Bounds {
        timeout: COMPILER_TIME,
        megabytes: COMPILER_MEGABYTES,
        allowance: 0,
        has_large_stack: false,
        most_output: 1 << 20,
        output_file: None,
        // The first error is the one to mend.
        errors_kept: Keep::First(20_000),
    };
    let run = supervisor.run(command, &bounds, Stage::Building, |error| {
        let is_missing = error.kind() == ErrorKind::NotFound;
        CheckError::Start {
            program,
            cause: if is_missing { StartFailure::NotInstalled(package) } else { StartFailure::Other(error) },
        }
    })?;
    Ok(match run.exit {
        Exit::Success => Ok(run.output),
        Exit::TimedOut(limit) => Err(say!("check-compiler-too-slow", seconds = limit.as_secs())),
        Exit::OverMemory { .. } => Err(say!("check-compiler-too-large")),
        Exit::Failure(_) | Exit::Flooded => Err(run.errors),
    })
}
