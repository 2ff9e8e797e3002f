//! Tests for a judge: numbered files, or a whole problem package.

mod archive;
mod statement;

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::iter;

use ternion_core::Dice;
use uuid::Uuid;

use crate::check::{Check, CheckError, DEFAULT_MEGABYTES, right_answers};
use crate::testing::TestInput;
pub use archive::{PackTests, archive};

/// A path with forward slashes, and its text.
pub type NamedText = (String, String);

/// The showcase, the edge cases, `check.cases` generated inputs and the large cases. No two are the same.
#[derive(Clone, Copy)]
pub struct TestSet(pub Check);

impl TestSet {
    /// Of generated inputs.
    pub const USUAL_COUNT: u16 = 10;

    /// Hydro takes 100 files for a problem, which include a package's samples and its statement. That is a tighter
    /// limit than its 60 s in all, at a second an input.
    pub const MOST_FOR_HYDRO: usize = 46;

    pub fn size(self) -> usize {
        let tester = self.0.tester();
        tester.edge_cases().len()
            + usize::from(tester.showcase().is_some())
            + self.0.cases
            + tester.large_cases().len()
    }

    pub fn inputs(self) -> impl Iterator<Item = TestInput> {
        let tester = self.0.tester();
        let mut dice = Dice::new(self.0.seed);
        let hash = |input: &TestInput| BuildHasherDefault::<DefaultHasher>::default().hash_one(&input.text);
        let edges: Vec<_> =
            tester.showcase().map(|make| make()).into_iter().chain(tester.edge_cases()).collect();
        let mut seen: HashSet<_> = edges.iter().chain(&tester.package().samples).map(hash).collect();
        let generated = iter::repeat_with(move || tester.generate(&mut dice, usize::MAX));
        let generated = generated.filter(move |input| seen.insert(hash(input))).take(self.0.cases);
        edges.into_iter().chain(generated).chain(tester.large_cases())
    }

    /// `01.in`, `01.out` and so on.
    pub fn numbered(self) -> impl Iterator<Item = Result<NamedText, CheckError>> {
        self.files("", self.inputs(), self.size(), "out")
    }

    /// In the legacy ICPC format, which most contest systems read.
    pub fn package(self) -> impl Iterator<Item = Result<NamedText, CheckError>> {
        let problem = self.0.tester().package();
        let keyword = self.0.puzzle.keyword();
        let name = keyword[..1].to_uppercase() + &keyword[1..];
        let settings = format!(
            "name: {name}\nuuid: {}\nauthor: Ternion\nlicense: permission\nlimits:\n  memory: {DEFAULT_MEGABYTES}\n",
            self.uuid()
        );
        let fixed = [
            ("problem.yaml", settings),
            ("problem.md", statement::markdown(&problem.statement)),
            ("problem.txt", statement::plain(&problem.statement)),
            ("problem_statement/problem.en.tex", problem.statement),
            ("input_validators/validator/strict.h", include_str!("strict.h").to_owned()),
            ("input_validators/validator/validator.cpp", problem.validator),
            ("submissions/accepted/solution.cpp", problem.solution.clone()),
        ];
        let wrong = problem.planted.iter().map(move |planted| {
            let source = problem.solution.replace(planted.right, planted.wrong);
            (
                format!("submissions/wrong_answer/{}.cpp", planted.mistake),
                format!("// Wrong on purpose: {}.\n{source}", planted.mistake),
            )
        });
        let samples = problem.samples.len();
        (fixed.into_iter().map(|(path, text)| (path.to_owned(), text)).chain(wrong).map(Ok))
            // Hydro may put these in one folder with the others.
            .chain(self.files("data/sample/sample", problem.samples.into_iter(), samples, "ans"))
            .chain(self.files("data/secret/", self.inputs(), self.size(), "ans"))
    }

    /// Judges tell problems apart by it. The same arguments give the same one.
    fn uuid(self) -> Uuid {
        let Check { puzzle, judge, seed, cases } = self.0;
        let identity = format!("ternion {} {judge:?} {seed} {cases}", puzzle.keyword());
        Uuid::new_v5(&Uuid::NAMESPACE_OID, identity.as_bytes())
    }

    fn files(
        self,
        start: &'static str,
        inputs: impl Iterator<Item = TestInput>,
        count: usize,
        answers: &'static str,
    ) -> impl Iterator<Item = Result<NamedText, CheckError>> {
        let width = count.to_string().len().max(2);
        inputs.zip(1..).flat_map(move |(input, number): (_, usize)| {
            let name = |ending| format!("{start}{number:0width$}.{ending}");
            let output = right_answers(self.0.tester(), &input.text).map(|output| (name(answers), output));
            [Ok((name("in"), input.text)), output]
        })
    }
}
