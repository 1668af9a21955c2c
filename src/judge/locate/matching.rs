//! Finding the variables that hold the pieces, whatever their names, origin and axes.
//!
//! At one loop or function, a slot that holds a coordinate starts at the piece's on every input,
//! give or take one sign and one offset, and then takes the true values for as long as the program
//! is right. The place and the slots that do so for longest are the match.

use std::collections::{BTreeMap, HashMap};

use itertools::{Itertools, iproduct};

use super::budgets::{
    AXES_PAIRED, FIRST_MOVES, ONCE_A_STEP, SAME_HEADING, SAME_START, SURVEY_VISITS,
};
use super::slots::{Axis, Holder, Reader, Slot};
use super::truth::Truth;
use crate::grid::{Heading, Pos};
use crate::judge::Rate;
use crate::source::probes::{Probe, ProbeKind, Record, Trace};

/// A probed run on a small input.
pub(super) struct Sample<'a> {
    pub truth: Truth,
    pub trace: &'a Trace,
    pub is_right: bool,
}

pub(super) struct Matching {
    /// The loop or the function at which the pieces are looked at.
    pub head: Probe,
    /// For the first pieces of the true state.
    holders: Vec<Option<Holder>>,
    /// The program passes there once for each true step.
    pub is_stepwise: bool,
    /// Even when it is right, it puts a piece on the cell that ends the run.
    pub overshoots: bool,
    pub reader: Reader,
}

impl Matching {
    pub fn find(probes: &[Probe], samples: &[Sample]) -> Option<Self> {
        let reader = Reader::default();
        let heads = probes
            .iter()
            .filter(|probe| matches!(probe.kind, ProbeKind::LoopHead | ProbeKind::FunctionHead));
        let fit = |head: &Probe| {
            let table = Table::new(head, probes, samples, &reader);
            let (score, holder) = table.holder(0, None)?;
            // Of two places that fit alike, one that keeps step tells more.
            Some((
                (score, table.is_stepwise(), head.kind == ProbeKind::LoopHead),
                head.clone(),
                table,
                holder,
            ))
        };
        let (_, head, table, main) = heads.filter_map(fit).rev().max_by_key(|(rank, ..)| *rank)?;
        let second = table.holder(1, Some(&main)).map(|(_, holder)| holder);
        let overshoots = table.runs.iter().any(|(sample, series)| {
            sample.is_right
                && sample.truth.steps.last().and_then(|step| step.refused).is_some_and(|cell| {
                    path(series, &main).last() == Some(&cell)
                        && sample.truth.path(0).last() != Some(&cell)
                })
        });
        let is_stepwise = table.is_stepwise();
        Some(Self { head, holders: vec![Some(main), second], is_stepwise, overshoots, reader })
    }

    pub fn main(&self) -> Option<&Holder> {
        self.holders.first()?.as_ref()
    }

    pub fn variables(&self) -> Vec<usize> {
        self.holders
            .iter()
            .flatten()
            .flat_map(|holder| [holder.row.slot.variable, holder.col.slot.variable])
            .collect()
    }

    /// Where each of a run's pieces is kept, going by its first visit.
    pub fn holders(&self, truth: &Truth, probes: &[Probe], first: &Record) -> Vec<Option<Holder>> {
        let holder = |(piece, start): (usize, &crate::engine::Mover)| {
            let starts_there = |holder: &Holder| {
                holder
                    .place(|slot| self.reader.get(slot, probes, first))
                    .is_some_and(|place| place.pos == start.pos)
            };
            // Pieces of one kind are kept in a list.
            let main = self.main().filter(|_| piece > 0);
            let listed = main.and_then(|main| {
                (0..2).filter_map(|at| main.shifted(at, piece)).find(starts_there)
            });
            listed.or_else(|| self.holders.get(piece).cloned().flatten())
        };
        truth.pieces.iter().enumerate().map(holder).collect()
    }
}

/// Each slot's value at each visit.
type Series = BTreeMap<Slot, Vec<Option<i64>>>;

/// What one place saw on the inputs that came there.
struct Table<'s> {
    runs: Vec<(&'s Sample<'s>, Series)>,
}

/// An axis, how many true moves it follows, and whether the start alone vouches for it.
type Candidate = (Axis, usize, bool);
type Coordinate = fn(Pos) -> i64;
const ROW: Coordinate = |pos| pos.row.into();
const COL: Coordinate = |pos| pos.col.into();

