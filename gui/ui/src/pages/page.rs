//! What the frame asks of a page, and what a page may ask of the frame.

use std::ops::Range;

use egui::{ColorImage, Rect, Ui};
use ternion_engine::class::Class;
use ternion_engine::document::Step;
use ternion_engine::puzzle::PuzzleKind;
use ternion_engine::reading::{Edit, ReadOptions, Remarks};
use ternion_engine::say;
use ternion_engine::state::{PageState, Position, SellerNews, Settings};
use ternion_engine::task::{Jobs, Shared};
use ternion_engine::test_set::PackTests;
use ternion_engine::turtles::KeptSeller;
use ternion_engine::words::Message;

use crate::export::Export;
use crate::host::Platform;
use crate::widgets::chart::{Chart, ChartEvent, gallery};
use crate::widgets::{card, layout};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum View {
    Answer,
    Play,
    Learn,
    Charts,
    Odds,
    Buy,
    Check,
}

impl View {
    /// Its name in the state file.
    pub const fn keyword(self) -> &'static str {
        match self {
            Self::Answer => "answer",
            Self::Play => "play",
            Self::Learn => "learn",
            Self::Charts => "charts",
            Self::Odds => "odds",
            Self::Buy => "buy",
            Self::Check => "check",
        }
    }

    pub const fn shows_input(self) -> bool {
        !matches!(self, Self::Play | Self::Buy)
    }

    /// Of a single row of controls, if the view has one.
    pub fn footer_height(self, ui: &Ui) -> Option<f32> {
        matches!(self, Self::Answer | Self::Play | Self::Learn).then(|| layout::target(ui).max(30.0) + 14.0)
    }

    pub fn name(self) -> String {
        match self {
            Self::Answer => say!("view-answer"),
            Self::Learn => say!("view-learn"),
            Self::Play => say!("view-play"),
            Self::Charts => say!("view-charts"),
            Self::Odds => say!("view-odds"),
            Self::Buy => say!("view-buy"),
            Self::Check => say!("view-check"),
        }
    }
}

/// What a text from outside is to become.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Destination {
    Input,
    /// A seller's, to be audited.
    Log,
    /// An exported log, to join a seller's.
    Rounds,
    /// A program's, to be compared with the answers.
    Output,
}

/// Something that the frame is to do.
pub enum Request {
    Open,
    OpenOutput,
    Paste(Destination),
    Load(String),
    Show(View),
    ChooseProgram,
    /// To its own file, if it has one.
    SaveInput,
    SaveInputAs,

    SaveAnswers,
    /// A seller's log as CSV, and what its file's name ends in.
    SaveLog {
        table: String,
        ending: String,
    },
    ImportLog,
    SaveTests(PackTests),
    SaveGrades(Shared<Class>),
    SaveFeedback(Shared<Class>),
    CopyInput,
    CopyAnswers,
    Copy(Export),
    /// And what their files' names end in.
    SavePicture {
        image: ColorImage,
        name: String,
    },
    SaveTable {
        table: String,
        name: String,
    },
    /// News about the input as it now is, which goes when that changes.
    Announce(Message),
    Refuse(Message),
}

/// Who a view is drawn for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// Someone at work on it.
    Desk,
    /// A class that has yet to be told the answer.
    Hidden,
    Revealed,
}

/// The selected case, in words.
pub struct Headline {
    pub case: Message,
    pub question: Message,
    pub answer: Message,
    pub reason: Message,
    /// The answer and its reason, as one sentence.
    pub result: Message,
}

pub enum PictureOf {
    Chart(Box<Chart>),
    /// What [`Page::figure`] draws.
    Figure,
}

#[derive(Clone, Copy)]
pub enum PictureUse {
    Copy,
    Save,
}

/// A change that a control asks for.
pub struct InputEdit {
    pub edit: Edit,
    pub step: Step,
}

/// What a page is given each frame.
pub struct Context<'a> {
    pub jobs: &'a mut Jobs,
    pub requests: &'a mut Vec<Request>,
    pub text: Shared<String>,
    pub view: View,
    pub platform: Platform<'a>,
    /// Of the controls under the view. A page may change it in [`Page::update`].
    pub footer_height: Option<f32>,
    /// The cases on which a pasted output is wrong, in order.
    pub differing: Shared<Vec<usize>>,
    pub stage: Stage,
    /// Whether a control's change has yet to reach the text.
    pub is_editing: bool,
    pub picture: Option<(PictureOf, PictureUse)>,
}

