//! Building a submission as a judge would.

pub mod dialects;
pub mod inspection;
mod java;
mod limits;
mod native;
mod python;
mod site;
mod standards;
mod toolchain;

use ternion_engine::check::{CheckError, SourceLanguage};
use ternion_engine::message;
use ternion_engine::words::{ListOf, Message};

use inspection::Recipe;
use site::{Compiled, SOURCES};
pub use site::{Launch, Site};
pub use standards::Standard;
pub use toolchain::Toolchain;

pub struct Build<'a> {
    pub recipe: Recipe<'a>,
    pub warnings: String,
    pub launch: Compiled<Launch>,
    /// Which files, and under which standard, unless it was one named file in the usual way.
    pub remark: Option<Message>,
}

pub fn build<'a>(site: &Site<'a>, pinned: Option<Standard>) -> Result<Build<'a>, CheckError> {
    let mut warnings = String::new();
    let project = site.project;
    project
        .write_into(&site.folder.join(SOURCES))
        .map_err(|error| CheckError::of_file(site.folder, &error))?;
    let (standard, units, launch) = match project.language {
        SourceLanguage::Python => (None, vec![project.entry()], python::build(site)?),
        SourceLanguage::Java => java::build(site).map(|(units, launch)| (None, units, launch))?,
        _ => {
            let attempt = native::build(site, pinned)?;
            warnings = site.with_own_names(&attempt.warnings);
            (Some(attempt.standard), attempt.units, attempt.result)
        }
    };
    let is_plain = !project.was_chosen && units.len() == 1 && standard.is_none_or(Standard::is_usual);
    let files = match &units[..] {
        [entry] => message!("build-entry", entry = *entry),
        _ => message!("build-entry-with", entry = units[0], others = ListOf::Names.join_texts(&units[1..])),
    };
    let remark = match standard {
        Some(standard) => message!("build-under", files, standard = standard.name),
        None => message!("sentence", text = files),
    };
    Ok(Build {
        recipe: Recipe { standard, units },
        warnings,
        launch: launch.map_err(|message| site.with_own_names(&message)),
        remark: (!is_plain).then_some(remark),
    })
}

/// A program that is known to be right, and prints `1`.
pub const fn specimen(language: SourceLanguage) -> (&'static str, &'static str) {
    match language {
        SourceLanguage::C => ("a.c", "#include <stdio.h>\nint main(void) { puts(\"1\"); return 0; }"),
        SourceLanguage::Cpp => ("a.cpp", "#include <iostream>\nint main() { std::cout << 1; }"),
        SourceLanguage::Pascal => ("a.pas", "begin writeln(1) end."),
        SourceLanguage::Rust => ("a.rs", "fn main() { println!(\"1\") }"),
        SourceLanguage::Java => {
            ("A.java", "class A { public static void main(String[] words) { System.out.println(1); } }")
        }
        SourceLanguage::Python => ("a.py", "print(1)"),
    }
}
