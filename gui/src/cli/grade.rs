//! `ternion grade`.

use std::fmt::Write;
use std::path::PathBuf;

use ternion_engine::check::{CheckVerdict, Class, Graded};
use ternion_engine::message;
use ternion_engine::puzzle::PuzzleKind;
use unicode_width::UnicodeWidthStr;

use super::check_flags::{CheckFlags, print_report};
use super::progress::Progress;
use super::signals::Signals;
use super::{CommandResult, tell};
use crate::programs::save_feedback;

#[derive(clap::Args)]
#[command(after_help = "Submissions run with your rights: there is no sandbox.\n\
    Exit status: 0 if every submission passed, 1 if any didn't, 2 if grading couldn't run.")]
pub struct Arguments {
    #[arg(value_parser = super::puzzle())]
    puzzle: &'static dyn PuzzleKind,
    /// A folder of source files, or with a subfolder for each student
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Print the table as CSV: submission,verdict,mistake,seconds,megabytes
    #[arg(long)]
    csv: bool,
    /// Write each submission's feedback and failing input into this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    flags: CheckFlags,
}

pub fn run(arguments: Arguments) -> CommandResult {
    let plan = arguments.flags.plan(arguments.puzzle)?;
    if let Some(path) = &arguments.out {
        // A folder that can't be made is better found now than after the whole class.
        save_feedback(path, &Class::default())?;
    }
    tell("note", message!("grade-rights"));
    let signals = Signals::catch()?;
    let progress = Progress::new();
    let class = plan.grade(&arguments.folder, arguments.out.as_deref(), &|share| {
        progress.show(Some(share.into()));
        signals.flow()
    });
    progress.clear();
    let class = class.map_err(|error| error.message())?;
    let printed = print_report(&if arguments.csv { class.to_csv() } else { table(&class)? });
    class.notes().into_iter().for_each(|note| tell("note", note));
    if let Some(path) = arguments.out.as_deref() {
        save_feedback(path, &class)?;
        tell("note", message!("cli-feedback-written", path));
    }
    printed?;
    Ok(signals.exit_code().unwrap_or(u8::from(class.count(CheckVerdict::Passed) < class.graded.len()).into()))
}

fn table(class: &Class) -> Result<String, std::fmt::Error> {
    let row = |graded: &Graded| {
        let [mistake, seconds, megabytes] = graded.details();
        [graded.label(), graded.verdict().name().to_string(), mistake, seconds, megabytes]
    };
    let headings = Class::columns().map(|heading| heading.to_string());
    let (rows, mut text): (Vec<_>, _) =
        ([headings].into_iter().chain(class.graded.iter().map(row)).collect(), String::new());
    let widths = [0, 1, 2, 3, 4].map(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    for row in &rows {
        let cell = |column: usize| {
            let cell = &row[column];
            let gap = " ".repeat(widths[column] - row[column].width());
            if column < 3 { format!("{cell}{gap}") } else { format!("{gap}{cell}") }
        };
        writeln!(text, "{}", [0, 1, 2, 3, 4].map(cell).join("  ").trim_end())?;
    }
    writeln!(text, "\n{}", message!("sentence", text = class.summary()))?;
    let commonest = class.commonest_mistakes();
    if !commonest.is_empty() {
        writeln!(text, "\n{}", message!("heading", title = message!("grade-commonest")))?;
    }
    commonest.iter().try_for_each(|mistake| writeln!(text, "  {mistake}"))?;
    Ok(text)
}
