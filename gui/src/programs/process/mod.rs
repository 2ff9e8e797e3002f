//! The one place where other people's programs are started, confined, limited and measured.

mod cell;
mod drain;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(all(unix, not(target_os = "linux")))]
mod other_unix;
mod supervisor;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(target_os = "linux")]
use linux as kernel;
#[cfg(all(unix, not(target_os = "linux")))]
use other_unix as kernel;
#[cfg(unix)]
use unix as system;
#[cfg(windows)]
use windows as system;

pub use cell::Cell;
pub use drain::Keep;
#[cfg(unix)]
pub use kernel::is_ignored;
pub use supervisor::{Bounds, StageWatcher, Supervisor};
pub use system::Confiner;
#[cfg(unix)]
pub use system::while_all_are_stopped;
