//! The flaws that may be named, and the stacks that can be made of them.

use std::ops::ControlFlow;
use std::rc::Rc;

use itertools::Itertools;

use super::theory::predict;
use crate::engine::{AnyProblem, Flaw};
use crate::judge::rate::Rate;
use crate::judge::search::Run;
use crate::judge::tuning::{IMPLAUSIBLE, PLAUSIBILITY_RUNS};

/// The flaws of each mistake. A stack takes at most one from each.
#[derive(Default)]
pub(super) struct Catalogue(Vec<Vec<Flaw>>);

impl Catalogue {
    pub fn new(problem: &dyn AnyProblem, flaws: &[Flaw]) -> Self {
        let by_id = flaws.iter().copied().into_group_map_by(|&flaw| problem.explain(flaw).0.id);
        Self(by_id.into_values().sorted().collect())
    }

    /// Without the flaws that the program mostly passes for, which are most of them.
    pub fn plausible(&self, runs: &[Rc<Run>]) -> Self {
        let (enough, among) = PLAUSIBILITY_RUNS;
        let sample = runs.iter().step_by(runs.len().div_ceil(among).max(1));
        let sample = sample.sorted_by_key(|run| run.size()).collect_vec();
        let is_plausible = |&flaw: &Flaw| {
            let exposing =
                sample.iter().filter(|run| predict(&[flaw], run).fails(&run.test.expected));
            let passes: Rate = exposing.take(enough).map(|run| !run.fails()).collect();
            !passes.exceeds(IMPLAUSIBLE)
        };
        let kept =
            self.0.iter().map(|flaws| flaws.iter().copied().filter(is_plausible).collect_vec());
        Self(kept.filter(|flaws| !flaws.is_empty()).collect())
    }

    /// The flaws that could be added to this stack.
    pub fn beside(&self, stack: &[Flaw]) -> impl Iterator<Item = Flaw> {
        let unused = self.0.iter().filter(|flaws| !stack.iter().any(|flaw| flaws.contains(flaw)));
        unused.flatten().copied()
    }

    /// Visits every stack of this depth, until `visit` breaks.
    pub fn each_stack<B>(
        &self,
        depth: usize,
        mut visit: impl FnMut(&[Flaw]) -> ControlFlow<B>,
    ) -> Option<B> {
        fn extend<B>(
            stack: &mut Vec<Flaw>,
            mistakes: &[&Vec<Flaw>],
            visit: &mut impl FnMut(&[Flaw]) -> ControlFlow<B>,
        ) -> ControlFlow<B> {
            let Some((flaws, rest)) = mistakes.split_first() else { return visit(stack) };
            flaws.iter().try_for_each(|&flaw| {
                stack.push(flaw);
                let flow = extend(stack, rest, visit);
                stack.pop();
                flow
            })
        }
        let mut choices = self.0.iter().combinations(depth);
        choices
            .try_for_each(|mistakes| extend(&mut Vec::new(), &mistakes, &mut visit))
            .break_value()
    }
}
