//! A program and its children as a process group, which is started, paused and killed together.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustix::process::{Pid, Resource, Rlimit, Signal, getrlimit, kill_process_group, setrlimit};
use ternion_engine::testing::Denial;
use wait4::{ResUse, Wait4};

use super::cell::{Cell, Start, Usage};
pub use super::kernel::Confiner;
use super::kernel::{self, Family, Gate, Mark};

/// The leaders of the groups that are running. None starts while this is held.
static LEADERS: Mutex<Vec<Pid>> = Mutex::new(Vec::new());

fn leaders() -> MutexGuard<'static, Vec<Pid>> {
    LEADERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// All are killed when this is dropped.
pub struct Group {
    leader: Pid,
    /// Until it has been waited for.
    child: Option<Child>,
    family: Family,
    usage: Usage,
    tether: Tether,
}

/// What keeps a child from outliving the run.
enum Tether {
    /// It can't leave the group.
    Confined(Gate),
    /// It is found by a variable that it has inherited.
    Marked(Mark),
}

impl Group {
    pub fn start(start: Start, confinement: Option<(&Confiner, Cell<'_>)>) -> io::Result<Self> {
        let Start { mut command, input, output, errors, stack_bytes, most_time } = start;
        command
            .stdin(input.map_or_else(Stdio::null, Stdio::from))
            .stdout(output)
            .stderr(errors)
            .process_group(0);
        set_soft_limits(&mut command, stack_bytes);
        let tether = match confinement {
            Some((confiner, cell)) => Tether::Confined(confiner.confine(&mut command, cell, most_time)?),
            None => Tether::Marked(Mark::put_on(&mut command)),
        };
        let mut leaders = leaders();
        let child = command.spawn()?;
        let leader = Pid::from_child(&child);
        leaders.push(leader);
        Ok(Self { leader, child: Some(child), family: Family::of(leader), usage: Usage::default(), tether })
    }

    pub fn look(&mut self) -> io::Result<Usage> {
        self.family.measure(&mut self.usage);
        if let Some(ending) = self.child.as_mut().map(Wait4::try_wait4).transpose()?.flatten() {
            self.child = None;
            self.record(ending);
        }
        Ok(self.usage)
    }

    fn record(&mut self, ResUse { status, rusage }: ResUse) {
        self.usage.status = Some(status);
        self.usage.time = self.usage.time.max(rusage.utime + rusage.stime);
        // Linux starts a child's record at our own peak, so only a higher one is the child's.
        if rusage.maxrss > kernel::own_peak_bytes() {
            self.usage.peak_bytes = self.usage.peak_bytes.max(rusage.maxrss);
        }
    }

    pub fn end(mut self) -> (Usage, Vec<Denial>) {
        self.kill();
        let denials = match &mut self.tether {
            Tether::Confined(gate) => gate.close(),
            Tether::Marked(_) => Vec::new(),
        };
        (self.usage, denials)
    }

    fn kill(&mut self) {
        let mut leaders = leaders();
        let Some(place) = leaders.iter().position(|&leader| leader == self.leader) else { return };
        leaders.swap_remove(place);
        drop(leaders);
        let _ = kill_process_group(self.leader, Signal::KILL);
        if let Some(mut child) = self.child.take() {
            // One that isn't confined may have left its own group.
            let _ = child.kill();
            let _ = child.wait4().map(|ending| self.record(ending));
        }
        if let Tether::Marked(mark) = &self.tether {
            mark.kill_bearers();
        }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Programs raise these themselves, to recurse deeper, and that must not fail.
#[allow(unsafe_code, reason = "the child must set its own limits")]
fn set_soft_limits(command: &mut Command, stack_bytes: Option<u64>) {
    let set = move || {
        for (resource, bytes) in
            stack_bytes.map(|bytes| (Resource::Stack, bytes)).into_iter().chain([(Resource::Core, 0)])
        {
            let old = getrlimit(resource);
            let _ =
                setrlimit(resource, Rlimit { current: Some(bytes.min(old.maximum.unwrap_or(bytes))), ..old });
        }
        Ok(())
    };
    // SAFETY: between `fork` and `exec` it makes only system calls.
    unsafe { command.pre_exec(set) };
}

/// Keeps every program stopped until `pause` returns.
pub fn while_all_are_stopped(pause: impl FnOnce()) {
    let leaders = leaders();
    let send = |signal| {
        for &leader in leaders.iter() {
            let _ = kill_process_group(leader, signal);
        }
    };
    send(Signal::STOP);
    pause();
    send(Signal::CONT);
}
