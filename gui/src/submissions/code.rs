//! A glance at a source file: whether it is a program, and what other files it names. No verdict rests on it alone.

use ternion_engine::check::SourceLanguage::{self, C, Cpp, Java, Pascal, Python, Rust};

const TEST_LIBRARIES: [&str; 7] =
    ["unittest", "pytest", "junit", "gtest", "catch2", "doctest.h", "testlib.h"];

pub struct Code {
    language: SourceLanguage,
    /// Without its comments.
    pub text: String,
    /// Without what is in its strings either.
    pub bare: String,
}

impl Code {
    pub fn new(language: SourceLanguage, bytes: &[u8]) -> Self {
        let source = String::from_utf8_lossy(bytes).replace('\r', "\n");
        let source = if language == Pascal { source.to_lowercase() } else { source };
        let (comments, quotes): (&[_], &[_]) = match language {
            Python => (&[("#", "\n")], &["\"\"\"", "'''", "\"", "'"]),
            Pascal => (&[("//", "\n"), ("(*", "*)")], &["'"]),
            C | Cpp | Java | Rust => (&[("//", "\n"), ("/*", "*/"), ("'\"'", ""), ("'\\\"'", "")], &["\""]),
        };
        let (mut text, mut bare, mut rest) = (String::new(), String::new(), &*source);
        while let Some(place) = rest.find(['#', '/', '(', '"', '\'']) {
            let (plain, marked) = rest.split_at(place);
            let comment = comments.iter().find(|(start, _)| marked.starts_with(start));
            let (kept, skeleton, length) =
                match (comment, quotes.iter().find(|&quote| marked.starts_with(quote))) {
                    (Some((start, end)), _) => {
                        let gap = if *end == "\n" { "\n" } else { " " };
                        (
                            gap,
                            gap,
                            marked[start.len()..]
                                .find(end)
                                .map_or(marked.len(), |at| start.len() + at + end.len()),
                        )
                    }
                    (None, Some(quote)) => {
                        let length = string_length(marked, quote);
                        (&marked[..length], "\"\"", length)
                    }
                    (None, None) => (&marked[..1], &marked[..1], 1),
                };
            text.extend([plain, kept]);
            bare.extend([plain, skeleton]);
            rest = &marked[length..];
        }
        Self { language, text: text + rest, bare: bare + rest }
    }

    pub fn is_program(&self) -> bool {
        match self.language {
            C | Cpp => self.follows("", "main") || self.follows("", "_tmain"),
            Rust => self.follows("fn", "main"),
            Java => self.follows("void", "main"),
            Pascal => !has_word(&self.bare, "implementation"),
            Python => self.bare.lines().any(is_action),
        }
    }

    /// Whether a function of that `name` is defined or called after the `word`.
    pub fn follows(&self, word: &str, name: &str) -> bool {
        places_of(&self.bare, name).any(|place| {
            self.bare[..place].trim_end().ends_with(word)
                && self.bare[place + name.len()..].trim_start().starts_with('(')
        })
    }

    pub fn reads_input(&self) -> bool {
        let signs: &[&str] = match self.language {
            Python => &["input", "stdin", "open", "read"],
            C | Cpp => &["cin", "stdin", "scanf", "getc", "gets", "read", "fstream", "fopen"],
            Java => &[
                "System.in",
                "FileDescriptor",
                "FileReader",
                "FileInputStream",
                "new File",
                "Files.",
                "console",
                "in)",
            ],
            Pascal => &["read"],
            Rust => &["stdin", "read"],
        };
        // A header that is included isn't yet a use.
        let statements = || self.bare.lines().filter(|line| !line.trim_start().starts_with("#include"));
        signs.iter().any(|sign| statements().any(|line| line.contains(sign)))
    }

    pub fn uses_test_library(&self) -> bool {
        let mut imports =
            self.text.lines().filter(|line| has_word(line, "import") || has_word(line, "include"));
        imports.any(|line| TEST_LIBRARIES.iter().any(|library| has_word(line, library)))
    }

