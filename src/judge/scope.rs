//! Where a fault shows and where it does not. Every figure here counts runs that were made.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::rc::Rc;

use itertools::Itertools;

use super::lab::Run;
use crate::engine::{Facts, SharedCase};
use crate::grid::{Axes, Bounds, Pos};
use crate::text::Text;

/// The most situations in one description.
const LONGEST: usize = 3;
/// With fewer failures than this, what they share may be chance, so only one situation is given.
const FEW: usize = 8;
const LARGEST_MAP: i32 = 12;

/// A run, with the situations of its last step or of the whole of it.
#[derive(Clone)]
pub(super) struct Sample {
    pub run: Rc<Run>,
    pub facts: Facts,
}

/// Samples, each with whether it shows the fault in question.
type Samples = [(Sample, bool)];

#[derive(Clone, Debug)]
pub(crate) struct Scope {
    /// Situations that every failure of this fault has. May be none.
    pub when: Vec<Text>,
    /// Runs with all those situations, and how many of them failed.
    pub tried: usize,
    pub failed: usize,
    /// Neighbouring situations, each with its number of runs, all of which passed.
    pub passes: Vec<(Vec<Text>, usize)>,
    /// Runs without those situations.
    pub others: usize,
}

impl Scope {
    /// Whether the situations all but decide the failure.
    pub fn is_sharp(&self) -> bool {
        !self.when.is_empty() && 10 * self.failed >= 9 * self.tried
    }

    pub(super) fn of(samples: &Samples, situations: &[Text]) -> Self {
        let words = |facts: Facts| facts.iter().map(|fact| situations[fact].clone()).collect_vec();
        let shown = members(samples).count();
        // What a few failures share with very many passes is chance.
        let is_telling = |&needs: &Facts| 4 * shown >= having(samples, needs).count();
        let needs = Some(condition(samples)).filter(is_telling).unwrap_or(Facts::NONE);
        let inside = having(samples, needs).collect_vec();
        let ever = members(samples).fold(Facts::NONE, |all, facts| all | facts);
        let neighbour = |fact: usize| {
            let others = needs.without(Facts::only(fact));
            let beside =
                having(samples, others).filter(|sample| !sample.facts.has(fact)).collect_vec();
            let instead = Facts::common(beside.iter().map(|sample| sample.facts))
                .without(ever)
                .iter()
                .next()?;
            let all_pass = beside.len() >= 3 && beside.iter().all(|sample| !sample.run.fails());
            all_pass.then(|| (words(others | Facts::only(instead)), beside.len()))
        };
        Self {
            when: words(needs),
            tried: inside.len(),
            failed: match needs {
                Facts::NONE => shown,
                _ => inside.iter().filter(|sample| sample.run.fails()).count(),
            },
            passes: needs.iter().filter_map(neighbour).collect(),
            others: samples.len() - inside.len(),
        }
    }
}

fn members(samples: &Samples) -> impl Iterator<Item = Facts> {
    samples.iter().filter(|(_, shows)| *shows).map(|(sample, _)| sample.facts)
}

fn having(samples: &Samples, facts: Facts) -> impl Iterator<Item = &Sample> {
    samples.iter().map(|(sample, _)| sample).filter(move |sample| sample.facts.includes(facts))
}

pub(super) fn shared(samples: &Samples) -> Facts {
    Facts::common(members(samples))
}

/// The few situations, of those that all the failures share, that rule out the most other runs.
pub(super) fn condition(samples: &Samples) -> Facts {
    let shared = shared(samples);
    let rest =
        samples.iter().filter(|(_, shows)| !shows).map(|(sample, _)| sample.facts).collect_vec();
    let left_in = |needs: Facts| rest.iter().filter(|facts| facts.includes(needs)).count();
    let longest = if members(samples).count() < FEW { 1 } else { LONGEST };
    let mut best = (Facts::NONE, rest.len());
    for length in 1..=longest {
        let sets = shared.iter().combinations(length).map(Facts::from_iter);
        let fewest = sets.map(|needs| (needs, left_in(needs))).min_by_key(|&(_, left)| left);
        // One more situation must be worth reading.
        best = fewest.filter(|&(_, left)| 5 * left < 4 * best.1).unwrap_or(best);
    }
    best.0
}

