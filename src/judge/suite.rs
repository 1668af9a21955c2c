//! Which inputs to run.
//!
//! Generating is nearly free and running a program is not. So many inputs are generated, and those
//! come first that bring a new situation or tell a known mistake from the truth.

use std::collections::HashSet;
use std::rc::Rc;

use itertools::Itertools;

use crate::engine::{AnyCase, AnyProblem, Facts, Random, SharedCase};

/// Inputs by default, and for a program that needs a slow start for each.
const USUAL: usize = 2000;
const SLOW: usize = 400;
/// Random and small inputs among which the essential ones are looked for.
const CANDIDATES: usize = 700;

/// The one order of simplicity: lower is simpler.
pub(super) type InputSize = (usize, usize, usize);

pub(crate) struct Test {
    pub input: String,
    pub expected: String,
    /// Absent where the problem is not built in.
    pub case: Option<SharedCase>,
    /// The file or seed that it came from, if the user would know it by that.
    pub origin: Option<String>,
}

impl Test {
    pub fn of(case: SharedCase) -> Self {
        Self { input: case.input(), expected: case.answer(), case: Some(case), origin: None }
    }

    pub fn size(&self) -> InputSize {
        self.case
            .as_ref()
            .map_or((self.input.len(), 0, 0), |case| Self::size_of(&**case, &self.input))
    }

    pub fn size_of(case: &dyn AnyCase, input: &str) -> InputSize {
        // Counted in tokens, so that `LT` is no larger than `L`.
        let tokens = input.bytes().filter(u8::is_ascii_whitespace).count();
        (tokens + case.commands(), case.complexity(), input.len())
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Size {
    pub cases: Option<usize>,
    /// Adds the problem's whole small family.
    pub exhaustive: bool,
}

#[derive(Clone, Default)]
pub(crate) struct Suite {
    pub problem: Option<&'static dyn AnyProblem>,
    pub seed: u64,
    /// The user's own tests and earlier counterexamples, which run first.
    pub given: Vec<Rc<Test>>,
    /// The example, then the limits, the situations and the known mistakes, small ones first.
    pub essential: Vec<Rc<Test>>,
    /// The rest, small ones first.
    pub filler: Vec<Rc<Test>>,
    /// The user chose the size, so nothing may be left out to save time.
    pub is_fixed: bool,
    /// The size of the small family, if all of it is here.
    pub small_family: Option<usize>,
}

impl Suite {
    pub fn new(problem: &'static dyn AnyProblem, seed: u64, size: Size) -> Self {
        let count = size.cases.unwrap_or(USUAL);
        let mut random = Random::new(seed);
        let small = problem.small();
        let small_count = small.len();
        let small = random.sample(small, small_count);
        let mut chosen = Chosen::default();

        let example = chosen.take(problem.example().ok(), 1);
        let essential = essentials(problem, &mut random, &small);
        let mut essential = chosen.take(essential, count.saturating_sub(example.len()));
        let room = count.saturating_sub(chosen.0.len());
        let whole_family = size.exhaustive || problem.small_is_all() && small_count <= count;
        let mut filler = chosen.take(small, if whole_family { usize::MAX } else { room / 2 });
        let room = if size.exhaustive { room } else { count.saturating_sub(chosen.0.len()) };
        if !problem.small_is_all() {
            filler.extend(chosen.take(graded(problem, &mut random, room), room));
        }
        let room = count.saturating_sub(chosen.0.len());
        if room > 0 {
            let tries = if problem.small_is_all() { 50 * small_count } else { 20 * room };
            filler.extend(chosen.take((0..tries).map(|_| problem.random(&mut random)), room));
        }
        essential.sort_by_cached_key(|test| test.size());
        filler.sort_by_cached_key(|test| test.size());
        Self {
            problem: Some(problem),
            seed,
            given: Vec::new(),
            essential: example.into_iter().chain(essential).collect(),
            filler,
            is_fixed: size.cases.is_some() || size.exhaustive,
            small_family: whole_family.then_some(small_count),
        }
    }

    /// The filler, thinned evenly where every run is slow and the user has not chosen a size.
    pub(super) fn filler_for(&self, is_slow: bool) -> Vec<Rc<Test>> {
        let wanted = SLOW.saturating_sub(self.essential.len());
        if self.is_fixed || !is_slow || self.filler.len() <= wanted {
            return self.filler.clone();
        }
        (0..wanted).map(|at| Rc::clone(&self.filler[at * self.filler.len() / wanted])).collect()
    }
}

/// Test data, small ones first: `count` different inputs, where that many exist.
pub(crate) fn generate(problem: &'static dyn AnyProblem, seed: u64, count: usize) -> Vec<Rc<Test>> {
    let suite = Suite::new(problem, seed, Size { cases: Some(count), exhaustive: false });
    suite
        .essential
        .into_iter()
        .chain(suite.filler)
        .sorted_by_cached_key(|test| test.size())
        .collect()
}

/// Random inputs, from the smallest scale to the largest.
pub(super) fn graded<'a>(
    problem: &'a dyn AnyProblem,
    random: &'a mut Random,
    count: usize,
) -> impl Iterator<Item = SharedCase> + 'a {
    (1..=count).map(move |at| {
        random.scale = (100 * at / count) as i32;
        problem.random(random)
    })
}

