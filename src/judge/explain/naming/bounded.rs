//! Theories that explain a program but for one clearly bounded group of runs.

use std::ops::ControlFlow;
use std::rc::Rc;

use itertools::Itertools;

use super::stacks::Catalogue;
use super::theory::{Support, Theory};
use crate::engine::{AnyProblem, Facts, Flaw};
use crate::judge::rate::Rate;
use crate::judge::search::Run;
use crate::judge::tuning::{EXHAUSTIVE_DEPTH, PARTIAL_EVIDENCE, RARE_SITUATION};

pub(super) fn bounded(
    problem: &dyn AnyProblem,
    catalogue: &Catalogue,
    runs: &[Rc<Run>],
    steps_are_visible: bool,
) -> Option<Theory> {
    // In a long run one fault changes where the other is met, so short runs may be clearer.
    // Where answers hide some of the state, only a fact of the input is a clear boundary.
    let (lengths, boundaries) = match steps_are_visible {
        true => (&[usize::MAX, 3, 1][..], Facts::ALL),
        false => (&[usize::MAX][..], problem.situations_of_inputs()),
    };
    let mut tiers = lengths.iter().map(|&most| Tier::new(runs, most, boundaries)).collect_vec();
    let mut holding = |flaws: &[Flaw]| {
        let theory = Theory::new(flaws, Support::Bounded);
        let holds =
            tiers.iter_mut().any(|tier| tier.bounds(&theory)) && theory.fails_where_predicted(runs);
        holds.then_some(theory)
    };
    let found = (1..EXHAUSTIVE_DEPTH).find_map(|depth| {
        catalogue.each_stack(depth, |flaws| {
            holding(flaws).map_or(ControlFlow::Continue(()), ControlFlow::Break)
        })
    })?;
    // What it leaves may hold a known mistake too.
    let longer = catalogue
        .beside(&found.flaws)
        .find_map(|flaw| holding(&[&found.flaws[..], &[flaw]].concat()));
    Some(longer.unwrap_or(found))
}

/// The runs of up to some number of commands.
struct Tier {
    finished: Vec<Rc<Run>>,
    /// The crashes and runaways, by kind.
    stopped: Vec<Vec<Rc<Run>>>,
    /// Situations rare enough to count as a boundary.
    rare: Facts,
}

impl Tier {
    fn new(runs: &[Rc<Run>], most_commands: usize, boundaries: Facts) -> Self {
        let runs = runs.iter().filter(|run| run.commands() <= most_commands).cloned().collect_vec();
        let is_rare = |&fact: &usize| {
            !runs.iter().map(|run| run.facts().has(fact)).collect::<Rate>().exceeds(RARE_SITUATION)
        };
        let rare = boundaries.iter().filter(is_rare).collect();
        let (finished, mut stopped): (_, Vec<_>) =
            runs.into_iter().partition(|run| run.has_finished());
        stopped.sort_by(|a, b| a.kind().cmp(&b.kind()));
        let stopped = stopped.chunk_by(|a, b| a.kind() == b.kind()).map(<[_]>::to_vec).collect();
        Self { finished, stopped, rare }
    }

    /// Whether all that contradicts the theory shares a rare situation or is no wrong answer, and
    /// the theory is well supported apart from that.
    fn bounds(&mut self, theory: &Theory) -> bool {
        let mut boundary = None;
        for runs in [&mut self.finished].into_iter().chain(&mut self.stopped) {
            for at in 0..runs.len() {
                let narrowed = Some(boundary.unwrap_or(self.rare) & runs[at].facts());
                if narrowed != boundary && theory.is_refuted_by(&runs[at]) {
                    // What narrowed it for this stack will probably do so for the next.
                    runs[..=at].rotate_right(1);
                    boundary = narrowed;
                }
                if boundary == Some(Facts::NONE) {
                    return false;
                }
            }
            // If it is right about every run that finished, the verdict is boundary enough.
            if boundary.is_none() {
                break;
            }
        }
        // A crash or a hang says nothing for the theory if the program also has it unforeseen.
        let foreseen =
            self.stopped.iter().filter(|runs| !runs.iter().any(|run| theory.is_refuted_by(run)));
        let outside = self
            .finished
            .iter()
            .chain(foreseen.flatten())
            .filter(|run| boundary.is_none_or(|facts| !run.facts().includes(facts)));
        theory.has_evidence(outside, PARTIAL_EVIDENCE)
            && self
                .finished
                .iter()
                .chain(self.stopped.iter().flatten())
                .any(|run| theory.is_other_fault(run))
    }
}
