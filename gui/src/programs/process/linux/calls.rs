//! The seccomp filters. A system call that isn't listed fails as one that the kernel lacks, which libraries allow for.

use std::collections::BTreeMap;

use libc::c_long;
use seccompiler::SeccompCmpOp::{Eq, MaskedEq, Ne};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use super::requests;

const HARMLESS: &[c_long] = &[
    // Files that are open already, and questions about files.
    libc::SYS_read,
    libc::SYS_write,
    libc::SYS_readv,
    libc::SYS_writev,
    libc::SYS_pread64,
    libc::SYS_pwrite64,
    libc::SYS_lseek,
    libc::SYS_close,
    libc::SYS_close_range,
    libc::SYS_dup,
    libc::SYS_dup3,
    libc::SYS_pipe2,
    libc::SYS_sendfile,
    libc::SYS_fsync,
    libc::SYS_fdatasync,
    libc::SYS_ftruncate,
    libc::SYS_flock,
    libc::SYS_fstat,
    libc::SYS_newfstatat,
    libc::SYS_statx,
    libc::SYS_statfs,
    libc::SYS_fstatfs,
    libc::SYS_getdents64,
    libc::SYS_getcwd,
    libc::SYS_chdir,
    libc::SYS_fchdir,
    libc::SYS_readlinkat,
    libc::SYS_faccessat,
    libc::SYS_faccessat2,
    // Memory.
    libc::SYS_brk,
    libc::SYS_mmap,
    libc::SYS_munmap,
    libc::SYS_mremap,
    libc::SYS_mprotect,
    libc::SYS_madvise,
    libc::SYS_msync,
    libc::SYS_mincore,
    libc::SYS_membarrier,
    // Its own threads, children and signals.
    libc::SYS_exit,
    libc::SYS_exit_group,
    libc::SYS_wait4,
    libc::SYS_waitid,
    libc::SYS_futex,
    libc::SYS_set_tid_address,
    libc::SYS_set_robust_list,
    libc::SYS_rseq,
    libc::SYS_sched_yield,
    libc::SYS_sched_getaffinity,
    libc::SYS_rt_sigaction,
    libc::SYS_rt_sigprocmask,
    libc::SYS_rt_sigreturn,
    libc::SYS_rt_sigsuspend,
    libc::SYS_rt_sigpending,
    libc::SYS_rt_sigtimedwait,
    libc::SYS_sigaltstack,
    libc::SYS_restart_syscall,
    // Time and waiting.
    libc::SYS_clock_gettime,
    libc::SYS_clock_getres,
    libc::SYS_clock_nanosleep,
    libc::SYS_nanosleep,
    libc::SYS_gettimeofday,
    libc::SYS_times,
    libc::SYS_getitimer,
    libc::SYS_setitimer,
    libc::SYS_timer_create,
    libc::SYS_timer_settime,
    libc::SYS_timer_gettime,
    libc::SYS_timer_delete,
    libc::SYS_ppoll,
    libc::SYS_pselect6,
    libc::SYS_epoll_create1,
    libc::SYS_epoll_ctl,
    libc::SYS_epoll_pwait,
    libc::SYS_eventfd2,
    // Questions about itself and the machine.
    libc::SYS_getpid,
    libc::SYS_getppid,
    libc::SYS_gettid,
    libc::SYS_getpgid,
    libc::SYS_getsid,
    libc::SYS_getuid,
    libc::SYS_geteuid,
    libc::SYS_getgid,
    libc::SYS_getegid,
    libc::SYS_getresuid,
    libc::SYS_getresgid,
    libc::SYS_getgroups,
    libc::SYS_getrusage,
    libc::SYS_getrlimit,
    libc::SYS_setrlimit,
    libc::SYS_getpriority,
    libc::SYS_getcpu,
    libc::SYS_getrandom,
    libc::SYS_uname,
    libc::SYS_sysinfo,
    // A socket can only be one of a pair, or unconnected.
    libc::SYS_recvfrom,
    libc::SYS_recvmsg,
    libc::SYS_shutdown,
    libc::SYS_getsockname,
    libc::SYS_getpeername,
    libc::SYS_getsockopt,
];

