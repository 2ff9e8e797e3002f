//! A chart's points as CSV, which is the same in every language.

use ternion_engine::series::rows;
use ternion_engine::spreadsheet::csv_table;
use ternion_engine::words::{Language, Message};

use super::Chart;

impl Chart {
    /// For its files, in any language.
    pub fn file_name(&self) -> String {
        let title = self.title.text_in(Language::English).to_lowercase().replace([',', '\''], "");
        let words =
            title.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        words.collect::<Vec<_>>().join("-")
    }

    /// A column a series, and a row for every point. Every name in it is ours, so no cell can be a user's formula.
    pub fn to_csv(&self) -> String {
        let english = |name: &Message| name.text_in(Language::English);
        let mut names = vec![english(&self.axes[0])];
        let mut columns = Vec::new();
        for series in &self.series {
            let name = english(&series.name);
            names.push(if self.series.len() == 1 {
                format!("{} ({name})", english(&self.axes[1]))
            } else {
                name.clone()
            });
            columns.push(series.points.to_vec());
            let Some((band_name, band)) = series.style.band() else { continue };
            for (end, word) in ["low", "high"].into_iter().enumerate() {
                names.push(format!("{name}: {}, {word}", english(band_name)));
                columns.push(
                    series.points.iter().zip(band).map(|(point, band)| [point[0], band[end]]).collect(),
                );
            }
        }
        let names: Vec<_> = names.iter().map(String::as_str).collect();
        csv_table(&names, rows(&columns.iter().map(Vec::as_slice).collect::<Vec<_>>()))
    }
}
