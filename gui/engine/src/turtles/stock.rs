//! A seller's colours, and how common each is.

use std::fmt;

use serde::{Deserialize, Serialize};
use ternion_core::turtles::{BadStock, Colour, Rules, Seller};

use crate::message;
use crate::words::{Message, typed_decimal};

/// Shares are rounded to this, so that `10%` and a tenth of the counts are the same share.
const FINEST_SHARE: f64 = 1e-13;

/// How common a colour is, as it was typed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weight {
    pub amount: f64,
    /// A share is 5 out of 100, or 1 out of 12. Plain counts divide among them what the shares leave.
    pub out_of: Option<f64>,
}

impl Weight {
    pub const fn count(amount: f64) -> Self {
        Self { amount, out_of: None }
    }

    pub const fn percent(amount: f64) -> Self {
        Self { amount, out_of: Some(100.0) }
    }

    /// A count, or a share such as `5%` or `1/12`.
    pub fn typed(text: &str) -> Option<Self> {
        match (text.trim().strip_suffix(['%', '％']), text.split_once(['/', '／'])) {
            (Some(percent), _) => typed_decimal(percent).map(Self::percent),
            (_, Some((part, whole))) => {
                let whole = typed_decimal(whole).filter(|&whole| whole > 0.0)?;
                Some(Self { amount: typed_decimal(part)?, out_of: Some(whole) })
            }
            _ => typed_decimal(text).map(Self::count),
        }
    }

    fn share(self) -> Option<f64> {
        self.out_of.map(|whole| self.amount / whole)
    }
}

impl fmt::Display for Weight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.out_of {
            None => write!(f, "{}", self.amount),
            Some(100.0) => write!(f, "{}%", self.amount),
            Some(whole) => write!(f, "{}/{whole}", self.amount),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredEntry", into = "StoredEntry")]
pub struct StockEntry {
    /// It may be empty.
    pub name: String,
    pub weight: Weight,
    /// What it earns whoever opens it, as a rare hidden turtle does.
    pub bonus: u16,
}

#[derive(Serialize, Deserialize)]
struct StoredEntry {
    name: String,
    weight: f64,
    #[serde(default)]
    out_of: Option<f64>,
    bonus: u16,
}

impl From<StoredEntry> for StockEntry {
    fn from(StoredEntry { name, weight, out_of, bonus }: StoredEntry) -> Self {
        Self { name, weight: Weight { amount: weight, out_of }, bonus }
    }
}

impl From<StockEntry> for StoredEntry {
    fn from(StockEntry { name, weight, bonus }: StockEntry) -> Self {
        Self { name, weight: weight.amount, out_of: weight.out_of, bonus }
    }
}

impl Default for StockEntry {
    fn default() -> Self {
        Self { name: String::new(), weight: Weight::count(1.0), bonus: 0 }
    }
}

/// Colours that the core accepts as a stock.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<StockEntry>")]
pub struct Stock(Vec<StockEntry>);

// No weight in a stock is NaN.
impl Eq for Stock {}

impl Default for Stock {
    fn default() -> Self {
        Self(Seller::STATEMENT.colours().map(|_| StockEntry::default()).collect())
    }
}

impl TryFrom<Vec<StockEntry>> for Stock {
    type Error = Message;

    fn try_from(entries: Vec<StockEntry>) -> Result<Self, Message> {
        let stock = Self(entries);
        let is_bad = |number: f64| !(0.0..=f64::MAX).contains(&number);
        let weights = stock.0.iter().map(|entry| entry.weight);
        if let Some(colour) =
            weights.clone().position(|weight| is_bad(weight.amount) || weight.share().is_some_and(is_bad))
        {
            return Err(message!("stock-bad-weight", colour));
        }
        if stock.sum_of_counts() > 0.0 && stock.sum_of_shares() > 1.0 - 1e-9 {
            return Err(message!("stock-nothing-left"));
        }
        match stock.seller(Rules::STATEMENT) {
            Ok(_) => Ok(stock),
            Err(_) => Err(message!("stock-bad-colours", most = Colour::COUNT)),
        }
    }
}

/// What two names are compared by. 红色 is 红 with the word for colour.
pub(super) fn name_key(name: &str) -> String {
    let name = name.trim().replace('\u{FE0F}', "").to_lowercase();
    name.strip_suffix('色').filter(|stem| !stem.is_empty()).map_or_else(|| name.clone(), str::to_owned)
}

impl Stock {
    pub fn entries(&self) -> &[StockEntry] {
        &self.0
    }

