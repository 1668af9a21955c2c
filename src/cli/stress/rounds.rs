//! Tests from a generator and a reference, a round at a time: an early failure is told early, and
//! memory does not grow with the number of seeds.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;
use std::rc::Rc;

use itertools::Itertools;

use super::Arguments;
use super::helper::{GENERATOR, Helper, REFERENCE};
use crate::cli::Failure;
use crate::judge::{Outcome, Test};
use crate::runner::Progress;
use crate::text::{Text, text};

const DEFAULT_SEEDS: u64 = 300;
/// Enough for the shortest failure among them to be a short one.
const FIRST_ROUND: u64 = 50;
/// Later rounds hold about this much text, and no more seeds than this.
const ROUND_BYTES: usize = 32 << 20;
const LARGEST_ROUND: usize = 2000;
/// Runs of the reference on a counterexample, all of which must agree.
const REPEATS: usize = 4;

const PRINTS_NOTHING: Text = Text::new("prints nothing", "아무것도 출력하지 않습니다");

pub(super) struct Rounds<'a> {
    generator: Helper<'a>,
    reference: Helper<'a>,
    bar: &'a dyn Progress,
    first_seed: u64,
    /// The seeds to come, counted from the first.
    left: Range<u64>,
    size: u64,
    /// Hashes of the inputs so far.
    seen: HashSet<u64>,
    hasher: RandomState,
}

impl<'a> Rounds<'a> {
    pub fn new(arguments: &'a Arguments, bar: &'a dyn Progress) -> Result<Self, Failure> {
        let options = &arguments.options;
        Ok(Self {
            generator: Helper::build(GENERATOR, &arguments.generator, options, bar)?,
            reference: Helper::build(REFERENCE, &arguments.reference, options, bar)?,
            bar,
            first_seed: options.seed,
            left: 0..options.cases.map_or(DEFAULT_SEEDS, |cases| cases as u64),
            size: FIRST_ROUND,
            seen: HashSet::new(),
            hasher: RandomState::new(),
        })
    }

    pub fn is_over(&self) -> bool {
        self.left.is_empty()
    }

    /// The next seeds' new inputs with the reference's answers, shortest first.
    pub fn next(&mut self) -> Result<Vec<Rc<Test>>, Failure> {
        let is_first = self.left.start == 0;
        let seeds = self.left.by_ref().take(self.size as usize);
        let seeds = seeds.map(|at| self.first_seed.wrapping_add(at).to_string()).collect_vec();
        self.bar.expect(2 * seeds.len());
        let made = self.generator.generate(&seeds)?;
        let mut bytes: usize = made.iter().map(|outcome| outcome.stdout.len()).sum();
        let inputs = made.iter().zip(&seeds).map(|(made, seed)| (&*made.stdout, &**seed));
        let inputs = inputs.filter(|(input, _)| self.seen.insert(self.hasher.hash_one(input)));
        let inputs = inputs.sorted_by_key(|(input, _)| input.len()).collect_vec();
        if is_first {
            self.require_variety(&inputs, seeds.len())?;
        }
        let answers = self.reference.answer(&inputs)?;
        if is_first {
            self.require_answers(&answers)?;
        }
        bytes += answers.iter().map(|outcome| outcome.stdout.len()).sum::<usize>();
        self.size = (ROUND_BYTES / (1 + bytes / seeds.len())).clamp(1, LARGEST_ROUND) as u64;
        let test = |((input, seed), answer): ((&str, &str), Outcome)| {
            Rc::new(Test {
                input: input.into(),
                expected: answer.stdout,
                case: None,
                origin: Some(seed.into()),
            })
        };
        Ok(inputs.into_iter().zip(answers).map(test).collect())
    }

    /// Makes sure that the reference stands by its answer, and says whether the seed gives this
    /// input again.
    pub fn confirm(&mut self, input: &str, expected: &str, seed: &str) -> Result<bool, Failure> {
        let again = self.reference.answer(&[(input, seed); REPEATS])?;
        if !again.iter().all(|run| run.stdout.split_whitespace().eq(expected.split_whitespace())) {
            return Err(self.reference.blame(text!(
                "gives different answers to the input of seed {seed}",
                "시드 {seed}의 입력에 실행할 때마다 다른 답을 냅니다"
            )));
        }
        Ok(self.generator.generate(&[seed.to_owned()])?.iter().all(|made| made.stdout == input))
    }

    fn require_variety(&self, inputs: &[(&str, &str)], seeds: usize) -> Result<(), Failure> {
        if inputs.iter().all(|(input, _)| input.trim().is_empty()) {
            return Err(self.generator.blame(PRINTS_NOTHING));
        }
        if inputs.len() == 1 && seeds > 1 {
            return Err(self.generator.blame(Text::new(
                "prints the same input for every seed. Seed its random numbers with its first argument",
                "시드가 달라도 항상 같은 입력을 출력합니다. 첫 번째 인자를 난수의 시드로 쓰세요",
            )));
        }
        Ok(())
    }

    fn require_answers(&self, answers: &[Outcome]) -> Result<(), Failure> {
        let outputs = answers.iter().map(|answer| &answer.stdout);
        if answers.iter().all(|answer| answer.left_input_unread) && outputs.clone().all_equal() {
            return Err(self
                .reference
                .blame(Text::new("never reads its input", "입력을 읽지 않습니다")));
        }
        if outputs.clone().all(|output| output.trim().is_empty()) {
            return Err(self.reference.blame(PRINTS_NOTHING));
        }
        Ok(())
    }
}
