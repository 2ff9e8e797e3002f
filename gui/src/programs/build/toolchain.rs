//! Where a language's compiler and runtime are, and so what a confined build or run must be able to read.
//!
//! Each is asked with the user's own rights and variables, and sees no submission. That gets past launchers such as
//! rustup's and pyenv's, which need a home folder and take longer than most runs.

use std::env::consts::EXE_EXTENSION;
use std::ffi::{OsStr, OsString};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::Command;

use ternion_engine::check::SourceLanguage::{self, C, Cpp, Java, Pascal, Python, Rust};
use ternion_engine::check::{CheckError, Stage, StartFailure};
use ternion_engine::testing::Exit;

use super::super::lookup::installed;
use super::super::process::Supervisor;
use super::super::scratch::Scratch;
use super::limits::compiler_bounds;

/// Of a folder that something is installed in. It may be a home or a project, so the rest of it stays closed.
const INSTALLED_PARTS: [&str; 7] = ["bin", "lib", "lib64", "libexec", "include", "Scripts", "pyvenv.cfg"];
const ASK_PYTHON: &str = "import site, sys; print(sys.executable, sys.base_prefix, sys.prefix, \
    site.ENABLE_USER_SITE and site.getusersitepackages() or '', site.getuserbase(), sep='\\n')";

#[derive(Default)]
pub struct Toolchain {
    pub compiler: PathBuf,
    /// What the compiler is told before all else.
    pub flags: Vec<OsString>,
    pub readable: Vec<PathBuf>,
    /// The folders of the programs that the compiler starts.
    pub path: Vec<PathBuf>,
    pub variables: Vec<(&'static str, OsString)>,
    pub is_msvc: bool,
}

impl Toolchain {
    pub fn find(language: SourceLanguage, supervisor: &Supervisor<'_>) -> Result<Self, CheckError> {
        let names: &[&str] = match language {
            C => &["gcc"],
            Cpp => &["g++"],
            Pascal => &["fpc"],
            Rust => &["rustc"],
            Java => &["javac"],
            // Its installer for Windows puts only its launcher on the PATH. Other distributions have no launcher.
            Python if cfg!(windows) => &["py", "python"],
            Python => &["python3"],
        };
        let missing = || CheckError::Start { program: names[0].to_owned(), cause: not_installed(language) };
        let compiler = names.iter().find_map(|name| installed(name)).ok_or_else(missing)?;
        let mut toolchain = Self { compiler, ..Self::default() };
        let ask = |program: &Path, question: &[&str]| ask(program, question, supervisor);
        match language {
            C | Cpp => toolchain.add_gcc(&toolchain.compiler.clone(), &ask)?,
            Pascal => toolchain.add_fpc(&ask)?,
            Rust => toolchain.add_rust(&ask)?,
            Java => toolchain.add_java(&ask)?,
            // With no Python, Windows has a `python` that only points to the Store.
            Python => toolchain.add_python(&ask)?.ok_or_else(missing)?,
        }
        toolchain.readable.push(toolchain.compiler.clone());
        toolchain.readable.retain(|path| path.exists());
        Ok(toolchain)
    }

    fn add_installation(&mut self, prefix: &Path) {
        self.readable.extend(INSTALLED_PARTS.map(|part| prefix.join(part)));
        self.path.push(prefix.join("bin"));
    }

    /// If it is there, it takes the place of the launcher that was found.
    fn prefer_compiler(&mut self, path: &Path) {
        let path = path.with_extension(EXE_EXTENSION);
        if path.is_file() {
            self.compiler = path;
        }
    }

    fn add_gcc(&mut self, driver: &Path, ask: &Ask<'_>) -> Result<(), CheckError> {
        // It is PREFIX/lib/gcc/MACHINE/VERSION. Clang doesn't say, and is in PREFIX/bin.
        let own =
            value_of("install:", &ask(driver, &["-print-search-dirs"])?).and_then(|own| real(Path::new(own)));
        let driver = real(driver).unwrap_or_else(|| driver.to_owned());
        let by_driver = driver.parent().filter(|folder| folder.ends_with("bin")).and_then(Path::parent);
        if let Some(prefix) = own.as_deref().and_then(|own| own.ancestors().nth(4)).or(by_driver) {
            self.add_installation(prefix);
            self.readable
                .extend(own.as_deref().and_then(|own| Some(prefix.join(own.parent()?.file_name()?))));
        }
        self.readable.push(driver);
        // It may stand in front of the compiler, and its cache is out of reach.
        self.variables.push(("CCACHE_DISABLE", "1".into()));
        Ok(())
    }

