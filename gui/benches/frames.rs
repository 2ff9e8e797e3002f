//! Frame times and memory of the app on large inputs: `cargo bench -p ternion --bench frames`.
//!
//! A frame is everything on the UI thread up to the GPU: input, layout and tessellation. Each
//! scenario runs in a process of its own, so that peak memory is its own.

#![allow(clippy::cast_precision_loss, reason = "sizes are printed in megabytes")]

use std::sync::Arc;
use std::time::{Duration, Instant};

use egui::{Event, Key, Modifiers, RawInput};
use ternion::App;
use ternion_core::Dice;
use ternion_core::text::Puzzle;
use ternion_engine::play::{DealGame, Difficulty, Playable, SavedGame, Session};
use ternion_engine::state::{PageState, State};
use ternion_engine::{PUZZLES, maximus::Campaign, triples::Table, turtles::Unboxing};

type Scenario = (&'static str, Puzzle, fn() -> String);

const SCENARIOS: [Scenario; 11] = [
    ("2 MB of stocks, typed in", Puzzle::Triples, || stock(30).repeat(27_500)),
    ("2 MB on one line, typed in", Puzzle::Turtles, || format!("900000\n{}", boxes(2_000_000))),
    ("2 MB on a million lines, typed in", Puzzle::Maximus, || "7\n".repeat(1_000_000)),
    ("50 MB of 10,000-card stocks", Puzzle::Triples, || stock(10_000).repeat(2170)),
    ("50 MB in one stock", Puzzle::Triples, || stock(21_700_000)),
    ("50 MB pasted", Puzzle::Triples, || stock(10_000).repeat(2170)),
    ("100,000 stocks", Puzzle::Triples, || stock(30).repeat(100_000)),
    ("50 MB of boxes", Puzzle::Turtles, || format!("23000000\n{}", boxes(50_000_000))),
    ("100,000 queries", Puzzle::Maximus, || {
        (0..100_000).map(|n| (n * 7 % 5000 + 1).to_string() + "\n").collect()
    }),
    ("N = 1,000,000", Puzzle::Maximus, || "1000000\n0\n".to_owned()),
    ("N = 5,000", Puzzle::Maximus, || "5000\n0\n".to_owned()),
];

fn stock(cards: u32) -> String {
    let mut dice = Dice::new(1);
    (0..cards).fold(format!("{cards}\n"), |text, _| text + &dice.card().value().to_string() + " ") + "\n"
}

fn boxes(count: u32) -> String {
    let mut dice = Dice::new(1);
    (0..count).map(|_| char::from(b'0' + dice.colour().number())).collect()
}

fn main() -> std::io::Result<()> {
    if let Some(&scenario) =
        std::env::args().nth(1).and_then(|name| SCENARIOS.iter().find(|scenario| scenario.0 == name))
    {
        return measure(scenario);
    }
    println!(
        "| Input | Median frame | Longest frame | Peak memory | Memory allowed |\n|---|---|---|---|---|"
    );
    for (name, ..) in SCENARIOS {
        assert!(std::process::Command::new(std::env::current_exe()?).arg(name).status()?.success());
    }
    Ok(())
}

fn measure((name, puzzle, input): Scenario) -> std::io::Result<()> {
    let (folder, ctx, text) = (tempfile::tempdir()?, egui::Context::default(), input());
    let allowed = 150.0 + 5.0 * text.len() as f64 / 1e6;
    hard_games().write(&mut std::fs::File::create(folder.path().join("state.json"))?)?;
    let mut app = App::new(&ctx, Some(folder.path().to_owned()));
    app.open(puzzle, None);
    // The first frames build the font atlas, whatever the input.
    for _ in 0..5 {
        frame(&ctx, &mut app, Vec::new());
    }
    let mut events = Vec::new();
    if name.ends_with("pasted") {
        events.push(Event::Paste(text));
    } else {
        std::fs::write(folder.path().join("input"), text)?;
        app.open(puzzle, Some(folder.path().join("input")));
    }
    let (mut times, mut keys) =
        (Vec::new(), if name.ends_with("typed in") { typing() } else { tour() }.into_iter());
    while keys.len() > 0 || app.is_busy() {
        times.push(frame(&ctx, &mut app, std::mem::take(&mut events)));
        if let Some((modifiers, key)) = keys.next() {
            events.push(Event::ModifiersChanged(modifiers));
            events.push(Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers });

            events.extend((key == Key::Num8).then(|| Event::Text("8".to_owned())));
        }
        std::thread::sleep(Duration::from_millis(12));
    }
    times.sort_unstable();
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse::<f64>().ok());
    let peak = peak.map_or("unknown".to_owned(), |kib| format!("{:.0} MB", kib * 1024.0 / 1e6));
    println!(
        "| {name} | {:.1?} | {:.1?} | {peak} | {allowed:.0} MB |",
        times[times.len() / 2],
        times[times.len() - 1]
    );
    Ok(())
}

