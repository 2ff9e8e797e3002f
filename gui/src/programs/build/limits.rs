//! What a compiler is allowed.

use std::time::Duration;

use super::super::process::{Bounds, Cell, Keep};

pub const fn compiler_bounds(cell: Option<Cell<'_>>) -> Bounds<'_> {
    Bounds {
        time_limit: Duration::from_mins(1),
        megabytes: 2048,
        allowance: 0,
        has_large_stack: false,
        most_output: 1 << 20,
        output_file: None,
        // The first error is the one to mend.
        errors_kept: Keep::First(20_000),
        cell,
    }
}
