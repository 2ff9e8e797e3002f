//! What the budget images share: input that the host has put in flash, and raw bytes out of the UART.

#![allow(unsafe_code, dead_code, reason = "raw registers keep the images small, and each uses a part")]

use ternion_firmware as _;

/// A 32-bit length and then that many bytes, in the unused half of flash.
const INPUT: usize = 0x2_0000;
const UART: usize = 0x4000_2000;

pub fn input() -> &'static [u8] {
    // SAFETY: the host has filled this flash, and nothing writes to it.
    unsafe { core::slice::from_raw_parts((INPUT + 4) as *const u8, read(INPUT) as usize) }
}

pub fn read(address: usize) -> u32 {
    // SAFETY: callers name registers of the nRF51, or flash.
    unsafe { (address as *const u32).read_volatile() }
}

pub fn write(address: usize, value: u32) {
    // SAFETY: callers name registers of the nRF51.
    unsafe { (address as *mut u32).write_volatile(value) }
}

pub fn start_uart() {
    write(UART + 0x500, 4); // ENABLE
    write(UART + 0x008, 1); // STARTTX
}

pub fn send(bytes: &[u8]) {
    for &byte in bytes {
        write(UART + 0x51C, byte.into()); // TXD
        while read(UART + 0x11C) == 0 {} // TXDRDY
        write(UART + 0x11C, 0);
    }
}

/// Stops the processor, and with it the emulator's count of instructions.
pub fn halt() -> ! {
    loop {
        // SAFETY: it only waits.
        unsafe { core::arch::asm!("wfi") }
    }
}
