//! Naming mistakes. A wrong name is worse than none.
//!
//! A theory is a stack of up to three known flaws. It must predict the program's exact outputs, on
//! passes as on failures, either everywhere or everywhere outside one situation. Overall agreement
//! counts for nothing: the true rules agree with most wrong programs on most inputs.

use std::rc::Rc;

use itertools::Itertools;

use super::lab::{Lab, Result, Run};
use super::reading::same_tokens;
use super::suite::graded;
use super::{Cause, Verdict};
use crate::engine::{AnyProblem, Facts, Flaw, Prediction, Random, SharedCase};

const DEEPEST: usize = 3;
/// Stacks that are kept at once to be told apart.
const RIVALS: usize = 12;
/// Failures that each flaw must have predicted exactly, in a whole and in a partial theory.
const EVIDENCE: usize = 3;
const PARTIAL_EVIDENCE: usize = 10;
/// Times that a refuted theory is replaced before naming is given up.
const ROUNDS: usize = 12;
/// Inputs tried on which a theory predicts a runaway. Each costs a short time limit.
const ENDLESS_CHALLENGES: usize = 8;

#[derive(Clone, Default)]
pub(super) struct Theory {
    pub flaws: Vec<Flaw>,
    /// Equally short stacks that predict the same.
    pub rivals: Vec<Vec<Flaw>>,
    /// Whether it leaves no run unexplained.
    pub is_whole: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fit {
    Agrees,
    Silent,
    Contradicts,
}

fn predict(flaws: &[Flaw], run: &Run) -> Prediction {
    run.test.case.as_ref().map_or(Prediction::Unknown, |case| case.imitate(flaws))
}

fn fit(prediction: &Prediction, run: &Run) -> Fit {
    let printed = |output: &str| run.has_finished() && same_tokens(output, &run.answer);
    let recursed = run.crash().is_some_and(|crash| crash.cause == Cause::Recursion);
    let agrees = match prediction {
        Prediction::Prints(output) => printed(output),
        Prediction::Garbles(output) if !printed(output) && run.fails() => return Fit::Silent,
        Prediction::PrintsOrCrashes(_) if run.crash().is_some() => return Fit::Silent,
        Prediction::Garbles(output) | Prediction::PrintsOrCrashes(output) => printed(output),
        Prediction::Crashes => run.crash().is_some() && !recursed,
        Prediction::NeverEnds => run.outcome.ending.is_runaway() || recursed,
        Prediction::Unknown => return Fit::Silent,
    };
    if agrees { Fit::Agrees } else { Fit::Contradicts }
}

fn contradicts(flaws: &[Flaw], run: &Run) -> bool {
    fit(&predict(flaws, run), run) == Fit::Contradicts
}

impl Theory {
    fn of(flaws: &[Flaw]) -> Self {
        Self { flaws: flaws.to_vec(), ..Self::default() }
    }

    pub fn is_refuted_by(&self, run: &Run) -> bool {
        contradicts(&self.flaws, run)
    }

    /// Whether `flaw` makes the stack fail here in a way that it would not without it.
    pub fn needs(&self, flaw: Flaw, case: &SharedCase, expected: &str) -> bool {
        let prediction = case.imitate(&self.flaws);
        let others = self.flaws.iter().copied().filter(|&other| other != flaw).collect_vec();
        prediction.fails(expected) && {
            let without = case.imitate(&others);
            without != prediction && without != Prediction::Unknown
        }
    }

    /// Whether this failure was predicted exactly, thanks to `flaw`.
    pub fn blames(&self, flaw: Flaw, run: &Run) -> bool {
        run.fails()
            && run.test.case.as_ref().is_some_and(|case| self.needs(flaw, case, &run.test.expected))
            && fit(&predict(&self.flaws, run), run) == Fit::Agrees
    }

    /// Whether this failure belongs to some other fault, and shows it without the theory's help.
    pub fn leaves(&self, run: &Run) -> bool {
        run.fails()
            && (self.flaws.is_empty()
                || self.is_refuted_by(run)
                    && (run.verdict != Verdict::WrongAnswer
                        || predict(&self.flaws, run).passes(&run.test.expected)))
    }

