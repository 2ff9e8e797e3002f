//! Queries that share one sweep.

use std::cell::OnceCell;
use std::io::{self, Write};
use std::ops::ControlFlow;

use ternion_core::Watcher;
use ternion_core::decimal::Decimal;
use ternion_core::maximus::{Batch, Orders};

use crate::task::Cancelled;

/// The digits that are written at once. A call for every nine would be slow.
const PIECE: usize = 1 << 15;

/// Answers queries in storage from the heap.
pub(super) fn count_each(
    orders: Orders<'_>,
    queries: &[u32],
    watcher: &mut Watcher<'_>,
    answer: &mut dyn FnMut(u32, Decimal<'_>),
) -> Result<(), Cancelled> {
    let batch = Batch::new(orders, queries);
    let mut storage = vec![0; batch.limbs()];
    let mut scratch = vec![0; batch.scratch_words()];
    Ok(batch.solve_fast(&mut storage, &mut scratch, watcher, answer)?)
}

/// Writes each query's count on a line, and then whatever `add_reasons` has to say of it.
pub(super) fn write_counts(
    queries: &[u32],
    output: &mut dyn Write,
    watcher: &mut Watcher<'_>,
    mut add_reasons: impl FnMut(u32, &mut dyn Write) -> io::Result<()>,
) -> Result<io::Result<()>, Cancelled> {
    let failure = OnceCell::new();
    let mut piece = Vec::new();
    let until_failure =
        &mut |share| if failure.get().is_some() { ControlFlow::Break(()) } else { watcher(share) };
    let finished = count_each(Orders::STATEMENT, queries, until_failure, &mut |armies, count| {
        if let Err(error) = write_line(output, count, &mut piece).and_then(|()| add_reasons(armies, output)) {
            let _ = failure.set(error);
        }
    });
    match failure.into_inner() {
        Some(error) => Ok(Err(error)),
        None => finished.map(Ok),
    }
}

fn write_line(output: &mut dyn Write, count: Decimal<'_>, piece: &mut Vec<u8>) -> io::Result<()> {
    piece.clear();
    count.write_digits(|digits| {
        if piece.len() >= PIECE {
            output.write_all(piece)?;
            piece.clear();
        }
        piece.write_all(digits)
    })?;
    piece.push(b'\n');
    output.write_all(piece)
}
