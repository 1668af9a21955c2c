//! A problem that is not built in: its programs, built, and the tests that they make.

use std::rc::Rc;

use itertools::Itertools;

use super::Arguments;
use super::checker::Checker;
use super::helper::{CHECKER, GENERATOR, Helper, REFERENCE, VALIDATOR};
use crate::cli::{Console, Failure};
use crate::judge::{Ending, Isolation, Outcome, Test};
use crate::runner::Progress;
use crate::text::{Text, shown, text};

/// Runs of the reference on a counterexample, all of which must agree.
const REPEATS: usize = 4;

#[derive(Clone)]
pub(super) enum Origin {
    Seed(u64),
    File(String),
}

impl Origin {
    pub fn name(&self) -> Text {
        match self {
            Self::Seed(seed) => text!("seed {seed}", "시드 {seed}"),
            Self::File(name) => Text::same(name),
        }
    }

    /// As a report shows it beside the input.
    pub fn label(&self) -> String {
        match self {
            Self::Seed(seed) => format!("--seed {seed}"),
            Self::File(name) => name.clone(),
        }
    }
}

#[derive(Clone)]
pub(super) struct Input {
    pub text: String,
    pub origin: Origin,
    /// Where one is stored with it.
    pub answer: Option<String>,
}

pub(super) struct Kit<'a> {
    pub arguments: &'a Arguments,
    pub console: &'a Console,
    pub bar: &'a dyn Progress,
    generators: Vec<Helper<'a>>,
    pub reference: Option<Helper<'a>>,
    pub validator: Option<Helper<'a>>,
    checker: Option<&'a Checker<'a>>,
}

pub(super) fn checker<'a>(
    arguments: &'a Arguments,
    bar: &'a dyn Progress,
) -> Result<Option<Checker<'a>>, Failure> {
    let build = |path| Checker::new(Helper::build(CHECKER, path, arguments, bar)?);
    arguments.folder.checker.as_deref().map(build).transpose()
}

impl<'a> Kit<'a> {
    pub fn build(
        arguments: &'a Arguments,
        checker: Option<&'a Checker<'a>>,
        console: &'a Console,
        bar: &'a dyn Progress,
    ) -> Result<Self, Failure> {
        let build = |role, path| Helper::build(role, path, arguments, bar);
        let generators = arguments.generators().iter().map(|path| build(GENERATOR, path));
        let generators = generators.collect::<Result<_, _>>()?;
        let reference = arguments.reference().map(|path| build(REFERENCE, path)).transpose()?;
        // Without the folder's validator, inputs are only cut less.
        let validator = match arguments.validator().map(|path| build(VALIDATOR, path)).transpose() {
            Err(Failure::Refused(_)) if arguments.validator.is_none() => {
                let path = arguments.validator().map(shown).unwrap_or_default();
                console.remark(&text!(
                    "The validator is not used, as it cannot be built. Is testlib.h missing? {path}",
                    "입력 검증기를 컴파일할 수 없어 쓰지 않습니다. testlib.h 파일이 있는지 확인하세요: {path}"
                ));
                None
            }
            built => built?,
        };
        Ok(Self { arguments, console, bar, generators, reference, validator, checker })
    }

    /// The generators take the seeds in turn.
    pub fn generator(&self, seed: u64) -> Option<&Helper<'a>> {
        self.generators.get(seed.checked_rem(self.generators.len() as u64)? as usize)
    }

    pub fn generate(&mut self, seeds: &[u64]) -> Result<Vec<Input>, Failure> {
        let (count, mut inputs) = (self.generators.len() as u64, Vec::new());
        for (turn, generator) in (0..).zip(&mut self.generators) {
            let seeds = seeds.iter().copied().filter(|seed| seed % count == turn).collect_vec();
            let arguments = seeds.iter().map(|seed| vec![seed.to_string()]).collect_vec();
            for (outcome, seed) in generator.run_with(&arguments)?.into_iter().zip(seeds) {
                let origin = Origin::Seed(seed);
                let text = generator.finished(outcome, &origin.name())?.stdout;
                inputs.push(Input { text, origin, answer: None });
            }
        }
        Ok(inputs)
    }

    /// For each input, whether no validator objects to it.
    pub fn validate(&mut self, inputs: &[&str]) -> Result<Vec<bool>, Failure> {
        let Some(validator) = &mut self.validator else { return Ok(vec![true; inputs.len()]) };
        let runs = validator.run_on(inputs, Isolation::Shared)?;
        let verdicts = runs.iter().map(|run| run.ending == Ending::Finished);
        Ok(verdicts.pad_using(inputs.len(), |_| false).collect())
    }

    /// The reference's runs, each of which must end well. Without one, the stored answers.
    pub fn answer(&mut self, inputs: &[Input]) -> Result<Vec<Outcome>, Failure> {
        let Some(reference) = &mut self.reference else {
            let stored = |input: &Input| {
                Outcome::new(input.answer.clone().unwrap_or_default(), Ending::Finished)
            };
            return Ok(inputs.iter().map(stored).collect());
        };
        let texts = inputs.iter().map(|input| input.text.as_str()).collect_vec();
        let runs = reference.run_on(&texts, Isolation::Own)?.into_iter().zip(inputs);
        runs.map(|(run, input)| reference.finished(run, &input.origin.name())).collect()
    }

    pub fn test(&self, input: &str, expected: String, origin: &Origin) -> Rc<Test> {
        self.checker.inspect(|checker| checker.learn(input, &expected));
        Rc::new(Test { input: input.into(), expected, case: None, origin: Some(origin.label()) })
    }

    /// Makes sure that the reference stands by its answer, where only one is right.
    pub fn confirm(&mut self, input: &Input, expected: &str) -> Result<(), Failure> {
        if self.checker.is_some() || self.reference.is_none() {
            return Ok(());
        }
        let again = self.answer(&vec![input.clone(); REPEATS])?;
        let agrees = |text: &str| text.split_whitespace().eq(expected.split_whitespace());
        let what = match &input.answer {
            _ if !again.iter().all(|run| agrees(&run.stdout)) => text!(
                "gives different answers to the input of {origin}",
                "{origin} 입력에 실행할 때마다 다른 답을 냅니다",
                origin = input.origin.name()
            ),
            Some(stored) if self.arguments.tolerance.is_none() && !agrees(stored) => text!(
                "disagrees with the stored answer of {origin}",
                "{origin} 입력에서 저장된 답과 다른 답을 냅니다",
                origin = input.origin.name()
            ),
            _ => return Ok(()),
        };
        self.reference.as_ref().map_or(Ok(()), |reference| Err(reference.blame(what)))
    }
}
