//! `ternion grade`.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use ternion_engine::class::{Class, Column};
use ternion_engine::message;
use ternion_engine::puzzle::PuzzleKind;
use ternion_engine::testing::visible;
use unicode_width::UnicodeWidthStr;

use super::check_flags::{CheckFlags, print_report};
use super::progress::Progress;
use super::signals::Signals;
use super::{CommandResult, tell};
use crate::feedback::FeedbackFolder;
use crate::submissions::Roster;

#[derive(clap::Args)]
#[command(
    after_help = "Each submission is confined: it can't reach your files, a classmate's or the network.\n\
    Exit status: 0 if every submission passed, 1 if any didn't, 2 if grading couldn't run."
)]
pub struct Arguments {
    #[arg(value_parser = super::puzzle())]
    puzzle: &'static dyn PuzzleKind,
    /// A folder or a zip file, with a source file, a folder or a zip file for each student
    #[arg(value_name = "CLASS")]
    class: PathBuf,
    /// Print the table as CSV: submission,verdict,mistake,seconds,megabytes,mark,clue and the subtasks
    #[arg(long)]
    csv: bool,
    /// Write marks.csv, index.html and each submission's feedback into this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    flags: CheckFlags,
}

pub fn run(arguments: &Arguments) -> CommandResult {
    let plan = arguments.flags.plan(arguments.puzzle)?;
    plan.confiner().map_err(|error| error.message())?;
    // These may be among the students' folders.
    let own: Vec<&Path> = arguments.out.iter().chain(&arguments.flags.tests).map(PathBuf::as_path).collect();
    let roster =
        Roster::read(&arguments.class, arguments.puzzle.keyword(), &own).map_err(|error| error.message())?;
    let feedback = arguments.out.as_deref().map(FeedbackFolder::open).transpose()?;
    if !plan.is_confined {
        tell("warning", message!("grade-rights"));
    }
    let signals = Signals::catch()?;
    let progress = Progress::new();
    let watcher = |share: f32| {
        progress.show(Some(share.into()));
        signals.flow()
    };
    let class = plan.grade(&roster, &watcher, &|_| {});
    progress.clear();
    let class = class.map_err(|error| error.message())?;
    let printed = print_report(&if arguments.csv { class.to_csv() } else { table(&class)? });
    class.warnings.iter().for_each(|warning| tell("warning", warning));
    class
        .notes()
        .into_iter()
        .chain(class.shortfall())
        .for_each(|note| tell("note", visible(note.to_string().chars())));
    if let Some((feedback, path)) = feedback.zip(arguments.out.as_deref()) {
        let saved = feedback.save(&class);
        saved.spared.iter().for_each(|note| tell("note", note));
        saved.failures.iter().for_each(|failure| tell("error", failure));
        if !saved.failures.is_empty() {
            return Ok(ExitCode::from(2));
        }
        tell("note", message!("cli-feedback-written", path));
    }
    printed?;
    Ok(signals.exit_code().unwrap_or(u8::from(class.passed() < class.graded.len()).into()))
}

/// A clue is too long for a line of the table, so it is left to the groups.
fn table(class: &Class) -> Result<String, std::fmt::Error> {
    let columns: Vec<Column> = class.columns().into_iter().filter(|&column| column != Column::Clue).collect();
    let headings: Vec<String> = columns.iter().copied().map(Class::heading).collect();
    let cells = class.graded.iter().map(|graded| columns.iter().map(|column| column.cell(graded)).collect());
    let rows: Vec<Vec<String>> = [headings].into_iter().chain(cells).collect();
    let mut text = String::new();
    for row in &rows {
        let padded = |(place, column): (usize, &Column)| {
            let width = rows.iter().map(|row| row[place].width()).max().unwrap_or(0);
            let (cell, gap) = (&row[place], " ".repeat(width - row[place].width()));
            if column.is_number() { format!("{gap}{cell}") } else { format!("{cell}{gap}") }
        };
        writeln!(
            text,
            "{}",
            columns.iter().enumerate().map(padded).collect::<Vec<_>>().join("  ").trim_end()
        )?;
    }
    writeln!(text, "\n{}", message!("sentence", text = class.summary()))?;
    writeln!(text, "\n{}", message!("heading", title = message!("grade-subtasks")))?;
    class.legend().try_for_each(|subtask| writeln!(text, "  {subtask}"))?;
    let groups = class.groups();
    if !groups.is_empty() {
        writeln!(text, "\n{}", message!("heading", title = message!("grade-groups")))?;
    }
    for group in groups {
        writeln!(text, "  {}\n      {}", group.heading(), group.names())?;
    }
    Ok(text)
}
