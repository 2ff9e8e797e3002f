//! The panic handler, which is never called. With `prove-no-panic` the linker checks that.

#![allow(unsafe_code, reason = "the proof names a symbol that doesn't exist")]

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
