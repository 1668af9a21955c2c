//! A program with a probe at every line, and its runs beside the true ones.

use std::rc::Rc;

use itertools::Itertools;

use super::blame::Lines;
use super::budgets::{REPLAY_STEPS, REPLAY_VISITS, SURVEY_STEPS, SURVEY_VISITS};
use super::experiment::Experiment;
use super::matching::Matching;
use super::table::Sample;
use super::tables;
use super::truth::Truth;
use super::walk::Walk;
use super::{Comparison, Difference, Miscount, Move, Path, Place, Stop};
use crate::judge::{Cause, Ending, Halt, Outcome, Runtime, Test};
use crate::source::probes::{Control, Probe, Record, Rewritten, Shape, Switches, Trace};
use crate::source::{Flow, Outline, Span};

pub(super) struct Follower<'a> {
    pub outline: &'a Outline<'a>,
    pub probes: Vec<Probe>,
    flows: Vec<Flow<'a>>,
    experiment: Experiment<'a>,
    pub survey: Survey,
}

/// What a few small inputs have shown.
#[derive(Default)]
pub(super) struct Survey {
    pub matching: Option<Matching>,
    table: Option<tables::Holder>,
    /// For each variable, the kind of value that it holds.
    pub shapes: Vec<Shape>,
    /// The most steps of any run that ended.
    pub steps: usize,
}

impl<'a> Follower<'a> {
    /// `None` if the program cannot be probed, or does not stop for its probes.
    pub fn new(
        outline: &'a Outline<'a>,
        runtime: &'a dyn Runtime,
        tests: &[Rc<Test>],
        is_right: &dyn Fn(&Test, &Outcome) -> bool,
    ) -> Result<Option<Self>, Halt> {
        let mut probes = Probe::all(outline);
        let rewrite =
            |probes: &mut Vec<Probe>| Rewritten::new(outline, probes, &Switches::default());
        let leave_out = |probes: &mut Vec<Probe>, rewritten: &Rewritten, errors: &[Span]| {
            let (before, mut numbers) = (probes.len(), 0..);
            probes.retain(|_| numbers.next().is_some_and(|at| !rewritten.blames_probe(errors, at)));
            probes.len() < before
        };
        let Some(experiment) = Experiment::build(runtime, &mut probes, rewrite, leave_out)? else {
            return Ok(None);
        };
        let flows = probes.iter().map(|probe| outline.flow(probe.header)).collect();
        let mut follower = Self { outline, probes, flows, experiment, survey: Survey::default() };
        follower.survey = follower.survey(tests, is_right)?;
        Ok((!follower.experiment.is_spent()).then_some(follower))
    }

    fn survey(
        &mut self,
        tests: &[Rc<Test>],
        is_right: &dyn Fn(&Test, &Outcome) -> bool,
    ) -> Result<Survey, Halt> {
        let mut run = |steps| {
            let control = Control { steps, heads: SURVEY_VISITS, statements: 1, settings: &[] };
            self.experiment.run(&tests.iter().map(|test| (&*test.input, control)).collect_vec())
        };
        let mut runs = run(SURVEY_STEPS[0])?;
        if runs.iter().all(|(_, trace)| trace.is_cut) {
            runs = run(SURVEY_STEPS[1])?;
        }
        let mut shapes = vec![Shape::Unknown; self.outline.variable_count()];
        for record in runs.iter().flat_map(|(_, trace)| &trace.records) {
            for (&variable, value) in self.probes[record.probe].variables.iter().zip(&record.values)
            {
                if let Some(shape @ Shape::Unknown) = shapes.get_mut(variable) {
                    *shape = Shape::of(value);
                }
            }
        }
        let sample = |(test, (outcome, trace)): (&Rc<Test>, &'_ (Outcome, Trace))| {
            Some((Truth::of(&**test.case.as_ref()?)?, is_right(test, outcome) && !trace.is_cut))
        };
        let samples = tests.iter().zip(&runs).filter_map(|pair| {
            sample(pair).map(|(truth, is_right)| Sample { truth, trace: &pair.1.1, is_right })
        });
        let ended = runs.iter().filter(|(_, trace)| !trace.is_cut).map(|(_, trace)| trace.steps);
        let tabled = tests
            .iter()
            .zip(&runs)
            .filter_map(|(test, (_, trace))| tables::Sample::new(&**test.case.as_ref()?, trace));
        Ok(Survey {
            table: tables::Holder::find(self.outline, &self.probes, &shapes, &tabled.collect_vec()),
            matching: Matching::find(&self.probes, &samples.collect_vec()),
            shapes,
            steps: ended.max().unwrap_or(SURVEY_STEPS[0]),
        })
    }

