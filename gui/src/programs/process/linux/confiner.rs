//! What a child does to itself before it becomes someone else's program.

use std::io;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use landlock::{AccessFs, PathBeneath, RulesetCreated, RulesetCreatedAttr};
use rustix::fs::{Mode, OFlags};
use rustix::process::{
    Resource, Rlimit, Signal, getpid, getrlimit, set_child_subreaper, set_parent_process_death_signal,
    setrlimit,
};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};
use ternion_engine::message;
use ternion_engine::words::Message;

use super::super::cell::{Cell, FOLDER_MEGABYTES};
use super::calls::Filters;
use super::gate::{self, Gate};
use super::keeper::Keeper;
use super::reach::{Reach, closed_ruleset};

const MOST_OPEN_FILES: u64 = 1024;

pub struct Confiner {
    filters: Arc<Filters>,
}

impl Confiner {
    /// An error is why this system can't confine.
    pub fn new() -> Result<Self, Message> {
        let no_filter = |error: &dyn ToString| message!("confine-no-seccomp", error = error.to_string());
        let filters = Filters::new().map_err(|error| no_filter(&error))?;
        // Both hold for one thread alone, so they can be tried on one that then ends.
        let trial = || {
            closed_ruleset()
                .and_then(RulesetCreated::restrict_self)
                .map_err(|_| message!("confine-no-landlock"))?;
            gate::listen(&filters.gated).map(drop).map_err(|error| no_filter(&error))
        };
        std::thread::scope(|scope| scope.spawn(trial).join()).expect("a trial that doesn't panic")?;
        if !Path::new("/proc/thread-self/children").exists() {
            return Err(message!("confine-no-children"));
        }
        Ok(Self { filters: Arc::new(filters) })
    }

    #[allow(unsafe_code, reason = "the child must confine itself")]
    pub fn confine(&self, command: &mut Command, cell: Cell<'_>, most_time: Duration) -> io::Result<Gate> {
        let reach = Reach::of(cell);
        let ruleset = reach.ruleset().map_err(io::Error::other)?;
        let (gate, line) = Gate::open(Keeper::new(reach, cell.routine))?;
        let filters = Arc::clone(&self.filters);
        // SAFETY: between `fork` and `exec` it makes only system calls, on what has been made here.
        unsafe {
            command.pre_exec(move || {
                give_up_privileges(most_time)?;
                shut_in(&ruleset, &filters, &line)
            });
        }
        Ok(gate)
    }
}

#[allow(unsafe_code, reason = "no library of ours closes a range of descriptors")]
fn give_up_privileges(most_time: Duration) -> io::Result<()> {
    for (resource, most) in [
        (Resource::Cpu, most_time.as_secs().saturating_add(1)),
        // One byte more, so that a file which stops there is seen to be too large.
        (Resource::Fsize, (u64::from(FOLDER_MEGABYTES) << 20) + 1),
        (Resource::Nofile, MOST_OPEN_FILES),
        (Resource::Core, 0),
    ] {
        let most = Some(most.min(getrlimit(resource).maximum.unwrap_or(most)));
        setrlimit(resource, Rlimit { current: most, maximum: most })?;
    }
    // Root could raise those again.
    let none = CapabilitySet::empty();
    set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })?;
    // Orphans stay below it, where they are counted.
    set_child_subreaper(Some(getpid()))?;
    set_parent_process_death_signal(Some(Signal::KILL))?;
    // SAFETY: it only has `exec` close whatever we were left open by our own parent.
    let closed = unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC) };
    if closed == 0 { Ok(()) } else { Err(io::Error::last_os_error()) }
}

fn shut_in(ruleset: &RulesetCreated, filters: &Filters, line: &UnixStream) -> io::Result<()> {
    // Runtimes find their own stack there. No other process's folder can be read.
    let own = rustix::fs::open(c"/proc/self", OFlags::PATH | OFlags::CLOEXEC, Mode::empty())?;
    let ruleset =
        ruleset.try_clone()?.add_rule(PathBeneath::new(own, AccessFs::ReadFile | AccessFs::ReadDir));
    ruleset.and_then(RulesetCreated::restrict_self).map_err(|_| io::Error::last_os_error())?;
    gate::connect(&filters.gated, line)?;
    seccompiler::apply_filter(&filters.allowed).map_err(|_| io::Error::last_os_error())
}
