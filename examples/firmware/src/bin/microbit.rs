//! The BBC micro:bit v1: 115,200 baud on the UART that its USB port carries.

#![no_std]
#![no_main]
#![allow(unsafe_code, reason = "the HAL's UART has neither interrupts nor errors, so registers are used")]

use cortex_m::peripheral::{NVIC, SCB};
use embedded_io::{ErrorType, Read, Write};
use nrf51_pac::{Interrupt, Peripherals, UART0, interrupt, uart0};
use ternion_firmware::{Inbox, Lost};

const TX_PIN: u32 = 24;
const RX_PIN: u32 = 25;

/// Only the interrupt uses it, and `read` while interrupts are off.
static mut INBOX: Inbox<128> = Inbox::new();

// The compiler's own copying routine is 600 bytes, to be quick on long copies. Ours are all short.
core::arch::global_asm!(
    ".section .text.__aeabi_memcpy",
    ".global __aeabi_memcpy",
    "1:  ldrb r3, [r1, r2]",
    "    strb r3, [r0, r2]",
    ".thumb_func",
    "__aeabi_memcpy:",
    "    subs r2, #1",
    "    bcs 1b",
    "    bx lr",
);

fn uart() -> &'static uart0::RegisterBlock {
    // SAFETY: the registers are always there.
    unsafe { &*UART0::ptr() }
}

#[cortex_m_rt::entry]
fn main() -> ! {
    // SAFETY: nothing else takes the peripherals, and each value is one that the manual gives for its register.
    unsafe {
        let chip = Peripherals::steal();
        // The chip starts on an RC oscillator that may be 5% off, which is too much for a UART.
        chip.CLOCK.tasks_hfclkstart.write(|task| task.bits(1));
        while chip.CLOCK.events_hfclkstarted.read().bits() == 0 {}

        chip.GPIO.outset.write(|pins| pins.bits(1 << TX_PIN));
        chip.GPIO.dirset.write(|pins| pins.bits(1 << TX_PIN));
        chip.GPIO.pin_cnf[RX_PIN as usize].write(|pin| pin.input().connect().pull().pullup());
        uart().pseltxd.write(|pin| pin.bits(TX_PIN));
        uart().pselrxd.write(|pin| pin.bits(RX_PIN));
        uart().baudrate.write(|rate| rate.baudrate().baud115200());
        uart().enable.write(|uart| uart.enable().enabled());
        uart().tasks_starttx.write(|task| task.bits(1));
        uart().tasks_startrx.write(|task| task.bits(1));
        uart().intenset.write(|events| events.rxdrdy().set().error().set());

        // QEMU looks for serial input only when something wakes it, as a timer does.
        chip.TIMER0.cc[0].write(|ticks| ticks.bits(1000));
        chip.TIMER0.shorts.write(|timer| timer.compare0_clear().enabled());
        chip.TIMER0.tasks_start.write(|task| task.bits(1));
    }
    // Parts the first prompt from whatever the line showed at power-up.
    send(b'\n');
    // The port's only error fails a job, so this never returns.
    loop {
        ternion_firmware::serve(Port);
    }
}

/// Waiting after a byte, rather than before it, needs no first byte to prime the UART.
fn send(byte: u8) {
    // SAFETY: any byte may be sent.
    uart().txd.write(|data| unsafe { data.bits(byte.into()) });
    while uart().events_txdrdy.read().bits() == 0 {}
    uart().events_txdrdy.reset();
}

/// An error comes first: the UART doesn't say which of its waiting bytes it is about.
fn receive() -> Option<Result<u8, Lost>> {
    if uart().events_error.read().bits() != 0 {
        uart().events_error.reset();
        // SAFETY: writing a flag clears it.
        uart().errorsrc.modify(|set, flags| unsafe { flags.bits(set.bits()) });
        return Some(Err(Lost));
    }
    (uart().events_rxdrdy.read().bits() != 0).then(|| {
        uart().events_rxdrdy.reset();
        Ok(uart().rxd.read().bits().to_le_bytes()[0])
    })
}

#[interrupt]
fn UART0() {
    let inbox = &raw mut INBOX;
    // SAFETY: see `INBOX`.
    if !unsafe { &mut *inbox }.fill(receive) {
        NVIC::mask(Interrupt::UART0);
    }
}

#[cortex_m_rt::exception(trampoline = false)]
unsafe fn HardFault() -> ! {
    b"\nerror: the board crashed, and restarts\n".iter().copied().for_each(send);
    SCB::sys_reset()
}

struct Port;

impl ErrorType for Port {
    type Error = Lost;
}

impl Read for Port {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, Lost> {
        let (Some(first), inbox) = (buffer.first_mut(), &raw mut INBOX) else { return Ok(0) };
        loop {
            // SAFETY: see `INBOX`. Nothing relies on the interrupt being masked.
            let taken = cortex_m::interrupt::free(|_| unsafe {
                NVIC::unmask(Interrupt::UART0);
                (*inbox).take()
            });
            if let Some(byte) = taken {
                *first = byte?;
                return Ok(1);
            }
        }
    }
}

impl Write for Port {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, Lost> {
        bytes.iter().copied().for_each(send);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> Result<(), Lost> {
        Ok(())
    }
}
