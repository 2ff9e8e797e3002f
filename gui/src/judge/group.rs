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
        let (mut command, mut leaders) = (CommandWrap::from(command), leaders());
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

    /// Once the program has ended: its status, and the most memory that the system saw it use.
    #[cfg(unix)]
    pub fn ending(&mut self) -> io::Result<Option<(ExitStatus, u64)>> {
        Ok(wait4::try_wait4_pid(self.id())?.map(|ended| (ended.status, ended.rusage.maxrss)))
    }

    #[cfg(not(unix))]
    pub fn ending(&mut self) -> io::Result<Option<(ExitStatus, u64)>> {
        Ok(self.0.try_wait()?.map(|status| (status, 0)))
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

#[cfg(windows)]
fn spawn(command: &mut CommandWrap, _: Option<u64>) -> io::Result<Box<dyn ChildWrapper>> {
    command.wrap(process_wrap::std::JobObject).spawn()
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
