//! Reading, zooming and exporting charts, and pictures for slides.

use std::fs;
use std::path::Path;

use egui::{Event, Pos2, Rect};
use egui_kittest::kittest::Queryable;

use crate::user::{User, click_at};

const LEAD: &str = "Who leads after each draw, and on which kind of triple?";
const BITS: &str = "How do the moves grow, and at which N do they pass 32, 64 and 128 bits?";

fn charts_of(page: &str, input: &str) -> User {
    let mut user = User::on(page);
    user.type_input(input);
    user.click("Charts");
    user
}

fn plot(user: &User, title: &str) -> Rect {
    user.window.get_by_label(&format!("Chart: {title}")).rect()
}

/// The heading of what is read off under the pointer.
fn reading(user: &mut User, axis: &str, place: Pos2) -> String {
    user.send(Event::PointerMoved(place));
    let found = user.labels().into_iter().find_map(|label| Some(label.strip_prefix(axis)?.to_owned()));
    found.unwrap_or_else(|| panic!("{:#?}", user.labels()))
}

fn saved(user: &mut User, name: &str) -> Vec<u8> {
    user.give_path(&user.path(name));
    fs::read(user.path(name)).unwrap()
}

fn table(user: &mut User, title: &str) -> String {
    user.click(&format!("Export as CSV: {title}"));
    let name = Path::new(&user.value("Path")).file_name().unwrap().to_str().unwrap().to_owned();
    String::from_utf8(saved(user, &name)).unwrap()
}

#[test]
fn hovering_reads_every_series_and_a_click_takes_the_replay_there() {
    let mut user = charts_of("Triples", "7\n3 5 4 5 5 5 9\n0\n");
    user.reads("Player 2 leads from draw 6 to the end.");
    let middle = plot(&user, LEAD).center();
    assert_eq!(reading(&mut user, "Cards drawn: ", middle), "4");
    user.sees("Player 2: common");
    user.send_at_once(click_at(middle));
    user.sees("Draw 4 of 7");
}

#[test]
fn a_long_chart_zooms_and_comes_back() {
    let mut user = charts_of("Maximus", "1000\n0\n");
    user.sees("32 bits at N = 26, 64 at N = 51 and 128 at N = 99");
    let left = plot(&user, BITS).left_center() + egui::vec2(60.0, 0.0);
    let mut armies = |steps: &[&str]| {
        user.send(Event::PointerGone);
        for step in steps {
            user.click(&format!("Zoom {step}: {BITS}"));
        }
        reading(&mut user, "Armies (N): ", left).parse::<u32>().unwrap()
    };
    let whole = armies(&[]);
    assert!(whole < 300 && armies(&["in", "in"]) > 800);
    assert_eq!(armies(&["out", "out"]), whole);
}

#[test]
fn a_long_game_opens_on_its_deciding_draws() {
    let mut user = charts_of("Triples", &format!("605\n{}1 1 1 2 1\n0\n", "7 ".repeat(600)));
    user.reads("Player 1 leads from draw 605 to the end.");
    let middle = plot(&user, LEAD).center();
    let draw = |user: &mut User| reading(user, "Cards drawn: ", middle).parse::<u32>().unwrap();
    assert!(draw(&mut user) > 570);
    user.click(&format!("Show all: {LEAD}"));
    assert!((280..330).contains(&draw(&mut user)));
}

#[test]
fn a_table_has_a_column_a_series_and_every_point() {
    let mut user = charts_of("Turtles", "9\n1123456789\n");
    assert_eq!(
        table(&mut user, "Which rule paid each box, round by round?"),
        "Round,Paid for pairs,Still owed\n1,1,1\n2,0,0\n"
    );
    let table = table(&mut charts_of("Maximus", "300\n0\n"), BITS);
    assert!(table.starts_with("Armies (N),Bits in the count,Digits"), "{table}");
    let armies: Vec<u32> =
        table.lines().skip(1).map(|row| row.split(',').next().unwrap().parse().unwrap()).collect();
    assert_eq!(armies, (1..=300).collect::<Vec<_>>());
    assert!(table.contains("\n4,6,2\n"));
}

#[test]
fn each_chart_has_a_file_of_its_own_with_no_noise_in_its_numbers() {
    let mut user = User::on("Triples");
    user.click("Odds");
    for (title, name) in [
        ("Who wins with an even stock?", "triples-who-wins-with-an-even-stock.csv"),
        ("What is the extra card worth?", "triples-what-is-the-extra-card-worth.csv"),
    ] {
        let table = table(&mut user, title);
        assert!(
            user.path(name).exists() && !table.contains("000000") && !table.contains("999999"),
            "{table}"
        );
    }
}

fn picture(page: &str, size: [f32; 2], clicks: &[&str]) -> Vec<u8> {
    let mut user = User::at_a_screen(std::sync::Arc::new(tempfile::TempDir::new().unwrap()), size);
    user.click(page);
    user.clicks(clicks);
    user.wait();
    let mut picture =
        png::Decoder::new(std::io::Cursor::new(saved(&mut user, "slide.png"))).read_info().unwrap();
    let mut pixels = vec![0; picture.output_buffer_size().unwrap()];
    assert_eq!(
        picture.next_frame(&mut pixels).map(|frame| [frame.width, frame.height]).unwrap(),
        [1920, 1080]
    );
    let inked = pixels.chunks(3).filter(|&pixel| pixel != &pixels[..3]).count();
    assert!(inked > 20_000, "{page}: {inked}");
    pixels
}

#[test]
fn a_picture_is_the_same_whatever_the_window() {
    let export = format!("Export as PNG: {LEAD}");
    for (page, clicks) in [
        ("Triples", &["Charts", &export][..]),
        ("Triples", &["Picture", "Save the picture…"]),
        ("Maximus", &["Picture", "Save the picture…"]),
        ("Turtles", &["Picture", "Save the picture…"]),
    ] {
        assert!(
            picture(page, [360.0, 640.0], clicks) == picture(page, [1280.0, 720.0], clicks),
            "{page}, {clicks:?}"
        );
    }
}
