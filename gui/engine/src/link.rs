//! One page as the text after the `#` of a link. `docs/browser.md` describes it.
//!
//! Links are kept by whoever was sent them, so these types may only gain fields that have a default.

use std::io::{Read, Write};
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use serde::{Deserialize, Serialize};

use crate::state::{Earlier, KeptText, PageState, Position, Settings};
use crate::triples::MOST_CARDS_SIMULATED;
use crate::turtles::{KeptSeller, SentAudit};
use crate::words::{ListOf, Message};
use crate::{PUZZLES, message};

const VERSION: &str = "1";
/// Chat apps cut longer links short.
pub const MOST_CHARACTERS: usize = 16_000;
/// Once it is unpacked.
pub const MOST_BYTES: usize = 1_000_000;

/// Leaving out an input this short would gain nothing.
const SHORT_INPUT: usize = 1000;

#[derive(Clone, Serialize, Deserialize)]
pub struct Link {
    /// Its keyword.
    pub puzzle: String,
    pub page: PageState,
    pub settings: Settings,
    /// In a link the page's position stands here.
    position: Position,
}

/// Something that the sender has, and a link to their page lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Omission {
    /// It is carried only from Check.
    Output,
    LongOutput,
    EarlierRounds,
    AuditedText,
    /// The audit's boxes are too many, so it goes as counts.
    LongLog,
    /// It is too long, and the view in the link doesn't need it.
    LongInput,
    OtherSellers,
    /// They are carried only from Buy.
    Sellers,
}

impl Omission {
    fn name(self) -> Message {
        match self {
            Self::Output => message!("link-without-output"),
            Self::LongOutput => message!("link-without-long-output"),
            Self::EarlierRounds => message!("link-without-rounds"),
            Self::AuditedText => message!("link-without-audited"),
            Self::LongLog => message!("link-without-long-log"),
            Self::LongInput => message!("link-without-long-input"),
            Self::OtherSellers => message!("link-without-other-sellers"),
            Self::Sellers => message!("link-without-sellers"),
        }
    }
}

pub struct MadeLink {
    pub fragment: String,
    pub omissions: Vec<Omission>,
}

