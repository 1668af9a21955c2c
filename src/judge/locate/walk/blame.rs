//! The lines that bring about a wrong step. They show where a fault surfaces, which need not be
//! where it is.

use std::collections::HashSet;

use itertools::Itertools;

use super::course::Parting;
use super::holder::Holder;
use crate::judge::comparison::{Leads, Move};
use crate::source::probes::{Key, Probe, ProbeKind, Slot, Timeline};
use crate::source::{Flow, Role};

/// Lines are followed back this far from the one that moves a piece.
const SOURCES: usize = 8;

/// A run, line by line. Moments are named by their places in it.
#[derive(Clone, Copy)]
pub(super) struct Lines<'a>(pub &'a Timeline);

impl Lines<'_> {
    fn probe(&self, moment: usize) -> &Probe {
        &self.0.moments[moment].probe
    }

    fn flow(&self, moment: usize) -> &Flow {
        &self.probe(moment).flow
    }

    /// The statement that last changed a piece's place between two moments.
    pub fn mover(&self, holder: &Holder, window: (usize, usize)) -> Option<usize> {
        self.changer(&holder.slots(), window)
    }

    fn changer(&self, slots: &[&Slot], (first, last): (usize, usize)) -> Option<usize> {
        let values = |at: usize| -> Option<Vec<i64>> {
            slots.iter().map(|slot| self.0.moments[at].number(slot)).collect()
        };
        let known = (first..=last).filter_map(|at| Some((at, values(at)?))).collect_vec();
        let (_, &(changed, _)) = known.iter().tuple_windows().filter(|(a, b)| a.1 != b.1).last()?;
        // The change may show only once a function that made it has returned.
        let acts = |&at: &usize| !self.flow(at).writes.is_empty() && !self.probe(at).is_head();
        let is_call = self.probe(changed).kind == ProbeKind::FunctionHead
            || self.probe(changed).frame == self.probe(changed - 1).frame;
        Some((first..changed).rfind(|at| is_call || acts(at)).unwrap_or(changed - 1))
    }

    /// The line that had just run when the runs parted, and then those that led to it.
    pub fn blame(&self, parting: &Parting, holder: &Holder, window: (usize, usize)) -> Vec<usize> {
        let names = holder.slots().map(|slot| self.name(slot));
        let mover = self.mover(holder, window).filter(|_| matches!(parting.actual, Move::To(_)));
        let tests = self.tests(&names, window, mover);
        let lines = match (parting.expected, mover) {
            (Move::To(_), None) if parting.step == 0 => {
                let starts = names.iter().filter_map(|name| self.0.writer(name, window.1));
                starts.flat_map(|start| self.sources(start, &[])).collect()
            }
            (Move::To(_), Some(mover)) => [self.sources(mover, &names), tests].concat(),
            // It moves where it should not, or the other way round.
            _ => {
                let inputs =
                    tests.first().map(|&test| self.sources(test, &names)).unwrap_or_default();
                let others = mover.into_iter().chain(inputs.into_iter().skip(1));
                tests.into_iter().interleave(others).collect()
            }
        };
        // A loop that has run out is a reason to stop too.
        let ran_out = |&at: &usize| {
            parting.actual == Move::Stops
                && self.probe(at).kind == ProbeKind::LoopExit
                && self.probe(at - 1).kind != ProbeKind::Statement(Role::Jump)
        };
        let (first, rest) = lines.split_at(lines.len().min(1));
        let exit = Some(window.1).filter(|&at| at > 0).filter(ran_out);
        self.one_a_line(first.iter().copied().chain(exit).chain(rest.iter().copied()))
    }

    /// `blocker` is the piece on the cell that this one has wrongly entered, if there is one.
    pub fn leads(
        &self,
        parting: &Parting,
        holder: &Holder,
        blocker: Option<&Holder>,
        window: (usize, usize),
    ) -> Leads {
        let names = holder.slots().map(|slot| self.name(slot));
        let mover = self.mover(holder, window).filter(|_| matches!(parting.actual, Move::To(_)));
        let earlier = mover.and_then(|last| self.mover(holder, (window.0, last)));
        let movers = earlier.into_iter().chain(mover).collect();
        let Move::To(goal) = parting.expected else {
            // A test that does not look at the piece in the way cannot know of it.
            let sees = |&test: &usize| {
                let read = self
                    .sources(test, &[])
                    .into_iter()
                    .flat_map(|at| &self.flow(at).reads)
                    .collect_vec();
                blocker.is_none_or(|it| {
                    it.slots()
                        .iter()
                        .any(|slot| read.iter().any(|name| ***name == *self.name(slot)))
                })
            };
            let tests = self
                .tests(&names, window, mover)
                .into_iter()
                .filter(|&at| self.looks_at(at, &names, window.0) && sees(&at));
            return Leads {
                movers,
                tests: tests.collect(),
                is_blocked: blocker.is_some(),
                ..Leads::default()
            };
        };
        let is_there = |at: usize| {
            holder.place(|slot| self.0.moments[at].number(slot)).is_some_and(|it| it.pos == goal)
        };
        // Between the two halves of a move, a piece may pass any cell.
        let rests = |at: usize| is_there(at) && self.probe(at).is_head();
        // A piece that seems to stay may have come there, and been put back by a loop that shares
        // its variables. A move that is tried and undone calls a function at most.
        let starts_loop = |at: usize| is_there(at) && self.probe(at).kind == ProbeKind::LoopHead;
        let put_back = self
            .mover(holder, window)
            .filter(|&last| mover.is_none() && (window.0..last).any(starts_loop));
        Leads {
            movers: put_back.map_or(movers, |last| vec![last]),
            was_right: put_back.is_some()
                || mover.is_some_and(|mover| (window.0..mover).any(rests)),
            tests: self.tests(&names, window, mover),
            is_blocked: false,
            choosers: mover.map(|mover| self.choosers(window.0, mover)).unwrap_or_default(),
        }
    }

    /// Whether a test reads one of these variables, or something worked out from them since `first`.
    fn looks_at(&self, test: usize, names: &[&str], first: usize) -> bool {
        let sources = self.sources(test, &[]).into_iter().filter(|&at| at >= first).chain([test]);
        sources.flat_map(|at| &self.flow(at).reads).any(|name| names.contains(&&**name))
    }

    /// The last comparison before a move that picked the best of several, and what it went by.
    fn choosers(&self, first: usize, mover: usize) -> Vec<usize> {
        let is_comparator = |at: usize| self.probe(at).kind == ProbeKind::FunctionHead;
        let chooses = |&at: &usize| {
            self.probe(at).chooses && (!self.probe(at).is_head() || is_comparator(at))
        };
        let Some(chooser) = (first..mover).rfind(chooses) else { return Vec::new() };
        if is_comparator(chooser) {
            return vec![chooser + 1];
        }
        let is_measure =
            |&at: &usize| at + 1 == chooser && !self.probe(at).is_head() && !self.flow(at).is_copy;
        let writers =
            self.flow(chooser).reads.iter().filter_map(|name| self.0.writer(name, chooser));
        writers.filter(is_measure).take(1).chain([chooser]).collect()
    }

    /// The same for a count that goes wrong: the line that changed it, or that should have.
    pub fn blame_count(&self, slot: &Slot, window: (usize, usize)) -> Vec<usize> {
        let name = self.name(slot);
        let writer = self.changer(&[slot], window).or_else(|| self.0.writer(name, window.1));
        let tests = self.tests(&[name], window, writer);
        let sources = writer.map(|writer| [vec![writer], self.sources(writer, &[])].concat());
        self.one_a_line(sources.unwrap_or_default().into_iter().interleave(tests))
    }

    fn one_a_line(&self, moments: impl IntoIterator<Item = usize>) -> Vec<usize> {
        moments.into_iter().unique_by(|&at| self.probe(at).line).collect()
    }

    /// What the code calls a slot.
    fn name<'s>(&'s self, slot: &'s Slot) -> &'s str {
        match slot.keys.last() {
            Some(Key::Name(member))
                if self
                    .0
                    .moments
                    .iter()
                    .any(|at| at.probe.flow.reads.iter().any(|name| **name == **member)) =>
            {
                member
            }
            _ => &slot.name,
        }
    }

    /// The tests in a window, the latest first. Those that depend on where a piece is, and could
    /// have kept the `mover` from running or undone it, go before the rest.
    fn tests(
        &self,
        names: &[&str],
        (first, last): (usize, usize),
        mover: Option<usize>,
    ) -> Vec<usize> {
        let mut derived: HashSet<&str> = names.iter().copied().collect();
        let (mut tests, mut was_derived) = (Vec::new(), false);
        for at in first..=last {
            let flow = self.flow(at);
            let is_entry = self.probe(at).kind == ProbeKind::FunctionHead;
            was_derived =
                is_entry && was_derived || flow.reads.iter().any(|name| derived.contains(&**name));
            derived.extend(flow.writes.iter().filter(|_| was_derived).map(|name| &**name));
            let is_test = flow.decides
                && matches!(self.probe(at).kind, ProbeKind::Statement(Role::Branch | Role::Jump));
            tests.extend(is_test.then_some((was_derived, at)));
        }
        // The test that a jump stands under is what ended the step, whatever it reads.
        let is_taken =
            |at: usize| at < last && self.probe(at + 1).kind == ProbeKind::Statement(Role::Jump);
        let ending = tests.last().map(|&(_, at)| at).filter(|&at| is_taken(at));
        let is_guard =
            |at: usize| self.probe(at).guards_jump || mover.is_none_or(|mover| at < mover);
        let latest_first =
            tests.into_iter().rev().sorted_by_key(|&(is_derived, at)| (!is_guard(at), !is_derived));
        ending.into_iter().chain(latest_first.map(|(_, at)| at)).collect()
    }

    /// A line and those whose values it uses, the nearest first, without mere copies.
    fn sources(&self, line: usize, known: &[&str]) -> Vec<usize> {
        let mut lines = vec![line];
        for at in 0..SOURCES {
            let Some(&reader) = lines.get(at) else { break };
            let names = self.flow(reader).reads.iter().filter(|name| !known.contains(&&***name));
            let writers = names.filter_map(|name| self.0.writer(name, reader)).sorted().rev();
            lines = lines.into_iter().chain(writers).unique().collect();
        }
        let works = |&at: &usize| !self.flow(at).is_copy && !self.probe(at).is_head();
        let working = lines.into_iter().filter(works).collect_vec();
        if working.is_empty() { vec![line] } else { working }
    }
}
