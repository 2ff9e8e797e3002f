//! Checking every submission of a class, several at a time.

use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

use ternion_engine::check::{CheckError, Finding, Stage};
use ternion_engine::class::{Class, Graded};
use ternion_engine::words::{Message, Phrase};

use super::limits::Limits;
use super::plan::CheckPlan;
use super::process::StageWatcher;
use crate::submissions::{Project, Roster};

impl CheckPlan {
    /// `watcher` is told the share that is done, and `on_row` is shown the class as it grows.
    /// If the watcher stops the grading, the class has those who were reached.
    pub fn grade(
        &self,
        roster: &Roster,
        watcher: &(dyn Fn(f32) -> ControlFlow<()> + Sync),
        on_row: &(dyn Fn(&Class) + Sync),
    ) -> Result<Class, CheckError> {
        self.confiner()?;
        let count = roster.rows.len();
        let rows: Mutex<Vec<Option<Arc<Graded>>>> = Mutex::new(vec![None; count]);
        let class_of = |rows: &[Option<Arc<Graded>>]| Class {
            graded: rows.iter().flatten().cloned().collect(),
            remarks: roster.remarks.iter().map(Phrase::from).collect(),
            warnings: roster.warnings.iter().map(Phrase::from).collect(),
            not_reached: rows.iter().filter(|row| row.is_none()).count(),
            ..Class::new(roster.name.clone(), self.check)
        };

        // Building and shrinking keep only one core busy, so the cores are shared out among students.
        let workers = self.limits.jobs.get().min(count).max(1);
        let jobs = NonZero::new(self.limits.jobs.get() / workers).unwrap_or(NonZero::<usize>::MIN);
        let limits = Limits { jobs, ..self.limits.clone() };
        let (taken, done) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let watcher = |_: Stage| watcher(done.load(Ordering::Relaxed) as f32 / count as f32);
        let work = || {
            while watcher(Stage::Building).is_continue()
                && let place = taken.fetch_add(1, Ordering::Relaxed)
                && let Some((name, project)) = roster.rows.get(place)
                && let Some(graded) = self.row(name, project.as_ref(), &limits, &watcher)
            {
                let mut rows = rows.lock().unwrap_or_else(PoisonError::into_inner);
                rows[place] = Some(Arc::new(graded));
                done.fetch_add(1, Ordering::Relaxed);
                on_row(&class_of(&rows));
            }
        };
        thread::scope(|scope| (0..workers).for_each(|_| drop(scope.spawn(work))));
        Ok(class_of(&rows.into_inner().unwrap_or_else(PoisonError::into_inner)))
    }

    /// `None` if it was stopped.
    fn row(
        &self,
        name: &str,
        project: Result<&Project, &Message>,
        limits: &Limits,
        watcher: &StageWatcher<'_>,
    ) -> Option<Graded> {
        let project = project.map_err(|why| CheckError::Submission(why.clone()));
        match project.and_then(|project| self.check_project(project, limits, watcher)) {
            Ok(result) if result.finding().is_some_and(Finding::is_interrupted) => None,
            Ok(result) => Some(Graded::new(name.to_owned(), &result)),
            Err(CheckError::Cancelled) => None,
            Err(error) => Some(Graded::not_run(name.to_owned(), error.message())),
        }
    }
}
