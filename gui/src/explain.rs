//! Why a Maximus count is what it is.

use ternion_core::maximus::{Country, Orders, route_limbs};

use crate::words::shortened;

/// The most armies whose route is worked out in parts, which takes quadratic time.
pub const MOST_ARMIES_ROUTED: u32 = 5000;

/// Why `armies` armies take as many moves as they do.
pub fn why_that_many(armies: u32) -> String {
    if armies == 1 {
        return "Army 1 marches only forwards, so it goes to C2 by way of C1.".to_owned();
    }
    let (others, sum) = (if armies == 2 { "army 2" } else { "the others" }, shift_sum(armies));
    format!(
        "Army 1 must march twice. Around those marches {others} must shift back, forwards and back again: {}.",
        sum.as_deref().unwrap_or("2 × back + forwards + 2 moves")
    )
}

fn shift_sum(armies: u32) -> Option<String> {
    if armies > MOST_ARMIES_ROUTED {
        return None;
    }
    let mut storage = vec![0; route_limbs(armies)];
    let mut shift_from = |country| {
        let mut position = vec![country; armies as usize];
        *position.first_mut()? = Country::GOAL;
        Some(shortened(&Orders::STATEMENT.distance(&position, &mut storage).ok()?.to_string()))
    };
    Some(format!("2 × {} + {} + 2 moves", shift_from(Country::C0)?, shift_from(Country::C1)?))
}
