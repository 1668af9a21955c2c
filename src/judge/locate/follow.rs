//! A program with a probe at every line, and its runs beside the true ones.

use std::rc::Rc;

use itertools::Itertools;

use super::budgets::{REPLAY_STEPS, REPLAY_VISITS, SPARE_STEPS, SURVEY_STEPS, SURVEY_VISITS};
use super::experiment::Experiment;
use super::tables;
use super::truth::Truth;
use super::walk::{self, Matching, Printed};
use crate::judge::claim::{log, verify};
use crate::judge::comparison::{Agreement, Comparison, Stop};
use crate::judge::{Cause, Ending, Halt, Outcome, Runtime, Test};
use crate::source::probes::{Control, Moment, Probe, Shape, Timeline};
use crate::source::{Outline, Source};

pub(super) struct Follower<'a> {
    pub outline: &'a Outline<'a>,
    experiment: Experiment<'a>,
    pub survey: Survey,
}

/// What a few small inputs have shown.
pub(super) struct Survey {
    pub matching: Option<Matching>,
    pub table: Option<tables::Holder>,
    /// For each variable, the kind of value that it holds.
    pub shapes: Vec<Shape>,
    /// The most steps of any run that ended.
    pub steps: usize,
}

/// A probed run on one input.
pub(super) struct Observed<'t> {
    pub test: &'t Test,
    pub outcome: Outcome,
    pub timeline: Timeline,
}

impl<'a> Follower<'a> {
    /// `None` if the program cannot be probed, or does not stop for its probes.
    pub fn new(
        outline: &'a Outline<'a>,
        runtime: &'a dyn Runtime,
        tests: &[Rc<Test>],
        is_right: &dyn Fn(&Test, &Outcome) -> bool,
    ) -> Result<Option<Self>, Halt> {
        let built = Experiment::probing(runtime, outline, Probe::all(outline))?;
        let Some(mut experiment) = built else { return Ok(None) };
        let mut runs = sketch(&mut experiment, tests, SURVEY_STEPS[0])?;
        if runs.iter().all(|run| run.timeline.is_cut) {
            runs = sketch(&mut experiment, tests, SURVEY_STEPS[1])?;
        }
        let survey = Survey::of(outline, &experiment.probes, &runs, is_right);
        Ok((!experiment.is_spent()).then_some(Self { outline, experiment, survey }))
    }

    pub fn probes(&self) -> &[Rc<Probe>] {
        &self.experiment.probes
    }

    /// Short runs, of which little but the loops and functions is recorded.
    pub fn sketch<'t>(&mut self, tests: &'t [Rc<Test>]) -> Result<Vec<Observed<'t>>, Halt> {
        let steps = self.sketch_steps();
        sketch(&mut self.experiment, tests, steps)
    }

    /// The same runs of an edited copy. `None` if that does not build.
    pub fn sketch_copy<'t>(
        &self,
        copy: &Source,
        runtime: &dyn Runtime,
        tests: &'t [Rc<Test>],
    ) -> Result<Option<Vec<Observed<'t>>>, Halt> {
        let Some(outline) = Outline::of(copy) else { return Ok(None) };
        let heads = Probe::all(&outline).into_iter().filter(|probe| probe.is_head());
        let experiment = Experiment::probing(runtime, &outline, heads.collect())?;
        experiment.map(|mut it| sketch(&mut it, tests, self.sketch_steps())).transpose()
    }

    fn sketch_steps(&self) -> usize {
        2 * self.survey.steps + SPARE_STEPS
    }

    /// `outcome` is what the program itself did. `None` if it does otherwise with its probes.
    pub fn compare(
        &mut self,
        test: &Test,
        outcome: Outcome,
    ) -> Result<Option<(Comparison, Timeline)>, Halt> {
        let overflows =
            matches!(&outcome.ending, Ending::Crashed(crash) if crash.cause == Cause::Recursion);
        let is_endless = outcome.ending.is_runaway() || overflows;
        let steps = if is_endless { self.survey.steps + SPARE_STEPS } else { REPLAY_STEPS };
        let control = Control {
            steps,
            heads: REPLAY_VISITS,
            statements: REPLAY_VISITS,
            ..Control::default()
        };
        let Some((probed, mut timeline)) = self.experiment.run(&[(&test.input, control)])?.pop()
        else {
            return Ok(None);
        };
        timeline.is_cut |= is_endless;
        let is_alike = match (&outcome.ending, &probed.ending) {
            _ if timeline.is_cut => true,
            (Ending::Finished, Ending::Finished) => outcome.stdout == probed.stdout,
            (Ending::Crashed(_), Ending::Crashed(_)) => true,
            // Only the checked build stops there, so the rest of this run is not the one judged.
            (Ending::Crashed(crash), _) if crash.cause == Cause::UndefinedBehaviour => true,
            _ => false,
        };
        if !is_alike || timeline.moments.is_empty() {
            log!(debug, "with its probes, the program does something else");
            return Ok(None);
        }
        timeline.cut_at_first_gap(REPLAY_VISITS);
        let observed = Observed { test, outcome, timeline };
        Ok(Some((self.survey.compare(&observed), observed.timeline)))
    }
}

