//! Making a failing Maximus input small.

use ternion_core::text::STATEMENT_QUERIES;

use super::queries::{queries_in, test_input};
use crate::testing::{Fault, Shrinker};

pub(super) fn pass(shrinker: &mut Shrinker<'_>) {
    let queries = queries_in(&shrinker.best().input.text);
    let mut queries = shrinker.fewest_cases(queries, test_input);
    for case in 0..queries.len() {
        queries[case] = shrinker.lowest(queries[case], |armies| {
            test_input(&[&queries[..case], &[armies], &queries[case + 1..]].concat())
        });
    }
    // Bisection can miss a smaller N, as failures need not be in one stretch. So try them all.
    if let ([armies], false) = (&queries[..], matches!(shrinker.best().fault, Fault::Timeout(_))) {
        let smaller: Vec<u32> = (1..*armies).collect();
        smaller.chunks(STATEMENT_QUERIES as usize).any(|cases| shrinker.first_of(cases, test_input));
    }
}