impl MadeLink {
    /// What it holds, and what it doesn't.
    pub fn contents(&self) -> Message {
        let names = self.omissions.iter().map(|omission| omission.name());
        message!(
            "link-contents",
            omissions = ListOf::Clauses.join(names.chain([message!("link-without-history")]))
        )
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum LinkError {
    TooLong,
    Damaged,
    LaterVersion,
}

impl LinkError {
    pub fn message(&self) -> Message {
        match self {
            Self::TooLong => message!("link-too-long", characters = MOST_CHARACTERS),
            Self::Damaged => message!("link-damaged"),
            Self::LaterVersion => message!("link-later-version"),
        }
    }
}

impl Link {
    pub fn new(puzzle: &str, mut page: PageState, settings: Settings) -> Self {
        Self { puzzle: puzzle.to_owned(), position: page.position.take().unwrap_or_default(), page, settings }
    }

    /// A link to what is in view. What the user has elsewhere is private.
    pub fn make(mut self) -> Result<MadeLink, LinkError> {
        self.position.is_on_input = false;
        self.page.earlier = Earlier::default();
        self.page.file = None;
        self.page.recent.clear();
        self.page.grades = KeptText::default();
        self.page.check.program.clear();
        self.page.check.files.clear();
        let mut omissions = Vec::new();
        if self.page.view != "check" && !std::mem::take(&mut self.page.output).is_empty() {
            omissions.push(Omission::Output);
        }
        let whole_seller = self.leave_out_sellers(&mut omissions);

        // What the view can do without goes first.
        let mut fragment = self.to_fragment();
        if fragment.is_err()
            && ["buy", "play"].contains(&&*self.page.view)
            && self.page.input.len() > SHORT_INPUT
        {
            self.page.input = KeptText::default();
            omissions.push(Omission::LongInput);
            fragment = self.to_fragment();
        }
        if fragment.is_err() && !std::mem::take(&mut self.page.output).is_empty() {
            omissions.push(Omission::LongOutput);
            fragment = self.to_fragment();
        }
        if let Some(seller) = whole_seller.filter(|_| self.is_of_an_audit() && fragment.is_err()) {
            let source = seller.to_audit(self.position.audits_text);
            let (counts, debt) = source.and_then(|source| source.read().ok()).ok_or(LinkError::TooLong)?;
            let sent = SentAudit { counts: Some(counts), debt: debt.unwrap_or_else(|| seller.debt()) };
            self.settings.sellers = vec![seller.without_history()];
            self.settings.sellers[0].sent = Some(sent.into());
            omissions.push(Omission::LongLog);
            fragment = self.to_fragment();
        }
        Ok(MadeLink { fragment: fragment?, omissions })
    }

    fn is_of_an_audit(&self) -> bool {
        self.page.view == "buy" && self.position.buy_tab == "audit"
    }

    /// Returns the chosen seller as they were, if the link is to have them.
    fn leave_out_sellers(&mut self, omissions: &mut Vec<Omission>) -> Option<KeptSeller> {
        let sellers = std::mem::take(&mut self.settings.sellers);
        let seller = sellers.get(std::mem::take(&mut self.settings.seller))?;
        if self.page.view != "buy" && !(self.page.view == "odds" && self.position.has_sellers_odds) {
            omissions.push(Omission::Sellers);
            return None;
        }
        let mut shared = seller.without_history();
        if self.is_of_an_audit() && self.position.audits_text {
            let counts = seller.sent.as_ref().and_then(|sent| sent.counts.clone());
            shared.sent = Some(SentAudit { counts, debt: seller.debt() }.into());
            shared.typed_boxes.clone_from(&seller.typed_boxes);
        } else if self.is_of_an_audit() {
            shared.clone_from(seller);
            shared.typed_boxes = Arc::default();
        }
        shared.forget_round_ids();
        let lacks = [
            (seller.rounds().count() > shared.rounds().count(), Omission::EarlierRounds),
            (seller.typed_boxes.len() > shared.typed_boxes.len(), Omission::AuditedText),
            (sellers.len() > 1, Omission::OtherSellers),
        ];
        omissions.extend(lacks.into_iter().filter_map(|(applies, omission)| applies.then_some(omission)));
        self.settings.sellers.push(shared);
        Some(seller.clone())
    }

    fn to_fragment(&self) -> Result<String, LinkError> {
        let audited: usize = self.settings.sellers.iter().map(|seller| seller.typed_boxes.len()).sum();
        if self.page.input.len() + self.page.output.len() + audited > MOST_BYTES {
            return Err(LinkError::TooLong);
        }
        let json = serde_json::to_vec(self).expect("plain data");
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
        let packed = encoder.write_all(&json).and_then(|()| encoder.finish()).expect("bytes in memory");
        let fragment = format!("{VERSION}.{}", URL_SAFE_NO_PAD.encode(packed));
        (json.len() <= MOST_BYTES && fragment.len() <= MOST_CHARACTERS)
            .then_some(fragment)
            .ok_or(LinkError::TooLong)
    }

    pub fn from_fragment(fragment: &str) -> Result<Self, LinkError> {
        if fragment.len() > MOST_CHARACTERS {
            return Err(LinkError::TooLong);
        }
        let text = match fragment.split_once('.') {
            Some((VERSION, text)) => text,
            Some((version, _)) if version.parse::<u8>().is_ok() => return Err(LinkError::LaterVersion),
            _ => return Err(LinkError::Damaged),
        };
        // A link that is sent in a sentence often takes the full stop with it.
        let text =
            text.split(|letter: char| !letter.is_ascii_alphanumeric() && !"-_".contains(letter)).next();
        let packed = URL_SAFE_NO_PAD.decode(text.unwrap_or_default()).map_err(|_| LinkError::Damaged)?;
        let mut json = Vec::new();
        let mut decoder = ZlibDecoder::new(&packed[..]).take(MOST_BYTES as u64 + 1);
        if decoder.read_to_end(&mut json).map_err(|_| LinkError::Damaged)? > MOST_BYTES {
            return Err(LinkError::TooLong);
        }
        let mut link =
            serde_json::from_slice(&json).ok().filter(Self::could_be_typed).ok_or(LinkError::Damaged)?;
        link.page.position = Some(std::mem::take(&mut link.position));
        link.settings.sellers.iter_mut().for_each(|seller| seller.derive_ids("link"));
        Ok(link)
    }

    /// Anyone can write a link, and its seller may be kept for good.
    fn could_be_typed(&self) -> bool {
        let Settings { offers, dealing, sellers, .. } = &self.settings;
        PUZZLES.iter().any(|puzzle| puzzle.keyword() == self.puzzle)
            && self.page.texts().all(|text| text.id().is_none())
            && self.page.earlier == Earlier::default()
            && offers.iter().all(|offer| offer.is_in_range())
            && dealing.cards <= MOST_CARDS_SIMULATED
            && sellers.len() <= 1
            && sellers.iter().all(KeptSeller::is_in_range)
    }
}
