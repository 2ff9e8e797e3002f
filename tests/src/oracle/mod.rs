//! One oracle a puzzle.

pub mod maximus;
pub mod triples;
pub mod turtles;
