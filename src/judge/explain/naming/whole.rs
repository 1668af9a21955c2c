//! Theories that no run contradicts.

use std::ops::ControlFlow;
use std::rc::Rc;

use super::stacks::Catalogue;
use super::theory::{Support, Theory, contradicts};
use crate::engine::Flaw;
use crate::judge::search::Run;
use crate::judge::tuning::{EXHAUSTIVE_DEPTH, RIVALS};

/// The shortest such stack, if possible one whose flaws have all shown. Each depth has its flaws.
pub(super) fn whole(
    catalogues: [&Catalogue; EXHAUSTIVE_DEPTH],
    runs: &mut [Rc<Run>],
) -> Option<Theory> {
    // Runaways may have ended the search before a second flaw showed; a challenge looks for it.
    let mut hunch = None;
    let shown = (1..).zip(catalogues).find_map(|(depth, catalogue)| {
        let mut survivors = Vec::new();
        catalogue.each_stack(depth, |flaws| {
            match runs.iter().position(|run| contradicts(flaws, run)) {
                // What refuted this stack will probably refute the next.
                Some(at) => runs[..=at].rotate_right(1),
                None => {
                    let theory = Theory::new(flaws, Support::Whole);
                    let has_shown = |&flaw: &Flaw| runs.iter().any(|run| theory.blames(flaw, run));
                    if flaws.iter().all(has_shown) {
                        survivors.push(theory.flaws);
                    } else if hunch.is_none() && flaws.iter().any(has_shown) {
                        hunch = Some(theory);
                    }
                }
            }
            if survivors.len() < RIVALS {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
        let (flaws, rivals) = survivors.split_first()?;
        Some(Theory { rivals: rivals.to_vec(), ..Theory::new(flaws, Support::Whole) })
    });
    shown.or(hunch)
}
