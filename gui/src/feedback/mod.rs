//! What a grading leaves in its folder: each student's feedback, the table of marks, and a page of the whole class.

mod folder;
mod page;

use ternion_engine::class::Class;
use ternion_engine::spreadsheet::with_byte_order_mark;

use crate::submissions::{Names, safe_name};
pub use folder::FeedbackFolder;
use folder::Saved;

impl FeedbackFolder {
    /// A file that can't be written doesn't stop the rest.
    pub fn save(mut self, class: &Class) -> Saved {
        let mut names = Names::default();
        for graded in &class.graded {
            let name = names.distinct(&safe_name(&graded.name.replace('/', " - ")));
            let heading: String = class.heading_for(graded).map(|line| line.to_string() + "\n").concat();
            self.put(&format!("{name}.feedback.txt"), Some(&format!("{heading}\n{}", graded.feedback())));
            self.put(&format!("{name}.failing.in"), graded.report.failing_input.as_deref());
        }
        self.put("marks.csv", Some(&with_byte_order_mark(&class.to_csv())));
        self.put("index.html", Some(&page::of_class(class)));
        self.close()
    }
}
