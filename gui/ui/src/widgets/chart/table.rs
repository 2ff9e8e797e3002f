//! A chart's points as CSV, which is the same in every language.

use ternion_engine::words::{Language, Message};

use super::Chart;

impl Chart {
    /// One row a point. Every name in it is ours, so no cell can be a user's formula.
    pub fn to_csv(&self) -> String {
        let has_bands = self.series.iter().any(|series| series.style.band().is_some());
        let columns = if has_bands { 6 } else { 3 };
        let english = |name: &Message| name.text_in(Language::English);
        let [x_name, y_name] = self.axes.each_ref().map(english);
        let mut rows = vec![["Series", &x_name, &y_name, "Band", "Low", "High"].map(str::to_owned).to_vec()];
        for series in &self.series {
            for (index, [x, y]) in series.points.iter().enumerate() {
                let mut row = vec![english(&series.name), x.to_string(), y.to_string()];
                if let Some((name, band)) = series.style.band() {
                    row.extend([english(name), band[index][0].to_string(), band[index][1].to_string()]);
                }
                rows.push(row);
            }
        }
        let mut table = csv::Writer::from_writer(Vec::new());
        for mut row in rows {
            row.resize(columns, String::new());
            table.write_record(row).expect("rows of one length, in memory");
        }
        String::from_utf8_lossy(&table.into_inner().expect("a table in memory")).into_owned()
    }
}
