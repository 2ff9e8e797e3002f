//! A chart's points, in order along its horizontal axis.

use std::ops::Range;

/// The points from `low` to `high`, and one more on each side.
pub fn between(points: &[[f64; 2]], [low, high]: [f64; 2]) -> Range<usize> {
    let first = points.partition_point(|point| point[0] < low).saturating_sub(1);
    first..points.len().min(points.partition_point(|point| point[0] <= high) + 1)
}

/// The mean of every `size` points.
pub fn means(points: &[[f64; 2]], size: usize) -> Vec<[f64; 2]> {
    let mean = |run: &[[f64; 2]]| {
        [0, 1].map(|axis| run.iter().map(|point| point[axis]).sum::<f64>() / run.len() as f64)
    };
    points.chunks(size).map(mean).collect()
}

/// The place of the point that is just at `x`.
pub fn place_of(points: &[[f64; 2]], x: f64) -> Option<usize> {
    points.binary_search_by(|point| point[0].total_cmp(&x)).ok()
}

/// A row for each `x` that any column has a point at. The first cell is that `x`.
pub fn rows(columns: &[&[[f64; 2]]]) -> Vec<Vec<String>> {
    let mut places: Vec<f64> = columns.iter().copied().flatten().map(|point| point[0]).collect();
    places.sort_by(f64::total_cmp);
    places.dedup();
    let row = |x| {
        let values = columns.iter().map(|points| place_of(points, x).map(|place| cell(points[place][1])));
        [cell(x)].into_iter().chain(values.map(Option::unwrap_or_default)).collect()
    };
    places.into_iter().map(row).collect()
}

/// Without the last digits of a double, which are only the noise of its arithmetic.
fn cell(value: f64) -> String {
    if value.fract() == 0.0 { value } else { format!("{value:.11e}").parse().unwrap_or(value) }.to_string()
}
