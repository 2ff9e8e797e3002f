//! Maximus.

use core::ffi::c_char;

use ternion_core::decimal::{Decimal, ParseError};
use ternion_core::maximus::{Army, Country, Direction, Move, Orders, RouteError};

use crate::TernionStatus::{self, BadArgument, NoMore, ShortBuffer};
use crate::boundary::{Checked, Text, output, slice, status, zeroed};

/// One army's march. Armies count from 1 and countries from 0.
#[repr(C)]
#[derive(Debug, Default, PartialEq)]
pub struct TernionMove {
    pub army: u32,
    pub from: u8,
    pub to: u8,
}

impl From<Move> for TernionMove {
    fn from(march: Move) -> Self {
        Self { army: march.army.number(), from: march.from.number(), to: march.to.number() }
    }
}

fn length(armies: u32) -> Checked<usize> {
    usize::try_from(armies).map_err(|_| BadArgument)
}

pub unsafe fn with_orders<T>(
    backwards: *const u8,
    armies: u32,
    call: impl FnOnce(Orders<'_>) -> Checked<T>,
) -> Checked<T> {
    let flags = if backwards.is_null() { None } else { Some(unsafe { slice(backwards, length(armies)?) }?) };
    let rule = |army: Army| match flags.and_then(|flags| flags.get(length(army.number() - 1).ok()?)) {
        Some(1..) => Direction::Backwards,
        _ => Direction::Forwards,
    };
    call(if flags.is_some() { Orders::from_fn(&rule) } else { Orders::STATEMENT })
}

pub unsafe fn countries<'a>(position: *const u8, armies: u32) -> Checked<&'a [Country]> {
    let numbers = unsafe { slice(position, length(armies)?) }?;
    if numbers.iter().any(|&number| number > Country::GOAL.number()) {
        return Err(BadArgument);
    }
    // SAFETY: `Country` is `repr(u8)`, and every byte is one of its values.
    unsafe { slice(position.cast(), numbers.len()) }
}

pub unsafe fn countries_mut<'a>(position: *mut u8, armies: u32) -> Checked<&'a mut [Country]> {
    // SAFETY: checked by `countries`, and the caller lets it be written.
    unsafe { Ok(core::slice::from_raw_parts_mut(position.cast(), countries(position, armies)?.len())) }
}

/// A position that C may have left uninitialised, with every army at the start.
pub unsafe fn fresh_countries<'a>(position: *mut u8, armies: u32) -> Checked<&'a mut [Country]> {
    // SAFETY: `Country` is `repr(u8)`, and zero is one of its values.
    unsafe { Ok(&mut *(core::ptr::from_mut(zeroed(position, length(armies)?)?) as *mut [Country])) }
}

/// Writes the fewest moves for `armies` armies to `digits`, as a string.
///
/// Here and below, `backwards` is null for the statement's orders: army 1 and the primes march forwards, from
/// country 0 to 1 to 2 to 0, and the others backwards. Otherwise it has a byte for each army,
/// army 1 first, which is not 0 if that army marches backwards.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ternion_maximus_count(
    armies: u32,
    backwards: *const u8,
    limbs: *mut u32,
    limbs_len: usize,
    digits: *mut c_char,
    digits_len: usize,
) -> TernionStatus {
    status(|| unsafe {
        let limbs = zeroed(limbs, limbs_len)?;
        let mut text = Text::new(digits, digits_len)?;
        let count =
            with_orders(backwards, armies, |orders| orders.count(armies, limbs).map_err(|_| ShortBuffer))?;
        count.write_digits(|digits| text.push(digits))
    })
}

/// Writes the fewest moves from `position` to `digits`, as a string.
///
/// A position has a byte for each army, army 1 first: its country, from 0 to 2.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ternion_maximus_distance(
    armies: u32,
    backwards: *const u8,
    position: *const u8,
    limbs: *mut u32,
    limbs_len: usize,
    digits: *mut c_char,
    digits_len: usize,
) -> TernionStatus {
    status(|| unsafe {
        let position = countries(position, armies)?;
        let limbs = zeroed(limbs, limbs_len)?;
        let mut text = Text::new(digits, digits_len)?;
        let distance = with_orders(backwards, armies, |orders| {
            orders.distance(position, limbs).map_err(|_| ShortBuffer)
        })?;
        distance.write_digits(|digits| text.push(digits))
    })
}

/// The best move from `position`, or `TERNION_STATUS_NO_MORE` at the goal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ternion_maximus_next_move(
    armies: u32,
    backwards: *const u8,
    position: *const u8,
    next: *mut TernionMove,
) -> TernionStatus {
    status(|| unsafe {
        let position = countries(position, armies)?;
        let next = output(next)?;
        let best = with_orders(backwards, armies, |orders| orders.next_move(position).ok_or(NoMore))?;
        next.write(best.into());
        Ok(())
    })
}

/// Fills `position` with where the armies stand after a number of moves, given as `moves_len` digits.
///
/// Beyond `TERNION_MAXIMUS_LIMBS`, it needs a limb for every nine of those digits, rounded up. It gives
/// `TERNION_STATUS_NO_MORE` if the route is shorter than that.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ternion_maximus_position_after(
    armies: u32,
    backwards: *const u8,
    moves: *const c_char,
    moves_len: usize,
    limbs: *mut u32,
    limbs_len: usize,
    position: *mut u8,
) -> TernionStatus {
    status(|| unsafe {
        let digits = slice(moves.cast::<u8>(), moves_len)?;
        let limbs = zeroed(limbs, limbs_len)?;
        let position = fresh_countries(position, armies)?;
        let (number, storage) = limbs.split_at_mut_checked(moves_len.div_ceil(9)).ok_or(ShortBuffer)?;
        let moves = Decimal::parse(digits, number).map_err(|error| {
            if matches!(error, ParseError::NoRoom(_)) { ShortBuffer } else { BadArgument }
        })?;
        with_orders(backwards, armies, |orders| {
            let found = orders.position_after(moves, position, storage);
            found.map_err(|error| if error == RouteError::PastTheEnd { NoMore } else { ShortBuffer })
        })
    })
}
