//! A chart's points as CSV, which is the same in every language.

use ternion_engine::spreadsheet::csv_table;
use ternion_engine::words::{Language, Message};

use super::Chart;

/// Without the last digits of a double, which are only the noise of its arithmetic.
fn cell(value: f64) -> String {
    format!("{value:.11e}").parse().unwrap_or(value).to_string()
}

impl Chart {
    /// For its files, in any language.
    pub fn file_name(&self) -> String {
        let title = self.title.text_in(Language::English).to_lowercase().replace([',', '\''], "");
        let words =
            title.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        words.collect::<Vec<_>>().join("-")
    }
    /// One row a point. Every name in it is ours, so no cell can be a user's formula.
    pub fn to_csv(&self) -> String {
        let has_bands = self.series.iter().any(|series| series.style.band().is_some());
        let columns = if has_bands { 6 } else { 3 };
        let english = |name: &Message| name.text_in(Language::English);
        let [x_name, y_name] = self.axes.each_ref().map(english);
        let mut rows = Vec::new();
        for series in &self.series {
            for (index, [x, y]) in series.points.iter().enumerate() {
                let mut row = vec![english(&series.name), cell(*x), cell(*y)];
                if let Some((name, band)) = series.style.band() {
                    row.extend([english(name), cell(band[index][0]), cell(band[index][1])]);
                }
                row.resize(columns, String::new());
                rows.push(row);
            }
        }
        csv_table(&["Series", &x_name, &y_name, "Band", "Low", "High"][..columns], rows)
    }
}