/// The inputs taken so far.
#[derive(Default)]
struct Chosen(HashSet<String>);

impl Chosen {
    fn take(&mut self, cases: impl IntoIterator<Item = SharedCase>, most: usize) -> Vec<Rc<Test>> {
        let tests = cases.into_iter().map(Test::of);
        tests.filter(|test| self.0.insert(test.input.clone())).map(Rc::new).take(most).collect()
    }
}

/// Most important first, so that a short suite keeps the most.
fn essentials(
    problem: &dyn AnyProblem,
    random: &mut Random,
    small: &[SharedCase],
) -> Vec<SharedCase> {
    let edge_cases = problem.edge_cases(random);
    let mut pool = graded(problem, random, CANDIDATES).collect_vec();
    pool.extend(small.iter().take(CANDIDATES).chain(&edge_cases).cloned());
    let pool = pool.into_iter().map(Test::of).sorted_by_cached_key(Test::size);
    let pool = pool.filter_map(|Test { case, expected, .. }| Some((case?, expected))).collect_vec();
    let facts = pool.iter().map(|(case, _)| case.facts()).collect_vec();
    let mut chosen = edge_cases.iter().take(1).cloned().collect_vec();

    // The fewest inputs that cover every situation,
    let mut covered = chosen.first().map_or(Facts::NONE, |case| case.facts());
    loop {
        let gain = |&at: &usize| facts[at].without(covered).iter().count();
        let Some(best) = (0..pool.len()).rev().max_by_key(gain).filter(|at| gain(at) > 0) else {
            break;
        };
        covered = covered | facts[best];
        chosen.push(pool[best].0.clone());
    }
    chosen.extend(edge_cases);

    // the smallest that expose each known mistake,
    let exposing = problem.flaws().into_iter().map(|flaw| {
        pool.iter()
            .filter(|(case, expected)| case.imitate(&[flaw]).fails(expected))
            .take(3)
            .collect_vec()
    });
    let exposing = exposing.collect_vec();
    for rank in 0..3 {
        chosen.extend(exposing.iter().filter_map(|cases| Some(cases.get(rank)?.0.clone())));
    }

    // and the smallest for each pair of situations.
    let mut partners = [Facts::NONE; 64];
    for ((case, _), &facts) in pool.iter().zip(&facts) {
        if facts.iter().any(|fact| !partners[fact].includes(facts)) {
            facts.iter().for_each(|fact| partners[fact] = partners[fact] | facts);
            chosen.push(case.clone());
        }
    }
    chosen
}
