//! The temporary folders in which programs are built and run.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use tempfile::TempDir;
use ternion_engine::check::CheckError;

/// With less than this free, a compiler or a program may have failed for want of room.
const LEAST_FREE_BYTES: u64 = 16 << 20;

/// No other account can look into it, and it is removed when it is dropped.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Result<Self, CheckError> {
        let path = std::env::temp_dir();
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        // A confined program's paths are held against its folder's, so that one goes through no link.
        let home = if cfg!(unix) { path.canonicalize() } else { path.metadata().map(|_| path.clone()) };
        // The errors of `tempfile` have a made-up name in them.
        let made = home.and_then(|home| {
            builder.prefix("ternion-").tempdir_in(home).map_err(|error| error.kind().into())
        });
        made.map(Self).map_err(|error| CheckError::TemporaryFolder { path, error })
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn cannot_write(&self, error: io::Error) -> CheckError {
        CheckError::TemporaryFolder {
            path: self.path().parent().map(PathBuf::from).unwrap_or_default(),
            error,
        }
    }

    pub fn require_room(&self) -> Result<(), CheckError> {
        let filled = tempfile::tempfile_in(self.path())
            .map_err(|error| error.kind().into())
            .and_then(|mut file| io::copy(&mut io::repeat(1).take(LEAST_FREE_BYTES), &mut file));
        filled.map(drop).map_err(|error| self.cannot_write(error))
    }
}

/// Windows can't remove a file that is in use, as it may be for a moment by a killed program or a virus scanner.
#[cfg(windows)]
impl Drop for Scratch {
    fn drop(&mut self) {
        for _ in 0..50 {
            if std::fs::remove_dir_all(self.path()).is_ok() || !self.path().exists() {
                break;
            }
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
    }
}

#[cfg(test)]
#[cfg(windows)]
mod tests {
    use std::fs::File;
    use std::os::windows::fs::OpenOptionsExt;
    use std::thread;
    use std::time::Duration;

    use super::Scratch;

    #[test]
    fn a_file_that_is_held_for_a_moment_is_still_removed() {
        let scratch = Scratch::new().unwrap();
        let folder = scratch.path().to_owned();
        let held =
            File::options().write(true).create_new(true).share_mode(0).open(folder.join("held")).unwrap();
        thread::spawn(move || {
            thread::sleep(Duration::from_millis(100));
            drop(held);
        });
        drop(scratch);
        assert!(!folder.exists());
    }
}