    fn has_evidence<'a>(
        &self,
        runs: impl Iterator<Item = &'a Rc<Run>> + Clone,
        least: usize,
    ) -> bool {
        // Any fault can crash or hang, so a theory must also know when the program does neither.
        let ends_as_predicted = |run: &Rc<Run>| {
            run.has_finished() && fit(&predict(&self.flaws, run), run) == Fit::Agrees
        };
        let is_shown = |&flaw: &Flaw| {
            runs.clone().filter(|run| self.blames(flaw, run)).nth(least - 1).is_some()
        };
        self.flaws.iter().all(is_shown) && runs.clone().any(ends_as_predicted)
    }
}

pub(super) struct Theorist<'a> {
    problem: &'a dyn AnyProblem,
    /// The flaws of each mistake. A stack takes at most one from each.
    mistakes: Vec<Vec<Flaw>>,
    steps_are_visible: bool,
    /// Inputs to try theories on, in random order.
    reserve: Vec<SharedCase>,
}

impl<'a> Theorist<'a> {
    pub fn new(problem: &'a dyn AnyProblem, seed: u64, steps_are_visible: bool) -> Self {
        let id = |&flaw: &Flaw| problem.explain(flaw).0.id;
        let mut by_id =
            problem.flaws().into_iter().into_group_map_by(id).into_values().collect_vec();
        by_id.sort();
        let mut random = Random::new(!seed);
        let mut reserve = graded(problem, &mut random, 600).collect_vec();
        reserve.extend(problem.edge_cases(&mut random).into_iter().chain(problem.small()));
        let all = reserve.len();
        Self { problem, mistakes: by_id, steps_are_visible, reserve: random.sample(reserve, all) }
    }

    /// A theory that has survived inputs chosen to refute it, or else one with no flaws.
    pub fn settle(&self, lab: &mut Lab) -> Result<Theory> {
        // A theory needs a run that finished. After runaways, a challenge may still find one.
        if lab.runs().iter().all(|run| run.crash().is_some()) {
            return Ok(Theory::default());
        }
        let (mut challenged, mut may_be_whole): (Option<Theory>, _) = (None, true);
        for _ in 0..ROUNDS {
            // Small failures refute fastest.
            let mut runs = lab.runs().to_vec();
            runs.sort_by_cached_key(|run| (!run.fails(), run.test.size()));
            let whole = may_be_whole.then(|| self.whole(&mut runs)).flatten();
            may_be_whole = whole.is_some();
            let Some(theory) = whole.or_else(|| self.partial(&runs)) else { break };
            if challenged
                .is_some_and(|old| (&old.flaws, &old.rivals) == (&theory.flaws, &theory.rivals))
            {
                let least = if self.problem.small_is_all() { 1 } else { EVIDENCE };
                if theory.has_evidence(runs.iter(), least) {
                    return Ok(theory);
                } else if !theory.is_whole {
                    break;
                }
                (challenged, may_be_whole) = (None, false);
                continue;
            }
            challenged = self.challenge(lab, &theory)?.then_some(theory);
        }
        Ok(Theory::default())
    }

    /// Visits every stack of this depth, until `visit` returns false.
    fn stacks(&self, depth: usize, mut visit: impl FnMut(&[Flaw]) -> bool) {
        fn extend(
            stack: &mut Vec<Flaw>,
            mistakes: &[&Vec<Flaw>],
            visit: &mut impl FnMut(&[Flaw]) -> bool,
        ) -> bool {
            let Some((flaws, rest)) = mistakes.split_first() else { return visit(stack) };
            flaws.iter().all(|&flaw| {
                stack.push(flaw);
                let goes_on = extend(stack, rest, visit);
                stack.pop();
                goes_on
            })
        }
        let mut choices = self.mistakes.iter().combinations(depth);
        let _ = choices.all(|mistakes| extend(&mut Vec::new(), &mistakes, &mut visit));
    }

