//! The versions of a language that a program is tried under.

use ternion_engine::check::SourceLanguage::{self, C, Cpp, Java, Pascal, Python, Rust};
use ternion_engine::message;
use ternion_engine::words::{ListOf, Message};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Standard {
    language: SourceLanguage,
    pub name: &'static str,
    pub flag: &'static str,
}

const fn standard(language: SourceLanguage, name: &'static str, flag: &'static str) -> Standard {
    Standard { language, name, flag }
}

/// In the order that they are tried. The drafts' names are the ones that most versions of GCC know.
const STANDARDS: [Standard; 16] = [
    standard(Cpp, "C++20", "-std=gnu++2a"),
    standard(Cpp, "C++14", "-std=gnu++14"),
    standard(Cpp, "C++17", "-std=gnu++17"),
    standard(Cpp, "C++11", "-std=gnu++11"),
    standard(Cpp, "C++98", "-std=gnu++98"),
    standard(Cpp, "C++23", "-std=gnu++2b"),
    standard(C, "C17", "-std=gnu17"),
    standard(C, "C11", "-std=gnu11"),
    standard(C, "C99", "-std=gnu99"),
    standard(C, "C89", "-std=gnu89"),
    standard(C, "C23", "-std=gnu2x"),
    standard(Pascal, "Free Pascal", "-Mfpc"),
    standard(Pascal, "Object Pascal", "-Mobjfpc"),
    standard(Pascal, "Delphi", "-Mdelphi"),
    standard(Rust, "Rust 2021", "--edition=2021"),
    standard(Rust, "Rust 2024", "--edition=2024"),
];

impl Standard {
    /// Of C or C++, as people write it: `c++14`, `gnu++14` or `C99`.
    pub fn typed(text: &str) -> Result<Self, Message> {
        let name = text.to_uppercase().replace("GNU", "C").replace("CPP", "C++");
        let known = || STANDARDS.into_iter().filter(|standard| matches!(standard.language, C | Cpp));
        known().find(|standard| standard.name == name).ok_or_else(|| {
            let mut names: Vec<_> = known().map(|standard| standard.name.to_lowercase()).collect();
            names.sort();
            message!("cli-standard", names = ListOf::Names.join_texts(names))
        })
    }

    /// One that is `pinned` binds only its own language.
    pub fn to_try(language: SourceLanguage, pinned: Option<Self>) -> Vec<Self> {
        debug_assert!(!matches!(language, Java | Python), "these have no choice of version");
        match pinned.filter(|pinned| pinned.language == language) {
            Some(pinned) => vec![pinned],
            None => STANDARDS.into_iter().filter(|standard| standard.language == language).collect(),
        }
    }

    /// Given the `messages` under those before it. A try under these two takes seconds.
    pub fn may_help(self, messages: &[String]) -> bool {
        let first_errors: Vec<_> =
            messages.iter().map(|message| message.lines().find(|line| line.contains("error"))).collect();
        match (self.name, messages) {
            // What fails alike under the standards on either side of it fails under it too.
            ("C++17", [_, _]) => first_errors[0] != first_errors[1],
            ("C++23", [first, ..]) => ["++23", "++2b", "member"].iter().any(|sign| first.contains(sign)),
            _ => true,
        }
    }

    pub fn is_usual(self) -> bool {
        Self::to_try(self.language, None)[0] == self
    }
}
