//! Raw pointers to checked references, and results to status codes.

use core::fmt;
use core::mem::MaybeUninit;

use crate::TernionStatus;

pub type Checked<T = ()> = Result<T, TernionStatus>;

pub fn status(call: impl FnOnce() -> Checked) -> TernionStatus {
    call().err().unwrap_or(TernionStatus::Ok)
}

fn check<T>(pointer: *const T, len: usize) -> Checked {
    if pointer.is_null() || !pointer.is_aligned() {
        return Err(TernionStatus::BadPointer);
    }
    core::alloc::Layout::array::<T>(len).map(drop).map_err(|_| TernionStatus::BadArgument)
}

pub unsafe fn slice<'a, T>(pointer: *const T, len: usize) -> Checked<&'a [T]> {
    // SAFETY: checked here as far as can be, and promised by the caller for the rest.
    check(pointer, len).map(|()| unsafe { core::slice::from_raw_parts(pointer, len) })
}

/// A buffer that C may have left uninitialised, filled with zeros.
pub unsafe fn zeroed<'a, T: From<u8>>(pointer: *mut T, len: usize) -> Checked<&'a mut [T]> {
    check(pointer, len)?;
    // SAFETY: as in `slice`. It is used only for integers, for which zero bytes are a value.
    unsafe {
        pointer.write_bytes(0, len);
        Ok(core::slice::from_raw_parts_mut(pointer, len))
    }
}

pub unsafe fn output<'a, T>(pointer: *mut T) -> Checked<&'a mut MaybeUninit<T>> {
    // SAFETY: as in `slice`.
    check(pointer, 1).map(|()| unsafe { &mut *pointer.cast() })
}

/// A C struct of opaque words that holds a Rust value after a tag.
pub trait Opaque: Sized {
    type Value;
    /// Tells a value of this type from another's, and from zeroed memory.
    const TAG: u32;

    unsafe fn init(this: *mut Self, value: Self::Value) -> Checked {
        const {
            assert!(size_of::<Tagged<Self::Value>>() <= size_of::<Self>());
            assert!(align_of::<Tagged<Self::Value>>() <= align_of::<Self>());
        }
        // SAFETY: it fits, as just asserted.
        unsafe { output(this.cast()) }?.write(Tagged { tag: Self::TAG, value });
        Ok(())
    }

    unsafe fn value<'a>(this: *const Self) -> Checked<&'a Self::Value> {
        let tagged = this.cast::<Tagged<Self::Value>>();
        check(tagged, 1)?;
        // SAFETY: the tag is read alone first, and only `init` writes it.
        unsafe {
            if (*tagged).tag == Self::TAG { Ok(&(*tagged).value) } else { Err(TernionStatus::BadArgument) }
        }
    }

    unsafe fn value_mut<'a>(this: *mut Self) -> Checked<&'a mut Self::Value> {
        // SAFETY: as in `value`.
        unsafe {
            Self::value(this)?;
            Ok(&mut (*this.cast::<Tagged<Self::Value>>()).value)
        }
    }
}

#[repr(C)]
struct Tagged<T> {
    tag: u32,
    value: T,
}

/// A C string being written. The buffer starts as zeros and its last byte is never used.
pub struct Text<'a>(&'a mut [u8]);

impl Text<'_> {
    pub unsafe fn new(pointer: *mut core::ffi::c_char, capacity: usize) -> Checked<Self> {
        // SAFETY: passed on to the caller.
        let (_, room) = unsafe { zeroed(pointer.cast::<u8>(), capacity) }?
            .split_last_mut()
            .ok_or(TernionStatus::ShortBuffer)?;
        Ok(Self(room))
    }

    pub fn push(&mut self, bytes: &[u8]) -> Checked {
        let room = self.0.split_off_mut(..bytes.len()).ok_or(TernionStatus::ShortBuffer)?;
        room.iter_mut().zip(bytes).for_each(|(slot, &byte)| *slot = byte);
        Ok(())
    }
}

impl fmt::Write for Text<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.push(text.as_bytes()).map_err(|_| fmt::Error)
    }
}
