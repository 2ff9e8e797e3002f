//! One page a puzzle. A page draws what the core explains, and decides nothing itself.

mod maximus;
mod reading;
mod settings;
mod triples;
mod turtles;

use std::ops::Range;
use std::sync::Arc;

use egui::Ui;
use ternion_core::text::Puzzle;

use crate::jobs::Jobs;
use crate::solve::Solver;
use crate::widgets::chart::Chart;
pub use reading::Diagnosis;
pub use settings::Settings;

/// What never changes about a page.
pub struct About {
    pub puzzle: Puzzle,
    pub title: &'static str,
    pub headline: &'static str,
    pub rules: &'static str,
    /// Names and inputs. The page opens on the first.
    pub samples: &'static [(&'static str, &'static str)],
    pub views: &'static [View],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum View {
    Replay,
    Play,
    Charts,
    Odds,
    Check,
}

impl View {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Replay => "Replay",
            Self::Play => "By hand",
            Self::Charts => "Charts",
            Self::Odds => "Odds",
            Self::Check => "Check",
        }
    }
}

/// Something that a page wants the app to do.
pub enum Request {
    Open,
    Load(String),
    ChooseProgram,
    SaveInput,
    SaveAnswers,
    CopyInput,
    CopyAnswers,
    ExportCsv(Arc<Chart>),
    ExportPng(Arc<Chart>),
    Announce(String),
    Complain(String),
}

/// What a page is given each frame.
pub struct Context<'a> {
    pub jobs: &'a mut Jobs,
    pub requests: &'a mut Vec<Request>,
    pub text: Arc<String>,
    pub revision: u64,
    /// The cases on which a pasted output is wrong, in order.
    pub differing: Arc<[usize]>,
}

/// Makes the new text from the old. It runs off the UI thread.
pub type Edit = Box<dyn FnOnce(&str) -> String + Send>;

pub trait Page {
    fn about(&self) -> &'static About;

    fn solver(&self) -> Solver {
        Solver::new(self.about().puzzle)
    }

    /// Keeps up with the text. It is called first in each frame.
    fn update(&mut self, cx: &mut Context<'_>);

    fn diagnosis(&self) -> Option<Arc<Diagnosis>>;

    /// Turns to a case, of this input or of one that is coming.
    fn select(&mut self, case: usize);

    /// The controls that change the input without typing, and the table of cases.
    fn direct_editor(&mut self, ui: &mut Ui, cx: &mut Context<'_>) -> Option<Edit>;

    fn answer(&mut self, ui: &mut Ui, cx: &mut Context<'_>);

    fn view(&mut self, ui: &mut Ui, view: View, cx: &mut Context<'_>);

    fn player(&mut self, ui: &mut Ui);

    fn store(&self, _settings: &mut Settings) {}
}

pub fn new(puzzle: Puzzle, settings: &Settings) -> Box<dyn Page> {
    match puzzle {
        Puzzle::Triples => Box::new(triples::TriplesPage::new(settings)),
        Puzzle::Maximus => Box::new(maximus::MaximusPage::new()),
        Puzzle::Turtles => Box::new(turtles::TurtlesPage::new(settings)),
    }
}

/// An edit that replaces `bytes` of the text, and leaves the rest as the user wrote it.
fn splice(bytes: Range<usize>, replacement: impl FnOnce() -> String + Send + 'static) -> Edit {
    Box::new(move |text| [&text[..bytes.start], &replacement(), &text[bytes.end..]].concat())
}

/// The buttons that add a case after `selected` and remove it.
fn case_buttons(
    ui: &mut Ui,
    selected: Option<Range<usize>>,
    choice: &mut usize,
    new_case: &'static str,
) -> Option<Edit> {
    if ui.button("Add case").clicked() {
        *choice += usize::from(selected.is_some());
        return Some(match selected {
            Some(bytes) => splice(bytes.end..bytes.end, move || format!("\n{new_case}")),
            None => Box::new(move |text| {
                format!("{new_case}\n{}", if text.trim().is_empty() { "0\n" } else { text })
            }),
        });
    }
    let bytes = selected.filter(|_| ui.button("Remove case").clicked())?;
    Some(Box::new(move |text| [&text[..bytes.start], text[bytes.end..].trim_start()].concat()))
}

/// What the answer card says when there is no answer to show.
fn no_answer(ui: &mut Ui, diagnosis: Option<&Diagnosis>) {
    ui.weak(match diagnosis {
        Some(Diagnosis { error: Some(_), .. }) => {
            "There is no answer yet: the input has an error, marked on the left."
        }
        Some(_) => "The input has no case. Add one, or pick a sample.",
        None => "Working…",
    });
}
