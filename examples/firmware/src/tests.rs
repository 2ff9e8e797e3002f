//! The protocol, on a port made of two buffers.

extern crate std;

use std::string::String;
use std::vec::Vec;

use embedded_io::{ErrorKind, ErrorType, Read, Write};

struct Port<'a> {
    input: &'a [u8],
    output: Vec<u8>,
}

impl ErrorType for Port<'_> {
    type Error = ErrorKind;
}

impl Read for Port<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, ErrorKind> {
        buffer[0] = *self.input.split_off_first().ok_or(ErrorKind::NotConnected)?;
        Ok(1)
    }
}

impl Write for Port<'_> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, ErrorKind> {
        self.output.extend(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> Result<(), ErrorKind> {
        Ok(())
    }
}

/// What the firmware sends, with `^` for each request for a block.
fn talk(input: &[u8]) -> String {
    let mut port = Port { input, output: Vec::new() };
    assert_eq!(crate::serve(&mut port), ErrorKind::NotConnected);
    String::from_utf8(port.output).unwrap().replace('\x06', "^")
}

#[test]
fn each_line_is_asked_for_and_answered_at_once() {
    assert_eq!(talk(b"b2\r11\r0\x04c1\n7\x04"), "> ^7\n^15995\n^> ^^1\n> ");
}

#[test]
fn bad_input_is_drained_and_the_next_job_is_answered() {
    let error = "error: line 1, column 1: expected at most the limit of 5000 armies, found `5001`";
    assert_eq!(talk(b"b5001\n\x10\x04a\x04b3 \n0\x04"), std::format!("> ^^{error}\n> ^21\n^> "));
}

#[test]
fn an_unknown_letter_gets_the_menu() {
    assert!(talk(b"?").starts_with("> a Triples, b Maximus, c Turtles"));
}
