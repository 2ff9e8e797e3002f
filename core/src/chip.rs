//! What the target can afford. Every choice between a small path and a quick one starts here.

/// A microcontroller, which has more use for its flash and stack than for speed.
pub(crate) const IS_SMALL: bool =
    cfg!(all(any(target_os = "none", target_os = "espidf"), not(target_family = "wasm")));

/// Whether dividing a `u64` is an instruction rather than a long library call.
pub(crate) const DIVIDES_64_BITS: bool = cfg!(any(target_pointer_width = "64", target_family = "wasm"));

/// Whether each operation on `f64` is rounded to one. An x87 keeps more bits at times.
pub(crate) const ROUNDS_TO_DOUBLES: bool = !cfg!(all(target_arch = "x86", not(target_feature = "sse2")));

/// Whether one instruction gives all 64 bits of a product. Nothing says so directly, but the chips that lack
/// it (Cortex-M0, AVR, MSP430) are those with no atomic operations either.
pub(crate) const MULTIPLIES_TO_64_BITS: bool = cfg!(target_has_atomic = "32");
