//! A walk as a report shows it: where each piece is at each line, and the first wrong step.

use std::ops::ControlFlow;

use itertools::Itertools;

use super::blame::Lines;
use super::course::{Parting, Walk};
use super::matching::Matching;
use crate::engine::{AnyCase, Piece, Stage};
use crate::judge::claim::{Claim, Doubt, require};
use crate::judge::comparison::{Agreement, Difference, Miscount, Move, Path, Place, Stop};
use crate::judge::locate::budgets::REPLAY_VISITS;
use crate::judge::locate::truth::Truth;
use crate::judge::{Ending, Outcome};
use crate::source::probes::Timeline;

/// How a run ended, and what its answer says.
pub(in crate::judge::locate) struct Printed {
    has_finished: bool,
    is_right: bool,
    /// Where the answer puts the pieces, in a problem whose answer is their places.
    pieces: Option<Vec<Piece>>,
}

impl Printed {
    pub fn of(case: &dyn AnyCase, outcome: &Outcome) -> Self {
        let has_finished = outcome.ending == Ending::Finished;
        let mut printed = Self { has_finished, is_right: false, pieces: None };
        case.play(&mut |moment| {
            if let (Stage::End { answer, .. }, true) = (moment.stage(), has_finished) {
                let right = answer.split_whitespace().collect_vec();
                let own = outcome.stdout.split_whitespace().tail(right.len()).collect_vec();
                printed.is_right = own == right;
                printed.pieces = moment.claimed(&own).map(|scene| scene.pieces);
            }
            ControlFlow::Continue(())
        });
        printed
    }
}

/// "These variables are the pieces" is false if the program's answer has them end elsewhere.
impl Claim<Printed> for Path {
    fn describe(&self) -> String {
        format!("{} is the piece", self.names.join(", "))
    }

    fn test(&self, printed: &Printed) -> Result<(), Doubt> {
        let is_printed = |end: &Piece| {
            let is_it = |piece: &Piece| (piece.figure, piece.pos) == (end.figure, end.pos);
            printed.pieces.as_ref().is_none_or(|pieces| pieces.iter().any(is_it))
        };
        require(self.ends.iter().all(is_printed), "the answer that was printed says otherwise")
    }
}

/// "Your path is right" is false if any cell differs, or if either run goes on after the other.
impl Claim<Path> for Agreement {
    fn describe(&self) -> String {
        "the path is right".into()
    }

    fn test(&self, path: &Path) -> Result<(), Doubt> {
        require(path.difference.is_none() && path.actual == path.expected, "the runs part")?;
        require(path.is_whole, "not every piece was followed to the end")
    }
}

/// Also gives each stop its pieces and its true step.
pub(in crate::judge::locate) fn path(
    matching: &Matching,
    timeline: &Timeline,
    truth: &Truth,
    printed: &Printed,
    stops: &mut [Stop],
) -> Option<Path> {
    let walk = Walk::of(matching, timeline, truth, REPLAY_VISITS)?;
    let lines = Lines(timeline);
    place_pieces(&walk, lines, truth, matching.is_stepwise, stops);
    let difference = walk.parting(truth, matching.is_stepwise).and_then(|parting| {
        // A run that crashes or hangs does not stop by any choice of its own.
        let is_chosen = parting.actual != Move::Stops || printed.has_finished;
        difference(matching, &walk, truth, lines, (parting, is_chosen), stops)
    });
    let is_followed =
        |piece: usize| walk.visits[0].places[piece].is_some() || truth.path(piece).len() == 1;
    let last = walk.visits.last().filter(|_| !walk.is_cut);
    let ends = last.iter().flat_map(|last| last.places.iter().zip(&truth.pieces));
    Some(Path {
        axes: truth.axes,
        is_routed: truth.is_routed,
        expected: truth.path(0),
        actual: walk.path(0),
        names: matching.main()?.slots().map(ToString::to_string),
        ends: ends
            .filter_map(|(place, mover)| Some(mover.figure.at(place.as_ref()?.pos)))
            .collect(),
        is_whole: !walk.is_cut
            && !truth.is_cut
            && (printed.is_right || !walk.may_have_gone_on)
            && (0..truth.pieces.len()).all(is_followed),
        difference,
    })
}

