//! An app container for one submission. It can reach the system's own files, and what it is let into.

use std::ffi::{CStr, c_void};
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::os::windows::io::{AsHandle, AsRawHandle, BorrowedHandle, OwnedHandle};
use std::ptr::{null, null_mut};

use ternion_engine::message;
use ternion_engine::words::Message;
use windows_sys::Win32::Security::{
    CopySid, CreateWellKnownSid, FreeSid, GetTokenInformation, PSID, SECURITY_MAX_SID_SIZE, TOKEN_QUERY,
    TokenIsAppContainer, WinBuiltinAnyPackageSid,
};
use windows_sys::Win32::System::LibraryLoader::{
    GetProcAddress, LOAD_LIBRARY_SEARCH_SYSTEM32, LoadLibraryExW,
};
use windows_sys::Win32::System::Threading::OpenProcessToken;

use super::super::cell::{Cell, Start};
use super::access::{READING, WRITING, grant};
use super::calls::{self, checked, owned, wide};
use super::launch::launch;

/// Room for any security identifier.
type Identity = [u32; SECURITY_MAX_SID_SIZE as usize / 4];

type CreateProfile =
    unsafe extern "system" fn(*const u16, *const u16, *const u16, *const c_void, u32, *mut PSID) -> i32;
type DeleteProfile = unsafe extern "system" fn(*const u16) -> i32;
type AnyFunction = unsafe extern "system" fn() -> isize;

/// Its profile is deleted when it is dropped.
pub struct Confiner {
    name: Vec<u16>,
    identity: Identity,
}

impl Confiner {
    /// An error is why this system can't confine.
    pub fn new() -> Result<Self, Message> {
        let name = wide(format!("ternion-{:016x}", RandomState::new().hash_one(())));
        let (text, mut made) = (name.as_ptr(), null_mut());
        let create =
            from_userenv(c"CreateAppContainerProfile").ok_or_else(|| message!("confine-no-containers"))?;
        // SAFETY: that is the function's type. The name ends in a zero, and there are no capabilities.
        let result = unsafe {
            std::mem::transmute::<AnyFunction, CreateProfile>(create)(
                text,
                text,
                text,
                null(),
                0,
                &raw mut made,
            )
        };
        if result < 0 {
            return Err(message!("confine-no-container", code = format!("{result:#010x}")));
        }
        let mut identity = Identity::default();
        // SAFETY: there is room for the copy, and the original is ours to free.
        unsafe {
            CopySid(SECURITY_MAX_SID_SIZE, identity.as_mut_ptr().cast(), made);
            FreeSid(made);
        }
        Ok(Self { name, identity })
    }

    const fn identity(&self) -> PSID {
        self.identity.as_ptr().cast_mut().cast()
    }

    /// The process is left suspended, as `flags` must ask.
    pub(super) fn start(&self, start: Start, cell: Cell<'_>, flags: u32) -> io::Result<OwnedHandle> {
        // A toolchain has thousands of files, so it is opened once and for all containers, as Program Files is.
        let (mut every_container, mut size) = (Identity::default(), SECURITY_MAX_SID_SIZE);
        let every_container = every_container.as_mut_ptr().cast();
        // SAFETY: there is room for `size` bytes.
        checked(unsafe {
            CreateWellKnownSid(WinBuiltinAnyPackageSid, null_mut(), every_container, &raw mut size)
        })?;
        for path in cell.toolchain {
            // If it was needed, the toolchain fails its own test, and that is what the user is told.
            let _ = grant(path, every_container, READING);
        }
        grant(cell.folder, self.identity(), WRITING)?;
        grant(cell.submission, self.identity(), READING)?;
        let process = launch(start, self.identity(), flags)?;
        if !is_contained(process.as_handle()).unwrap_or(false) {
            calls::kill(process.as_handle());
            return Err(io::Error::other(message!("confine-not-contained")));
        }
        Ok(process)
    }
}

impl Drop for Confiner {
    fn drop(&mut self) {
        if let Some(delete) = from_userenv(c"DeleteAppContainerProfile") {
            // SAFETY: that is the function's type, and the name ends in a zero.
            unsafe { std::mem::transmute::<AnyFunction, DeleteProfile>(delete)(self.name.as_ptr()) };
        }
    }
}

/// They are looked up by name, since Wine lacks them.
fn from_userenv(name: &CStr) -> Option<AnyFunction> {
    // SAFETY: both names end in a zero, and the library is the system's own.
    unsafe {
        let library = LoadLibraryExW(wide("userenv.dll").as_ptr(), null_mut(), LOAD_LIBRARY_SEARCH_SYSTEM32);
        GetProcAddress(library, name.as_ptr().cast())
    }
}

fn is_contained(process: BorrowedHandle<'_>) -> io::Result<bool> {
    let (mut token, mut answer, mut size) = (null_mut(), 0_u32, 0);
    // SAFETY: the process is open, its token is then ours, and there is room for the answer.
    unsafe {
        checked(OpenProcessToken(process.as_raw_handle(), TOKEN_QUERY, &raw mut token))?;
        let token = owned(token)?;
        checked(GetTokenInformation(
            token.as_raw_handle(),
            TokenIsAppContainer,
            (&raw mut answer).cast(),
            4,
            &raw mut size,
        ))?;
    }
    Ok(answer != 0)
}
