//! What the three fuzz targets check. `docs/performance.md` has the command.

use ternion_core::Dice;
use ternion_core::text::{Puzzle, Reader};
use ternion_tests::reading::Reading;

/// The first byte chooses the options and the chunks, and the rest is the input.
///
/// # Panics
/// If the input reads differently whole, in random chunks, and a byte at a time, which takes no fast path.
pub fn reads_alike(puzzle: Puzzle, data: &[u8]) {
    let Some((&options, input)) = data.split_first() else { return };
    let read = |chunks: &mut dyn Iterator<Item = &[u8]>| {
        let mut room = [0; 400];
        let mut rules = ternion_core::turtles::Rules::default();
        rules.lucky = ternion_core::turtles::Colour::new(options % 32);
        Reading::of(Reader::new(puzzle).strict(options >= 192).rules(rules).room_for_boxes(&mut room), chunks)
    };
    let mut dice = Dice::new(options.into());
    let mut rest = input;
    let mut random_chunks = std::iter::from_fn(|| {
        let most = 2 << dice.below(9);
        let len = rest.len().min(dice.below(most) as usize);
        (!rest.is_empty()).then(|| rest.split_off(..len))?
    });
    let plain = read(&mut input.chunks(1));
    assert_eq!(read(&mut std::iter::once(input)), plain);
    assert_eq!(read(&mut random_chunks), plain);
}
