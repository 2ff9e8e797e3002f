//! The system's file dialog.

use std::path::{Path, PathBuf};
use std::pin::Pin;

use ternion_engine::message;
use ternion_engine::task::{Cancelled, Control, Task};
use ternion_engine::words::Message;
use ternion_ui::FileDialog;
use winit::window::Window;

pub struct AwaitDialog(Pin<Box<dyn Future<Output = Option<rfd::FileHandle>> + Send>>);

impl AwaitDialog {
    /// Call it on the main thread, where macOS wants dialogs made.
    pub fn open(wanted: &FileDialog, parent: Option<&Window>) -> Self {
        let (folder, name) = starting_point(&wanted.start);
        let mut dialog =
            rfd::AsyncFileDialog::new().set_title(wanted.title.to_string()).set_directory(folder);
        if let Some(name) = name {
            dialog = dialog.set_file_name(name);
        }
        if let Some(parent) = parent {
            dialog = dialog.set_parent(parent);
        }
        Self(if wanted.is_saving { Box::pin(dialog.save_file()) } else { Box::pin(dialog.pick_file()) })
    }
}

/// The nearest folder that exists, and the file's name unless `start` is that folder.
fn starting_point(start: &Path) -> (&Path, Option<&str>) {
    let folder = start.ancestors().find(|folder| folder.is_dir()).unwrap_or(start);
    (folder, start.file_name().and_then(|name| name.to_str()).filter(|_| folder != start))
}

impl Task for AwaitDialog {
    type Output = Option<PathBuf>;

    fn activity(&self) -> Message {
        message!("activity-browsing")
    }

    fn run(self, _: &Control) -> Result<Self::Output, Cancelled> {
        Ok(pollster::block_on(self.0).map(PathBuf::from))
    }
}

#[cfg(test)]
mod tests {
    use super::starting_point;

    #[test]
    fn it_starts_in_the_nearest_folder_that_exists() {
        let home = tempfile::tempdir().unwrap();
        let home = home.path();
        assert_eq!(starting_point(home), (home, None));
        assert_eq!(starting_point(&home.join("a.in")), (home, Some("a.in")));
        assert_eq!(starting_point(&home.join("missing/a.in")), (home, Some("a.in")));
    }
}
