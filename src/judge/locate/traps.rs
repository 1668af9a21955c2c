//! Puts each trap that the source has to the proof that it asks for.

use std::rc::Rc;

use itertools::{Itertools, chain};

use super::budgets::{CRASH_INPUTS, TRAP_BUILDS, TRAP_INPUTS};
use super::fault::{Remedy, Retrial, counterexample, edits, fix_of, load, spans, step, witness};
use super::follow::{Follower, Observed};
use crate::input::{Options, Reader};
use crate::judge::claim::{Claim, Doubt, log, require, verify};
use crate::judge::located::{Pointer, Reach, Reason};
use crate::judge::{
    BuildError, Cause, Ending, Explanation, Finding, Halt, Named, Outcome, Program, Purpose,
    RunOptions, Runtime, Suite, Symptom, Test, Tested, Verdict,
};
use crate::source::edits::{Clues, Failing, Mutant, Proof, Sighting, Trap, sightings};
use crate::source::{Outline, Source};

pub(super) struct Trapper<'a> {
    outline: &'a Outline<'a>,
    runtime: &'a dyn Runtime,
    suite: &'a Suite,
    tested: &'a Tested,
    small: &'a [Rc<Test>],
    builds: usize,
    /// Lines of traps for which no repair was found, each with whether a run showed its effect.
    unmended: Vec<(Pointer, Option<Effect>)>,
    /// Mistakes that mean a trap whose repair changed no failing run.
    harmless: Vec<&'static str>,
}

/// The finding that a repair mends, and how far.
type Mending = (usize, Reach);

/// Whether a trap shows in a failing run.
#[derive(Clone, Copy)]
struct Effect(bool);

/// "This line is a trap" is false if no failing run is the worse for it.
impl Claim<Effect> for Pointer {
    fn describe(&self) -> String {
        format!("{self:?}")
    }

    fn test(&self, &Effect(shows): &Effect) -> Result<(), Doubt> {
        require(shows, "the run does not show it")
    }
}

impl<'a> Trapper<'a> {
    pub fn new(
        outline: &'a Outline<'a>,
        runtime: &'a dyn Runtime,
        suite: &'a Suite,
        tested: &'a Tested,
        small: &'a [Rc<Test>],
    ) -> Self {
        Self {
            outline,
            runtime,
            suite,
            tested,
            small,
            builds: 0,
            unmended: Vec::new(),
            harmless: Vec::new(),
        }
    }

    /// The repair of the first trap that passes its proof. There is no `follower` if it does not build.
    pub fn mend(
        &mut self,
        mut built: Option<(&mut Follower, &mut dyn Program)>,
        findings: &mut Vec<Finding>,
    ) -> Result<Remedy, Halt> {
        let Some(first) = findings.iter().find(|it| it.scale().is_none()) else {
            return Ok(Remedy::None);
        };
        let shapes = built.as_ref().map(|(it, _)| it.survey.shapes.clone()).unwrap_or_default();
        let stopped = findings.iter().find(|it| !it.lines.is_empty());
        let (stops, message) =
            stopped.map(|it| (it.lines.clone(), it.log.clone())).unwrap_or_default();
        let matters = self.matters();
        let input =
            self.small.iter().map(|test| &*test.input).max_by_key(|it| it.len()).unwrap_or("");
        let clues = Clues {
            shapes: &shapes,
            failing: failing(first),
            stops: &stops,
            message: &message,
            input,
            matters: &matters,
        };
        let found = sightings(self.outline, clues);
        // All the lines that share a sure trap are one slip.
        let is_one_slip = |(a, one): &(&Trap, Sighting), (b, other): &(&Trap, Sighting)| {
            a == b && one.proof == other.proof && matches!(one.proof, Proof::Stop | Proof::Change)
        };
        for slip in found.chunk_by(is_one_slip) {
            let (trap, sighting) = &slip[0];
            log!(debug, "a trap to prove by {:?}: {trap:?}", sighting.proof);
            let rest = slip[1..].iter().filter_map(|(_, other)| other.repairs.first().cloned());
            let repairs =
                sighting.repairs.iter().map(|it| chain!([it.clone()], rest.clone()).collect_vec());
            let (repairs, mut effect) = (repairs.collect_vec(), None);
            let mended = match &mut built {
                None if sighting.proof == Proof::Build => {
                    self.first(&repairs, |copy| self.builds_further(copy, &findings[0]))?
                }
                None => None,
                Some((follower, program)) => match self.ends_crash(sighting, &repairs, findings)? {
                    None => self.changes_run(
                        sighting,
                        &repairs,
                        (follower, *program),
                        findings,
                        &mut effect,
                    )?,
                    ended => ended,
                },
            };
            if let Some((repair, (at, reach))) = mended {
                let mut fix = fix_of(self.outline.source, repair, reach);
                // What is added, such as an import, is pointed at where it is needed.
                let mut changes = repair.to_vec();
                for mutant in &mut changes {
                    mutant.edits.retain(|edit| edit.span.start < edit.span.end);
                }
                fix.spans = spans(self.outline.source, &changes);
                if fix.spans.is_empty() {
                    fix.spans = slip.iter().map(|(_, it)| it.span).collect();
                }
                fix.is_one_edit = true;
                let fix = verify(fix, &Retrial { cures: true, spoils_nothing: true });
                return Ok(fix.map_or(Remedy::None, |fix| step(findings, at, fix)));
            }
            let reason = match sighting.proof {
                Proof::Absence => Reason::Absent(trap),
                Proof::Change | Proof::Stop if repairs.is_empty() || effect.is_some() => {
                    Reason::Suspect(trap)
                }
                _ => continue,
            };
            self.unmended.push((Pointer { span: sighting.span, reason }, effect));
        }
        Ok(Remedy::None)
    }

