//! Whole processes beside their strongest peers: `cargo bench -p ternion-tests --bench peers`.
//!
//! It needs `cc` and GMP (Debian's libgmp-dev). Set `JUDGE_FILE` to time a Triples file of your own.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use ternion_core::turtles::{self, Rules};
use ternion_core::{Dice, triples};
use ternion_tests::reading::Reading;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const WORK: &str = env!("CARGO_TARGET_TMPDIR");

/// An input, and its answers if the peer doesn't give them.
struct Work {
    name: &'static str,
    puzzle: &'static str,
    input: String,
    answers: Option<String>,
    peer: &'static [&'static str],
}

const STATIC: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/static");
const WC: &[&str] = &["wc", "-w"];
const GMP: &[&str] = &[concat!(env!("CARGO_TARGET_TMPDIR"), "/gmp")];

fn main() -> Result<()> {
    output_of(Command::new(env!("CARGO")).args([
        "build",
        "--release",
        "--package",
        "ternion-examples",
        "--examples",
    ]))?;
    output_of(Command::new(env!("CARGO")).args([
        "build",
        "--release",
        "-p",
        "ternion",
        "--no-default-features",
    ]))?;
    // Judges commonly link statically. It spares each start the dynamic loader.
    let mut build = Command::new(env!("CARGO"));
    build.args(["build", "--release", "--package", "ternion-examples", "--examples", "--target-dir", STATIC]);
    output_of(build.args(["--target", &host()?]).env("RUSTFLAGS", "-C target-feature=+crt-static"))?;
    output_of(Command::new("cc").args([
        "-O2",
        concat!(env!("CARGO_MANIFEST_DIR"), "/benches/gmp_peer.c"),
        "-lgmp",
        "-o",
        GMP[0],
    ]))?;
    println!(
        "| Work | Peer | Its time | `wc -l` | Judge program | Linked statically | `ternion solve`, no window |"
    );
    println!("|---|---|---|---|---|---|---|");
    let dice = &mut Dice::new(1);
    let (input, answers) = stocks(dice, 4334, |_| 10_000);
    compare_both_line_ends(Work {
        name: "Triples, 100 MB of 10,000-card stocks",
        puzzle: "triples",
        input,
        answers: Some(answers),
        peer: WC,
    })?;
    let (input, answers) = judge_file(dice)?;
    compare(&Work {
        name: "Triples, a judge-sized file",
        puzzle: "triples",
        input,
        answers: Some(answers),
        peer: &["cat"],
    })?;
    let (input, answers) = sale(dice, 46_700_000);
    compare_both_line_ends(Work {
        name: "Turtles, 100 million boxes",
        puzzle: "turtles",
        input,
        answers: Some(answers),
        peer: WC,
    })?;
    let mut near_5000: Vec<u32> = (4901..=5000).collect();
    dice.shuffle(&mut near_5000);
    for (name, queries) in [
        ("Maximus, 4,901 to 5,000 shuffled", near_5000),
        ("Maximus, N = 1", vec![1]),
        ("Maximus, N = 10,000", vec![10_000]),
        ("Maximus, N = 30,000", vec![30_000]),
        ("Maximus, N = 100,000", vec![100_000]),
        ("Maximus, N = 300,000", vec![300_000]),
        ("Maximus, N = 1,000,000", vec![1_000_000]),
        ("Maximus, 100 random N to 1,000,000", (0..100).map(|_| 1 + dice.below(1_000_000)).collect()),
    ] {
        let input = queries.iter().map(|armies| armies.to_string() + "\n").collect::<String>() + "0\n";
        compare(&Work { name, puzzle: "maximus", input, answers: None, peer: GMP })?;
    }
    Ok(())
}

fn compare_both_line_ends(work: Work) -> Result<()> {
    compare(&work)?;
    compare(&Work { name: "The same with CRLF", input: work.input.replace('\n', "\r\n"), ..work })
}

