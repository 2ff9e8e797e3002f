//! Tables for spreadsheets, in which users' text stays text.

/// Every row has a cell for each heading.
pub fn csv_table(
    headings: &[&str],
    rows: impl IntoIterator<Item = impl IntoIterator<Item = String>>,
) -> String {
    let mut table = csv::Writer::from_writer(Vec::new());
    table.write_record(headings).expect("a table in memory");
    for row in rows {
        table.write_record(row).expect("a row of the same length");
    }
    String::from_utf8_lossy(&table.into_inner().expect("a table in memory")).into_owned()
}

/// It makes spreadsheets read a table as UTF-8.
pub fn with_byte_order_mark(table: &str) -> String {
    ["\u{FEFF}", table].concat()
}

/// A spreadsheet takes a cell that starts with an apostrophe for text. It may split cells at a semicolon or a tab.
pub fn never_a_formula(name: &str) -> String {
    let blanked = |(place, character): (usize, char)| {
        let starts_words =
            || name[place + 1..].strip_prefix(' ').is_some_and(|rest| rest.starts_with(char::is_alphabetic));
        if character.is_control() || character == ';' && !starts_words() { ' ' } else { character }
    };
    let name: String = name.char_indices().map(blanked).collect();
    if name.starts_with(|first: char| !first.is_alphanumeric()) { format!("'{name}") } else { name }
}
