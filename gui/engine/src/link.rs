//! One page as the text after the `#` of a link. `docs/browser.md` describes it.
//!
//! Links are kept by whoever was sent them, so these types may only gain fields that have a default.

use std::io::{Read, Write};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use serde::{Deserialize, Serialize};

use crate::state::{Earlier, KeptText, PageState, Position, Settings};
use crate::triples::MOST_CARDS_SIMULATED;
use crate::words::{ListOf, Message};
use crate::{PUZZLES, message};

const VERSION: &str = "1";
/// Chat apps cut longer links short.
pub const MOST_CHARACTERS: usize = 16_000;
/// Once it is unpacked.
pub const MOST_BYTES: usize = 1_000_000;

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
        let mut omissions = self.leave_out_sellers();
        self.position.is_on_input = false;
        self.page.earlier = Earlier::default();
        self.page.check.program.clear();
        self.page.check.files.clear();
        let has_output = !self.page.output.is_empty();
        if has_output && self.page.view == "check" {
            if let Ok(fragment) = self.to_fragment() {
                return Ok(MadeLink { fragment, omissions });
            }
            omissions.push(Omission::LongOutput);
        } else if has_output {
            omissions.push(Omission::Output);
        }
        self.page.output = KeptText::default();
        Ok(MadeLink { fragment: self.to_fragment()?, omissions })
    }

    fn leave_out_sellers(&mut self) -> Vec<Omission> {
        let sellers = std::mem::take(&mut self.settings.sellers);
        let chosen = sellers.get(std::mem::take(&mut self.settings.seller));
        let Some(seller) = chosen.filter(|_| self.page.view == "buy") else {
            return chosen.map(|_| Omission::Sellers).into_iter().collect();
        };
        let shared = seller.without_history();
        let omissions = [
            (seller.rounds().count() > shared.rounds().count(), Omission::EarlierRounds),
            (!seller.typed_boxes.is_empty(), Omission::AuditedText),
            (sellers.len() > 1, Omission::OtherSellers),
        ];
        self.settings.sellers.push(shared);
        omissions.into_iter().filter_map(|(applies, omission)| applies.then_some(omission)).collect()
    }

    fn to_fragment(&self) -> Result<String, LinkError> {
        if self.page.input.len() + self.page.output.len() > MOST_BYTES {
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
            && sellers.iter().all(|seller| seller.is_in_range() && *seller == seller.without_history())
    }
}
