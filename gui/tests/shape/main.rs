//! What the compiler can't hold the sources to: a catalogue that fits them, and modules that keep to their layers.
//!
//! Each guard lists the faults that it finds. Its test wants none in the real sources, and one where one is planted.

mod catalogue;
mod layers;
mod sources;

const NONE: [String; 0] = [];
