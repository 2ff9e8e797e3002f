//! Maximus, played by hand.

use ternion_core::Dice;
use ternion_core::maximus::{Country, History, IllegalMove};

use crate::TernionStatus::{self, BadArgument, Blocked, NoMore};
use crate::boundary::{Checked, Opaque, output, status};
use crate::maximus::{TernionMove, countries, countries_mut, fresh_countries, with_orders};

/// How many Maximus moves a player has made. The last 32 can be taken back.
#[repr(C)]
pub struct TernionHistory {
    pub opaque: [u32; 26],
}

impl Opaque for TernionHistory {
    type Value = History;
    const TAG: u32 = 0x6869_7374;
}

fn country(number: u32) -> Checked<Country> {
    Country::ALL.into_iter().find(|country| u32::from(country.number()) == number).ok_or(BadArgument)
}

/// Deals a position that is exactly `par` moves from the goal, or the farthest if none is that far.
///
/// `UINT32_MAX` counts as one less. One par has only a few positions, of which `seed` chooses one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ternion_maximus_scramble(
    armies: u32,
    backwards: *const u8,
    par: u32,
    seed: u32,
    position: *mut u8,
) -> TernionStatus {
    status(|| unsafe {
        let position = fresh_countries(position, armies)?;
        with_orders(backwards, armies, |orders| {
            orders.scramble(position, par, &mut Dice::new(seed.into()));
            Ok(())
        })
    })
}

/// The fewest moves from `position`: 0 once the game is won, and `UINT32_MAX` for that many or more.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ternion_maximus_moves_left(
    armies: u32,
    backwards: *const u8,
    position: *const u8,
    moves: *mut u32,
) -> TernionStatus {
    status(|| unsafe {
        let (position, moves) = (countries(position, armies)?, output(moves)?);
        moves.write(with_orders(backwards, armies, |orders| Ok(orders.moves_left(position)))?);
        Ok(())
    })
}

/// The march that the top army of the country `from` would make, even if it is blocked.
///
/// It gives `TERNION_STATUS_NO_MORE` if that country is empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ternion_maximus_top_army(
    armies: u32,
    backwards: *const u8,
    position: *const u8,
    from: u32,
    march: *mut TernionMove,
) -> TernionStatus {
    status(|| unsafe {
        let (position, march) = (countries(position, armies)?, output(march)?);
        let army = country(from)?.top_army(position).ok_or(NoMore)?;
        march.write(
            with_orders(backwards, armies, |orders| orders.march_of(position, army).ok_or(NoMore))?.into(),
        );
        Ok(())
    })
}

/// Marches the top army of the country `from`, and records that in `history` unless it is null.
///
/// It gives `TERNION_STATUS_NO_MORE` if that country is empty, or `TERNION_STATUS_BLOCKED`. Nothing changes then.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ternion_maximus_march(
    armies: u32,
    backwards: *const u8,
    position: *mut u8,
    from: u32,
    history: *mut TernionHistory,
) -> TernionStatus {
    status(|| unsafe {
        let (position, from) = (countries_mut(position, armies)?, country(from)?);
        let history = if history.is_null() { None } else { Some(Opaque::value_mut(history)?) };
        let made = with_orders(backwards, armies, |orders| {
            let made = orders.march_from(position, from);
            made.map_err(|why| if why == IllegalMove::EmptyCountry { NoMore } else { Blocked })
        })?;
        if let Some(history) = history {
            history.record(made);
        }
        Ok(())
    })
}

/// Starts a history with no moves. Call it for each new deal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ternion_history_init(history: *mut TernionHistory) -> TernionStatus {
    status(|| unsafe { Opaque::init(history, History::new()) })
}

/// The moves made and not taken back.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ternion_history_moves(
    history: *const TernionHistory,
    moves: *mut u32,
) -> TernionStatus {
    status(|| unsafe {
        output(moves)?.write(Opaque::value(history)?.moves());
        Ok(())
    })
}

/// Takes the last move back in `position`.
///
/// It gives `TERNION_STATUS_NO_MORE` if none is kept, or if the army that made it is not on top where it went.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ternion_history_undo(
    history: *mut TernionHistory,
    armies: u32,
    position: *mut u8,
) -> TernionStatus {
    status(|| unsafe {
        Opaque::value_mut(history)?.undo(countries_mut(position, armies)?).map(drop).ok_or(NoMore)
    })
}
