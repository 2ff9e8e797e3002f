//! Work off the UI thread, with progress and cancel.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::sync::{Arc, Weak};
use std::task::Poll;
use std::time::{Duration, Instant};

/// How long a frame waits for a job that it has just started, so that quick ones never flicker.
const QUICK: Duration = Duration::from_millis(2);
/// After this long a job is shown with its progress, and the result that it will replace is hidden.
pub const NOTICEABLE: Duration = Duration::from_millis(200);

/// What a job shares with the window.
pub struct Control {
    pub title: &'static str,
    pub started: Instant,
    progress: AtomicU32,
    cancelled: AtomicBool,
}

impl Control {
    /// Records the share that is done, and says whether to go on.
    pub fn report(&self, share: f32) -> ControlFlow<()> {
        self.progress.store(share.to_bits(), Relaxed);
        if self.is_cancelled() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// [`report`](Self::report) for jobs that stop with `?`.
    pub fn step(&self, done: usize, total: usize) -> Option<()> {
        self.report(done as f32 / total.max(1) as f32).continue_value()
    }

    pub fn progress(&self) -> f32 {
        f32::from_bits(self.progress.load(Relaxed))
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }
}

/// Starts jobs, and knows which are running.
pub struct Jobs {
    ctx: egui::Context,
    running: Vec<Weak<Control>>,
    /// Counts the times that the user has asked for cancelled work to be done after all.
    resumptions: u32,
    /// Whether this frame wanted a result that was cancelled.
    pub wants_resume: bool,
}

impl Jobs {
    pub fn new(ctx: &egui::Context) -> Self {
        Self { ctx: ctx.clone(), running: Vec::new(), resumptions: 0, wants_resume: false }
    }

    pub fn start<T: Send + 'static>(
        &mut self,
        title: &'static str,
        work: impl FnOnce(&Control) -> Option<T> + Send + 'static,
    ) -> Job<T> {
        let job = self.start_unlisted(title, work);
        self.running.push(Arc::downgrade(&job.control));
        job
    }

    /// For housekeeping, which the user neither waits for nor can cancel.
    pub fn start_unlisted<T: Send + 'static>(
        &self,
        title: &'static str,
        work: impl FnOnce(&Control) -> Option<T> + Send + 'static,
    ) -> Job<T> {
        let control =
            Arc::new(Control { title, started: Instant::now(), progress: 0.into(), cancelled: false.into() });
        let (sender, receiver) = channel();
        let (ctx, shared) = (self.ctx.clone(), Arc::clone(&control));
        std::thread::spawn(move || {
            let _ = sender.send(work(&shared));
            drop(shared);
            ctx.request_repaint();
        });
        Job { control, receiver }
    }

    /// The jobs whose threads are still at work, oldest first.
    pub fn running(&mut self) -> Vec<Arc<Control>> {
        self.running.retain(|control| control.strong_count() > 0);
        // The second owner is the `Job`; a thread alone is one that has been abandoned.
        self.running.iter().filter(|control| control.strong_count() > 1).filter_map(Weak::upgrade).collect()
    }

    pub fn resume(&mut self) {
        self.resumptions += 1;
    }
}

/// One piece of work. Dropping it cancels the work and discards the result.
pub struct Job<T> {
    control: Arc<Control>,
    receiver: Receiver<Option<T>>,
}

impl<T> Job<T> {
    /// `Ready(None)` if the job was cancelled.
    pub fn poll(&self) -> Poll<Option<T>> {
        match self.receiver.recv_timeout(QUICK.saturating_sub(self.control.started.elapsed())) {
            Err(RecvTimeoutError::Timeout) => Poll::Pending,
            result => Poll::Ready(result.ok().flatten()),
        }
    }

    /// Takes the result out of `slot` if there is one, and empties the slot once its job has ended.
    pub fn take(slot: &mut Option<Self>) -> Option<T> {
        let Poll::Ready(result) = slot.as_ref()?.poll() else {
            return None;
        };
        *slot = None;
        result
    }

    pub fn control(&self) -> &Control {
        &self.control
    }

    pub fn wait(self) -> Option<T> {
        self.receiver.recv().ok().flatten()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.control.cancel();
    }
}

/// A value computed from a key, and computed again whenever the key changes.
///
/// Only the newest job is ever listened to, so a stale result can't replace a newer one.
pub struct Derived<K, T> {
    key: Option<K>,
    job: Option<Job<T>>,
    value: Option<Arc<T>>,
    resumptions: u32,
}

impl<K, T> Default for Derived<K, T> {
    fn default() -> Self {
        Self { key: None, job: None, value: None, resumptions: 0 }
    }
}

impl<K: PartialEq, T: Send + 'static> Derived<K, T> {
    /// The value for `key`, or for a moment the one before it.
    pub fn get(
        &mut self,
        jobs: &mut Jobs,
        title: &'static str,
        key: K,
        work: impl FnOnce(&Control) -> Option<T> + Send + 'static,
    ) -> Option<Arc<T>> {
        if self.key.as_ref() != Some(&key) || (self.was_cancelled() && self.resumptions != jobs.resumptions) {
            (self.key, self.job) = (Some(key), Some(jobs.start(title, work)));
        }
        self.resumptions = jobs.resumptions;
        if let Some(job) = &self.job {
            match job.poll() {
                Poll::Ready(value) => (self.value, self.job) = (value.map(Arc::new), None),
                Poll::Pending if job.control.started.elapsed() > NOTICEABLE => self.value = None,
                Poll::Pending => {}
            }
        }
        jobs.wants_resume |= self.was_cancelled();
        self.value.clone()
    }

    /// Whether the value belongs to the latest key.
    pub fn is_fresh(&self) -> bool {
        self.job.is_none() && self.value.is_some()
    }

    fn was_cancelled(&self) -> bool {
        self.job.is_none() && self.value.is_none()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_old_result_never_replaces_a_newer_one() {
        let mut jobs = Jobs::new(&egui::Context::default());
        let mut derived = Derived::default();
        let (release, gate) = channel();
        let (finished, ended) = channel();
        derived.get(&mut jobs, "old", 1, move |control| {
            gate.recv().unwrap();
            finished.send(control.is_cancelled()).unwrap();
            Some("old")
        });
        while derived.get(&mut jobs, "new", 2, |_| Some("new")).is_none() {}
        release.send(()).unwrap();
        assert!(ended.recv().unwrap(), "the old job is told to stop");
        assert_eq!(derived.get(&mut jobs, "new", 2, |_| None).as_deref(), Some(&"new"));
    }

    #[test]
    fn cancelled_work_waits_to_be_resumed() {
        let mut jobs = Jobs::new(&egui::Context::default());
        let mut derived = Derived::default();
        while !jobs.wants_resume {
            assert_eq!(derived.get(&mut jobs, "work", (), |_| None::<u8>), None);
        }
        assert_eq!(derived.get(&mut jobs, "work", (), |_| Some(1)), None);
        jobs.resume();
        while derived.get(&mut jobs, "work", (), |_| Some(2)).is_none() {}
        assert_eq!(derived.value.as_deref(), Some(&2));
    }
}