fn sketch<'t>(
    experiment: &mut Experiment,
    tests: &'t [Rc<Test>],
    steps: usize,
) -> Result<Vec<Observed<'t>>, Halt> {
    let control = Control { steps, heads: SURVEY_VISITS, statements: 1, ..Control::default() };
    let runs = experiment.run(&tests.iter().map(|test| (&*test.input, control)).collect_vec())?;
    let observed =
        |(test, (outcome, timeline)): (&'t Rc<Test>, _)| Observed { test, outcome, timeline };
    Ok(tests.iter().zip(runs).map(observed).collect())
}

impl Survey {
    pub fn of(
        outline: &Outline,
        probes: &[Rc<Probe>],
        runs: &[Observed],
        is_right: &dyn Fn(&Test, &Outcome) -> bool,
    ) -> Self {
        let mut shapes = vec![Shape::Unknown; outline.variable_count()];
        let moments = runs.iter().flat_map(|run| &run.timeline.moments);
        for (variable, _, shown) in moments.flat_map(Moment::variables) {
            if let Some(shape @ Shape::Unknown) = shapes.get_mut(variable) {
                *shape = Shape::of(&shown.text);
            }
        }
        let (mut walks, mut tables) = (Vec::new(), Vec::new());
        for Observed { test, outcome, timeline } in runs {
            let Some(case) = test.case.as_deref() else { continue };
            let is_right = is_right(test, outcome) && !timeline.is_cut;
            walks.extend(Truth::of(case).map(|truth| walk::Sample { truth, timeline, is_right }));
            tables.extend(tables::Sample::new(case, timeline, is_right));
        }
        let is_table = |shape: &Shape| matches!(shape, Shape::Grid | Shape::List | Shape::Object);
        let names = shapes.iter().positions(is_table).map(|at| outline.name(at)).unique();
        let ended = runs.iter().map(|run| &run.timeline).filter(|timeline| !timeline.is_cut);
        Self {
            table: tables::Holder::find(&names.collect_vec(), probes, &tables),
            matching: Matching::find(probes, &outline.cells(), &walks),
            steps: ended.map(|timeline| timeline.steps).max().unwrap_or(SURVEY_STEPS[0]),
            shapes,
        }
    }

    /// A run that was recorded line by line, beside the true one.
    pub fn compare(&self, Observed { test, outcome, timeline }: &Observed) -> Comparison {
        let moments = &timeline.moments;
        let mut run = Comparison {
            input: test.input.clone(),
            stops: moments.iter().chain(moments.last()).map(Stop::at).collect(),
            is_cut: timeline.is_cut,
            outcome: outcome.clone(),
            path: None,
            table: None,
            agreement: None,
            seen: None,
        };
        let Some(case) = test.case.as_deref() else { return run };
        if let Some((matching, truth)) = self.matching.as_ref().zip(Truth::of(case)) {
            let printed = Printed::of(case, outcome);
            let mut stops = run.stops.clone();
            let path = walk::path(matching, timeline, &truth, &printed, &mut stops);
            run.path = path.and_then(|path| verify(path, &printed));
            if let Some(path) = &run.path {
                run.seen = path
                    .difference
                    .as_ref()
                    .and_then(|it| Some((*it.lines.first()?, it.values.clone())));
                // A run that crashes or hangs has only not gone wrong yet.
                let has_ended = outcome.ending == Ending::Finished;
                (run.agreement, run.stops) =
                    (verify(Agreement, &**path).filter(|_| has_ended), stops);
            }
        } else if let Some((holder, sample)) =
            self.table.as_ref().zip(tables::Sample::new(case, timeline, false))
        {
            run.table = holder.compare(&sample, outcome, &mut run.stops);
            run.agreement = run.table.as_ref().and_then(|table| verify(Agreement, table));
        }
        run
    }
}
