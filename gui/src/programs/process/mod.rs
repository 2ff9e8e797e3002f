//! The one place where other people's programs are started, confined, limited and measured.

mod cell;
mod drain;
#[cfg(unix)]
#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(not(target_os = "linux"), path = "other_unix.rs")]
mod kernel;
mod supervisor;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
mod system;

pub use cell::Cell;
pub use drain::Keep;
#[cfg(unix)]
pub use kernel::is_ignored;
pub use supervisor::{Bounds, StageWatcher, Supervisor};
pub use system::Confiner;
#[cfg(unix)]
pub use system::while_all_are_stopped;
