//! Text from before UTF-8, as spreadsheets, editors and archivers still write it.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The encoding is told from this many bytes.
const TELLING_BYTES: usize = 1_000_000;

/// `bytes` in whichever encoding they seem to have.
pub fn legacy_text(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..bytes.len().min(TELLING_BYTES)], bytes.len() <= TELLING_BYTES);
    // Most of our users' texts that aren't in UTF-8 are Chinese, and a short one could pass for many things.
    detector.guess(Some(b"cn"), Utf8Detection::Allow).decode(bytes).0
}
