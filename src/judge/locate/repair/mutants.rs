//! One build that holds every edit, and how well each choice of them does on an input.

use std::rc::Rc;

use itertools::Itertools;

use super::claims::Branch;
use crate::judge::claim::verify;
use crate::judge::locate::budgets::{
    BYTES_A_RUN, MUTANTS, OWN_STEPS_A_STEP, PROGRESS_A_COST, RUNS, STEPS_A_RUN, SURVEY_STEPS,
    SURVEY_VISITS, TEST_VISITS, TRUE_STEPS,
};
use crate::judge::locate::experiment::Experiment;
use crate::judge::locate::follow::Follower;
use crate::judge::locate::truth::{self, Truth};
use crate::judge::locate::walk::{Matching, Slip, Walk, common_prefix};
use crate::judge::{Ending, Halt, Outcome, Runtime, Test, Tested};
use crate::source::Span;
use crate::source::edits::Mutant;
use crate::source::probes::{Control, Probe, Rewritten, Setting, Switches, Timeline};

/// Mutants, by their places in the list.
pub(super) type Stack = Vec<usize>;

pub(super) static NO_EDIT: Stack = Stack::new();

/// An input, with what is needed to score a run on it.
pub(super) struct Trial {
    pub test: Rc<Test>,
    /// The steps of a right run. Without a built-in problem, they are guessed from the program's own.
    pub work: usize,
    /// The program's own, if it ends. One true step can stand for a whole search.
    own_steps: usize,
    truth: Option<Truth>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Score {
    pub passes: bool,
    /// A right edit can make an answer worse, so this counts the path too.
    pub progress: u32,
    /// The part of that which comes from the path.
    pub path: u32,
    /// How it fails: its first wrong step, and whether it comes to an end.
    pub failure: (Option<Slip>, bool),
}

pub(in crate::judge::locate) struct Mutants<'a> {
    follower: &'a Follower<'a>,
    all: Vec<(Mutant<'a>, Vec<Setting>)>,
    experiment: Experiment<'a>,
    matching: Option<&'a Matching>,
    tested: &'a Tested,
    /// Of the program itself, on a small input.
    usual_steps: usize,
    /// The runs that are left.
    pub(super) budget: usize,
}

impl<'a> Mutants<'a> {
    pub fn build(
        follower: &'a Follower<'a>,
        mutants: Vec<Mutant<'a>>,
        runtime: &'a dyn Runtime,
        tested: &'a Tested,
    ) -> Result<Option<Self>, Halt> {
        let matching = follower.survey.matching.as_ref();
        let walkers = matching.map(Matching::variables).unwrap_or_default();
        let is_head = |probe: &&Rc<Probe>| matching.is_some_and(|it| probe.is_with(&it.head));
        let heads = follower.probes().iter().filter(is_head).map(|probe| probe.watching(&walkers));
        let edits = mutants.iter().take(MUTANTS).flat_map(|mutant| &mutant.edits);
        let tests = edits.filter_map(|edit| test_at(follower, edit.span)).flatten();
        let tests = tests.unique_by(|probe| probe.header).map(|probe| probe.watching(&[]));
        let probes = heads.chain(tests).collect_vec();
        let mut all =
            mutants.into_iter().take(MUTANTS).map(|mutant| (mutant, Vec::new())).collect_vec();
        let rewrite = |all: &mut Vec<(Mutant<'a>, Vec<Setting>)>| {
            let mut switches = Switches::default();
            all.retain_mut(|(mutant, settings)| {
                switches.add(&mutant.changes).map(|own| *settings = own).is_some()
            });
            Rewritten::new(follower.outline, &probes, &switches)
        };
        let leave_out =
            |all: &mut Vec<(Mutant, Vec<Setting>)>, rewritten: &Rewritten, errors: &[Span]| {
                let before = all.len();
                all.retain(|(_, settings)| {
                    !settings.iter().any(|&each| rewritten.blames_setting(errors, each))
                });
                // An error that no variant explains may be a method that has grown too long.
                all.truncate(if all.len() == before { before / 2 } else { before });
                !all.is_empty()
            };
        let experiment = Experiment::build(runtime, &mut all, rewrite, leave_out)?;
        let usual_steps = follower.survey.steps;
        Ok(experiment.map(|experiment| Self {
            follower,
            all,
            experiment,
            matching,
            tested,
            usual_steps,
            budget: RUNS,
        }))
    }

    /// The first of the edits that takes a run further along the true path.
    pub fn first_further(&mut self, test: &Rc<Test>) -> Result<Option<Mutant<'a>>, Halt> {
        let (trials, stacks) =
            (self.trials(std::slice::from_ref(test))?, self.extensions(&NO_EDIT));
        let scores =
            self.score([&NO_EDIT].into_iter().chain(&stacks).map(|it| (it, &trials[0])))?;
        let further = scores[1..].iter().position(|score| score.path > scores[0].path);
        Ok(further.and_then(|at| self.repair(&stacks[at]).pop()))
    }

