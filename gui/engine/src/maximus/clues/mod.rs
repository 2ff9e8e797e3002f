//! Experiments on a Maximus program.

mod directions;
mod recurrences;
mod relations;

use ternion_core::Dice;
use ternion_core::text::{STATEMENT_ARMIES, STATEMENT_QUERIES};

use super::models::{is_forwards, right_count};
use super::queries::{queries_in, test_input};
use crate::message;
use crate::testing::clues::{Cases, Explanation, Lab, Observation, Resemblance, Subject, Theory, Trait};
use crate::testing::{TestInput, pick};
use crate::words::Message;

pub(super) struct Counts;

#[derive(Clone, Copy)]
pub enum QueryTrait {
    Many,
    Few,
    Forwards,
    Backwards,
    Odd,
    Even,
    /// Groups of this many digits, from the right, of which one below the top starts with a zero.
    LeadingZero(usize),
    /// The count ends in nines, so adding or taking 1 carries.
    Nines,
}

impl Cases for Counts {
    type Case = u32;
    type TraitName = QueryTrait;

    const MOST_IN_A_RUN: usize = STATEMENT_QUERIES as usize;
    const NOUN: &str = "query";

    fn cases_in(&self, input: &str) -> Vec<u32> {
        queries_in(input)
    }

    fn input(&self, queries: &[u32]) -> String {
        test_input(queries).text
    }

    fn answer(&self, &armies: &u32) -> String {
        right_count(armies).to_string()
    }

    fn load(&self, &armies: &u32) -> usize {
        armies as usize
    }

    fn sample(&self, dice: &mut Dice) -> u32 {
        let most = pick(dice, &[12, 50, 130, 130, 600, 600, 600, STATEMENT_ARMIES]);
        1 + dice.below(most)
    }

    fn varied(&self, &armies: &u32, dice: &mut Dice) -> (u32, Message) {
        let step = pick(dice, &[1, 1, 1, 2, 3, 5, 8, 13]);
        let other = if dice.below(2) == 0 { armies + step } else { armies.saturating_sub(step) }
            .clamp(1, STATEMENT_ARMIES);
        (other, message!("change-armies", armies = other))
    }

    fn traits(&self, &armies: &u32) -> Vec<Trait<QueryTrait>> {
        let digits = self.answer(&armies);
        let has_leading_zero = |width| digits.as_bytes().rchunks_exact(width).any(|limb| limb[0] == b'0');
        let mut traits = vec![
            Trait::size(QueryTrait::Many, armies as usize),
            Trait::size(QueryTrait::Few, (STATEMENT_ARMIES + 1).saturating_sub(armies) as usize),
            Trait::flag(QueryTrait::Forwards, is_forwards(armies)),
            Trait::flag(QueryTrait::Backwards, !is_forwards(armies)),
            Trait::flag(QueryTrait::Odd, armies % 2 == 1),
            Trait::flag(QueryTrait::Even, armies.is_multiple_of(2)),
            Trait::count(QueryTrait::Nines, digits.len() - digits.trim_end_matches('9').len()),
        ];
        traits.extend(
            [4, 8, 9].map(|width| Trait::flag(QueryTrait::LeadingZero(width), has_leading_zero(width))),
        );
        traits
    }

    fn describe(&self, name: QueryTrait, least: usize) -> Message {
        match name {
            QueryTrait::Many => {
                let digits = |armies: usize| self.answer(&(armies as u32).max(1)).len();
                let landmark = match least {
                    4 => "composite",
                    _ if digits(least) > digits(least - 1) && digits(least) < 100 => "digits",
                    _ => "none",
                };
                message!("trait-many-armies", least, landmark, digits = digits(least))
            }
            QueryTrait::Few => message!("trait-few-armies", most = STATEMENT_ARMIES as usize + 1 - least),
            QueryTrait::Forwards => message!("trait-prime"),
            QueryTrait::Backwards => message!("trait-composite"),
            QueryTrait::Odd => message!("trait-odd-armies"),
            QueryTrait::Even => message!("trait-even-armies"),
            QueryTrait::LeadingZero(width) => message!("trait-leading-zero", width),
            QueryTrait::Nines => message!("trait-nines", least),
        }
    }
}

impl Subject for Counts {
    fn theories(&self, seen: &[Observation<u32>]) -> Vec<Theory<u32>> {
        relations::theories(seen).into_iter().chain(recurrences::theories(seen)).collect()
    }

    fn resemblances(&self, wrong: &[&Observation<u32>]) -> Vec<Resemblance> {
        relations::resemblances(wrong)
    }

    fn deduce(&self, lab: &mut Lab<'_, Self>) -> Option<Explanation> {
        directions::deduce(lab)
    }
}

/// One input whose output alone supports most clues: successive counts, past 32, 64 and 128 bits.
pub(super) fn showcase() -> TestInput {
    test_input(&(1..=STATEMENT_QUERIES).collect::<Vec<_>>())
}
