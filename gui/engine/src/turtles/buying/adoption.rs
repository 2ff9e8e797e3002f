//! Taking in a seller from a link, or rounds from a file, with no twins made and nothing counted twice.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::{ExportedLog, KeptSeller, LoggedRound};
use crate::message;
use crate::records::RecordId;
use crate::turtles::{HouseRules, LogError};
use crate::words::{Language, Message};

/// Which seller a link's has become.
pub struct Adoption {
    pub place: usize,
    pub news: Message,
}

/// The sender's rounds are theirs, and stay behind.
pub fn adopt(sellers: &mut Vec<KeptSeller>, sent: &KeptSeller) -> Adoption {
    let Some(place) = place_of(sellers, sent) else {
        let place = add(sellers, sent);
        return Adoption { place, news: message!("seller-kept", name = sellers[place].title()) };
    };
    let own = &mut sellers[place];
    let name = own.title();
    let has_lucky_colour = |seller: &KeptSeller| seller.rules.pick().is_some();
    if own.terms() == sent.terms() && has_lucky_colour(own) == has_lucky_colour(sent) {
        return Adoption { place, news: message!("seller-kept-already", name) };
    }
    let own_pick = own.rules.pick().and_then(|pick| own.rules.stock.counterpart(pick, &sent.rules.stock));
    let lucky = sent.rules.pick().map(|theirs| own_pick.unwrap_or(theirs));
    own.set_terms(HouseRules { lucky, ..sent.rules.clone() }, sent.offer);
    Adoption { place, news: message!("seller-updated", name) }
}

/// Everyone's first seller is `Seller 1`, so such a name tells one only together with the terms.
fn place_of(sellers: &[KeptSeller], sent: &KeptSeller) -> Option<usize> {
    let name = |seller: &KeptSeller| seller.name.trim().to_lowercase();
    let number = sent.name.chars().filter(char::is_ascii_digit).collect::<String>().parse().unwrap_or(0_u64);
    let is_given = |language| message!("seller-numbered", number).text_in(language) == sent.name;
    let is_telling =
        !name(sent).is_empty() && ![Language::English, Language::Chinese].into_iter().any(is_given);
    let by_name = || {
        sellers.iter().position(|own| name(own) == name(sent) && (is_telling || own.terms() == sent.terms()))
    };
    sellers.iter().position(|own| own.id.is_some() && own.id == sent.id).or_else(by_name)
}

/// With an empty log, and a name of its own.
fn add(sellers: &mut Vec<KeptSeller>, sent: &KeptSeller) -> usize {
    let names = (2..sellers.len() + 3).map(|copy| format!("{} ({copy})", sent.name));
    let name =
        [sent.name.clone()].into_iter().chain(names).find(|name| sellers.iter().all(|own| own.name != *name));
    let seller = KeptSeller::with_terms(name.unwrap_or_default(), sent.rules.clone(), sent.offer);
    sellers.push(KeptSeller { id: sent.id, turtle_price: sent.turtle_price, ..seller });
    sellers.len() - 1
}

pub struct Import {
    /// Of the seller whose log it has joined.
    pub place: usize,
    pub added: usize,
    /// Those that the log had already.
    pub known: usize,
    /// The file held none, so the rounds took the seller's.
    has_taken_terms: bool,
}

impl Import {
    /// A file that names no seller joins the `chosen` one's log.
    pub fn of(text: &str, sellers: &mut Vec<KeptSeller>, chosen: usize) -> Result<Self, LogError> {
        let ExportedLog { seller, rounds } = ExportedLog::read(text, sellers.get(chosen))?;
        let place = seller
            .as_ref()
            .map_or(chosen, |sent| place_of(sellers, sent).unwrap_or_else(|| add(sellers, sent)));
        let all = rounds.len();
        let added = sellers[place].take_in(rounds);
        Ok(Self { place, added, known: all - added, has_taken_terms: seller.is_none() })
    }

    pub fn message(&self, sellers: &[KeptSeller]) -> Message {
        let news = message!(
            "import-done",
            name = sellers[self.place].title(),
            added = self.added,
            known = self.known
        );
        if self.has_taken_terms && self.added > 0 { message!("import-took-terms", news) } else { news }
    }
}

/// For each round, an id from what happened in it and how many before it were just the same.
fn likenesses<'a>(rounds: impl Iterator<Item = &'a LoggedRound>) -> Vec<RecordId> {
    let mut seen = BTreeMap::<_, usize>::new();
    let likeness = |round: &'a LoggedRound| {
        let times = seen.entry((round.bought, round.lucky, &round.boxes)).or_default();
        *times += 1;
        let colours: Vec<_> = round.lucky.iter().chain(&round.boxes).map(ToString::to_string).collect();
        RecordId::derived_from(&format!(
            "{} {} {} {times}",
            round.bought,
            round.boxes.len(),
            colours.join(",")
        ))
    };
    rounds.map(likeness).collect()
}

impl KeptSeller {
    /// Returns how many are new, or have more boxes than here. Otherwise a round stays as it is here.
    fn take_in(&mut self, rounds: Vec<LoggedRound>) -> usize {
        let own: BTreeMap<_, _> =
            self.rounds().filter_map(|round| Some((round.id?, round.clone()))).collect();
        let own_likenesses: BTreeSet<_> = likenesses(self.rounds()).into_iter().collect();
        let mut added = 0;
        for (likeness, round) in likenesses(rounds.iter()).into_iter().zip(rounds) {
            match round.id.and_then(|id| own.get(&id)) {
                Some(here) if !here.is_closed && round.adds_to(here) && round != *here => {
                    let is_watched = here.id == self.round.id;
                    let is_closed = round.is_closed;
                    self.correct(round);
                    if is_watched && is_closed {
                        self.start_next_round();
                    }
                }
                Some(_) => continue,
                None if own.contains_key(&likeness)
                    || round.id.is_none() && own_likenesses.contains(&likeness) =>
                {
                    continue;
                }
                None => {
                    let round = LoggedRound { id: round.id.or(Some(likeness)), ..round };
                    if !round.is_closed && self.round.boxes.is_empty() {
                        self.round = round;
                    } else {
                        Arc::make_mut(&mut self.earlier_rounds).push(round);
                    }
                }
            }
            added += 1;
        }
        added
    }
}
