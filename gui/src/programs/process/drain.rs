//! A program's output, read so that it can neither block the program nor fill memory.

use std::io::Read;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

/// Which bytes, and how many at most.
#[derive(Clone, Copy)]
pub enum Keep {
    First(usize),
    Last(usize),
}

/// Empties a pipe on a thread of its own, and keeps a bounded part.
pub struct Drain {
    kept: Arc<Mutex<Vec<u8>>>,
    thread: JoinHandle<()>,
}

impl Drain {
    pub fn start(mut pipe: impl Read + Send + 'static, keep: Keep) -> Self {
        let kept = Arc::<Mutex<Vec<u8>>>::default();
        let shared = Arc::clone(&kept);
        let thread = thread::spawn(move || {
            let mut chunk = [0; 8192];
            while let Ok(len @ 1..) = pipe.read(&mut chunk) {
                let mut kept = shared.lock().unwrap_or_else(PoisonError::into_inner);
                kept.extend(&chunk[..len]);
                let excess = match keep {
                    Keep::First(most) => most.min(kept.len())..kept.len(),
                    Keep::Last(most) => 0..kept.len().saturating_sub(most),
                };
                kept.drain(excess);
            }
        });
        Self { kept, thread }
    }

    pub fn len(&self) -> usize {
        self.bytes().len()
    }

    pub fn is_finished(&self) -> bool {
        self.thread.is_finished()
    }

    fn bytes(&self) -> MutexGuard<'_, Vec<u8>> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes()).into_owned()
    }
}
