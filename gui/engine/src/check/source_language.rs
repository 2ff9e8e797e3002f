//! The languages that Check can build.

use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SourceLanguage {
    C,
    Cpp,
    Pascal,
    Rust,
    Java,
    Python,
}

impl SourceLanguage {
    pub fn of(path: &Path) -> Option<Self> {
        Self::of_ending(Self::plain_name(&path.file_name()?.to_string_lossy()).rsplit_once('.')?.1)
    }

    /// A source's name without what an editor or a judge has added, as in `a.cpp.txt` and `a.cc.cc14o2`.
    pub fn plain_name(name: &str) -> &str {
        let Some((before, added)) = name.rsplit_once('.') else { return name };
        let Some((_, ending)) = before.rsplit_once('.') else { return name };
        // Python's compiled files end in `.pyc`, and a judge's variants have a version or a second word.
        let is_variant = added.strip_prefix(ending).is_some_and(|rest| {
            rest.trim_start_matches("py").chars().next().is_none_or(|first| first.is_ascii_digit())
        });
        let is_source = Self::of_ending(ending).is_some() || matches!(ending, "h" | "hpp");
        if is_source && (is_variant || added.eq_ignore_ascii_case("txt")) { before } else { name }
    }

    fn of_ending(ending: &str) -> Option<Self> {
        // Compilers take a capital C for C++.
        if ending == "C" {
            return Some(Self::Cpp);
        }
        Some(match ending.to_ascii_lowercase().as_str() {
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "pas" | "pp" | "dpr" | "lpr" => Self::Pascal,
            "rs" => Self::Rust,
            "java" => Self::Java,
            "py" => Self::Python,
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn added_endings_are_seen_through() {
        use SourceLanguage::{C, Cpp, Java, Pascal, Python};
        for (name, language) in [
            ("a.cc.cc14o2", Some(Cpp)),
            ("U7_P1000.cc.cc98", Some(Cpp)),
            ("a.cpp.TXT", Some(Cpp)),
            ("a.cpp.cpp", Some(Cpp)),
            ("a.c.cpp", Some(Cpp)),
            ("a.c.txt", Some(C)),
            ("a.py.pypy3", Some(Python)),
            ("Main.java.txt", Some(Java)),
            ("A.PAS", Some(Pascal)),
            ("a.py.pyc", None),
            ("a.cpp.o", None),
            ("a.c.csv", None),
            ("a.txt", None),
            ("c", None),
        ] {
            assert_eq!(SourceLanguage::of(Path::new(name)), language, "{name}");
        }
    }
}
