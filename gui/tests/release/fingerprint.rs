//! A short stand-in for a text that is too long to keep.

/// The length and the 32-bit FNV-1a hash, which unlike the standard library's is fixed for good.
pub fn fingerprint(text: &str) -> String {
    let hash =
        text.bytes().fold(0x811C_9DC5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    format!("{} bytes, hash {hash:08x}", text.len())
}
