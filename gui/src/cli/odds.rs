//! `ternion odds`.

use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;
use std::process::ExitCode;

use clap::value_parser;
use ternion_core::Watcher;
use ternion_core::turtles::Odds;

use super::progress::Progress;
use super::rules::RuleFlags;
use super::{Outcome, tell};
use crate::odds::{self, GAMES, MOST_BOUGHT, SEED};

#[derive(clap::Subcommand)]
pub enum Question {
    /// What a purchase is worth, when all colours are equally likely
    Turtles(Purchase),
    /// How often each player wins, by simulation
    Triples(Stock),
}

#[derive(clap::Args)]
pub struct Purchase {
    /// The boxes bought, up to 1000
    #[arg(long, value_name = "A", value_parser = value_parser!(u32).range(1..=i64::from(MOST_BOUGHT)))]
    bought: u32,
    /// Give the chance of this many turtles or more; can be repeated [default: twice the purchase]
    #[arg(long, value_name = "K")]
    at_least: Vec<usize>,
    /// Print the whole distribution instead
    #[arg(long, conflicts_with = "at_least")]
    csv: bool,
    /// The seed of the simulation that lines need
    #[arg(long, default_value_t = SEED)]
    seed: u64,
    #[command(flatten)]
    rules: RuleFlags,
}

#[derive(clap::Args)]
pub struct Stock {
    /// The cards in the stock, up to 10000
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=10_000))]
    cards: u32,
    /// Deal from a real 52-card deck, rather than each card at random
    #[arg(long)]
    deck: bool,
    /// The games to simulate
    #[arg(long, default_value_t = GAMES, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// The same seed gives the same figures
    #[arg(long, default_value_t = SEED)]
    seed: u64,
    /// Print a table for N and the sizes below it, as the app charts them
    #[arg(long)]
    csv: bool,
}

pub fn run(question: &Question) -> Outcome {
    let progress = Progress::new();
    let output = &mut BufWriter::new(progress.stdout());
    let watcher = &mut |share: f32| {
        progress.show(Some(share.into()));
        ControlFlow::Continue(())
    };
    match question {
        Question::Turtles(purchase) => {
            odds::with_odds(purchase.rules.rules(), purchase.bought, purchase.seed, watcher, |odds| {
                progress.clear();
                purchase.print(odds, output)
            })??;
        }
        Question::Triples(stock) => stock.print(watcher, output)?,
    }
    output.flush()?;
    Ok(ExitCode::SUCCESS)
}

impl Purchase {
    fn print(&self, odds: &Odds<'_>, output: &mut dyn Write) -> io::Result<()> {
        if self.csv {
            let basis = odds::figures(odds, self.seed)
                .into_iter()
                .filter(|(name, _)| matches!(*name, "method" | "tail left out"));
            for note in basis.map(|(name, value)| format!("{name}: {value}")).chain(odds::warning(odds)) {
                tell("note", note);
            }
            writeln!(output, "turtles,chance")?;
            let mut rows = odds.chances().iter().enumerate().skip(self.bought as usize);
            return rows.try_for_each(|(turtles, chance)| writeln!(output, "{turtles},{chance:e}"));
        }
        writeln!(output, "bought: {}", self.bought)?;
        odds::figures(odds, self.seed)
            .iter()
            .try_for_each(|(name, value)| writeln!(output, "{name}: {value}"))?;
        let usual = [2 * self.bought as usize];
        for &turtles in if self.at_least.is_empty() { &usual[..] } else { &self.at_least } {
            writeln!(output, "at least {turtles}: {}", odds::chance_of_at_least(odds, turtles))?;
        }
        odds::warning(odds).map_or(Ok(()), |warning| writeln!(output, "warning: {warning}"))
    }
}

impl Stock {
    fn print(
        &self,
        watcher: &mut Watcher<'_>,
        output: &mut dyn Write,
    ) -> Result<(), Box<dyn std::error::Error>> {
        odds::dealer(self.cards, self.deck).ok_or("a deck has only 52 cards")?;
        let sizes = if self.csv { odds::sizes_up_to(self.cards) } else { self.cards..=self.cards };
        let rows = odds::fairness_by_size(sizes, self.deck, self.games, self.seed, watcher)?;
        if self.csv {
            writeln!(output, "cards,result,share,low,high")?;
        } else {
            writeln!(
                output,
                "cards: {}, {}",
                self.cards,
                if self.deck { "from a deck" } else { "each at random" }
            )?;
            writeln!(output, "method: simulated, {} games from seed {}", self.games, self.seed)?;
        }
        for (cards, fairness) in rows {
            for (name, share) in odds::results(&fairness) {
                let [low, high] = share.interval();
                if self.csv {
                    writeln!(output, "{cards},{name},{:.6},{low:.6},{high:.6}", share.value())?;
                } else {
                    writeln!(output, "{name}: {}", odds::estimate(share))?;
                }
            }
        }
        Ok(())
    }
}
