//! The line of a fault that no small edit mends, from what its run shows.
//!
//! Many lines lead to a wrong step, the input's and the declarations among them. Each kind of
//! pointer here needs something in the run that sets its line apart, and a fault gets the first.

use std::rc::Rc;

use itertools::Itertools;

use super::budgets::FORCED_TESTS;
use super::fault::Fault;
use super::follow::Follower;
use super::repair::Mutants;
use crate::judge::claim::{Claim, Doubt, require, verify};
use crate::judge::comparison::{Comparison, Difference, Move};
use crate::judge::located::{Located, Pointer, Reason};
use crate::judge::{Ending, Finding, Halt, Runtime, Tested};
use crate::source::edits::forced;
use crate::source::probes::Timeline;
use crate::source::{Outline, Span};

/// What a run shows of a line.
struct Shown(bool);

/// To blame a line on the run alone is false unless the run shows just what its reason says.
impl Claim<Shown> for Pointer {
    fn describe(&self) -> String {
        format!("{self:?}")
    }

    fn test(&self, &Shown(is_shown): &Shown) -> Result<(), Doubt> {
        require(is_shown, "it only ran on the way to the wrong step")
    }
}

pub(super) fn blame(
    follower: &Follower,
    runtime: &dyn Runtime,
    tested: &Tested,
    fault: &Fault,
    finding: &mut Finding,
) -> Result<(), Halt> {
    let located = &finding.located;
    let is_open = located.blamed.is_empty();
    let Some(run) = located.run.clone().filter(|_| is_open) else { return Ok(()) };
    let (timeline, at) = (&fault.timeline, |stop: usize| run.stops[stop].span);
    let mut claims: Vec<(Reason, Vec<Span>, bool)> = Vec::new();
    let (mut extra, mut retold) = (None, None);
    if fault.crash.is_some() {
        claims.extend(
            origin(follower.outline, fault, located)
                .map(|(span, is_small)| (Reason::Origin, vec![span], is_small)),
        );
    } else if let Some(difference) = run.difference() {
        let leads = &difference.leads;
        let mover = leads.movers.iter().copied().map(at).collect_vec();
        let is_written = difference.miscount.as_ref().is_some_and(|count| count.is_written);
        let is_choice =
            matches!((difference.expected, difference.actual), (Move::To(_), Move::To(_)));
        let is_unwanted = !matches!(difference.expected, Move::To(_));
        let decider = match is_choice || located.hang.is_some() && !is_unwanted {
            true => None,
            false => decider(follower, runtime, tested, fault, &run, difference)?,
        };
        retold = decider.map(|stop| seen_at(&run, timeline, stop));
        let decider = decider.map(|stop| follower.outline.source.whole_line(at(stop)));
        // Where a piece is in the way, the move and the test that lets it pass share the blame.
        let onto = decider
            .and(mover.last().copied())
            .map(|span| Pointer { span, reason: Reason::Diverges });
        extra = onto.and_then(|pointer| verify(pointer, &Shown(leads.is_blocked)));
        claims.extend([
            (Reason::Diverges, difference.lines.iter().copied().take(1).collect(), is_written),
            (Reason::Overwrites, mover.iter().copied().tail(1).collect(), leads.was_right),
            (Reason::Chooses, leads.choosers.iter().copied().map(at).collect(), is_choice),
            (Reason::Decides, Vec::from_iter(decider), true),
            (Reason::Unguarded, mover, is_unwanted),
        ]);
    } else {
        let is_right = run.agreement.is_some() && run.outcome.ending == Ending::Finished;
        claims.push((
            Reason::Answer,
            Vec::from_iter(answer(follower.outline, timeline, &run)),
            is_right,
        ));
    }
    let verified = claims.into_iter().map(|(reason, spans, is_shown)| {
        spans
            .into_iter()
            .filter_map(|span| verify(Pointer { span, reason }, &Shown(is_shown)))
            .collect_vec()
    });
    finding.located.blamed = { verified }.find(|pointers| !pointers.is_empty()).unwrap_or_default();
    finding.located.blamed.extend(extra);
    if let Some(run) = retold {
        finding.located.run = verify(Rc::new(run), &*finding);
    }
    Ok(())
}

