//! The protocol, on a port made of two buffers.

extern crate std;

use std::string::String;
use std::vec::Vec;

use embedded_io::{Error, ErrorKind, ErrorType, Read, Write};

use crate::{Inbox, Lost};

const LOST: &str = "error: a byte was lost or damaged on the line: end the input, and send it again\n";

struct Port<'a> {
    input: &'a [u8],
    /// The bytes that arrive before one is dropped.
    until_loss: Option<usize>,
    output: Vec<u8>,
    /// The bytes that can be sent before the port fails.
    room: usize,
}

impl ErrorType for Port<'_> {
    type Error = ErrorKind;
}

impl Read for Port<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, ErrorKind> {
        buffer[0] = *self.input.split_off_first().ok_or(ErrorKind::NotConnected)?;
        let is_lost = self.until_loss == Some(0);
        self.until_loss = self.until_loss.and_then(|count| count.checked_sub(1));
        if is_lost { Err(Lost.kind()) } else { Ok(1) }
    }
}

impl Write for Port<'_> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, ErrorKind> {
        self.room = self.room.checked_sub(bytes.len()).ok_or(ErrorKind::BrokenPipe)?;
        self.output.extend(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> Result<(), ErrorKind> {
        Ok(())
    }
}

/// What the firmware sends, with `^` for each request for a block.
fn talk(input: &[u8]) -> String {
    talk_losing(input, None)
}

fn talk_losing(input: &[u8], until_loss: Option<usize>) -> String {
    let mut port = Port { input, until_loss, output: Vec::new(), room: usize::MAX };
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

#[test]
fn a_long_line_is_asked_for_in_blocks_that_leave_escapes_out() {
    let input = [&b"b"[..], &b"\x10 ".repeat(31), b"1", b"1\n0\x04"].concat();
    assert_eq!(talk(&input), "> ^^15995\n^> ");
}

#[test]
fn whichever_byte_is_dropped_the_job_ends_in_an_error_and_no_wrong_answer() {
    for job in ["a6\n1 3 1 4 1 6\n7\n5 6 5 6 5 6 8\n0\n", "b11\n1\x102\n100\n0\n", "c10\n012334567888999\n"] {
        let whole = talk(std::format!("{job}\x04").as_bytes()).replace('^', "");
        for lost in 0..=job.len() {
            // A host that is asked for more after the end mark sends another.
            let again = if lost == job.len() { "\x04" } else { "" };
            let reply = talk_losing(std::format!("{job}\x04{again}b3\n0\x04").as_bytes(), Some(lost));
            let (before, after) = reply.split_once(LOST).unwrap();
            assert!(whole.starts_with(&before.replace('^', "")), "{reply}");
            assert!(after.starts_with('^') && after.trim_start_matches('^') == "> ^21\n^> ", "{reply}");
        }
    }
}

#[test]
fn an_enquiry_at_the_prompt_gets_the_checksums_since_the_last() {
    // From Python's `binascii.crc_hqx`. Within a job it is plain input.
    let mut port =
        Port { input: b"\x05b2\n0\x04\x05", until_loss: None, output: Vec::new(), room: usize::MAX };
    crate::serve(&mut port);
    assert_eq!(port.output, b"> P\xa5\x02\xf8> \x067\n\x06> \xadZ+\xc1> ");
    assert!(talk(b"b\x05\x04").contains("error: line 1, column 1"));
}

#[test]
fn a_failed_write_ends_the_service() {
    for room in 0..10 {
        let mut port = Port { input: b"b11\n0\x04", until_loss: None, output: Vec::new(), room };
        assert_eq!(crate::serve(&mut port), ErrorKind::BrokenPipe);
    }
}

#[test]
fn the_inbox_keeps_bytes_and_losses_in_order_and_leaves_the_rest_in_the_uart() {
    let arrivals = [Ok(1), Ok(2), Ok(3), Err(Lost), Ok(4), Err(Lost), Err(Lost), Ok(5)];
    let (mut uart, mut inbox, mut taken) = (arrivals.into_iter(), Inbox::<2>::new(), Vec::new());
    while !inbox.fill(|| uart.next()) {
        taken.push(inbox.take().unwrap());
    }
    taken.extend(core::iter::from_fn(|| inbox.take()));
    assert_eq!(taken, arrivals);
}
