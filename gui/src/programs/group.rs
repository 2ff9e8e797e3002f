//! A program and its children, which are started, paused and killed together.

use std::io;
use std::process::{ChildStderr, ChildStdout, Command, ExitStatus};
use std::sync::{Mutex, MutexGuard, PoisonError};

use process_wrap::std::{ChildWrapper, CommandWrap};

/// The leaders of the groups that are running. None starts while this is held.
static LEADERS: Mutex<Vec<u32>> = Mutex::new(Vec::new());

fn leaders() -> MutexGuard<'static, Vec<u32>> {
    LEADERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// All are killed when this is dropped.
pub struct Group(Box<dyn ChildWrapper>);

impl Group {
    /// Where the system allows, its stack can grow to `stack_bytes`.
    pub fn start(command: Command, stack_bytes: Option<u64>) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        let mut leaders = leaders();
        let child = spawn(&mut command, stack_bytes)?;
        leaders.push(child.id());
        Ok(Self(child))
    }

    pub fn id(&self) -> u32 {
        self.0.id()
    }

    pub fn pipes(&mut self) -> (Option<ChildStdout>, Option<ChildStderr>) {
        (self.0.stdout().take(), self.0.stderr().take())
    }

    /// The program's status if it has ended, and the most memory that the system has seen it use.
    #[cfg(unix)]
    pub fn look(&mut self) -> io::Result<(Option<ExitStatus>, u64)> {
        use super::proc;
        let running = proc::peak_bytes_of_family(self.id());
        let Some(ended) = wait4::try_wait4_pid(self.id())? else { return Ok((None, running)) };
        // Linux starts a child's record at our own peak, so only a higher one is the child's.
        let last = Some(ended.rusage.maxrss).filter(|&peak| peak > proc::own_peak_bytes());
        Ok((Some(ended.status), running.max(last.unwrap_or(0))))
    }

    #[cfg(windows)]
    pub fn look(&mut self) -> io::Result<(Option<ExitStatus>, u64)> {
        // The job itself would not count as ended until every child had.
        let status = self.0.inner_mut().try_wait()?;
        Ok((status, self.0.process_handle().map_or(0, crate::win32::peak_bytes)))
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        let _ = self.0.start_kill();
        leaders().retain(|&leader| leader != self.id());
        let _ = self.0.wait();
    }
}

/// A child inherits its limits, so ours are changed for as long as it takes to start.
#[cfg(unix)]
fn spawn(command: &mut CommandWrap, stack_bytes: Option<u64>) -> io::Result<Box<dyn ChildWrapper>> {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let wanted = stack_bytes.map(|bytes| (Resource::Stack, bytes)).into_iter().chain([(Resource::Core, 0)]);
    let change = |(resource, bytes): (_, u64)| {
        let old = getrlimit(resource);
        let _ = setrlimit(resource, Rlimit { current: Some(bytes.min(old.maximum.unwrap_or(bytes))), ..old });
        (resource, old)
    };
    let old: Vec<_> = wanted.map(change).collect();
    let child = command.wrap(process_wrap::std::ProcessGroup::leader()).spawn();
    for (resource, limit) in old {
        let _ = setrlimit(resource, limit);
    }
    child
}

/// Here a program's file fixes the size of its stack.
#[cfg(windows)]
fn spawn(command: &mut CommandWrap, _: Option<u64>) -> io::Result<Box<dyn ChildWrapper>> {
    use process_wrap::std::{CreationFlags, JobObject, KillOnDrop};
    use windows_sys::Win32::System::Threading::{CREATE_NEW_PROCESS_GROUP, CREATE_NO_WINDOW};

    use crate::win32;
    win32::forbid_crash_dialogs();
    // With no console of ours to share, each program would open one on the screen.
    let console = if win32::processes_on_console() == 0 { CREATE_NO_WINDOW } else { 0 };
    // In a group of its own it doesn't hear Ctrl-C, which would look like a crash.
    let flags = CreationFlags(CREATE_NEW_PROCESS_GROUP | console);
    // `KillOnDrop` has the system end the job even if we are killed.
    command.wrap(flags).wrap(KillOnDrop).wrap(JobObject).spawn()
}

/// Keeps every program stopped until `pause` returns.
#[cfg(unix)]
pub fn while_all_are_stopped(pause: impl FnOnce()) {
    use rustix::process::{Pid, Signal, kill_process_group};
    let leaders = leaders();
    let send = |signal| {
        for leader in leaders.iter().filter_map(|&leader| Pid::from_raw(leader.cast_signed())) {
            let _ = kill_process_group(leader, signal);
        }
    };
    send(Signal::STOP);
    pause();
    send(Signal::CONT);
}