fn compare(work: &Work) -> Result<()> {
    let (file, release) = (Path::new(WORK).join("input"), Path::new(WORK).with_file_name("release"));
    std::fs::write(&file, &work.input)?;
    let command = |program: PathBuf, arguments: &[&str]| {
        let mut command = Command::new(program);
        // `wc` is at its quickest in the C locale. Cargo's library path would slow every start.
        command
            .args(arguments)
            .arg(&file)
            .env("LC_ALL", "C")
            .env_remove("LD_LIBRARY_PATH")
            .stderr(Stdio::null());
        command
    };
    let mut commands = vec![
        command(work.peer[0].into(), &work.peer[1..]),
        command(release.join("examples").join(work.puzzle), &[]),
        command(Path::new(STATIC).join(host()?).join("release/examples").join(work.puzzle), &[]),
        command(release.join("ternion"), &["solve", work.puzzle]),
    ];
    let expected = work.answers.clone().map_or_else(|| output_of(&mut commands[0]), Ok)?;
    for ours in &mut commands[1..] {
        if output_of(ours)? != expected {
            return Err(format!("{ours:?} gave other answers").into());
        }
    }
    // The cost of only reading.
    commands.extend((work.peer == WC).then(|| command("wc".into(), &["-l"])));
    // In turns, so that a busy moment slows them all alike.
    let (started, mut times) = (Instant::now(), [const { Vec::new() }; 5]);
    while times[0].len() < 15 || started.elapsed() < Duration::from_secs(3) {
        for (command, times) in commands.iter_mut().zip(&mut times) {
            let start = Instant::now();
            assert!(command.stdout(Stdio::null()).status()?.success());
            times.push(start.elapsed());
        }
    }
    let [peer, judge, linked, solve, reading] = times.map(|mut times| {
        times.sort_unstable();
        times.get(times.len() / 2).copied().unwrap_or_default()
    });
    let against = |time: Duration| two_figures(time.div_duration_f64(peer));
    let peer_name = if work.peer == GMP { "GMP".to_owned() } else { format!("`{}`", work.peer.join(" ")) };
    println!(
        "| {} | {peer_name} | {} ms | {} | {} | {} | {} |",
        work.name,
        two_figures(peer.as_secs_f64() * 1e3),
        if work.peer == WC { against(reading).to_string() } else { String::new() },
        against(judge),
        against(linked),
        against(solve)
    );
    Ok(std::fs::remove_file(file)?)
}

/// Rounded to two significant figures, which is all that a shared machine can tell.
fn two_figures(value: f64) -> f64 {
    format!("{value:.1e}").parse().unwrap()
}

fn host() -> Result<String> {
    Ok(output_of(Command::new("rustc").args(["--print", "host-tuple"]))?.trim().to_owned())
}

fn output_of(command: &mut Command) -> Result<String> {
    let output = command.output()?;
    if !output.status.success() {
        return Err(format!("{command:?} failed: {}", String::from_utf8_lossy(&output.stderr)).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

/// An input, and its answers from a game that never sees the text.
fn stocks(dice: &mut Dice, cases: u32, size: impl Fn(&mut Dice) -> u32) -> (String, String) {
    let (mut input, mut answers) = (String::new(), String::new());
    for _ in 0..cases {
        let (size, mut game) = (size(dice), triples::Game::new());
        input += &size.to_string();
        for index in 0..size {
            let card = dice.card();
            game.draw(card).unwrap();
            write!(input, "{}{}", if index == 0 { '\n' } else { ' ' }, card.value()).unwrap();
        }
        input += "\n";
        writeln!(answers, "{}", game.outcome().code()).unwrap();
    }
    (input + "0\n", answers)
}

/// The user's file, answered a byte at a time; or else one of about 140 KB.
fn judge_file(dice: &mut Dice) -> Result<(String, String)> {
    let Some(path) = std::env::var_os("JUDGE_FILE") else {
        return Ok(stocks(dice, 433, |dice| 6 + dice.below(270)));
    };
    let input = std::fs::read_to_string(path)?;
    let reader = ternion_core::text::Reader::new(ternion_core::text::Puzzle::Triples);
    let answers = Reading::of(reader, input.as_bytes().chunks(1))
        .answers
        .iter()
        .map(|winner| winner.to_string() + "\n")
        .collect();
    Ok((input, answers))
}

fn sale(dice: &mut Dice, bought: u32) -> (String, String) {
    let (mut input, mut game) = (format!("{bought}\n"), turtles::Game::new(Rules::STATEMENT, bought));
    while !game.is_over() {
        let colour = dice.colour();
        game.open(colour).unwrap();
        input.push(char::from(b'0' + colour.number()));
    }
    (input + "\n", format!("{}\n", game.opened()))
}