impl Context<'_> {
    pub const fn is_in_browser(&self) -> bool {
        self.platform.browser().is_some()
    }

    pub fn copy(&mut self, text: &str) {
        self.requests.push(Request::Copy(Export::Text(Shared::new(text.to_owned()))));
    }

    /// Returns the chart that was clicked, and where along it. The replay is then turned to.
    pub fn show_charts(&mut self, ui: &mut Ui, charts: &[Chart]) -> Option<(usize, f64)> {
        match gallery(ui, charts)? {
            ChartEvent::Copy(chart) => {
                self.picture = Some((PictureOf::Chart(chart.into()), PictureUse::Copy));
            }
            ChartEvent::SavePicture(chart) => {
                self.picture = Some((PictureOf::Chart(chart.into()), PictureUse::Save));
            }
            ChartEvent::SaveTable(chart) => {
                self.requests.push(Request::SaveTable { table: chart.to_csv(), name: chart.file_name() });
            }
            ChartEvent::Click(chart, place) => {
                self.requests.push(Request::Show(View::Answer));
                return Some((chart, place));
            }
        }
        None
    }

    /// The puzzle's question and its `answer`, in the views that start with them.
    pub fn answer_card(&self, ui: &mut Ui, puzzle: &dyn PuzzleKind, answer: impl FnOnce(&mut Ui)) {
        if matches!(self.view, View::Answer | View::Charts) && self.stage == Stage::Desk {
            card(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.weak(puzzle.about().question.to_string());
                answer(ui);
            });
        }
    }
}

/// What the user has asked of a page from outside it.
pub enum PageEvent {
    /// Of this input, or of one that is coming.
    ShowCase(usize),
    ShowLessonStep(usize),
    /// The place that was stored or linked to, before the first frame.
    StartAt(Position),
    /// The replay is to go where it shows the question, and no more.
    Present,
    /// In a view that doesn't show the input.
    Undo,
    Redo,
    /// A file or a paste, for Buy.
    Audit(String),
    Import(String),
    /// The input is to be explained as Check judged it.
    ExplainCheck,
    /// Buy is to show its live round.
    FollowRound,
    /// Another window has stored something.
    SellerNews(SellerNews),
    /// From a link.
    KeepSeller(Box<KeptSeller>),
}

pub trait Page {
    fn puzzle(&self) -> &'static dyn PuzzleKind;

    fn views(&self) -> &'static [View];

    fn read_options(&self) -> ReadOptions;

    /// `None` while the text is being read.
    fn remarks(&self) -> Option<&Remarks>;

    fn position(&self) -> Position;

    /// Writes its games and its own settings.
    fn store(&self, page: &mut PageState, settings: &mut Settings);

    fn handle(&mut self, event: PageEvent);

    /// Puts a long paste at the cursor of a field of its own. `None` if none has the cursor.
    fn paste(&mut self, _ctx: &egui::Context, _pasted: &str) -> Option<Result<(), Message>> {
        None
    }

    /// Keeps up with the text. It is called first in each frame, and draws nothing.
    fn update(&mut self, ui: &Ui, cx: &mut Context<'_>);

    /// Where the selected case is in the text that was last read.
    fn case_in_text(&self) -> Option<Range<usize>> {
        None
    }

    /// The cursor has come to this byte of the text that was last read.
    fn select_case_at(&mut self, _byte: usize) {}

    /// `None` until the selected case has its answer.
    fn headline(&self) -> Option<Headline>;

    /// The controls that change the selected case without typing.
    fn editor(&mut self, ui: &mut Ui, cx: &mut Context<'_>) -> Option<InputEdit>;

    /// Whether the editor has made a change that left the text as it was.
    fn can_undo_in_editor(&self) -> bool {
        false
    }

    /// Returns whether there was such a change to take back.
    fn undo_in_editor(&mut self) -> bool {
        false
    }

    /// What goes under the text: the table of cases, or the house rules.
    fn side(&mut self, ui: &mut Ui, cx: &mut Context<'_>) -> Option<InputEdit>;

    /// The replay, or in Play the game, with no controls.
    fn figure(&mut self, ui: &mut Ui, cx: &mut Context<'_>);

    fn view(&mut self, ui: &mut Ui, cx: &mut Context<'_>);

    /// The controls under the view: a replay's, a game's or a lesson's.
    fn footer(&mut self, ui: &mut Ui, cx: &mut Context<'_>);

    /// Draws what the puzzle is about, for someone who has never seen it.
    fn picture(&self, ui: &Ui, rect: Rect);

    /// Draws why the answer to a short, valid input is what it is.
    fn illustrate(&self, ui: &mut Ui, input: &str);
}
