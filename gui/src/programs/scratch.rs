//! The temporary folders in which programs are built and run.

use std::path::Path;

use tempfile::TempDir;
use ternion_engine::check::CheckError;

/// It is removed when it is dropped.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Result<Self, CheckError> {
        let path = std::env::temp_dir();
        // The errors of `tempfile` have a made-up name in them, so the system's own is used where there is one.
        TempDir::with_prefix("ternion-").map(Self).map_err(|error| {
            let error = path.metadata().err().unwrap_or_else(|| error.kind().into());
            CheckError::TemporaryFolder { path, error }
        })
    }

    pub fn path(&self) -> &Path {
        self.0.path()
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