    /// The shortest stack that no run contradicts, if possible one whose flaws have all shown.
    fn whole(&self, runs: &mut [Rc<Run>]) -> Option<Theory> {
        // Runaways may have ended the search before a second flaw showed; a challenge looks for it.
        let mut hunch = None;
        let shown = (1..=DEEPEST).find_map(|depth| {
            let mut survivors = Vec::new();
            self.stacks(depth, |flaws| {
                match runs.iter().position(|run| contradicts(flaws, run)) {
                    // What refuted this stack will probably refute the next.
                    Some(at) => runs[..=at].rotate_right(1),
                    None => {
                        let theory = Theory::of(flaws);
                        let has_shown =
                            |&flaw: &Flaw| runs.iter().any(|run| theory.blames(flaw, run));
                        if flaws.iter().all(has_shown) {
                            survivors.push(theory.flaws);
                        } else if hunch.is_none() && flaws.iter().any(has_shown) {
                            hunch = Some(theory.flaws);
                        }
                    }
                }
                survivors.len() < RIVALS
            });
            let (flaws, rivals) = survivors.split_first()?;
            Some(Theory { flaws: flaws.clone(), rivals: rivals.to_vec(), is_whole: true })
        });
        shown.or(hunch.map(|flaws| Theory { is_whole: true, ..Theory::of(&flaws) }))
    }

    /// A stack that explains the program but for one clearly bounded group of runs.
    fn partial(&self, runs: &[Rc<Run>]) -> Option<Theory> {
        // In a long run one fault changes where the other is met, so short runs may be clearer.
        // Where answers hide some of the state, only a fact of the input is a clear boundary.
        let (tiers, boundaries) = match self.steps_are_visible {
            true => (&[usize::MAX, 3, 1][..], Facts::ALL),
            false => (&[usize::MAX][..], self.problem.situations_of_inputs()),
        };
        let mut tiers = tiers.iter().map(|&most| Tier::new(runs, most, boundaries)).collect_vec();
        let mut fits = |flaws: &[Flaw]| {
            let theory = Theory::of(flaws);
            tiers.iter_mut().any(|tier| tier.bounds(&theory)) && fails_where_predicted(flaws, runs)
        };
        let mut found = None;
        for depth in 1..DEEPEST {
            self.stacks(depth, |flaws| {
                if found.is_none() && fits(flaws) {
                    found = Some(flaws.to_vec());
                }
                found.is_none()
            });
        }
        // What it leaves may hold a known mistake too.
        let found = found?;
        let unused =
            self.mistakes.iter().filter(|flaws| !found.iter().any(|flaw| flaws.contains(flaw)));
        let longer =
            unused.flatten().map(|&flaw| [&found[..], &[flaw]].concat()).find(|flaws| fits(flaws));
        Some(Theory::of(&longer.unwrap_or(found)))
    }

    /// Runs new inputs on which the theory differs from the truth, and from each rival. Returns
    /// whether all were run, which an unforeseen runaway prevents.
    fn challenge(&self, lab: &mut Lab, theory: &Theory) -> Result<bool> {
        let (mut ending, mut endless) = (Vec::new(), Vec::new());
        let mut wanted = theory.flaws.iter().map(|&flaw| (flaw, lab.effort(150))).collect_vec();
        let mut rivals = theory.rivals.iter().map(|rival| (rival, 3)).collect_vec();
        // A search that runaways cut short has tried few of the inputs that should pass.
        let mut passes = if lab.runaways() > 0 { lab.effort(150) } else { 0 };
        for case in &self.reserve {
            if passes
                + wanted.iter().map(|w| w.1).sum::<usize>()
                + rivals.iter().map(|r| r.1).sum::<usize>()
                == 0
            {
                break;
            }
            let (prediction, expected) = (case.imitate(&theory.flaws), case.answer());
            if prediction == Prediction::NeverEnds {
                endless.extend((endless.len() < ENDLESS_CHALLENGES).then(|| case.clone()));
                continue;
            }
            let for_flaw = wanted
                .iter_mut()
                .filter(|(flaw, left)| *left > 0 && theory.needs(*flaw, case, &expected));
            let for_rival = rivals
                .iter_mut()
                .filter(|(rival, left)| *left > 0 && case.imitate(rival) != prediction);
            let for_passing = (passes > 0 && prediction.passes(&expected)).then_some(&mut passes);
            let uses = for_flaw
                .map(|(_, left)| left)
                .chain(for_rival.map(|(_, left)| left))
                .chain(for_passing);
            if uses.map(|left| *left -= 1).count() > 0 && prediction != Prediction::Unknown {
                ending.push(case.clone());
            }
        }
        // A fault that the theory leaves may run away now and then.
        let (count, allowed) = (ending.len(), if theory.is_whole { 1 } else { 4 });
        let runs = lab.try_until(ending, allowed)?;
        if theory.is_whole && runs.iter().any(|run| theory.is_refuted_by(run)) {
            return Ok(false);
        }
        lab.try_until(endless, ENDLESS_CHALLENGES)?;
        Ok(2 * runs.len() >= count)
    }
}

