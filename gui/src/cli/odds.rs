//! `ternion odds`. Programs read its `key: value` lines and its tables, so those are in English in any language.

use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;
use std::process::ExitCode;

use ternion_core::Watcher;
use ternion_core::triples::DECK_SIZE;
use ternion_engine::message;
use ternion_engine::triples::{Dealing, GAMES, MOST_CARDS_SIMULATED, SimulateGames};
use ternion_engine::turtles::{Distribution, Figure, MOST_BOUGHT, Method, WorkOutOdds};
use ternion_engine::words::Language::English;
use ternion_engine::words::estimate;

use super::price::PriceFlags;
use super::progress::Progress;
use super::rules::RuleFlags;
use super::usage::within;
use super::{CommandResult, stopped, tell};

#[derive(clap::Subcommand)]
pub enum Question {
    /// What a purchase is worth
    Turtles(Box<Purchase>),
    /// How often each player wins, by simulation
    Triples(Simulation),
}

#[derive(clap::Args)]
pub struct Purchase {
    /// The boxes bought, up to 1000
    #[arg(long, value_name = "A", value_parser = within(1, MOST_BOUGHT))]
    bought: u32,
    /// Give the chance of this many turtles or more; can be repeated [default: twice the purchase]
    #[arg(long, value_name = "K")]
    at_least: Vec<usize>,
    /// Print the whole distribution instead
    #[arg(long, conflicts_with = "at_least")]
    csv: bool,
    /// The seed for odds that are simulated
    #[arg(long, default_value_t = WorkOutOdds::SEED)]
    seed: u64,
    #[command(flatten)]
    prices: PriceFlags,
    #[command(flatten)]
    rules: RuleFlags,
}

#[derive(clap::Args)]
pub struct Simulation {
    /// The cards in the stock, up to 10000
    #[arg(long, value_name = "N", value_parser = within(1, MOST_CARDS_SIMULATED))]
    cards: u32,
    /// Deal from a real 52-card deck, rather than each card at random
    #[arg(long)]
    deck: bool,
    /// The games to simulate
    #[arg(long, default_value_t = GAMES, value_parser = within(1, u32::MAX))]
    games: u32,
    /// The same seed gives the same figures
    #[arg(long, default_value_t = WorkOutOdds::SEED)]
    seed: u64,
    /// Print a table for N and the sizes below it, as the app charts them
    #[arg(long)]
    csv: bool,
}

pub fn run(question: &Question) -> CommandResult {
    let progress = Progress::new();
    let output = &mut BufWriter::new(progress.stdout());
    let watcher = &mut |share: f32| {
        progress.show(Some(share.into()));
        ControlFlow::Continue(())
    };
    match question {
        Question::Turtles(purchase) => purchase.print(&progress, watcher, output)?,
        Question::Triples(simulation) => simulation.print(watcher, output)?,
    }
    output.flush()?;
    Ok(ExitCode::SUCCESS)
}

impl Purchase {
    fn print(
        &self,
        progress: &Progress,
        watcher: &mut Watcher<'_>,
        output: &mut dyn Write,
    ) -> Result<(), Box<dyn std::error::Error>> {
        let rules = self.rules.house_rules()?;
        let &Self { bought, seed, .. } = self;
        let mut targets =
            if self.at_least.is_empty() { vec![2 * bought as usize] } else { self.at_least.clone() };
        let ahead = self.prices.turtles_to_come_out_ahead(bought);
        targets.extend(ahead);
        let task = WorkOutOdds { seed, targets, ..WorkOutOdds::new(rules.entered(), bought) };
        let mut odds = task.distribution(watcher).map_err(stopped)?;
        progress.clear();
        let ahead = ahead.and_then(|_| odds.targets.pop());
        if self.csv { print_distribution(&odds, output) } else { print_figures(&odds, output) }?;
        self.prices.print(&rules, (&odds, ahead), seed, watcher, output)
    }
}

fn line(figure: Figure) -> String {
    let key = match figure {
        Figure::Method(_) => "method",
        Figure::Mean(_) => "mean",
        Figure::MeanInterval(_) => "95% interval of the mean",
        Figure::StandardDeviation(_) => "standard deviation",
        Figure::Percentiles(_) => "percentiles",
        Figure::TailLeftOut(_) => "tail left out",
    };
    format!("{key}: {}", figure.value().text_in(English))
}

fn print_figures(odds: &Distribution, output: &mut dyn Write) -> io::Result<()> {
    writeln!(output, "bought: {}", odds.bought)?;
    odds.figures().into_iter().try_for_each(|figure| writeln!(output, "{}", line(figure)))?;
    for (turtles, chance) in &odds.targets {
        writeln!(output, "at least {turtles}: {}", chance.message().text_in(English))?;
    }
    odds.caveat.map_or(Ok(()), |caveat| writeln!(output, "warning: {}", caveat.message().text_in(English)))
}

fn print_distribution(odds: &Distribution, output: &mut dyn Write) -> io::Result<()> {
    for figure in odds.figures() {
        if matches!(figure, Figure::Method(_) | Figure::TailLeftOut(_)) {
            tell("note", line(figure));
        }
    }
    odds.caveat.inspect(|caveat| tell("note", caveat.message()));
    writeln!(output, "turtles,chance")?;
    let mut rows = odds.chances.iter().enumerate().skip(odds.bought as usize);
    rows.try_for_each(|(turtles, chance)| writeln!(output, "{turtles},{chance:e}"))
}

impl Simulation {
    fn print(
        &self,
        watcher: &mut Watcher<'_>,
        output: &mut dyn Write,
    ) -> Result<(), Box<dyn std::error::Error>> {
        let &Self { cards, deck, games, seed, csv } = self;
        let dealing = Dealing { cards, from_deck: deck };
        dealing.dealer().ok_or_else(|| message!("cli-deck-too-small", cards = DECK_SIZE))?;
        if csv {
            writeln!(output, "cards,result,share,low,high")?;
        } else {
            writeln!(output, "cards: {cards}, {}", if deck { "from a deck" } else { "each at random" })?;
            writeln!(output, "{}", line(Figure::Method(Method::Simulated { games, seed })))?;
        }
        output.flush()?;
        for row in (SimulateGames { dealing, with_smaller: csv, games, seed }).rows(watcher) {
            let (cards, fairness) = row.map_err(stopped)?;
            for (key, share) in [
                ("player 1 wins", fairness.first),
                ("player 2 wins", fairness.second),
                ("tie", fairness.ties),
            ] {
                let [low, high] = share.interval();
                if csv {
                    writeln!(output, "{cards},{key},{:.6},{low:.6},{high:.6}", share.value())?;
                } else {
                    writeln!(output, "{key}: {}", estimate(share).text_in(English))?;
                }
            }
            output.flush()?;
        }
        Ok(())
    }
}
