//! The languages that Check can build.

use std::path::Path;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SourceLanguage {
    C,
    Cpp,
    Rust,
    Java,
    Python,
}

impl SourceLanguage {
    pub fn of(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_str()? {
            // Compilers take a capital C for C++.
            "C" => Self::Cpp,
            extension => match extension.to_ascii_lowercase().as_str() {
                "c" => Self::C,
                "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
                "rs" => Self::Rust,
                "java" => Self::Java,
                "py" => Self::Python,
                _ => return None,
            },
        })
    }
}
