//! Reading the user's own `.in` files.

use std::path::Path;

use ternion_engine::check::{CheckError, OwnTest};
use ternion_engine::document::with_line_feeds;
use ternion_engine::message;
use ternion_engine::testing::Tester;

use crate::files;

const MOST_MEGABYTES: u64 = 64;

/// Those anywhere below `folder`, in order of name.
pub fn read_own_tests(tester: &dyn Tester, folder: &Path) -> Result<Vec<OwnTest>, CheckError> {
    let all = files::all_below(folder)?;
    let has_ending =
        |path: &Path, ending| path.extension().is_some_and(|found| found.eq_ignore_ascii_case(ending));
    let test = |path: &Path| {
        let is_answers = |other: &&std::path::PathBuf| {
            other.with_extension("") == path.with_extension("")
                && (has_ending(other, "out") || has_ending(other, "ans"))
        };
        let answers = all.iter().find(is_answers).map(|path| text_of(path)).transpose()?;
        OwnTest::new(tester, Some(path.display().to_string()), text_of(path)?, answers)
            .map_err(|why| CheckError::File { path: path.to_owned(), why })
    };
    let tests: Vec<_> =
        all.iter().filter(|path| has_ending(path, "in")).map(|path| test(path)).collect::<Result<_, _>>()?;
    if tests.is_empty() {
        Err(CheckError::File { path: folder.to_owned(), why: message!("own-test-none") })
    } else {
        Ok(tests)
    }
}

/// Against Ternion's answers.
pub fn read_input(tester: &dyn Tester, path: &Path) -> Result<OwnTest, CheckError> {
    OwnTest::new(tester, Some(path.display().to_string()), text_of(path)?, None)
        .map_err(|why| CheckError::File { path: path.to_owned(), why })
}

/// With the line ends that a judge would give it.
fn text_of(path: &Path) -> Result<String, CheckError> {
    let text = files::read_text(path, MOST_MEGABYTES).map_err(|error| CheckError::of_file(path, &error))?;
    let why = || message!("own-test-too-large", megabytes = MOST_MEGABYTES);
    let text = text.ok_or_else(|| CheckError::File { path: path.to_owned(), why: why() })?;
    Ok(with_line_feeds(&text).lines().flat_map(|line| [line, "\n"]).collect())
}