    /// As they are written, in C or C++.
    pub fn includes(&self) -> impl Iterator<Item = &str> {
        self.text.lines().filter_map(|line| {
            let named = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
            named.split(['"', '<', '>']).nth(1)
        })
    }

    /// What Python's imports could mean, as paths with no ending.
    pub fn modules(&self) -> Vec<String> {
        let mut modules = Vec::new();
        let statements = self.bare.split(['\n', ';', ':']).filter(|statement| has_word(statement, "import"));
        for statement in statements.map(str::trim) {
            let Some((from, names)) = statement.split_once("import") else { continue };
            let package = from.trim_start_matches("from").trim().trim_start_matches('.');
            let names =
                names.split(',').filter_map(|name| name.trim_matches([' ', '(', ')']).split(' ').next());
            let full = names.map(|name| format!("{package}.{name}")).chain([package.to_owned()]);
            modules.extend(full.map(|module| module.trim_matches('.').replace('.', "/")));
        }
        modules
    }

    /// Whether it may need a file or a folder that has this name before its ending.
    pub fn names(&self, stem: &str) -> bool {
        match self.language {
            C | Cpp => self.includes().any(|path| has_word(&path.to_lowercase(), &stem.to_lowercase())),
            Python => self.text.lines().any(|line| line.contains("import") && has_word(line, stem)),
            Rust => has_word(&self.text, stem),
            Pascal => has_word(&self.text, &stem.to_lowercase()),
            Java => {
                let is_declared = |place| {
                    let before = self.bare[..place].split_whitespace().next_back();
                    before.is_some_and(|word| ["class", "interface", "enum", "record"].contains(&word))
                };
                has_word(&self.bare, stem) && !places_of(&self.bare, stem).any(is_declared)
            }
        }
    }
}

/// With its quotes. One that is left open ends with its line.
fn string_length(text: &str, quote: &str) -> usize {
    let mut letters = text.char_indices().skip(quote.len());
    while let Some((place, letter)) = letters.next() {
        if letter == '\\' {
            letters.next();
        } else if text[place..].starts_with(quote) {
            return place + quote.len();
        } else if letter == '\n' && quote.len() == 1 {
            return place;
        }
    }
    text.len()
}

/// Whether a line of Python does something as the file is loaded.
fn is_action(line: &str) -> bool {
    let is_definition =
        ["def ", "class ", "import ", "from ", "async ", "@"].iter().any(|start| line.starts_with(start));
    line.starts_with(|first: char| first.is_alphabetic() || "_[(".contains(first))
        && !is_definition
        && line.contains(['(', ':'])
}

fn places_of<'a>(text: &'a str, word: &'a str) -> impl Iterator<Item = usize> + 'a {
    let joins = |letter: char| letter.is_alphanumeric() || letter == '_';
    let is_whole = move |&place: &usize| {
        !text[..place].ends_with(joins) && !text[place + word.len()..].starts_with(joins)
    };
    text.match_indices(word).map(|(place, _)| place).filter(is_whole)
}

fn has_word(text: &str, word: &str) -> bool {
    !word.is_empty() && places_of(text, word).next().is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_main_in_a_comment_or_a_string_makes_no_program() {
        for (language, source, is_program) in [
            (C, "int\nmain (void) {}", true),
            (Cpp, "char q = '\"'; signed main() {} // \"", true),
            (Cpp, "/* int main() {} */ auto s = \"main()\"; int domain(int);", false),
            (Java, "class A { // void main(\n int main(int x) {} }", false),
            (Rust, "fn f<'a>(x: &'a str) {}\nfn main() {}", true),
            (Python, "'''\nprint(1)\n'''\nimport sys\nN = 3\ndef f():\n    print(2)\n", false),
            (Python, "def f(): pass\rif __name__ == '__main__':\r    f()", true),
            (Pascal, "Unit A; Interface IMPLEMENTATION end.", false),
        ] {
            assert_eq!(Code::new(language, source.as_bytes()).is_program(), is_program, "{source}");
        }
    }
}