    /// The pieces' places on each input, where they can be followed.
    pub fn walks(&mut self, tests: &[Rc<Test>]) -> Result<Vec<Option<(Truth, Walk)>>, Halt> {
        let Some(matching) = &self.survey.matching else { return Ok(Vec::new()) };
        let control = Control {
            steps: 2 * self.survey.steps + 400,
            heads: SURVEY_VISITS,
            statements: 0,
            settings: &[],
        };
        let runs =
            self.experiment.run(&tests.iter().map(|test| (&*test.input, control)).collect_vec())?;
        let walk = |(test, (outcome, mut trace)): (&Rc<Test>, (Outcome, Trace))| {
            trace.is_cut |= outcome.ending != Ending::Finished;
            let truth = Truth::of(&**test.case.as_ref()?)?;
            let walk = Walk::of(matching, &self.probes, &trace, &truth, SURVEY_VISITS)?;
            Some((truth, walk))
        };
        Ok(tests.iter().zip(runs).map(walk).collect())
    }

    /// `outcome` is what the program itself did. `None` if it does otherwise with its probes.
    pub fn compare(&mut self, test: &Test, outcome: Outcome) -> Result<Option<Comparison>, Halt> {
        let overflows =
            matches!(&outcome.ending, Ending::Crashed(crash) if crash.cause == Cause::Recursion);
        let is_endless = outcome.ending.is_runaway() || overflows;
        let steps = if is_endless { self.survey.steps + 400 } else { REPLAY_STEPS };
        let control =
            Control { steps, heads: REPLAY_VISITS, statements: REPLAY_VISITS, settings: &[] };
        let Some((probed, mut trace)) = self.experiment.run(&[(&test.input, control)])?.pop()
        else {
            return Ok(None);
        };
        trace.is_cut |= is_endless;
        let is_alike = match (&outcome.ending, &probed.ending) {
            _ if trace.is_cut => true,
            (Ending::Finished, Ending::Finished) => outcome.stdout == probed.stdout,
            (Ending::Crashed(_), Ending::Crashed(_)) => true,
            // Only the checked build stops there, so the rest of this run is not the one judged.
            (Ending::Crashed(crash), _) if crash.cause == Cause::UndefinedBehaviour => true,
            _ => false,
        };
        if !is_alike || trace.records.is_empty() {
            return Ok(None);
        }
        let mut stops = trace
            .records
            .iter()
            .chain(trace.records.last())
            .map(|record| self.stop(record))
            .collect_vec();
        let truth = test.case.as_ref().and_then(|case| Truth::of(&**case));
        let path = truth.and_then(|truth| self.follow(&trace, &truth, &outcome.ending, &mut stops));
        let table =
            self.survey.table.as_ref().zip(test.case.as_ref()).and_then(|(holder, case)| {
                let is_whole = outcome.ending == Ending::Finished && !trace.is_cut;
                holder.compare(
                    self.outline,
                    &self.probes,
                    &tables::Sample::new(&**case, &trace)?,
                    is_whole,
                    &mut stops,
                )
            });
        Ok(Some(Comparison {
            input: test.input.clone(),
            stops,
            is_cut: trace.is_cut,
            outcome,
            path,
            table,
        }))
    }

    fn stop(&self, record: &Record) -> Stop {
        let probe = &self.probes[record.probe];
        let known =
            probe.variables.iter().zip(&record.values).filter(|(_, value)| &***value != "?");
        let variables = known.map(|(&at, value)| (self.outline.name(at).into(), Rc::clone(value)));
        Stop { span: probe.header, variables: variables.collect(), pieces: Vec::new(), step: 0 }
    }

