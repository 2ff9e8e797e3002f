//! Tasks that have been started.

use std::rc::Rc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Weak};
use std::time::Duration;

use super::assignment::{Status, assign};
use super::{Assignment, Control, Job, Parcel, Portable, Task};
use crate::words::Message;

/// After this long a job is shown with its progress, and the result that it will replace is hidden.
pub const NOTICEABLE: Duration = Duration::from_millis(200);

/// A task and the way back for its result.
pub type Work = Box<dyn FnOnce() + Send>;

/// The front end's part: somewhere to run work, and a clock.
pub trait Runner {
    /// Runs `work` away from the caller, and wakes the caller when it has ended, even by a panic.
    fn run(&self, work: Work);

    /// [`run`](Self::run) for work that can also go to a worker with a memory of its own.
    fn send(&self, parcel: Parcel) {
        self.run(Box::new(|| parcel.run()));
    }

    /// The time since some fixed moment.
    fn now(&self) -> Duration;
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

    pub fn start<T: Portable>(&mut self, task: T) -> Job<T::Output> {
        self.start_then(task, std::convert::identity)
    }

    /// `finish` is given the result in this memory, wherever the task has run.
    pub fn start_then<T: Portable, U: Send + 'static>(
        &mut self,
        task: T,
        finish: impl FnOnce(T::Output) -> U + Send + 'static,
    ) -> Job<U> {
        let (job, assignment) = self.expect(task.activity());
        self.runner.send(Parcel::new(task, finish, assignment));
        job
    }

    /// For work that needs the system, or is no longer than copying it to a worker would be.
    pub fn start_here<T: Task>(&mut self, task: T) -> Job<T::Output> {
        let (job, assignment) = self.expect(task.activity());
        self.runner.run(Box::new(|| assignment.run(task)));
        job
    }

    /// For housekeeping, which the user neither waits for nor can cancel.
    pub fn start_unlisted<T: Task>(&self, task: T) -> Job<T::Output> {
        let (job, assignment) = self.expect_unlisted(task.activity());
        self.runner.run(Box::new(|| assignment.run(task)));
        job
    }

    /// A job whose work the caller sees to.
    pub fn expect<T>(&mut self, activity: Message) -> (Job<T>, Assignment<T>) {
        let (job, assignment) = self.expect_unlisted(activity);
        self.running.push(Arc::downgrade(&job.status));
        (job, assignment)
    }

    pub fn expect_unlisted<T>(&self, activity: Message) -> (Job<T>, Assignment<T>) {
        assign(Status { activity, control: Control::default(), started: self.now() }, self.crashes.0.clone())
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

    /// The news of a job that has panicked or could not start, once for each.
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
