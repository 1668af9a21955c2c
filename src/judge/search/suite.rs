//! Which inputs to run.
//!
//! Generating is nearly free and running a program is not. So many inputs are generated, and those
//! come first that bring a new situation or tell a known mistake from the truth.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use itertools::Itertools;

use crate::engine::{AnyCase, AnyProblem, Facts, Flaw, Random, SharedCase};
use crate::judge::tuning::{CANDIDATES, HELD_INPUTS, SLOW_INPUTS, USUAL_INPUTS};

/// Random inputs tried for each one still wanted, as some are repeats.
const SPARES: usize = 20;

/// The one order of simplicity: lower is simpler.
pub(crate) type InputSize = (usize, usize, usize);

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
    /// As it was asked for.
    pub size: Size,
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
    /// The problem has no other inputs.
    pub is_every_input: bool,
    /// How many more inputs are made as they are run, and not kept.
    pub later: usize,
    /// How far a number may be from the right one, absolutely or relatively.
    pub tolerance: Option<f64>,
    /// The problem's mistakes that a report may name.
    pub known_flaws: Vec<Flaw>,
}

impl Suite {
    pub const USUAL_SEED: u64 = 1;

    pub fn new(problem: &'static dyn AnyProblem, seed: u64, size: Size) -> Self {
        let count = size.cases.unwrap_or(USUAL_INPUTS);
        let held = Self::held(problem, seed, size, count.min(HELD_INPUTS));
        Self {
            later: if held.is_every_input { 0 } else { count.saturating_sub(HELD_INPUTS) },
            ..held
        }
    }

    /// A suite of `count` inputs, all in memory.
    fn held(problem: &'static dyn AnyProblem, seed: u64, size: Size, count: usize) -> Self {
        let mut random = Random::new(seed);
        let small = problem.small();
        let small_count = small.len();
        let small = random.sample(small, small_count);
        let mut chosen = Chosen::default();

        let example = chosen.take(problem.example().ok(), 1);
        let essential = essentials(problem, &mut random, &small);
        let mut essential = chosen.take(essential, count.saturating_sub(example.len()));
        let room = count.saturating_sub(chosen.0.len());
        let is_finite = problem.every_input().is_some();
        let mut filler = if is_finite || size.exhaustive {
            chosen.take(small, if size.exhaustive { usize::MAX } else { room })
        } else {
            chosen.take(small, room / 2)
        };
        if !is_finite {
            let room = if size.exhaustive { room } else { count.saturating_sub(chosen.0.len()) };
            filler.extend(chosen.take(graded(problem, &mut random, room), room));
            let room = count.saturating_sub(chosen.0.len());
            filler.extend(chosen.take(spare(problem, &mut random, room), room));
        }
        essential.sort_by_cached_key(|test| test.size());
        filler.sort_by_cached_key(|test| test.size());
        let has_family = size.exhaustive || is_finite && small_count <= count;
        Self {
            problem: Some(problem),
            seed,
            size,
            essential: example.into_iter().chain(essential).collect(),
            filler,
            is_fixed: size.cases.is_some() || size.exhaustive,
            small_family: has_family.then_some(small_count),
            is_every_input: has_family && is_finite,
            known_flaws: problem.flaws(),
            ..Self::default()
        }
    }

    /// The inputs beyond those that are held, made one by one. All differ.
    pub(super) fn later_tests(&self) -> impl Iterator<Item = Test> {
        let tests = self.problem.filter(|_| self.later > 0).into_iter().flat_map(|problem| {
            let held = self.given.iter().chain(&self.essential).chain(&self.filler);
            let mut seen: HashSet<u64> = held.map(|test| fingerprint(&test.input)).collect();
            let (count, mut random) = (self.later, Random::new(self.seed.wrapping_add(1 << 32)));
            let small = random.sample(problem.small(), count / 2);
            let random_count = count - small.len();
            // Some turn out to be repeats, so more are made than are needed.
            let cases = (1..=SPARES * count).map(move |at| {
                random.scale = (100 * at / random_count).min(100) as i32;
                problem.random(&mut random)
            });
            let tests = small.into_iter().chain(cases).map(Test::of);
            tests.filter(move |test| seen.insert(fingerprint(&test.input)))
        });
        tests.take(self.later)
    }

    /// The filler, thinned evenly where every run is slow and the user has not chosen a size.
    pub(super) fn filler_for(&self, is_slow: bool) -> Vec<Rc<Test>> {
        let wanted = SLOW_INPUTS.saturating_sub(self.essential.len());
        if self.is_fixed || !is_slow || self.filler.len() <= wanted {
            return self.filler.clone();
        }
        (0..wanted).map(|at| Rc::clone(&self.filler[at * self.filler.len() / wanted])).collect()
    }
}

/// Test data, small ones first: `count` different inputs, where that many exist.
pub(crate) fn generate(problem: &'static dyn AnyProblem, seed: u64, count: usize) -> Vec<Rc<Test>> {
    let large = problem.large().into_iter().take(count / 4);
    let large = large.map(|family| Rc::new(Test::of(family.largest()))).collect_vec();
    let suite = Suite::held(problem, seed, Size::default(), count - large.len());
    suite
        .essential
        .into_iter()
        .chain(suite.filler)
        .chain(large)
        .sorted_by_cached_key(|test| test.size())
        .collect()
}

/// Random inputs, from the smallest scale to the largest.
pub(crate) fn graded<'a>(
    problem: &'a dyn AnyProblem,
    random: &'a mut Random,
    count: usize,
) -> impl Iterator<Item = SharedCase> + 'a {
    (1..=count).map(move |at| {
        random.scale = (100 * at / count) as i32;
        problem.random(random)
    })
}

/// Enough random inputs to find `count` new ones among them.
fn spare(
    problem: &dyn AnyProblem,
    random: &mut Random,
    count: usize,
) -> impl Iterator<Item = SharedCase> {
    (0..SPARES * count).map(|_| problem.random(random))
}

/// Stands for an input that is not kept.
fn fingerprint(input: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    input.hash(&mut hasher);
    hasher.finish()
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
