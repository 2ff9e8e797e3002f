//! What has arrived while the firmware was busy. A board's receive interrupt fills it.

use embedded_io::ErrorKind;
use heapless::Deque;

/// The UART has dropped a byte, or received one that was damaged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a byte was lost or damaged")]
pub struct Lost;

impl embedded_io::Error for Lost {
    fn kind(&self) -> ErrorKind {
        ErrorKind::InvalidData
    }
}

/// Up to `BYTES` bytes, and perhaps a loss after them.
///
/// It drops nothing itself. While it is full, bytes wait in the UART, whose own flag says if that overflows.
#[derive(Default)]
pub struct Inbox<const BYTES: usize> {
    queue: Deque<u8, BYTES>,
    then_lost: bool,
}

impl<const BYTES: usize> Inbox<BYTES> {
    /// An empty inbox.
    #[must_use]
    pub const fn new() -> Self {
        Self { queue: Deque::new(), then_lost: false }
    }

    /// Takes what `receive` has, while there is room. If it returns `false` there is none, and the interrupt
    /// must be turned off until the next [`take`](Self::take).
    #[must_use]
    pub fn fill(&mut self, mut receive: impl FnMut() -> Option<Result<u8, Lost>>) -> bool {
        while !self.then_lost && !self.queue.is_full() {
            match receive() {
                Some(Ok(byte)) => _ = self.queue.push_back(byte),
                Some(Err(Lost)) => self.then_lost = true,
                None => return true,
            }
        }
        false
    }

    /// The oldest byte, or the loss once every byte before it has been taken.
    pub fn take(&mut self) -> Option<Result<u8, Lost>> {
        self.queue.pop_front().map(Ok).or_else(|| core::mem::take(&mut self.then_lost).then_some(Err(Lost)))
    }
}
