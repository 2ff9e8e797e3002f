//! Long work: what it is, and how it is watched while a front end runs it.

mod assignment;
mod control;
mod derived;
mod jobs;
mod parcel;

use std::ops::Deref;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ternion_core::Unfinished;

use crate::words::Message;
pub use assignment::{Assignment, Job, Stopped};
pub use control::Control;
pub use derived::Derived;
pub use jobs::{Jobs, NOTICEABLE, Runner, Work};
pub use parcel::{Parcel, Portable};
pub(crate) use parcel::{address_of, carry_out};

/// A piece of long work, as a value that holds all that it needs.
pub trait Task: Sized + Send + 'static {
    type Output: Send + 'static;

    /// What the user is told while waiting.
    fn activity(&self) -> Message;

    fn run(self, control: &Control) -> Result<Self::Output, Cancelled>;

    /// Puts back what the result shares with the task, which a worker doesn't send home again.
    fn rejoin(self, _: &mut Self::Output) {}
}

/// The work was asked to stop, and did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cancelled;

impl From<Unfinished> for Cancelled {
    fn from(why: Unfinished) -> Self {
        assert_eq!(why, Unfinished::Cancelled, "the engine lends the core as much storage as it asks for");
        Self
    }
}

/// A large value in a task. Two are equal only if they are the same one, which is quick to tell.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Shared<T>(pub Arc<T>);

impl<T> Shared<T> {
    pub fn new(value: T) -> Self {
        Self(Arc::new(value))
    }
}

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

impl<T> PartialEq for Shared<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl<T> Deref for Shared<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

#[cfg(test)]
mod tests;
