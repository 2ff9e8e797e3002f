//! Maximus alone: N in two bytes, and every digit of the count out.

#![no_std]
#![no_main]

mod rig;

use core::convert::Infallible;

use ternion_core::maximus::{Orders, count_limbs};

#[cortex_m_rt::entry]
fn main() -> ! {
    let mut limbs = [0; count_limbs(5000)];
    rig::start_uart();
    if let &[low, high] = rig::input()
        && let Ok(count) = Orders::STATEMENT.count(u16::from_le_bytes([low, high]).into(), &mut limbs)
    {
        let Ok(()) = count.write_digits(|digits| {
            rig::send(digits);
            Ok::<_, Infallible>(())
        });
    }
    rig::halt()
}
