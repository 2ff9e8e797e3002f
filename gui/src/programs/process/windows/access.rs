//! Letting an app container into a folder.

use std::ffi::c_void;
use std::io;
use std::path::Path;
use std::ptr::{null, null_mut};

use windows_sys::Win32::Foundation::LocalFree;
use windows_sys::Win32::Security::Authorization::{
    EXPLICIT_ACCESS_W, GRANT_ACCESS, GetNamedSecurityInfoW, SE_FILE_OBJECT, SetEntriesInAclW,
    SetNamedSecurityInfoW, TRUSTEE_IS_SID, TRUSTEE_W,
};
use windows_sys::Win32::Security::{
    ACCESS_ALLOWED_ACE, ACL, DACL_SECURITY_INFORMATION, EqualSid, GetAce, PSID,
    SUB_CONTAINERS_AND_OBJECTS_INHERIT,
};
use windows_sys::Win32::Storage::FileSystem::{
    DELETE, FILE_GENERIC_EXECUTE, FILE_GENERIC_READ, FILE_GENERIC_WRITE,
};

use super::calls::wide;

pub const READING: u32 = FILE_GENERIC_READ | FILE_GENERIC_EXECUTE;
pub const WRITING: u32 = READING | FILE_GENERIC_WRITE | DELETE;
const ALLOWING: u8 = 0;

/// Memory that the system has given us.
struct Local(*mut c_void);

impl Drop for Local {
    fn drop(&mut self) {
        // SAFETY: it came from `LocalAlloc`, or is null.
        unsafe { LocalFree(self.0) };
    }
}

/// To `path` and all below it. Nothing is changed if `holder` has the `rights` already.
pub fn grant(path: &Path, holder: PSID, rights: u32) -> io::Result<()> {
    let succeeded =
        |code: u32| if code == 0 { Ok(()) } else { Err(io::Error::from_raw_os_error(code.cast_signed())) };
    let (path, part) = (wide(path), DACL_SECURITY_INFORMATION);
    let (mut old, mut new, mut descriptor) = (null_mut(), null_mut(), Local(null_mut()));
    let (no_owner, no_audit) = (null_mut(), null_mut());
    // SAFETY: the path ends in a zero. `old` points into `descriptor`, which outlives its uses.
    succeeded(unsafe {
        GetNamedSecurityInfoW(
            path.as_ptr(),
            SE_FILE_OBJECT,
            part,
            no_owner,
            no_owner,
            &raw mut old,
            no_audit,
            &raw mut descriptor.0,
        )
    })?;
    // A disk with no lists, such as a FAT one, lets everyone in.
    // SAFETY: `old` is a list from the system.
    if old.is_null() || unsafe { allows(old, holder, rights) } {
        return Ok(());
    }
    let entry = EXPLICIT_ACCESS_W {
        grfAccessPermissions: rights,
        grfAccessMode: GRANT_ACCESS,
        grfInheritance: SUB_CONTAINERS_AND_OBJECTS_INHERIT,
        Trustee: TRUSTEE_W { TrusteeForm: TRUSTEE_IS_SID, ptstrName: holder.cast(), ..TRUSTEE_W::default() },
    };
    // SAFETY: there is one entry, and `new` is then ours to free.
    succeeded(unsafe { SetEntriesInAclW(1, &raw const entry, old, &raw mut new) })?;
    let _new = Local(new.cast());
    // SAFETY: the path ends in a zero, and `new` is a list from the system.
    succeeded(unsafe {
        SetNamedSecurityInfoW(path.as_ptr(), SE_FILE_OBJECT, part, null_mut(), null_mut(), new, null())
    })
}

/// # Safety
/// `list` and `holder` are valid.
unsafe fn allows(list: *const ACL, holder: PSID, rights: u32) -> bool {
    // SAFETY: each entry is inside the list, and one that allows has this layout.
    unsafe {
        (0..(*list).AceCount).any(|place| {
            let mut entry = null_mut();
            let entry = (GetAce(list, place.into(), &raw mut entry) != 0)
                .then_some(entry.cast::<ACCESS_ALLOWED_ACE>());
            entry.is_some_and(|entry| {
                (*entry).Header.AceType == ALLOWING
                    && (*entry).Mask & rights == rights
                    && EqualSid((&raw mut (*entry).SidStart).cast(), holder) != 0
            })
        })
    }
}