    /// A name is false if the code that it blames was repaired, and no run changed.
    pub fn take_back_names(&self, findings: &mut [Finding]) {
        for finding in findings {
            let is_harmless =
                |named: &Named| named.ids().iter().any(|id| self.harmless.contains(id));
            if finding.named().is_some_and(is_harmless)
                && let Explanation::Logic(logic) = &mut finding.explanation
            {
                logic.rename(None);
            }
        }
    }

    /// Gives the traps that were not mended to the first finding that has no fix.
    pub fn point_out(&self, findings: &mut [Finding]) {
        let is_open = |it: &&mut Finding| {
            it.located.fix.is_none() && it.verdict.is_failure() && it.has_example()
        };
        let Some(finding) = findings.iter_mut().find(is_open) else { return };
        let source = self.outline.source;
        for &(pointer, effect) in &self.unmended {
            let is_here = |span| source.line_of(span) == source.line_of(pointer.span);
            let is_reached = finding
                .located
                .run
                .as_ref()
                .is_none_or(|run| run.stops.iter().any(|stop| is_here(stop.span)));
            let effect =
                effect.unwrap_or(Effect(is_reached || matches!(pointer.reason, Reason::Absent(_))));
            finding.located.blamed.extend(verify(pointer, &effect));
        }
    }

    /// For each number on the first line, whether one more gives a valid input with another answer.
    fn matters(&self) -> Vec<bool> {
        let matters = |test: &Test, at: usize| {
            let (first, rest) = test.input.split_once('\n')?;
            let mut words = first.split(' ').map(str::to_owned).collect_vec();
            *words.get_mut(at)? =
                words[at.min(words.len() - 1)].parse::<i64>().ok()?.checked_add(1)?.to_string();
            let input = format!("{}\n{rest}", words.join(" "));
            let case = self
                .suite
                .problem?
                .read(&mut Reader::new(input.as_bytes(), Options::default()))
                .ok()?;
            Some(case.input() == input && case.is_valid() && case.answer() != test.expected)
        };
        let first =
            self.small.first().and_then(|test| test.input.lines().next()).unwrap_or_default();
        let places = 0..first.split(' ').take_while(|word| word.parse::<i64>().is_ok()).count();
        places.map(|at| self.small.iter().any(|test| matters(test, at) == Some(true))).collect()
    }

