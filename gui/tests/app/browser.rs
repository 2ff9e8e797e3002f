//! The app under a Host like the browser's, where work travels as bytes. `gui/web/tests` drives the real one.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};
use ternion::App;
use ternion_engine::link::Link;
use ternion_engine::message;
use ternion_engine::reading::FileKind;
use ternion_engine::state::{Restored, Stored, Update};
use ternion_engine::task::{Control, Job, Jobs, Parcel, Runner, Work};
use ternion_engine::words::{Language, Message};
use ternion_engine::worker::reply_to;
use ternion_ui::{Browser, Clip, Export, ExportError, Host, IncomingText, Platform};

use crate::user::User;

/// A Chinese browser with no Chinese font. Its work ends at once, and it has no files.
struct Tab {
    packs_its_work: bool,
    ctx: egui::Context,
    /// If it refuses to copy, this is what it was asked to show instead.
    shown_to_copy: Option<Rc<RefCell<String>>>,
}

fn done<T: Send + 'static>(jobs: &Jobs, result: T) -> Job<T> {
    let (job, assignment) = jobs.expect_unlisted(message!("activity-saving"));
    assignment.finish(Ok(result));
    job
}

impl Runner for Tab {
    fn run(&self, work: Work) {
        work();
    }

    fn send(&self, parcel: Parcel) {
        if self.packs_its_work {
            let reply = reply_to(&parcel.pack(), &Control::default()).unwrap();
            parcel.take_reply(Ok(&reply));
        } else {
            parcel.run();
        }
    }

    fn now(&self) -> Duration {
        Duration::ZERO
    }
}

impl Host for Tab {
    fn restore(&self) -> Restored {
        Restored::default()
    }

    fn keep(&self, _: &Jobs, _: Update) -> Option<Job<Result<Stored, Message>>> {
        None
    }

    fn random_seed(&self) -> u64 {
        1
    }

    fn open(&self, _: &mut Jobs, _: PathBuf, _: FileKind) -> IncomingText {
        unreachable!()
    }

    fn save(&self, jobs: &mut Jobs, _: PathBuf, _: Export) -> Job<Result<(), ExportError>> {
        done(jobs, Ok(()))
    }

    fn language(&self) -> Language {
        Language::Chinese
    }

    fn has_glyph(&self, letter: char) -> bool {
        letter.is_ascii()
    }

    fn platform(&self) -> Platform<'_> {
        Platform::Browser(self)
    }
}

impl Browser for Tab {
    fn choose_file(&self, _: &Jobs) -> Job<Option<PathBuf>> {
        unreachable!()
    }

    fn read_clipboard(&self, _: &mut Jobs, _: FileKind) -> IncomingText {
        unreachable!()
    }

    fn copy(&self, jobs: &Jobs, clip: &Clip) -> Job<bool> {
        if let (Clip::Text(text), None) = (clip, &self.shown_to_copy) {
            self.ctx.copy_text(text.to_string());
        }
        done(jobs, self.shown_to_copy.is_none())
    }

    fn show_to_copy(&self, clip: &Clip, explanation: &Message) {
        let Clip::Text(text) = clip else { unreachable!() };
        self.shown_to_copy.as_ref().unwrap().replace(format!("{explanation} {}", **text));
    }

    fn has_promised_to_keep(&self) -> bool {
        false
    }

    fn leave_note(&self, _: &Update, _: bool) -> bool {
        unreachable!()
    }

    fn address(&self) -> String {
        String::new()
    }

    fn leave_link(&self) {}
}

pub fn in_a_tab(packs_its_work: bool) -> User {
    in_a_browser(packs_its_work, None)
}

fn in_a_browser(packs_its_work: bool, shown_to_copy: Option<Rc<RefCell<String>>>) -> User {
    let home = Arc::new(tempfile::TempDir::new().unwrap());
    User::of(home, [1240.0, 1000.0], |ctx| {
        App::with_host(ctx, Tab { packs_its_work, ctx: ctx.clone(), shown_to_copy })
    })
}

pub fn fragment_after(user: &mut User, clicks: &[&str]) -> String {
    clicks.iter().chain(&["Share"]).for_each(|label| user.click(label));
    user.clipboard[1..].to_owned()
}

pub fn follow(user: &mut User, fragment: &str) {
    user.window.state_mut().follow_link(fragment);
    user.wait();
}

#[test]
fn with_no_chinese_font_it_says_so_in_english() {
    let mut user = in_a_tab(false);
    user.sees("This device has no Chinese font");
    user.click("View");
    user.sees("Chinese");
    user.click("English");
    assert!(!user.can_see("no Chinese font"));
}

#[test]
fn work_that_travels_gives_the_same_screen() {
    let mut users = [false, true].map(in_a_tab);
    let tour = "Triples/Step back/Charts/Odds/Play/New…/Hard game/Maximus/Step forward/Charts/Play/New…/Hard game/Hint/\
        Turtles/Step back/Charts/Odds/Play/New…/Hard game/Buy/The puzzle's rules/Live round/Opened: colour 3/\
        Worth it?/Honest?/Triples/Answer/Save/Copy the answers";
    for click in tour.split('/') {
        for user in &mut users {
            user.click(click);
        }
        assert_eq!(
            (users[0].labels(), &users[0].clipboard),
            (users[1].labels(), &users[1].clipboard),
            "{click}"
        );
    }
    for user in &mut users {
        user.type_input("Input\n6\n1 3 1 4 1 6\n3 x");
        user.click("Check");
        user.fill("Your program's output", "2");
    }
    users[1].sees("Nothing to compare with");
    assert_eq!(users[0].labels(), users[1].labels());
}