/// Also puts the stops round the difference beside its step.
fn difference(
    matching: &Matching,
    walk: &Walk,
    truth: &Truth,
    lines: Lines,
    (parting, is_chosen): (Parting, bool),
    stops: &mut [Stop],
) -> Option<Difference> {
    let (before, after) = (&walk.visits[parting.visits.0], &walk.visits[parting.visits.1]);
    let holder = walk.holders[parting.piece].as_ref()?;
    let window = (before.moment, after.moment);
    let counted = parting.count.and_then(|count| Some((count, matching.counts[count].as_ref()?)));
    let blamed = match counted {
        Some((_, slot)) => lines.blame_count(slot, window),
        None if is_chosen => lines.blame(&parting, holder, window),
        None => Vec::new(),
    };
    let miscount = counted.and_then(|(count, slot)| {
        Some(Miscount {
            name: truth.counts[count].clone(),
            holder: slot.to_string(),
            expected: truth.steps[parting.step].counts[count],
            actual: after.counts[count]?,
            is_written: before.counts[count] != after.counts[count],
        })
    });
    let mover = lines.mover(holder, window).filter(|_| matches!(parting.actual, Move::To(_)));
    let mover = mover.max(blamed.first().copied().filter(|_| counted.is_some()));
    let stop = mover
        .or(blamed.first().copied().filter(|&line| line >= before.moment))
        .map_or(after.moment, |line| line + 1);
    // Of several pieces that move in one step, all are drawn when the last has.
    let pos = |place: Option<Place>| place.map(|place| place.pos);
    let shows_it =
        |each: &Stop| pos(each.pieces[parting.piece]) == pos(after.places[parting.piece]);
    let stop =
        stop + stops[stop..].iter().position(shows_it).filter(|_| mover.is_some()).unwrap_or(0);
    let values = blamed.first().map(|&line| {
        let reads = &lines.0.moments[line].probe.flow.reads;
        stops[line].variables.iter().filter(|(name, _)| reads.contains(name)).cloned().collect()
    });
    let places = &truth.steps[parting.step.saturating_sub(1)].places;
    let blocker = places.iter().position(|place| parting.actual == Move::To(place.pos));
    let blocker =
        blocker.filter(|&it| it != parting.piece).and_then(|it| walk.holders[it].as_ref());
    // A run that stops has decided so in its last rounds. An earlier test could reach the cell by luck.
    let since = match parting.actual {
        Move::Stops => parting.visits.0.max(parting.visits.1.saturating_sub(2)),
        _ => parting.visits.0,
    };
    let deciding = (walk.visits[since].moment, window.1);
    let leads =
        (is_chosen && counted.is_none()).then(|| lines.leads(&parting, holder, blocker, deciding));
    let step = parting.step as u64;
    for (at, each) in stops.iter_mut().enumerate() {
        each.step = match at {
            _ if at < stop => each.step.min(step.saturating_sub(1)),
            _ if at <= after.moment => step,
            _ => each.step.max(step),
        };
    }
    Some(Difference {
        stop,
        step,
        piece: parting.piece,
        name: truth.pieces[parting.piece].name.clone(),
        from: places[parting.piece],
        expected: parting.expected,
        actual: parting.actual,
        miscount,
        lines: blamed.iter().map(|&line| stops[line].span).collect(),
        values: values.unwrap_or_default(),
        leads: leads.unwrap_or_default(),
    })
}

/// A piece is drawn on its new cell from the line that puts it there.
fn place_pieces(walk: &Walk, lines: Lines, truth: &Truth, is_stepwise: bool, stops: &mut [Stop]) {
    let pieces = 0..truth.pieces.len();
    let arrivals = pieces.clone().map(|piece| truth.arrivals(piece)).collect_vec();
    let mut changes = vec![(walk.visits[0].moment, 0, 0)];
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
                .and_then(|holder| lines.mover(holder, (before.moment, after.moment)));
            shown = shown.max(mover.map(|line| line + 1));
        }
        changes.push((
            shown.unwrap_or(after.moment),
            at + 1,
            if is_stepwise { at + 1 } else { step },
        ));
    }
    let last_step = truth.steps.len() - 1;
    for (at, stop) in stops.iter_mut().enumerate() {
        let change = changes[..changes.partition_point(|&(moment, ..)| moment <= at)].last();
        stop.pieces = change.map_or_else(
            || vec![None; pieces.len()],
            |&(_, visit, _)| walk.visits[visit].places.clone(),
        );
        stop.step = change.map_or(0, |&(.., step)| step.min(last_step)) as u64;
        // An arrow turns with its variable, wherever that is in scope.
        for (place, holder) in stop.pieces.iter_mut().zip(&walk.holders) {
            if let (Some(place), Some(holder), Some(moment)) =
                (place, holder, lines.0.moments.get(at))
            {
                place.heading = holder.heading(|slot| moment.number(slot)).or(place.heading);
            }
        }
    }
    if let Some(end) = stops.last_mut().filter(|_| !walk.is_cut) {
        end.step = last_step as u64;
    }
}
