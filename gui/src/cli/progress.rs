//! A progress bar that appears only on a terminal, and only for work that takes a while.

use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const DELAY: Duration = Duration::from_millis(300);
const STEPS: u64 = 1000;

pub struct Progress {
    /// The bar, and when the terminal was last written to.
    state: Mutex<(Option<ProgressBar>, Instant)>,
}

impl Progress {
    pub fn new() -> Self {
        Self { state: Mutex::new((None, Instant::now())) }
    }

    fn state(&self) -> MutexGuard<'_, (Option<ProgressBar>, Instant)> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Shows the share that is done, or just that work goes on.
    pub fn show(&self, share: Option<f64>) {
        let (bar, quiet_since) = &mut *self.state();
        if quiet_since.elapsed() < DELAY {
            return;
        }
        bar.take_if(|bar| bar.length().is_some() != share.is_some());
        let bar = bar.get_or_insert_with(|| {
            let template =
                if share.is_some() { "{wide_bar} {percent:>3}% {elapsed}" } else { "{spinner} {elapsed}" };
            let style =
                ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
            let bar = share.map_or_else(ProgressBar::no_length, |_| ProgressBar::new(STEPS));
            bar.with_style(style).with_finish(ProgressFinish::AndClear)
        });
        match share {
            Some(share) => bar.set_position((share * STEPS as f64) as u64),
            None => bar.tick(),
        }
    }

    pub fn clear(&self) {
        *self.state() = (None, Instant::now());
    }

    /// Standard output, which takes the bar down before it writes to the same terminal.
    pub fn stdout(&self) -> impl Write {
        Stdout { shared_with: io::stdout().is_terminal().then_some(self), lock: io::stdout().lock() }
    }
}

struct Stdout<'a> {
    shared_with: Option<&'a Progress>,
    lock: io::StdoutLock<'static>,
}

impl Write for Stdout<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.shared_with.inspect(|progress| progress.clear());
        self.lock.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.lock.flush()
    }
}