    /// The first repair whose copy passes a test.
    fn first<'r, 'm>(
        &self,
        repairs: &'r [Vec<Mutant<'m>>],
        test: impl Fn(&Source) -> Result<Option<Mending>, Halt>,
    ) -> Result<Option<(&'r [Mutant<'m>], Mending)>, Halt> {
        for repair in repairs {
            if let Some(mending) = test(&self.outline.source.repaired(&edits(repair)))? {
                return Ok(Some((repair, mending)));
            }
        }
        Ok(None)
    }

    fn builds_further(&self, copy: &Source, unbuilt: &Finding) -> Result<Option<Mending>, Halt> {
        let is_further = match self.runtime.load(copy, Purpose::Verdict) {
            Ok(_) => true,
            // An error is often told a line late, so the next must be beyond that.
            Err(BuildError::Compile(error)) => {
                let old = unbuilt.lines.first().map(|&span| self.outline.source.locate(span));
                let new = error.lines.first().map(|&span| copy.locate(span));
                old.zip(new)
                    .is_some_and(|(old, new)| (new.cell, new.line) > (old.cell, old.line + 1))
            }
            Err(BuildError::Halt(Halt::Interrupted)) => return Err(Halt::Interrupted),
            Err(_) => false,
        };
        Ok(is_further.then_some((0, Reach::Build)))
    }

    /// Takes so many from the budget of builds, if they are left.
    fn can_build(&mut self, builds: usize) -> bool {
        let can = builds > 0 && self.builds + builds <= TRAP_BUILDS;
        self.builds += if can { builds } else { 0 };
        can
    }

    fn ends_crash<'r, 'm>(
        &mut self,
        sighting: &Sighting,
        repairs: &'r [Vec<Mutant<'m>>],
        findings: &[Finding],
    ) -> Result<Option<(&'r [Mutant<'m>], Mending)>, Halt> {
        let has_crashed =
            |it: &&Finding| it.verdict == Verdict::RuntimeError && it.scale().is_none();
        let Some((at, crashed)) = findings.iter().find_position(has_crashed) else {
            return Ok(None);
        };
        // A form that right programs have may end one crash by luck, but not one that hides all else.
        let is_sure = sighting.proof != Proof::Cure;
        if !(is_sure || self.tested.passing.len() < self.tested.failing.len())
            || !self.can_build(repairs.len())
        {
            return Ok(None);
        }
        let others = self.tested.failing.iter().take(if is_sure { 0 } else { CRASH_INPUTS });
        let tests = chain!([counterexample(crashed)], others.cloned()).collect_vec();
        let source = self.outline.source;
        self.first(repairs, |copy| {
            let Some(mut program) = load(self.runtime, copy)? else { return Ok(None) };
            let outcomes =
                program.run(&tests.iter().map(|it| &*it.input).collect_vec(), RunOptions::QUICK)?;
            let stops_there = |outcome: &Outcome| {
                let Ending::Crashed(crash) = &outcome.ending else { return false };
                let line = crash.lines.first().map(|&span| copy.locate(span));
                let is_same = line == crashed.lines.first().map(|&span| source.locate(span))
                    || crashed.crash.as_ref() == Some(&crash.kind)
                        && crash.cause == Cause::Recursion;
                // A repair may only have stopped the run sooner, if it is doubtful or crashes itself.
                let is_its_own = !is_same && line == Some(source.locate(sighting.span));
                !is_sure || is_its_own || is_same && crash.message == crashed.log
            };
            let passes = outcomes.first().is_some_and(|it| self.tested.is_right(&tests[0], it));
            let reach = if passes { Reach::Fault } else { Reach::Crash };
            Ok((!outcomes.iter().any(stops_there)).then_some((at, reach)))
        })
    }

    /// Sets `effect` if a repair changes a counterexample's run, even where none can be chosen.
    fn changes_run<'r, 'm>(
        &mut self,
        sighting: &Sighting,
        repairs: &'r [Vec<Mutant<'m>>],
        (follower, program): (&mut Follower, &mut dyn Program),
        findings: &mut Vec<Finding>,
        effect: &mut Option<Effect>,
    ) -> Result<Option<(&'r [Mutant<'m>], Mending)>, Halt> {
        let is_sure = sighting.proof == Proof::Change;
        // What a switch can stand for is left to the search, which weighs it against other edits.
        let is_unswitched = sighting.proof == Proof::Cure
            && repairs.iter().flatten().any(|it| it.changes.is_empty());
        if !(is_sure || is_unswitched) || !self.can_build(repairs.len()) {
            return Ok(None);
        }
        let is_failure = |it: &Finding| it.verdict.is_failure() && it.scale().is_none();
        let places = findings.iter().positions(is_failure).collect_vec();
        let examples = places.iter().map(|&at| counterexample(&findings[at]));
        let others = chain!(self.small, self.tested.passing.iter().take(TRAP_INPUTS));
        let tests = examples.chain(others.cloned()).collect_vec();
        let before = follower.sketch(&tests)?;
        let passes =
            |run: &Observed| !run.timeline.is_cut && self.tested.is_right(run.test, &run.outcome);
        let (mut tried, mut has_run) = (Vec::new(), false);
        for repair in repairs {
            let copy = self.outline.source.edited(&edits(repair));
            let Some(after) = follower.sketch_copy(&copy, self.runtime, &tests)? else { continue };
            has_run = true;
            let reach = |at: usize| if passes(&after[at]) { Reach::Fault } else { Reach::Trap };
            let changes = |&at: &usize| {
                let is_wrong = at < places.len()
                    || before[at].outcome.ending == Ending::Finished && !passes(&before[at]);
                is_wrong
                    && differ(&before[at], &after[at])
                    && (is_sure || passes(&after[at]) && at < places.len())
            };
            // Its example is a counterexample that is known, and else the shortest other input.
            let rank =
                |&at: &usize| (at.min(places.len()), !passes(&after[at]), tests[at].input.len());
            let example = (0..tests.len()).filter(changes).min_by_key(rank);
            let spoils = before.iter().zip(&after).any(|(old, new)| passes(old) && !passes(new));
            let Some(at) = example.filter(|_| is_sure || !spoils) else { continue };
            *effect = effect.or((at < places.len()).then_some(Effect(true)));
            let outputs = after.iter().map(|run| run.outcome.stdout.clone()).collect_vec();
            tried.push((
                after.iter().filter(|it| passes(it)).count(),
                outputs,
                &repair[..],
                at,
                reach(at),
            ));
        }
        if tried.is_empty() && has_run {
            self.harmless.extend(sighting.mistake);
        }
        // Of readings that differ, only one that passes most inputs can be told from a lucky one.
        if !tried.iter().map(|(_, outputs, ..)| outputs).all_equal() {
            tried.retain(|&(passed, ..)| 2 * passed > tests.len());
        }
        let best = tried.into_iter().max_set_by_key(|&(passed, ..)| passed);
        let is_clear = best.iter().map(|(_, outputs, ..)| outputs).all_equal();
        let Some(&(_, _, repair, at, reach)) = best.first().filter(|_| is_clear) else {
            return Ok(None);
        };
        if at >= places.len() {
            let Some(own) = witness(program, &tests[at], Verdict::WrongAnswer)? else {
                return Ok(None);
            };
            findings.push(own);
        }
        Ok(Some((repair, (places.get(at).copied().unwrap_or(findings.len() - 1), reach))))
    }
}

fn failing(finding: &Finding) -> Failing {
    match finding.symptom() {
        _ if finding.verdict == Verdict::CompileError => Failing::Build,
        Some(Symptom::ReadsPastEnd) if !finding.actual.trim().is_empty() => Failing::ReadsOn,
        Some(Symptom::IgnoresInput) => Failing::Unread,
        Some(Symptom::Silent) => Failing::Silent,
        Some(Symptom::Constant) => Failing::Constant,
        _ => Failing::Otherwise,
    }
}

/// Whether two runs print or end otherwise. Two that never end are told apart by their values.
fn differ(old: &Observed, new: &Observed) -> bool {
    let ending = |run: &Observed| match &run.outcome.ending {
        Ending::Crashed(crash) if !run.timeline.is_cut => Some(crash.kind.clone()),
        _ => None,
    };
    let last = |run: &Observed| {
        let head =
            run.timeline.moments.iter().rfind(|it| it.probe.is_head() && run.timeline.is_cut)?;
        Some(
            head.variables()
                .map(|(_, name, shown)| (name.clone(), shown.text.clone()))
                .sorted()
                .collect_vec(),
        )
    };
    old.outcome.stdout != new.outcome.stdout || ending(old) != ending(new) || last(old) != last(new)
}
