//! Confinement on Linux, which needs no privilege and no namespace.
//!
//! Landlock decides which files can be reached. A seccomp filter lets through only the system calls that a program
//! needs, and sends some of them by the [`Gate`], which counts processes and notes what is about to be denied.

mod calls;
mod confiner;
mod family;
mod gate;
mod keeper;
mod mark;
mod reach;
mod requests;

pub use confiner::Confiner;
pub use family::{Family, is_ignored, own_peak_bytes};
pub use gate::Gate;
pub use mark::Mark;
