//! What running work shares with whoever waits for it.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

use super::Cancelled;

#[derive(Default)]
pub struct Control {
    /// The bits of an `f32`, which is not a number while the work has no measure.
    progress: AtomicU32,
    cancelled: AtomicBool,
    listener: Option<fn(f32)>,
}

impl Control {
    /// For work whose watcher shares no memory with it.
    pub fn reporting_to(listener: fn(f32)) -> Self {
        Self { listener: Some(listener), ..Self::default() }
    }

    /// Records the share that is done, and says whether to go on.
    pub fn report(&self, share: f32) -> ControlFlow<()> {
        self.progress.store(share.to_bits(), Relaxed);
        self.listener.inspect(|listener| listener(share));
        if self.is_cancelled() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// [`report`](Self::report) for work whose end is not in sight.
    pub fn report_unmeasured(&self) -> ControlFlow<()> {
        self.report(f32::NAN)
    }

    /// [`report`](Self::report) for work that stops with `?`.
    pub fn step(&self, done: usize, total: usize) -> Result<(), Cancelled> {
        self.report(done as f32 / total.max(1) as f32).continue_value().ok_or(Cancelled)
    }

    /// The share that is done, if the work has a measure.
    pub fn progress(&self) -> Option<f32> {
        Some(f32::from_bits(self.progress.load(Relaxed))).filter(|share| !share.is_nan())
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }
}
