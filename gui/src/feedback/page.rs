//! `index.html`: the marks, those who fail alike, and a sheet for each student. It has no script, and fetches nothing.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use ternion_engine::check::{Marks, Report, Standing};
use ternion_engine::class::{Class, Column, Graded};
use ternion_engine::say;
use ternion_engine::words::{code_spans, language};

pub fn of_class(class: &Class) -> String {
    let title = say!("page-title", puzzle = &class.puzzle, class = &*class.name);
    let page = html! {
        (DOCTYPE)
        html lang=(language().tag()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                title { (title) }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body {
                h1 { (title) }
                p .lead { (say!("sentence", text = class.summary())) }
                (table(class))
                ul .legend { @for subtask in class.legend() { li { (subtask) } } }
                (groups(class))
                (notes(class))
                @for (place, graded) in class.graded.iter().enumerate() { (sheet(class, graded, place)) }
            }
        }
    };
    page.into_string()
}

fn table(class: &Class) -> Markup {
    let columns: Vec<Column> = class.columns().into_iter().filter(|&column| column != Column::Clue).collect();
    let cell = |column: Column, graded: &Graded, row: usize| {
        let standing =
            if let Column::Subtask(place) = column { graded.report.marks.0.get(place) } else { None };
        html! {
            @if column == Column::Submission {
                th scope="row" { a href={ "#s" (row) } { (column.cell(graded)) } }
            } @else if let Some(mark) = standing {
                td .number.subtask.(standing_class(mark.standing)) title=(mark.label()) { (column.cell(graded)) }
            } @else {
                td .number[column.is_number()].mark[column == Column::Mark] { (column.cell(graded)) }
            }
        }
    };
    html! {
        div .scrolls { table {
            thead { tr { @for &column in &columns { th .number[column.is_number()] { (Class::heading(column)) } } } }
            tbody {
                @for (row, graded) in class.graded.iter().enumerate() {
                    tr { @for &column in &columns { (cell(column, graded, row)) } }
                }
            }
        } }
    }
}

const fn standing_class(standing: Standing) -> &'static str {
    match standing {
        Standing::Passed => "passed",
        Standing::Failed => "failed",
        Standing::NotTried => "not-tried",
    }
}

fn groups(class: &Class) -> Markup {
    let groups = class.groups();
    html! {
        @if !groups.is_empty() {
            h2 { (say!("grade-groups")) }
            dl { @for group in groups { div { dt { (prose(&group.heading())) } dd { (group.names()) } } } }
        }
    }
}

fn notes(class: &Class) -> Markup {
    let notes = class.notes().into_iter().chain(class.shortfall()).map(|note| note.to_string());
    let notes: Vec<String> = class.warnings.iter().map(ToString::to_string).chain(notes).collect();
    html! {
        @if !notes.is_empty() {
            h2 { (say!("page-notes")) }
            ul { @for note in notes { li { (prose(&note)) } } }
        }
    }
}

/// Each starts a new page when it is printed, and names no other student.
fn sheet(class: &Class, graded: &Graded, place: usize) -> Markup {
    let report = &graded.report;
    let [_, puzzle, mark] = class.heading_for(graded);
    html! {
        section .sheet id={ "s" (place) } {
            header { h2 { (graded.label()) } p { (puzzle) } p .mark { (mark) } }
            p .lead { (prose(&report.headline)) }
            (explanation(report))
            (marks(&report.marks))
            @for block in &report.blocks {
                h3 { (block.title) }
                pre { (block.lines().join("\n")) @if let Some(remark) = &block.remark { @if !block.lines().is_empty() { "\n" } i { (remark) } } }
            }
            @for remark in report.build.iter().chain(&report.warnings) { p .quiet { (prose(remark)) } }
        }
    }
}

fn explanation(report: &Report) -> Markup {
    html! {
        @for hint in &report.hints { p { (prose(hint)) } }
        @for point in &report.diagnosis.points {
            div .point { p { (prose(&point.statement)) } @for sentence in &point.support { p { (prose(sentence)) } } }
        }
        @for advice in &report.advice { p { (prose(advice)) } }
    }
}

fn marks(marks: &Marks) -> Markup {
    html! {
        @if marks.were_tried() {
            table .own { @for mark in &marks.0 {
                tr {
                    td .number.subtask.(standing_class(mark.standing)) { (mark.earned()) " / " (mark.points) }
                    td { (mark.label()) }
                }
            } }
        }
    }
}

/// A sentence, in which backticks set off code.
fn prose(sentence: &impl ToString) -> Markup {
    html! {
        @for (text, is_code) in code_spans(&sentence.to_string()) {
            @if is_code { code { (text) } } @else { (text) }
        }
    }
}
