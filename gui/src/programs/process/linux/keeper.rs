//! What the gate answers to each request.
//!
//! A program can change a path after we have read it. So a path only decides what is told, and Landlock what is
//! allowed. Whatever is decided here goes by the call's own numbers.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};

use rustix::io::Errno;
use rustix::process::{Pid, getpgid};
use ternion_engine::testing::Denial;

use super::super::cell::MOST_PROCESSES;
use super::family::members;
use super::reach::Reach;
use super::requests::{PathAt, Request};

const MOST_THREADS: usize = 256;
/// It bounds how deep they go, too.
const MOST_FOLDERS: usize = 256;
const MOST_DENIALS: usize = 20;
/// What the C library and the runtimes look at, and do without. The last are the program's own streams.
const ROUTINE: [&str; 18] = [
    "/sys",
    "/proc/self",
    "/proc/thread-self",
    "/proc/sys",
    "/proc/net",
    "/proc/stat",
    "/proc/cgroups",
    "/proc/filesystems",
    "/proc/mounts",
    "/etc/nsswitch.conf",
    "/etc/locale.alias",
    "/etc/ssl",
    "/etc/pki",
    "/var/run/nscd",
    "/dev/fd",
    "/dev/stdin",
    "/dev/stdout",
    "/dev/stderr",
];

pub enum Answer {
    /// The kernel carries on with it, and Landlock has its say.
    Proceed,
    /// It succeeds, and nothing is done.
    Pretend,
    Refuse(Errno),
}

/// One thread's system call.
#[derive(Clone, Copy)]
pub struct Call {
    pub thread: Pid,
    pub arguments: [u64; 6],
}

pub struct Keeper {
    reach: Reach,
    routine: Vec<&'static str>,
    /// The first to ask, as it does to start the program.
    leader: Option<Pid>,
    folders: usize,
    pub denials: BTreeSet<Denial>,
}

impl Keeper {
    pub fn new(reach: Reach, routine: &[&'static str]) -> Self {
        let routine = [&ROUTINE, routine].concat();
        Self { reach, routine, leader: None, folders: 0, denials: BTreeSet::new() }
    }

    pub fn answer(&mut self, request: Request, call: Call) -> Answer {
        let leader = *self.leader.get_or_insert(call.thread);
        match request {
            Request::Open { file, flags } => return self.open(call.path(file), call.number(flags)),
            Request::Execute(file) => self.note_reading(call.path(file), Denial::Start),
            Request::MakeFolder { folder, mode } => {
                return self.make_folder(call.path(folder), call.number(mode));
            }
            Request::Change(file, other) => {
                for file in [file].into_iter().chain(other) {
                    self.note_writing(call.path(file));
                }
            }
            Request::Retouch(file) => {
                let is_denied = self.note_writing(file.and_then(|file| call.path(file)));
                return if is_denied { Answer::Refuse(Errno::ACCESS) } else { Answer::Pretend };
            }
            Request::Forbidden(file) => {
                return self.refuse(call.path(file).map(|path| Denial::Write(shown(&path))), Errno::ACCESS);
            }
            Request::Fork(flags) => return self.fork(leader, flags.map_or(0, |flags| call.number(flags))),
            Request::Signal => return self.signal(leader, call.number(0)),
            Request::Inspect => return self.refuse(Some(Denial::OtherProcess), Errno::PERM),
            Request::Detach => return self.refuse(Some(Denial::Detach), Errno::PERM),
            // With no address, it sends to the other of a pair.
            Request::Network(address) if call.arguments[address] == 0 => {}
            Request::Network(address) => {
                let address = call.address(address).filter(|address| !self.is_routine(Path::new(address)));
                return self.refuse(address.map(Denial::Network), Errno::ACCESS);
            }
        }
        Answer::Proceed
    }

    fn open(&mut self, path: Option<PathBuf>, flags: i32) -> Answer {
        let is_reading = flags & libc::O_ACCMODE == libc::O_RDONLY;
        if flags & libc::O_PATH != 0 {
            return Answer::Proceed;
        } else if is_reading && flags & (libc::O_CREAT | libc::O_TRUNC) == 0 {
            self.note_reading(path, Denial::Read);
        } else {
            self.note_writing(path);
        }
        // Early Landlock takes this for reading, though it empties the file.
        if is_reading && flags & libc::O_TRUNC != 0 { Answer::Refuse(Errno::ACCESS) } else { Answer::Proceed }
    }

    fn make_folder(&mut self, path: Option<PathBuf>, mode: i32) -> Answer {
        // Making sure of a folder that is there already changes nothing.
        self.note_writing(path.filter(|path| !path.exists()));
        self.folders += 1;
        let can_be_measured = mode & 0o700 == 0o700;
        if can_be_measured && self.folders <= MOST_FOLDERS {
            Answer::Proceed
        } else {
            Answer::Refuse(Errno::ACCESS)
        }
    }

    fn fork(&mut self, leader: Pid, flags: i32) -> Answer {
        let namespaces = libc::CLONE_NEWUSER | libc::CLONE_NEWNS | libc::CLONE_NEWPID | libc::CLONE_NEWNET;
        if flags & (libc::CLONE_PARENT | namespaces) != 0 {
            return self.refuse(Some(Denial::Detach), Errno::PERM);
        }
        let members = members(leader);
        let threads: i64 = members.iter().map(|member| member.stat.num_threads).sum();
        let (count, most) = if flags & libc::CLONE_THREAD == 0 {
            (members.len(), MOST_PROCESSES)
        } else {
            (threads as usize, MOST_THREADS)
        };
        // Once the leader has ended the others can't be counted, and are about to be killed.
        if members.first().is_none_or(|leader| leader.stat.state == 'Z' && leader.stat.num_threads == 1) {
            Answer::Refuse(Errno::AGAIN)
        } else if count >= most {
            self.refuse(Some(Denial::MoreProcesses { most }), Errno::AGAIN)
        } else {
            Answer::Proceed
        }
    }

    /// A `target` of 0 is the caller's group, and one below 0 is that group or every process.
    fn signal(&mut self, leader: Pid, target: i32) -> Answer {
        if target == 0 || target == -leader.as_raw_pid() {
            return Answer::Proceed;
        }
        match Pid::from_raw(target.max(0)).map(|target| getpgid(Some(target))) {
            Some(Ok(group)) if group == leader => Answer::Proceed,
            Some(Err(error)) => Answer::Refuse(error),
            _ => self.refuse(Some(Denial::OtherProcess), Errno::PERM),
        }
    }

    /// A file that isn't there is missing, and not denied.
    fn note_reading(&mut self, path: Option<PathBuf>, denial: fn(String) -> Denial) {
        let path = path.filter(|path| !self.reach.can_read(path) && !self.is_routine(path));
        let real = path.and_then(|path| path.canonicalize().ok());
        self.note(real.filter(|real| !self.reach.can_read(real)).map(|real| denial(shown(&real))));
    }

    /// Returns whether it will be denied.
    fn note_writing(&mut self, path: Option<PathBuf>) -> bool {
        let path = path.filter(|path| !self.reach.can_write(path) && !self.is_routine(path));
        let to_be_made = |path: &Path| Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?));
        let real = path.and_then(|path| path.canonicalize().ok().or_else(|| to_be_made(&path)));
        let denial = real.filter(|real| !self.reach.can_write(real)).map(|real| Denial::Write(shown(&real)));
        let is_denied = denial.is_some();
        self.note(denial);
        is_denied
    }

    fn is_routine(&self, path: &Path) -> bool {
        self.routine.iter().any(|routine| path.starts_with(routine))
    }

    fn note(&mut self, denial: Option<Denial>) {
        self.denials.extend(denial.filter(|_| self.denials.len() < MOST_DENIALS));
    }

    fn refuse(&mut self, denial: Option<Denial>, error: Errno) -> Answer {
        self.note(denial);
        Answer::Refuse(error)
    }
}

