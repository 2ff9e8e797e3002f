//! Links: what they carry, what they leave out, and what becomes of a damaged one.

use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use ternion_core::Dice;
use ternion_core::turtles::Colour;
use ternion_engine::link::{Link, LinkError, MOST_BYTES, MOST_CHARACTERS, Omission};
use ternion_engine::state::{PageState, Position, Settings};
use ternion_engine::turtles::{KeptSeller, Preset};

fn link_to(input: &str) -> Link {
    let page = PageState { input: input.into(), seed: 1, view: "answer".to_owned(), ..PageState::default() };
    Link::new("turtles", page, Settings::default())
}

fn fragment_of(link: Link) -> Result<String, LinkError> {
    Link::new(&link.puzzle, link.page, link.settings).make().map(|made| made.fragment)
}

fn random_digits(len: usize) -> String {
    let mut dice = Dice::new(1);
    (0..len).map(|_| dice.below(10).to_string()).collect()
}

fn refusal(fragment: &str) -> Option<LinkError> {
    Link::from_fragment(fragment).err()
}

#[test]
fn version_1_opens_whole() {
    let link = Link::from_fragment(include_str!("link-v1.txt").trim()).unwrap();
    assert_eq!((&*link.puzzle, link.page.input, &*link.page.view), ("turtles", "2\n44\n".into(), "learn"));
    assert_eq!((link.settings.house_rules.pair, link.settings.house_rules.line), (0, Some(3)));
    assert_eq!(
        link.page.position,
        Some(Position { step: Some("1".to_owned()), lesson_step: 2, ..Position::default() })
    );
}

#[test]
fn what_is_private_stays_behind() {
    let (mut link, mut seller) = (link_to("输入\n"), KeptSeller::new(Preset::Stream, &[]));
    for colour in [1, 2].map(|number| Colour::new(number).unwrap()) {
        seller.start_next_round();
        seller.open(colour);
    }
    link.settings.sellers = vec![KeptSeller::new(Preset::Statement, &[]), seller.clone()];
    link.settings.seller = 1;
    "/home/me/solution.cpp".clone_into(&mut link.page.check.program);
    "buy".clone_into(&mut link.page.view);
    link.page.earlier.inputs.push("what I had before".into());
    link.page.file = Some(ternion_engine::state::KeptFile { path: "/home/me/a.in".into(), unedited: None });
    link.page.recent.push("/home/me/b.in".into());
    let made = link.make().unwrap();
    assert_eq!(made.omissions, [Omission::EarlierRounds, Omission::OtherSellers]);
    let link = Link::from_fragment(&made.fragment).unwrap();
    assert_eq!((link.page.input, &*link.page.check.program), ("输入\n".into(), ""));
    assert!(link.page.file.is_none() && link.page.recent.is_empty());
    let [shared] = &link.settings.sellers[..] else { panic!("not one seller") };
    let boxes: Vec<_> = shared.rounds().map(|round| &round.boxes).collect();
    assert_eq!((&shared.rules, boxes), (&seller.rules, vec![&seller.round().boxes]));
}

#[test]
fn an_output_that_does_not_fit_is_left_out_and_named() {
    let mut link = link_to("2\n44\n");
    "check".clone_into(&mut link.page.view);
    link.page.output = random_digits(40_000).as_str().into();
    let made = link.make().unwrap();
    assert_eq!(made.omissions, [Omission::LongOutput]);
    assert!(Link::from_fragment(&made.fragment).unwrap().page.output.is_empty());
}

#[test]
fn damage_is_never_read_as_another_input() {
    let fragment = fragment_of(link_to("2\n44\n")).unwrap();
    for place in 2..fragment.len() {
        assert_eq!(refusal(&fragment[..place]), Some(LinkError::Damaged), "cut at {place}");
        let mut altered = fragment.clone();
        altered.replace_range(place..=place, if &fragment[place..=place] == "A" { "g" } else { "A" });
        match Link::from_fragment(&altered) {
            // Some bits of a packed stream are padding.
            Ok(link) => assert_eq!(fragment_of(link).unwrap(), fragment),
            Err(error) => assert_eq!(error, LinkError::Damaged),
        }
    }
    for ending in [".", ")", "%E3%80%82", "。"] {
        assert_eq!(refusal(&format!("{fragment}{ending}")), None);
    }
    assert_eq!(["top", "2.AAAA"].map(refusal), [Some(LinkError::Damaged), Some(LinkError::LaterVersion)]);
}

#[test]
fn too_much_is_refused_both_ways() {
    assert_eq!(refusal(&fragment_of(link_to(&random_digits(20_000))).unwrap()), None);
    for input in [random_digits(40_000), "0".repeat(MOST_BYTES)] {
        assert_eq!(fragment_of(link_to(&input)), Err(LinkError::TooLong));
    }
    let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::best());
    encoder.write_all(&vec![b' '; 5 * MOST_BYTES]).unwrap();
    let bomb = format!("1.{}", URL_SAFE_NO_PAD.encode(encoder.finish().unwrap()));
    assert!(bomb.len() < MOST_CHARACTERS);
    assert_eq!(
        [&*bomb, &"1".repeat(MOST_CHARACTERS + 1)].map(refusal),
        [Some(LinkError::TooLong), Some(LinkError::TooLong)]
    );
}
