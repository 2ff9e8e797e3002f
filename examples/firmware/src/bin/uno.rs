//! The Arduino Uno's `ATmega328P`: 115,200 baud on the UART that its USB port carries.
//!
//! avr-libc starts the chip, and `uno/interrupt.c` enters [`on_receive`], which stable Rust can't do itself.

#![no_std]
#![no_main]
#![allow(unsafe_code, reason = "it uses the chip's registers")]

use core::sync::atomic::{Ordering, compiler_fence};

use embedded_io::{ErrorType, Read, Write};
use ternion_firmware::{Inbox, Lost};

/// The registers in use, by address.
#[derive(Clone, Copy)]
enum Register {
    ChipStatus = 0x5F,
    Status = 0xC0,
    Control = 0xC1,
    BaudLow = 0xC4,
    BaudHigh = 0xC5,
    Data = 0xC6,
}

// In `ChipStatus`.
const INTERRUPTS_ON: u8 = 1 << 7;
// In `Status`.
const RECEIVED: u8 = 1 << 7;
const CAN_SEND: u8 = 1 << 5;
const FRAMING_ERROR: u8 = 1 << 4;
const OVERRUN: u8 = 1 << 3;
const DOUBLE_SPEED: u8 = 1 << 1;
// In `Control`.
const INTERRUPT_ON_RECEIVE: u8 = 1 << 7;
const SEND_AND_RECEIVE: u8 = 0b11 << 3;

/// 16 MHz / 8 / (16 + 1) is 117,647 baud, as the Uno's USB chip also makes of 115,200.
const BAUD_DIVIDER: u8 = 16;

/// Only the interrupt uses it, and `read` while that is off.
static mut INBOX: Inbox<64> = Inbox::new();

impl Register {
    fn get(self) -> u8 {
        // SAFETY: the registers are always there.
        unsafe { (self as usize as *const u8).read_volatile() }
    }

    fn set(self, value: u8) {
        // SAFETY: as above. Each caller writes what the data sheet gives for its register.
        unsafe { (self as usize as *mut u8).write_volatile(value) }
    }
}

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    Register::Status.set(DOUBLE_SPEED);
    Register::BaudHigh.set(0);
    Register::BaudLow.set(BAUD_DIVIDER);
    listen(true);
    Register::ChipStatus.set(INTERRUPTS_ON);
    // Parts the first prompt from whatever the line showed at power-up.
    send(b'\n');
    // The port's only error fails a job, so this never returns.
    loop {
        ternion_firmware::serve(Port);
    }
}

fn listen(is_on: bool) {
    compiler_fence(Ordering::SeqCst);
    Register::Control.set(SEND_AND_RECEIVE | if is_on { INTERRUPT_ON_RECEIVE } else { 0 });
    compiler_fence(Ordering::SeqCst);
}

fn send(byte: u8) {
    while Register::Status.get() & CAN_SEND == 0 {}
    Register::Data.set(byte);
}

/// The flags are about the next byte, and go when that is read.
fn receive() -> Option<Result<u8, Lost>> {
    let status = Register::Status.get();
    let byte = (status & RECEIVED != 0).then(|| Register::Data.get())?;
    Some(if status & (FRAMING_ERROR | OVERRUN) == 0 { Ok(byte) } else { Err(Lost) })
}

#[unsafe(no_mangle)]
extern "C" fn on_receive() {
    let inbox = &raw mut INBOX;
    // SAFETY: see `INBOX`.
    listen(unsafe { &mut *inbox }.fill(receive));
}

struct Port;

impl ErrorType for Port {
    type Error = Lost;
}

impl Read for Port {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, Lost> {
        let (Some(first), inbox) = (buffer.first_mut(), &raw mut INBOX) else { return Ok(0) };
        loop {
            listen(false);
            // SAFETY: see `INBOX`.
            let taken = unsafe { &mut *inbox }.take();
            listen(true);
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
