//! The system calls that go by the gate, and what each one asks for.

use libc::c_long;

/// Which arguments of a call hold a path, and the folder that it starts from.
#[derive(Clone, Copy)]
pub struct PathAt {
    pub folder: Option<usize>,
    pub path: usize,
}

#[derive(Clone, Copy)]
pub enum Request {
    Open {
        file: PathAt,
        flags: usize,
    },
    Execute(PathAt),
    MakeFolder {
        folder: PathAt,
        mode: usize,
    },
    /// To remove, rename or link it, which Landlock decides.
    Change(PathAt, Option<PathAt>),
    /// A mode, an owner or a time, which Landlock doesn't guard. `None` for a file that is open already.
    Retouch(Option<PathAt>),
    /// A link, a pipe or a device; or truncation by name, which early Landlock doesn't guard.
    Forbidden(PathAt),
    /// With the argument that holds its flags, if it can start a thread.
    Fork(Option<usize>),
    /// The first argument is the process.
    Signal,
    Inspect,
    Detach,
    /// With the argument that holds the address. The next holds its length.
    Network(usize),
}

const fn path(path: usize) -> PathAt {
    PathAt { folder: None, path }
}

const fn at(folder: usize) -> PathAt {
    PathAt { folder: Some(folder), path: folder + 1 }
}

pub const REQUESTS: &[(c_long, Request)] = &[
    (libc::SYS_openat, Request::Open { file: at(0), flags: 2 }),
    (libc::SYS_execve, Request::Execute(path(0))),
    (libc::SYS_mkdirat, Request::MakeFolder { folder: at(0), mode: 2 }),
    (libc::SYS_unlinkat, Request::Change(at(0), None)),
    (libc::SYS_renameat2, Request::Change(at(0), Some(at(2)))),
    #[cfg(not(target_arch = "riscv64"))]
    (libc::SYS_renameat, Request::Change(at(0), Some(at(2)))),
    (libc::SYS_linkat, Request::Change(at(0), Some(at(2)))),
    (libc::SYS_fchmodat, Request::Retouch(Some(at(0)))),
    (libc::SYS_fchownat, Request::Retouch(Some(at(0)))),
    (libc::SYS_utimensat, Request::Retouch(Some(at(0)))),
    (libc::SYS_fchmod, Request::Retouch(None)),
    (libc::SYS_fchown, Request::Retouch(None)),
    (libc::SYS_symlinkat, Request::Forbidden(at(1))),
    (libc::SYS_mknodat, Request::Forbidden(at(0))),
    (libc::SYS_truncate, Request::Forbidden(path(0))),
    (libc::SYS_clone, Request::Fork(Some(0))),
    (libc::SYS_kill, Request::Signal),
    (libc::SYS_tkill, Request::Signal),
    (libc::SYS_tgkill, Request::Signal),
    (libc::SYS_rt_sigqueueinfo, Request::Signal),
    (libc::SYS_ptrace, Request::Inspect),
    (libc::SYS_process_vm_readv, Request::Inspect),
    (libc::SYS_process_vm_writev, Request::Inspect),
    (libc::SYS_setsid, Request::Detach),
    (libc::SYS_setpgid, Request::Detach),
    (libc::SYS_connect, Request::Network(1)),
    (libc::SYS_bind, Request::Network(1)),
    (libc::SYS_sendto, Request::Network(4)),
];

/// The older forms, which only x86 has.
#[cfg(target_arch = "x86_64")]
pub const OLDER_REQUESTS: &[(c_long, Request)] = &[
    (libc::SYS_open, Request::Open { file: path(0), flags: 1 }),
    (libc::SYS_creat, Request::Change(path(0), None)),
    (libc::SYS_mkdir, Request::MakeFolder { folder: path(0), mode: 1 }),
    (libc::SYS_unlink, Request::Change(path(0), None)),
    (libc::SYS_rmdir, Request::Change(path(0), None)),
    (libc::SYS_rename, Request::Change(path(0), Some(path(1)))),
    (libc::SYS_link, Request::Change(path(0), Some(path(1)))),
    (libc::SYS_chmod, Request::Retouch(Some(path(0)))),
    (libc::SYS_chown, Request::Retouch(Some(path(0)))),
    (libc::SYS_utime, Request::Retouch(Some(path(0)))),
    (libc::SYS_symlink, Request::Forbidden(path(1))),
    (libc::SYS_fork, Request::Fork(None)),
    (libc::SYS_vfork, Request::Fork(None)),
];
#[cfg(not(target_arch = "x86_64"))]
pub const OLDER_REQUESTS: &[(c_long, Request)] = &[];

pub fn all() -> impl Iterator<Item = &'static (c_long, Request)> {
    REQUESTS.iter().chain(OLDER_REQUESTS)
}
