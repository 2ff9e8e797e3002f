//! `ternion audit`. Programs read its `key: value` lines, so those are in English in any language.

use std::io::{self, Read, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;

use ternion_engine::message;
use ternion_engine::turtles::{Audit, BoxLog, Conclusion, MOST_BOUGHT, MOST_LOG_BYTES};
use ternion_engine::words::{Language, percent, system_error};

use super::progress::Progress;
use super::rules::RuleFlags;
use super::usage::within;
use super::{CommandResult, input, stopped, tell};

#[derive(clap::Subcommand)]
pub enum Question {
    /// Exit with 0 if the boxes fit the claim or are too few to tell, 1 if they are surprising, 2 for bad input
    Turtles(Claim),
}

#[derive(clap::Args)]
pub struct Claim {
    /// The colours opened, in order: digits, a list, or CSV with a `colour` column; standard input if it is
    /// missing or `-`
    file: Option<PathBuf>,
    /// The purchase for which the cost to a buyer is worked out
    #[arg(long, value_name = "A", default_value_t = 9, value_parser = within(1, MOST_BOUGHT))]
    bought: u32,
    #[command(flatten)]
    rules: RuleFlags,
}

pub fn run(Question::Turtles(claim): &Question) -> CommandResult {
    let rules = claim.rules.house_rules()?;
    let mut bytes = Vec::new();
    let mut input = input::open(claim.file.as_deref())?.0.take(MOST_LOG_BYTES as u64 + 1);
    input
        .read_to_end(&mut bytes)
        .map_err(|error| message!("solve-cannot-read", error = system_error(&error)))?;
    let log = BoxLog::decode(&bytes, &rules).map_err(|error| error.message())?;
    for note in &log.notes {
        tell("note", note.message());
    }
    let progress = Progress::new();
    let audit = Audit::new(&log, rules, claim.bought, &mut |share| {
        progress.show(Some(share.into()));
        ControlFlow::Continue(())
    });
    progress.clear();
    let audit = audit.map_err(stopped)?;
    // The status is the verdict, even if the reader has gone.
    match print(&audit, &mut io::stdout().lock()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(u8::from(audit.evidence.conclusion() == Conclusion::Surprising).into()),
    }
}

fn print(audit: &Audit, output: &mut dyn Write) -> io::Result<()> {
    let result = match audit.evidence.conclusion() {
        Conclusion::Surprising => "surprising",
        Conclusion::Consistent => "consistent",
        Conclusion::TooLittleData => "too little data",
    };
    writeln!(output, "boxes: {}\nresult: {result}", audit.evidence.boxes)?;
    writeln!(output, "chance: {}", percent(audit.evidence.chance().max(1e-30)).text_in(Language::English))?;
    writeln!(output, "\n{}", message!("sentence", text = audit.headline()))?;
    audit.findings().iter().try_for_each(|(finding, _)| writeln!(output, "  {finding}"))?;
    audit.meaning().iter().try_for_each(|sentence| writeln!(output, "{sentence}"))
}
