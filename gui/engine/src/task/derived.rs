//! A result that keeps up with its task.

use std::task::Poll;

use super::{Job, Jobs, NOTICEABLE, Portable, Shared, Stopped, Task};

/// The result of a task, worked out again whenever the task changes.
///
/// Only the newest job is ever listened to, so a stale result can't replace a newer one.
pub struct Derived<T: Task> {
    task: Option<T>,
    job: Option<Job<T::Output>>,
    value: Option<Shared<T::Output>>,
    /// If the job was cancelled, the count of resumptions at that time.
    cancelled_at: Option<u32>,
}

impl<T: Task> Default for Derived<T> {
    fn default() -> Self {
        Self { task: None, job: None, value: None, cancelled_at: None }
    }
}

impl<T: Portable + Clone + PartialEq> Derived<T> {
    /// The result of `task`, or for a moment the one before it.
    pub fn get(&mut self, jobs: &mut Jobs, task: T) -> Option<Shared<T::Output>> {
        if self.task.as_ref() != Some(&task) || self.cancelled_at.is_some_and(|at| at != jobs.resumptions) {
            (self.job, self.cancelled_at) = (None, None);
            self.job = Some(jobs.start(task.clone()));
            self.task = Some(task);
        }
        if let Some(job) = &self.job {
            match job.poll() {
                Poll::Ready(result) => {
                    self.cancelled_at = matches!(result, Err(Stopped::Cancelled)).then_some(jobs.resumptions);
                    (self.value, self.job) = (result.ok().map(Shared::new), None);
                }
                Poll::Pending if jobs.now().saturating_sub(job.started()) > NOTICEABLE => self.value = None,
                Poll::Pending => {}
            }
        }
        jobs.misses_cancelled_work |= self.cancelled_at.is_some();
        self.value.clone()
    }

    /// Whether the value belongs to the latest task.
    pub const fn is_fresh(&self) -> bool {
        self.job.is_none() && self.value.is_some()
    }
}
