//! Reading text files for the editor, and saving without ever leaving half a file.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

/// The largest input that the app takes.
pub const MOST_BYTES: usize = 64_000_000;

pub fn too_large() -> String {
    format!("the app takes up to {} MB. Use `ternion solve` for larger inputs", MOST_BYTES / 1_000_000)
}

/// A file as editable text: UTF-8, no byte-order mark, and line feeds. `proceed` is given the share read.
pub fn read_text(path: &Path, proceed: impl Fn(f32) -> bool) -> io::Result<String> {
    let mut file = File::open(path)?;
    let size = file.metadata()?.len();
    let mut bytes = Vec::with_capacity(size.min(MOST_BYTES as u64) as usize + 1);
    while (&mut file).take(1 << 20).read_to_end(&mut bytes)? > 0 {
        if size.max(bytes.len() as u64) > MOST_BYTES as u64 {
            return Err(io::Error::other(too_large()));
        }
        if !proceed(bytes.len() as f32 / size.max(1) as f32) {
            return Err(io::Error::other("cancelled"));
        }
    }
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let (pairs, odd) = bytes.as_chunks();
        let units = pairs.iter().map(|&pair| unit(pair)).chain(odd.iter().map(|_| 0xFFFD));
        char::decode_utf16(units).map(|decoded| decoded.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
    };
    let mut text: String = match bytes[..] {
        [0xFF, 0xFE, ..] => utf16(&bytes, u16::from_le_bytes),
        [0xFE, 0xFF, ..] => utf16(&bytes, u16::from_be_bytes),
        _ => String::from_utf8(bytes)
            .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned()),
    };
    if text.contains('\0') {
        return Err(io::Error::other(
            "it is binary data, not text (UTF-8, or UTF-16 with a byte-order mark)",
        ));
    }
    if text.starts_with('\u{FEFF}') {
        text.remove(0);
    }
    text.truncate(text.trim_end_matches('\u{1A}').len());
    if text.contains('\r') {
        text = text.replace("\r\n", "\n");
        text = text.replace('\r', "\n");
    }
    Ok(text)
}

/// Writes beside `path` and renames, so the old file stays whole unless `write` succeeds.
pub fn save_with<E: From<io::Error>>(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<(), E>,
) -> Result<(), E> {
    // Follow a link rather than replace it.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let old = fs::metadata(&path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return Err(io::Error::other("it is not an ordinary file").into());
    }
    let folder = path.parent().unwrap_or(&path);
    let mut draft =
        tempfile::Builder::new().prefix(".ternion-").make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    let mut buffer = BufWriter::new(draft.as_file_mut());
    write(&mut buffer)?;
    buffer.into_inner().map_err(io::IntoInnerError::into_error)?.sync_all()?;
    draft.persist(&path).map_err(|failed| failed.error)?;
    Ok(())
}

pub fn save(path: &Path, contents: &[u8]) -> io::Result<()> {
    save_with(path, |file| file.write_all(contents))
}
