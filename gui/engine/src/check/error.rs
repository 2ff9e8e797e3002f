//! What can keep a check from running.

use std::io;
use std::path::PathBuf;

use crate::message;
use crate::solve::SolveError;
use crate::words::{Message, system_error};

/// Why a check has no result.
#[derive(Debug)]
pub enum CheckError {
    Start {
        program: String,
        cause: StartFailure,
    },
    /// A source file, a test or a folder of the user's.
    File {
        path: PathBuf,
        why: Message,
    },
    TemporaryFolder {
        path: PathBuf,
        error: io::Error,
    },
    /// With the cause.
    CannotConfine(Message),
    /// It fails even on a program that is right. With what it printed.
    BrokenToolchain {
        program: String,
        printed: String,
        is_confined: bool,
    },
    /// Why what was handed in can't be run.
    Submission(Message),
    OpenQuote,
    System(io::Error),
    /// A bug in Ternion.
    InvalidInput(SolveError),
    Cancelled,
}

#[derive(Debug)]
pub enum StartFailure {
    NoSuchProgram,
    /// A file has that name, but the system looked for it, or its interpreter, elsewhere.
    NotOnThePath,
    NotExecutable(io::Error),
    /// A compiler or an interpreter, which this Debian package has.
    NotInstalled(&'static str),
    /// The same on Windows, where it comes with this product.
    NotInstalledOnWindows(&'static str),
    Other(io::Error),
}

impl From<io::Error> for CheckError {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}

impl CheckError {
    pub fn of_file(path: impl Into<PathBuf>, error: &io::Error) -> Self {
        Self::File { path: path.into(), why: system_error(error) }
    }

    pub fn message(&self) -> Message {
        match self {
            Self::Start { program, cause } => {
                let cause = match cause {
                    StartFailure::NoSuchProgram => message!("start-no-such-program"),
                    StartFailure::NotOnThePath => message!("start-not-on-the-path"),
                    StartFailure::NotExecutable(error) => {
                        message!("start-not-executable", error = system_error(error))
                    }
                    StartFailure::NotInstalled(package) => {
                        message!("start-not-installed", package = *package)
                    }
                    StartFailure::NotInstalledOnWindows(product) => {
                        message!("start-not-installed-on-windows", product = *product)
                    }
                    StartFailure::Other(error) => system_error(error),
                };
                message!("check-cannot-start", program = program.as_str(), cause)
            }
            Self::File { path, why } => message!("check-bad-file", path = &**path, why = why.clone()),
            Self::TemporaryFolder { path, error } => {
                message!("check-no-temporary-folder", path = &**path, error = system_error(error))
            }
            Self::CannotConfine(cause) => message!("confine-cannot", cause = cause.clone()),
            Self::BrokenToolchain { program, printed, is_confined: true } => {
                message!("check-broken-confined", program = &**program, printed = &**printed)
            }
            Self::BrokenToolchain { program, printed, is_confined: false } => {
                message!("check-broken", program = &**program, printed = &**printed)
            }
            Self::Submission(why) => why.clone(),
            Self::OpenQuote => message!("check-open-quote"),
            Self::System(error) => message!("check-cannot-run", error),
            Self::InvalidInput(error) => message!("check-invalid-input", error = error.message()),
            Self::Cancelled => message!("check-stopped"),
        }
    }
}