/// Another fault may undo a predicted failure now and then, but not as a rule.
fn fails_where_predicted(flaws: &[Flaw], runs: &[Rc<Run>]) -> bool {
    let predicted = runs.iter().filter(|run| predict(flaws, run).fails(&run.test.expected));
    let (failed, passed): (Vec<_>, Vec<_>) = predicted.partition(|run| run.fails());
    10 * passed.len() <= failed.len()
}

/// The runs of up to some number of commands.
struct Tier {
    finished: Vec<Rc<Run>>,
    /// The crashes and runaways, by kind.
    stopped: Vec<Vec<Rc<Run>>>,
    /// Situations rare enough to count as a boundary.
    rare: Facts,
}

impl Tier {
    fn new(runs: &[Rc<Run>], most_commands: usize, boundaries: Facts) -> Self {
        let runs = runs.iter().filter(|run| run.commands() <= most_commands).cloned().collect_vec();
        let is_rare = |&fact: &usize| {
            2 * runs.iter().filter(|run| run.facts().has(fact)).count() <= runs.len()
        };
        let rare = boundaries.iter().filter(is_rare).collect();
        let (finished, mut stopped): (_, Vec<_>) =
            runs.into_iter().partition(|run| run.has_finished());
        stopped.sort_by(|a, b| a.kind().cmp(&b.kind()));
        let stopped = stopped.chunk_by(|a, b| a.kind() == b.kind()).map(<[_]>::to_vec).collect();
        Self { finished, stopped, rare }
    }

    /// Whether all that contradicts the theory shares a rare situation or is no wrong answer, and
    /// the theory is well supported apart from that.
    fn bounds(&mut self, theory: &Theory) -> bool {
        let mut boundary = None;
        for runs in [&mut self.finished].into_iter().chain(&mut self.stopped) {
            for at in 0..runs.len() {
                let narrowed = Some(boundary.unwrap_or(self.rare) & runs[at].facts());
                if narrowed != boundary && theory.is_refuted_by(&runs[at]) {
                    // What narrowed it for this stack will probably do so for the next.
                    runs[..=at].rotate_right(1);
                    boundary = narrowed;
                }
                if boundary == Some(Facts::NONE) {
                    return false;
                }
            }
            // If it is right about every run that finished, the verdict is boundary enough.
            if boundary.is_none() {
                break;
            }
        }
        // A crash or a hang says nothing for the theory if the program also has it unforeseen.
        let foreseen =
            self.stopped.iter().filter(|runs| !runs.iter().any(|run| theory.is_refuted_by(run)));
        let outside = self
            .finished
            .iter()
            .chain(foreseen.flatten())
            .filter(|run| boundary.is_none_or(|facts| !run.facts().includes(facts)));
        theory.has_evidence(outside, PARTIAL_EVIDENCE)
            && self
                .finished
                .iter()
                .chain(self.stopped.iter().flatten())
                .any(|run| theory.leaves(run))
    }
}
