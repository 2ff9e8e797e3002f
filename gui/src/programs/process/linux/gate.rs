//! The thread that answers a confined program's requests, and the line on which it hears them.

#![allow(unsafe_code, reason = "no library of ours listens to a seccomp filter")]

use std::io::{self, IoSlice, IoSliceMut};
use std::mem::MaybeUninit;
use std::net::Shutdown;
use std::os::fd::{AsFd, AsRawFd, FromRawFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::thread::{self, JoinHandle};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::retry_on_intr;
use rustix::net::{
    RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer, SendAncillaryMessage,
    SendFlags, recvmsg, sendmsg,
};
use rustix::process::Pid;
use seccompiler::BpfProgram;
use ternion_engine::testing::Denial;

use super::keeper::{Answer, Call, Keeper};
use super::requests;

/// With no gate, every request fails. So a program that outlives us can open and start nothing.
pub struct Gate {
    /// The child sends its listener down this line, and shutting it ends the thread.
    line: UnixStream,
    thread: Option<JoinHandle<Keeper>>,
}

impl Gate {
    /// Also gives the line for the child to [`connect`] with.
    pub(super) fn open(mut keeper: Keeper) -> io::Result<(Self, UnixStream)> {
        let (line, far_end) = UnixStream::pair()?;
        let childs = line.try_clone()?;
        let thread = thread::Builder::new().spawn(move || {
            if let Some(listener) = receive_listener(&far_end) {
                serve(&listener, &far_end, &mut keeper);
            }
            keeper
        })?;
        Ok((Self { line, thread: Some(thread) }, childs))
    }

    pub fn close(&mut self) -> Vec<Denial> {
        let _ = self.line.shutdown(Shutdown::Both);
        let keeper = self.thread.take().and_then(|thread| thread.join().ok());
        keeper.into_iter().flat_map(|keeper| keeper.denials).collect()
    }
}

impl Drop for Gate {
    fn drop(&mut self) {
        self.close();
    }
}

/// Puts the calling thread under `filter`, and gives what its requests are heard on. It allocates nothing.
pub(super) fn listen(filter: &BpfProgram) -> io::Result<OwnedFd> {
    let program = libc::sock_fprog { len: filter.len() as u16, filter: filter.as_ptr().cast_mut().cast() };
    let install = |flags: libc::c_ulong| {
        // SAFETY: the kernel copies `program`, whose instructions are laid out as its own are.
        match unsafe {
            libc::syscall(libc::SYS_seccomp, libc::SECCOMP_SET_MODE_FILTER, flags, &raw const program)
        } {
            ..0 => Err(io::Error::last_os_error()),
            // SAFETY: it is a new descriptor, which nothing else owns.
            descriptor => Ok(unsafe { OwnedFd::from_raw_fd(descriptor as i32) }),
        }
    };
    // From Linux 5.19, a signal needn't interrupt a request that has been heard.
    install(libc::SECCOMP_FILTER_FLAG_NEW_LISTENER | libc::SECCOMP_FILTER_FLAG_WAIT_KILLABLE_RECV)
        .or_else(|_| install(libc::SECCOMP_FILTER_FLAG_NEW_LISTENER))
}

/// For the child. It allocates nothing.
pub(super) fn connect(filter: &BpfProgram, line: &UnixStream) -> io::Result<()> {
    let listener = listen(filter)?;
    let sent = [listener.as_fd()];
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))];
    let mut enclosures = SendAncillaryBuffer::new(&mut space);
    enclosures.push(SendAncillaryMessage::ScmRights(&sent));
    sendmsg(line, &[IoSlice::new(&[0])], &mut enclosures, SendFlags::empty())?;
    Ok(())
}

fn receive_listener(line: &UnixStream) -> Option<OwnedFd> {
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))];
    let mut enclosures = RecvAncillaryBuffer::new(&mut space);
    retry_on_intr(|| {
        recvmsg(line, &mut [IoSliceMut::new(&mut [0])], &mut enclosures, RecvFlags::CMSG_CLOEXEC)
    })
    .ok()?;
    match enclosures.drain().next()? {
        RecvAncillaryMessage::ScmRights(mut descriptors) => descriptors.next(),
        _ => None,
    }
}

fn serve(listener: &OwnedFd, line: &UnixStream, keeper: &mut Keeper) {
    const TAKE_TURNS_ON_ONE_CORE: libc::c_ulong = 1;
    // SAFETY: it takes only a number. Before Linux 6.6 it fails, and answers just take longer on a busy machine.
    unsafe { libc::ioctl(listener.as_raw_fd(), libc::SECCOMP_IOCTL_NOTIF_SET_FLAGS, TAKE_TURNS_ON_ONE_CORE) };
    loop {
        let mut watched = [PollFd::new(listener, PollFlags::IN), PollFd::new(line, PollFlags::IN)];
        let is_woken = retry_on_intr(|| poll(&mut watched, None)).is_ok();
        if !is_woken || !watched[0].revents().contains(PollFlags::IN) || !watched[1].revents().is_empty() {
            return;
        }
        answer_one(listener, keeper);
    }
}

/// The caller may be killed at any point, which makes the rest fail harmlessly.
fn answer_one(listener: &OwnedFd, keeper: &mut Keeper) {
    // SAFETY: it holds only numbers, and the kernel wants them all 0.
    let mut heard: libc::seccomp_notif = unsafe { std::mem::zeroed() };
    // SAFETY: this is the structure that the request fills.
    if unsafe { libc::ioctl(listener.as_raw_fd(), libc::SECCOMP_IOCTL_NOTIF_RECV, &raw mut heard) } != 0 {
        return;
    }
    let request = requests::all().find(|(call, _)| *call == libc::c_long::from(heard.data.nr));
    let answer = match request.zip(Pid::from_raw(heard.pid.cast_signed())) {
        Some((&(_, request), thread)) => keeper.answer(request, Call { thread, arguments: heard.data.args }),
        None => Answer::Refuse(rustix::io::Errno::NOSYS),
    };
    let (error, flags) = match answer {
        Answer::Proceed => (0, libc::SECCOMP_USER_NOTIF_FLAG_CONTINUE as u32),
        Answer::Pretend => (0, 0),
        Answer::Refuse(error) => (-error.raw_os_error(), 0),
    };
    let mut reply = libc::seccomp_notif_resp { id: heard.id, val: 0, error, flags };
    // SAFETY: this is the structure that the request reads.
    unsafe { libc::ioctl(listener.as_raw_fd(), libc::SECCOMP_IOCTL_NOTIF_SEND, &raw mut reply) };
}
