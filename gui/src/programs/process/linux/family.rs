//! What Linux tells of a process and its descendants.

use std::collections::HashMap;
use std::fmt::Display;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::time::Duration;

use procfs::FromRead;
use procfs::process::{Process, Stat};
use rustix::process::Pid;

use super::super::cell::Usage;

pub struct Family {
    leader: Pid,
    /// Each process's own, as last seen. One that nobody waits for takes its time with it.
    ticks: HashMap<i32, u64>,
}

pub struct Member {
    pub stat: Stat,
}

impl Family {
    pub fn of(leader: Pid) -> Self {
        Self { leader, ticks: HashMap::new() }
    }

    pub fn measure(&mut self, usage: &mut Usage) {
        let members = members(self.leader);
        self.ticks.extend(members.iter().map(|Member { stat, .. }| (stat.pid, stat.utime + stat.stime)));
        let with_ended_children = |Member { stat, .. }: &Member| {
            stat.utime + stat.stime + (stat.cutime + stat.cstime).cast_unsigned()
        };
        let ticks = self.ticks.values().sum::<u64>().max(members.iter().map(with_ended_children).sum());
        usage.time = usage.time.max(Duration::from_millis(ticks * 1000 / procfs::ticks_per_second()));

        usage.peak_bytes = members
            .iter()
            .map(|member| figure(member.stat.pid, "status", "VmHWM:"))
            .fold(usage.peak_bytes, u64::max);
        // Sharing out the pages that they have in common takes long, so it waits until it could matter.
        let resident: u64 = members.iter().map(Member::resident_bytes).sum();
        if members.len() > 1 && resident > usage.peak_bytes + usage.peak_bytes / 32 {
            let owners: Vec<&Member> = members.iter().filter(|member| !member.borrows_memory()).collect();
            usage.peak_bytes = raised_peak(usage.peak_bytes, &owners, |owner| owner.share_of_memory());
        }
        usage.unnamed_bytes = unnamed_bytes(&members);
    }
}

/// The share of a process that ends during a count passes to those not yet counted. So a new peak is counted again,
/// and each process has the lesser of its two shares.
fn raised_peak<Owner>(peak: u64, owners: &[Owner], mut share_of: impl FnMut(&Owner) -> u64) -> u64 {
    let first_count: Vec<u64> = owners.iter().map(&mut share_of).collect();
    if first_count.iter().sum::<u64>() <= peak {
        return peak;
    }
    peak.max(owners.iter().zip(first_count).map(|(owner, share)| share.min(share_of(owner))).sum())
}

/// The leader comes first.
pub fn members(leader: Pid) -> Vec<Member> {
    let mut members = Vec::new();
    let mut waiting = vec![leader.as_raw_pid()];
    while let Some(id) = waiting.pop() {
        let Ok(stat) = Stat::from_file(format!("/proc/{id}/stat")) else { continue };
        for thread in fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten() {
            let children = fs::read_to_string(thread.path().join("children")).unwrap_or_default();
            waiting.extend(children.split_whitespace().filter_map(|child| child.parse::<i32>().ok()));
        }
        members.push(Member { stat });
    }
    members
}

impl Member {
    fn resident_bytes(&self) -> u64 {
        self.stat.rss * procfs::page_size()
    }

    fn share_of_memory(&self) -> u64 {
        figure(self.stat.pid, "smaps_rollup", "Pss:")
    }

    /// Between `vfork` and `exec`, as in a call to `system`, a child shows all its parent's memory as its own.
    #[allow(unsafe_code, reason = "no library makes this call")]
    fn borrows_memory(&self) -> bool {
        const KCMP_VM: libc::c_int = 1;
        // SAFETY: it takes only numbers.
        unsafe { libc::syscall(libc::SYS_kcmp, self.stat.pid, self.stat.ppid, KCMP_VM, 0, 0) == 0 }
    }
}

fn unnamed_bytes(members: &[Member]) -> u64 {
    let open =
        members.iter().flat_map(|member| fs::read_dir(format!("/proc/{}/fd", member.stat.pid))).flatten();
    let files = open.flatten().filter_map(|descriptor| fs::metadata(descriptor.path()).ok());
    let unnamed =
        files.filter(|file| file.is_file() && file.nlink() == 0).map(|file| (file.ino(), file.len()));
    unnamed.collect::<HashMap<_, _>>().values().sum()
}

/// One figure from a process's file, in bytes. Parsing the whole at each look would take a fifth of a core.
fn figure(process: impl Display, file: &str, label: &str) -> u64 {
    let text = fs::read_to_string(format!("/proc/{process}/{file}")).unwrap_or_default();
    let kilobytes =
        text.split_once(label).and_then(|(_, rest)| rest.split_whitespace().next()?.parse::<u64>().ok());
    kilobytes.unwrap_or(0) << 10
}

/// The most memory that we have had in use.
pub fn own_peak_bytes() -> u64 {
    figure("self", "status", "VmHWM:")
}

pub fn is_ignored(signal: i32) -> bool {
    Process::myself()
        .and_then(|process| process.status())
        .is_ok_and(|status| status.sigign >> (signal - 1) & 1 == 1)
}

#[cfg(test)]
mod tests {
    use super::raised_peak;

    const SHARED_BYTES: u64 = 60;
    /// Each of three processes is read twice.
    const READINGS: usize = 6;

    /// The peak that is found for processes which share their memory, and end just before these readings.
    fn peak_with(endings: [usize; 3]) -> u64 {
        let mut readings = 0..;
        raised_peak(0, &endings, |&ending| {
            let now = readings.next().unwrap();
            let living = endings.iter().filter(|&&ending| ending > now).count() as u64;
            if ending > now { SHARED_BYTES / living } else { 0 }
        })
    }

    #[test]
    fn shared_memory_counts_once_whenever_its_processes_end() {
        assert_eq!(peak_with([READINGS; 3]), SHARED_BYTES);
        for first in 0..=READINGS {
            for second in 0..=READINGS {
                for third in 0..=READINGS {
                    let endings = [first, second, third];
                    assert!(peak_with(endings) <= SHARED_BYTES, "{endings:?}");
                }
            }
        }
    }
}
