use std::cell::{Cell, RefCell};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;
use std::time::Duration;

use super::*;
use crate::message;

/// Runs work only when the test says so.
#[derive(Default)]
struct ByHand {
    waiting: RefCell<Vec<Work>>,
    now: Cell<Duration>,
}

impl Runner for ByHand {
    fn run(&self, work: Work) {
        self.waiting.borrow_mut().push(work);
    }

    fn now(&self) -> Duration {
        self.now.get()
    }
}

impl ByHand {
    fn run_newest(&self) {
        let _ = catch_unwind(AssertUnwindSafe(self.waiting.borrow_mut().pop().unwrap()));
    }
}

/// It panics on 0.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Divide60By(u32);

impl Portable for Divide60By {
    const ADDRESS: &str = "Divide60By";
}

impl Task for Divide60By {
    type Output = u32;

    fn activity(&self) -> Message {
        message!("activity-reading")
    }

    fn run(self, control: &Control) -> Result<u32, Cancelled> {
        control.step(1, 2).map(|()| 60 / self.0)
    }
}

fn rig() -> (Rc<ByHand>, Jobs, Derived<Divide60By>) {
    let runner = Rc::<ByHand>::default();
    (Rc::clone(&runner), Jobs::new(runner), Derived::default())
}

#[test]
fn a_slow_old_result_never_replaces_a_newer_one() {
    let (runner, mut jobs, mut derived) = rig();
    derived.get(&mut jobs, Divide60By(1));
    derived.get(&mut jobs, Divide60By(2));
    runner.run_newest();
    runner.run_newest();
    assert_eq!(derived.get(&mut jobs, Divide60By(2)).as_deref(), Some(&30));
    assert!(!jobs.is_busy());
}

#[test]
fn an_old_result_stands_only_until_the_new_work_is_noticeable() {
    let (runner, mut jobs, mut derived) = rig();
    derived.get(&mut jobs, Divide60By(1));
    runner.run_newest();
    derived.get(&mut jobs, Divide60By(1));
    assert_eq!(derived.get(&mut jobs, Divide60By(2)).as_deref(), Some(&60));
    assert!(jobs.noticeable().is_none() && !derived.is_fresh());
    runner.now.set(NOTICEABLE * 2);
    assert!(derived.get(&mut jobs, Divide60By(2)).is_none() && jobs.noticeable().is_some());
}

#[test]
fn cancelled_work_waits_to_be_resumed() {
    let (runner, mut jobs, mut derived) = rig();
    derived.get(&mut jobs, Divide60By(3));
    runner.now.set(NOTICEABLE * 2);
    jobs.noticeable().unwrap().control.cancel();
    runner.run_newest();
    assert!(derived.get(&mut jobs, Divide60By(3)).is_none() && jobs.take_missed_work());
    assert!(jobs.take_crash().is_none() && !jobs.is_busy());
    jobs.resume();
    derived.get(&mut jobs, Divide60By(3));
    runner.run_newest();
    assert_eq!(derived.get(&mut jobs, Divide60By(3)).as_deref(), Some(&20));
    assert!(!jobs.take_missed_work());
}

#[test]
fn a_panic_is_a_crash_and_not_a_cancellation() {
    let (runner, mut jobs, mut derived) = rig();
    derived.get(&mut jobs, Divide60By(0));
    runner.run_newest();
    assert!(derived.get(&mut jobs, Divide60By(0)).is_none() && !jobs.take_missed_work());
    assert_eq!(
        [jobs.take_crash(), jobs.take_crash()],
        [Some(message!("notice-crash", activity = message!("activity-reading"))), None]
    );
}
