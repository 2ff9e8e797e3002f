//! What long or large computations have in common: storage that may be short, and progress.

use core::ops::ControlFlow;

/// The caller's storage is too short.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[error("the storage is too short: it needs {needed} elements")]
#[non_exhaustive]
pub struct NoRoom {
    /// The length that would do, in elements of the slice that was passed.
    pub needed: usize,
}

/// The first `needed` elements of `storage`.
pub(crate) fn claim<T>(storage: &mut [T], needed: usize) -> Result<&mut [T], NoRoom> {
    storage.get_mut(..needed).ok_or(NoRoom { needed })
}

/// Why long work stopped early.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Unfinished {
    /// The caller's storage is too short.
    #[error(transparent)]
    NoRoom(#[from] NoRoom),
    /// The [`Watcher`] asked to stop.
    #[error("cancelled")]
    Cancelled,
}

/// Called between the bounded steps of long work with the share that is done, from 0 to 1.
///
/// It can draw a progress bar or feed a watchdog. Returning `Break` cancels the work.
pub type Watcher<'a> = dyn FnMut(f32) -> ControlFlow<()> + 'a;

/// Tells `watcher` that `done` of `total` steps are behind us.
#[expect(clippy::cast_precision_loss, reason = "a progress bar needs few digits")]
pub(crate) fn report(watcher: &mut Watcher<'_>, done: u64, total: u64) -> Result<(), Unfinished> {
    match watcher(done.min(total) as f32 / total.max(1) as f32) {
        ControlFlow::Continue(()) => Ok(()),
        ControlFlow::Break(()) => Err(Unfinished::Cancelled),
    }
}
