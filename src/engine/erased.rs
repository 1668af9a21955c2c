//! Problems and cases behind trait objects, so that the layers above need know none of them.

use std::ops::{ControlFlow, Range};
use std::sync::Arc;

use super::driver::{self, stream};
use super::moment::{Moment, Seen, Show, Stage, Watcher};
use super::situation::{of_inputs, survey};
use super::{Case, Facts, Flaw, Info, Mistake, Prediction, Problem, Random};
use crate::grid::Offset;
use crate::input::{Options, Reader, Result};
use crate::text::Text;

pub(crate) type SharedCase = Arc<dyn AnyCase>;

pub(crate) trait AnyProblem: Send + Sync {
    fn info(&self) -> &'static Info;
    fn legend(&self) -> Vec<(&'static str, Offset)>;
    fn solve(&self, reader: &mut Reader) -> Result<String>;
    /// Shows each moment as soon as its command has been read.
    fn trace(&self, reader: &mut Reader, watch: Watcher) -> Result<()>;
    fn read(&self, reader: &mut Reader) -> Result<SharedCase>;

    fn situations(&self) -> Vec<Text>;
    fn situations_of_inputs(&self) -> Facts;
    fn random(&self, random: &mut Random) -> SharedCase;
    fn edge_cases(&self, random: &mut Random) -> Vec<SharedCase>;
    fn small(&self) -> Vec<SharedCase>;
    fn small_is_all(&self) -> bool;
    fn probes(&self) -> Vec<SharedCase>;

    fn flaws(&self) -> Vec<Flaw>;
    fn explain(&self, flaw: Flaw) -> (&'static Mistake, Option<Text>);
    fn common_cause(&self, flaw: Flaw, all: &[Flaw]) -> Option<Text>;

    fn example(&self) -> Result<SharedCase> {
        self.read(&mut Reader::new(self.info().example.as_bytes(), Options::default()))
    }
}

pub(crate) trait AnyCase: Send + Sync {
    /// In the judge's exact layout.
    fn input(&self) -> String;
    fn answer(&self) -> String;
    fn play(&self, watch: Watcher);
    /// Whether the input keeps the statement's limits and promises.
    fn is_valid(&self) -> bool;

    fn commands(&self) -> usize;
    fn complexity(&self) -> usize;
    /// Every situation of the run.
    fn facts(&self) -> Facts;
    /// The situations and the event of each step.
    fn steps(&self) -> Vec<(Facts, &'static str)>;

    fn without(&self, commands: Range<usize>) -> SharedCase;
    /// The rest of the run after this many commands, if an input can begin there.
    fn restarted(&self, commands: usize) -> Option<SharedCase>;
    fn simpler(&self) -> Vec<SharedCase>;

    fn imitate(&self, flaws: &[Flaw]) -> Prediction;
    /// Shows the flawed world at the start and after each step.
    fn watch_imitation(&self, flaws: &[Flaw], watch: &mut dyn FnMut(&dyn Moment));
}

pub(crate) fn erase<P: Problem>() -> Box<dyn AnyProblem> {
    Box::new(Erased::<P> { flaws: P::flaws().into() })
}

struct Erased<P: Problem> {
    flaws: Arc<[P::Flaw]>,
}

impl<P: Problem> Erased<P> {
    fn share(&self, case: Case<P>) -> SharedCase {
        Arc::new(ErasedCase { case, problem: Self { flaws: Arc::clone(&self.flaws) } })
    }

    fn share_all(&self, cases: Vec<Case<P>>) -> Vec<SharedCase> {
        cases.into_iter().map(|case| self.share(case)).collect()
    }

    fn typed(&self, flaws: &[Flaw]) -> Vec<P::Flaw> {
        flaws.iter().map(|flaw| self.flaws[flaw.0]).collect()
    }
}

impl<P: Problem> AnyProblem for Erased<P> {
    fn info(&self) -> &'static Info {
        P::INFO
    }

    fn legend(&self) -> Vec<(&'static str, Offset)> {
        P::legend()
    }

    fn solve(&self, reader: &mut Reader) -> Result<String> {
        driver::solve::<P>(reader)
    }

    fn trace(&self, reader: &mut Reader, watch: Watcher) -> Result<()> {
        let (world, progress) = P::read_world(reader)?;
        let ControlFlow::Continue(mut show) = Show::<P>::start(world, watch) else { return Ok(()) };
        if stream::<P>(reader, progress, |batch| show.feed(batch))?.is_continue() {
            show.end();
        }
        Ok(())
    }

    fn read(&self, reader: &mut Reader) -> Result<SharedCase> {
        driver::read_case::<P>(reader).map(|case| self.share(case))
    }

    fn situations(&self) -> Vec<Text> {
        P::SITUATIONS.iter().map(|situation| situation.text.clone()).collect()
    }

    fn situations_of_inputs(&self) -> Facts {
        of_inputs::<P>()
    }

    fn random(&self, random: &mut Random) -> SharedCase {
        self.share(P::random(random))
    }

    fn edge_cases(&self, random: &mut Random) -> Vec<SharedCase> {
        self.share_all(P::edge_cases(random))
    }

    fn small(&self) -> Vec<SharedCase> {
        self.share_all(P::small())
    }

    fn small_is_all(&self) -> bool {
        P::SMALL_IS_ALL
    }

    fn probes(&self) -> Vec<SharedCase> {
        self.share_all(P::probes())
    }

    fn flaws(&self) -> Vec<Flaw> {
        (0..self.flaws.len()).map(Flaw).collect()
    }

    fn explain(&self, flaw: Flaw) -> (&'static Mistake, Option<Text>) {
        P::explain(self.flaws[flaw.0])
    }

    fn common_cause(&self, flaw: Flaw, all: &[Flaw]) -> Option<Text> {
        P::common_cause(self.flaws[flaw.0], &self.typed(all))
    }
}

struct ErasedCase<P: Problem> {
    case: Case<P>,
    problem: Erased<P>,
}

impl<P: Problem> AnyCase for ErasedCase<P> {
    fn input(&self) -> String {
        P::write(&self.case)
    }

    fn answer(&self) -> String {
        driver::answer(&self.case)
    }

    fn play(&self, watch: Watcher) {
        if let ControlFlow::Continue(mut show) = Show::<P>::start(self.case.world.clone(), watch)
            && show.feed(&self.case.commands).is_continue()
        {
            show.end();
        }
    }

    fn is_valid(&self) -> bool {
        let (input, strict) = (self.input(), Options { strict: true, terminal: false });
        let read = driver::read_case::<P>(&mut Reader::new(input.as_bytes(), strict));
        read.is_ok_and(|read| read.commands.len() == self.commands() && P::write(&read) == input)
    }

    fn commands(&self) -> usize {
        self.case.commands.len()
    }

    fn complexity(&self) -> usize {
        P::complexity(&self.case)
    }

    fn facts(&self) -> Facts {
        let mut all = Facts::NONE;
        survey(&self.case, |facts, _| {
            all = all | facts;
            all
        });
        all
    }

    fn steps(&self) -> Vec<(Facts, &'static str)> {
        let mut steps = Vec::new();
        survey(&self.case, |facts, event| {
            steps.push((facts, P::event_id(event)));
            Facts::NONE
        });
        steps
    }

    fn without(&self, commands: Range<usize>) -> SharedCase {
        let mut case = self.case.with_world(self.case.world.clone());
        case.commands.drain(commands);
        self.problem.share(case)
    }

    fn restarted(&self, commands: usize) -> Option<SharedCase> {
        let (done, rest) = self.case.commands.split_at(commands);
        let so_far = Case::<P>::new(self.case.world.clone(), done.iter().copied());
        let world = P::restart(&driver::replay(&so_far, |_, _| {}))?;
        Some(self.problem.share(Case::new(world, rest.iter().copied())))
    }

    fn simpler(&self) -> Vec<SharedCase> {
        self.problem.share_all(P::simpler(&self.case))
    }

    fn imitate(&self, flaws: &[Flaw]) -> Prediction {
        P::imitate(&self.case, &self.problem.typed(flaws), |_| {})
    }

    fn watch_imitation(&self, flaws: &[Flaw], watch: &mut dyn FnMut(&dyn Moment)) {
        let mut steps = 0;
        P::imitate(&self.case, &self.problem.typed(flaws), |world| {
            let stage = if steps == 0 { Stage::Start } else { Stage::Step(steps) };
            watch(&Seen::<P> { world, stage, step: None });
            steps += 1;
        });
    }
}
