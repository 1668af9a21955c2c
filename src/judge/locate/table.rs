//! What one loop or function saw of each slot, on each of a few small inputs.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::budgets::{ONCE_A_STEP, SURVEY_VISITS};
use super::slots::{Holder, Reader, Slot};
use super::truth::Truth;
use crate::grid::Pos;
use crate::judge::Rate;
use crate::source::probes::{Probe, Trace};

/// A probed run on a small input.
pub(super) struct Sample<'a> {
    pub truth: Truth,
    pub trace: &'a Trace,
    pub is_right: bool,
}

/// Each slot's value at each visit.
pub(super) type Series = BTreeMap<Slot, Vec<Option<i64>>>;

/// What one place saw on the inputs that came there.
pub(super) struct Table<'s> {
    pub runs: Vec<(&'s Sample<'s>, Series)>,
}

impl<'s> Table<'s> {
    pub fn new(head: &Probe, probes: &[Probe], samples: &'s [Sample], reader: &Reader) -> Self {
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

    pub fn with_piece(
        &self,
        piece: usize,
    ) -> impl Iterator<Item = &(&'s Sample<'s>, Series)> + Clone {
        self.runs.iter().filter(move |(sample, _)| piece < sample.truth.pieces.len())
    }

    pub fn is_stepwise(&self) -> bool {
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

pub(super) fn places(series: &Series, holder: &Holder) -> Vec<Option<Pos>> {
    let visits = series.values().next().map_or(0, Vec::len);
    (0..visits).map(|at| Some(holder.place(|slot| series.get(slot)?[at])?.pos)).collect()
}

pub(super) fn path(series: &Series, holder: &Holder) -> Vec<Pos> {
    places(series, holder).into_iter().flatten().dedup().collect()
}

pub(super) fn common_prefix<T: PartialEq>(a: &[T], b: &[T]) -> usize {
    a.iter().zip(b).take_while(|(a, b)| a == b).count()
}