    pub(super) fn trials(&mut self, tests: &[Rc<Test>]) -> Result<Vec<Trial>, Halt> {
        let control =
            Control { steps: SURVEY_STEPS[1], heads: 0, statements: 0, ..Control::default() };
        let runs = tests.iter().map(|test| (&*test.input, control)).collect_vec();
        let timelines =
            self.experiment.run(&runs)?.into_iter().map(|(_, timeline)| timeline).collect_vec();
        // A run that is cut short may be endless, unless even right answers take that long.
        let is_heavy = runs.iter().zip(&timelines).any(|(&(input, _), timeline)| {
            timeline.is_cut && self.tested.passing.iter().any(|test| test.input == input)
        });
        let trial = |(test, timeline): (&Rc<Test>, Timeline)| {
            let own = (!timeline.is_cut).then_some(timeline.steps);
            let work = match &test.case {
                _ if own.is_none() && is_heavy => TRUE_STEPS,
                Some(case) => truth::work(&**case, TRUE_STEPS),
                // A faulty run may stop early or never, so the input's length is the floor.
                None => {
                    (own.unwrap_or(0) / OWN_STEPS_A_STEP).max(test.input.split_whitespace().count())
                }
            };
            let small = test.case.as_ref().filter(|_| work < SURVEY_VISITS);
            let truth = small.and_then(|case| Truth::of(&**case));
            Trial { test: Rc::clone(test), work, own_steps: own.unwrap_or(0), truth }
        };
        Ok(tests.iter().zip(timelines).map(trial).collect())
    }

    pub fn is_spent(&self) -> bool {
        self.budget == 0 || self.experiment.is_spent()
    }

    pub fn allowed(self, runs: usize) -> Self {
        Self { budget: runs, ..self }
    }