/// A key for each frame: type, delete and move about, at the start of the text and at its end.
fn typing() -> Vec<(Modifiers, Key)> {
    let plain = |keys: &[Key]| keys.iter().map(|&key| (Modifiers::NONE, key)).collect::<Vec<_>>();
    let edits = plain(&[Key::Num8, Key::Backspace, Key::Enter, Key::Backspace, Key::ArrowDown].repeat(40));
    let arrival = plain(&[[Key::Z; 20].as_slice(), &[Key::F6, Key::Z]].concat());
    [&arrival[..], &edits, &[(Modifiers::COMMAND, Key::End)], &edits, &[(Modifiers::COMMAND, Key::A)], &edits]
        .concat()
}

/// A key for each frame: scrub the replay, go down the cases, deal and solve hard games, take the lesson, and open the other views.
fn tour() -> Vec<(Modifiers, Key)> {
    let views: [(Key, &[Key]); 7] = [
        (
            Key::Num1,
            &[
                [Key::PageUp, Key::J, Key::PageDown, Key::L].repeat(48),
                [Key::Escape, Key::ArrowDown].repeat(12),
            ]
            .concat(),
        ),
        (Key::Num2, &[&[Key::N, Key::H, Key::F][..], &[Key::Z; 9]].concat().repeat(12)),
        (Key::Num3, &[Key::Z, Key::Z, Key::Z, Key::PageDown].repeat(6)),
        (Key::Num4, &[Key::Z; 40]),
        (Key::Num5, &[Key::Z; 40]),
        (
            Key::Num6,
            &[
                Key::Z,
                Key::Enter,
                Key::Escape,
                Key::PageDown,
                Key::Num1,
                Key::Z,
                Key::Z,
                Key::PageDown,
                Key::Z,
                Key::Z,
            ],
        ),
        (Key::Num7, &[Key::Escape, Key::F1, Key::Z, Key::Z]),
    ];
    let visit = |(view, keys): (Key, &[Key])| {
        [(Modifiers::ALT, view)]
            .into_iter()
            .chain(keys.iter().map(|&key| (Modifiers::NONE, key)))
            .collect::<Vec<_>>()
    };
    views.into_iter().flat_map(visit).collect()
}

/// A state in which each page's game is a hard one, as "new game" keeps the difficulty.
fn hard_games() -> State {
    fn hard<G: Playable>() -> Arc<SavedGame> {
        let mut session = Session::<G>::resume(None, Vec::new());
        session.new_game(DealGame::new(1, Difficulty::Hard).deal());
        session.saved()
    }
    let mut state = State::default();
    for (puzzle, game) in PUZZLES.iter().zip([hard::<Table>(), hard::<Campaign>(), hard::<Unboxing>()]) {
        let page = PageState {
            input: puzzle.samples()[0].text.into(),
            seed: 1,
            game: Some(game),
            ..PageState::default()
        };
        state.pages.insert(puzzle.keyword().to_owned(), page);
    }
    state
}

fn frame(ctx: &egui::Context, app: &mut App, events: Vec<Event>) -> Duration {
    let screen = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(1240.0, 820.0));
    let input = RawInput { screen_rect: Some(screen), events, ..RawInput::default() };
    let start = Instant::now();

    let mut output = ctx.run_ui(input, |ui| {
        app.keep_up();
        app.show(ui);
    });
    output.textures_delta.clear();
    std::hint::black_box(ctx.tessellate(output.shapes, output.pixels_per_point));
    start.elapsed()
}
