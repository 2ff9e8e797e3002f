//! Those who fail alike, and so can be taught together.

use std::cmp::Reverse;

use super::{Class, Graded};
use crate::check::{CheckVerdict, Standing};
use crate::message;
use crate::words::{ListOf, Message};

pub struct Group<'a> {
    /// What they have in common.
    title: Message,
    members: Vec<&'a Graded>,
}

impl Group<'_> {
    pub fn heading(&self) -> Message {
        message!("grade-group", count = self.members.len(), title = self.title.clone())
    }

    pub fn names(&self) -> Message {
        message!(
            "verbatim",
            text = ListOf::Names.join_texts(self.members.iter().map(|graded| graded.label()))
        )
    }
}

impl Class {
    /// The largest first. Those who passed, or were not run, are in none.
    pub fn groups(&self) -> Vec<Group<'_>> {
        let mut groups: Vec<Group<'_>> = Vec::new();
        let has_failed =
            |graded: &&Graded| !matches!(graded.verdict(), CheckVerdict::Passed | CheckVerdict::NotRun);
        for graded in self.graded.iter().map(|graded| &**graded).filter(has_failed) {
            match groups.iter_mut().find(|group| fail_alike(group.members[0], graded)) {
                Some(group) => group.members.push(graded),
                None => groups.push(Group { title: title(graded), members: vec![graded] }),
            }
        }
        groups.sort_by_key(|group| Reverse(group.members.len()));
        groups
    }
}

fn fail_alike(one: &Graded, other: &Graded) -> bool {
    match (&one.mistake, &other.mistake) {
        (Some(one), Some(other)) => one.keyword == other.keyword,
        (None, None) if one.clue().or(other.clue()).is_some() => one.clue() == other.clue(),
        (None, None) => {
            let has_same_answer = one.wrong_output == other.wrong_output
                && (one.wrong_output.is_none() || one.report.failing_input == other.report.failing_input);
            one.verdict() == other.verdict() && one.report.marks == other.report.marks && has_same_answer
        }
        _ => false,
    }
}

fn title(graded: &Graded) -> Message {
    let marks = graded.report.marks.0.iter().zip(1_usize..);
    let failed =
        marks.filter(|(mark, _)| mark.standing == Standing::Failed).map(|(_, number)| format!("#{number}"));
    let verdict = graded.verdict().name();
    match (&graded.mistake, graded.clue()) {
        (Some(habit), _) => {
            message!("grade-group-named", keyword = &*habit.keyword, habit = &habit.description)
        }
        (None, Some(clue)) => message!("verbatim", text = clue),
        (None, None) if graded.report.marks.were_tried() => {
            message!("grade-group-unnamed", verdict, subtasks = ListOf::Names.join_texts(failed))
        }
        (None, None) => verdict,
    }
}