fn shown(path: &Path) -> String {
    path.to_string_lossy().chars().take(200).collect()
}

impl Call {
    #[expect(clippy::cast_possible_wrap, reason = "the kernel takes the low half, as a signed number")]
    const fn number(self, place: usize) -> i32 {
        self.arguments[place] as u32 as i32
    }

    /// As much as can be read of what an argument points to.
    fn memory(self, place: usize, most: usize) -> Option<Vec<u8>> {
        let mut bytes = vec![0; most];
        let memory = File::open(format!("/proc/{}/mem", self.thread.as_raw_pid())).ok()?;
        let length = memory.read_at(&mut bytes, self.arguments[place]).ok()?;
        bytes.truncate(length);
        Some(bytes)
    }

    fn path(self, PathAt { folder, path }: PathAt) -> Option<PathBuf> {
        let bytes = self.memory(path, 1024)?;
        let path = Path::new(OsStr::from_bytes(&bytes[..bytes.iter().position(|&byte| byte == 0)?]));
        if path.is_absolute() {
            return Some(path.to_owned());
        }
        let start = match folder.map(|place| self.number(place)) {
            None | Some(libc::AT_FDCWD) => "cwd".to_owned(),
            Some(descriptor) => format!("fd/{descriptor}"),
        };
        Some(fs::read_link(format!("/proc/{}/{start}", self.thread.as_raw_pid())).ok()?.join(path))
    }

    /// Of a `sockaddr`.
    fn address(self, place: usize) -> Option<String> {
        let bytes = self.memory(place, (self.arguments[place + 1] as usize).min(128))?;
        let port = u16::from_be_bytes(*bytes.get(2..)?.first_chunk()?);
        Some(match u16::from_ne_bytes(*bytes.first_chunk()?).into() {
            libc::AF_INET => {
                SocketAddr::from((Ipv4Addr::from(*bytes.get(4..)?.first_chunk()?), port)).to_string()
            }
            libc::AF_INET6 => {
                let host = Ipv6Addr::from(*bytes.get(8..)?.first_chunk::<16>()?);
                SocketAddr::from((host.to_canonical(), port)).to_string()
            }
            // The name of one that is in no folder starts with a zero.
            _ => String::from_utf8_lossy(bytes[2..].split(|&byte| byte == 0).find(|name| !name.is_empty())?)
                .into(),
        })
    }
}
