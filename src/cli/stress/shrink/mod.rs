//! Making a counterexample smaller without knowing the problem's rules. Every candidate comes from
//! the generator ([`draws`], or more seeds) or has the validator's word ([`cuts`]).

mod cuts;
mod draws;
mod replay;

use std::collections::HashSet;
use std::time::{Duration, Instant};

use itertools::Itertools;

use super::kit::{Input, Kit, Origin};
use super::rounds::Rounds;
use crate::cli::Failure;
use crate::judge::{Ending, Isolation, Program, RunOptions, Tested, Verdict};

/// Candidates in all, and how many go to the two programs at a time.
const TRIALS: usize = 4000;
const BATCH: usize = 16;
/// Runs that do not end, each of which costs a short time limit.
const RUNAWAYS: usize = 12;
/// Only slow programs meet this before the counts.
const PATIENCE: Duration = Duration::from_secs(20);
/// Further seeds among which a shorter failure is looked for.
const MORE_SEEDS: usize = 250;

pub(super) struct Shrinker<'s, 'a> {
    kit: &'s mut Kit<'a>,
    program: &'s mut dyn Program,
    tested: &'s Tested,
    verdict: Verdict,
    pub best: Input,
    /// Whether it is no longer the input that its origin gives.
    pub is_shrunk: bool,
    /// Valid inputs on which the program did not fail so, by which an edit of it can be checked.
    pub passed: HashSet<String>,
    trials: usize,
    runaways: usize,
    began: Instant,
}

impl<'s, 'a> Shrinker<'s, 'a> {
    pub fn new(
        kit: &'s mut Kit<'a>,
        program: &'s mut dyn Program,
        tested: &'s Tested,
        verdict: Verdict,
        best: Input,
    ) -> Self {
        let (is_shrunk, passed, trials, runaways) = Default::default();
        Self {
            kit,
            program,
            tested,
            verdict,
            best,
            is_shrunk,
            passed,
            trials,
            runaways,
            began: Instant::now(),
        }
    }

    pub fn shrink(&mut self, rounds: &mut Rounds) -> Result<(), Failure> {
        if self.kit.reference.is_none() {
            return Ok(());
        }
        if !draws::simplify(self)? {
            self.try_more_seeds(rounds)?;
        }
        if self.kit.validator.is_some() {
            cuts::cut(self)?;
        }
        Ok(())
    }

    fn try_more_seeds(&mut self, rounds: &mut Rounds) -> Result<(), Failure> {
        let seeds = rounds.seeds(self.kit.arguments.options.seed).take(MORE_SEEDS).collect_vec();
        for seeds in seeds.chunks(3 * BATCH) {
            // There is a counterexample already, whatever happens with these.
            let mut inputs = match self.kit.generate(seeds) {
                Err(Failure::Refused(_)) => break,
                inputs => inputs?,
            };
            inputs.retain(|input| input.text.len() < self.best.text.len());
            inputs.sort_by_key(|input| input.text.len());
            if let Some(at) =
                self.first_failing(&inputs.iter().map(|it| it.text.as_str()).collect_vec())?
            {
                self.best = inputs.swap_remove(at);
            }
            if self.is_spent() {
                break;
            }
        }
        Ok(())
    }

    fn take(&mut self, text: String) {
        self.is_shrunk |= text != self.best.text;
        self.best = Input { text, answer: None, origin: self.best.origin.clone() };
    }

    fn seed(&self) -> Option<u64> {
        if let Origin::Seed(seed) = self.best.origin { Some(seed) } else { None }
    }

    fn is_spent(&self) -> bool {
        self.trials >= TRIALS || self.runaways >= RUNAWAYS || self.began.elapsed() > PATIENCE
    }

    /// The first that is valid, that the reference answers, and that the program fails alike.
    fn first_failing(&mut self, texts: &[&str]) -> Result<Option<usize>, Failure> {
        let is_new = |&(_, text): &(usize, &str)| !self.passed.contains(text);
        let new = texts.iter().copied().enumerate().filter(is_new).unique_by(|&(_, text)| text);
        for batch in new.collect_vec().chunks(BATCH) {
            if self.is_spent() {
                break;
            }
            self.trials += batch.len();
            let valid = self.kit.validate(&batch.iter().map(|&(_, text)| text).collect_vec())?;
            let batch =
                batch.iter().zip(valid).filter_map(|(&it, is_valid)| is_valid.then_some(it));
            let (places, texts): (Vec<_>, Vec<_>) = batch.unzip();
            let Some(reference) = &mut self.kit.reference else { break };
            let answers = reference.run_on(&texts, Isolation::Shared)?;
            for ((at, text), answer) in places.into_iter().zip(texts).zip(answers) {
                if answer.ending != Ending::Finished || self.is_spent() {
                    continue;
                }
                let test = self.kit.test(text, answer.stdout, &self.best.origin);
                let run = self
                    .program
                    .run(&[text], RunOptions::QUICK)?
                    .pop()
                    .ok_or(Failure::Interrupted)?;
                self.runaways += usize::from(run.ending.is_runaway());
                let verdict = Verdict::of_ending(&run.ending).unwrap_or(Verdict::WrongAnswer);
                if verdict == self.verdict && !self.tested.is_right(&test, &run) {
                    return Ok(Some(at));
                }
                self.passed.insert(text.to_owned());
            }
        }
        Ok(None)
    }
}

/// `length`, its half and so on down to 1.
fn halvings(length: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(length), |&size| (size > 1).then(|| size.div_ceil(2)))
        .filter(|&size| size > 0)
}

/// Values below this one, the boldest first.
fn lower(value: u64) -> impl Iterator<Item = u64> {
    let nearer = [1, 2, 3, 5, 8].map(|shift| value - (value >> shift));
    [0, 1]
        .into_iter()
        .chain(nearer)
        .chain([value.saturating_sub(1)])
        .filter(move |&it| it < value)
        .unique()
}
