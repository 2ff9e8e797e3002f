//! Finding a class's submissions in a folder, and checking each.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use ternion_engine::check::{CheckError, Class, Finding, Graded, SourceLanguage, Stage};
use ternion_engine::message;
use ternion_engine::words::{ListOf, Message, system_error};

use super::source::SourceFile;
use super::{CheckPlan, Submission};
use crate::files;

impl CheckPlan {
    /// `watcher` is told the share that is done. If it stops the grading, the class has those who were reached.
    pub fn grade(
        &self,
        folder: &Path,
        feedback: Option<&Path>,
        watcher: &(dyn Fn(f32) -> ControlFlow<()> + Sync),
    ) -> Result<Class, CheckError> {
        let entries = files::entries(folder)?;
        // The folder for feedback may be among the students' own.
        let feedback = feedback.and_then(|path| path.canonicalize().ok());
        let entries =
            entries.into_iter().filter(|path| feedback.is_none() || path.canonicalize().ok() != feedback);
        let (entries, others): (Vec<_>, Vec<_>) =
            entries.partition(|path| path.is_dir() || SourceLanguage::of(path).is_some());
        if entries.is_empty() {
            return Err(CheckError::File { path: folder.to_owned(), why: message!("grade-nothing") });
        }
        let mut class =
            Class { left_out: others.iter().map(|path| name_of(path)).collect(), ..Class::default() };
        for (done, path) in entries.iter().enumerate() {
            let watcher = |stage| {
                let share = match stage {
                    Stage::Building => 0.0,
                    Stage::Searching(share) => share,
                    Stage::Investigating => 1.0,
                };
                watcher((done as f32 + share) / entries.len() as f32)
            };
            let result =
                match self.source_of(path).map(|source| self.check(Submission::Source(source), &watcher)) {
                    Ok(Ok(result)) if result.finding().is_some_and(Finding::is_interrupted) => break,
                    Ok(Err(CheckError::Cancelled)) => break,
                    Ok(Err(error @ CheckError::TemporaryFolder { .. })) => return Err(error),
                    result => result.and_then(|result| result.map_err(|error| error.message())),
                };
            class.graded.push(Graded { name: name_of(path), result });
        }
        class.not_reached = entries.len() - class.graded.len();
        Ok(class)
    }

    /// Of several files in a student's folder: the one named after the puzzle, or else the one that has a `main`.
    fn source_of(&self, entry: &Path) -> Result<SourceFile, Message> {
        if !entry.is_dir() {
            return Ok(SourceFile { path: entry.to_owned(), has_own_folder: false });
        }
        let puzzle = self.check.puzzle.keyword();
        let source = |path: &PathBuf| SourceFile { path: path.clone(), has_own_folder: true };
        let mut paths = files::all_below(entry).map_err(|error| error.message())?;
        paths.retain(|path| SourceLanguage::of(path).is_some());
        let is_named =
            |path: &PathBuf| path.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case(puzzle));
        let is_main = |path: &PathBuf| {
            path.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("main"))
                || source(path)
                    .text()
                    .is_ok_and(|text| ["main(", "main (", "__main__"].iter().any(|sign| text.contains(sign)))
        };
        for sign in [&is_named as &dyn Fn(&PathBuf) -> bool, &is_main] {
            if paths.iter().any(sign) {
                paths.retain(sign);
            }
        }
        match &paths[..] {
            [] => Err(message!("grade-no-source")),
            [path] => Ok(source(path)),
            several => {
                let names = ListOf::Names.join_texts(several.iter().take(5).map(|path| name_of(path)));
                Err(message!("grade-many-sources", names, puzzle))
            }
        }
    }
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Writes each student's files into `folder`, in place of any from an earlier grading.
pub fn save_feedback(folder: &Path, class: &Class) -> Result<(), Message> {
    let cannot_write = |path: &Path, error| message!("cli-cannot-write", path, error = system_error(&error));
    std::fs::create_dir_all(folder).map_err(|error| cannot_write(folder, error))?;
    for (name, text) in class.graded.iter().flat_map(Graded::feedback) {
        let path = folder.join(name);
        match text {
            Some(text) => files::save(&path, text.as_bytes()),
            None if path.exists() => std::fs::remove_file(&path),
            None => Ok(()),
        }
        .map_err(|error| cannot_write(&path, error))?;
    }
    Ok(())
}
