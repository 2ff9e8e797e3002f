//! An edited text as bytes again, in the manner of the file that it came from.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::document::with_line_feeds;

/// `text` with the encoding, byte-order mark and line ends of `old`; or just `old`, if that is its text.
pub fn revise(old: &[u8], text: &str) -> Vec<u8> {
    let (old_text, encoding, _) = UTF_8.decode(old);
    if with_line_feeds(&old_text) == text {
        return old.to_vec();
    }
    let mark = if Encoding::for_bom(old).is_some() { "\u{FEFF}" } else { "" };
    let line_end = ["\r\n", "\r"].into_iter().find(|end| old_text.contains(end)).unwrap_or("\n");
    let text = [mark, &text.replace('\n', line_end)].concat();
    // The encoding library only decodes UTF-16.
    if encoding == UTF_16LE {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    } else if encoding == UTF_16BE {
        text.encode_utf16().flat_map(u16::to_be_bytes).collect()
    } else {
        text.into_bytes()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_edit_changes() {
        for (old, revised) in [
            (&b"2\n0\n"[..], &b"3\n0\n"[..]),
            (b"2\r\n0\r\n", b"3\r\n0\r\n"),
            (b"2\r0\r", b"3\r0\r"),
            (b"\xEF\xBB\xBF2\n0\n", b"\xEF\xBB\xBF3\n0\n"),
            (b"\xFF\xFE2\0\r\0\n\0", b"\xFF\xFE3\0\r\0\n\x000\0\r\0\n\0"),
            (b"\xFE\xFF\x002\0\n", b"\xFE\xFF\x003\0\n\x000\0\n"),
            (b"3\r\n0\n", b"3\r\n0\n"),
        ] {
            assert_eq!(revise(old, "3\n0\n"), revised, "{}", old.escape_ascii());
        }
        assert_eq!(revise(b"\xD1\xF9\n3\n", "\u{FFFD}\u{FFFD}\n3\n"), b"\xD1\xF9\n3\n");
    }
}