#[cfg(target_arch = "x86_64")]
const OLDER_HARMLESS: &[c_long] = &[
    libc::SYS_stat,
    libc::SYS_lstat,
    libc::SYS_access,
    libc::SYS_readlink,
    libc::SYS_getdents,
    libc::SYS_pipe,
    libc::SYS_dup2,
    libc::SYS_poll,
    libc::SYS_select,
    libc::SYS_epoll_create,
    libc::SYS_epoll_wait,
    libc::SYS_alarm,
    libc::SYS_pause,
    libc::SYS_time,
    libc::SYS_getpgrp,
    libc::SYS_arch_prctl,
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER_HARMLESS: &[c_long] = &[];

/// An argument's place, and what it is compared with.
type Condition = (u8, SeccompCmpOp, u64);

/// Calls that are let through if all the conditions hold. A call may be here several times.
fn conditional() -> Vec<(c_long, Vec<Condition>)> {
    let number = |value: libc::c_int| u64::from(value.cast_unsigned());
    let mut calls = Vec::new();
    let mut any_of = |call, place, values: &[u64]| {
        calls.extend(values.iter().map(|&value| (call, vec![(place, Eq, value)])));
    };
    // Others would let it change the attributes of a file that it can only read.
    #[allow(clippy::unnecessary_cast, reason = "their type differs between C libraries")]
    let controls =
        [libc::TCGETS, libc::FIONREAD, libc::FIONBIO, libc::FIOCLEX, libc::FIONCLEX].map(|code| code as u64);
    any_of(libc::SYS_ioctl, 1, &controls);
    // Others would have signals sent to any process.
    let descriptors =
        [libc::F_DUPFD, libc::F_DUPFD_CLOEXEC, libc::F_GETFD, libc::F_SETFD, libc::F_GETFL, libc::F_SETFL];
    any_of(libc::SYS_fcntl, 1, &descriptors.map(number));
    any_of(libc::SYS_fcntl, 1, &[libc::F_GETLK, libc::F_SETLK, libc::F_SETLKW].map(number));
    any_of(libc::SYS_prctl, 0, &[libc::PR_SET_NAME, libc::PR_GET_NAME].map(number));
    any_of(libc::SYS_setsockopt, 1, &[libc::SOL_SOCKET, libc::IPPROTO_TCP].map(number));
    // Process 0 is the caller.
    any_of(libc::SYS_prlimit64, 0, &[0]);
    any_of(libc::SYS_sched_setaffinity, 0, &[0]);
    calls.push((
        libc::SYS_setsockopt,
        vec![(1, Eq, number(libc::IPPROTO_IPV6)), (2, Eq, number(libc::IPV6_V6ONLY))],
    ));
    // What it makes, we must be able to measure and remove.
    calls.push((libc::SYS_umask, vec![(0, MaskedEq(0o700), 0)]));

    // Runtimes make sockets just to see what there is. It is using one that is refused, and told of.
    let kind = |kind| (1, MaskedEq(0xF), number(kind));
    for family in [libc::AF_UNIX, libc::AF_INET, libc::AF_INET6].map(|family| (0, Eq, number(family))) {
        for (socket, protocol) in [
            (libc::SOCK_STREAM, 0),
            (libc::SOCK_STREAM, libc::IPPROTO_TCP),
            (libc::SOCK_DGRAM, 0),
            (libc::SOCK_DGRAM, libc::IPPROTO_UDP),
        ] {
            calls.push((libc::SYS_socket, vec![family.clone(), kind(socket), (2, Eq, number(protocol))]));
        }
    }
    calls.push((libc::SYS_socketpair, vec![(0, Eq, number(libc::AF_UNIX)), (1, Ne, number(libc::SOCK_RAW))]));
    calls
}

pub struct Filters {
    /// Sends each of the [`requests`] by the gate, and leaves the rest to the other.
    pub gated: BpfProgram,
    pub allowed: BpfProgram,
}

impl Filters {
    pub fn new() -> Result<Self, BackendError> {
        let machine = std::env::consts::ARCH.try_into()?;
        let always = |&call: &c_long| (call, Vec::new());
        let requests: BTreeMap<_, _> = requests::all().map(|(call, _)| always(call)).collect();
        let mut allowed = requests.clone();
        allowed.extend(HARMLESS.iter().chain(OLDER_HARMLESS).map(always));
        for (call, conditions) in conditional() {
            let condition =
                |(place, test, value)| SeccompCondition::new(place, SeccompCmpArgLen::Dword, test, value);
            let rule = SeccompRule::new(conditions.into_iter().map(condition).collect::<Result<_, _>>()?)?;
            allowed.entry(call).or_default().push(rule);
        }
        let missing = SeccompAction::Errno(libc::ENOSYS.cast_unsigned());
        let allowed = SeccompFilter::new(allowed, missing, SeccompAction::Allow, machine)?.try_into()?;

        // `seccompiler` has no action for asking a listener, so another holds its place.
        let placeholder = SeccompAction::Trace(0);
        let mut gated: BpfProgram =
            SeccompFilter::new(requests, SeccompAction::Allow, placeholder.clone(), machine)?.try_into()?;
        let returned = (libc::BPF_RET | libc::BPF_K, u32::from(placeholder));
        for instruction in gated.iter_mut().filter(|step| (u32::from(step.code), step.k) == returned) {
            instruction.k = libc::SECCOMP_RET_USER_NOTIF;
        }
        Ok(Self { gated, allowed })
    }
}