    fn add_fpc(&mut self, ask: &Ask<'_>) -> Result<(), CheckError> {
        if let Some(backend) = real(Path::new(ask(&self.compiler, &["-PB"])?.trim())) {
            // Its units are around it: it is in lib/fpc/VERSION, or on Windows in VERSION/bin/MACHINE.
            self.readable
                .extend(backend.ancestors().nth(if cfg!(windows) { 3 } else { 1 }).map(Path::to_owned));
            self.path.extend(backend.parent().map(Path::to_owned));
            self.compiler = backend;
        }
        // An installation in a home folder keeps its settings there.
        if let Some(settings) =
            std::env::home_dir().map(|home| home.join(".fpc.cfg")).filter(|path| path.is_file())
        {
            self.flags.push([OsStr::new("@"), settings.as_os_str()].into_iter().collect());
            self.readable.push(settings);
        }
        Ok(())
    }

    fn add_rust(&mut self, ask: &Ask<'_>) -> Result<(), CheckError> {
        let sysroot = PathBuf::from(ask(&self.compiler, &["--print", "sysroot"])?.trim());
        self.add_installation(&sysroot);
        self.prefer_compiler(&sysroot.join("bin/rustc"));
        self.is_msvc = cfg!(windows) && ask(&self.compiler, &["-vV"])?.contains("-msvc");
        installed("cc").map_or(Ok(()), |linker| self.add_gcc(&linker, ask))
    }

    fn add_java(&mut self, ask: &Ask<'_>) -> Result<(), CheckError> {
        let settings = ask(&self.compiler, &["-J-XshowSettings:properties", "-version"])?;
        if let Some(home) = value_of("java.home =", &settings).map(Path::new) {
            // Up to Java 8 that is a folder inside the kit.
            let kit = home.parent().filter(|_| home.ends_with("jre")).unwrap_or(home);
            self.readable.push(kit.to_owned());
            self.prefer_compiler(&kit.join("bin/javac"));
        }
        Ok(())
    }

    fn add_python(&mut self, ask: &Ask<'_>) -> Result<Option<()>, CheckError> {
        // Left alone, on Windows it prints paths in the local code page.
        let answer = ask(&self.compiler, &["-E", "-Xutf8", "-c", ASK_PYTHON])?;
        let mut paths = answer.lines().map(PathBuf::from);
        let Some(interpreter) = paths.next().filter(|path| path.is_file()) else { return Ok(None) };
        self.readable.extend(real(&interpreter));
        self.compiler = interpreter;
        if let [base, environment, own_packages, own_base] = &paths.take(4).collect::<Vec<_>>()[..] {
            self.add_installation(environment);
            self.add_installation(base);
            self.readable.extend(cfg!(windows).then(|| base.clone()));
            if own_packages.is_dir() {
                self.readable.push(own_packages.clone());
                self.variables.push(("PYTHONUSERBASE", own_base.into()));
            }
        }
        Ok(Some(()))
    }
}

type Ask<'a> = dyn Fn(&Path, &[&str]) -> Result<String, CheckError> + 'a;

/// All that it prints, or nothing if it fails.
fn ask(program: &Path, question: &[&str], supervisor: &Supervisor<'_>) -> Result<String, CheckError> {
    let folder = Scratch::new()?;
    let mut command = Command::new(program);
    command.args(question).current_dir(folder.path()).env("LC_ALL", "C.UTF-8");
    let run = supervisor
        .run(command, None, &compiler_bounds(None), Stage::Building, |error| cannot_start(program, error))?;
    Ok(match run.exit {
        Exit::Success if question[0].starts_with("-J") => run.output + &run.errors,
        Exit::Success => run.output,
        _ => String::new(),
    })
}

pub fn cannot_start(program: &Path, error: std::io::Error) -> CheckError {
    let cause = if error.kind() == ErrorKind::NotFound {
        StartFailure::NoSuchProgram
    } else {
        StartFailure::Other(error)
    };
    CheckError::Start { program: program.display().to_string(), cause }
}

fn value_of<'a>(label: &str, printed: &'a str) -> Option<&'a str> {
    printed.lines().find_map(|line| line.trim().strip_prefix(label)).map(str::trim)
}

/// On Windows the canonical form is one that compilers don't take.
fn real(path: &Path) -> Option<PathBuf> {
    if cfg!(windows) {
        std::path::absolute(path).ok().filter(|path| path.exists())
    } else {
        path.canonicalize().ok()
    }
}

const fn not_installed(language: SourceLanguage) -> StartFailure {
    let (on_debian, on_windows) = match language {
        C => ("gcc", "MinGW-w64"),
        Cpp => ("g++", "MinGW-w64"),
        Pascal => ("fp-compiler", "Free Pascal"),
        Rust => ("rustup", "Rust"),
        Java => ("default-jdk", "OpenJDK"),
        Python => ("python3", "Python 3"),
    };
    if cfg!(windows) {
        StartFailure::NotInstalledOnWindows(on_windows)
    } else {
        StartFailure::NotInstalled(on_debian)
    }
}
