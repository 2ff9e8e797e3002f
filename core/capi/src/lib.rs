//! The C interface to `ternion-core`. `ternion.h` is generated from this crate.
//!
//! # Safety
//! Every function has the same contract, which the header states: each pointer is null or valid for
//! its length, and the buffers of one call don't overlap.

#![cfg_attr(target_os = "none", no_std)]
#![allow(unsafe_code, reason = "C passes raw pointers")]
#![allow(clippy::missing_safety_doc, reason = "the contract is stated once, above")]

mod boundary;
/// cbindgen:ignore
mod flash;
mod maximus;
mod play;
mod reader;
#[cfg(test)]
mod tests;
mod triples;
mod turtles;

pub use reader::TERNION_MESSAGE_CHARS;

/// What a call did. Outputs mean something only after `TERNION_STATUS_OK`.
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TernionStatus {
    /// It worked.
    Ok = 0,
    /// A pointer is null or misaligned.
    BadPointer = 1,
    /// A buffer is too short.
    ShortBuffer = 2,
    /// A value is out of range, or a state has not been initialised.
    BadArgument = 3,
    /// There is no such thing: no next move, no army, no further note, no box owed, no room in a hand.
    NoMore = 4,
    /// The text has an error.
    BadInput = 5,
    /// A higher-numbered army is in the country to be entered.
    Blocked = 6,
}

/// cbindgen:ignore
#[cfg(target_os = "none")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    #[cfg(feature = "prove-no-panic")]
    {
        unsafe extern "C" {
            safe fn ternion_error_a_panic_is_possible();
        }
        ternion_error_a_panic_is_possible();
    }
    loop {
        core::hint::spin_loop();
    }
}
