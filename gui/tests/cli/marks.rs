//! Subtasks, and the marks that they give.

use crate::suspects::SUSPECT;
use crate::{outcome, ternion};

/// The points that each subtask gave.
fn points(arguments: &str, habit: &str) -> Vec<u8> {
    let puzzle = arguments.split(' ').next().unwrap();
    let (_, report, _) =
        outcome(ternion(&format!("check {arguments} --")).arg(&*SUSPECT).args([puzzle, habit]));
    let mut lines = report.lines().skip_while(|line| !line.starts_with("Mark: "));
    let heading = lines.next().unwrap_or_else(|| panic!("{report}"));
    let points: Vec<u8> = lines.map(|line| line.split('/').next().unwrap().trim().parse().unwrap()).collect();
    assert_eq!(heading, format!("Mark: {} out of 100", points.iter().sum::<u8>()));
    points
}

#[test]
#[cfg_attr(windows, ignore = "too slow under Wine")]
fn a_near_miss_ranks_above_nonsense() {
    for (arguments, habit, expected) in [
        ("maximus", "right", [15, 20, 25, 20, 20]),
        ("maximus", "small-array", [15, 20, 25, 20, 0]),
        ("maximus", "64-bits", [15, 20, 0, 0, 0]),
        ("maximus", "sorts", [15, 0, 0, 0, 0]),
        ("maximus", "prompts", [0; 5]),
        ("triples", "first-fit", [15, 15, 20, 25, 0]),
        ("triples", "small-array", [15, 15, 20, 0, 0]),
        ("turtles", "no-cleared", [20, 0, 20, 0, 0]),
        ("turtles", "both-bonuses", [20, 20, 0, 0, 0]),
        ("turtles --cases 0", "small-buffer", [20, 20, 20, 20, 0]),
    ] {
        assert_eq!(points(arguments, habit), expected, "{arguments} {habit}");
    }
}
