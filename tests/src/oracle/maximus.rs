//! Maximus by search, and by the plain recurrence on big integers.
//!
//! A position is each army's country, army 1 first. `forwards[i]` is the direction of army `i + 1`.

use std::collections::{HashMap, VecDeque};

use num_bigint::BigUint;

/// The statement's directions for `armies` armies.
pub fn statement_orders(armies: usize) -> Vec<bool> {
    (1..=armies).map(|n| (2..n).take_while(|d| d * d <= n).all(|d| n % d != 0)).collect()
}

/// The position after the army at `index` marches, if it may.
pub fn march(position: &[u8], index: usize, forwards: &[bool]) -> Option<Vec<u8>> {
    let from = position[index];
    let to = (from + if forwards[index] { 1 } else { 2 }) % 3;
    if position[index + 1..].iter().any(|&country| country == from || country == to) {
        return None;
    }
    let mut next = position.to_vec();
    next[index] = to;
    Some(next)
}

/// The fewest moves to the goal from every position, by breadth-first search backwards from it.
pub fn distances(forwards: &[bool]) -> HashMap<Vec<u8>, u64> {
    let reversed: Vec<bool> = forwards.iter().map(|direction| !direction).collect();
    let goal = vec![2; forwards.len()];
    let mut distances = HashMap::from([(goal.clone(), 0)]);
    let mut queue = VecDeque::from([(goal, 0)]);
    while let Some((position, distance)) = queue.pop_front() {
        for earlier in (0..position.len()).filter_map(|index| march(&position, index, &reversed)) {
            distances.entry(earlier.clone()).or_insert_with(|| {
                queue.push_back((earlier, distance + 1));
                distance + 1
            });
        }
    }
    distances
}

/// The count, from the top army down.
pub fn count(forwards: &[bool]) -> BigUint {
    let (mut ahead, mut back) = (BigUint::ZERO, BigUint::ZERO);
    for &army_goes_forwards in forwards.iter().rev() {
        let (along, against) = if army_goes_forwards { (ahead, back) } else { (back, ahead) };
        let near = against * 2_u32 + 1_u32;
        let far = &near + along + 1_u32;
        (ahead, back) = if army_goes_forwards { (near, far) } else { (far, near) };
    }
    back
}