    /// Also gives each stop its pieces and its true step.
    fn follow(
        &self,
        trace: &Trace,
        truth: &Truth,
        ending: &Ending,
        stops: &mut [Stop],
    ) -> Option<Path> {
        let matching = self.survey.matching.as_ref()?;
        let walk = Walk::of(matching, &self.probes, trace, truth, REPLAY_VISITS)?;
        let lines = Lines {
            outline: self.outline,
            probes: &self.probes,
            flows: &self.flows,
            records: &trace.records,
            reader: &matching.reader,
        };
        place_pieces(&walk, &lines, truth, matching.is_stepwise, stops);
        let difference = walk.parting(truth, matching.is_stepwise).and_then(|parting| {
            let (before, after) = (&walk.visits[parting.visits.0], &walk.visits[parting.visits.1]);
            let holder = walk.holders[parting.piece].as_ref()?;
            // A run that crashes or hangs does not stop by any choice of its own.
            let is_chosen = parting.actual != Move::Stops || *ending == Ending::Finished;
            let window = (before.record, after.record);
            let counted =
                parting.count.and_then(|count| Some((count, matching.counts[count].as_ref()?)));
            let blamed = match counted {
                Some((_, slot)) => lines.blame_count(slot, window),
                None if is_chosen => lines.blame(&parting, holder, window),
                None => Vec::new(),
            };
            let miscount = counted.and_then(|(count, slot)| {
                Some(Miscount {
                    name: truth.counts[count].clone(),
                    holder: slot.name(self.outline),
                    expected: truth.steps[parting.step].counts[count],
                    actual: after.counts[count]?,
                })
            });
            let mover =
                lines.mover(holder, window).filter(|_| matches!(parting.actual, Move::To(_)));
            let mover = mover.max(blamed.first().copied().filter(|_| counted.is_some()));
            let stop = mover
                .or(blamed.first().copied().filter(|&line| line >= before.record))
                .map_or(after.record, |line| line + 1);
            // Of several pieces that move in one step, all are drawn when the last has.
            let shows_it = |each: &Stop| each.pieces[parting.piece] == after.places[parting.piece];
            let stop = stop
                + stops[stop..].iter().position(shows_it).filter(|_| mover.is_some()).unwrap_or(0);
            let from = truth.steps[parting.step.saturating_sub(1)].places[parting.piece];
            let values = blamed.first().map(|&line| {
                let reads = &self.flows[trace.records[line].probe].reads;
                stops[line]
                    .variables
                    .iter()
                    .filter(|(name, _)| reads.contains(&&**name))
                    .cloned()
                    .collect()
            });
            for (at, each) in stops.iter_mut().enumerate() {
                let step = parting.step as u64;
                each.step = if at < stop {
                    each.step.min(step.saturating_sub(1))
                } else if at <= after.record {
                    step
                } else {
                    each.step.max(step)
                };
            }
            Some(Difference {
                stop,
                step: parting.step as u64,
                piece: parting.piece,
                name: truth.pieces[parting.piece].name.clone(),
                from,
                expected: parting.expected,
                actual: parting.actual,
                miscount,
                lines: blamed.iter().map(|&line| stops[line].span).collect(),
                values: values.unwrap_or_default(),
            })
        });
        let main = matching.main()?;
        let is_followed =
            |piece: usize| walk.visits[0].places[piece].is_some() || truth.path(piece).len() == 1;
        Some(Path {
            axes: truth.axes,
            expected: truth.path(0),
            actual: walk.path(0),
            names: [&main.row, &main.col].map(|axis| axis.slot.name(self.outline)),
            is_whole: !walk.is_cut && !truth.is_cut && (0..truth.pieces.len()).all(is_followed),
            difference,
        })
    }
}

/// A piece is drawn on its new cell from the line that puts it there.
fn place_pieces(walk: &Walk, lines: &Lines, truth: &Truth, is_stepwise: bool, stops: &mut [Stop]) {
    let pieces = 0..truth.pieces.len();
    let arrivals = pieces.clone().map(|piece| truth.arrivals(piece)).collect_vec();
    let mut changes = vec![(walk.visits[0].record, 0, 0)];
    let (mut moves, mut step) = (vec![0; truth.pieces.len()], 0);
    for (at, (before, after)) in walk.visits.iter().tuple_windows().enumerate() {
        let pos = |place: Option<Place>| place.map(|place| place.pos);
        let mut shown = None;
        for piece in
            pieces.clone().filter(|&piece| pos(before.places[piece]) != pos(after.places[piece]))
        {
            moves[piece] += 1;
            step = step.max(
                arrivals[piece].get(moves[piece]).map_or(truth.steps.len(), |&(step, _)| step),
            );
            let mover = walk.holders[piece]
                .as_ref()
                .and_then(|holder| lines.mover(holder, (before.record, after.record)));
            shown = shown.max(mover.map(|line| line + 1));
        }
        changes.push((
            shown.unwrap_or(after.record),
            at + 1,
            if is_stepwise { at + 1 } else { step },
        ));
    }
    let last_step = truth.steps.len() - 1;
    for (at, stop) in stops.iter_mut().enumerate() {
        let change = changes[..changes.partition_point(|&(record, ..)| record <= at)].last();
        stop.pieces = change.map_or_else(
            || vec![None; pieces.len()],
            |&(_, visit, _)| walk.visits[visit].places.clone(),
        );
        stop.step = change.map_or(0, |&(.., step)| step.min(last_step)) as u64;
    }
    if let Some(end) = stops.last_mut().filter(|_| !walk.is_cut) {
        end.step = last_step as u64;
    }
}