/// The same run, with the values of its wrong step taken at this stop.
fn seen_at(run: &Comparison, timeline: &Timeline, stop: usize) -> Comparison {
    let mut run = run.clone();
    let reads = &timeline.moments[stop].probe.flow.reads;
    let seen = run.stops[stop].variables.iter().filter(|(name, _)| reads.contains(name));
    run.seen = Some((run.stops[stop].span, seen.cloned().collect()));
    run
}

/// The line that made the list of a bad index, and whether the list is to blame: the index is within
/// the input's sizes, and the list is made without them.
fn origin(outline: &Outline, fault: &Fault, located: &Located) -> Option<(Span, bool)> {
    let overrun = located.operands.as_ref()?.overrun.as_ref()?;
    let writes = |name: &str| *name == overrun.variable;
    let maker = fault
        .timeline
        .moments
        .iter()
        .find(|it| it.probe.flow.writes.iter().any(|it| writes(it)))?;
    let sizes =
        fault.test.input.lines().next()?.split(' ').filter_map(|word| word.parse::<i64>().ok());
    let sizes = sizes.take(2).collect_vec();
    let is_within = sizes.iter().any(|size| (0..*size).contains(&overrun.value));
    let is_fixed = maker.probe.flow.reads.is_empty()
        && !maker.probe.is_head()
        && !outline.reads_input(maker.probe.header)
        && !outline.adds_to(Span::new(0, outline.source.code().len()), &overrun.variable);
    Some((maker.probe.header, is_within && is_fixed))
}

/// The stop at the test of the wrong step that makes it right when it is forced the other way.
fn decider(
    follower: &Follower,
    runtime: &dyn Runtime,
    tested: &Tested,
    fault: &Fault,
    run: &Comparison,
    difference: &Difference,
) -> Result<Option<usize>, Halt> {
    let flip = |&at: &usize| {
        let stop = &run.stops[at];
        Some((at, forced(follower.outline, stop.span, &stop.variables)?))
    };
    let flips = difference.leads.tests.iter().take(FORCED_TESTS).filter_map(flip);
    let (stops, flips): (Vec<_>, Vec<_>) = flips.unique_by(|(_, flip)| flip.edits.clone()).unzip();
    let built = if flips.is_empty() {
        None
    } else {
        Mutants::build(follower, flips.clone(), runtime, tested)?
    };
    let Some(mut mutants) = built else { return Ok(None) };
    let further = mutants.first_further(&fault.test)?;
    Ok(further
        .and_then(|found| flips.iter().position(|flip| flip.edits == found.edits))
        .map(|at| stops[at]))
}

/// The last line that changed what is printed, other than the path or the table, which are right.
fn answer(outline: &Outline, timeline: &Timeline, run: &Comparison) -> Option<Span> {
    let moments = &timeline.moments;
    let mut at = moments.iter().rposition(|it| outline.gives_answer(it.probe.header))?;
    let right = run.path.iter().flat_map(|path| path.names.clone());
    let right = right.chain(run.table.iter().map(|table| table.name.to_string())).collect_vec();
    // `print(solve())` is followed by the lines of `solve`, and ends with its `return`.
    loop {
        let flow = &moments[at].probe.flow;
        let names =
            flow.reads.iter().filter(|name| !right.iter().any(|right| right.starts_with(&***name)));
        let adder = |name: &str| {
            moments[..at].iter().rposition(|it| outline.adds_to(it.probe.header, name))
        };
        match names.filter_map(|name| timeline.writer(name, at).max(adder(name))).max() {
            Some(writer) if moments[writer].probe.flow.is_copy => at = writer,
            Some(writer) if !outline.reads_input(moments[writer].probe.header) => {
                return Some(moments[writer].probe.header);
            }
            _ => return Some(moments[at].probe.header),
        }
    }
}
