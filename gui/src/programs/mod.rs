//! Building and running other people's programs.

mod build;
mod class;
mod limits;
mod lookup;
mod own_tests;
mod plan;
mod process;
mod program;
mod scratch;

pub use build::Standard;
pub use limits::{Limits, files_name};
pub use own_tests::{read_input, read_own_tests};
pub use plan::CheckPlan;
#[cfg(unix)]
pub use process::{is_ignored, while_all_are_stopped};
