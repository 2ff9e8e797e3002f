//! The two ends of one job: whoever waits for it, and whoever does it.

use std::any::Any;
use std::marker::PhantomData;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::task::Poll;
use std::time::Duration;

use super::{Cancelled, Control, Task};
use crate::message;
use crate::words::Message;

/// Why a job has no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stopped {
    Cancelled,
    /// It panicked. [`super::Jobs::take_crash`] has the news for the user.
    Crashed,
}

/// A job as the user sees it.
pub struct Status {
    pub activity: Message,
    pub control: Control,
    pub(super) started: Duration,
}

/// A job's result. With a kind of channel for each type, the UI would take a fifth longer to compile.
type Delivery = Result<Box<dyn Any + Send>, Cancelled>;

pub(super) fn assign<T>(status: Status, crashes: Sender<Message>) -> (Job<T>, Assignment<T>) {
    let status = Arc::new(status);
    let (sender, receiver) = channel();
    let job = Job { status: Arc::clone(&status), receiver, result: PhantomData };
    (job, Assignment { status, sender, crashes: Some(crashes), result: PhantomData })
}

/// Travels with the work, and reports a crash if it is dropped before the work has ended.
pub struct Assignment<T> {
    status: Arc<Status>,
    sender: Sender<Delivery>,
    result: PhantomData<T>,
    crashes: Option<Sender<Message>>,
}

impl<T: Send + 'static> Assignment<T> {
    pub fn control(&self) -> &Control {
        &self.status.control
    }

    pub fn finish(mut self, result: Result<T, Cancelled>) {
        let _ = self.sender.send(result.map(|value| Box::new(value) as _));
        self.crashes = None;
    }

    /// Ends a job that could not be started, through no bug of ours.
    pub(super) fn give_up(mut self, why: Message) {
        if let Some(crashes) = self.crashes.take() {
            let _ =
                crashes.send(message!("notice-not-started", activity = self.status.activity.clone(), why));
        }
    }

    pub(super) fn run(self, task: impl Task<Output = T>) {
        let result = task.run(self.control());
        self.finish(result);
    }
}

impl<T> Drop for Assignment<T> {
    fn drop(&mut self) {
        if let Some(crashes) = &self.crashes {
            let _ = crashes.send(message!("notice-crash", activity = self.status.activity.clone()));
        }
    }
}

/// One started task. Dropping it cancels the work and discards the result.
pub struct Job<T> {
    pub(super) status: Arc<Status>,
    receiver: Receiver<Delivery>,
    result: PhantomData<T>,
}

impl<T: 'static> Job<T> {
    fn unpack(delivery: Delivery) -> Result<T, Stopped> {
        let value = delivery.map_err(|Cancelled| Stopped::Cancelled)?;
        Ok(*value.downcast().expect("both ends of a job have one type"))
    }
    pub fn poll(&self) -> Poll<Result<T, Stopped>> {
        match self.receiver.try_recv() {
            Ok(result) => Poll::Ready(Self::unpack(result)),
            Err(TryRecvError::Empty) => Poll::Pending,
            Err(TryRecvError::Disconnected) => Poll::Ready(Err(Stopped::Crashed)),
        }
    }

    /// Takes the result out of `slot` if there is one, and empties the slot once its job has ended.
    pub fn take(slot: &mut Option<Self>) -> Option<T> {
        let Poll::Ready(result) = slot.as_ref()?.poll() else { return None };
        *slot = None;
        result.ok()
    }

    pub fn control(&self) -> &Control {
        &self.status.control
    }

    pub(super) fn started(&self) -> Duration {
        self.status.started
    }

    /// Blocks until the work ends, which is only for closing down.
    pub fn wait(self) -> Option<T> {
        Self::unpack(self.receiver.recv().ok()?).ok()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.status.control.cancel();
    }
}
