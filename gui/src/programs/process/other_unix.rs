//! Stands in for Linux on systems that neither confine a process for us nor tell of it until it ends.

use std::convert::Infallible;
use std::io;
use std::process::Command;
use std::time::Duration;

use rustix::process::Pid;
use ternion_engine::message;
use ternion_engine::testing::Denial;
use ternion_engine::words::Message;

use super::cell::{Cell, Usage};

pub struct Confiner(Infallible);
pub struct Gate(Infallible);
pub struct Family;
pub struct Mark;

impl Confiner {
    pub fn new() -> Result<Self, Message> {
        Err(message!("confine-other-system"))
    }

    pub fn confine(&self, _: &mut Command, _: Cell<'_>, _: Duration) -> io::Result<Gate> {
        match self.0 {}
    }
}

impl Gate {
    pub fn close(&mut self) -> Vec<Denial> {
        match self.0 {}
    }
}

impl Family {
    pub const fn of(_: Pid) -> Self {
        Self
    }

    pub const fn measure(&mut self, _: &mut Usage) {}
}

impl Mark {
    pub const fn put_on(_: &mut Command) -> Self {
        Self
    }

    pub const fn kill_bearers(&self) {}
}

pub const fn own_peak_bytes() -> u64 {
    0
}

pub const fn is_ignored(_: i32) -> bool {
    false
}