    pub fn colours(&self) -> impl Iterator<Item = Colour> + Clone + use<> {
        (0..self.0.len() as u8).filter_map(Colour::new)
    }

    pub fn has(&self, colour: Colour) -> bool {
        usize::from(colour.number()) < self.0.len()
    }

    pub fn numbered(&self, number: usize) -> Option<Colour> {
        self.colours().nth(number)
    }

    /// The colour that has this name, in any case. `None` if none has, or several.
    pub fn named(&self, name: &str) -> Option<Colour> {
        let mut found = self.all_named(name);
        found.next().filter(|_| found.next().is_none())
    }

    fn all_named(&self, name: &str) -> impl Iterator<Item = Colour> {
        let key = name_key(name);
        self.colours().filter(move |&colour| self.name(colour).is_some_and(|own| name_key(own) == key))
    }

    pub fn name(&self, colour: Colour) -> Option<&str> {
        Some(self.0.get(usize::from(colour.number()))?.name.trim()).filter(|name| !name.is_empty())
    }

    pub fn share(&self, colour: Colour) -> f64 {
        self.seller(Rules::STATEMENT).map_or(0.0, |seller| seller.share(colour))
    }

    /// Its name, or else its number.
    pub fn label(&self, colour: Colour) -> Message {
        match self.name(colour) {
            Some(text) => message!("verbatim", text),
            None => message!("stock-colour", colour = colour.number()),
        }
    }

    /// With one entry changed. A name that another colour has is refused.
    pub fn changing(&self, colour: Colour, change: impl FnOnce(&mut StockEntry)) -> Result<Self, Message> {
        let mut entries = self.0.clone();
        change(&mut entries[usize::from(colour.number())]);
        let changed = Self::try_from(entries)?;
        match changed.name(colour).filter(|&name| Some(name) != self.name(colour)) {
            Some(name) if changed.all_named(name).count() > 1 => Err(message!("stock-same-name", name)),
            _ => Ok(changed),
        }
    }

    /// What `colour` is in another version of this stock, where it may have been moved or renamed.
    pub fn counterpart(&self, colour: Colour, other: &Self) -> Option<Colour> {
        let is_renamed = |same: &Colour| {
            other.has(*same)
                && other
                    .name(*same)
                    .is_none_or(|name| self.name(colour) == Some(name) || self.all_named(name).count() == 0)
        };
        self.name(colour).and_then(|name| other.named(name)).or(Some(colour).filter(is_renamed))
    }

    /// Said if there are only shares, and they make no whole.
    pub fn doubt(&self) -> Option<Message> {
        let percent = 100.0 * self.sum_of_shares();
        (self.sum_of_counts() == 0.0 && (percent - 100.0).abs() > 0.5)
            .then(|| message!("stock-no-whole", sum = format!("{percent:.1}")))
    }

    fn sum_of_shares(&self) -> f64 {
        self.0.iter().filter_map(|entry| entry.weight.share()).sum()
    }

    fn sum_of_counts(&self) -> f64 {
        self.0.iter().filter(|entry| entry.weight.out_of.is_none()).map(|entry| entry.weight.amount).sum()
    }

    pub(super) fn seller(&self, rules: Rules) -> Result<Seller, BadStock> {
        let is_mixed = self.sum_of_shares() > 0.0 && self.sum_of_counts() > 0.0;
        let of_one_count = (1.0 - self.sum_of_shares()) / self.sum_of_counts();
        let weight = |&StockEntry { weight, .. }: &StockEntry| {
            if is_mixed {
                (weight.share().unwrap_or(weight.amount * of_one_count) / FINEST_SHARE).round()
            } else {
                weight.share().unwrap_or(weight.amount)
            }
        };
        let seller = Seller::new(rules, &self.0.iter().map(weight).collect::<Vec<_>>())?;
        seller
            .colours()
            .zip(&self.0)
            .try_fold(seller, |seller, (colour, entry)| seller.with_bonus(colour, entry.bonus))
    }
}
