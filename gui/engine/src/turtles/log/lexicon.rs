//! What each word means in a log of one stock.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use ternion_core::turtles::Colour;

use super::vocabulary::{self, each};
use crate::turtles::HouseRules;
use crate::turtles::stock::name_key;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Name {
    InStock(Colour),
    /// A colour that people know, by its place among all those, and that the stock has no name for.
    Hue(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Name(Name),
    /// One name, or two that have run together.
    Ambiguous,
    Total,
    Lucky,
    Times,
    Measure,
    Filler,
}

struct Entry {
    word: String,
    meaning: Meaning,
    /// It is a name that could also be several, as 粉红 is.
    is_compound: bool,
    is_the_stocks: bool,
}

pub struct Lexicon {
    /// By their first letter, the longest first.
    entries: BTreeMap<char, Vec<Entry>>,
    /// The colours are all alike and have no names, so it can't matter which is which.
    pub is_anonymous: bool,
    /// Names are written with nothing between them.
    pub has_runs: bool,
}

fn lower(letter: char) -> char {
    match letter {
        // Chinese has no cases, and looking is slow.
        '\0'..='\x7F' | '一'..='龥' => letter.to_ascii_lowercase(),
        _ => letter.to_lowercase().next().unwrap_or(letter),
    }
}

/// The bytes of `text` that spell `word`, in any case.
pub fn spelt_at_start(word: &str, text: &str) -> Option<usize> {
    if let Some(start) =
        text.as_bytes().get(..word.len()).filter(|start| start.is_ascii() || *start == word.as_bytes())
    {
        return start.eq_ignore_ascii_case(word.as_bytes()).then_some(word.len());
    }
    let mut letters = text.chars();
    word.chars()
        .all(|wanted| letters.next().map(lower) == Some(wanted))
        .then(|| text.len() - letters.as_str().len())
}

/// Each colour that people know, with the words for it.
static HUES: LazyLock<Vec<Vec<String>>> = LazyLock::new(hues);

fn hues() -> Vec<Vec<String>> {
    let plain = vocabulary::HUES.lines().map(each);
    let shaded = each(vocabulary::SHADES).flat_map(|shade| {
        let gap = if shade.is_ascii() { " " } else { "" };
        plain.clone().map(move |words| {
            let words = words.filter(|word| word.is_ascii() == shade.is_ascii());
            words.map(|word| [shade, gap, word].concat()).collect()
        })
    });
    plain.clone().map(|words| words.map(str::to_owned).collect()).chain(shaded).collect()
}

impl Lexicon {
    pub fn new(claim: &HouseRules) -> Self {
        let stock = &claim.stock;
        let seller = claim.entered();
        let is_plain = |colour| stock.name(colour).is_none() && seller.gift(colour) == 0;
        let is_anonymous = seller.is_even() && stock.colours().all(is_plain);
        let mut lexicon = Self { entries: BTreeMap::new(), is_anonymous, has_runs: false };

        // What is added first keeps its meaning. A name that is a number is read as one.
        for name in stock
            .colours()
            .filter_map(|colour| stock.name(colour))
            .filter(|name| name.parse::<u64>().is_err())
        {
            let meaning =
                stock.named(name).map_or(Meaning::Ambiguous, |colour| Meaning::Name(Name::InStock(colour)));
            lexicon.add(name_key(name), meaning, true);
        }
        let own: BTreeMap<_, _> =
            stock.colours().filter_map(|colour| Some((name_key(stock.name(colour)?), colour))).collect();
        for (place, words) in HUES.iter().enumerate() {
            let mut alike = words.iter().filter_map(|word| own.get(word).copied());
            let name =
                alike.next().filter(|_| alike.next().is_none()).map_or(Name::Hue(place), Name::InStock);
            for word in words {
                lexicon.add(word.clone(), Meaning::Name(name), false);
            }
        }
        for (words, meaning) in [
            (vocabulary::TOTALS, Meaning::Total),
            (vocabulary::LUCKY, Meaning::Lucky),
            (vocabulary::TIMES, Meaning::Times),
            (vocabulary::MEASURES, Meaning::Measure),
            (vocabulary::FILLERS, Meaning::Filler),
        ] {
            // Any letter may be a colour there.
            let words = each(words).filter(|&word| !is_anonymous || !["a", "i"].contains(&word));
            words.for_each(|word| lexicon.add(word.to_owned(), meaning, false));
        }
        lexicon.mark_compounds();
        lexicon
    }

    fn add(&mut self, word: String, meaning: Meaning, is_the_stocks: bool) {
        let alike = self.entries.entry(word.chars().next().unwrap_or_default()).or_default();
        if alike.iter().all(|entry| entry.word != word) {
            let place = alike.partition_point(|entry| entry.word.len() >= word.len());
            alike.insert(place, Entry { word, meaning, is_compound: false, is_the_stocks });
        }
    }

    fn mark_compounds(&mut self) {
        let is_in_use = |word: &str| {
            self.starting(word).any(|(entry, length)| {
                let is_usable = |name| self.is_anonymous || matches!(name, Name::InStock(_));
                length == word.len() && matches!(entry.meaning, Meaning::Name(name) if is_usable(name))
            })
        };
        let splits = |word: &&String| {
            let mut halves = word.char_indices().skip(1).map(|(at, _)| word.split_at(at));
            halves.any(|(start, end)| is_in_use(start) && is_in_use(end))
        };
        let may_be_run_together = |entry: &&Entry| entry.is_the_stocks || !entry.word.is_ascii();
        let words = self.entries.values().flatten().filter(may_be_run_together).map(|entry| &entry.word);
        let compounds: Vec<String> = words.filter(splits).cloned().collect();
        for entry in self.entries.values_mut().flatten() {
            entry.is_compound = matches!(entry.meaning, Meaning::Name(_)) && compounds.contains(&entry.word);
        }
    }

    /// The entries that `text` starts with, and the bytes that each takes.
    fn starting<'a>(&'a self, text: &'a str) -> impl Iterator<Item = (&'a Entry, usize)> {
        let alike = text.chars().next().and_then(|first| self.entries.get(&lower(first)));
        // Dozens of shades start with one letter, and the second rules out most.
        let second = text
            .as_bytes()
            .get(1)
            .filter(|_| text.as_bytes()[0].is_ascii())
            .filter(|byte| byte.is_ascii())
            .map(u8::to_ascii_lowercase);
        let could_be = move |entry: &&Entry| {
            second.is_none_or(|second| entry.word.as_bytes().get(1).is_none_or(|&own| own == second))
        };
        alike.map_or(&[][..], Vec::as_slice).iter().filter(could_be).filter_map(move |entry| {
            let length = spelt_at_start(&entry.word, text)?;
            let goes_on = |length: usize| text[length..].starts_with(|next: char| next.is_ascii_alphabetic());
            // In English, only names of one letter are run together.
            let may_go_on = !entry.word.ends_with(|last: char| last.is_ascii_alphabetic())
                || entry.is_the_stocks && length == 1;
            let is_plural = matches!(entry.meaning, Meaning::Name(_)) && text[length..].starts_with('s');
            match () {
                () if may_go_on || !goes_on(length) => Some((entry, length)),
                () => (is_plural && !goes_on(length + 1)).then_some((entry, length + 1)),
            }
        })
    }

    /// The longest word that `text` starts with, and its bytes. It may be `within_a_run` of letters.
    pub fn look_up(&self, text: &str, within_a_run: bool) -> Option<(Meaning, usize)> {
        self.starting(text).find_map(|(entry, length)| {
            let after = &text[length..];
            let is_alone = !within_a_run && !after.starts_with(char::is_alphabetic);
            if !entry.is_compound || after.starts_with('色') || is_alone && !self.has_runs {
                Some((entry.meaning, length))
            } else {
                // A stock that has only the parts means those.
                (entry.is_the_stocks || self.is_anonymous).then_some((Meaning::Ambiguous, length))
            }
        })
    }

    /// How many colours are named anywhere near the start of `text`, inside Chinese words too.
    pub fn mentions(&self, text: &str) -> usize {
        let starts = text.char_indices().take(100).map(|(at, _)| text.split_at(at));
        let starts = starts.filter(|(before, _)| !before.ends_with(|last: char| last.is_ascii_alphabetic()));
        starts.filter(|(_, rest)| matches!(self.look_up(rest, false), Some((Meaning::Name(_), _)))).count()
    }
}
