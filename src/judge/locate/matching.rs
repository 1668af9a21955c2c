//! Finding the variables that hold the pieces, whatever their names, origin and axes: those that
//! follow the true run for longest, at one loop or function.

use super::slots::{Holder, Reader, Slot};
use super::table::{Sample, Table, path};
use super::truth::Truth;
use crate::engine::Mover;
use crate::source::probes::{Probe, ProbeKind, Record};

pub(super) struct Matching {
    /// The loop or the function at which the pieces are looked at.
    pub head: Probe,
    /// For the first pieces of the true state.
    holders: Vec<Option<Holder>>,
    /// The program passes there once for each true step.
    pub is_stepwise: bool,
    /// Even when it is right, it puts a piece on the cell that ends the run.
    pub overshoots: bool,
    /// The slot of each of the true state's counts.
    pub counts: Vec<Option<Slot>>,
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
            // A helper function sees the piece under other names, and misses its last move.
            let weight = if head.kind == ProbeKind::LoopHead { 5 } else { 4 };
            // Of two places that fit alike, one that keeps step tells more.
            Some((((score + 1) * weight, table.is_stepwise()), head.clone(), table, holder))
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
        let counts = if is_stepwise { table.counts() } else { Vec::new() };
        Some(Self {
            head,
            holders: vec![Some(main), second],
            is_stepwise,
            overshoots,
            counts,
            reader,
        })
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
        let holder = |(piece, start): (usize, &Mover)| {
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
