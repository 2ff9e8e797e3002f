//! The BBC micro:bit v1: 115,200 baud on the UART that its USB port carries.

#![no_std]
#![no_main]
#![allow(unsafe_code, reason = "the HAL can't start the emulated UART")]

use nrf51_hal::gpio::{Level, p0};
use nrf51_hal::uart::{Baudrate, Parity, Pins, Uart};
use nrf51_hal::{Timer, pac};

#[cortex_m_rt::entry]
fn main() -> ! {
    // SAFETY: nothing else takes the peripherals.
    let chip = unsafe { pac::Peripherals::steal() };
    let pins = p0::Parts::new(chip.GPIO);
    let pins = Pins {
        txd: pins.p0_24.into_push_pull_output(Level::High).degrade(),
        rxd: pins.p0_25.into_floating_input().degrade(),
        cts: None,
        rts: None,
    };
    let uart = Uart::new(chip.UART0, pins, Parity::EXCLUDED, Baudrate::BAUD115200);

    // QEMU ignores the byte that the HAL primes the UART with before enabling it, so prime it again.
    // SAFETY: these are the documented start tasks and data register, and `uart` is not yet in use.
    unsafe {
        let registers = &*pac::UART0::ptr();
        registers.tasks_startrx.write(|task| task.bits(1));
        registers.tasks_starttx.write(|task| task.bits(1));
        registers.txd.write(|data| data.bits(b'\n'.into()));
    }
    // QEMU looks for serial input only when something wakes it, as a timer does.
    Timer::periodic(chip.TIMER0).start(1000_u32);

    match ternion_firmware::serve(uart) {}
}