/// What the runs with a piece on one cell came to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Spot {
    pub failed: usize,
    pub passed: usize,
}

impl Spot {
    /// 0 if all failed, 1 if all passed, 2 if some did each.
    pub fn kind(&self) -> usize {
        match (self.failed, self.passed) {
            (_, 0) => 0,
            (0, _) => 1,
            _ => 2,
        }
    }
}

/// Results by where one piece stood. Cells that are absent were not tried.
#[derive(Clone, Debug)]
pub(crate) struct FailureMap {
    pub piece: Text,
    /// What every run on the map has in common.
    pub given: Vec<Text>,
    pub board: Bounds,
    /// Whether other runs had boards of other sizes.
    pub is_one_of_many: bool,
    pub axes: Axes,
    pub spots: BTreeMap<Pos, Spot>,
}

impl FailureMap {
    /// The map that best sets failures apart from passes, if position does that at all.
    pub(super) fn of(samples: &Samples, situations: &[Text]) -> Option<Self> {
        let needs = condition(samples);
        let relevant = samples.iter().filter(|(sample, shows)| *shows || !sample.run.fails());
        let placed = relevant.filter_map(|(sample, shows)| {
            Some((sample.facts, *shows, spots(sample.run.test.case.as_ref()?)?))
        });
        let placed = placed
            .filter(|(.., (board, ..))| board.rows().max(board.cols()) <= LARGEST_MAP)
            .collect_vec();
        let givens =
            needs.iter().map(|fact| needs.without(Facts::only(fact))).chain([needs, Facts::NONE]);
        let is_one_of_many = !placed.iter().map(|(.., (board, ..))| board).all_equal();
        let mut maps = BTreeMap::new();
        for (order, given) in givens.unique().enumerate() {
            for (_, shows, (board, axes, pieces)) in
                placed.iter().filter(|(facts, ..)| facts.includes(given))
            {
                for (number, (piece, pos)) in pieces.iter().enumerate() {
                    let map = maps.entry((order, number, *board)).or_insert_with(|| Self {
                        piece: piece.clone(),
                        given: given.iter().map(|fact| situations[fact].clone()).collect(),
                        board: *board,
                        is_one_of_many,
                        axes: *axes,
                        spots: BTreeMap::new(),
                    });
                    let spot = map.spots.entry(*pos).or_default();
                    *(if *shows { &mut spot.failed } else { &mut spot.passed }) += 1;
                }
            }
        }
        let telling = maps.into_values().filter(|map| map.is_telling());
        telling.min_by_key(|map| {
            (map.count(|s| s.failed > 0 && s.passed > 0), (map.board.rows() - 6).abs())
        })
    }

    fn count(&self, which: impl Fn(&Spot) -> bool) -> usize {
        self.spots.values().filter(|spot| which(spot)).count()
    }

    /// Cells tried once are all or nothing by chance, so position must be what was varied.
    fn is_telling(&self) -> bool {
        let mixed = self.count(|spot| spot.failed > 0 && spot.passed > 0);
        let (failing, passing) =
            (self.count(|spot| spot.passed == 0), self.count(|spot| spot.failed == 0));
        failing > 0 && passing > 0 && self.spots.len() >= 9 && 4 * mixed <= failing
    }
}

type NamedPlaces = Vec<(Text, Pos)>;

/// The board, and where the pieces stand on it before the last step.
pub(super) fn spots(case: &SharedCase) -> Option<(Bounds, Axes, NamedPlaces)> {
    let (mut found, before_last) = (None, case.commands().saturating_sub(1) as u64);
    case.play(&mut |moment| {
        if moment.stage().step() == before_last {
            let scene = moment.scene();
            found = Some((scene.bounds, scene.axes, moment.spots()));
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    });
    found
}
