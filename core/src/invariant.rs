//! Where the core falls back rather than panic, debug builds still check that it never has to.

pub(crate) trait Asserted: Sized {
    /// Passes on a value that an invariant says is `Some` or `Ok`.
    fn asserted(self) -> Self;
}

impl<T> Asserted for Option<T> {
    #[inline(always)]
    #[track_caller]
    fn asserted(self) -> Self {
        debug_assert!(self.is_some(), "an invariant of the core is broken");
        self
    }
}

impl<T, E> Asserted for Result<T, E> {
    #[inline(always)]
    #[track_caller]
    fn asserted(self) -> Self {
        debug_assert!(self.is_ok(), "an invariant of the core is broken");
        self
    }
}
