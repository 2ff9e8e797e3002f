//! `ternion audit`. Programs read its `key: value` lines, so those are in English in any language.

use std::error::Error;
use std::io::{self, Read, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;

use ternion_engine::message;
use ternion_engine::task::Shared;
use ternion_engine::turtles::{
    Audit, BoxLog, Conclusion, Debt, LogError, LogSource, MOST_BOUGHT, MOST_LOG_BYTES, log_text,
};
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
    /// The colours opened: digits, a list, a tally or a table; standard input if it is missing or `-`
    file: Option<PathBuf>,
    /// The purchase for which the cost to a buyer is worked out
    #[arg(long, value_name = "A", default_value_t = 9, value_parser = within(1, MOST_BOUGHT))]
    bought: u32,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Claim {
    fn read(&self) -> Result<(BoxLog, Option<Debt>), Box<dyn Error>> {
        let rules = self.rules.house_rules()?;
        let mut bytes = Vec::new();
        let mut input = input::open(self.file.as_deref())?.0.take(MOST_LOG_BYTES as u64 + 1);
        input
            .read_to_end(&mut bytes)
            .map_err(|error| message!("solve-cannot-read", error = system_error(&error)))?;
        let text = log_text(&bytes).map_err(|error| error.message())?;
        drop(bytes);
        // Flags are the claim, even for an export that has terms of its own.
        let read = if self.rules == RuleFlags::default() {
            LogSource::Text(Shared::new(text), rules).read()
        } else {
            BoxLog::read(&text, &rules).map(|log| (log, None))
        };
        let advice = |error: LogError| {
            if error.wants_names() {
                message!("cli-give-names", why = error.message())
            } else {
                error.message()
            }
        };
        Ok(read.map_err(advice)?)
    }
}

pub fn run(Question::Turtles(claim): &Question) -> CommandResult {
    let (log, debt) = claim.read()?;
    for note in &log.notes {
        tell("note", note.message());
    }
    let progress = Progress::new();
    let audit = Audit::new(&log, claim.bought, &mut |share| {
        progress.show(Some(share.into()));
        ControlFlow::Continue(())
    });
    progress.clear();
    let audit = audit.map_err(stopped)?;
    // The status is the verdict, even if the reader has gone.
    match print(&audit, debt, &mut io::stdout().lock()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(u8::from(audit.evidence.conclusion() == Conclusion::Surprising).into()),
    }
}

fn print(audit: &Audit, debt: Option<Debt>, output: &mut dyn Write) -> io::Result<()> {
    let result = match audit.evidence.conclusion() {
        Conclusion::Surprising => "surprising",
        Conclusion::Consistent => "consistent",
        Conclusion::TooLittleData => "too little data",
    };
    writeln!(output, "boxes: {}", audit.evidence.boxes)?;
    writeln!(
        output,
        "by colour: {}",
        audit.by_colour().text_in(Language::English).replace(char::is_control, " ")
    )?;
    writeln!(output, "result: {result}")?;
    writeln!(output, "chance: {}", percent(audit.evidence.chance().max(1e-30)).text_in(Language::English))?;
    if let Some(debt) = debt {
        writeln!(output, "boxes owed: {}\nmoney owed: {:.2}", debt.boxes, debt.money)?;
    }
    writeln!(output, "\n{}", message!("sentence", text = audit.headline()))?;
    audit.findings().iter().try_for_each(|(finding, _)| writeln!(output, "  {finding}"))?;
    audit.meaning().iter().try_for_each(|sentence| writeln!(output, "{sentence}"))
}
