//! A check's inputs. Making them takes longer than a quick program does to answer them, so a class shares one lot.

use std::iter;
use std::sync::{Mutex, OnceLock};

use ternion_core::Dice;

use super::checker::locked;
use crate::testing::{TestInput, Tester};

pub struct InputBank {
    tester: &'static dyn Tester,
    cases: usize,
    fixed: OnceLock<Vec<TestInput>>,
    large: OnceLock<Vec<TestInput>>,
    /// Those of the usual inputs that have been reached, and what makes the next.
    generated: Mutex<(Vec<TestInput>, Generator)>,
}

#[derive(Clone)]
struct Generator {
    dice: Dice,
    cases_made: usize,
}

impl InputBank {
    pub(super) fn new(tester: &'static dyn Tester, seed: u64, cases: usize) -> Self {
        let generated = Mutex::new((Vec::new(), Generator { dice: Dice::new(seed), cases_made: 0 }));
        Self { tester, cases, fixed: OnceLock::new(), large: OnceLock::new(), generated }
    }

    /// The edge cases and the subtasks' inputs.
    pub(super) fn fixed(&self) -> &[TestInput] {
        self.fixed.get_or_init(|| [self.tester.edge_cases(), self.tester.subtask_inputs()].concat())
    }

    /// The generated inputs, up to the usual number of cases. Only these are kept.
    pub(super) fn usual(&self) -> impl Iterator<Item = TestInput> {
        (0..).map_while(|place| {
            let (inputs, generator) = &mut *locked(&self.generated);
            if place == inputs.len() && generator.cases_made < self.tester.default_cases() {
                inputs.extend(self.next_from(generator));
            }
            inputs.get(place).cloned()
        })
    }

    /// All that come after the fixed ones.
    pub(super) fn rest(&self) -> impl Iterator<Item = TestInput> {
        let mut own = None;
        let further = iter::from_fn(move || {
            self.next_from(own.get_or_insert_with(|| locked(&self.generated).1.clone()))
        });
        let large = iter::once_with(|| self.large.get_or_init(|| self.tester.large_cases().collect()));
        self.usual().chain(further).chain(large.flatten().cloned())
    }

    fn next_from(&self, generator: &mut Generator) -> Option<TestInput> {
        let cases_left = self.cases - generator.cases_made;
        let input = (cases_left > 0).then(|| self.tester.generate(&mut generator.dice, cases_left))?;
        generator.cases_made += input.size.cases;
        Some(input)
    }
}
