//! A task as bytes, for a worker that shares no memory with the app, as in a browser.
//!
//! Both ends are the same build, so the bytes have no version and are never stored.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Assignment, Cancelled, Control, Task};
use crate::words::Message;

/// A task that a worker knows. The list is in [`worker`](crate::worker).
pub trait Portable: Task<Output: Serialize + DeserializeOwned> + Serialize + DeserializeOwned {
    const ADDRESS: &str;
}

/// A started task, which can be run here or packed for a worker. Dropping it counts as a crash.
pub struct Parcel(Box<dyn Contents>);

impl Parcel {
    pub(super) fn new<T: Portable, U: Send + 'static>(
        task: T,
        finish: impl FnOnce(T::Output) -> U + Send + 'static,
        assignment: Assignment<U>,
    ) -> Self {
        Self(Box::new((task, finish, assignment)))
    }

    pub fn control(&self) -> &Control {
        self.0.control()
    }

    pub fn run(self) {
        self.0.run();
    }

    /// What [`worker::reply_to`](crate::worker::reply_to) takes.
    pub fn pack(&self) -> Vec<u8> {
        self.0.pack()
    }

    pub fn take_reply(self, reply: Result<&[u8], Cancelled>) {
        self.0.take_reply(reply);
    }

    /// For when there is no worker to send it to.
    pub fn give_up(self, why: Message) {
        self.0.give_up(why);
    }
}

trait Contents: Send {
    fn control(&self) -> &Control;
    fn run(self: Box<Self>);
    fn pack(&self) -> Vec<u8>;
    fn take_reply(self: Box<Self>, reply: Result<&[u8], Cancelled>);
    fn give_up(self: Box<Self>, why: Message);
}

impl<T: Portable, U: Send + 'static, F: FnOnce(T::Output) -> U + Send> Contents for (T, F, Assignment<U>) {
    fn control(&self) -> &Control {
        self.2.control()
    }

    fn run(self: Box<Self>) {
        let (task, finish, assignment) = *self;
        let result = task.run(assignment.control());
        assignment.finish(result.map(finish));
    }

    fn pack(&self) -> Vec<u8> {
        postcard::to_allocvec(&(T::ADDRESS, &self.0)).expect("plain data")
    }

    fn take_reply(self: Box<Self>, reply: Result<&[u8], Cancelled>) {
        let (task, finish, assignment) = *self;
        assignment.finish(reply.map(|bytes| {
            let mut output = postcard::from_bytes(bytes).expect("a reply from this build");
            task.rejoin(&mut output);
            finish(output)
        }));
    }

    fn give_up(self: Box<Self>, why: Message) {
        self.2.give_up(why);
    }
}

/// The address on a packed task, and the rest of it.
pub(crate) fn address_of(packed: &[u8]) -> (&str, &[u8]) {
    postcard::take_from_bytes(packed).expect("a parcel from this build")
}

pub(crate) fn carry_out<T: Portable>(packed: &[u8], control: &Control) -> Result<Vec<u8>, Cancelled> {
    let task: T = postcard::from_bytes(packed).expect("a parcel from this build");
    Ok(postcard::to_allocvec(&task.run(control)?).expect("plain data"))
}