impl<'s> Table<'s> {
    fn new(head: &Probe, probes: &[Probe], samples: &'s [Sample], reader: &Reader) -> Self {
        let series = |sample: &'s Sample| {
            let visits =
                sample.trace.records.iter().filter(|record| probes[record.probe].is_with(head));
            let visits = visits.take(SURVEY_VISITS).collect_vec();
            let mut series = Series::new();
            for (&variable, value) in
                probes[visits.first()?.probe].variables.iter().zip(&visits[0].values)
            {
                for (keys, _) in reader.numbers(value).iter() {
                    let slot = Slot { variable, keys: keys.clone() };
                    let values =
                        visits.iter().map(|record| reader.get(&slot, probes, record)).collect();
                    series.insert(slot, values);
                }
            }
            Some((sample, series))
        };
        let runs = samples.iter().filter_map(series).collect_vec();
        Self { runs: if 2 * runs.len() >= samples.len() { runs } else { Vec::new() } }
    }

    fn with_piece(&self, piece: usize) -> impl Iterator<Item = &(&'s Sample<'s>, Series)> + Clone {
        self.runs.iter().filter(move |(sample, _)| piece < sample.truth.pieces.len())
    }

    fn holder(&self, piece: usize, taken: Option<&Holder>) -> Option<(usize, Holder)> {
        let straight = self.pair(piece, [ROW, COL], taken);
        // A program that reads the start the other way round still moves as it is told.
        let crossed = self.pair(piece, [COL, ROW], taken).filter(|(score, _)| {
            *score > 2 * straight.as_ref().map_or(0, |(score, _)| *score) + self.runs.len()
        });
        let (score, holder) = crossed.or(straight)?;
        Some((score, Holder { heading: self.heading(piece, &holder), ..holder }))
    }

    /// `starts` are the coordinates of the true start at which the row and the column begin.
    fn pair(
        &self,
        piece: usize,
        starts: [Coordinate; 2],
        taken: Option<&Holder>,
    ) -> Option<(usize, Holder)> {
        let is_free = |axis: &Axis| {
            taken.is_none_or(|main| ![&main.row.slot, &main.col.slot].contains(&&axis.slot))
        };
        let (rows, cols) = (self.axes(piece, ROW, starts[0]), self.axes(piece, COL, starts[1]));
        let best = |all: &[Candidate]| {
            all.iter()
                .filter(|(axis, ..)| self.moves(&axis.slot))
                .take(AXES_PAIRED)
                .cloned()
                .collect_vec()
        };
        // A program that never turns has one coordinate that never changes, beside the other.
        let beside = |all: &[Candidate], other: &Candidate| {
            all.iter()
                .find(|(axis, ..)| {
                    !self.moves(&axis.slot)
                        && axis.slot.is_beside(&other.0.slot)
                        && (other.2 || axis.offset == other.0.offset)
                })
                .cloned()
        };
        let pairs = itertools::chain!(
            iproduct!(best(&rows), best(&cols)),
            best(&rows).into_iter().filter_map(|row| Some((row.clone(), beside(&cols, &row)?))),
            best(&cols).into_iter().filter_map(|col| Some((beside(&rows, &col)?, col))),
        );
        let score = |((row, _, row_is_sure), (col, _, col_is_sure)): (Candidate, Candidate)| {
            let holder = Holder { row, col, heading: None };
            let shape = |path: Vec<Pos>| path.iter().map(|&pos| pos - path[0]).collect_vec();
            let (mut score, mut first_moves) = (0, Vec::new());
            for (sample, series) in self.with_piece(piece) {
                let (right, own) = (shape(sample.truth.path(piece)), shape(path(series, &holder)));
                let shared = common_prefix(&right, &own);
                score += 2 * shared.saturating_sub(1) + usize::from(right == own);
                first_moves.push(shared > 1);
            }
            let is_pair = holder.row.slot.is_beside(&holder.col.slot);
            let is_sure = row_is_sure && col_is_sure
                || Rate::from_iter(first_moves).reaches(FIRST_MOVES)
                    && (is_pair || score > 6 * self.runs.len());
            let is_usable = is_sure
                && holder.row.slot != holder.col.slot
                && is_free(&holder.row)
                && is_free(&holder.col);
            is_usable.then_some((score + usize::from(is_pair), holder))
        };
        pairs.filter_map(score).collect_vec().into_iter().rev().max_by_key(|(score, _)| *score)
    }

    fn moves(&self, slot: &Slot) -> bool {
        self.runs.iter().any(|(_, series)| {
            series.get(slot).is_some_and(|values| !values.iter().flatten().all_equal())
        })
    }

    /// The slots that may hold a coordinate, the likeliest first.
    fn axes(&self, piece: usize, coordinate: Coordinate, start: Coordinate) -> Vec<Candidate> {
        let runs = self.with_piece(piece);
        let start = |sample: &Sample| start(sample.truth.pieces[piece].pos);
        let is_anchored = runs.clone().map(|(sample, _)| start(sample)).unique().count() >= 3;
        let is_endless = runs.clone().all(|(sample, _)| sample.truth.is_endless);
        let paths = runs.clone().map(|(sample, _)| {
            sample.truth.path(piece).into_iter().map(coordinate).dedup().collect_vec()
        });
        let paths = paths.collect_vec();
        let candidate = |(slot, sign): (&Slot, i64)| {
            let offsets = runs
                .clone()
                .map(|(sample, series)| Some(start(sample) - sign * series.get(slot)?[0]?));
            let offsets = offsets.collect_vec();
            let offset = offsets.iter().flatten().sorted().dedup_with_count().max()?.1;
            // From a fixed corner, cells are counted from 0 or from 1, and away from it.
            let is_natural = is_anchored || is_endless || sign == 1 && (-1..=0).contains(offset);
            if !is_natural
                || !Rate::from_iter(offsets.iter().map(|each| each.as_ref() == Some(offset)))
                    .reaches(SAME_START)
            {
                return None;
            }
            let followed = runs.clone().zip(&paths).filter_map(|((_, series), right)| {
                let values = series.get(slot)?;
                let own = values
                    .iter()
                    .flatten()
                    .map(|value| right[0] + sign * (value - values[0].unwrap_or(0)));
                Some(common_prefix(right, &own.dedup().collect_vec()))
            });
            Some((Axis { slot: slot.clone(), sign, offset: *offset }, followed.sum(), is_anchored))
        };
        let slots = runs.clone().flat_map(|(_, series)| series.keys()).sorted().dedup();
        let candidates = slots.cartesian_product([1, -1]).filter_map(candidate);
        candidates
            .sorted_by_key(|&(_, followed, _): &Candidate| std::cmp::Reverse(followed))
            .collect()
    }

    /// The slot whose value says which way the program's own piece moves to a new cell.
    fn heading(&self, piece: usize, holder: &Holder) -> Option<(Slot, HashMap<i64, Heading>)> {
        let (sample, first) = self.with_piece(piece).next()?;
        sample.truth.pieces[piece].heading?;
        // A step may turn before it moves, or after.
        let fit = |(slot, lag): (&Slot, usize)| {
            let mut seen = Vec::new();
            for (_, series) in self.with_piece(piece) {
                let cells = places(series, holder);
                for (at, (from, to)) in cells.iter().tuple_windows().enumerate() {
                    let way = from
                        .zip(*to)
                        .filter(|_| !cells[..at].contains(to))
                        .and_then(|(from, to)| Heading::of(to - from));
                    seen.extend(way.and_then(|way| Some((series.get(slot)?[at + lag]?, way))));
                }
            }
            let commonest = seen
                .iter()
                .counts()
                .into_iter()
                .sorted_by_key(|&(&(value, way), count)| (count, value, way as u8));
            let table: HashMap<_, _> = commonest.map(|(&pair, _)| pair).collect();
            let agreeing = seen.iter().filter(|(value, way)| table[value] == *way).count();
            let is_heading = (3..=4).contains(&table.len()) && table.values().all_unique();
            let agrees = Rate::from_iter(seen.iter().map(|(value, way)| table[value] == *way))
                .reaches(SAME_HEADING);
            (is_heading && agrees).then(|| (agreeing, slot.clone(), table))
        };
        let fits = first.keys().cartesian_product([0, 1]).filter_map(fit).collect_vec();
        fits.into_iter()
            .rev()
            .max_by_key(|(agreeing, ..)| *agreeing)
            .map(|(_, slot, table)| (slot, table))
    }

    fn is_stepwise(&self) -> bool {
        let keeps_step = |(sample, series): &(&Sample, Series)| {
            let visits = series.values().next().map_or(0, Vec::len);
            (visits..=visits + usize::from(sample.truth.ends_itself))
                .contains(&sample.truth.steps.len())
        };
        let right = self.runs.iter().filter(|(sample, _)| sample.is_right).collect_vec();
        let telling = if right.len() >= 3 { right } else { self.runs.iter().collect() };
        Rate::from_iter(telling.into_iter().map(keeps_step)).reaches(ONCE_A_STEP)
    }
}

fn places(series: &Series, holder: &Holder) -> Vec<Option<Pos>> {
    let visits = series.values().next().map_or(0, Vec::len);
    (0..visits).map(|at| Some(holder.place(|slot| series.get(slot)?[at])?.pos)).collect()
}

fn path(series: &Series, holder: &Holder) -> Vec<Pos> {
    places(series, holder).into_iter().flatten().dedup().collect()
}

pub(super) fn common_prefix<T: PartialEq>(a: &[T], b: &[T]) -> usize {
    a.iter().zip(b).take_while(|(a, b)| a == b).count()
}