#[test]
fn a_link_shows_what_its_sender_saw() {
    for clicks in [
        &["Triples", "Add case", "Step back", "Step back"][..],
        &["Triples", "Play", "New…", "Hard game", "Hint", "Restart"],
        &["Maximus", "Go to the end", "Step back"],
        &["Maximus", "Learn", "Next", "Next"],
        &["Turtles", "Step back", "A lucky colour"],
        &["Turtles", "Buy", "The puzzle's rules", "Live round", "Opened: colour 3"],
    ] {
        let [mut sender, mut friend] = [true; 2].map(in_a_tab);
        follow(&mut friend, &fragment_after(&mut sender, clicks));
        let is_shared =
            |label: &&String| !["A link to", "Dismiss", "Hint:"].iter().any(|start| label.starts_with(start));
        let missing: Vec<_> = sender
            .labels()
            .iter()
            .filter(is_shared)
            .filter(|label| !friend.can_see(label))
            .cloned()
            .collect();
        assert_eq!(missing, [""; 0], "{clicks:?}");
    }
}

#[test]
fn a_link_holds_the_number_that_was_just_typed() {
    let [mut sender, mut friend] = [true; 2].map(in_a_tab);
    sender.click("Maximus");
    sender.tap("Armies (N)");
    let typing = ["7", "0"].map(|digit| egui::Event::Text(digit.to_owned()));
    sender.send_at_once(typing.into_iter().chain(crate::user::click_at(sender.place("Share"))));
    follow(&mut friend, &sender.clipboard[1..]);
    friend.sees("for 70 armies");
}

#[test]
fn a_link_from_check_carries_the_output_and_any_other_says_that_it_does_not() {
    let [mut student, mut teacher] = [true; 2].map(in_a_tab);
    student.click("Maximus");
    student.type_input("1\n2\n0\n");
    student.click("Check");
    student.fill("Your program's output", "2\n8\n");
    follow(&mut teacher, &fragment_after(&mut student, &[]));
    teacher.reads("1 of 2 answers is wrong");
    student.sees("Left out: the undo history.");
    follow(&mut teacher, &fragment_after(&mut student, &["Answer"]));
    student.sees("Left out: the output in Check");
    assert!(!teacher.can_see("differs"));
}

#[test]
fn nothing_is_called_copied_that_the_browser_refused() {
    for (clicks, shown) in [
        (&["Share"][..], "#1."),
        (&["Save", "Copy the answers"], "21\n"),
        (&["Copy the whole number"], " 21"),
    ] {
        let dialog = Rc::<RefCell<String>>::default();
        let mut user = in_a_browser(true, Some(Rc::clone(&dialog)));
        user.click("Maximus");
        user.type_input("3\n0\n");
        user.clicks(clicks);
        assert!(!user.can_see("opied"), "{clicks:?}");
        assert!(dialog.borrow().contains("would not copy") && dialog.borrow().contains(shown), "{dialog:?}");
    }
}

#[test]
fn a_download_is_only_handed_over_and_can_be_copied_instead() {
    let mut user = in_a_tab(true);
    for label in ["Turtles", "Buy", "The puzzle's rules", "Live round", "Opened: colour 3"] {
        user.click(label);
    }
    user.sees("This browser hasn't promised to keep the log");
    user.click("Back up");
    user.sees("was handed to the browser");
    assert!(!user.can_see("Saved"));
    user.click("Copy");
    assert!(user.clipboard.contains("\n1,9,,3,"), "{}", user.clipboard);
}

/// The paths to the numbers in `value`. Of a long list, only the first two are taken.
fn numbers(value: &Value, path: &str) -> Vec<String> {
    match value {
        Value::Number(_) => vec![path.to_owned()],
        Value::Array(items) => {
            items.iter().zip(0..2).flat_map(|(item, key)| numbers(item, &format!("{path}/{key}"))).collect()
        }
        Value::Object(fields) => {
            fields.iter().flat_map(|(key, item)| numbers(item, &format!("{path}/{key}"))).collect()
        }
        _ => Vec::new(),
    }
}

#[test]
fn no_number_in_a_link_breaks_the_app() {
    for (clicks, part) in [
        (&["Triples", "Play", "Solve"][..], "/page/game"),
        (&["Maximus", "Play", "Solve"], "/page/game"),
        (&["Turtles", "Play", "Solve"], "/page/game"),
        (&["Triples", "Learn"], "/page/position"),
        (&["Turtles", "Buy", "The puzzle's rules", "Live round", "Opened: colour 3"], "/settings/seller"),
    ] {
        let mut user = in_a_tab(true);
        let link = json!(Link::from_fragment(&fragment_after(&mut user, clicks)).unwrap());
        let paths: Vec<_> = numbers(&link, "").into_iter().filter(|path| path.starts_with(part)).collect();
        assert!(paths.len() > 1, "{link}");
        for (path, number) in paths.iter().flat_map(|path| [0, 15, u32::MAX].map(|number| (path, number))) {
            let mut link = link.clone();
            *link.pointer_mut(path).unwrap() = number.into();
            if let Ok(link) = serde_json::from_value::<Link>(link) {
                let link = Link::new(&link.puzzle, link.page, link.settings);
                follow(&mut user, &link.make().unwrap().fragment);
                assert!(user.can_see("From a link") != user.can_see("it is damaged"), "{path} = {number}");
            }
        }
    }
}