    pub fn repair(&self, stack: &[usize]) -> Vec<Mutant<'a>> {
        stack.iter().map(|&at| self.all[at].0.clone()).collect()
    }

    /// What edits are worth that bring this much progress on a run.
    pub fn merit(&self, stack: &[usize], progress: i64) -> i64 {
        progress - PROGRESS_A_COST * i64::from(self.cost(stack))
    }

    pub fn cost(&self, stack: &[usize]) -> u32 {
        stack.iter().map(|&at| self.all[at].0.cost).sum()
    }

    /// The stack with each mutant that can be added to it.
    pub fn extensions(&self, stack: &[usize]) -> Vec<Stack> {
        let clash = |a: usize, b: usize| {
            let ((one, settings), (other, others)) = (&self.all[a], &self.all[b]);
            let overlap = |(a, b): (Span, Span)| a.start < b.end && b.start < a.end || a == b;
            let spans = |mutant: &Mutant| mutant.edits.iter().map(|edit| edit.span).collect_vec();
            settings.iter().cartesian_product(others).any(|(a, &b)| a.clashes(b))
                || spans(one).into_iter().cartesian_product(spans(other)).any(overlap)
        };
        let fitting = (0..self.all.len()).filter(|&new| stack.iter().all(|&old| !clash(old, new)));
        fitting.map(|new| [stack, &[new]].concat()).collect()
    }

    /// The stack with one of its edits replaced by the removal of the smallest statement round that.
    pub(super) fn with_statement_removed(&self, stack: &[usize], at: usize) -> Option<Stack> {
        let edits = &self.all[stack[at]].0.edits;
        let holds = |span: &Span| edits.iter().all(|it| it.span != *span && span.contains(it.span));
        let rest = [&stack[..at], &stack[at + 1..]].concat();
        let removal = |stack: Stack| {
            let span = super::removed(&self.repair(&stack[rest.len()..])).filter(holds)?;
            Some((span.range().len(), stack[rest.len()]))
        };
        let (_, removal) = self.extensions(&rest).into_iter().filter_map(removal).min()?;
        Some([&stack[..at], &[removal], &stack[at + 1..]].concat())
    }

    /// How many runs on this trial leave enough of the budget to try the few edits that pass it.
    pub(super) fn affordable(&self, trial: &Trial) -> usize {
        2 * self.budget / 3 / (self.experiment.least_cost() + trial.own_steps / STEPS_A_RUN)
    }

    fn settings(&self, stack: &[usize]) -> Vec<Setting> {
        stack.iter().flat_map(|&at| self.all[at].1.clone()).collect()
    }

    fn steps(&self, trial: &Trial) -> usize {
        2 * self.usual_steps.max(trial.own_steps) + 12 * trial.work + 2 * trial.test.input.len()
    }

    /// Whether each test that these edits change still goes both ways on the trials.
    pub(super) fn keeps_branches(
        &mut self,
        stack: &Stack,
        trials: &[Rc<Trial>],
    ) -> Result<bool, Halt> {
        let follower = self.follower;
        for mutant in self.repair(stack) {
            for test in mutant.edits.iter().filter_map(|edit| test_at(follower, edit.span)) {
                let after = self.ways(test, stack, trials)?;
                let before = if after.contains(&0) { self.ways(test, &[], trials)? } else { after };
                if verify(&mutant, &Branch { before, after }).is_none() {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    /// On how many trials a test was ever false, and on how many ever true.
    fn ways(
        &mut self,
        probes: [&Rc<Probe>; 2],
        stack: &[usize],
        trials: &[Rc<Trial>],
    ) -> Result<[usize; 2], Halt> {
        let settings = &self.settings(stack);
        let control = |trial: &Trial| Control {
            steps: self.steps(trial),
            heads: 0,
            statements: TEST_VISITS,
            settings,
            ..Control::default()
        };
        let runs = trials.iter().map(|trial| (&*trial.test.input, control(trial))).collect_vec();
        let mut ways = [0, 0];
        for (_, mut timeline) in self.experiment.run(&runs)? {
            timeline.cut_at_first_gap(TEST_VISITS);
            let headers = timeline.moments.iter().map(|moment| moment.probe.header).counts();
            let [asked, taken] =
                probes.map(|probe| headers.get(&probe.header).copied().unwrap_or(0));
            // A record that was cut may end between the test and its branch.
            ways[0] += usize::from(asked > taken + usize::from(timeline.is_cut));
            ways[1] += usize::from(taken > 0);
        }
        Ok(ways)
    }

    /// Once the budget is spent, every run scores nothing.
    pub(super) fn score<'t>(
        &mut self,
        runs: impl IntoIterator<Item = (&'t Stack, &'t Trial)>,
    ) -> Result<Vec<Score>, Halt> {
        let runs =
            runs.into_iter().map(|(stack, trial)| (self.settings(stack), trial)).collect_vec();
        let mut scores = Vec::new();
        // In parts, so that a program with costly runs is stopped near its budget.
        let least = self.experiment.least_cost();
        for part in runs.chunks(STEPS_A_RUN.div_ceil(least)) {
            if self.is_spent() {
                break;
            }
            let requests = part.iter().map(|(settings, trial)| {
                let steps = self.steps(trial);
                // A loop inside each step is allowed for. What comes later tells nothing.
                let heads = trial
                    .truth
                    .as_ref()
                    .map_or(0, |truth| (5 * truth.steps.len() + 8).min(SURVEY_VISITS));
                (
                    &*trial.test.input,
                    Control { steps, heads, statements: 0, settings, ..Control::default() },
                )
            });
            let requests = requests.collect_vec();
            for ((outcome, timeline), ((_, trial), (_, control))) in
                self.experiment.run(&requests)?.into_iter().zip(part.iter().zip(&requests))
            {
                let work = timeline.steps / STEPS_A_RUN + outcome.stdout.len() / BYTES_A_RUN;
                self.budget = self.budget.saturating_sub(least + work);
                scores.push(self.grade(trial, &outcome, &timeline, control.heads));
            }
        }
        scores.resize(
            runs.len(),
            Score { passes: false, progress: 0, path: 0, failure: (None, false) },
        );
        Ok(scores)
    }

    fn grade(&self, trial: &Trial, outcome: &Outcome, timeline: &Timeline, visits: usize) -> Score {
        let passes = !timeline.is_cut && self.tested.is_right(&trial.test, outcome);
        let path = self.matching.zip(trial.truth.as_ref()).and_then(|(matching, truth)| {
            let walk = Walk::of(matching, timeline, truth, visits)?;
            Some((walk.progress(truth), walk.slip(truth, matching.is_stepwise)))
        });
        let [right, own] = [&trial.test.expected, &outcome.stdout]
            .map(|text| text.split_whitespace().collect_vec());
        let answer = match outcome.ending {
            _ if passes => 700,
            Ending::Finished => {
                50 + 300 * common_prefix(&right, &own) / right.len().max(own.len()).max(1)
            }
            _ => 0,
        };
        let (path, slip) = path.unwrap_or_default();
        let failure = (slip, outcome.ending == Ending::Finished && !timeline.is_cut);
        Score { passes, progress: path + answer as u32, path, failure }
    }
}

/// The probes before the `if` whose condition holds this span, and at the start of its branch.
fn test_at<'f>(follower: &'f Follower, span: Span) -> Option<[&'f Rc<Probe>; 2]> {
    let branch = follower.outline.branch_of(span)?;
    let statements = || follower.probes().iter().filter(|probe| !probe.is_head());
    let test = statements().rfind(|probe| probe.header.contains(span))?;
    Some([test, statements().find(|probe| branch.contains(probe.header))?])
}
