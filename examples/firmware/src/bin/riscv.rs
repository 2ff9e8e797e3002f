//! QEMU's riscv32 `virt` board, on its 16550 UART.

#![no_std]
#![no_main]

use core::convert::Infallible;

use embedded_io::{ErrorType, Read, Write};

/// The driver has no `embedded-io` traits of its own. The emulated UART needs no set-up.
struct Port(ns16550a::Uart);

impl ErrorType for Port {
    type Error = Infallible;
}

impl Read for Port {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, Infallible> {
        let Some(first) = buffer.first_mut() else { return Ok(0) };
        loop {
            if let Some(byte) = self.0.get() {
                *first = byte;
                return Ok(1);
            }
        }
    }
}

impl Write for Port {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, Infallible> {
        for &byte in bytes {
            while self.0.put(byte).is_none() {}
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> Result<(), Infallible> {
        Ok(())
    }
}

#[riscv_rt::entry]
fn main() -> ! {
    match ternion_firmware::serve(Port(ns16550a::Uart::new(0x1000_0000))) {}
}
