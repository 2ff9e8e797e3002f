//! Triples by trying everything.

/// Whether the three values are the sides of a triangle.
pub fn is_triangle([a, b, c]: [u8; 3]) -> bool {
    a + b > c && a + c > b && b + c > a
}

/// The best (perfect, common) over every way of dropping triples. It assumes nothing about order.
pub fn best_score(cards: &[u8]) -> (u32, u32) {
    let Some((&first, rest)) = cards.split_first() else {
        return (0, 0);
    };
    let mut best = best_score(rest);
    for j in 0..rest.len() {
        for i in 0..j {
            if is_triangle([first, rest[i], rest[j]]) {
                let mut others = rest.to_vec();
                others.remove(j);
                others.remove(i);
                let (perfect, common) = best_score(&others);
                let is_perfect = first == rest[i] && first == rest[j];
                best = best.max(if is_perfect { (perfect + 1, common) } else { (perfect, common + 1) });
            }
        }
    }
    best
}

/// The cards of a hand whose base-3 digits count its aces, twos and so on.
pub fn hand_numbered(mut number: usize) -> Vec<u8> {
    let mut cards = Vec::new();
    for value in 1..=13 {
        cards.extend(std::iter::repeat_n(value, number % 3));
        number /= 3;
    }
    cards
}

/// The most triangles in every hand of at most two cards a value, indexed as by [`hand_numbered`].
pub fn packing_table() -> Vec<u8> {
    let weight = |value: u8| 3_usize.pow(u32::from(value) - 1);
    let mut table = vec![0; 3_usize.pow(13)];
    for number in 1..table.len() {
        let cards = hand_numbered(number);
        let (&highest, rest) = cards.split_last().expect("only hand 0 is empty");
        let without_highest = number - weight(highest);
        let mut best = table[without_highest];
        for (index, &a) in rest.iter().enumerate() {
            for &b in rest[..index].iter().filter(|&&b| is_triangle([a, b, highest])) {
                best = best.max(1 + table[without_highest - weight(a) - weight(b)]);
            }
        }
        table[number] = best;
    }
    table
}
