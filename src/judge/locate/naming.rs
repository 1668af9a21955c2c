//! A known mistake, told from how a program's pieces first leave the true run.
//!
//! A second fault spoils an answer, and so hides the first from a comparison of outputs. It cannot
//! spoil the part of a path that comes before it.

use std::cmp::Reverse;
use std::rc::Rc;

use itertools::Itertools;

use super::budgets::{NAMED_PARTINGS, NAMING_LEAD, PATH_EVIDENCE, SURVEY_VISITS};
use super::follow::Follower;
use super::table::common_prefix;
use super::truth::Truth;
use super::walk::Walk;
use crate::engine::{AnyProblem, Flaw, SharedCase};
use crate::grid::Pos;
use crate::judge::{Halt, Rate, Test};

/// The cells of all the pieces, each time that any of them has moved.
type Route = Vec<Vec<Pos>>;

pub(super) struct Routes {
    case: SharedCase,
    right: Route,
    own: Route,
    /// The program may have gone further.
    is_cut: bool,
}

#[derive(PartialEq)]
enum Fit {
    /// It leaves the true run just as the mistake does, and then follows the mistake this far.
    Shows(usize),
    /// It comes to where the mistake would show, and does something else.
    Refutes,
    Silent,
}

impl Routes {
    /// For each of the tests on which every piece could be followed.
    pub fn of(follower: &mut Follower, tests: &[Rc<Test>]) -> Result<Vec<Option<Self>>, Halt> {
        let routes = |(test, walk): (&Rc<Test>, Option<(Truth, Walk)>)| {
            let (truth, walk) = walk?;
            let right =
                truth.steps.iter().map(|step| step.places.iter().map(|place| place.pos).collect());
            let own = walk
                .visits
                .iter()
                .map(|visit| visit.places.iter().map(|place| Some(place.as_ref()?.pos)).collect());
            let own = own.collect::<Option<Route>>()?.into_iter().dedup().collect();
            Some(Self {
                case: test.case.clone()?,
                right: right.dedup().collect(),
                own,
                is_cut: walk.is_cut,
            })
        };
        Ok(tests.iter().zip(follower.walks(tests)?).map(routes).collect())
    }

    fn parts(&self) -> bool {
        self.own != self.right && !(self.is_cut && self.right.starts_with(&self.own))
    }

    fn fit(&self, flaw: Flaw) -> Fit {
        let mut flawed = Route::new();
        self.case.watch_imitation(&[flaw], &mut |moment| {
            if flawed.len() < SURVEY_VISITS {
                flawed.push(moment.state().pieces.iter().map(|piece| piece.pos).collect());
                flawed.dedup();
            }
        });
        let parting = common_prefix(&self.right, &flawed);
        let is_reached = common_prefix(&self.right, &self.own) >= parting
            && (parting < self.own.len() || !self.is_cut);
        match flawed != self.right && is_reached {
            false => Fit::Silent,
            true if self.own.get(parting) != flawed.get(parting) => Fit::Refutes,
            true => Fit::Shows(
                common_prefix(&self.own, &flawed) - parting + usize::from(self.own == flawed),
            ),
        }
    }
}

/// The one mistake that shows on the counterexample, that no run refutes, and that accounts for
/// most of the runs which go astray; with the number of those.
pub(super) fn name(
    problem: &dyn AnyProblem,
    counterexample: &Routes,
    others: &[&Routes],
) -> Option<(Flaw, usize)> {
    let astray = others.iter().filter(|routes| routes.parts()).count();
    let support = |flaw: Flaw| {
        let Fit::Shows(_) = counterexample.fit(flaw) else { return None };
        let (mut shown, mut followed) = (0, 0);
        for routes in others {
            match routes.fit(flaw) {
                Fit::Shows(further) => (shown, followed) = (shown + 1, followed + further),
                Fit::Refutes => return None,
                Fit::Silent => {}
            }
        }
        Some((flaw, shown, followed))
    };
    let fitting = problem
        .flaws()
        .into_iter()
        .filter_map(support)
        .sorted_by_key(|&(.., followed)| Reverse(followed));
    let mut mistakes = fitting.unique_by(|&(flaw, ..)| problem.explain(flaw).0.id);
    let (flaw, shown, followed) = mistakes.next()?;
    let leads = mistakes
        .next()
        .is_none_or(|(.., rival)| Rate::new(followed, rival.max(1)).reaches(NAMING_LEAD));
    (leads && shown >= PATH_EVIDENCE && Rate::new(shown, astray).reaches(NAMED_PARTINGS))
        .then_some((flaw, shown))
}
