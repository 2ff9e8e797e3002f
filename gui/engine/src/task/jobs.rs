//! Tasks that have been started.

use std::rc::Rc;
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::sync::{Arc, Weak};
use std::task::Poll;
use std::time::Duration;

use super::{Cancelled, Control, Task};
use crate::words::Message;

/// After this long a job is shown with its progress, and the result that it will replace is hidden.
pub const NOTICEABLE: Duration = Duration::from_millis(200);

/// A task and the way back for its result.
pub type Work = Box<dyn FnOnce() + Send>;

/// The front end's part: somewhere to run work, and a clock.
pub trait Runner {
    /// Runs `work` away from the caller, and wakes the caller when it has ended, even by a panic.
    fn run(&self, work: Work);

    /// The time since some fixed moment.
    fn now(&self) -> Duration;
}

/// Why a job has no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stopped {
    Cancelled,
    /// It panicked. [`Jobs::take_crash`] has the news for the user.
    Crashed,
}

/// A job as the user sees it.
pub struct Status {
    pub activity: Message,
    pub control: Control,
    started: Duration,
}

/// Starts jobs, and knows which are running.
pub struct Jobs {
    runner: Rc<dyn Runner>,
    running: Vec<Weak<Status>>,
    crashes: (Sender<Message>, Receiver<Message>),
    /// Counts the times that the user has asked for cancelled work to be done after all.
    pub(super) resumptions: u32,
    pub(super) misses_cancelled_work: bool,
}

impl Jobs {
    pub fn new(runner: Rc<dyn Runner>) -> Self {
        Self { runner, running: Vec::new(), crashes: channel(), resumptions: 0, misses_cancelled_work: false }
    }

    pub fn now(&self) -> Duration {
        self.runner.now()
    }

    pub fn start<T: Task>(&mut self, task: T) -> Job<T::Output> {
        let job = self.start_unlisted(task);
        self.running.push(Arc::downgrade(&job.status));
        job
    }

    /// For housekeeping, which the user neither waits for nor can cancel.
    pub fn start_unlisted<T: Task>(&self, task: T) -> Job<T::Output> {
        let status =
            Arc::new(Status { activity: task.activity(), control: Control::default(), started: self.now() });
        let (sender, receiver) = channel();
        let mut witness = Witness { status: Arc::clone(&status), crashes: Some(self.crashes.0.clone()) };
        self.runner.run(Box::new(move || {
            let _ = sender.send(task.run(&witness.status.control));
            witness.acquit();
        }));
        Job { status, receiver }
    }

    /// Whether any job that someone waits for is still at work.
    pub fn is_busy(&mut self) -> bool {
        self.running().next().is_some()
    }

    /// The newest job that has been running long enough to be shown.
    pub fn noticeable(&mut self) -> Option<Arc<Status>> {
        let now = self.now();
        self.running().rfind(|status| now.saturating_sub(status.started) > NOTICEABLE)
    }

    /// The activity of a job that has panicked, once for each.
    pub fn take_crash(&self) -> Option<Message> {
        self.crashes.1.try_recv().ok()
    }

    /// Whether a result that was cancelled has been wanted since the last call.
    pub fn take_missed_work(&mut self) -> bool {
        std::mem::take(&mut self.misses_cancelled_work)
    }

    /// Has cancelled work done after all, when it is next wanted.
    pub const fn resume(&mut self) {
        self.resumptions += 1;
    }

    fn running(&mut self) -> impl DoubleEndedIterator<Item = Arc<Status>> {
        self.running.retain(|status| status.strong_count() > 0);
        // The owners are the work and the `Job`. One alone has ended, or been abandoned.
        self.running.iter().filter(|status| status.strong_count() > 1).filter_map(Weak::upgrade)
    }
}

/// Travels with the work, and reports a crash if it is dropped before the work has ended.
struct Witness {
    status: Arc<Status>,
    crashes: Option<Sender<Message>>,
}

impl Witness {
    fn acquit(&mut self) {
        self.crashes = None;
    }
}

impl Drop for Witness {
    fn drop(&mut self) {
        if let Some(crashes) = &self.crashes {
            let _ = crashes.send(self.status.activity.clone());
        }
    }
}

/// One started task. Dropping it cancels the work and discards the result.
pub struct Job<T> {
    status: Arc<Status>,
    receiver: Receiver<Result<T, Cancelled>>,
}

impl<T> Job<T> {
    pub fn poll(&self) -> Poll<Result<T, Stopped>> {
        match self.receiver.try_recv() {
            Ok(result) => Poll::Ready(result.map_err(|Cancelled| Stopped::Cancelled)),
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
        self.receiver.recv().ok()?.ok()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.status.control.cancel();
    }
}
