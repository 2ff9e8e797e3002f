//! The error of every conversion from a plain number.

/// A number is no [`Card`](crate::triples::Card), [`Colour`](crate::turtles::Colour) or
/// [`Army`](crate::maximus::Army).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[error("expected a number from {least} to {most}")]
#[non_exhaustive]
pub struct OutOfRange {
    pub(crate) least: u32,
    pub(crate) most: u32,
}
