//! Building a source file as a judge would.

use std::ffi::OsString;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use ternion_engine::check::{CheckError, SourceLanguage, Stage, StartFailure};
use ternion_engine::testing::Exit;
use ternion_engine::{message, say};

use super::drain::Keep;
use super::supervisor::{Bounds, Supervisor};
use super::{java, lookup};
use crate::files;

const MOST_MEGABYTES: u64 = 16;
const COMPILER_TIME: Duration = Duration::from_mins(1);
const COMPILER_MEGABYTES: u32 = 2048;
/// Windows reserves a stack's addresses at the start, and a 32-bit program has no more to spare.
const MOST_LINKED_STACK_MEGABYTES: u32 = 1024;
/// It prints the interpreter's own path, since a launcher such as pyenv's takes longer than most runs.
const PYTHON_COMPILE: &str =
    "import py_compile, sys; print(sys.executable); sys.exit(not py_compile.compile(sys.argv[1]))";

/// What builds one language.
#[derive(Clone, Copy)]
struct Toolchain(SourceLanguage);

impl Toolchain {
    fn compiler(self) -> Command {
        let words: &[&str] = match self.0 {
            SourceLanguage::C => &["gcc", "-O2", "-std=gnu17", "-DONLINE_JUDGE", "-o", "program", "-x", "c"],
            SourceLanguage::Cpp => {
                &["g++", "-O2", "-std=gnu++2a", "-DONLINE_JUDGE", "-o", "program", "-x", "c++"]
            }
            SourceLanguage::Rust => &["rustc", "-O", "--edition=2021", "--crate-name=program", "-Awarnings"],
            SourceLanguage::Java => &["javac", "-encoding", "UTF-8", "-proc:none", "-d", "classes"],
            // Left alone, on Windows it prints its path in the local code page.
            SourceLanguage::Python => &[python(), "-I", "-Xutf8", "-c", PYTHON_COMPILE],
        };
        let mut command = Command::new(lookup::installed(words[0].as_ref()));
        command.args(&words[1..]);
        command
    }

    /// Names what to install.
    const fn no_compiler(self) -> StartFailure {
        let (on_debian, on_windows) = match self.0 {
            SourceLanguage::C => ("gcc", "MinGW-w64"),
            SourceLanguage::Cpp => ("g++", "MinGW-w64"),
            SourceLanguage::Rust => ("rustup", "Rust"),
            SourceLanguage::Java => ("default-jdk", "OpenJDK"),
            SourceLanguage::Python => ("python3", "Python 3"),
        };
        if cfg!(windows) {
            StartFailure::NotInstalledOnWindows(on_windows)
        } else {
            StartFailure::NotInstalled(on_debian)
        }
    }

    /// On Windows the linker sets the size of the stack, to a megabyte or two unless it is told more.
    fn windows_flags(self, megabytes: u32, supervisor: &Supervisor<'_>) -> Result<Vec<String>, CheckError> {
        let stack = megabytes.min(MOST_LINKED_STACK_MEGABYTES) << 20;
        Ok(match self.0 {
            // Linked statically, it can't pick up the DLLs of some other MinGW on the PATH, such as Git's.
            SourceLanguage::C | SourceLanguage::Cpp => {
                vec![format!("-Wl,--stack,{stack}"), "-static".to_owned()]
            }
            SourceLanguage::Rust => {
                let mut version = self.compiler();
                version.arg("-vV").stdin(Stdio::null());
                let is_msvc = compile(version, self, supervisor)?.is_ok_and(|about| about.contains("-msvc"));
                vec![format!("-Clink-arg={}{stack}", if is_msvc { "/STACK:" } else { "-Wl,--stack," })]
            }
            SourceLanguage::Java | SourceLanguage::Python => Vec::new(),
        })
    }
}

/// Python's installer for Windows puts only its launcher on the PATH. Other distributions have no launcher.
fn python() -> &'static str {
    let is_installed = |name: &&str| lookup::installed(name.as_ref()).is_absolute();
    if cfg!(windows) { ["py", "python"].into_iter().find(is_installed).unwrap_or("py") } else { "python3" }
}

pub struct SourceFile {
    pub path: PathBuf,
    /// Whether the files beside it are its author's, and may be included or imported.
    pub has_own_folder: bool,
}

