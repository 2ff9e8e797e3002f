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

use crate::state::{CheckSettings, PageState, Settings};
use crate::triples::MOST_CARDS_SIMULATED;
use crate::turtles::KeptSeller;
use crate::words::Message;
use crate::{PUZZLES, message};

const VERSION: &str = "1";
/// Chat apps cut longer links short.
pub const MOST_CHARACTERS: usize = 16_000;
/// Once it is unpacked.
pub const MOST_BYTES: usize = 1_000_000;

#[derive(Serialize, Deserialize)]
pub struct Link {
    /// Its keyword.
    pub puzzle: String,
    pub page: PageState,
    pub settings: Settings,
    pub position: Position,
}

/// Where in a page the user is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Position {
    pub case: usize,
    /// The replay's, in digits. `None` is its end.
    pub step: Option<String>,
    pub lesson_step: usize,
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
    /// Leaves out what is private: Check's command line, the other sellers, and the rounds before this one.
    pub fn to_fragment(mut self) -> Result<String, LinkError> {
        if self.page.input.len() > MOST_BYTES {
            return Err(LinkError::TooLong);
        }
        self.page.check = CheckSettings::default();
        let seller = self.settings.sellers.get(self.settings.seller).map(KeptSeller::without_history);
        self.settings.sellers = seller.into_iter().collect();
        self.settings.seller = 0;
        let json = serde_json::to_vec(&self).expect("plain data");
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
        serde_json::from_slice(&json).ok().filter(Self::could_be_typed).ok_or(LinkError::Damaged)
    }

    /// Anyone can write a link, and its seller may be kept for good.
    fn could_be_typed(&self) -> bool {
        let Settings { offers, dealing, sellers, .. } = &self.settings;
        PUZZLES.iter().any(|puzzle| puzzle.keyword() == self.puzzle)
            && offers.iter().all(|offer| offer.is_in_range())
            && dealing.cards <= MOST_CARDS_SIMULATED
            && sellers.len() <= 1
            && sellers.iter().all(|seller| seller.is_in_range() && *seller == seller.without_history())
    }
}
