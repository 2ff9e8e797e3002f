//! What a shell's signals do to a command that has children or drafts to clear up.
//!
//! Each program has a process group of its own, so the terminal's keys don't reach it.

use std::io;
use std::ops::ControlFlow;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

/// Holds the exit status, once a signal has asked us to stop.
pub struct Signals(Arc<AtomicUsize>);

const INTERRUPTED: usize = 130;

impl Signals {
    /// `signal_hook` would go through the C library's imitation of signals, which crashes under Wine.
    #[cfg(windows)]
    pub fn catch() -> io::Result<Self> {
        let signals = Self(Arc::default());
        let status = Arc::clone(&signals.0);
        ctrlc::set_handler(move || status.store(INTERRUPTED, Ordering::Relaxed)).map_err(io::Error::other)?;
        Ok(signals)
    }

    #[cfg(unix)]
    pub fn catch() -> io::Result<Self> {
        use signal_hook::consts::{SIGINT, SIGTERM};
        let signals = Self(Arc::default());
        signals.stop_on(SIGINT, INTERRUPTED)?;
        signals.stop_on(SIGTERM, INTERRUPTED)?;
        signals.catch_the_terminal()?;
        Ok(signals)
    }

    #[cfg(unix)]
    fn stop_on(&self, signal: i32, status: usize) -> io::Result<()> {
        signal_hook::flag::register_usize(signal, Arc::clone(&self.0), status).map(drop)
    }

    #[cfg(unix)]
    fn catch_the_terminal(&self) -> io::Result<()> {
        use signal_hook::consts::{SIGHUP, SIGQUIT, SIGTSTP, SIGXFSZ};

        use crate::programs::{is_ignored, while_all_are_stopped};
        // `nohup` has hang-ups ignored, and so they must stay.
        if !is_ignored(SIGHUP) {
            self.stop_on(SIGHUP, INTERRUPTED)?;
        }
        self.stop_on(SIGQUIT, 131)?;
        // With SIGXFSZ caught, a write past `ulimit -f` fails like any other.
        let mut signals = signal_hook::iterator::Signals::new([SIGTSTP, SIGXFSZ])?;
        std::thread::spawn(move || {
            for signal in signals.forever().filter(|&signal| signal == SIGTSTP) {
                while_all_are_stopped(|| drop(signal_hook::low_level::emulate_default_handler(signal)));
            }
        });
        Ok(())
    }

    pub fn exit_code(&self) -> Option<ExitCode> {
        Some(self.0.load(Ordering::Relaxed) as u8).filter(|&status| status > 0).map(ExitCode::from)
    }

    pub fn flow(&self) -> ControlFlow<()> {
        if self.exit_code().is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
