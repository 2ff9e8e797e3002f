//! Plain slips in what is printed: words beside the answers, and lines too many or too few.

use super::super::characters::visible;
use super::super::compare::lines;
use super::cases::Cases;
use super::clue::Clue;
use super::lab::Lab;
use crate::message;
use crate::words::Message;

const FRESH_RUNS: usize = 12;
const LONGEST_QUOTE: usize = 40;

/// One run's right answers, and the lines that it printed.
struct Printout {
    expected: Vec<String>,
    printed: Vec<String>,
}

type Layout = fn(&Printout) -> bool;
type Slip = (Message, Box<dyn Fn(&Printout) -> bool>);

pub fn find<S: Cases>(lab: &mut Lab<'_, S>) -> Option<Clue> {
    let subject = lab.subject;
    let printout = |cases: &[S::Case], output: &str| Printout {
        expected: cases.iter().map(|case| subject.answer(case)).collect(),
        printed: lines(output).map(str::to_owned).collect(),
    };
    if let Some((input, output)) = lab.pasted() {
        let whole = printout(&subject.cases_in(input), output);
        let cases = Some(whole.expected.len()).filter(|&cases| cases >= FRESH_RUNS)?;
        let (statement, _) = slips(&whole).into_iter().find(|(_, fits)| fits(&whole))?;
        return Some(Clue { statement, evidence: message!("clue-seen-in-output", cases) });
    }
    let failing = lab.failing.clone();
    let first = printout(&failing, &lab.run(&failing)?.output?);
    let mut standing = slips(&first);
    standing.retain(|(_, fits)| fits(&first));
    for run in 0..FRESH_RUNS {
        standing.first()?;
        // The smallest of a few, as the program may be slow too.
        let mut small =
            || (0..3).map(|_| subject.sample(&mut lab.dice)).min_by_key(|case| subject.load(case));
        let cases: Vec<_> = (0..(1 + run % 5).min(S::MOST_IN_A_RUN)).filter_map(|_| small()).collect();
        let fresh = printout(&cases, &lab.run(&cases)?.output?);
        standing.retain(|(_, fits)| fits(&fresh));
    }
    let (statement, _) = standing.into_iter().next()?;
    Some(Clue { statement, evidence: message!("clue-held-on-inputs", inputs = FRESH_RUNS) })
}

fn slips(first: &Printout) -> Vec<Slip> {
    let mut slips: Vec<Slip> = Vec::new();
    if let Some(words) = stray_words(first) {
        let statement = message!("clue-words", words = visible(words.chars()));
        slips.push((statement, Box::new(move |run| run.printed.iter().any(|line| line.contains(&words)))));
    }
    if first.printed.len() == first.expected.len() {
        return slips;
    }
    let layouts: [(Message, Layout); 9] = [
        (message!("clue-silent"), |run| run.printed.is_empty()),
        (message!("clue-line-after"), |run| {
            run.printed.split_last().is_some_and(|(_, rest)| rest == run.expected)
        }),
        (message!("clue-line-before"), |run| {
            run.printed.split_first().is_some_and(|(_, rest)| rest == run.expected)
        }),
        (message!("clue-first-only"), |run| run.printed.len() == 1 && run.printed[0] == run.expected[0]),
        (message!("clue-last-only"), |run| {
            run.printed.len() == 1 && run.printed.last() == run.expected.last()
        }),
        (message!("clue-no-last"), |run| {
            run.expected.split_last().is_some_and(|(_, rest)| rest == run.printed)
        }),
        (message!("clue-no-first"), |run| {
            run.expected.split_first().is_some_and(|(_, rest)| rest == run.printed)
        }),
        (message!("clue-one-line"), |run| {
            run.printed.len() == 1 && run.printed[0].replace(' ', "") == run.expected.concat()
        }),
        (message!("clue-blank-lines"), |run| {
            run.printed.iter().filter(|line| !line.is_empty()).eq(&run.expected)
        }),
    ];
    slips.extend(layouts.map(|(statement, fits)| -> Slip { (statement, Box::new(fits)) }));
    slips
}

/// The first stretch of a line, between numbers, that has a letter in it. The `e` of a float is no word.
fn stray_words(run: &Printout) -> Option<String> {
    let stretches = run.printed.iter().flat_map(|line| line.split(|letter: char| letter.is_ascii_digit()));
    let is_words = |text: &&str| {
        text.contains(char::is_alphabetic) && !text.trim_end_matches('+').eq_ignore_ascii_case("e")
    };
    stretches.map(str::trim).find(is_words).map(|words| words.chars().take(LONGEST_QUOTE).collect())
}