/// How to start a program. No shell splits or expands its words.
pub struct Launch {
    pub words: Vec<OsString>,
    /// Where Python looks for modules.
    pub imports: Option<PathBuf>,
}

impl SourceFile {
    pub fn text(&self) -> Result<String, CheckError> {
        let text = files::read_text(&self.path, MOST_MEGABYTES)
            .map_err(|error| CheckError::of_file(&self.path, &error))?;
        text.ok_or_else(|| self.refusal(message!("check-source-too-large", megabytes = MOST_MEGABYTES)))
    }

    fn refusal(&self, why: ternion_engine::words::Message) -> CheckError {
        CheckError::File { path: self.path.clone(), why }
    }

    /// Builds a copy in `folder`, to run within `megabytes`. The inner error is the compiler's message.
    pub fn build(
        &self,
        folder: &Path,
        megabytes: u32,
        supervisor: &Supervisor<'_>,
    ) -> Result<Result<Launch, String>, CheckError> {
        if self.path.is_dir() {
            return Err(self.refusal(message!("check-is-a-folder")));
        }
        let language =
            SourceLanguage::of(&self.path).ok_or_else(|| self.refusal(message!("check-unknown-language")))?;
        let text = self.text()?;
        let name = match language {
            SourceLanguage::Java => {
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
        let mut command = Toolchain(language).compiler();
        if cfg!(windows) {
            command.args(Toolchain(language).windows_flags(megabytes, supervisor)?).env("TMP", folder);
        }
        // With `./` no name can pass for a flag. Rust looks for modules only beside the file itself.
        let home = beside.as_deref().filter(|_| language == SourceLanguage::Rust).unwrap_or(Path::new("."));
        command.arg(home.join(&name));
        match language {
            SourceLanguage::C | SourceLanguage::Cpp => command
                .arg("-lm")
                .args(beside.iter().flat_map(|beside| ["-iquote".as_ref(), beside.as_os_str()])),
            SourceLanguage::Java => command.arg("-sourcepath").arg(beside.as_deref().unwrap_or(folder)),
            SourceLanguage::Rust | SourceLanguage::Python => &mut command,
        };
        command.current_dir(folder).env("TMPDIR", folder).stdin(Stdio::null());
        let printed = match compile(command, Toolchain(language), supervisor)? {
            Ok(printed) => printed,
            Err(errors) if errors.contains("undefined reference") => {
                return Ok(Err(format!("{}\n{errors}", message!("check-one-file", name = Path::new(&name)))));
            }
            Err(errors) => return Ok(Err(errors)),
        };
        let words = match language {
            SourceLanguage::Python => vec![printed.trim().into(), "-B".into(), "-Xutf8".into(), copy.into()],
            SourceLanguage::Java => {
                let classes = folder.join("classes");
                let Some(class) = java::main_class(&classes, &name)? else {
                    return Ok(Err(say!("check-no-main-class")));
                };
                let flags = ["java", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-DONLINE_JUDGE=true", "-cp"];
                flags.into_iter().map(OsString::from).chain([classes.into(), class.into()]).collect()
            }
            _ => vec![folder.join("program").with_extension(std::env::consts::EXE_EXTENSION).into()],
        };
        Ok(Ok(Launch { words, imports: beside.filter(|_| language == SourceLanguage::Python) }))
    }
}

/// Returns what the compiler printed, or its errors.
fn compile(
    command: Command,
    toolchain: Toolchain,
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
    let cannot_start = |cause| CheckError::Start { program: program.clone(), cause };
    let run = supervisor.run(command, &bounds, Stage::Building, |error| {
        let is_missing = error.kind() == ErrorKind::NotFound;
        cannot_start(if is_missing { toolchain.no_compiler() } else { StartFailure::Other(error) })
    })?;
    Ok(match run.exit {
        Exit::Success => Ok(run.output),
        // Python would have printed its path. Without it, Windows has a `python` that only points to the Store.
        Exit::Failure(_)
            if cfg!(windows) && toolchain.0 == SourceLanguage::Python && run.output.is_empty() =>
        {
            return Err(cannot_start(toolchain.no_compiler()));
        }
        Exit::TimedOut(limit) => Err(say!("check-compiler-too-slow", seconds = limit.as_secs())),
        Exit::OverMemory { .. } => Err(say!("check-compiler-too-large")),
        Exit::Failure(_) | Exit::Flooded => Err(run.errors),
    })
}
